#pragma once

#include <functional>

#include "game/front/commander.hpp"
#include "game/front/match_record.hpp"

namespace wildseed::front {

/// A battle with people in it. Blue is a person, and red another or the computer. It keeps the history of their
/// buttons, which is all that a save needs.
class Match {
public:
    /// Fights the record's battle again as far as it had come. A new match is a record of no ticks.
    explicit Match(const MatchRecord& record);

    /// Goes on as a record of the same match does, calling `after_tick` as it goes.
    void catch_up(const MatchRecord& record, const std::function<void()>& after_tick = {});

    /// By team. Red's is not heard if the computer has that side.
    void tick(std::array<Button, 2> buttons);

    /// Releases blue's button between two ticks.
    void let_go();

    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const MatchRecord& record() const { return record_; }
    [[nodiscard]] std::optional<Team> winner() const { return battle_.state().winner; }

    [[nodiscard]] std::uint64_t hash() const;

    /// The dust has settled on a win, and ticks no longer reach the battle.
    [[nodiscard]] bool is_at_rest() const;

private:
    MatchRecord record_;
    Battle battle_;
    std::optional<Commander> computer_;
    int last_buttons_ = 0;
};

/// The next match between the same players, on a new field.
MatchRecord rematch_of(const MatchRecord& record);

}  // namespace wildseed::front
