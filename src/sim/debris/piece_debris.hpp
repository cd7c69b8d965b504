#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <vector>

#include "sim/debris/debris_tuning.hpp"

namespace wildseed {

/// Counts up from 1, and is never used again.
using DebrisPieceId = std::uint64_t;

struct PieceLaunch {
    /// The middles of its voxels, in voxels, in the frame that its mesh is drawn in. The origin may be anywhere.
    std::span<const glm::vec3> voxels;
    float voxel_size = 1.0F;

    glm::vec3 position{0.0F};  ///< Of that frame's origin.
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    glm::vec3 velocity{0.0F};  ///< Of its centre of mass.
    glm::vec3 spin{0.0F};      ///< Radians a second, about the world's axes.

    /// Pieces with the same number pass through each other, as they start out interlocked.
    std::uint32_t explosion = 0;
};

/// A voxel `v` of the launch is now at position + rotation * (v * scale).
struct PiecePose {
    DebrisPieceId id = 0;
    glm::vec3 position{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    float scale = 1.0F;  ///< The voxel size, until the piece shrinks away.
    bool asleep = false;
};

/// Large fragments, as Bullet's rigid bodies with convex hulls.
class PieceDebris {
public:
    explicit PieceDebris(const DebrisTuning& tuning = {});
    PieceDebris(PieceDebris&& other) noexcept;
    PieceDebris& operator=(PieceDebris&& other) noexcept;
    ~PieceDebris();

    /// A piece with no voxels is retired at once.
    DebrisPieceId add(const PieceLaunch& piece);
    void blast(const DebrisBlast& blast);

    /// Retires them all.
    void clear();

    /// Advances by one tick, a sixtieth of a second.
    void step();

    /// The oldest first. Valid until the next call that is not const.
    [[nodiscard]] std::span<const PiecePose> poses() const;

    /// The pieces that have first come to rest since the last call.
    [[nodiscard]] std::vector<PiecePose> take_settled();

    /// The pieces that have gone since the last call, whose meshes can be freed.
    [[nodiscard]] std::vector<DebrisPieceId> take_retired();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wildseed
