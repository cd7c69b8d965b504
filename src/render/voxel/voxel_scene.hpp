#pragma once

#include <glm/gtc/quaternion.hpp>
#include <span>
#include <vector>

#include "core/area.hpp"
#include "core/image.hpp"
#include "core/voxel/cube_pose.hpp"
#include "render/voxel/voxel_camera.hpp"
#include "render/voxel/voxel_skin.hpp"

// All that the voxel renderer is told. Lengths are voxels, the ground is y = 0, and a place on it is (x, z).
namespace wildseed {

struct VoxelInstance {
    const VoxelSkin* skin = nullptr;  ///< It must live until the scene is drawn.
    glm::mat4 matrix{1.0F};           ///< Without shear or mirror.
    glm::vec3 tint{1.0F};             ///< Linear. Of a flame, the first is its heat, from 0 to about 1.5.
    bool stands_out = false;          ///< It shows through smoke, is never blurred, and keeps its detail longest.
    float contact = 0.0F;             ///< From 0 to 1: the shade on the ground round its box.
    float dust = 0.0F;                ///< From 0 to 1: how far its paint has dulled to the colour of earth.
};

/// The orange light of a fire.
struct VoxelLight {
    glm::vec3 position;
    float radius;
};

/// A scar that stays on the ground, and slowly fades.
struct GroundMark {
    /// Mirrored in voxel_marks.glsl.
    enum class Kind : std::uint8_t { crater, pond, scorch, tread, speck };

    Kind kind = Kind::crater;
    glm::vec2 place{0.0F};
    glm::vec2 half{1.0F};
    float turn = 0.0F;  ///< Radians, from +x towards +z.
    float strength = 1.0F;
    glm::vec3 colour{0.0F};  ///< Of a speck, in sRGB.
};

/// What a renderer is given once for each field.
struct VoxelLand {
    static constexpr glm::vec3 kSun{-0.6892F, 0.6921F,
                                    0.2136F};  ///< Towards it: over the usual camera's left shoulder.

    Area area;
    Image ground;                   ///< RGBA in sRGB, with its relief lit. Row 0 lies at the least z.
    std::vector<GroundMark> marks;  ///< These never fade.
};

struct VoxelScene {
    VoxelCamera camera;

    /// Its shadows are kept, and are drawn again only under what `changed` lists.
    std::span<const VoxelInstance> scenery;
    std::vector<std::pair<glm::vec3, float>> changed;  ///< Balls round the scenery that has come or gone.

    std::span<const VoxelInstance> trimmings;  ///< Too small to cast shadows. The first to go when triangles are short.
    std::vector<VoxelInstance> movers;
    std::vector<VoxelInstance> smoke;  ///< Balls about their origin, as are flames.
    std::vector<VoxelInstance> flames;
    std::vector<VoxelInstance> glows;  ///< Drawn in their tint alone; above 1.25 it blooms.
    std::vector<CubePose> cubes;
    std::vector<VoxelLight> lights;

    std::vector<GroundMark> new_marks;
    float seconds_passed = 0.0F;  ///< Since the last scene; marks fade by it.
};

}  // namespace wildseed
