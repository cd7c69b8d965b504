#pragma once

#include <vector>

#include "game/front/rules.hpp"
#include "render/overlay.hpp"

namespace wildseed {
class VoxelRenderer;
}

namespace wildseed::front {

class ToyChest;

/// Pictures of the toys that fight, for the HUD. Blue's face right and red's left.
class ToyPortraits {
public:
    ToyPortraits(VoxelRenderer& renderer, ToyChest& chest);

    [[nodiscard]] const OverlayPicture& of(Team team, Purchase purchase) const {
        return purchases_[ordinal(team) * kSectors + ordinal(purchase)];
    }
    [[nodiscard]] const OverlayPicture& badge(Team team) const { return badges_[ordinal(team)]; }

private:
    std::vector<OverlayPicture> purchases_;
    std::vector<OverlayPicture> badges_;
};

}  // namespace wildseed::front
