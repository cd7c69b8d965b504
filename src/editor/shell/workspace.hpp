#pragma once

#include <memory>

#include "editor/panels/panel.hpp"
#include "editor/shell/bars.hpp"
#include "editor/shell/export_dialog.hpp"
#include "editor/views/breed_view.hpp"
#include "editor/views/inspector.hpp"

namespace wildseed::editor {

/// All that is on screen of one document: its studio's pages, the breed page, the inspector and the export dialog.
class Workspace {
public:
    explicit Workspace(const Document& document);

    /// Each fills the current window.
    void draw_pages(Document& document, const Library& library, Workshop& workshop, Requests& requests);
    void draw_inspector(Document& document, Workshop& workshop);

    void toggle_breeding() { page_ = page_ == breed_page() ? 0 : breed_page(); }
    void turn_to(std::string_view caption);
    void find_field() { inspector_.focus_search(); }

    [[nodiscard]] Result<> offer_export(const Document& document) { return export_.show(document, studio_->focus()); }
    [[nodiscard]] ExportDialog& export_dialog() { return export_; }

private:
    [[nodiscard]] int breed_page() const { return static_cast<int>(pages_.size()) - 1; }
    void draw_page_bar(Document& document, Requests& requests);

    std::unique_ptr<Studio> studio_;
    std::vector<std::string> pages_;
    int page_ = 0;
    Inspector inspector_;
    BreedView breed_;
    ExportDialog export_;
};

}  // namespace wildseed::editor
