#include "client/menus/pack/seeds_page.hpp"

#include "game/wilds/seeds/strains.hpp"

namespace wildseed::hud {
namespace {

/// The first slot of each kind of seed that is carried, by strain.
std::map<int, int> seed_slots(const Player& player) {
    std::map<int, int> slots;
    for (int slot = 0; slot < kPackSlots; ++slot) {
        if (player.slots[slot].strain != kNoStrain) {
            slots.emplace(player.slots[slot].strain, slot);
        }
    }
    return slots;
}

void draw_fruit(const Page& page, glm::vec2 centre, const Strain& strain) {
    constexpr float kEach = 42.0F;
    centre.x -= kEach * (static_cast<float>(strain.bears.size()) - 1.0F) / 2.0F;
    for (const Stack& fruit : strain.bears) {
        page.sight.icons.draw(page.canvas(), Rect::round(centre, glm::vec2(36.0F)), fruit, page.realm());
        page.canvas().shadowed_text(centre + glm::vec2(18.0F, 12.0F), std::to_string(fruit.count),
                                    strong(13.0F, kInk, 1.0F));
        centre.x += kEach;
    }
}

void draw_card(const Page& page, Rect card, int index, std::string_view when_empty) {
    const Canvas& canvas = page.canvas();
    const Rect picture = card.take_top(card.size.x + 14.0F, 6.0F);
    if (index == kNoStrain) {
        canvas.box(picture, {.colour = kWell, .radius = 14.0F});
        canvas.symbol(picture.at(0.5F, 0.42F), symbol::kLeaf, 34.0F, kFaint);
        canvas.text(picture.at(0.5F, 0.66F), when_empty, plain(14.0F, kSoftInk, 0.5F));
        return;
    }
    const Strain& strain = page.realm().state.strains[index];
    canvas.box(picture, {.colour = tone(0x6caee8), .radius = 14.0F, .foot = tone(0xe4f0e8)});
    page.sight.icons.draw_tree(canvas, Rect::round(picture.centre(), glm::vec2(picture.size.x * 1.04F)), strain);
    canvas.box(picture, {.colour = kGold, .radius = 14.0F, .line = 1.5F});
    const TextStyle name = strong(18.0F, kAmber, 0.5F);
    canvas.text(card.take_top(26.0F).centre(), canvas.fitted(strain.name, card.size.x, name), name);
    const TextStyle line = plain(13.0F, kSoftInk, 0.5F);
    canvas.text(card.take_top(18.0F, 4.0F).centre(),
                canvas.fitted(strain.generation == 0 ? "Wild" : strain.parents, card.size.x, line), line);
    draw_fruit(page, card.take_top(40.0F).centre(), strain);
}

}  // namespace

void SeedsPage::draw_list(const Page& page, Rect area) {
    const std::map<int, int> slots = seed_slots(page.sight.player());
    draw_caption(page.canvas(), area.take_top(20.0F, 4.0F), "Wildseeds");
    if (slots.empty()) {
        page.canvas().paragraph(
            area.corner, area.size.x,
            "You have none yet. Shake a tree, or fell it: its seed is the whole tree, folded small.",
            plain(15.0F, kSoftInk));
    }
    page.ui.list(area, 48.0F, static_cast<int>(slots.size()), first_, [&](int index, Rect row) {
        const auto [strain, slot] = *std::next(slots.begin(), index);
        const bool chosen = std::ranges::find(parents_, strain) != parents_.end();
        if (row_plate(page.ui, fmt::format("strain {}", strain), row).activated) {
            if (child_ != kNoStrain) {
                parents_ = {strain, kNoStrain};
            } else if (chosen) {
                std::ranges::replace(parents_, strain, kNoStrain);
            } else {
                parents_[parents_[0] == kNoStrain ? 0 : 1] = strain;
            }
            child_ = kNoStrain;
            page.ui.sound(Effect::ui_accept);
        }
        const Stack& stack = page.sight.player().slots[slot];
        page.sight.icons.draw(page.canvas(), row.take_left(row.size.y + 4.0F, 4.0F).inset(4.0F), stack, page.realm());
        page.canvas().text(row.at(0.0F, 0.5F), page.realm().state.strains[strain].name,
                           chosen ? strong(15.0F, kAmber) : plain(15.0F));
        page.canvas().text(row.at(1.0F, 0.5F, {-12.0F, 0.0F}), fmt::format("×{}", stack.count),
                           plain(14.0F, kSoftInk, 1.0F));
        if (chosen) {
            page.canvas().symbol(row.at(1.0F, 0.5F, {-52.0F, 0.0F}), symbol::kCheck, 14.0F, kLeaf);
        }
    });
}

void SeedsPage::draw_crossing(const Page& page, Rect area) {
    constexpr float kGap = 34.0F;
    const Canvas& canvas = page.canvas();
    draw_caption(canvas, area.take_top(20.0F, 14.0F), "Crossing");
    const Rect foot = area.take_bottom(96.0F);
    const float width = (area.size.x - 2.0F * kGap) / 3.0F;
    draw_card(page, area.take_left(width, kGap), parents_[0], "Choose a seed");
    canvas.text(area.at(0.0F, 0.0F, {-kGap / 2.0F, width / 2.0F}), "×", strong(26.0F, kGold, 0.5F));
    draw_card(page, area.take_left(width, kGap), parents_[1], "And another");
    canvas.symbol(area.at(0.0F, 0.0F, {-kGap / 2.0F, width / 2.0F}), symbol::kRight, 16.0F, kGold);
    draw_card(page, area, child_, "Something new");

    const std::map<int, int> slots = seed_slots(page.sight.player());
    const bool ready = slots.contains(parents_[0]) && slots.contains(parents_[1]);
    if (button(page.ui, Rect::round(foot.at(0.5F, 0.3F), {240.0F, 42.0F}), "Cross", ready) &&
        page.obey({.verb = Order::Verb::cross, .slot = slots.at(parents_[0]), .other = slots.at(parents_[1])})) {
        child_ = static_cast<int>(page.realm().state.strains.size()) - 1;
    }
    canvas.text(foot.at(0.5F, 0.8F),
                child_ != kNoStrain ? "Two of its seeds are in your pack. Hold one, and plant it on open ground."
                                    : "It takes one seed of each, and bears what both bore. No two crosses are alike.",
                plain(14.0F, child_ != kNoStrain ? kLeaf : kSoftInk, 0.5F));
}

void SeedsPage::draw(const Page& page) {
    Rect body = page.body;
    if (const std::map<int, int> slots = seed_slots(page.sight.player()); child_ == kNoStrain) {
        std::ranges::replace_if(parents_, [&](int strain) { return !slots.contains(strain); }, kNoStrain);
    }
    draw_list(page, body.take_left(250.0F, 28.0F));
    draw_crossing(page, body);
    legend(page.ui, page.panel, "{Click} Choose    {Esc} Close", "{A} Choose    {B} Close");
}

}  // namespace wildseed::hud
