#include "editor/shell/shell.hpp"

#include <algorithm>
#include <random>

#include "editor/panels/people/read_through.hpp"
#include "editor/ui/dialog.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "exports/output_path.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor {
namespace {

namespace fs = std::filesystem;
using ui::px;

constexpr float kTopHeight = 44.0F;
constexpr float kStatusHeight = 28.0F;
constexpr Limits<float> kLibraryWidth{190.0F, 250.0F};
constexpr Limits<float> kInspectorWidth{290.0F, 350.0F};
constexpr double kTendingMilliseconds = 1000.0;
constexpr unsigned kShuffledSeeds = 100'000;

void draw_pane(const char* id, const ImRect& box, ImU32 colour, ImVec2 padding, const std::function<void()>& fill) {
    ImGui::SetCursorScreenPos(box.Min);
    const ui::Pane pane(id, ImMax(box.GetSize(), ImVec2(1.0F, 1.0F)), colour, padding);
    fill();
}

/// A copy of a built-in profile belongs where the game will find it.
fs::path usual_file(const Document& document) {
    if (document.saves_in_place()) {
        return document.file();
    }
    const std::string extension(document.content().extension());
    if (!document.file().empty()) {
        const bool same_kind = extension_of(document.file()) == extension;
        return document.file().parent_path() / (document.name() + (same_kind ? "-merged" : "") + extension);
    }
    fs::path folder;
    if (!content_folder().empty() && !document.voxels()) {
        std::error_code ignored;
        folder = content_folder() / document.profile().kind();
        fs::create_directory(folder, ignored);
    }
    return folder / (document.name() + extension);
}

}  // namespace

Shell::Shell(Desk& desk, Workshop& workshop, ExportDialog::Log log)
    : desk_(desk), workshop_(workshop), log_(std::move(log)) {
    workshop_.ask_for_export = [this](std::string_view ending, FileDialog::Accept write) {
        ask_for_export_file(usual_file(*desk_.current()).replace_extension() += ending, std::move(write));
    };
    workshop_.ask_to_open = [this] { ask_to_open(); };
}

bool Shell::is_script(const std::string& file) {
    return extension_of(file) == kScriptExtension;
}

Result<> Shell::open(const std::string& file) {
    if (!is_script(file)) {
        return desk_.open(file);
    }
    const bool has_actor = desk_.current() && desk_.current()->profile().kind() == "character";
    return (has_actor ? Result<>{} : desk_.open("character/human", true)).map([&] {
        workshop_.script = file;
        workspace(desk_.current()).turn_to(ReadThrough::caption());
    });
}

Workspace& Shell::workspace(const std::shared_ptr<Document>& document) {
    return workspaces_.try_emplace(document, *document).first->second;
}

void Shell::hear(const ui::GuiEvents& events, Requests& requests) const {
    requests.files = events.dropped_files;
    if (events.quit) {
        requests.commands.push_back(Command::quit);
    }
    for (const ui::Chord chord : events.chords) {
        const std::optional<Command> command = command_for(chord);
        const bool for_the_text =
            ImGui::GetIO().WantTextInput && (command == Command::undo || command == Command::redo);
        if (command && !for_the_text && !in_dialog()) {
            ImGui::ClearActiveID();  // What is being typed counts.
            requests.commands.push_back(*command);
        }
    }
}

