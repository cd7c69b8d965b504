#include "game/front/commander.hpp"

#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

struct Temper {
    float wits;           ///< How often it answers the enemy, and does not buy on a whim.
    glm::vec2 rest;       ///< Seconds between a purchase and the next press.
    float tiredness;      ///< By so many times its rests have grown when the barrage begins.
    float invests_above;  ///< The lead, in supplies, at which it saves for an upgrade.
    int most_upgrades;
};

/// By strength.
constexpr std::array<Temper, 3> kTempers{{
    {0.35F, {1.6F, 3.0F}, 6.0F, 0.0F, 0},
    {0.6F, {0.7F, 1.7F}, 1.0F, 900.0F, 1},
    {1.0F, {0.1F, 0.3F}, 1.0F, 350.0F, 3},
}};

/// The shares of its supplies that it spends on each kind when the enemy gives it no reason to do otherwise.
constexpr std::array<float, 4> kUsualShares{0.3F, 0.3F, 0.17F, 0.23F};

/// How much each kind is put off by its counter.
constexpr std::array<float, 4> kFears{0.7F, 2.5F, 0.3F, 0.7F};

/// What an army's units of each kind cost, less their wounds.
std::array<float, 4> worth_by_kind(const Battle& battle, Team team) {
    std::array<float, 4> worth{};
    for (const Unit& unit : battle.state().units) {
        if (unit.team == team) {
            worth[ordinal(unit.kind)] += battle.rules().worth(unit.kind) * unit.health.points / unit.health.most;
        }
    }
    return worth;
}

float total_of(const std::array<float, 4>& parts) {
    return parts[0] + parts[1] + parts[2] + parts[3];
}

/// Soldiers keep planes off cannons, so cannons with such a guard are work for soldiers too.
float quarry_of(UnitKind kind, const std::array<float, 4>& enemy) {
    const float guarded = std::min(enemy[ordinal(UnitKind::cannon)], 2.0F * enemy[ordinal(UnitKind::soldier)]);
    return enemy[ordinal(prey_of(kind))] + (kind == UnitKind::soldier ? guarded : 0.0F);
}

Purchase draw_purchase(Rng& rng, const std::array<float, 4>& weights) {
    float left = rng.unit() * total_of(weights);
    std::size_t kind = 0;
    while (kind + 1 < weights.size() && (left -= weights[kind]) >= 0.0F) {
        ++kind;
    }
    return static_cast<Purchase>(kind);
}

}  // namespace

Commander::Commander(Team team, Strength strength, Seed seed)
    : team_(team), strength_(strength), rng_(seed.derive("commander").at(static_cast<int>(team))) {}

Purchase Commander::choose(const Battle& battle) {
    const Temper& temper = kTempers[ordinal(strength_)];
    const Rules& rules = battle.rules();
    const std::array<float, 4> own = worth_by_kind(battle, team_);
    const std::array<float, 4> theirs = worth_by_kind(battle, enemy_of(team_));
    const Dial& dial = battle.army(team_).dial;

    const bool time_to_repay = static_cast<float>(battle.state().tick) * kTick < rules.barrage_from - 40.0F;
    if (dial.offers(Purchase::upgrade, rules) && dial.upgrades < temper.most_upgrades && time_to_repay &&
        total_of(own) + dial.supplies - total_of(theirs) > temper.invests_above &&
        battle.state().front_line * advance_of(team_) > 0.0F) {
        return Purchase::upgrade;
    }
    const bool answers = rng_.chance(temper.wits);
    std::array<float, 4> weights{};
    for (const UnitKind kind : kUnitKinds) {
        float share = kUsualShares[ordinal(kind)];
        if (answers) {
            constexpr float kSmallForce = 250.0F;
            const float unanswered = std::max(quarry_of(kind, theirs) - 0.6F * own[ordinal(kind)], 0.0F);
            share = square((share * kSmallForce + unanswered) /
                           (kSmallForce + kFears[ordinal(kind)] * theirs[ordinal(counter_to(kind))]));
        }
        weights[ordinal(kind)] = share / rules.prices[ordinal(kind)];
    }
    return draw_purchase(rng_, weights);
}

Button Commander::press(const Battle& battle) {
    const int tick = battle.state().tick;
    if (tick < rests_until_ || battle.state().winner) {
        return {};
    }
    if (!wanted_) {
        wanted_ = choose(battle);
    }
    const Dial& dial = battle.army(team_).dial;
    // With the enemy at the gate it gives up saving, and takes what the needle has passed.
    const bool alarmed = wanted_ == Purchase::upgrade && dial.needle < 0.7F * battle.rules().price(Purchase::upgrade) &&
                         battle.state().front_line * advance_of(team_) < -battle.field().mud_half_width;
    if (dial.passed(battle.rules()) != wanted_ && !alarmed) {
        return {.down = true};
    }
    const Temper& temper = kTempers[ordinal(strength_)];
    const float lateness = saturate(static_cast<float>(tick) * kTick / battle.rules().barrage_from);
    const glm::vec2 rest = temper.rest * mix(1.0F, temper.tiredness, lateness);
    rests_until_ = tick + ticks_of(rng_.range(rest.x, rest.y));
    wanted_.reset();
    return {};
}

}  // namespace wildseed::front
