#include "client/menus/pack/slots_page.hpp"

#include <fmt/format.h>

#include "client/menus/pack/item_facts.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/items/crafting.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed::hud {
namespace {

constexpr float kGridPitch = 56.0F;
constexpr float kGridSlot = 52.0F;
constexpr std::array<std::string_view, kWornSlots> kWornLabels{"Head", "Neck", "Body", "Back", "Legs", "Feet"};
constexpr std::array<std::string_view, kStationNames.size()> kStationLabels{"", "At a fire", "At a workbench",
                                                                            "At a kiln"};

std::string recipe_id(const Recipe& recipe) {
    return "recipe " + recipe.name;
}

}  // namespace

void SlotsPage::open(const Realm& realm) {
    const Piece* opened = find_entity(realm.state.pieces, realm.state.player.opened);
    const Station station = opened != nullptr ? station_of(opened->part) : Station::none;
    *this = {};
    starts_at_recipes_ = station != Station::none;
    for (const Recipe& recipe : realm.rules->recipes) {
        recipes_.push_back(&recipe);
    }
    std::ranges::stable_sort(recipes_, {}, [&](const Recipe* recipe) {
        return std::tuple(station != Station::none && recipe->at != station, !check_recipe(realm, *recipe),
                          !is_station_near(realm, recipe->at), recipe->at);
    });
}

void SlotsPage::work_slot(const Page& page, int slot, const Touch& touch) {
    const Stack stack = *slot_at(page.realm().state, slot);
    const Item::Use use = page.realm().rules->item(stack.item).use;
    if (carried_ && (touch.activated || touch.released || touch.second)) {
        page.obey({.verb = Order::Verb::move,
                   .slot = *carried_,
                   .other = slot,
                   .count = touch.second ? std::optional(1) : std::nullopt});
        page.ui.sound(Effect::ui_move);
        carried_ = touch.second ? carried_ : std::nullopt;
    } else if (stack.empty()) {
        return;
    } else if (touch.activated) {
        carried_ = slot;
        page.ui.sound(Effect::pick_up);
    } else if (touch.second && use == Item::Use::food && slot < kPackSlots) {
        page.obey({.verb = Order::Verb::consume, .slot = slot});
    } else if (touch.second || touch.third) {
        page.obey({.verb = Order::Verb::shift, .slot = slot});
    } else if (touch.focused &&
               (page.ui.input.discard || (!page.sight.pad && page.sight.preferences.bindings.any_of(
                                                                 Control::drop, page.ui.input.raw.pressed)))) {
        page.obey({.verb = Order::Verb::drop, .slot = slot});
    }
}

void SlotsPage::draw_slot_at(const Page& page, int slot, const Rect& rect) {
    const Touch touch = page.ui.touch(fmt::format("slot {}", slot), rect);
    work_slot(page, slot, touch);
    const Stack& stack = *slot_at(page.realm().state, slot);
    draw_slot(page.canvas().faded(carried_ == slot ? 0.4F : 1.0F), rect, stack, page.sight, touch.focused);
    if (stack.empty() && slot >= kPackSlots && slot < kFirstChestSlot) {
        page.canvas().text(rect.centre(), kWornLabels[slot - kPackSlots],
                           plain(12.0F, with_opacity(kSoftInk, 0.55F), 0.5F));
    }
    if (touch.focused) {
        shown_ = stack;
        focus_rect_ = rect;
    }
}

void SlotsPage::draw_grid(const Page& page, glm::vec2 corner, int first, int count, int columns) {
    for (int i = 0; i < count; ++i) {
        draw_slot_at(page, first + i,
                     {corner + glm::vec2(glm::ivec2(i % columns, i / columns)) * kGridPitch, glm::vec2(kGridSlot)});
    }
}

void SlotsPage::draw_recipes(const Page& page, Rect area) {
    draw_caption(page.canvas(), area.take_top(20.0F, 4.0F), "Recipes");
    if (std::exchange(starts_at_recipes_, false) && !recipes_.empty()) {
        page.ui.focus(recipe_id(*recipes_.front()));
    }
    page.ui.list(area, 48.0F, static_cast<int>(recipes_.size()), first_recipe_, [&](int index, Rect row) {
        const Recipe& recipe = *recipes_[index];
        const Touch touch = row_plate(page.ui, recipe_id(recipe), row);
        if (touch.activated) {
            page.obey({.verb = Order::Verb::craft, .recipe = recipe.name});
        }
        if (touch.focused) {
            shown_ = {recipe.item, recipe.count};
            shown_recipe_ = &recipe;
        }
        const bool able = check_recipe(page.realm(), recipe).has_value();
        const Canvas canvas = page.canvas().faded(able || touch.focused ? 1.0F : 0.62F);
        page.sight.icons.draw(canvas, row.take_left(row.size.y + 4.0F, 4.0F).inset(4.0F).moved(2.0F, 0.0F),
                              {recipe.item, 1}, page.realm());
        const std::string& title = page.realm().rules->item(recipe.item).title;
        const bool away = !is_station_near(page.realm(), recipe.at) && !page.realm().hardship().dreams;
        canvas.text(row.at(0.0F, away ? 0.34F : 0.5F),
                    recipe.count > 1 ? fmt::format("{} ×{}", title, recipe.count) : title,
                    able ? strong(15.0F, kAmber) : plain(15.0F));
        canvas.text(row.at(0.0F, 0.73F), away ? kStationLabels[static_cast<std::size_t>(recipe.at)] : "",
                    plain(12.0F, kSoftInk));
        const float width = draw_needs(canvas.faded(0.0F), {}, recipe.needs, page.sight);
        draw_needs(canvas, row.at(1.0F, 0.5F, {-width - 10.0F, 0.0F}), recipe.needs, page.sight);
    });
}

