#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include "gen/dungeon/interior/plan.hpp"
#include "render/indoors/fitting_pass.hpp"

namespace wildseed {

/// Meshes all of a plan's pieces on a thread of its own, those nearest to a place first.
class PieceMesher {
public:
    struct Made {
        int piece;
        PackedPiece packed;
    };

    PieceMesher(std::vector<InteriorPiece> pieces, Seed seed);

    /// Comes before any `take`. Only the first call counts.
    void begin(std::span<const Fitting> fittings, glm::vec2 place);

    /// The next piece, if it is finished. It never waits.
    std::optional<Made> take();

    /// Any piece that is not yet taken; rather than wait, it lends a hand.
    std::optional<Made> take_or_make();

    /// Not yet taken.
    [[nodiscard]] int pending() const { return pending_; }

private:
    /// False if none was left.
    bool make_next();

    std::vector<InteriorPiece> pieces_;
    Seed seed_;
    int pending_;
    std::mutex mutex_;
    std::condition_variable has_made_;
    std::vector<int> unstarted_;  ///< Furthest first.
    std::deque<Made> made_;
    std::jthread thread_;  ///< Last, so that it stops before the rest is destroyed.
};

}  // namespace wildseed
