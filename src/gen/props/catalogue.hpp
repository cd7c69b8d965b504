#pragma once

#include "gen/props/kit.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed::props {

/// How one shape is made.
struct Recipe {
    PropShape shape;
    std::string_view name;
    void (*build)(Kit&, const PropColours&);
    PropColours colours;
    IconPose icon;
    bool loose = false;  ///< Is moved, once built, so that its origin is the middle of its base.
};

/// In the order of PropShape.
const std::vector<Recipe>& all_recipes();
const Recipe& recipe_of(PropShape shape);

// One for each file of shapes/.
std::vector<Recipe> material_recipes();
std::vector<Recipe> harvest_recipes();
std::vector<Recipe> meal_recipes();
std::vector<Recipe> tool_recipes();
std::vector<Recipe> clothes_recipes();
std::vector<Recipe> wild_recipes();
std::vector<Recipe> building_recipes();
std::vector<Recipe> furniture_recipes();
std::vector<Recipe> cottage_recipes();
std::vector<Recipe> keepsake_recipes();
std::vector<Recipe> glider_recipes();

// And of house/, which holds the things of the Depths.
namespace house {
std::vector<Recipe> store_recipes();
std::vector<Recipe> study_recipes();
std::vector<Recipe> seat_recipes();
std::vector<Recipe> parlour_recipes();
std::vector<Recipe> bedroom_recipes();
std::vector<Recipe> works_recipes();
std::vector<Recipe> washhouse_recipes();
std::vector<Recipe> kitchen_recipes();
std::vector<Recipe> crypt_recipes();
std::vector<Recipe> dressing_recipes();
std::vector<Recipe> door_recipes();
std::vector<Recipe> weapon_recipes();
std::vector<Recipe> gun_recipes();
std::vector<Recipe> loot_recipes();
}  // namespace house

}  // namespace wildseed::props
