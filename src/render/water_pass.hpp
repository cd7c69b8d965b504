#pragma once

#include "render/effects_program.hpp"
#include "render/records.hpp"

namespace wildseed {

/// The sheet of water at height 0. Each returns its draw calls.
class WaterPass {
public:
    explicit WaterPass(ShaderCompiler& shaders);

    /// Asks the GPU whether any water shows past what has been drawn.
    int probe();

    /// Runs `draw` so that the GPU skips its work if the probe found no water. The CPU does not wait for the answer.
    template <class Draw>
    int if_seen(const Draw& draw) {
        glBeginConditionalRender(seen_.id(), GL_QUERY_WAIT);
        const int draws = draw();
        glEndConditionalRender();
        return draws;
    }

    int draw(const Scene& scene, const gl::Texture& reflection);

private:
    gl::Program probe_;
    EffectsProgram surface_;
    gl::Query seen_;
    Strips quads_;
};

}  // namespace wildseed
