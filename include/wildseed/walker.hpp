#pragma once

#include <memory>

#include "wildseed/world.hpp"

namespace wildseed::v1 {

/// What a walker tries to do during one tick.
struct Move {
    Point direction;  ///< A longer one than 1 counts as 1. Its y matters only in water.
    bool sprint = false;
    bool jump = false;  ///< In water, rise.
    bool dive = false;
};

/// A body with the physics of the game's player: it collides with ground, trunks and rocks, slides down steep slopes
/// and swims. It needs no meshes. The same moves always give the same path. One thread at a time may use it.
class WILDSEED_API Walker {
public:
    static constexpr int kTicksPerSecond = 60;

    /// At rest on the ground or afloat: at `place`, or beside whatever stands there.
    Walker(const World& world, Place place);
    Walker(Walker&& other) noexcept;
    Walker& operator=(Walker&& other) noexcept;
    ~Walker();

    void tick(const Move& move);

    [[nodiscard]] Point feet() const;
    [[nodiscard]] Point velocity() const;
    [[nodiscard]] bool on_ground() const;
    [[nodiscard]] bool swimming() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace wildseed::v1
