#include "editor/views/breed_view.hpp"

#include <algorithm>

#include "editor/ui/number_field.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr int kMembers = 12;
constexpr float kGutter = 10.0F;

struct Grid {
    int columns = 1;
    float side = 0.0F;
};

/// The number of columns that makes the pictures largest.
Grid fit_grid(ImVec2 room) {
    Grid best;
    for (const int columns : {2, 3, 4, 6}) {
        const int rows = kMembers / columns;
        const ImVec2 counts(static_cast<float>(columns), static_cast<float>(rows));
        const ImVec2 cell = ImFloor((room + px(kGutter, kGutter)) / counts) - px(kGutter, kGutter);
        if (const float side = std::min(cell.x, cell.y); side > best.side) {
            best = {columns, side};
        }
    }
    best.side = std::max(best.side, px(16.0F));
    return best;
}

/// True if the user chose to keep it.
bool draw_member(Brood& brood, std::size_t index, const ImRect& box, Seed seed, Workshop& workshop) {
    ImGui::SetCursorScreenPos(box.Min);
    if (ImGui::InvisibleButton("##member", box.GetSize())) {
        brood.toggle(index);
    }
    ImGui::SetItemAllowOverlap();
    const Brood::Generation& generation = brood.latest();
    const bool picked = std::ranges::find(generation.picked, index) != generation.picked.end();
    const bool hot =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && box.Contains(ImGui::GetMousePos());
    workshop.thumbnails.paint(box, generation.members[index], seed, px(9.0F));
    if (picked || hot) {
        ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, picked ? ui::kAccent : ui::kSoftInk, px(9.0F),
                                            ImDrawFlags_None, px(picked ? 3.0F : 2.0F));
    }
    if (picked) {
        ui::paint_badge(box, {1.0F, 0.0F}, ui::icon::kHeart, ui::kAccent);
    }
    if (index < generation.parents) {
        ui::paint_badge(box, {0.0F, 0.0F}, "Parent");
    }
    if (!hot) {
        return false;
    }
    const std::string keep = ui::with_icon(ui::icon::kCheck, "Keep");
    ImGui::SetCursorScreenPos(box.Max - ImVec2(ui::button_width(keep), ImGui::GetFrameHeight()) - px(10.0F, 10.0F));
    return ui::button(keep, ui::Look::plain, "Make this one the profile");
}

}  // namespace

void BreedView::draw_controls(Brood& brood, const Library::Shelf& shelf) {
    if (ui::button(ui::icon::kBack, ui::Look::plain, "The generation before", brood.number() > 1)) {
        brood.step_back();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(120.0F));
    ui::number_field("variety", variety_,
                     {.limits = {0.05, 1.0}, .usual = 0.5, .shown = fmt::format("Variety {:.0f}%", variety_ * 100.0)});
    ui::tooltip("How far children stray from their parents");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(130.0F));
    if (ui::begin_combo("##outsider", "Cross with")) {
        for (const Library::Entry& entry : shelf.entries) {
            if (entry.profile && ui::row(entry.name)) {
                brood.invite(*entry.profile);
                brood.breed(static_cast<float>(variety_));
            }
        }
        ImGui::EndCombo();
    }
    const std::size_t picks = brood.latest().picked.size();
    const std::array<std::string_view, 3> captions{"More like these", "Breed from this one", "Cross these two"};
    const std::string caption = ui::with_icon(ui::icon::kBreed, captions[picks]);
    ui::align_right(ui::button_width(caption));
    if (ui::button(caption, picks > 0 ? ui::Look::primary : ui::Look::plain)) {
        brood.breed(static_cast<float>(variety_));
    }
}

std::optional<std::size_t> BreedView::draw_grid(Brood& brood, Seed seed, Workshop& workshop) {
    const ImRect area = ui::remaining_area();
    const Grid grid = fit_grid(area.GetSize());
    const float step = grid.side + px(kGutter);
    const float margin = std::floor((area.GetWidth() + px(kGutter) - step * static_cast<float>(grid.columns)) / 2.0F);
    std::optional<std::size_t> kept;
    for (int i = 0; i < kMembers; ++i) {
        const int row = i / grid.columns;
        const ImVec2 corner = area.Min + ImVec2(margin, 0.0F) +
                              ImVec2(static_cast<float>(i % grid.columns), static_cast<float>(row)) * step;
        ImGui::PushID(i);
        if (draw_member(brood, i, {corner, corner + ImVec2(grid.side, grid.side)}, seed, workshop)) {
            kept = i;
        }
        ImGui::PopID();
    }
    return kept;
}

bool BreedView::draw(Document& document, const Library& library, Workshop& workshop) {
    const std::uint64_t values = fingerprint(document.fields());
    if (!brood_ || (values != founder_ && !ImGui::IsAnyMouseDown())) {
        brood_.emplace(document.profile(), kMembers, static_cast<float>(variety_), Seed{document.fingerprint()});
        founder_ = values;
    }
    const ui::Pane pane("breed", {}, 0, px(18.0F, 16.0F));
    ui::label(fmt::format("Generation {}", brood_->number()), ui::kInk, ui::Font::title);
    ImGui::SameLine(0.0F, px(14.0F));
    ui::label("Pick one or two parents, and breed. Keep the one you like best.", ui::kFaintInk);
    ui::gap(2.0F);
    draw_controls(*brood_, library.shelf(document.profile().kind()));
    ui::gap(6.0F);
    const std::optional<std::size_t> kept = draw_grid(*brood_, document.seed(), workshop);
    if (kept) {
        document.replace(brood_->latest().members[*kept], "Breed");
        founder_ = fingerprint(document.fields());
    }
    return kept.has_value();
}

}  // namespace wildseed::editor
