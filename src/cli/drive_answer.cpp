#include "cli/drive_answer.hpp"

#include "cli/drive_depths.hpp"
#include "cli/drive_story.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/hands.hpp"
#include "game/wilds/hints.hpp"
#include "game/wilds/items/crafting.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed::cli {
namespace {

constexpr double kNearMetres = 30.0;
constexpr double kDoorsListedWithin = 150.0;
constexpr double kFrontsListedWithin = 300.0;
constexpr int kMostOfAKind = 3;

OrderedJson triple(glm::dvec3 vector) {
    return {rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

template <class Enum, std::size_t Count>
std::string_view name_in(const std::array<std::string_view, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

template <class Add>
void list_wilds(const Realm& realm, const Add& add) {
    const WildsState& state = realm.state;
    const glm::dvec3 feet = state.player.body.feet;
    for (const Thing& thing : realm.nature.things(Area::around(flat(feet), kNearMetres))) {
        if (realm.shows(thing)) {
            add(fmt::format("{}{}", thing.is_forage() ? "forage/" : "", realm.nature.name(thing)),
                thing.placement.position, {{"ripe", !thing.source->bears.empty() && !realm.is_picked(thing)}});
        }
    }
    for (const Piece& piece : state.pieces) {
        add(fmt::format("part/{}", name_of(piece.part)), piece.position,
            {{"id", piece.id}, {"open", piece.open}, {"burning", is_burning(piece, state.clock)}});
    }
    for (const Planting& planting : state.plantings) {
        add("planted/" + state.strains[planting.strain].name, planting.position,
            {{"id", planting.id},
             {"stage", name_in(kStageNames, stage_of(planting, state.clock))},
             {"ripe", is_ripe(planting, state.clock)}});
    }
    for (const Creature& creature : state.creatures) {
        add("creature/" + creature.kind, creature.body.feet,
            {{"id", creature.id}, {"mood", name_in(kMoodNames, creature.mood)}}, 3.0 * kNearMetres);
    }
    for (const LoneDoor& door : realm.doors_near(flat(feet), kDoorsListedWithin)) {
        add("lone-door", door.position, OrderedJson::object(), kDoorsListedWithin);
    }
    list_settlements(realm, add);
    for (const KnownFront& toys : state.fronts) {
        add("front", {toys.place.x, realm.surroundings.ground_height(toys.place), toys.place.y},
            {{"wins", toys.wins}, {"losses", toys.losses}}, kFrontsListedWithin);
    }
}

/// Nearest first, with only the nearest few of each kind of tree, rock and plant.
OrderedJson what_is_near(const Realm& realm) {
    const glm::dvec3 feet = realm.state.player.body.feet;
    std::multimap<double, OrderedJson> all;
    const auto add = [&](const std::string& what, glm::dvec3 position, const OrderedJson& more,
                         double reach = kNearMetres) {
        if (const double distance = glm::distance(position, feet); distance <= reach) {
            OrderedJson entry{{"what", what}, {"position", triple(position)}, {"distance", rounded(distance)}};
            entry.update(more);
            all.emplace(distance, std::move(entry));
        }
    };
    realm.is_below() ? list_floor(realm, add) : list_wilds(realm, add);
    for (const Drop& drop : realm.drops()) {
        add(drop.is_pack ? "pack" : "drop/" + drop.stacks.front().item, drop.position, {{"id", drop.id}},
            drop.is_pack ? 4.0 * kWorldLimit : kNearMetres);
    }
    OrderedJson near = OrderedJson::array();
    std::map<std::string, int> seen;
    for (auto& [distance, entry] : all) {
        if (entry.contains("id") ||
            ++seen[entry["what"].dump() + (entry.value("ripe", false) ? "+" : "")] <= kMostOfAKind) {
            near.push_back(std::move(entry));
        }
    }
    return near;
}

OrderedJson inventory_of(const Realm& realm) {
    OrderedJson stacks = OrderedJson::array();
    for (int slot = 0; slot < kFirstChestSlot + kChestSlots; ++slot) {
        if (const Stack* stack = slot_at(realm.state, slot); stack != nullptr && !stack->empty()) {
            stacks.push_back({{"slot", slot},
                              {"item", stack->item},
                              {"count", stack->count},
                              {"title", title_of(*stack, realm)},
                              {"wear", stack->wear}});
        }
    }
    return stacks;
}

OrderedJson describe_hands(const Realm& realm) {
    const Player& player = realm.state.player;
    const Prompt prompt = prompt_of(realm);
    const Piece* opened = find_entity(realm.state.pieces, player.opened);
    const Hint* hint = current_hint(realm);
    OrderedJson answer{{"inventory", inventory_of(realm)},
                       {"selected", player.selected},
                       {"craftable", OrderedJson::array()},
                       {"target", nullptr},
                       {"building", nullptr},
                       {"opened", nullptr},
                       {"hint", nullptr}};
    for (const Recipe& recipe : realm.rules->recipes) {
        if (check_recipe(realm, recipe)) {
            answer["craftable"].push_back(recipe.name);
        }
    }
    if (!prompt.title.empty()) {
        answer["target"] = {{"title", prompt.title},
                            {"use", prompt.use},
                            {"attack", prompt.attack},
                            {"note", prompt.note},
                            {"done", rounded(prompt.done)}};
    }
    if (player.building) {
        const Ghost ghost = ghost_of(realm, *player.building);
        answer["building"] = {{"part", name_of(*player.building)},
                              {"position", triple(ghost.piece.position)},
                              {"problem", ghost.problem}};
    }
    if (opened != nullptr) {
        answer["opened"] = name_of(opened->part);
    }
    if (hint != nullptr) {
        answer["hint"] = {{"title", hint->title}, {"text", hint->text}};
    }
    return answer;
}

}  // namespace

OrderedJson describe_game(const Wilds& wilds, const Avatar& avatar, std::span<const Event> events) {
    const Player& player = wilds.player();
    OrderedJson answer{{"tick", wilds.ticks()},
                       {"position", triple(player.body.feet)},
                       {"health", rounded(player.health.points)},
                       {"hash", fmt::format("{:016x}", wilds.hash())},
                       {"look", {rounded(player.yaw), rounded(player.pitch)}},
                       {"velocity", triple(player.body.velocity)},
                       {"on_ground", player.body.on_ground},
                       {"swimming", player.body.swimming},
                       {"flying", player.flying},
                       {"posture", name_in(kPostureNames, player.posture)},
                       {"first_person", player.first_person},
                       {"camera", triple(avatar.view(wilds).camera.position)},
                       {"clip", avatar.clip()},
                       {"outfit", player.outfit},
                       {"stamina", rounded(player.needs.stamina)},
                       {"winded", player.needs.winded},
                       {"busy", player.busy},
                       {"food", rounded(player.needs.food)},
                       {"water", rounded(player.needs.water)},
                       {"warmth", rounded(player.needs.warmth)},
                       {"temperature", rounded(player.exposure.felt)},
                       {"shelter", rounded(player.exposure.shelter)},
                       {"biome", player.exposure.biome},
                       {"weather", player.exposure.weather.name()},
                       {"day", wilds.clock().day()},
                       {"time", wilds.clock().text()},
                       {"difficulty", name_in(kDifficultyNames, wilds.state().difficulty)},
                       {"messages", OrderedJson::array()}};
    for (const Event& event : events) {
        if (event.kind == Event::Kind::notice || event.kind == Event::Kind::refusal) {
            answer["messages"].push_back(event.text);
        }
    }
    answer["depths"] = wilds.realm().is_below() ? describe_descent(wilds.realm()) : OrderedJson();
    answer.update(describe_hands(wilds.realm()));
    answer.update(describe_story(wilds.realm()));
    answer["near"] = what_is_near(wilds.realm());
    return answer;
}

}  // namespace wildseed::cli
