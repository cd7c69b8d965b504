#include "render/water_pass.hpp"

namespace wildseed {
namespace {

constexpr int kQuads = kWaterRings * 16;

}  // namespace

WaterPass::WaterPass(ShaderCompiler& shaders)
    : probe_(shaders.build("water.glsl", "PROBE")),
      surface_(shaders, "water.glsl"),
      seen_(gl::make_query(GL_ANY_SAMPLES_PASSED)),
      quads_(4, kQuads) {}

int WaterPass::probe() {
    glUseProgram(probe_.id());
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glBeginQuery(GL_ANY_SAMPLES_PASSED, seen_.id());
    const int draws = quads_.draw(kQuads);
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return draws;
}

int WaterPass::draw(const Scene& scene, const gl::Texture& reflection) {
    glUseProgram(surface_.with(scene.has_weather()).id());
    bind(Unit::source0, reflection);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const int draws = quads_.draw(kQuads);
    glDisable(GL_BLEND);
    return draws;
}

}  // namespace wildseed
