#include "client/stage/ground_view.hpp"

#include "client/stage/particle_styles.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr double kForageCell = 32.0;
constexpr double kGlintsWithin = 16.0;
constexpr float kGlintsPerSecond = 1.1F;
constexpr float kDropScale = 1.25F;
constexpr std::string_view kStumpModel = "tree/stump";

void show_thing(const SceneWork& work, const Thing& thing, float presence) {
    const Placement& placement = thing.placement;
    const bool picked = work.realm.is_picked(thing);
    const bool aimed = work.target.kind == Target::Kind::thing && work.target.thing.spot() == thing.spot();
    work.moment.fixtures.push_back(
        {.prop = work.shelf.prop(picked ? thing.source->bare : thing.source->look, placement.tone < 0.5F ? 0 : 1),
         .position = placement.position,
         .rotation = yaw_turn(placement.yaw),
         .scale = placement.scale * presence,
         .highlight = aimed ? 0.6F : 0.0F});
    if (work.distance_to(placement.position) < kGlintsWithin + 10.0) {
        work.moment.footprints.push_back({flat(placement.position), 0.45F, Footprint::kNoRoof, true});
    }
    if (!picked && glm::distance(placement.position, work.realm.state.player.body.feet) < kGlintsWithin) {
        work.particles.emit(kSparkle, placement.position + glm::dvec3(0.0, 0.45, 0.0), kGlintsPerSecond * work.seconds,
                            {1.0F, 0.85F, 0.45F}, work.seconds);
    }
}

void show_drop(const SceneWork& work, const Drop& drop) {
    constexpr float kHopSeconds = 0.45F;
    const float age = static_cast<float>(work.realm.state.ticks - drop.tick) / kTicksPerSecond;
    const float hop = saturate(age / kHopSeconds);
    const auto phase = static_cast<float>(drop.id % 64);
    const double lift = drop.is_pack ? 0.0 : 0.3 + 2.4 * hop * (1.0 - hop) + 0.05 * sine(work.time() * 2.0F + phase);
    work.moment.fixtures.push_back(
        {.prop = drop.is_pack ? work.shelf.prop({.shape = PropShape::pack})
                              : work.shelf.prop(drop.stacks.front(), work.realm),
         .position = drop.position + glm::dvec3(0.0, lift, 0.0),
         .rotation = yaw_turn(phase * 40.0F + (drop.is_pack ? 0.0F : work.time() * 30.0F)),
         .scale = kDropScale,
         .highlight = work.target.kind == Target::Kind::drop && work.target.id == drop.id ? 0.6F : 0.15F});
    work.particles.emit(kSparkle, drop.position + glm::dvec3(0.0, 0.5, 0.0),
                        (drop.is_pack ? 6.0F : 1.0F) * work.seconds, {1.0F, 0.95F, 0.8F}, work.seconds);
}

}  // namespace

void show_drops(const SceneWork& work, double reach) {
    for (const Drop& drop : work.realm.drops()) {
        if (work.distance_to(drop.position) < reach) {
            show_drop(work, drop);
        }
    }
}

void GroundView::show_forage(const SceneWork& work, double reach) {
    const glm::dvec2 eye = flat(work.moment.camera.position);
    forage_.forget_if(
        [&](Cell cell) { return Area::of(cell, kForageCell).distance_to(eye) > reach + 2.0 * kForageCell; });
    Area::around(eye, reach + 8.0).for_each_cell(kForageCell, [&](Cell cell) {
        const auto things = forage_.get(cell, work.wait, [nature = &work.realm.nature, cell] {
            return nature->forage(Area::of(cell, kForageCell));
        });
        for (const Thing& thing : things ? std::span{*things} : std::span<const Thing>{}) {
            const auto out = static_cast<float>(work.distance_to(thing.placement.position) / reach);
            if (out < 1.0F && work.realm.shows(thing)) {
                show_thing(work, thing, ramp(1.0F, 0.85F, out));
            }
        }
    });
}

void GroundView::follow_gone(const Realm& realm) {
    // Building over a stump takes it away, and adds nothing to what is gone.
    if (std::exchange(pieces_, realm.state.pieces.size()) == realm.state.pieces.size() && gone_ &&
        gone_->size() == realm.state.gone.size()) {
        return;
    }
    const std::vector<Specimen>& specimens = realm.world->specimens();
    const auto model = std::ranges::find(specimens, kStumpModel, &Specimen::reference);
    auto gone = std::make_shared<std::set<Cell>>();
    stumps_.clear();
    for (const auto& [spot, stump] : realm.state.gone) {
        gone->insert(gone->end(), spot);
        if (stump.radius > 0.0F && model != specimens.end() && !model->solids.empty()) {
            stumps_.push_back({.position = stump.position,
                               .scale = std::min(stump.radius / model->solids.front().radius, 0.8F),
                               .yaw = static_cast<float>(wrap_index(spot.x, 360)),
                               .model = static_cast<std::uint32_t>(model - specimens.begin())});
        }
    }
    if (!gone_ || gone_->size() != gone->size()) {
        gone_ = std::move(gone);
    }
}

void GroundView::show(const SceneWork& work, double reach) {
    show_forage(work, reach);
    show_drops(work, reach);
    follow_gone(work.realm);
    work.moment.gone = gone_;
    std::ranges::copy_if(stumps_, std::back_inserter(work.moment.instances),
                         [&](const Instance& stump) { return work.distance_to(stump.position) < 4.0 * reach; });
}

}  // namespace wildseed
