#pragma once

#include <vector>

#include "render/effects_program.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// Cuts the ground in view into square patches, for the tessellation stages to refine.
class TerrainPass {
public:
    TerrainPass(const Settings& settings, ShaderCompiler& shaders);

    /// `detail` scales how far each spacing of vertices is used. Returns the number of draw calls.
    int draw(const Scene& scene, const View& view, float reach, float detail);

private:
    const Settings* settings_;
    EffectsProgram program_;
    gl::VertexArray array_;
    gl::StreamBuffer buffer_;
};

}  // namespace wildseed
