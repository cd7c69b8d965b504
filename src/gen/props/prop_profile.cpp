#include "gen/props/prop_profile.hpp"

#include "gen/props/catalogue.hpp"

namespace wildseed {

std::span<const std::string_view> prop_shape_names() {
    static const std::vector<std::string_view> kNames = [] {
        std::vector<std::string_view> names;
        for (const props::Recipe& recipe : props::all_recipes()) {
            names.push_back(recipe.name);
        }
        return names;
    }();
    return kNames;
}

void PropProfile::declare(Fields& fields) {
    fields.choice("shape", shape, prop_shape_names(), "What it is");
    const PropColours& usual = props::recipe_of(shape).colours;
    const auto colour = [&](Fields::Text key, std::optional<Colour>& given, Colour own, Fields::Text help) {
        Colour value = given.value_or(own);
        fields.colour(key, value, help);
        given = value == own ? std::nullopt : std::optional(value);
    };
    colour("main", main, usual.main, "The bulk of it; each shape has its own default for all three colours");
    colour("trim", trim, usual.trim, "Handles, stalks, timbers and hems");
    colour("accent", accent, usual.accent, "Fruit, veins, bindings, shutters and light");
    fields.number("size", size, {0.1F, 10.0F}, "Times its real size");
}

PropColours PropProfile::colours() const {
    const PropColours& usual = props::recipe_of(shape).colours;
    return {main.value_or(usual.main), trim.value_or(usual.trim), accent.value_or(usual.accent)};
}

}  // namespace wildseed
