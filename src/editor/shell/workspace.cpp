#include "editor/shell/workspace.hpp"

#include "core/text.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr float kBarHeight = 44.0F;
constexpr float kSeedWidth = 110.0F;
constexpr float kHelpHeight = 84.0F;

/// What another program did to the file, and the ways out.
void draw_clash(Document& document) {
    const ui::Pane pane("clash", {0.0F, px(kBarHeight)}, ui::rgb(0x3a3220), px(12.0F, 9.0F));
    const bool missing = document.disk() == DiskState::missing;
    const bool changed = document.disk() == DiskState::changed;
    const float buttons = (missing ? 0.0F : ui::button_width("Keep mine")) +
                          (changed ? ui::button_width("Load the file") + ImGui::GetStyle().ItemSpacing.x : 0.0F);
    const std::string problem = changed ? "Another program changed the file while you had unsaved changes."
                                        : document.disk_problem() + (missing ? ". Saving writes it again." : "");
    ImGui::Dummy(ui::remaining_area().GetSize() - ImVec2(buttons + px(12.0F), 0.0F));
    ui::paint_text(ui::last_item(), ui::with_icon(ui::icon::kWarning, problem), ui::kWarning);
    ui::tooltip(problem);
    ui::align_right(buttons);
    if (changed && ui::button("Load the file", ui::Look::plain, "Undo brings your changes back")) {
        document.take_theirs();
    }
    if (changed) {
        ImGui::SameLine();
    }
    if (!missing && ui::button("Keep mine", ui::Look::plain, "The next save overwrites the file")) {
        document.keep_mine();
    }
}

}  // namespace

Workspace::Workspace(const Document& document)
    : studio_(panel_of(document.profile().kind()).studio()), pages_(studio_->pages()) {
    pages_.push_back(ui::with_icon(ui::icon::kBreed, "Breed"));
}

void Workspace::turn_to(std::string_view caption) {
    if (const auto page = std::ranges::find(pages_, caption); page != pages_.end()) {
        page_ = static_cast<int>(page - pages_.begin());
    }
}

void Workspace::draw_page_bar(Document& document, Requests& requests) {
    const ui::Pane pane("pages", {0.0F, px(kBarHeight)}, ui::kPanel, px(10.0F, 9.0F));
    // Nothing grows voxels that were placed by hand, so they have no seed and do not breed.
    const bool by_hand = document.voxels() != nullptr;
    page_ = by_hand && page_ == breed_page() ? 0 : page_;
    ui::segments("page", page_, std::span(pages_).first(pages_.size() - (by_hand ? 1 : 0)));
    if (by_hand) {
        return;
    }
    ui::align_right(ui::measure("Seed").x + px(kSeedWidth) + ImGui::GetFrameHeight() +
                    2.0F * ImGui::GetStyle().ItemSpacing.x);
    ui::label("Seed", ui::kFaintInk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(kSeedWidth));
    if (std::string seed = document.seed_text(); ui::text_field("##seed", seed) && !trim(seed).empty()) {
        document.reseed(std::string(trim(seed)));
    }
    ui::tooltip("A number or any text. Each grows another of the same kind.");
    ImGui::SameLine();
    if (ui::button(ui::icon::kShuffle, ui::Look::plain, "Re-shuffle: the same profile with another seed  (Ctrl+R)")) {
        requests.commands.push_back(Command::reshuffle);
    }
}

void Workspace::draw_pages(Document& document, const Library& library, Workshop& workshop, Requests& requests) {
    const auto close_up = [] { ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y); };
    draw_page_bar(document, requests);
    close_up();
    if (document.disk() != DiskState::same) {
        draw_clash(document);
        close_up();
    }
    const ui::Pane pane("page", {});
    if (page_ != breed_page()) {
        studio_->draw(page_, document, workshop);
    } else if (breed_.draw(document, library, workshop)) {
        page_ = 0;
    }
}

void Workspace::draw_inspector(Document& document, Workshop& workshop) {
    const int page = page_ == breed_page() ? 0 : page_;
    if (!studio_->shows_fields(page, document)) {
        const ui::Pane pane("tools", {}, 0, px(12.0F, 6.0F), true);
        studio_->inspect(page, document, workshop, inspector_);
        return;
    }
    {
        const ui::Pane pane("search", {0.0F, px(kBarHeight) - ImGui::GetStyle().ItemSpacing.y}, 0, px(12.0F, 9.0F));
        inspector_.draw_search();
    }
    {
        const ui::Pane pane("fields", {0.0F, -px(kHelpHeight)}, 0, px(12.0F, 4.0F), true);
        studio_->inspect(page, document, workshop, inspector_);
    }
    const ui::Pane pane("help", {}, ui::kRaised, px(12.0F, 8.0F));
    inspector_.draw_help();
}

}  // namespace wildseed::editor
