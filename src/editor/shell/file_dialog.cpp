#include "editor/shell/file_dialog.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "editor/document/document_content.hpp"
#include "editor/ui/dialog.hpp"
#include "editor/ui/widgets.hpp"
#include "exports/output_path.hpp"
#include "platform/user_folders.hpp"

namespace wildseed::editor {
namespace {

namespace fs = std::filesystem;
using ui::px;

// In the order of `Purpose`.
constexpr std::array<std::string_view, 4> kTitles{"Open a profile, a .vox model or a script", "Save as", "Export to",
                                                  "Export as"};
constexpr std::array<std::string_view, 4> kVerbs{"Open", "Save", "Choose", "Export"};

}  // namespace

fs::path typed_path(std::string_view typed, const fs::path& folder) {
    typed = trim(typed);
    if (typed == "~" || typed.starts_with("~/")) {
        return home_folder() / typed.substr(std::min<std::size_t>(typed.size(), 2));
    }
    return folder / typed;
}

FileDialog::FileDialog(Purpose purpose, const fs::path& start, std::string extension, Accept accept)
    : purpose_(purpose), extension_(std::move(extension)), accept_(std::move(accept)), name_(start.filename()) {
    enter(start.parent_path());
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder, error), error);
    entries_.clear();
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename();
        const bool is_file = !entry->is_directory(ignored);
        const bool wanted = extension_of(name) == extension_ ||
                            (purpose_ == Purpose::open &&
                             (extension_of(name) == kVoxelsExtension || extension_of(name) == kScriptExtension));
        if (!name.starts_with('.') && (!is_file || wanted)) {
            entries_.push_back({is_file, lower_case(name), name});
        }
    }
    std::ranges::sort(entries_);
    problem_ = error ? fmt::format("{}: {}", folder.string(), error.message()) : "";
    replacing_.clear();
    focus_name_ = true;
}

void FileDialog::draw_place() {
    if (ui::button(ui::icon::kUp, ui::Look::plain, "The folder above")) {
        enter(folder_.parent_path());
    }
    ImGui::SameLine();
    if (ui::button(ui::icon::kHome, ui::Look::plain, "Home")) {
        enter(home_folder());
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (std::string typed = folder_; ui::text_field("##folder", typed)) {
        enter(typed_path(typed, folder_));
    }
}

bool FileDialog::draw_entries() {
    const ui::Pane pane("entries", {0.0F, std::min(px(300.0F), ImGui::GetIO().DisplaySize.y * 0.4F)}, ui::kPanel,
                        px(10.0F, 8.0F), true, px(6.0F));
    if (entries_.empty()) {
        ui::text(fmt::format("No folders or {} files here", extension_), ui::kFaintInk);
    }
    const Entry* clicked = nullptr;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            if (ui::row(ui::with_icon(entry.is_file ? ui::icon::kFile : ui::icon::kFolder, entry.name), {},
                        entry.is_file && entry.name == name_)) {
                clicked = &entry;
            }
        }
    }
    if (clicked != nullptr && !clicked->is_file) {
        enter(folder_ / clicked->name);
        ImGui::SetScrollY(0.0F);
        return false;
    }
    return clicked != nullptr && std::exchange(name_, clicked->name) == clicked->name && purpose_ == Purpose::open;
}

FileDialog::State FileDialog::submit() {
    std::error_code ignored;
    fs::path file = typed_path(name_, folder_);
    focus_name_ = true;
    if (fs::is_directory(file, ignored)) {
        enter(file);
        name_.clear();
        return State::asking;
    }
    if (extension_of(file) != extension_ && (purpose_ != Purpose::open || !fs::exists(file, ignored))) {
        file += extension_;
    }
    const bool writes = purpose_ == Purpose::save || purpose_ == Purpose::write;
    if (writes && fs::exists(file, ignored) && std::exchange(replacing_, name_) != name_) {
        problem_ = fmt::format("{} exists already.", file.filename().string());
        return State::asking;
    }
    if (purpose_ != Purpose::open && !fs::exists(file.parent_path(), ignored)) {
        if (std::exchange(replacing_, name_) != name_) {
            problem_ = fmt::format("There is no folder {}. Go on, and it will be made.", file.parent_path().string());
            return State::asking;
        }
        fs::create_directories(file.parent_path(), ignored);  // Failing, it fails the write.
    }
    const Result<> accepted = accept_(file);
    problem_ = accepted ? "" : accepted.error().message;
    return accepted ? State::done : State::asking;
}

FileDialog::State FileDialog::draw() {
    const auto purpose = static_cast<std::size_t>(purpose_);
    const ui::Dialog dialog("file", kTitles[purpose], 600.0F);
    if (!dialog) {
        return State::asking;
    }
    draw_place();
    const bool picked = draw_entries();
    if (!ImGui::IsWindowAppearing() && std::exchange(focus_name_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_, ImGuiInputTextFlags_AutoSelectAll)) {
        problem_.clear();
    }
    if (!problem_.empty()) {
        ui::wrapped_text(problem_, ui::kWarning);
    }
    const bool warned = !replacing_.empty() && replacing_ == name_;
    const std::string verb = fmt::format("{}{}", kVerbs[purpose], warned ? " anyway" : "");
    const std::optional<int> pressed = dialog.buttons({"Cancel", verb}, !trim(name_).empty());
    if (pressed == 0) {
        return State::cancelled;
    }
    return pressed || picked ? submit() : State::asking;
}

}  // namespace wildseed::editor
