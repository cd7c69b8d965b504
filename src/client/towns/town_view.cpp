#include "client/towns/town_view.hpp"

#include "client/towns/town_air.hpp"
#include "core/parallel.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

/// Metres and seconds.
struct TownShowing {
    double list_step = 128.0;  ///< The camera moves this far between one list of settlements and the next.
    float house_size = 7.5F;
    float lead = 1.3F;  ///< A block is modelled from so many times further than it is shown,
    float kept = 1.6F;  ///< and kept to so many.
    float only_tall = 420.0F;
    float door_reach = 2.4F;
    float small_part = 4.0F;  ///< As a shop's sign, whose shadow shows only from near.
    double door_hides = 1.5;  ///< From its hinge.
    float door_seconds = 0.45F;
    float room_lamps = 7.0F;  ///< From the walls.
    float flutter = 0.028F;
};
constexpr TownShowing kShowing;

/// From the camera, as if the block were of a house's size.
float apparent_range(const Skyline& skyline, const TownBlock& block, glm::dvec3 eye) {
    const auto range = static_cast<float>(glm::distance(skyline.settlement.centre + glm::dvec3(block.middle), eye));
    return (range - block.spread) / std::max(block.size / kShowing.house_size, 1.0F);
}

bool is_anyone_at(glm::dvec3 door, const Scene& scene) {
    const auto is_near = [&](glm::dvec3 feet) { return glm::distance(feet, door) < kShowing.door_reach; };
    return is_near(scene.camera.position - glm::dvec3(kUp)) ||
           std::ranges::any_of(scene.actors, is_near, &Actor::position);
}

/// From the camera to the box that a lot's model fills; 0 inside it.
float range_to_walls(const town::Settlement& settlement, const town::Lot& lot, glm::dvec3 eye) {
    const glm::vec3 own = turned(glm::vec3(eye - settlement.centre) - lot.at, -lot.yaw);
    const glm::vec3 half{lot.blueprint.half.x, lot.blueprint.height, lot.blueprint.half.y};
    return glm::length(glm::max(glm::abs(own) - half, 0.0F));
}

float degrees_turned(const town::MovingPart& part, double seconds, float phase) {
    const auto cycle = [&](double rate) { return static_cast<float>(std::fmod(seconds * rate, 360.0)); };
    constexpr double kSwayRate = 75.0;
    return part.motion == town::MovingPart::Motion::spins
               ? cycle(part.degrees)
               : part.degrees * sine((cycle(kSwayRate) + phase) * kRadiansPerDegree);
}

/// Gives `take` the value of each key that is ready. If it may `wait`, all are made at once on every core.
template <class Key, class Value, class Maker, class Take>
int make_each(Later<Key, Value>& later, const std::vector<Key>& keys, bool wait, const Maker& maker, const Take& take) {
    std::vector<std::shared_ptr<const Value>> made(keys.size());
    if (wait) {
        parallel_for(keys.size(), [&](std::size_t i) { made[i] = std::make_shared<const Value>(maker(keys[i])()); });
    }
    int pending = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const auto value = wait ? made[i] : later.get(keys[i], false, maker(keys[i]))) {
            take(keys[i], value);
        } else {
            ++pending;
        }
    }
    later.forget_if([&](const Key& key) { return later.peek(key) || std::ranges::find(keys, key) == keys.end(); });
    return pending;
}

}  // namespace

const std::shared_ptr<const Prop>& TownView::Rest::without(const std::vector<bool>& blocks, const Skyline& skyline) {
    if (blocks != near) {
        near = blocks;
        prop = model_the_rest(skyline, near);
    }
    return prop;
}

TownView::Reach TownView::reach_of(const Settings& settings) {
    constexpr Reach kLowReach{13.0F, 22.0F, 46.0F, 22.0F, 1600.0F};
    constexpr Reach kMediumReach{30.0F, 42.0F, 95.0F, 40.0F, 1900.0F};
    constexpr Reach kHighReach{58.0F, 80.0F, 160.0F, 50.0F, 2200.0F};
    const Reach detailed = settings.samples > 1 ? kHighReach : kMediumReach;
    Reach reach = settings.detail > 0 ? detailed : kLowReach;
    reach.sight = std::min(reach.sight, settings.landmark_sight());
    return reach;
}

