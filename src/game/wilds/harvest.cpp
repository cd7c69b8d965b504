#include "game/wilds/harvest.hpp"

#include "core/bearing.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

constexpr int kPickTicks = 28;
constexpr float kShakenSeedChance = 0.5F;
constexpr Colour kHeartwood{0xe0b878};

Colour colour_of(const Realm& realm, const Thing& thing) {
    if (thing.is_forage()) {
        return thing.source->tool == Tool::pick ? Material{}.stone_warm : Material{}.leaf[1];
    }
    const FloraProfile& profile = realm.world->specimens()[thing.placement.specimen].profile;
    const auto* rock = std::get_if<RockProfile>(&profile);
    return rock != nullptr ? rock->material.stone_warm : std::get<TreeProfile>(profile).material.leaf[1];
}

bool has_seeds(const Realm& realm, const Thing& thing) {
    return thing.source->is_tree && !thing.is_forage() &&
           std::holds_alternative<TreeProfile>(realm.world->specimens()[thing.placement.specimen].profile);
}

/// True once the notch goes through.
bool deepen_notch(Realm& realm, Cell spot, float share) {
    Notch& notch = realm.state.notch;
    notch = {spot, (notch.spot == spot ? notch.done : 0.0F) + share};
    return notch.done >= 0.999F && std::exchange(notch, {}).done > 0.0F;
}

void start_topple(Realm& realm, Topple topple, std::span<const Obstacle> trunk) {
    constexpr float kShortest = 2.0F;
    topple.towards = yaw_towards(flat(realm.state.player.body.feet), flat(topple.tree.position));
    topple.length = kShortest;
    for (const Obstacle& solid : trunk) {
        topple.length = std::max(topple.length, static_cast<float>(solid.to.y - topple.tree.position.y));
    }
    topple.tick = realm.state.ticks;
    realm.tell({Event::Kind::creaked, topple.tree.position});
    realm.count("felled");
    realm.state.topples.push_back(std::move(topple));
}

void break_thing(Realm& realm, const Thing& thing) {
    const Placement& placement = thing.placement;
    const std::vector<Obstacle> shape = realm.nature.shape(thing);
    Rng rng = realm.dice("breaking");
    std::vector<Stack> yield = roll(thing.source->gives, rng, placement.scale);
    if (!realm.is_picked(thing)) {
        std::ranges::move(roll(thing.source->bears, rng), std::back_inserter(yield));
    }
    const bool topples = has_seeds(realm, thing);
    const bool stump =
        topples && !std::get<TreeProfile>(realm.world->specimens()[placement.specimen].profile).trunk.flesh;
    realm.state.gone[thing.spot()] = {placement.position, stump ? static_cast<float>(shape.front().radius) : 0.0F};
    realm.state.picked.erase(thing.spot());
    realm.surroundings.refresh(flat(placement.position), thing.landmark);
    if (topples) {
        yield.push_back(wild_seed(realm, placement.specimen));
        start_topple(realm, {.tree = placement, .timber = std::move(yield)}, shape);
    } else {
        realm.count("broke");
        const auto kind = thing.source->tool == Tool::none ? Event::Kind::picked : Event::Kind::shattered;
        realm.tell({.kind = kind,
                    .place = shape.front().from,
                    .colour = thing.source->tool == Tool::axe ? kHeartwood : colour_of(realm, thing)});
        strew(realm, placement.position, std::move(yield));
    }
}

void break_planting(Realm& realm, EntityId id, const Source& source) {
    const Planting planting = *find_entity(realm.state.plantings, id);
    const std::vector<Obstacle> trunk = solids_of(planting, realm.state);
    const float size = stage_scale(stage_of(planting, realm.state.clock));
    std::erase_if(realm.state.plantings, [&](const Planting& other) { return other.id == planting.id; });
    realm.surroundings.refresh(flat(planting.position));
    if (stage_of(planting, realm.state.clock) != TreeStage::grown) {
        give(realm, seed_of(planting.strain));
        return;
    }
    Rng rng = realm.dice("breaking");
    std::vector<Stack> timber = roll(source.gives, rng, size);
    timber.push_back(seed_of(planting.strain));
    start_topple(realm,
                 {.tree = {planting.position, size, planting.yaw, 0.6F, 0},
                  .strain = planting.strain,
                  .timber = std::move(timber)},
                 trunk);
}

}  // namespace

