#pragma once

#include <map>
#include <memory>
#include <optional>

#include "editor/shell/workspace.hpp"

namespace wildseed::editor {

/// The editor's window: it lays out the parts, runs the dialogs, and does what is asked of the documents.
class Shell {
public:
    Shell(Desk& desk, Workshop& workshop, ExportDialog::Log log);

    /// Draws a frame, and returns what was asked for during it.
    Requests draw(const ui::GuiEvents& events);

    /// Between frames.
    void fulfil(const Requests& requests);

    /// A profile or a model; or a script, which the open character performs.
    [[nodiscard]] Result<> open(const std::string& file);

    /// Call often. It autosaves and watches the files, when that is due. True if there is something new to show.
    bool tend();

    [[nodiscard]] static bool is_script(const std::string& file);

    [[nodiscard]] bool finished() const { return quitting_ && desk_.documents().empty(); }

private:
    void hear(const ui::GuiEvents& events, Requests& requests) const;
    void draw_panes(Requests& requests);
    void draw_dialog();
    void draw_closing_prompt(const std::shared_ptr<Document>& document);
    void obey(Command command, const std::shared_ptr<Document>& document);
    void report(const Result<>& result);
    void ask_to_open();
    void ask_to_export(const std::shared_ptr<Document>& document);
    void ask_for_export_file(const std::filesystem::path& usual, FileDialog::Accept write);
    void save(const std::shared_ptr<Document>& document, bool choose_file);
    void go_on_closing();
    void stop_closing();
    [[nodiscard]] bool in_dialog() const { return file_dialog_ || exporting_ || closing_; }
    Workspace& workspace(const std::shared_ptr<Document>& document);

    Desk& desk_;
    Workshop& workshop_;
    ExportDialog::Log log_;
    Library library_;
    std::map<std::shared_ptr<Document>, Workspace> workspaces_;
    std::optional<FileDialog> file_dialog_;
    std::shared_ptr<Document> exporting_;
    std::shared_ptr<Document> closing_;  ///< It has unsaved changes, which the user is being asked about.
    bool quitting_ = false;
    bool autosave_failed_ = false;
    double next_tending_ = 0.0;
    std::uint64_t drafts_key_ = 0;
};

}  // namespace wildseed::editor
