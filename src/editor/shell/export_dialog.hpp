#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "editor/document/export_plan.hpp"
#include "editor/shell/file_dialog.hpp"
#include "editor/workers.hpp"
#include "exports/kinds.hpp"

namespace wildseed::editor {

class Workshop;

/// Chooses a format and a place for one document's export, shows the matching command, and runs it in the background.
/// It keeps its choices between showings.
class ExportDialog {
public:
    using Log = std::function<void(std::string_view)>;

    /// `focus` is the middle of the land to offer, if it is land. Fails for a kind of profile that has no export.
    [[nodiscard]] Result<> show(const Document& document, std::optional<glm::dvec2> focus);

    /// False once it has closed.
    bool draw(const Document& document, Workshop& workshop, const Log& log);

private:
    void draw_file();
    void draw_extent();
    void draw_command(const ExportPlan& plan, Workshop& workshop) const;
    [[nodiscard]] bool takes(std::string_view flag) const;
    [[nodiscard]] ExportChoices settled_choices() const;
    void start(const ExportPlan& plan, const Log& log);

    /// True when the export has succeeded.
    bool collect(Workshop& workshop);

    const Kind* kind_ = nullptr;
    ExportChoices choices_;
    std::optional<FileDialog> browser_;
    std::string problem_;
    bool focus_file_ = false;
    std::shared_ptr<std::atomic<double>> progress_;
    std::unique_ptr<Workers> worker_;  ///< Its own, so that previews neither wait for it nor cancel it.
    Job<ExportReport> job_;
};

}  // namespace wildseed::editor