TownView::TownView(std::shared_ptr<const World> world, const Settings& settings)
    : world_(std::move(world)), reach_(reach_of(settings)) {}

void TownView::find_settlements(glm::dvec2 eye, bool wait) {
    const Cell here = Cell::containing(eye, kShowing.list_step);
    if (here == listed_) {
        return;
    }
    const auto lister = [&](Cell cell) {
        return [world = world_, cell, sight = reach_.sight] {
            return world->atlas().near(cell.corner(kShowing.list_step) + kShowing.list_step / 2.0, sight);
        };
    };
    pending_ += make_each(lists_, std::vector{here}, wait, lister, [&](Cell cell, const auto& list) {
        listed_ = cell;
        settlements_ = *list;
        std::erase_if(shown_, [&](const auto& shown) {
            return std::ranges::find(settlements_, shown.first, &town::Settlement::cell) == settlements_.end();
        });
    });
}

void TownView::make_skylines(bool wait) {
    std::vector<Cell> missing;
    for (const town::Settlement& settlement : settlements_) {
        if (!shown_.contains(settlement.cell)) {
            missing.push_back(settlement.cell);
        }
    }
    const auto maker = [&](Cell cell) {
        return [world = world_, settlement = *std::ranges::find(settlements_, cell, &town::Settlement::cell)] {
            return model_skyline(settlement, world->atlas().town(settlement));
        };
    };
    pending_ += make_each(skylines_, missing, wait, maker,
                          [&](Cell cell, const auto& skyline) { shown_[cell].skyline = skyline; });
}

void TownView::make_blocks(glm::dvec3 eye, bool wait) {
    std::vector<std::pair<float, BlockKey>> missing;
    for (auto& [cell, shown] : shown_) {
        for (std::size_t i = 0; i < shown.skyline->blocks.size(); ++i) {
            const float range = apparent_range(*shown.skyline, shown.skyline->blocks[i], eye) / reach_.coarse;
            if (range > kShowing.kept) {
                shown.blocks.erase(i);
            } else if (range < (wait ? 1.0F : kShowing.lead) && !shown.blocks.contains(i)) {
                missing.emplace_back(range, BlockKey{cell, i});
            }
        }
    }
    std::ranges::sort(missing);
    std::vector<BlockKey> keys(missing.size());
    std::ranges::transform(missing, keys.begin(), &std::pair<float, BlockKey>::second);
    const auto maker = [&](const BlockKey& key) {
        return [skyline = shown_.at(key.first).skyline, i = key.second] {
            return model_block(*skyline->town, skyline->blocks[i]);
        };
    };
    pending_ += make_each(blocks_, keys, wait, maker, [&](const BlockKey& key, const auto& model) {
        shown_.at(key.first).blocks[key.second] = model;
    });
}

