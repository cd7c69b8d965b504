#pragma once

#include "render/effects_program.hpp"
#include "render/records.hpp"

namespace wildseed {

/// Grass and flowers, sown afresh on the GPU each frame.
class GrassPass {
public:
    GrassPass(const Settings& settings, ShaderCompiler& shaders);

    /// Returns the number of draw calls, the dispatch among them.
    int draw(const Scene& scene, const View& view);

    /// Of the last draw. Waits for the GPU.
    [[nodiscard]] int blade_count() const;

private:
    /// Mirrors Commands in sow.glsl.
    struct Commands {
        DrawCommand blades{0, 1, 0, 0, 0};
        DrawCommand flowers{0, 1, 0, 0, 0};
        GLuint blade_count = 0;
        GLuint flower_count = 0;
    };

    void sow(const Scene& scene, const View& view);

    const Settings* settings_;
    EffectsProgram sow_program_;
    gl::Program blade_program_;
    gl::Program flower_program_;
    gl::StreamBuffer plots_;
    gl::Buffer commands_;
    gl::Buffer blades_;
    gl::Buffer flowers_;
    Strips blade_strips_;
    Strips flower_quads_;
    RecordWindow window_;
};

}  // namespace wildseed
