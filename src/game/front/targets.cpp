#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

/// How much nearer each kind seems to a lookout, for the harm that he can do it: 0 for none, and at most 1.
std::array<float, 4> appeal_of_kinds(const Rules& rules, const Lookout& lookout) {
    std::array<float, 4> appeal{};
    for (std::size_t kind = 0; kind < appeal.size(); ++kind) {
        const UnitRules& victim = rules.units[kind];
        float harm = lookout.weapon->damage[kind] / lookout.weapon->reload;
        if (lookout.bombs != nullptr) {
            harm = harm * 0.3F + lookout.bombs->damage[kind] / lookout.bombs->reload;  // Guns bear for part of a pass.
        }
        appeal[kind] = std::sqrt(harm * rules.prices[kind] / (victim.health * static_cast<float>(victim.squad)));
    }
    const float most = std::ranges::max(appeal);
    for (float& share : appeal) {
        share /= most;
    }
    return appeal;
}

}  // namespace

Mark mark_of(const Arena& arena, Team shooter, int target) {
    if (target == kKeepTarget) {
        const Footprint& keep = arena.ground.footprint(static_cast<int>(enemy_of(shooter)));
        return {{keep.place.x, keep.height * 0.35F, keep.place.y}, glm::vec2(0.0F), keep.half.x};
    }
    const Unit& unit = arena.state.units[target];
    const UnitRules& rules = arena.rules.of(unit.kind);
    return {unit.previous.position + kUp * (rules.height * 0.5F), unit.velocity, rules.radius};
}

int best_target(const Arena& arena, const Lookout& lookout) {
    constexpr float kOutOfRange = 400.0F;
    constexpr float kSpread = 36.0F;
    const std::array<float, 4> appeal = appeal_of_kinds(arena.rules, lookout);
    const bool airborne = lookout.bombs != nullptr;
    int best = kNoTarget;
    float least = 1e9F;
    arena.armies[ordinal(enemy_of(lookout.team))].near(lookout.place, lookout.sight, [&](int index, glm::vec2 offset) {
        const Unit& enemy = arena.state.units[index];
        const float gap = glm::length(offset) - arena.rules.of(enemy.kind).radius;
        const bool in_range = airborne || (gap <= lookout.weapon->range && gap >= lookout.weapon->least_range);
        if (appeal[ordinal(enemy.kind)] <= 0.0F || (enemy.flies() && !in_range)) {
            return;
        }
        const float whim = static_cast<float>(((enemy.id ^ lookout.salt) * 0x9E3779B1U) >> 24U) * (kSpread / 256.0F);
        const float remoteness = in_range ? (gap + 40.0F + whim) / appeal[ordinal(enemy.kind)] : gap + kOutOfRange;
        if (remoteness < least) {
            least = remoteness;
            best = index;
        }
    });
    return best;
}

void choose_target(const Arena& arena, Unit& unit) {
    if (arena.state.winner) {
        unit.target = kNoTarget;
        return;
    }
    const UnitRules& rules = arena.rules.of(unit.kind);
    const glm::vec2 place = unit.place();
    unit.target = best_target(arena, {unit.team, place, rules.sight, &rules.gun, unit.flies() ? &rules.bombs : nullptr,
                                      unit.id * 2654435761U});

    // The headquarters comes before a chase, but not before a unit in range.
    const auto gap_to = [&](int target) {
        const Mark mark = mark_of(arena, unit.team, target);
        return glm::distance(flat(mark.middle), place) - mark.radius;
    };
    const float to_keep = gap_to(kKeepTarget);
    if (unit.target == kNoTarget) {
        unit.target = to_keep < rules.sight ? kKeepTarget : kNoTarget;
    } else if (!unit.flies() && to_keep < rules.gun.range && gap_to(unit.target) > rules.gun.range) {
        unit.target = kKeepTarget;
    }
}

}  // namespace wildseed::front
