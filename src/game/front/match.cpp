#include "game/front/match.hpp"

#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr int kSettlingTicks = 40 * kTicksPerSecond;

int bits_of(Button button) {
    return (button.down ? Press::kDown : 0) | (button.steps ? Press::kSteps : 0);
}

Button button_of(int bits) {
    return {(bits & Press::kDown) != 0, (bits & Press::kSteps) != 0};
}

}  // namespace

Match::Match(const MatchRecord& record)
    : record_{record.seed, record.round, record.opponent, record.earlier_ticks},
      battle_(generate_battlefield(record.field_seed())) {
    if (record.opponent != Opponent::player) {
        computer_.emplace(Team::red, static_cast<Strength>(record.opponent), record.field_seed());
    }
    catch_up(record);
}

void Match::catch_up(const MatchRecord& record, const std::function<void()>& after_tick) {
    int held = last_buttons_;
    // Every battle comes to rest, so no record can keep this going for long.
    const auto run_until = [&](std::uint64_t ticks) {
        while (record_.ticks < std::min(ticks, record.ticks) && !is_at_rest()) {
            tick({button_of(held), button_of(held >> Press::kRedShift)});
            if (after_tick) {
                after_tick();
            }
        }
    };
    for (const Press& press :
         std::span(record.presses).subspan(std::min(record_.presses.size(), record.presses.size()))) {
        run_until(static_cast<std::uint64_t>(std::max(press.tick, 0)));
        if (press.buttons == Press::kLetGo) {
            let_go();
        }
        held = press.buttons == Press::kLetGo ? held & ~Press::kDown : press.buttons;
    }
    run_until(record.ticks);
    record_.ticks = record.ticks;
}

void Match::tick(std::array<Button, 2> buttons) {
    ++record_.ticks;
    if (is_at_rest()) {
        return;
    }
    const int bits = bits_of(buttons[0]) | (computer_ ? 0 : bits_of(buttons[1]) << Press::kRedShift);
    if (!winner() && bits != last_buttons_) {
        record_.presses.push_back({battle_.state().tick, bits});
        last_buttons_ = bits;
    }
    battle_.tick({buttons[0], computer_ ? computer_->press(battle_) : buttons[1]});
}

void Match::let_go() {
    if (!winner() && (last_buttons_ & Press::kDown) != 0) {
        record_.presses.push_back({battle_.state().tick, Press::kLetGo});
        last_buttons_ &= ~Press::kDown;
        battle_.let_go(Team::blue, (last_buttons_ & Press::kSteps) != 0);
    }
}

std::uint64_t Match::hash() const {
    return Hasher{}.add(battle_.hash()).add(record_.opponent).add(record_.earlier_ticks + record_.ticks).value();
}

bool Match::is_at_rest() const {
    return winner() && battle_.state().tick >= battle_.state().ended_at + kSettlingTicks;
}

MatchRecord rematch_of(const MatchRecord& record) {
    return {record.seed, record.round + 1, record.opponent, record.earlier_ticks + record.ticks};
}

}  // namespace wildseed::front
