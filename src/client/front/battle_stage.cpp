#include "client/front/battle_stage.hpp"

#include "client/front/landscape.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr std::size_t kMostMarksWaiting = 40'000;
constexpr float kBuriedDepth = 10'000.0F;  ///< Where what a blast has mown down is put, out of any view.
constexpr int kShakesATick = 1;            ///< Each visits all the debris.
constexpr std::array<Colour, 2> kThrownEarth{{{0x7C5638}, {0xB08858}}};

/// How each kind of unit breaks.
struct UnitWreck {
    float height;  ///< Of the blow.
    float speed;
    float pieces;
    float cubes;
    float fireball;
};
constexpr std::array<UnitWreck, 4> kUnitWrecks{{{7.0F, 46.0F, 6.0F, 40.0F, 0.0F},
                                                {9.0F, 80.0F, 16.0F, 220.0F, 18.0F},
                                                {9.0F, 46.0F, 12.0F, 130.0F, 14.0F},
                                                {8.0F, 72.0F, 12.0F, 140.0F, 15.0F}}};

/// Moves marks to a queue. If nobody draws for a long time, the oldest are lost.
void queue_marks(std::vector<GroundMark>& from, std::vector<GroundMark>& queue) {
    queue.insert(queue.end(), from.begin(), from.end());
    from.clear();
    if (queue.size() > kMostMarksWaiting) {
        queue.erase(queue.begin(), queue.end() - kMostMarksWaiting / 2);
    }
}

}  // namespace

BattleStage::BattleStage(const Battle& battle, ToyChest& chest, const EffectBudget& budget, glm::vec2 half)
    : chest_(&chest),
      rng_(battle.field().seed.derive("stage")),
      troops_(chest),
      village_(battle, chest, half),
      wreckage_(budget, battle.field().seed.derive("wreckage")),
      fireworks_(budget, battle.field().seed.derive("fireworks")) {
    for (const Team team : kTeams) {
        for (const UnitKind kind : kUnitKinds) {
            wreckage_.expect(troops_.toy(kind, team), kUnitWrecks[ordinal(kind)].pieces);
        }
    }
    if (budget.trimmings) {
        trimmings_ = sow_trimmings(battle.field(), chest);
    }
}

void BattleStage::scar(GroundMark::Kind kind, glm::vec3 place, float radius, float strength) {
    marks_.push_back({kind, flat(place), glm::vec2(radius), rng_.range(0.0F, kTau), strength});
}

void BattleStage::shake_debris(const DebrisBlast& blast) {
    if (shakes_left_-- <= 0) {
        return;
    }
    wreckage_.blast(blast);
    const float bare = 0.45F * blast.radius;
    const auto z_of = [](const VoxelInstance& instance) { return instance.matrix[3].z; };
    const auto first = std::ranges::lower_bound(trimmings_, blast.centre.z - bare, {}, z_of);
    const auto last = std::ranges::lower_bound(trimmings_, blast.centre.z + bare, {}, z_of);
    for (VoxelInstance& trimming : std::ranges::subrange(first, last)) {
        if (glm::distance(glm::vec3(trimming.matrix[3]), blast.centre) < bare) {
            trimming.matrix[3].y = -kBuriedDepth;
        }
    }
}

void BattleStage::burst(const BattleEvent& event) {
    const float size = std::clamp(3.0F + 0.52F * event.radius, 5.0F, 17.0F);
    fireworks_.explode(event.position + 0.4F * size * kUp, size);
    shake_debris({event.position, 2.2F * size, 55.0F});
    if (event.position.y < 4.0F) {
        scar(GroundMark::Kind::scorch, event.position, 2.0F * size, 0.22F);
        const bool light = event.shot == ShotKind::shell;
        scar(GroundMark::Kind::crater, event.position, (light ? 0.75F : 1.15F) * size, light ? 0.45F : 0.95F);
        wreckage_.spray(event.position, 35.0F + 3.0F * size, 2.6F * size, kThrownEarth);
    }
}