void TownView::show_fittings(Shown& shown, const LotFittings& fittings, const Fixture& block, Scene& scene) const {
    const town::Settlement& settlement = shown.skyline->settlement;
    const town::Lot& lot = shown.skyline->town->layout.lots[fittings.lot];
    const glm::quat turn = rotation_about(kUp, lot.yaw * kRadiansPerDegree);
    const float range = range_to_walls(settlement, lot, scene.camera.position);
    // A wall hides all that is behind it, so rooms are drawn only from within, or while a door is open.
    bool shut = false;
    float open = 0.0F;
    for (const auto& [prop, part] : fittings.parts) {
        Fixture fixture = block;
        fixture.prop = prop;
        fixture.position = place_in(settlement, lot, part.pivot);
        if (prop && glm::distance(prop->low, prop->high) < kShowing.small_part) {
            fixture.casts_shadow = block.casts_shadow && range < kShowing.room_lamps;
            fixture.reflected = false;
        }
        float degrees = degrees_turned(part, scene.seconds, lot.yaw);
        if (part.motion == town::MovingPart::Motion::admits) {
            const bool admits = range < reach_.doors && is_anyone_at(fixture.position, scene);
            const float ajar = shown.ajar[prop.get()] =
                saturate(shown.ajar[prop.get()] + (admits ? door_step_ : -door_step_));
            if (ajar <= 0.0F) {
                shown.ajar.erase(prop.get());
            }
            degrees = part.degrees * ramp(0.0F, 1.0F, ajar);
            shut = true;
            open = std::max(open, ajar);
            fixture.casts_shadow = range < kShowing.door_reach;
            // It is not solid, so the camera may be behind it.
            fixture.only_shadow =
                ajar > 0.0F && range <= 0.0F &&
                glm::distance(flat(fixture.position), flat(scene.camera.position)) < kShowing.door_hides;
        }
        fixture.rotation = turn * rotation_about(part.axis, degrees * kRadiansPerDegree);
        scene.fixtures.push_back(std::move(fixture));
    }
    if (!shut) {
        open = range < reach_.doors ? 1.0F : 0.0F;
    }
    open = std::max(open, ramp(0.6F, 0.0F, range));
    if (open > 0.0F) {
        scene.fixtures.push_back(
            {.prop = fittings.inside,
             .position = place_in(settlement, lot, glm::vec3(0.0F)),
             .rotation = turn,
             .casts_shadow = false,
             .reflected = false,
             .detail = range < kShowing.room_lamps ? Fixture::Detail::fine : Fixture::Detail::coarse,
             .panes = 1.0F - block.panes});
        add_room_lamps(settlement, lot, open * ramp(kShowing.room_lamps, 2.0F, range), scene);
    }
}

void TownView::show_settlement(Shown& shown, Scene& scene) const {
    using Detail = Fixture::Detail;
    const Skyline& skyline = *shown.skyline;
    const glm::dvec3 eye = scene.camera.position;
    const Fixture base{
        .position = skyline.settlement.centre, .detail = Detail::fine, .panes = lamps_lit(scene.atmosphere)};
    add_smoke(skyline, scene);
    add_signs_overhead(skyline, scene);
    add_street_lamps(skyline, scene);
    add_roofs(skyline, scene);
    if (shown.blocks.empty()) {
        Fixture& whole = scene.fixtures.emplace_back(base);
        whole.prop = skyline.whole;
        whole.detail = glm::distance(base.position, eye) > kShowing.only_tall ? Detail::coarse : Detail::fine;
        return;
    }
    std::vector<bool> near(skyline.blocks.size());
    std::vector<bool> casting(skyline.blocks.size());
    for (const auto& [i, model] : shown.blocks) {
        const TownBlock& block = skyline.blocks[i];
        const float range = apparent_range(skyline, block, eye);
        near[i] = range < reach_.coarse;
        casting[i] = range < reach_.shadows;
        if (near[i]) {
            Fixture fixture = base;
            fixture.prop = model->outside;
            fixture.detail = range < reach_.fine ? Detail::fine : Detail::coarse;
            fixture.casts_shadow = casting[i];
            fixture.reflected = block.size > 1.5F * kShowing.house_size;
            fixture.flutter = kShowing.flutter * (1.0F + scene.atmosphere.gale);
            for (const LotFittings& fittings : model->fittings) {
                show_fittings(shown, fittings, fixture, scene);
            }
            scene.fixtures.push_back(std::move(fixture));
        }
    }
    Fixture seen = base;
    seen.prop = shown.seen.without(near, skyline);
    seen.casts_shadow = false;
    scene.fixtures.push_back(std::move(seen));
    scene.fixtures.push_back(
        {.prop = shown.casting.without(casting, skyline), .position = base.position, .only_shadow = true});
}

void TownView::show(Scene& scene, bool wait) {
    const auto elapsed = static_cast<float>(std::abs(scene.seconds - std::exchange(seconds_, scene.seconds)));
    door_step_ = wait ? 1.0F : elapsed / kShowing.door_seconds;
    pending_ = 0;
    find_settlements(flat(scene.camera.position), wait);
    make_skylines(wait);
    make_blocks(scene.camera.position, wait);
    for (auto& [cell, shown] : shown_) {
        show_settlement(shown, scene);
    }
}

}  // namespace wildseed
