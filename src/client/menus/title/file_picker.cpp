#include "client/menus/title/file_picker.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wildseed::hud {

void FilePicker::enter(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    folder_ = fs::absolute(folder, error);
    entries_.clear();
    first_ = 0;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        if (!entry->path().filename().string().starts_with('.') &&
            (is_folder || lower_case(entry->path().extension().string()) == ".vrm")) {
            entries_.push_back({!is_folder, entry->path()});
        }
    }
    std::ranges::sort(entries_);
    if (folder_.has_relative_path()) {
        entries_.insert(entries_.begin(), {false, folder_.parent_path()});
    }
}

std::optional<std::filesystem::path> FilePicker::draw(Ui& ui) {
    const Rect panel = Rect::round(ui.canvas.screen().centre(), {620.0F, 480.0F});
    dim(ui.canvas);
    ui.canvas.panel(panel, 18.0F);
    heading(ui.canvas, panel, "Your own VRM");
    Rect body = panel.inset(24.0F);
    ui.canvas.text(body.take_top(30.0F, 4.0F).at(0.0F, 0.55F),
                   ui.canvas.fitted(folder_.string(), body.size.x, plain(14.0F)), plain(14.0F, kGold));
    Rect foot = body.take_bottom(kRowHeight, 8.0F);
    std::optional<Entry> chosen;
    ui.list(body, 38.0F, static_cast<int>(entries_.size()), first_, [&](int index, const Rect& row) {
        const Entry& entry = entries_[index];
        chosen = row_plate(ui, entry.path.string(), row).activated ? std::optional(entry) : chosen;
        const std::string name = entry.path == folder_.parent_path() ? "Up one folder" : entry.path.filename().string();
        ui.canvas.symbol(row.at(0.0F, 0.5F, {20.0F, 0.0F}), entry.is_file ? symbol::kPerson : symbol::kFolder, 16.0F,
                         entry.is_file ? kLeaf : kGold);
        ui.canvas.text(row.at(0.0F, 0.5F, {42.0F, 0.0F}), ui.canvas.fitted(name, row.size.x - 56.0F, plain(15.0F)),
                       plain(15.0F));
    });
    ui.canvas.text(foot.at(0.0F, 0.5F), "Or drop the file on this window.", plain(14.0F, kSoftInk));
    if (button(ui, foot.take_right(150.0F), "Back") || ui.take_back()) {
        return std::filesystem::path{};
    }
    if (chosen && !chosen->is_file) {
        enter(chosen->path);
    }
    return chosen && chosen->is_file ? std::optional(chosen->path) : std::nullopt;
}

}  // namespace wildseed::hud
