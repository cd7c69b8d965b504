#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "core/voxel/cube_pose.hpp"
#include "sim/debris/debris_tuning.hpp"

namespace wildseed {

struct CubeLaunch {
    CubePose pose;
    glm::vec3 velocity{0.0F};
    glm::vec3 spin{0.0F};  ///< Radians a second, about the world's axes.
};

/// Loose cubes that tumble, bounce on the ground and fall asleep lying flat. They pass through each other.
/// The result is the same on every SIMD level.
class CubeDebris {
public:
    explicit CubeDebris(const DebrisTuning& tuning = {});
    CubeDebris(CubeDebris&& other) noexcept;
    CubeDebris& operator=(CubeDebris&& other) noexcept;
    ~CubeDebris();

    /// Cubes that are added together and land together are cheapest.
    void add(const CubeLaunch& cube);
    void blast(const DebrisBlast& blast);
    void clear();

    /// Advances by one tick, a sixtieth of a second.
    void step();

    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t awake_count() const;

    /// Replaces the contents of `poses` with every cube, the oldest first. Keep the vector from frame to frame.
    void write_poses(std::vector<CubePose>& poses) const;

    /// The cubes that have first come to rest since the last call. They stay until their time is up.
    [[nodiscard]] std::vector<CubePose> take_settled();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wildseed
