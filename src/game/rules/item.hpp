#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "gen/props/prop_profile.hpp"
#include "sim/combat/melee.hpp"

// Each field's meaning is given where it is declared, in the source beside its header.
namespace wildseed {

/// The names of all items, to check references against; null while they are not known yet.
using ItemNames = const std::set<std::string>*;

/// An array of tables whose elements refer to items.
template <class Element>
void declare_list(Fields& f, Fields::Text key, std::vector<Element>& values, ItemNames items, Fields::Text help,
                  std::size_t most = 4096) {
    f.erased_list(key,
                  {values.size(), most, [&](std::size_t size) { values.assign(size, Element{}); },
                   [&](std::size_t index, Fields& inner) { values[index].declare(inner, items); }},
                  help);
}

/// A name that other entries refer to, in any letter case.
void declare_name(Fields& f, Fields::Text key, std::string& name, Fields::Text help);
void declare_item_name(Fields& f, Fields::Text key, std::string& name, ItemNames items, Fields::Text help);

/// The name of a profile of that kind. It is looked up only if `checked`.
void declare_profile_name(Fields& f, Fields::Text key, std::string& name, std::string_view kind, bool checked);

struct Amount {
    static constexpr std::size_t kMostInList = 6;

    std::string item;
    int count = 1;
    float chance = 1.0F;

    void declare(Fields& f, ItemNames items);
};

enum class Tool : std::uint8_t { none, axe, pick, blade };
constexpr std::array<std::string_view, 4> kToolNames{"none", "axe", "pick", "blade"};

/// Where clothes go.
enum class Wear : std::uint8_t { head, neck, outer, back, legs, feet };
constexpr std::array<std::string_view, 6> kWearNames{"head", "neck", "outer", "back", "legs", "feet"};

struct Item {
    enum class Use : std::uint8_t { material, food, tool, clothes, seed };

    std::string name;
    std::string title;
    std::string about;
    Use use = Use::material;
    int stack = 30;
    float fuel = 0.0F;
    float worth = 0.0F;
    PropProfile look;

    float food = 0.0F;
    float water = 0.0F;
    float health = 0.0F;
    float warmth = 0.0F;
    int sips = 0;

    Tool tool = Tool::none;
    float power = 1.0F;
    float damage = 4.0F;
    float reach = 2.2F;
    Arc arc = Arc::jab;
    std::string ammunition;
    int pellets = 1;
    float spread = 0.0F;
    int reload = 24;
    int durability = 0;
    float light = 0.0F;
    bool burns = false;

    Wear worn = Wear::outer;
    int garment = 0;
    float insulation = 0.0F;
    float armour = 0.0F;
    bool waterproof = false;

    void declare(Fields& f, ItemNames items);

    [[nodiscard]] bool is_gun() const { return !ammunition.empty(); }
};

enum class Station : std::uint8_t { none, fire, workbench, kiln };
constexpr std::array<std::string_view, 4> kStationNames{"none", "fire", "workbench", "kiln"};

struct Recipe {
    std::string name;
    std::string item;
    int count = 1;
    Station at = Station::none;
    std::vector<Amount> needs;

    void declare(Fields& f, ItemNames items);
};

}  // namespace wildseed
