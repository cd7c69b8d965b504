#pragma once

#include <vector>

#include "render/indoors/indoor_settings.hpp"
#include "render/shader_compiler.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// The targets of an indoor frame and the passes that cover them, in the order of use. Each returns its draw calls.
class IndoorScreen {
public:
    IndoorScreen(const IndoorSettings& settings, ShaderCompiler& shaders);

    void resize(glm::ivec2 size);

    /// What is drawn at; it may be more than the picture's.
    [[nodiscard]] glm::ivec2 drawn_size() const { return surfaces_.size; }

    /// Binds and clears the targets that surfaces are noted in.
    void begin_surfaces();

    int light();

    /// Binds the lit picture and its depths, for what lights itself.
    void begin_lit() const;

    int draw_air();

    /// Leaves the picture bound.
    int finish();

    [[nodiscard]] const gl::Target& picture() const { return picture_; }

private:
    int fill(const gl::Target& target, const gl::Program& program, const gl::Texture& source);

    const IndoorSettings* settings_;
    gl::Program light_;
    gl::Program air_program_;
    gl::Program even_;
    gl::Program blur_;
    gl::Program grade_;
    gl::Program smooth_;
    gl::VertexArray no_vertices_ = gl::make_vertex_array();
    gl::Target surfaces_;
    gl::Texture normals_;
    gl::Target lit_;
    gl::Framebuffer lit_with_depth_;
    gl::Target raw_air_;
    gl::Target air_;
    gl::Target graded_;
    gl::Target picture_;
    std::vector<gl::Target> bloom_;
};

}  // namespace wildseed