void Shell::draw_panes(Requests& requests) {
    const std::shared_ptr<Document> document = desk_.current();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float line = px(1.0F);
    const float top = px(kTopHeight) + line;
    const float bottom = size.y - px(kStatusHeight) - line;
    const float left = std::clamp(std::round(size.x * 0.18F), px(kLibraryWidth.min), px(kLibraryWidth.max));
    const float right =
        size.x - std::clamp(std::round(size.x * 0.25F), px(kInspectorWidth.min), px(kInspectorWidth.max));

    draw_pane("top", {0.0F, 0.0F, size.x, top - line}, ui::kPanel, px(14.0F, 9.0F),
              [&] { draw_top_bar(desk_, workshop_.quality(), requests); });
    draw_pane("library", {0.0F, top, left - line, bottom}, ui::kPanel, {},
              [&] { requests.browsed = library_.draw(document ? reference_of(*document) : "", workshop_); });
    if (document) {
        ImGui::PushID(document.get());
        // The inspector comes first, so that its changes start their previews in the same frame.
        draw_pane("inspector", {right + line, top, size.x, bottom}, ui::kPanel, {},
                  [&] { workspace(document).draw_inspector(*document, workshop_); });
        draw_pane("pages", {left, top, right, bottom}, 0, {},
                  [&] { workspace(document).draw_pages(*document, library_, workshop_, requests); });
        ImGui::PopID();
        if (ImGui::IsAnyMouseDown() && ImRect(left, top, size.x, bottom).Contains(ImGui::GetIO().MouseClickedPos[0])) {
            desk_.keep_current();
        }
    } else {
        ui::paint_text({left, top, size.x, bottom},
                       "Pick a profile from the library, or drop a .toml, .vox or .yarn file here.", ui::kFaintInk,
                       {0.5F, 0.45F});
    }
    draw_pane("status", {0.0F, bottom + line, size.x, size.y}, ui::kPanel, px(12.0F, 1.0F),
              [&] { draw_status_bar(document.get(), workshop_); });
}

void Shell::draw_closing_prompt(const std::shared_ptr<Document>& document) {
    const ui::Dialog dialog("closing", fmt::format("Save the changes to {}?", document->name()), 460.0F);
    if (!dialog) {
        return;
    }
    ui::wrapped_text("They are lost if you close it without saving.");
    const std::optional<int> pressed = dialog.buttons({"Cancel", "Don't save", "Save"});
    if (pressed == 0) {
        stop_closing();
    } else if (pressed == 1) {
        desk_.close(*document);
        closing_.reset();
    } else if (pressed == 2) {
        save(document, false);
        if (document->unsaved() && !file_dialog_) {
            stop_closing();
        }
    }
}

void Shell::draw_dialog() {
    if (file_dialog_) {
        const FileDialog::State state = file_dialog_->draw();
        if (state != FileDialog::State::asking) {
            file_dialog_.reset();
        }
        if (state == FileDialog::State::cancelled) {
            stop_closing();
        }
    } else if (closing_) {
        draw_closing_prompt(std::shared_ptr(closing_));
    } else if (exporting_ && !workspace(exporting_).export_dialog().draw(*exporting_, workshop_, log_)) {
        exporting_.reset();
    }
    if (!in_dialog()) {
        ui::Dialog::dismiss();
    }
}

Requests Shell::draw(const ui::GuiEvents& events) {
    Requests requests;
    hear(events, requests);
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("shell", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PushClipRect({}, ImGui::GetIO().DisplaySize, false);
    draw_panes(requests);
    ImGui::PopClipRect();
    if (!in_dialog() && ui::escape_pressed() && !ImGui::GetCurrentContext()->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, true);
    }
    draw_dialog();
    ImGui::End();
    if (desk_.current() && !ImGui::IsAnyMouseDown()) {
        desk_.current()->end_gesture();
    }
    return requests;
}

void Shell::report(const Result<>& result) {
    if (!result) {
        workshop_.complain(result.error());
    }
}

void Shell::ask_to_open() {
    const std::vector<Preferences::Recent>& recent = desk_.preferences().recent;
    std::error_code ignored;
    const bool known = !recent.empty() && fs::exists(recent.front().file, ignored);
    file_dialog_.emplace(FileDialog::Purpose::open, known ? recent.front().file.parent_path() / "" : "", ".toml",
                         [this](const fs::path& file) { return open(file); });
}

void Shell::save(const std::shared_ptr<Document>& document, bool choose_file) {
    const auto write = [this, document](const fs::path& file) {
        return desk_.save(*document, file).map([&] {
            workshop_.tell("Saved " + document->source());
            library_.reload();
            next_tending_ = 0.0;
        });
    };
    if (choose_file || !document->saves_in_place()) {
        file_dialog_.emplace(FileDialog::Purpose::save, usual_file(*document),
                             std::string(document->content().extension()), write);
    } else {
        report(write(fs::path(document->file())));
    }
}

void Shell::ask_to_export(const std::shared_ptr<Document>& document) {
    if (!document->voxels()) {
        report(workspace(document).offer_export(*document).map([&] { exporting_ = document; }));
        return;
    }
    ask_for_export_file(usual_file(*document).replace_extension(".glb"),
                        [voxels = document->voxels()](const fs::path& file) { return export_voxels(*voxels, file); });
}

