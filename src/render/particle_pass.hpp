#pragma once

#include <vector>

#include "render/records.hpp"
#include "render/shader_compiler.hpp"

namespace wildseed {

/// Sprites, rain and snow, blended over the scene. Each draw returns its draw calls.
class ParticlePass {
public:
    /// Of more sprites than this, the furthest are left out.
    static constexpr int kMostSprites = 8192;

    ParticlePass(const Settings& settings, ShaderCompiler& shaders);

    /// Sorts the scene's sprites.
    void prepare(const Scene& scene);

    int draw_sprites();
    int draw_precipitation(const Scene& scene);

private:
    /// Mirrors the records that particles.glsl reads.
    struct Record {
        glm::vec3 position;
        float radius;
        glm::vec4 colour;
        float turn;
        float shape;
        float variety;
        float depth;  ///< Only for sorting.
        glm::vec4 stretch;
    };

    int draw_falling(const gl::Program& program, float count);

    int raindrops_;
    gl::Program sprites_;
    gl::Program rain_;
    gl::Program splashes_;
    gl::Program snow_;
    Strips quads_;
    RecordWindow window_;
    gl::StreamBuffer buffer_;
    std::vector<Record> records_;
};

}  // namespace wildseed
