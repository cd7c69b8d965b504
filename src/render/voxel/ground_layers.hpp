#pragma once

#include "render/shader_compiler.hpp"
#include "render/voxel/skin_batch.hpp"
#include "render/voxel/voxel_settings.hpp"

namespace wildseed {

/// The three textures that lie over the field: its paint, its scars, and the shadows of every voxel.
class GroundLayers {
public:
    GroundLayers(const VoxelSettings& settings, ShaderCompiler& shaders);

    /// Makes room for another field. Call `paint` next, with the frame's uniforms set.
    void resize(const VoxelLand& land);
    void paint(const VoxelLand& land);

    // Each returns its number of draw calls.
    int stamp(const VoxelScene& scene);

    /// Leaves the shadow texture bound and blending, so that more can be cast into it.
    int cast_shadows(const VoxelScene& scene, SkinBatch& batch, int level);

    /// What `cast_shadows` would spend on the movers.
    [[nodiscard]] static std::size_t shadow_triangles(const VoxelScene& scene, int level);

    void bind() const;
    [[nodiscard]] float shadow_texels() const { return shadow_texels_; }

private:
    /// A quad on the ground; see voxel_marks.glsl.
    struct Patch {
        glm::vec4 box;      ///< Its middle and its half size.
        glm::vec4 details;  ///< Turn, kind and strength.
        glm::vec4 colour;
    };

    int draw_marks(std::span<const GroundMark> marks);
    int draw_patches(const gl::Program& program);
    int cast(std::span<const VoxelInstance> instances, SkinBatch& batch, int level, const Area& within);
    int cast_scenery(const VoxelScene& scene, SkinBatch& batch);

    const VoxelSettings* settings_;
    gl::Program mark_program_;
    gl::Program fade_program_;
    gl::Program shade_program_;
    gl::Program shadow_program_;
    gl::VertexArray layout_ = gl::make_vertex_array();
    gl::StreamBuffer patch_buffer_;
    std::vector<Patch> patches_;

    Area area_;
    float shadow_texels_ = 1.0F;
    gl::Target paint_;
    gl::Target marks_;
    gl::Target scenery_shadows_;
    gl::Target shadows_;
    bool scenery_is_cast_ = false;
    float unfaded_seconds_ = 0.0F;
    int next_strip_ = 0;
};

/// The middle and the radius of a ball round an instance.
std::pair<glm::vec3, float> ball_round(const VoxelInstance& instance);

}  // namespace wildseed
