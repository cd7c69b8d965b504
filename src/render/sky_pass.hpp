#pragma once

#include "render/effects_program.hpp"
#include "render/records.hpp"

namespace wildseed {

/// The sky, and what floats in the air. Each returns its draw calls.
class SkyPass {
public:
    SkyPass(const Settings& settings, std::span<const Image> cumuli, ShaderCompiler& shaders);

    /// Fills in behind what has been drawn, by its alpha.
    int draw_dome(const Scene& scene, const View& view);

    /// Petals, fireflies, waterfalls and the halos of great lamps.
    int draw_motes(const Scene& scene, int lamp_count);

private:
    int mote_count_;
    EffectsProgram dome_;
    EffectsProgram night_dome_;
    gl::Program motes_;
    gl::Program falls_;
    gl::Program halos_;
    gl::Texture cumuli_;
    Strips quads_;
};

}  // namespace wildseed
