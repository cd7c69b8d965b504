#include "game/front/dial.hpp"

#include "core/math.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr auto kDialTick = static_cast<float>(kTickSeconds);

/// A tap past the last sector cancels.
std::optional<Purchase> next_step(const Dial& dial, const Rules& rules) {
    const std::size_t next = dial.stepped_to ? ordinal(*dial.stepped_to) + 1 : 0;
    if (next < kSectors && dial.offers(static_cast<Purchase>(next), rules)) {
        return static_cast<Purchase>(next);
    }
    return std::nullopt;
}

void sweep_towards(Dial& dial, float limit, const Rules& rules) {
    dial.needle = std::min({dial.needle + rules.sweep * dial.income(rules) * kDialTick, dial.supplies, limit});
}

std::optional<Purchase> hear_taps(Dial& dial, bool down, const Rules& rules) {
    ++dial.ticks_since_tap;
    if (down && !dial.down) {
        dial.stepped_to = next_step(dial, rules);
        dial.ticks_since_tap = 0;
    }
    const float price = dial.stepped_to ? rules.price(*dial.stepped_to) : 0.0F;
    sweep_towards(dial, price, rules);
    const bool settled = static_cast<float>(dial.ticks_since_tap) * kDialTick >= rules.step_pause;
    return settled && dial.needle >= price ? dial.stepped_to : std::nullopt;
}

std::optional<Purchase> hear_hold(Dial& dial, bool down, const Rules& rules) {
    dial.stepped_to.reset();
    dial.ticks_since_tap = 0;
    if (down) {
        sweep_towards(dial, rules.most_supplies, rules);
        return std::nullopt;
    }
    const std::optional<Purchase> bought = dial.passed(rules);
    dial.needle = 0.0F;
    return bought;
}

std::optional<Purchase> pay_for(Dial& dial, std::optional<Purchase> bought, const Rules& rules) {
    if (bought) {
        dial.supplies -= rules.price(*bought);
        dial.upgrades += *bought == Purchase::upgrade ? 1 : 0;
        dial.needle = 0.0F;
        dial.stepped_to.reset();
    }
    return bought;
}

}  // namespace

float Dial::income(const Rules& rules) const {
    return rules.income + static_cast<float>(upgrades) * rules.upgrade_income;
}

bool Dial::offers(Purchase purchase, const Rules& rules) const {
    return purchase != Purchase::upgrade || upgrades < rules.most_upgrades;
}

std::optional<Purchase> Dial::passed(const Rules& rules) const {
    std::optional<Purchase> dearest;
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        if (needle >= rules.prices[sector] && offers(static_cast<Purchase>(sector), rules)) {
            dearest = static_cast<Purchase>(sector);
        }
    }
    return dearest;
}

std::optional<Purchase> Dial::turn(Button button, const Rules& rules) {
    supplies = std::min(supplies + income(rules) * kDialTick, rules.most_supplies);
    const std::optional<Purchase> bought =
        button.steps ? hear_taps(*this, button.down, rules) : hear_hold(*this, button.down, rules);
    down = button.down;
    return pay_for(*this, bought, rules);
}

std::optional<Purchase> Dial::let_go(bool steps, const Rules& rules) {
    down = false;
    return steps ? std::nullopt : pay_for(*this, hear_hold(*this, false, rules), rules);
}

float dial_turns(float supplies, const Rules& rules) {
    constexpr float kSectorTurns = (1.0F - kDialLeadIn) / static_cast<float>(kSectors);
    float turns = kDialLeadIn * saturate(supplies / rules.prices[0]);
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        const float end = sector + 1 < kSectors ? rules.prices[sector + 1] : rules.most_supplies;
        turns += kSectorTurns * saturate((supplies - rules.prices[sector]) / (end - rules.prices[sector]));
    }
    return turns;
}

}  // namespace wildseed::front
