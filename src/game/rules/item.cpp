#include "game/rules/item.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "core/profile.hpp"
#include "core/text.hpp"
#include "game/rules/wardrobe_slot.hpp"
#include "gen/character/wardrobe/catalogue.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kNeedChange{-100.0F, 100.0F};

void require_item(Fields& f, Fields::Text key, const std::string& name, ItemNames items) {
    if (items != nullptr && !items->contains(name)) {
        const std::vector<std::string> known(items->begin(), items->end());
        f.require(false, key,
                  fmt::format("no item is named {:.60}; the nearest is {}", name, nearest_word(name, known)));
    }
}

void declare_food(Fields& f, Item& item) {
    f.number("food", item.food, kNeedChange, "Points of 100 that one gives");
    f.number("water", item.water, kNeedChange, "Likewise");
    f.number("health", item.health, kNeedChange, "Likewise");
    f.number("warmth", item.warmth, kNeedChange, "Likewise");
    f.integer("sips", item.sips, {0, 100}, "Above 0 it is a vessel, which holds so many and is refilled at water");
}

void declare_tool(Fields& f, Item& item, ItemNames items) {
    f.choice("tool", item.tool, kToolNames, "What it can work");
    f.number("power", item.power, {0.1F, 100.0F}, "Toughness that a stroke takes off");
    f.number("damage", item.damage, {0.0F, 1000.0F}, "Health that a stroke takes off");
    f.number("reach", item.reach, {1.0F, 4.0F}, "Metres, against creatures");
    item.arc = item.tool == Tool::axe || item.tool == Tool::pick ? Arc::chop : Arc::slash;
    f.choice("arc", item.arc, kArcNames, "How it is swung; an axe or a pick chops unless told otherwise");
    f.text("ammunition", item.ammunition, "An item. With one it is a gun, and `damage` is that of each pellet");
    item.ammunition = lower_case(trim(item.ammunition));
    require_item(f, "ammunition", item.ammunition, item.is_gun() ? items : nullptr);
    f.integer("pellets", item.pellets, {1, 32}, "That a gun fires at once");
    f.number("spread", item.spread, {0.0F, 45.0F}, "Degrees by which they stray");
    f.integer("reload", item.reload, {1, 600}, "Ticks between shots");
    f.integer("durability", item.durability, {0, 100000}, "Strokes, or seconds if it burns; 0 lasts for ever");
    f.number("light", item.light, {0.0F, 20.0F}, "Metres that it lights, in the hand");
    f.flag("burns", item.burns, "It has a flame, which warms a little and keeps hunters wary");
}

void declare_clothes(Fields& f, Item& item) {
    f.choice("worn", item.worn, kWearNames, "Where");
    f.choice_index("garment", item.garment, garment_names(slot_of(item.worn)),
                   "One of a character's garments for that place; it is dyed `look.main`");
    f.number("insulation", item.insulation, {0.0F, 40.0F}, "Degrees warmer");
    f.number("armour", item.armour, {0.0F, 0.5F}, "The share of a blow that it turns aside");
    f.flag("waterproof", item.waterproof, "Rain does not soak the wearer");
}

}  // namespace

void declare_name(Fields& f, Fields::Text key, std::string& name, Fields::Text help) {
    f.text(key, name, help);
    name = lower_case(trim(name));
    f.require(!name.empty(), key, "expected a name");
}

void declare_item_name(Fields& f, Fields::Text key, std::string& name, ItemNames items, Fields::Text help) {
    declare_name(f, key, name, help);
    require_item(f, key, name, items);
}

void declare_profile_name(Fields& f, Fields::Text key, std::string& name, std::string_view kind, bool checked) {
    declare_name(f, key, name, fmt::format("A {} profile", kind));
    if (checked) {
        const std::vector<std::string> known = profile_names(kind);
        f.require(
            std::ranges::find(known, name) != known.end(), key,
            fmt::format("no {} profile is named {:.60}; the nearest is {}", kind, name, nearest_word(name, known)));
    }
}

void Amount::declare(Fields& f, ItemNames items) {
    declare_item_name(f, "item", item, items, "An item's name");
    f.integer("count", count, {1, 99}, "How many");
    f.number("chance", chance, {0.0F, 1.0F}, "That it is given at all; needs ignore it");
}

void Item::declare(Fields& f, ItemNames items) {
    static constexpr std::array<Fields::Text, 5> kUses{"material", "food", "tool", "clothes", "seed"};
    f.choice("use", use, kUses, "What the attack key does with it: nothing, eat, swing, put on or plant");
    declare_name(f, "name", name, "What recipes and saves call it");
    f.text("title", title, "What players call it; by default its name");
    title = title.empty() ? name : title;
    f.text("about", about, "A line for its tooltip");
    if (use == Use::tool || use == Use::clothes) {
        stack = 1;
    } else {
        f.integer("stack", stack, {1, 999}, "How many share a slot");
    }
    f.number("fuel", fuel, {0.0F, 24.0F}, "Hours that it feeds a fire");
    f.number("worth", worth, {0.0F, 999.0F}, "Buttons that a trader asks for one; at 0 none will buy it");
    if (use == Use::food) {
        declare_food(f, *this);
        f.require(sips == 0 || stack == 1, "sips", "a vessel needs stack = 1");
    } else if (use == Use::tool) {
        declare_tool(f, *this, items);
    } else if (use == Use::clothes) {
        declare_clothes(f, *this);
    }
    f.part("look", look, "The prop that is held, dropped and drawn as its icon");
}

void Recipe::declare(Fields& f, ItemNames items) {
    declare_item_name(f, "item", item, items, "What it makes");
    f.text("name", name, "Only needed to tell two recipes for one item apart");
    name = name.empty() ? item : lower_case(trim(name));
    f.integer("count", count, {1, 99}, "How many it makes");
    f.choice("at", at, kStationNames, "What must be near");
    declare_list(f, "needs", needs, items, "What it uses up", Amount::kMostInList);
}

}  // namespace wildseed
