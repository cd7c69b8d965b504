#include "editor/shell/export_dialog.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "core/area.hpp"
#include "core/text.hpp"
#include "editor/ui/dialog.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/number_field.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "exports/grid_file.hpp"
#include "exports/output_path.hpp"
#include "gen/world/world_profile.hpp"

namespace wildseed::editor {
namespace {

namespace fs = std::filesystem;
using ui::px;

constexpr float kCaptionWidth = 110.0F;
constexpr float kNumberWidth = 150.0F;
constexpr double kProgressSeconds = 0.1;

void caption(std::string_view words) {
    const float start = ImGui::GetCursorPosX();
    ui::label(words);
    ImGui::SameLine(start + px(kCaptionWidth));
}

void remark(std::string_view words) {
    ImGui::SameLine(0.0F, px(10.0F));
    ui::label(words, ui::kFaintInk, ui::Font::small);
}

template <class Number>
void number(const char* id, Number& value, Limits<double> limits, double usual, bool whole = true) {
    double edited = value;
    ImGui::SetNextItemWidth(px(kNumberWidth));
    if (ui::number_field(id, edited, {.limits = limits, .usual = usual, .whole = whole})) {
        value = static_cast<Number>(std::clamp(edited, limits.min, limits.max));
    }
}

struct FormatUse {
    std::string_view format;
    std::string_view words;
    std::string_view kind;  ///< Empty for any.
};

// The first that fits is taken.
constexpr std::array<FormatUse, 12> kFormatUses{{
    {".png", "A picture of the plan", "dungeon"},
    {".png", "A picture of it", "prop"},
    {".png", "16-bit steps"},
    {".r16", "16-bit steps"},
    {".exr", "Real values, as 32-bit floats"},
    {".r32", "Real values, as 32-bit floats"},
    {".glb", "A textured mesh, for Godot or Blender"},
    {".vrm", "An avatar"},
    {".vox", "One model, for MagicaVoxel"},
    {".json", "Tiles, rooms, doors, props and spawns"},
    {".tmx", "A map for Tiled, and its tiles' picture"},
    {".wav", "16-bit stereo at 44.1 kHz"},
}};

std::string_view use_of(std::string_view format, std::string_view kind) {
    const auto* const use = std::ranges::find_if(kFormatUses, [&](const FormatUse& each) {
        return each.format == format && (each.kind.empty() || each.kind == kind);
    });
    return use != kFormatUses.end() ? use->words : "";
}

bool would_replace(const ExportRequest& request) {
    std::error_code ignored;
    for (int i = 0; i < request.count.value_or(0); ++i) {
        if (fs::exists(with_seed(request.out, Seed{request.seed.value + i}), ignored)) {
            return true;
        }
    }
    return !request.count && fs::exists(request.out, ignored);
}

}  // namespace

Result<> ExportDialog::show(const Document& document, std::optional<glm::dvec2> focus) {
    const auto kind = std::ranges::find_if(kinds(), [&](const Kind& known) {
        return known.profile_kind == document.profile().kind() && !known.formats.empty();
    });
    if (kind == kinds().end()) {
        return fail(ErrorCode::unsupported, "a {} profile has no export", document.profile().kind());
    }
    if (std::exchange(kind_, &*kind) == nullptr) {
        std::error_code ignored;
        const fs::path folder = document.file().empty() ? fs::current_path(ignored) : document.file().parent_path();
        choices_ = {.kind = std::string(kind_->name),
                    .out = folder / fmt::format("{}{}", document.name(), kind_->formats.front()),
                    .extent = kind_->usual_extent};
    }
    if (focus && choices_.extent.size) {
        choices_.extent.at = glm::round(*focus - *choices_.extent.size / 2.0) + 0.0;
    }
    problem_.clear();
    focus_file_ = true;
    return {};
}

bool ExportDialog::takes(std::string_view flag) const {
    return std::ranges::find(kind_->flags, flag) != kind_->flags.end();
}

void ExportDialog::draw_file() {
    const std::string format = extension_of(choices_.out);
    const std::vector<std::string> formats(kind_->formats.begin(), kind_->formats.end());
    int chosen = static_cast<int>(std::ranges::find(formats, format) - formats.begin());
    caption("Format");
    if (ui::segments("format", chosen, formats)) {
        choices_.out = fs::path(choices_.out).replace_extension(formats[chosen]);
    }
    remark(chosen < std::ssize(formats) ? use_of(format, kind_->name) : "");

    caption("File");
    if (!ImGui::IsWindowAppearing() && std::exchange(focus_file_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-ui::button_width("Browse") - ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputText("##out", &choices_.out, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    if (ui::button("Browse")) {
        browser_.emplace(FileDialog::Purpose::choose, typed_path(choices_.out, {}),
                         chosen < std::ssize(formats) ? format : formats.front(), [this](const fs::path& file) {
                             choices_.out = file;
                             return Result<>{};
                         });
    }
    caption("Count");
    number("count", choices_.count, {1, kMostExports}, 10.0);
    remark("Seeds in a row, a file each");
}

void ExportDialog::draw_extent() {
    ExportExtent& extent = choices_.extent;
    if (extent.at) {
        caption("Corner");
        number("x", extent.at->x, {-kWorldLimit, kWorldLimit}, 1000.0);
        ImGui::SameLine();
        number("z", extent.at->y, {-kWorldLimit, kWorldLimit}, 1000.0);
        remark("X and Z, in metres");
    }
    if (extent.size) {
        caption("Size");
        number("size", *extent.size, {1.0, kMostExportMetres}, 512.0);
        remark("Metres along each side");
    }
    if (extent.samples) {
        caption("Samples");
        number("samples", *extent.samples, {2.0, kMostExportSamples}, 512.0);
        remark("Along each side");
    }
    if (extent.seconds) {
        caption("Length");
        number("seconds", *extent.seconds, {1.0, kMostExportSeconds}, 120.0);
        remark("Seconds; the last three fade out");
    }
    if (extent.range && is_quantised(extension_of(choices_.out))) {
        caption("Range");
        number("least", extent.range->min, {-kMostRangeValue, kMostRangeValue}, 1.0, false);
        ImGui::SameLine();
        number("most", extent.range->max, {-kMostRangeValue, kMostRangeValue}, 1.0, false);
        remark("Black and white; the rest is clipped");
    }
    if (takes("--level")) {
        caption("Detail");
        int chosen = extent.level.value_or(-1) + 1;
        ui::segments("level", chosen,
                     std::array<std::string, 4>{takes("--size") ? "Usual" : "All levels", "0", "1", "2"});
        extent.level = chosen > 0 ? std::optional(chosen - 1) : std::nullopt;
    }
    if (takes("--no-masks") && extension_of(choices_.out) != ".glb") {
        caption("Masks");
        bool masks = !extent.no_masks;
        ui::toggle("##masks", masks);
        extent.no_masks = !masks;
        remark("A greyscale picture for each ground material");
    }
}

/// As they go to the exporter and the command line, which says nothing of what is usual.
ExportChoices ExportDialog::settled_choices() const {
    ExportChoices settled = choices_;
    fs::path out = typed_path(choices_.out, {});
    if (settled.count > 1 && out.string().find(kSeedMark) == std::string::npos) {
        out.replace_filename(fmt::format("{}-{}{}", out.stem().string(), kSeedMark, out.extension().string()));
    }
    settled.out = out;
    const auto unless_usual = [&](auto member) {
        if (settled.extent.*member == kind_->usual_extent.*member) {
            settled.extent.*member = {};
        }
    };
    unless_usual(&ExportExtent::at);
    unless_usual(&ExportExtent::size);
    unless_usual(&ExportExtent::samples);
    unless_usual(&ExportExtent::range);
    unless_usual(&ExportExtent::seconds);
    settled.extent.range = is_quantised(extension_of(out)) ? settled.extent.range : std::nullopt;
    settled.extent.no_masks = settled.extent.no_masks && extension_of(out) != ".glb";
    return settled;
}

void ExportDialog::draw_command(const ExportPlan& plan, Workshop& workshop) const {
    const std::string copy = ui::with_icon(ui::icon::kCopy, "Copy");
    ui::gap(6.0F);
    ui::label("The same from a terminal");
    ui::align_right(ui::button_width(copy));
    if (ui::button(copy, ui::Look::quiet, {}, plan.command.has_value()) && plan.command) {
        ImGui::SetClipboardText(plan.command->c_str());
        workshop.tell("Copied the command");
    }
    {
        const ui::Pane pane("command", {0.0F, px(76.0F)}, ui::kCanvas, px(10.0F, 8.0F), true, px(6.0F));
        ui::wrapped_text(
            plan.command.value_or("Save the profile to get a command: --set cannot express these changes."),
            plan.command ? ui::kAccent : ui::kFaintInk, ui::Font::small);
    }
    std::string left_out;
    for (const auto& [reference, text] : *workshop.drafts) {
        if (reference.starts_with("tree/") || reference.starts_with("rock/") || reference.starts_with("terrain/")) {
            left_out += (left_out.empty() ? "" : ", ") + reference;
        }
    }
    if (kind_->profile_kind == WorldProfile::kKind && !left_out.empty()) {
        ui::wrapped_text(
            fmt::format("Your changes to {} will not be in it until they are saved in a --content folder.", left_out),
            ui::kWarning);
    }
}

void ExportDialog::start(const ExportPlan& plan, const Log& log) {
    if (plan.command) {
        log(*plan.command);
    }
    if (!worker_) {
        worker_ = std::make_unique<Workers>(1);
    }
    problem_.clear();
    progress_ = std::make_shared<std::atomic<double>>(0.0);
    job_ = Job<ExportReport>(*worker_, [request = plan.request, progress = progress_](const std::stop_token& stop) {
        return export_files(request, [&](double done) {
            *progress = done;
            return !stop.stop_requested();
        });
    });
}

bool ExportDialog::collect(Workshop& workshop) {
    const bool cancelled = job_.is_cancelled();
    const std::optional<Result<ExportReport>> result = job_.take();
    if (!result) {
        return false;
    }
    if (!*result) {
        problem_ = cancelled ? "Stopped." : result->error().message;
        return false;
    }
    const std::vector<fs::path>& files = (*result)->files;
    if ((*result)->cancelled) {
        problem_ = fmt::format("Stopped, with {} files finished.", files.size());
        return false;
    }
    workshop.tell(fmt::format("Exported {}{}", files.front().string(),
                              files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : ""));
    return true;
}

bool ExportDialog::draw(const Document& document, Workshop& workshop, const Log& log) {
    if (browser_) {
        if (browser_->draw() != FileDialog::State::asking) {
            browser_.reset();
        }
        return true;
    }
    if (collect(workshop)) {
        return false;
    }
    const ui::Dialog dialog("export", fmt::format("Export {}", document.name()), 680.0F);
    if (!dialog) {
        return true;
    }
    ImGui::BeginDisabled(job_.pending());
    draw_file();
    draw_extent();
    ImGui::EndDisabled();
    const ExportPlan plan = plan_export(document, settled_choices());
    draw_command(plan, workshop);
    if (job_.pending()) {
        ui::Gui::request_frame(kProgressSeconds);
        ImGui::ProgressBar(static_cast<float>(*progress_), {-FLT_MIN, px(6.0F)}, "");
        if (dialog.buttons({"Stop", "Exporting…"}, false)) {
            job_.cancel();
        }
        return true;
    }
    if (!problem_.empty()) {
        ui::wrapped_text(problem_, ui::kDanger);
    }
    const auto pressed = dialog.buttons({"Close", would_replace(plan.request) ? "Export and replace" : "Export"});
    if (pressed == 1) {
        start(plan, log);
    }
    return pressed != 0;
}

}  // namespace wildseed::editor
