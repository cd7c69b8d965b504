#pragma once

#include <vector>

#include "render/shader_compiler.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// Turns the linear scene into the finished picture: light shafts, bloom, tone curve and, without multisampling,
/// edge smoothing.
class PostPass {
public:
    PostPass(const Settings& settings, ShaderCompiler& shaders);

    void resize(glm::ivec2 size);

    /// Leaves the picture bound. Returns the number of draw calls.
    int draw(const gl::Target& scene);

    [[nodiscard]] const gl::Target& picture() const { return picture_; }

private:
    void fill(const gl::Target& target, const gl::Program& program, const gl::Texture& source);

    const Settings* settings_;
    gl::Program blur_;
    gl::Program shafts_program_;
    gl::Program grade_;
    gl::Program smooth_;
    gl::VertexArray no_vertices_;
    gl::Target resolved_;
    gl::Target raw_shafts_;
    gl::Target shafts_;
    gl::Target graded_;
    gl::Target picture_;
    std::vector<gl::Target> bloom_;
    int draws_ = 0;
};

}  // namespace wildseed