void pick(Realm& realm, const Thing& thing) {
    Rng rng = realm.dice("picking");
    std::vector<Stack> yield = roll(thing.source->bears, rng);
    if (has_seeds(realm, thing) && rng.chance(kShakenSeedChance)) {
        yield.push_back(wild_seed(realm, thing.placement.specimen));
    }
    if (yield.empty()) {
        realm.tell({Event::Kind::notice, {}, "Nothing this time"});
    }
    for (Stack& stack : yield) {
        give(realm, std::move(stack));
    }
    std::erase_if(realm.state.picked, [&](const auto& entry) { return entry.second <= realm.state.clock.seconds; });
    realm.state.picked[thing.spot()] = realm.state.clock.after(thing.source->regrow);
    realm.perform(thing.source->is_tree ? Gesture::craft : Gesture::gather, kPickTicks);
    const glm::dvec3 height(0.0, thing.source->is_tree ? 3.0 : 0.3, 0.0);
    realm.tell(
        {.kind = Event::Kind::picked, .place = thing.placement.position + height, .colour = colour_of(realm, thing)});
}

Result<> check_tool(const Source& source, const Item& held) {
    constexpr std::array<std::string_view, 4> kWanted{"", "an axe", "a pick", "a blade"};
    if (source.tool != Tool::none && source.tool != held.tool) {
        return fail(ErrorCode::bad_value, "Needs {} in hand", kWanted[static_cast<std::size_t>(source.tool)]);
    }
    return held.power >= source.least_power ? Result<>{} : fail(ErrorCode::bad_value, "Needs a harder tool");
}

void work_on(Realm& realm, const Target& target) {
    const Planting* planting = find_entity(realm.state.plantings, target.id);
    const Source* source = planting != nullptr ? realm.rules->source_of(TreeProfile::kKind) : target.thing.source;
    const Item& held = realm.rules->item(realm.state.player.held().item);
    if (source == nullptr || source->toughness <= 0.0F) {
        return;
    }
    if (const Result<> able = check_tool(*source, held); !able) {
        realm.refuse(able.error().message);
        return;
    }
    if (source->tool == Tool::pick && planting == nullptr) {
        realm.tell({.kind = Event::Kind::mined, .place = target.point, .colour = colour_of(realm, target.thing)});
    } else if (source->tool == Tool::axe) {
        realm.tell({.kind = Event::Kind::chopped, .place = target.point, .colour = kHeartwood});
    }
    const float share = held.power / source->toughness;
    wear_tool(realm);
    if (planting == nullptr) {
        if (deepen_notch(realm, target.thing.spot(), share / target.thing.placement.scale)) {
            break_thing(realm, target.thing);
        }
    } else if (deepen_notch(realm, spot_of(planting->position), share)) {
        break_planting(realm, planting->id, *source);
    }
}

float topple_angle(const Realm& realm, const Topple& topple, float ticks) {
    const glm::dvec2 tip = flat(topple.tree.position) + glm::dvec2(flat(heading(topple.towards)) * topple.length);
    const auto rise = static_cast<float>(std::max<double>(realm.surroundings.ground_height(tip), kWaterLevel) -
                                         topple.tree.position.y);
    const float rest = std::clamp(84.0F - arc_tangent(rise, topple.length) / kRadiansPerDegree, 45.0F, 120.0F);
    const float falling = std::min(ticks / kToppleTicks, 1.0F);
    const float rebound = saturate((ticks - kToppleTicks) / kFallenTicks * 1.6F);
    return rest * falling * mix(0.06F, 1.0F, square(falling)) - 28.0F * rebound * square(1.0F - rebound);
}

void tend_topples(Realm& realm) {
    for (Topple& topple : realm.state.topples) {
        const std::uint64_t age = realm.state.ticks - topple.tick;
        const auto along = [&](float share) {
            glm::dvec3 place =
                topple.tree.position + glm::dvec3(heading(topple.towards) * (1.0F + topple.length * share));
            place.y = realm.floor_under(place + glm::dvec3(0.0, 1.0, 0.0));
            return place;
        };
        if (age != kToppleTicks && age < kToppleTicks + kFallenTicks) {
            continue;
        }
        const Colour leaves =
            topple.strain != kNoStrain
                ? profile_of(realm.state.strains[topple.strain]).material.leaf[1]
                : std::get<TreeProfile>(realm.world->specimens()[topple.tree.specimen].profile).material.leaf[1];
        if (age == kToppleTicks) {
            realm.tell({.kind = Event::Kind::crashed, .place = along(1.2F), .colour = leaves});
        } else {
            constexpr float kWithinEasyReach = 4.0F;
            const float spread =
                std::min(1.0F, kWithinEasyReach / topple.length) / static_cast<float>(topple.timber.size());
            for (std::size_t i = 0; i < topple.timber.size(); ++i) {
                lay_down(realm, along(spread * static_cast<float>(i)), {topple.timber[i]});
            }
            for (const float share : {0.2F, 0.7F, 1.2F, 1.6F}) {
                realm.tell({.kind = Event::Kind::vanished,
                            .place = along(share) + glm::dvec3(0.0, 0.8, 0.0),
                            .colour = leaves});
            }
        }
    }
    std::erase_if(realm.state.topples,
                  [&](const Topple& topple) { return realm.state.ticks - topple.tick >= kToppleTicks + kFallenTicks; });
}

}  // namespace wildseed