void Shell::ask_for_export_file(const fs::path& usual, FileDialog::Accept write) {
    file_dialog_.emplace(FileDialog::Purpose::write, usual, usual.extension().string(),
                         [this, write = std::move(write)](const fs::path& file) {
                             return write(file).map([&] { workshop_.tell("Exported " + file.string()); });
                         });
}

void Shell::obey(Command command, const std::shared_ptr<Document>& document) {
    switch (command) {
        case Command::open:
            ask_to_open();
            break;
        case Command::save:
        case Command::save_as:
            save(document, command == Command::save_as);
            break;
        case Command::export_asset:
            ask_to_export(document);
            break;
        case Command::close:
            closing_ = document;
            break;
        case Command::quit:
            file_dialog_.reset();
            exporting_.reset();
            quitting_ = true;
            break;
        case Command::undo:
            document->undo();
            break;
        case Command::redo:
            document->redo();
            break;
        case Command::reshuffle:
            document->reseed(std::to_string(std::random_device{}() % kShuffledSeeds));
            break;
        case Command::find_field:
            workspace(document).find_field();
            break;
        case Command::regenerate:
            library_.reload();
            workshop_.regenerate();
            break;
        case Command::breed:
            workspace(document).toggle_breeding();
            break;
        case Command::next_tab:
        case Command::previous_tab:
            desk_.select_next(command == Command::next_tab ? 1 : -1);
            break;
        default:  // The interface's size is the window's affair.
            break;
    }
}

void Shell::stop_closing() {
    closing_.reset();
    quitting_ = false;
}

/// When quitting, the unsaved go first, so that Cancel finds the others still open.
void Shell::go_on_closing() {
    if (closing_ && !closing_->unsaved()) {
        desk_.close(*std::exchange(closing_, nullptr));
    }
    if (quitting_ && !closing_) {
        const auto unsaved = std::ranges::find_if(desk_.documents(), &Document::unsaved);
        closing_ = unsaved != desk_.documents().end() ? *unsaved : nullptr;
    }
    while (quitting_ && !closing_ && desk_.current()) {
        desk_.close(*std::shared_ptr(desk_.current()));
    }
    if (closing_) {
        desk_.select(closing_);
    }
}

void Shell::fulfil(const Requests& requests) {
    if (requests.selected || requests.browsed || !requests.commands.empty()) {
        workshop_.notice = {};  // It was about the last thing done.
    }
    for (const std::string& file : requests.files) {
        report(open(file));
    }
    if (requests.browsed) {
        report(desk_.open(*requests.browsed, true));
    }
    if (requests.selected) {
        desk_.select(requests.selected);
    }
    if (requests.closed) {
        closing_ = requests.closed;
    }
    if (requests.quality) {
        workshop_.set_quality(*requests.quality);
    }
    for (const Command command : requests.commands) {
        if (desk_.current() || !describe(command).needs_document) {
            obey(command, desk_.current());
        }
    }
    go_on_closing();
    std::erase_if(workspaces_,
                  [&](const auto& entry) { return std::ranges::count(desk_.documents(), entry.first) == 0; });

    Hasher key;
    for (const auto& document : desk_.documents()) {
        key.add_text(document->source()).add(document->fingerprint()).add(document->unsaved());
    }
    if (std::exchange(drafts_key_, key.value()) != key.value()) {
        workshop_.drafts = std::make_shared<const Drafts>(desk_.drafts());
        ui::Gui::request_frame();
    }
}

bool Shell::tend() {
    if (wall_milliseconds() < next_tending_ || ImGui::IsAnyMouseDown()) {
        return false;
    }
    next_tending_ = wall_milliseconds() + kTendingMilliseconds;
    const bool changed = desk_.follow_disk();
    if (changed) {
        library_.reload();
    }
    const Result<> stored = desk_.autosave();
    const bool newly_failed = !std::exchange(autosave_failed_, !stored) && !stored;
    if (newly_failed) {
        workshop_.complain({stored.error().code, "Autosave is off: " + stored.error().message});
    }
    return changed || newly_failed;
}

}  // namespace wildseed::editor
