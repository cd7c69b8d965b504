#include "client/menus/pack/item_facts.hpp"

#include <fmt/format.h>

namespace wildseed::hud {

std::string facts_of_item(const Item& item, const Stack& stack) {
    std::vector<std::string> facts;
    const auto add = [&](float value, std::string_view label, std::string_view unit = "") {
        if (value != 0.0F) {
            facts.push_back(fmt::format("{} {:+.0f}{}", label, value, unit));
        }
    };
    add(item.food, "Food");
    add(item.water, "Water");
    add(item.health, "Health");
    add(item.warmth, "Warmth");
    add(item.insulation, "Warmth", "°");
    add(item.armour * 100.0F, "Armour", "%");
    if (item.use == Item::Use::tool) {
        facts.push_back(fmt::format("Damage {:.0f}", item.damage));
    }
    if (const int whole = std::max(item.durability, item.sips); whole > 0) {
        facts.push_back(fmt::format("{} of {} left", whole - stack.wear, whole));
    }
    if (item.waterproof) {
        facts.emplace_back("Keeps off rain");
    }
    if (item.fuel > 0.0F) {
        facts.push_back(fmt::format("Burns for {:g} h", item.fuel));
    }
    return fmt::to_string(fmt::join(facts, "  ·  "));
}

}  // namespace wildseed::hud
