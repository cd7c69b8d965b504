#include "render/sky_pass.hpp"

#include "render/model_store.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostInUniforms = 16;
constexpr std::size_t kSkyTiles = std::size_t{10} * 6;  // As TILES in sky.glsl.

gl::Texture upload_cumuli(std::span<const Image> cumuli) {
    std::vector<const Image*> layers;
    for (const Image& cumulus : cumuli) {
        layers.push_back(&cumulus);
    }
    return make_picture_array(layers, 4);
}

void set_vectors(GLint location, std::vector<glm::vec4>& vectors) {
    vectors.resize(std::min(vectors.size(), kMostInUniforms));
    if (!vectors.empty()) {
        glUniform4fv(location, static_cast<GLsizei>(vectors.size()), &vectors[0].x);
    }
}

}  // namespace

SkyPass::SkyPass(const Settings& settings, std::span<const Image> cumuli, ShaderCompiler& shaders)
    : mote_count_(settings.motes),
      dome_(shaders, "sky.glsl"),
      night_dome_(shaders, "sky.glsl", "NIGHT"),
      motes_(shaders.build("motes.glsl")),
      falls_(shaders.build("motes.glsl", "FALLS")),
      halos_(shaders.build("motes.glsl", "HALO")),
      cumuli_(upload_cumuli(cumuli)),
      quads_(4, std::max(settings.motes, static_cast<int>(kSkyTiles))) {}

int SkyPass::draw_dome(const Scene& scene, const View& view) {
    constexpr float kFar = 1e6F;
    std::vector<glm::vec4> seen;
    for (const Cumulus& cloud : scene.cumuli) {
        const float half_width = std::abs(cloud.half_width);
        if (cloud.dissolved < 1.0F && view.sees(heading(-cloud.bearing, cloud.elevation + half_width * 0.4F) * kFar,
                                                half_width * kRadiansPerDegree * kFar)) {
            seen.emplace_back(cloud.bearing, cloud.elevation, cloud.half_width,
                              static_cast<float>(cloud.sprite) + cloud.dissolved * 0.999F);
        }
    }
    const bool starry = scene.atmosphere.night > 0.0F && scene.atmosphere.overcast < 1.0F;
    glUseProgram((starry ? night_dome_ : dome_).with(scene.has_weather()).id());
    set_vectors(1, seen);
    glUniform1i(0, static_cast<GLint>(seen.size()));
    bind(Unit::clouds, cumuli_);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_DST_ALPHA);
    const int draws = quads_.draw(kSkyTiles);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    return draws;
}

int SkyPass::draw_motes(const Scene& scene, int lamp_count) {
    std::vector<glm::vec4> falls;
    falls.reserve(scene.waterfalls.size());
    for (const Waterfall& fall : scene.waterfalls) {
        falls.emplace_back(relative_to(scene.camera, fall.lip), fall.length);
    }
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(falls_.id());
    set_vectors(0, falls);
    int draws = quads_.draw(falls.size());
    glUseProgram(halos_.id());
    draws += quads_.draw(lamp_count);
    glUseProgram(motes_.id());
    draws += quads_.draw(scene.atmosphere.petals + scene.atmosphere.fireflies > 0.0F ? mote_count_ : 0);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    return draws;
}

}  // namespace wildseed
