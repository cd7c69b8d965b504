#include "client/front/battle_sounds.hpp"

namespace wildseed::front {
namespace {

constexpr glm::vec3 kEarFromTarget{-50.0F, 170.0F,
                                   200.0F};  ///< Towards the camera, but nearer, so that left and right are wide.
constexpr float kEarYaw = -14.0F;
constexpr float kDialTicksATurn = 40.0F;
constexpr int kWhistleTicks = 50;  ///< Before a shell lands.

/// The least ticks between two starts. With their lengths, these keep a battle to about 35 voices.
int rest_after(Effect effect) {
    using enum Effect;
    switch (effect) {
        case toy_rifle:
            return 6;
        case toy_pop:
            return 9;
        case toy_gun:
        case toy_burst:
            return 14;
        case toy_cannon:
        case toy_blast:
        case toy_shatter:
            return 20;
        case toy_shell:
        case toy_collapse:
            return 40;
        case toy_tracks:
            return 60;
        case toy_propeller:
            return 70;
        case dial_tick:
            return 3;
        default:
            return 1;
    }
}

Effect report_of(const BattleEvent& event) {
    if (event.shot == ShotKind::bullet) {
        return event.arm == Arm::rifle ? Effect::toy_rifle : Effect::toy_burst;
    }
    return event.shot == ShotKind::shell ? Effect::toy_gun : Effect::toy_cannon;
}

}  // namespace

glm::dvec3 FieldPlacing::to_world(glm::vec3 point) const {
    return origin + glm::dvec3(turned(point * metres_per_voxel, yaw));
}

void BattleSounds::offer(const BattleCue& cue) {
    int& rests_until = rests_until_[ordinal(cue.effect)];
    if (tick_ >= rests_until) {
        rests_until = tick_ + rest_after(cue.effect);
        cues_.push_back(cue);
    }
}

void BattleSounds::hear(const Battle& battle, const BattleEvent& event, std::array<bool, 2> people) {
    using enum BattleEvent::Kind;
    if (event.kind == fired && event.shot != ShotKind::bomb) {
        offer({report_of(event), event.position});
    } else if (event.kind == blast) {
        offer({Effect::toy_blast, event.position, event.shot == ShotKind::shell ? 0.55F : 1.0F});
    } else if (event.kind == unit_destroyed) {
        offer({event.unit == UnitKind::soldier ? Effect::toy_pop : Effect::toy_shatter, event.pose.position});
    } else if (event.kind == carved) {
        offer({Effect::toy_shatter, event.position, 0.6F});
    } else if (event.kind == fell) {
        const bool building = shape_of(battle.field().scenery[event.scenery].kind).bulk == Bulk::building;
        offer({building ? Effect::toy_collapse : Effect::toy_pop, event.position, building ? 1.0F : 0.6F});
    } else if (event.kind == bought && people[ordinal(event.team)]) {
        offer({event.purchase == Purchase::upgrade ? Effect::dial_upgrade : Effect::dial_buy, {}});
    } else if (event.kind == won && (people[0] || people[1])) {
        offer({people[ordinal(event.team)] ? Effect::victory : Effect::defeat, {}});
    }
}

void BattleSounds::hear_engines(const Battle& battle) {
    const std::vector<Unit>& units = battle.state().units;
    // The search starts somewhere else each time, so that every engine has its turn.
    const auto first = static_cast<std::size_t>(scramble(tick_));
    for (std::size_t step = 0; step < std::min<std::size_t>(units.size(), 16); ++step) {
        const Unit& unit = units[(first + step) % units.size()];
        if (unit.flies() || (unit.kind == UnitKind::tank && unit.speed > 1.0F)) {
            offer({unit.flies() ? Effect::toy_propeller : Effect::toy_tracks, unit.pose.position});
        }
    }
    for (const Shot& shot : battle.state().shots) {
        if (shot.gravity > 0.0F && shot.kind != ShotKind::shell && shot.ticks_left == kWhistleTicks) {
            offer({Effect::toy_shell, shot.position});
        }
    }
}

void BattleSounds::hear_dial(const Battle& battle, Team team) {
    const Rules& rules = battle.rules();
    const float needle = battle.army(team).dial.needle;
    const float before = std::exchange(needles_[ordinal(team)], needle);
    const auto notch = [&](float supplies) { return std::floor(dial_turns(supplies, rules) * kDialTicksATurn); };
    if (std::ranges::any_of(rules.prices, [&](float price) { return before < price && needle >= price; })) {
        offer({Effect::dial_sector, {}});
    } else if (notch(needle) > notch(before)) {
        offer({Effect::dial_tick, {}});
    }
}

std::vector<BattleCue> BattleSounds::cues(const Battle& battle, std::array<bool, 2> people) {
    ++tick_;
    for (const BattleEvent& event : battle.events()) {
        hear(battle, event, people);
    }
    hear_engines(battle);
    for (const Team team : kTeams) {
        if (people[ordinal(team)]) {
            hear_dial(battle, team);
        }
    }
    return std::exchange(cues_, {});
}

void BattleSounds::follow(const Battle& battle, Soundscape& sound, std::array<bool, 2> people,
                          const FieldPlacing& placing) {
    for (const BattleCue& cue : cues(battle, people)) {
        sound.play(cue.effect, cue.place ? std::optional(placing.to_world(*cue.place)) : std::nullopt, cue.gain);
    }
}

Hearing BattleSounds::hearing(glm::vec3 looked_at, bool paused) {
    return {.position = FieldPlacing{}.to_world(looked_at + kEarFromTarget),
            .yaw = kEarYaw,
            .place = "front",
            .wind = 0.1F,
            .paused = paused};
}

}  // namespace wildseed::front
