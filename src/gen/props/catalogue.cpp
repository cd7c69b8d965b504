#include "gen/props/catalogue.hpp"

namespace wildseed::props {

const std::vector<Recipe>& all_recipes() {
    static const std::vector<Recipe> kRecipes = [] {
        std::vector<Recipe> recipes;
        const auto add = [&](const std::vector<Recipe>& family, bool loose) {
            for (const Recipe& recipe : family) {
                recipes.emplace_back(recipe).loose = loose;
            }
        };
        add(material_recipes(), true);
        add(harvest_recipes(), true);
        add(meal_recipes(), true);
        add(tool_recipes(), false);
        add(clothes_recipes(), true);
        add(wild_recipes(), false);
        add(building_recipes(), false);
        add(furniture_recipes(), false);
        add(cottage_recipes(), false);
        add(house::store_recipes(), false);
        add(house::study_recipes(), false);
        add(house::seat_recipes(), false);
        add(house::parlour_recipes(), false);
        add(house::bedroom_recipes(), false);
        add(house::works_recipes(), false);
        add(house::washhouse_recipes(), false);
        add(house::kitchen_recipes(), false);
        add(house::crypt_recipes(), false);
        add(house::dressing_recipes(), false);
        add(house::door_recipes(), false);
        add(house::weapon_recipes(), false);
        add(house::gun_recipes(), false);
        add(house::loot_recipes(), true);
        add(keepsake_recipes(), true);
        add(glider_recipes(), false);
        return recipes;
    }();
    return kRecipes;
}

const Recipe& recipe_of(PropShape shape) {
    return all_recipes()[static_cast<std::size_t>(shape)];
}

}  // namespace wildseed::props