void SlotsPage::draw_details(const Page& page, Rect area) const {
    const Canvas& canvas = page.canvas();
    canvas.box(area, {.colour = tone(0x10131f, 0.35F), .radius = 12.0F});
    if (shown_.empty()) {
        return;
    }
    const Item& item = page.realm().rules->item(shown_.item);
    area = area.inset(8.0F);
    page.sight.icons.draw(canvas, area.take_left(area.size.y, 14.0F), shown_, page.realm());
    const std::string title = title_of(shown_, page.realm());
    const Rect top = area.take_top(30.0F);
    canvas.text(top.at(0.0F, 0.5F), title, strong(18.0F, kAmber));
    canvas.text(top.at(0.0F, 0.52F, {canvas.text_width(title, strong(18.0F)) + 18.0F, 0.0F}),
                facts_of_item(item, shown_), plain(14.0F, kLeaf));
    canvas.text(area.at(0.0F, 0.5F), item.about, plain(15.0F, kSoftInk));
    if (shown_recipe_ != nullptr) {
        std::vector<std::string> names;
        names.reserve(shown_recipe_->needs.size());
        for (const Amount& need : shown_recipe_->needs) {
            names.push_back(fmt::format("{} {}", page.realm().rules->item(need.item).title, need.count));
        }
        canvas.text(area.at(1.0F, 0.5F, {-8.0F, 0.0F}), fmt::to_string(fmt::join(names, ", ")),
                    plain(14.0F, kInk, 1.0F));
    }
}

void SlotsPage::draw(const Page& page) {
    const Canvas& canvas = page.canvas();
    const WildsState& state = page.realm().state;
    shown_ = {};
    shown_recipe_ = nullptr;
    const Stack* carried = carried_ ? slot_at(state, *carried_) : nullptr;
    if (carried == nullptr || carried->empty() || page.ui.take_back()) {
        carried_.reset();
    }
    Rect body = page.body;
    const Rect details = body.take_bottom(72.0F, 10.0F);
    Rect left = body.take_left(kHotbarSlots * kGridPitch - 4.0F, 26.0F);
    draw_caption(canvas, left.take_top(20.0F, 4.0F), "Hotbar");
    draw_grid(page, left.take_top(kGridPitch, 4.0F).corner, 0, kHotbarSlots, kHotbarSlots);
    draw_caption(canvas, left.take_top(20.0F, 4.0F), "Pack");
    draw_grid(page, left.take_top(3.0F * kGridPitch, 4.0F).corner, kHotbarSlots, kPackSlots - kHotbarSlots,
              kHotbarSlots);
    draw_caption(canvas, left.take_top(20.0F, 4.0F), "Worn");
    draw_grid(page, left.corner, kPackSlots, kWornSlots, kWornSlots);
    const glm::vec2 totals = left.corner + glm::vec2(kWornSlots * kGridPitch + 16.0F, 14.0F);
    glm::vec2 worn(0.0F);
    for (const Stack& stack : std::span{state.player.slots}.subspan(kPackSlots)) {
        worn += glm::vec2(page.realm().rules->item(stack.item).insulation,
                          page.realm().rules->item(stack.item).armour * 100.0F);
    }
    canvas.symbol(totals, symbol::kFire, 15.0F, kEmber);
    canvas.text(totals + glm::vec2(16.0F, 0.0F), fmt::format("{:+.0f}°", worn.x), strong(15.0F));
    canvas.symbol(totals + glm::vec2(0.0F, 25.0F), symbol::kShield, 15.0F, kWater);
    canvas.text(totals + glm::vec2(16.0F, 25.0F), fmt::format("{:.0f}%", worn.y), strong(15.0F));

    if (slot_at(state, kFirstChestSlot) != nullptr) {
        draw_caption(canvas, body.take_top(20.0F, 4.0F), "Chest");
        draw_grid(page, body.at(0.5F, 0.0F, {-3.0F * kGridPitch, 0.0F}), kFirstChestSlot, kChestSlots, 6);
    } else {
        draw_recipes(page, body);
    }
    draw_details(page, details);
    if (carried_ && page.ui.input.raw.pressed[kLeftClick] && !page.panel.inset(-18.0F).holds(page.ui.pointer())) {
        page.obey({.verb = Order::Verb::drop, .slot = *carried_});
        carried_.reset();
    }
    if (carried_) {
        const glm::vec2 centre = page.ui.by_pointer() ? page.ui.pointer() : focus_rect_.at(0.85F, 0.1F);
        page.sight.icons.draw(canvas, Rect::round(centre, glm::vec2(kGridSlot)), *slot_at(state, *carried_),
                              page.realm());
        legend(page.ui, page.panel, "{Click} Put down    {Right click} Put down one    Click outside to drop",
               "{A} Put down    {X} Put down one    {B} Put back");
    } else {
        legend(page.ui, page.panel,
               page.sight.preferences.bindings.spell("{Click} Move or craft    {Right click} Eat or wear    "
                                                     "{Shift}{Click} Send over    {drop} Drop    {pack} Close",
                                                     false),
               "{A} Move or craft    {X} Eat or wear    {Y} Send over    {RS} Drop    {B} Close");
    }
}

}  // namespace wildseed::hud
