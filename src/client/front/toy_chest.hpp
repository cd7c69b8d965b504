#pragma once

#include <map>
#include <span>

#include "client/front/stand_in.hpp"
#include "core/voxel/voxel_toy.hpp"
#include "game/front/state.hpp"
#include "gen/voxel/voxel_profile.hpp"
#include "render/voxel/voxel_scene.hpp"

namespace wildseed::front {

using SkinPointer = std::shared_ptr<const VoxelSkin>;

/// A toy, ready to be drawn and to be broken.
struct DressedToy {
    VoxelToy voxels;
    std::vector<SkinPointer> skins;  ///< One for each part.
    VoxelModel whole;                ///< All its parts on one grid.

    /// How far its parts have moved.
    struct Motions {
        float spin = 0.0F;
        float roll = 0.0F;
        float recoil = 0.0F;
    };

    /// Adds an instance like `body` for each part. Only the first has its contact shade.
    void show(const VoxelInstance& body, const Motions& motions, std::vector<VoxelInstance>& instances) const;

    /// From its voxels to the field.
    [[nodiscard]] glm::mat4 matrix(const Pose& pose, float size = 1.0F) const;
};

/// Every model of the Front, each made when it is first wanted.
class ToyChest {
public:
    static constexpr int kBalls = 8;

    explicit ToyChest(std::span<const StandIn> stand_ins = {});

    const DressedToy& unit(UnitKind kind, Team team, VoxelStance stance = VoxelStance::march);

    /// `index` is its place in the field's list, which picks among the few takes of its kind on that seed.
    const DressedToy& scenery(const Scenery& scenery, Seed field, std::size_t index);
    const DressedToy& toy(const VoxelProfile& profile, Seed seed = {});

    /// A white ball of this radius, about the origin. Bigger balls get more voxels, not bigger ones.
    [[nodiscard]] VoxelInstance ball(glm::vec3 place, float radius, glm::vec3 tint, float turn = 0.0F) const;

    /// A white bar between two points.
    [[nodiscard]] VoxelInstance streak(glm::vec3 from, glm::vec3 to, float width, glm::vec3 tint) const;

    /// Drops what was made for one field alone.
    void forget_scenery();

private:
    using Key = std::tuple<VoxelShape, VoxelTeam, VoxelStance, std::uint32_t, std::uint64_t>;

    std::vector<StandIn> stand_ins_;
    std::map<Key, DressedToy> toys_;
    std::array<SkinPointer, kBalls> balls_;
    SkinPointer cube_;
};

/// The light colour of a side's paint, in sRGB, and its main colour.
constexpr std::array<Colour, 2> kTeamLight{{{0x7DBBFF}, {0xFF7D62}}};
constexpr std::array<Colour, 2> kTeamMain{{{0x2F7DF0}, {0xE8382F}}};

}  // namespace wildseed::front
