#pragma once

#include <optional>

#include "core/interior.hpp"
#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/interior/pieces.hpp"

namespace wildseed {

/// How a floor is built, dressed and lit. Its doors are shut and its coffers full.
struct InteriorPlan {
    struct Door {
        std::size_t fitting;
        float shut_yaw;

        /// 0 is shut, 1 wide into the room and -1 wide into the hallway.
        [[nodiscard]] float yaw_at(float openness) const { return shut_yaw - 88.0F * openness; }
    };

    struct Coffer {
        std::size_t fitting;
        int opened_piece;
    };

    Interior interior;
    std::vector<InteriorPiece> pieces;           ///< What `Fitting::piece` counts; make them with the dungeon's seed.
    std::vector<std::optional<Door>> doors;      ///< For each doorway.
    std::vector<std::optional<Coffer>> coffers;  ///< For each furnishing.
};

/// Nothing that it adds to the furnishings stands in anyone's way.
[[nodiscard]] InteriorPlan plan_interior(const Dungeon& dungeon);

}  // namespace wildseed
