#pragma once

#include "game/front/commander.hpp"

// Battles set up for a purpose: pictures, benchmarks and the table of counters.
namespace wildseed::front {

/// The computer against itself.
class Exhibition {
public:
    /// It has already gone on for so many ticks.
    explicit Exhibition(Seed seed, int ticks = 0, Strength blue = Strength::marshal, Strength red = Strength::marshal);

    void tick() { battle_.tick({blue_.press(battle_), red_.press(battle_)}); }

    [[nodiscard]] const Battle& battle() const& { return battle_; }
    [[nodiscard]] Battle battle() && { return std::move(battle_); }

    /// It was won some seconds ago.
    [[nodiscard]] bool is_over() const;

private:
    Battle battle_;
    Commander blue_;
    Commander red_;
};

/// Two marshals have fought for so many ticks on this seed's field.
Battle battle_after(Seed seed, int ticks);

/// So many units of all kinds, half on each side and already in range, on a field large enough to hold them.
Battle grand_battle(Seed seed, int units);

/// Makes a grand battle's losses good from the rear. Call it before each tick.
void reinforce(Battle& battle, int units);

/// Two forces that cost `budget` each fight it out, with no help from their headquarters. Returns the share of blue's
/// that is left, less the share of red's.
float duel(Seed seed, UnitKind blue, UnitKind red, float budget);

/// `duel` for each row against each column, as the mean of four fights: two fields, from each side.
using CounterTable = std::array<std::array<float, 4>, 4>;
constexpr float kDuelBudget = 1800.0F;
CounterTable table_of_counters(Seed seed, float budget = kDuelBudget);

struct MatchResult {
    std::optional<Team> winner;  ///< Empty if a quarter of an hour did not decide it.
    float seconds = 0.0F;
};
MatchResult computer_match(Seed seed, Strength blue, Strength red);

}  // namespace wildseed::front
