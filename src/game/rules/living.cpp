#include "game/rules/living.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kOdds{0.0F, 1.0F};
constexpr Fields::Text kBiomesHelp = "Where it is found, apart by spaces; empty for everywhere";

void declare_forage(Fields& f, Source& source) {
    f.text("biomes", source.biomes, kBiomesHelp);
    f.number("woods", source.growth.woods, kOdds, "The chance that it takes a spot, every 5 m, in the woods");
    f.number("open", source.growth.open, kOdds, "Likewise, in the open");
    f.number("edge", source.growth.edge, kOdds, "Likewise, at a wood's edge");
    f.number("shore", source.growth.shore, kOdds, "Likewise, by water");
    f.number("radius", source.radius, {0.0F, 2.0F}, "Metres; above 0 it is solid");
    f.flag("stays", source.stays, "Once picked it shows as `bare`, rather than not at all");
    f.part("look", source.look, "Its prop");
    f.part("bare", source.bare, "Its prop once picked");
}

}  // namespace

bool lists_biome(std::string_view list, std::string_view biome) {
    std::string words = fmt::format(" {} ", lower_case(list));
    std::ranges::replace(words, ',', ' ');
    return trim(words).empty() || words.find(fmt::format(" {} ", lower_case(biome))) != std::string::npos;
}

void Source::declare(Fields& f, ItemNames items) {
    static constexpr std::array<Fields::Text, 2> kForms{"model", "forage"};
    f.choice("form", form, kForms, "One of the world's trees and rocks, or a prop that is scattered for the player");
    declare_name(f, "name", name, "For a model, as tree/oak; tree or rock alone stands for all the others");
    f.text("title", title, "What players call it; by default its model's name");
    f.choice("tool", tool, kToolNames, "What breaks it; with none, anything does");
    f.number("toughness", toughness, {0.0F, 1000.0F}, "Power that it takes to break, at ordinary size; 0 for never");
    f.number("least_power", least_power, {0.0F, 100.0F}, "A weaker tool does nothing");
    f.number("regrow", regrow, {0.1F, 10000.0F}, "Hours until it can be picked again");
    f.flag("is_tree", is_tree, "It topples, leaves a stump, and has wildseeds");
    declare_list(f, "bears", bears, items, "What picking gives", Amount::kMostInList);
    declare_list(f, "gives", gives, items, "What breaking gives, at ordinary size", Amount::kMostInList);
    if (form == Form::forage) {
        declare_forage(f, *this);
    }
}

void Beast::declare(Fields& f, ItemNames items) {
    static constexpr std::array<Fields::Text, 3> kTempers{"shy", "fierce", "hunter"};
    static constexpr std::array<Fields::Text, 3> kHours{"day", "night", "always"};
    declare_name(f, "name", name, "What saves call it");
    f.text("title", title, "What players call it; by default its name");
    title = title.empty() ? name : title;
    declare_profile_name(f, "look", look, "creature", items != nullptr);
    f.choice("temper", temper, kTempers, "It flees; or it fights once struck; or it hunts the player");
    f.flag("flies", flies, "It takes wing to flee, and to move on");
    f.choice("hours", hours, kHours, "When it is about");
    f.text("biomes", biomes, kBiomesHelp);
    f.flag("by_water", by_water, "It appears only on shores");
    f.number("odds", odds, {0.0F, 100.0F}, "Against the other kinds that could appear");
    f.integer("herd", herd, {1, 8}, "The most that appear together");
    f.number("health", health, {1.0F, 10000.0F}, "Points; the player has 100");
    f.number("radius", radius, {0.16F, 1.2F}, "Of its body, in metres");
    f.number("height", height, {0.2F, 4.0F}, "Metres");
    f.number("walk", walk, {0.1F, 10.0F}, "Metres a second");
    f.number("run", run, {0.5F, 20.0F}, "Metres a second, on foot or in flight");
    f.number("wariness", wariness, {0.0F, 60.0F}, "Metres at which it notices someone walking");
    f.number("damage", damage, {0.0F, 100.0F}, "Of its bite");
    declare_list(f, "sheds", sheds, items, "What can be gathered from it alive, once a day", Amount::kMostInList);
    declare_list(f, "gives", gives, items, "What it leaves", Amount::kMostInList);
}

}  // namespace wildseed
