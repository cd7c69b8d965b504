#include "client/front/troops.hpp"

#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr float kHopLength = 8.0F;
constexpr float kHopHeight = 3.0F;
constexpr float kTreadLength = 4.0F;
constexpr float kSmokingHealth = 0.55F;
constexpr float kBurningHealth = 0.3F;
constexpr int kAimTicks = 50;

float seconds_since(int then, int tick, float blend) {
    return (static_cast<float>(tick - then) + blend - 1.0F) / kTicksPerSecond;
}

/// 0, at once 1, and slowly back.
float kick(float seconds, float length) {
    return ramp(-0.02F, 0.04F, seconds) * ramp(length, 0.05F, seconds);
}

glm::vec3 raised(glm::vec2 place, float height) {
    return {place.x, height, place.y};
}

/// `phase` counts hops.
void hop(Pose& pose, float phase, float amount) {
    const float swing = sine(kPi * std::fmod(phase, 2.0F));
    pose.position.y += kHopHeight * std::abs(swing) * amount;
    pose.roll += 8.0F * swing * amount;
    pose.pitch -= 5.0F * amount;
}

/// A ring on the ground and a dotted line up from it tell where a plane is, and how high.
void show_height(glm::vec3 place, Team team, std::vector<CubePose>& cubes) {
    constexpr int kRingDots = 10;
    constexpr float kDotSpacing = 7.0F;
    const std::uint32_t colour = 0x18000000U | kTeamLight[ordinal(team)].hex;
    for (int dot = 0; dot < kRingDots; ++dot) {
        const glm::vec3 offset = heading(360.0F * static_cast<float>(dot) / kRingDots) * 6.0F;
        cubes.push_back({raised(flat(place), 0.0F) + offset, 1.5F, kNoTurn, colour});
    }
    for (int dot = 1; static_cast<float>(dot) * kDotSpacing < place.y; ++dot) {
        cubes.push_back({raised(flat(place), static_cast<float>(dot) * kDotSpacing), 0.8F, kNoTurn, colour});
    }
}

void leave_tracks(const Unit& unit, Fireworks& fireworks, std::vector<GroundMark>& marks) {
    const float before = unit.travelled - glm::distance(unit.place(), flat(unit.previous.position));
    if (std::floor(before / kTreadLength) == std::floor(unit.travelled / kTreadLength)) {
        return;
    }
    const bool tank = unit.kind == UnitKind::tank;
    const glm::vec2 half(0.5F * kTreadLength + 0.1F, tank ? 2.4F : 1.0F);
    for (const float side : {-8.0F, 8.0F}) {
        const glm::vec2 place = unit.place() + glm::vec2(-unit.facing.y, unit.facing.x) * side;
        marks.push_back({GroundMark::Kind::tread, place, half, -unit.pose.yaw * kRadiansPerDegree, tank ? 0.6F : 0.3F});
        if (tank) {
            fireworks.raise_dust(raised(place - unit.facing * 19.0F, 1.5F), 0.8F);
        }
    }
}

}  // namespace

Troops::Troops(ToyChest& chest) {
    for (const Team team : kTeams) {
        for (const UnitKind kind : kUnitKinds) {
            units_[ordinal(team)][ordinal(kind)] = &chest.unit(kind, team);
        }
        for (const VoxelStance stance : {VoxelStance::march, VoxelStance::aim, VoxelStance::banner}) {
            soldiers_[ordinal(team)][ordinal(stance)] = &chest.unit(UnitKind::soldier, team, stance);
        }
    }
}

const DressedToy& Troops::toy(UnitKind kind, Team team, VoxelStance stance) const {
    return kind == UnitKind::soldier ? *soldiers_[ordinal(team)][ordinal(stance)]
                                     : *units_[ordinal(team)][ordinal(kind)];
}

void Troops::follow(const Battle& battle, Fireworks& fireworks, std::vector<GroundMark>& marks) const {
    for (const Unit& unit : battle.state().units) {
        if (unit.kind == UnitKind::soldier) {
            continue;
        }
        if (!unit.flies()) {
            leave_tracks(unit, fireworks, marks);
        }
        if (const float health = unit.health.points / unit.health.most; health < kSmokingHealth) {
            const DressedToy& own = toy(unit.kind, unit.team);
            const float back = 0.6F * own.skins.front()->high.y * own.voxels.scale;
            const glm::vec3 place = unit.pose.position + raised(unit.facing * -5.0F, back);
            if (health < kBurningHealth) {
                fireworks.burn(place, 4.0F);
            } else {
                fireworks.smoulder(place, 3.0F);
            }
        }
    }
}

