#include "editor/views/library.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "editor/panels/panel.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "exports/kinds.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr int kColumns = 2;
constexpr float kGutter = 8.0F;
constexpr float kCaptionHeight = 22.0F;
constexpr Seed kShownSeed{1};

bool draw_card(const Library::Entry& entry, float side, bool current, Workshop& workshop) {
    ImGui::PushID(&entry);
    const bool clicked = ImGui::InvisibleButton("", {side, side + px(kCaptionHeight)});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
        return false;
    }
    const ImRect card = ui::last_item();
    const ImRect picture(card.Min, card.Min + ImVec2(side, side));
    const bool hot = ImGui::IsItemHovered();
    if (entry.profile) {
        workshop.thumbnails.paint(picture, *entry.profile, kShownSeed, px(7.0F));
    } else {
        ImGui::GetWindowDrawList()->AddRectFilled(picture.Min, picture.Max, ui::kRaised, px(7.0F));
        ui::paint_text(picture, ui::icon::kWarning, ui::kWarning, {0.5F, 0.5F}, ui::Font::title);
        ui::tooltip(entry.profile.error().message);
    }
    if (current || hot) {
        ImGui::GetWindowDrawList()->AddRect(picture.Min, picture.Max, current ? ui::kAccent : ui::kSoftInk, px(7.0F),
                                            ImDrawFlags_None, px(2.0F));
    }
    ui::paint_text({{card.Min.x + px(2.0F), picture.Max.y}, card.Max}, entry.name,
                   current || hot ? ui::kInk : ui::kSoftInk, {0.0F, 0.5F}, ui::Font::small);
    return clicked;
}

}  // namespace

void Library::reload() {
    shelves_.clear();
    for (const Panel& panel : panels()) {
        const ProfileType& type = std::ranges::find(kinds(), panel.kind, &Kind::profile_kind)->type;
        Shelf& shelf = shelves_.emplace_back(Shelf{panel.kind, ui::spoken(panel.shelf)});
        for (const std::string& name : profile_names(panel.kind)) {
            shelf.entries.push_back({name, find_profile(panel.kind, name).and_then([&](const ProfileText& text) {
                                         return AnyProfile::read(type, text);
                                     })});
        }
    }
}

const Library::Shelf& Library::shelf(std::string_view kind) const {
    return *std::ranges::find(shelves_, kind, &Shelf::kind);
}

std::optional<std::string> Library::draw_shelf(const Shelf& shelf, std::string_view current, Workshop& workshop) {
    std::optional<std::string> clicked;
    const float side = std::floor((ImGui::GetWindowWidth() - px(24.0F) - px(kGutter) * (kColumns - 1)) / kColumns);
    int shown = 0;
    for (const Entry& entry : shelf.entries) {
        const std::string source = fmt::format("{}/{}", shelf.kind, entry.name);
        if (source.find(lower_case(trim(search_))) == std::string::npos) {
            continue;
        }
        if (shown == 0 && !search_.empty()) {
            ui::label(shelf.title, ui::kInk, ui::Font::strong);
        }
        if (shown++ % kColumns != 0) {
            ImGui::SameLine(0.0F, px(kGutter));
        }
        if (draw_card(entry, side, source == current, workshop)) {
            clicked = source;
        }
    }
    return clicked;
}

std::optional<std::string> Library::draw(std::string_view current, Workshop& workshop) {
    if (std::exchange(followed_, current) != current && !current.empty()) {
        chosen_shelf_ = static_cast<int>(&shelf(current.substr(0, current.find('/'))) - shelves_.data());
    }
    ImGui::SetCursorPos(px(12.0F, 9.0F));
    ImGui::PushItemWidth(-px(12.0F));
    ui::search_field("##library", search_, "Search the library");
    ImGui::PopItemWidth();
    ImGui::SetCursorPos({px(12.0F), ImGui::GetCursorPosY() + px(4.0F)});
    for (int i = 0; i < std::ssize(shelves_) && search_.empty(); ++i) {
        if (i > 0) {
            ImGui::SameLine(0.0F, px(2.0F));
        }
        if (ImGui::GetContentRegionAvail().x < ui::button_width(shelves_[i].title) + px(8.0F)) {
            ImGui::NewLine();
            ImGui::SetCursorPosX(px(12.0F));
        }
        if (ui::button(shelves_[i].title, i == chosen_shelf_ ? ui::Look::chosen : ui::Look::quiet)) {
            chosen_shelf_ = i;
        }
    }
    ImGui::SetCursorPos({0.0F, ImGui::GetCursorPosY() + px(4.0F)});

    ImGui::PushID(search_.empty() ? chosen_shelf_ : -1);
    std::optional<std::string> clicked;
    {
        const ui::Pane pane("shelf", {}, 0, px(0.0F, 2.0F), true);
        ImGui::Indent(px(12.0F));
        for (int i = 0; i < std::ssize(shelves_); ++i) {
            const bool shown = i == chosen_shelf_ || !search_.empty();
            if (auto source = shown ? draw_shelf(shelves_[i], current, workshop) : std::nullopt) {
                clicked = std::move(source);
            }
        }
    }
    ImGui::PopID();
    return clicked;
}

}  // namespace wildseed::editor
