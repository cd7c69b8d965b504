#pragma once

#include <memory>

#include "client/front/battle_sounds.hpp"
#include "client/world_view.hpp"

namespace wildseed::front {

/// A running battle at toy scale in the Wilds, on a board of its own. Needs no OpenGL, so it can be made on any thread.
class Diorama {
public:
    /// The board reaches this many voxels past `Battlefield::half`, and its sides go down so many below the origin.
    static constexpr float kRim = 40.0F;
    static constexpr float kDepth = 64.0F;

    /// The origin of `placing` is the middle of the board's top, which should lie a little above the ground.
    Diorama(const Battle& battle, const FieldPlacing& placing, Quality quality);
    Diorama(Diorama&&) noexcept;
    Diorama& operator=(Diorama&&) noexcept;
    ~Diorama();

    /// After every tick.
    void follow(const Battle& battle);

    /// Adds its fixtures, sprites and lamps, in less detail from further off.
    void show(const Battle& battle, Moment& moment, float blend = 1.0F);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::front