void Troops::fire(const Battle& battle, const BattleEvent& event, Fireworks& fireworks) const {
    if (event.shot == ShotKind::bomb || event.arm == Arm::barrage) {
        return;
    }
    const float size = event.shot == ShotKind::bullet ? 1.6F : 3.2F;
    const std::vector<Unit>& units = battle.state().units;
    const auto unit = std::ranges::lower_bound(units, event.unit_id, {}, &Unit::id);
    if (unit == units.end() || unit->id != event.unit_id) {
        fireworks.flash(event.position, event.direction, size);
        return;
    }
    const DressedToy& own = toy(unit->kind, unit->team, VoxelStance::aim);
    const glm::mat4 matrix = own.matrix(unit->pose);
    for (const VoxelMuzzle& muzzle : own.voxels.muzzles) {
        fireworks.flash(matrix * glm::vec4(muzzle.position, 1.0F), glm::normalize(glm::mat3(matrix) * muzzle.direction),
                        size);
    }
}

void Troops::show(const Unit& unit, const Battle& battle, float blend, VoxelScene& scene) const {
    const BattleState& state = battle.state();
    Pose pose = pose_between(unit.previous, unit.pose, blend);
    const float age = seconds_since(unit.born_at, state.tick, blend);
    const float since_shot = seconds_since(unit.fired_at, state.tick, blend);
    const float travelled = unit.travelled - (1.0F - blend) * unit.speed / kTicksPerSecond;
    const float moving = saturate(2.0F * unit.speed / battle.rules().of(unit.kind).speed);
    const float own_phase = 0.37F * static_cast<float>(unit.id % 16U);
    VoxelStance stance = VoxelStance::march;
    DressedToy::Motions motions;

    switch (unit.kind) {
        case UnitKind::soldier:
            if (state.winner == unit.team) {
                hop(pose, 2.6F * age + own_phase, 1.8F);
            } else {
                hop(pose, travelled / kHopLength + own_phase, moving);
                stance = unit.aiming || state.tick - unit.fired_at < kAimTicks ? VoxelStance::aim : stance;
            }
            stance = unit.banner ? VoxelStance::banner : stance;
            pose.pitch += 11.0F * kick(since_shot, 0.25F);
            break;
        case UnitKind::tank:
            motions = {.spin = std::fmod(0.12F * travelled + 1.5F * age, kTau),
                       .recoil = 3.5F * kick(since_shot, 0.5F)};
            pose.pitch += 1.3F * moving * sine(std::fmod(0.55F * travelled, kTau)) + 4.0F * kick(since_shot, 0.4F);
            break;
        case UnitKind::cannon:
            motions = {.roll = std::fmod(travelled / 1.25F, 13.0F * kPi), .recoil = 5.0F * kick(since_shot, 0.8F)};
            pose.position -= raised(unit.facing, -0.6F) * (2.5F * kick(since_shot, 0.35F));
            break;
        case UnitKind::plane:
            motions.spin = std::fmod(31.0F * age, kTau);
            pose.position.y += sine(std::fmod(2.4F * age + own_phase, kTau));
            show_height(pose.position, unit.team, scene.cubes);
            break;
    }

    // It pops up when it is bought, and blinks when it is hurt.
    const float size = mix(0.3F, 1.0F, ramp(0.0F, 0.2F, age)) + 0.15F * ramp(0.05F, 0.2F, age) * ramp(0.4F, 0.2F, age);
    const float blink = 1.0F + 0.7F * kick(seconds_since(unit.hurt_at, state.tick, blend), 0.14F);
    const DressedToy& own = toy(unit.kind, unit.team, stance);
    own.show({nullptr, own.matrix(pose, size), glm::vec3(blink), true, unit.kind == UnitKind::cannon ? 0.5F : 0.9F},
             motions, scene.movers);
}

void Troops::show(const Battle& battle, float blend, VoxelScene& scene) const {
    for (const Unit& unit : battle.state().units) {
        show(unit, battle, blend, scene);
    }
}

}  // namespace wildseed::front