void BattleStage::destroy_unit(const BattleEvent& event) {
    const UnitWreck& wreck = kUnitWrecks[ordinal(event.unit)];
    const DressedToy& toy = troops_.toy(event.unit, event.team);
    Pose pose = event.pose;
    pose.position.y = std::max(pose.position.y, 0.0F);
    const glm::vec3 heart = pose.position + wreck.height * kUp;
    const glm::vec3 push(event.direction.x, 0.0F, event.direction.z);
    wreckage_.shatter(toy, {.matrix = toy.matrix(pose),
                            .blow = heart - 3.0F * push,
                            .speed = wreck.speed * (event.shot == ShotKind::bullet ? 1.0F : 1.25F),
                            .carried = 0.7F * event.velocity + 12.0F * push,
                            .pieces = wreck.pieces,
                            .cubes = wreck.cubes});
    if (wreck.fireball == 0.0F) {
        fireworks_.raise_dust(heart, 2.0F);
        return;
    }
    fireworks_.explode(heart + 3.0F * kUp, wreck.fireball);
    if (event.unit != UnitKind::plane) {
        scar(GroundMark::Kind::scorch, heart, 1.5F * wreck.fireball, 0.6F);
        fireworks_.kindle(pose.position + 2.0F * kUp, 5.5F, 3.5F);
    }
}

void BattleStage::topple(const Battle& battle, const BattleEvent& event) {
    village_.fell(event.scenery, event.position, event.radius == 0.0F, wreckage_);
    const Scenery& scenery = battle.field().scenery[event.scenery];
    const SceneryShape& shape = shape_of(scenery.kind);
    if (shape.bulk != Bulk::building) {
        return;
    }
    const glm::vec3 foot(scenery.place.x, 0.0F, scenery.place.y);
    const float reach = std::max(shape.half.x, shape.half.y);
    const bool keep = scenery.kind == SceneryKind::headquarters;
    fireworks_.explode(foot + 0.35F * shape.height * kUp, keep ? 38.0F : 10.0F + 0.5F * reach);
    scar(GroundMark::Kind::scorch, foot, 2.0F * reach, 0.8F);
    for (const float along : {-0.4F, 0.4F}) {
        const glm::vec2 offset = facing_of(scenery.yaw) * (along * shape.half.x);
        fireworks_.kindle(foot + glm::vec3(offset.x, keep ? 14.0F : 3.0F, offset.y), 3.0F + 0.2F * reach,
                          rng_.range(14.0F, 22.0F) * (keep ? 5.0F : 1.0F));
    }
    for (int side = 0; side < 8; ++side) {
        fireworks_.raise_dust(foot + heading(45.0F * static_cast<float>(side), 8.0F) * reach, 2.0F, true);
    }
}

void BattleStage::hear(const Battle& battle, const BattleEvent& event) {
    using enum BattleEvent::Kind;
    switch (event.kind) {
        case bought:
            fireworks_.raise_dust(event.position + 2.0F * kUp, 5.0F);
            break;
        case fired:
            troops_.fire(battle, event, fireworks_);
            break;
        case hit:
            fireworks_.ricochet(event.position);
            break;
        case missed:
            fireworks_.raise_dust(event.position, 1.0F);
            break;
        case blast:
            burst(event);
            break;
        case unit_destroyed:
            destroy_unit(event);
            break;
        case carved:
            village_.carve(event.scenery, {event.position, event.direction, event.radius}, wreckage_);
            break;
        case fell:
            topple(battle, event);
            break;
        default:
            break;
    }
}

void BattleStage::follow(const Battle& battle) {
    shakes_left_ = kShakesATick;
    for (const BattleEvent& event : battle.events()) {
        hear(battle, event);
    }
    for (const Shot& shot : battle.state().shots) {
        if (shot.kind == ShotKind::lob) {
            fireworks_.trail(shot.previous);
        }
    }
    troops_.follow(battle, fireworks_, marks_);
    village_.follow(battle, wreckage_, fireworks_);
    wreckage_.step(marks_);
    fireworks_.step();
    if (marks_.size() > kMostMarksWaiting) {
        marks_.erase(marks_.begin(), marks_.end() - kMostMarksWaiting / 2);
    }
    ++ticks_unshown_;
}

void BattleStage::show(const Battle& battle, float blend, VoxelScene& scene) {
    for (std::vector<VoxelInstance>* list : {&scene.movers, &scene.smoke, &scene.flames, &scene.glows}) {
        list->clear();
    }
    scene.cubes.clear();
    scene.lights.clear();
    scene.trimmings = trimmings_;
    scene.seconds_passed += static_cast<float>(std::exchange(ticks_unshown_, 0)) / kTicksPerSecond;
    queue_marks(marks_, scene.new_marks);

    troops_.show(battle, blend, scene);
    village_.show((static_cast<float>(battle.state().tick) + blend) / kTicksPerSecond, scene);
    wreckage_.show(scene);
    fireworks_.show(*chest_, blend, scene);
    for (const Shot& shot : battle.state().shots) {
        show_shot(shot, *chest_, blend, scene);
    }
}

}  // namespace wildseed::front
