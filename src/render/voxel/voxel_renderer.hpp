#pragma once

#include <functional>
#include <memory>

#include "render/frame_report.hpp"
#include "render/voxel/detail_chooser.hpp"
#include "render/voxel/ground_layers.hpp"
#include "render/voxel/lens_pass.hpp"

namespace wildseed {

/// Draws a VoxelScene: painted toys on a sunny model landscape. Needs a current OpenGL 4.5 context for all its life.
class VoxelRenderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<VoxelRenderer>> create(Quality quality, glm::ivec2 size);

    /// Use `create`, which reports a shader that the driver refuses.
    VoxelRenderer(const VoxelSettings& settings, ShaderCompiler& shaders);

    void resize(glm::ivec2 size);
    [[nodiscard]] glm::ivec2 size() const { return lens_.picture().size; }

    /// Before the first scene, and for each new field. It wipes the marks and the shadows.
    void lay_land(const VoxelLand& land);

    /// Leaves the picture bound. With a `report`, waits for each pass to measure it.
    void draw(const VoxelScene& scene, FrameReport* report = nullptr);

    /// A square picture of some instances with no ground, seen from +Z and a little above, and made to fit.
    [[nodiscard]] Image portrait(std::span<const VoxelInstance> instances, int side);

    /// Copies the picture to the window's framebuffer.
    void present(glm::ivec2 window_size) const;

    /// sRGB values, bottom row first. `resize` replaces it.
    [[nodiscard]] GLuint picture_texture() const { return lens_.picture().colour.id(); }

    /// RGB, top row first.
    [[nodiscard]] Image read_picture() const;

private:
    /// Mirrored in voxel_common.glsl.
    struct Block {
        glm::mat4 to_clip{1.0F};
        glm::vec4 eye{0.0F};    ///< And its range.
        glm::vec4 sun{0.0F};    ///< And the shadows' texels for each voxel.
        glm::vec4 map{0.0F};    ///< The ground's least corner, and the inverse of its size.
        glm::vec4 focus{0.0F};  ///< The sharp row, its band and the blur; and the number of lights.
        glm::vec4 size{0.0F};   ///< Of the picture.
        std::array<glm::vec4, VoxelSettings::kMostLights> lights{};
    };

    [[nodiscard]] Block block_for(const VoxelScene& scene) const;
    void set(const Block& block);
    int draw_list(const gl::Program& program, std::span<const DetailChooser::Choice> choices);
    int draw_cubes(const VoxelScene& scene, bool as_shadows);
    int draw_ground();
    int draw_effects();

    const VoxelSettings* settings_;
    gl::Buffer block_ = gl::make_buffer(sizeof(Block));
    SkinBatch batch_;
    DetailChooser chooser_;
    GroundLayers layers_;
    LensPass lens_;
    gl::Program solid_;
    gl::Program smoke_;
    gl::Program flame_;
    gl::Program glow_;
    gl::Program portrait_;
    gl::Program cube_;
    gl::Program cube_shadow_;
    gl::Program ground_;
    gl::Buffer cube_indices_ = make_quad_indices(3);
    gl::VertexArray cube_layout_ = gl::make_vertex_array();
    gl::VertexArray no_vertices_ = gl::make_vertex_array();
    gl::StreamBuffer cubes_;
    gl::Query triangles_ = gl::make_query(GL_PRIMITIVES_GENERATED);
    Area area_;
};

}  // namespace wildseed
