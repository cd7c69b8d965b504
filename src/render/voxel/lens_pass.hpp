#pragma once

#include <array>

#include "render/shader_compiler.hpp"
#include "render/voxel/voxel_settings.hpp"

namespace wildseed {

/// Makes a photograph of a model: tilt-shift, bloom, vignette and the tone curve.
class LensPass {
public:
    LensPass(const VoxelSettings& settings, ShaderCompiler& shaders);

    void resize(glm::ivec2 size);

    /// What the scene is drawn into.
    [[nodiscard]] const gl::Target& film() const { return film_; }
    [[nodiscard]] const gl::Target& picture() const { return picture_; }

    /// Leaves the picture bound. Returns the number of draw calls.
    int develop();

private:
    const VoxelSettings* settings_;
    gl::Program bloom_;
    gl::Program lens_;
    gl::VertexArray no_vertices_ = gl::make_vertex_array();
    gl::Target film_;
    gl::Target resolved_;
    std::array<gl::Target, 3> glows_;
    gl::Target picture_;
};

}  // namespace wildseed
