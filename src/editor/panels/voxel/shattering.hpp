#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/seed.hpp"
#include "render/voxel/voxel_scene.hpp"
#include "sim/debris/cube_debris.hpp"
#include "sim/debris/piece_debris.hpp"

namespace wildseed::editor {

/// A model in pieces, in the places of voxel_edits.hpp.
struct Shards {
    /// As in a battle, only so many are rigid bodies, and the smaller ones crumble into cubes.
    static constexpr std::size_t kMostBodies = 250;

    struct Shard {
        glm::vec3 centre{0.0F};
        std::vector<glm::vec3> voxels;  ///< From the centre.
        std::vector<std::uint32_t> colours;
        std::shared_ptr<const VoxelSkin> skin;  ///< Null if it is drawn as cubes.
    };

    /// With `tinted`, each piece has a colour of its own.
    static Shards of(const VoxelModel& model, int count, Seed seed, bool tinted);

    /// Each is moved from the middle by `spread` times its distance.
    void show(float spread, VoxelScene& scene) const;

    std::vector<Shard> shards;  ///< The largest first.
    glm::vec3 middle{0.0F};     ///< On the ground.
    float radius = 1.0F;
};

/// Shards that fly apart, with the game's own debris.
class ShardBurst {
public:
    explicit ShardBurst(std::shared_ptr<const Shards> shards);

    void advance(double seconds);
    [[nodiscard]] bool at_rest() const;
    [[nodiscard]] int tick() const { return tick_; }
    void show(VoxelScene& scene) const;

private:
    std::shared_ptr<const Shards> shards_;
    CubeDebris cubes_;
    PieceDebris pieces_;
    double owed_ = 0.0;
    int tick_ = 0;
};

}  // namespace wildseed::editor
