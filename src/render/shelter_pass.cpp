#include "render/shelter_pass.hpp"

namespace wildseed {
namespace {

constexpr double kCanopyStep = 12.0;  // Metres; a whole number of texels.
constexpr int kMostCrowns = 16384;
constexpr float kHighestCrown = 120.0F;  // Above the camera's ground; floating isles shelter nothing.
constexpr int kHorizonSweepFrames = 64;
constexpr float kHorizonSweepRadians = 0.04F;  // The light moves no further than this in one sweep of the map.

}  // namespace

ShelterPass::ShelterPass(const Settings& settings, ShaderCompiler& shaders)
    : horizon_program_(shaders.build("horizon.glsl")),
      canopy_program_(shaders.build("canopy.glsl")),
      horizon_(gl::Target::make(glm::ivec2(settings.horizon_size), GL_RG32F)),
      canopy_(gl::Target::make(glm::ivec2(settings.canopy_size), GL_R8)),
      quads_(4, kMostCrowns) {
    glTextureParameteri(horizon_.colour.id(), GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTextureParameteri(horizon_.colour.id(), GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void ShelterPass::plan(const Scene& scene, const Culler& culler, bool afresh) {
    if (afresh) {
        horizon_light_.reset();
    }
    const Cell cell = Cell::containing(flat(scene.camera.position), kCanopyStep);
    if (!afresh && cell == canopy_cell_ && scene.instances.size() == canopy_groups_ &&
        scene.revision == canopy_revision_) {
        return;
    }
    canopy_cell_ = cell;
    canopy_groups_ = scene.instances.size();
    canopy_revision_ = scene.revision;
    canopy_stale_ = true;
    crowns_.clear();
    const float ceiling = static_cast<float>(scene.camera.position.y) - scene.altitude + kHighestCrown;
    for (const Candidate& candidate : culler.candidates()) {
        if (glm::length(flat(candidate.centre)) < kCanopyReach + candidate.radius && candidate.centre.y < ceiling &&
            candidate.instance->tilt == 0.0F) {
            crowns_.push_back(InstanceRecord::of(*candidate.instance, 1.0F));
        }
    }
}

void ShelterPass::apply(const Camera& camera, FrameBlock& frame) const {
    frame.canopy_centre = canopy_cell_.value_or(Cell{}).corner(kCanopyStep) - flat(camera.position);
}

int ShelterPass::draw_horizon(glm::vec3 light) {
    const int size = horizon_.size.y;
    const float turned = horizon_light_ ? glm::distance(light, *horizon_light_) / kHorizonSweepRadians : 1.0F;
    const int rows = std::clamp(static_cast<int>(turned * static_cast<float>(size)), size / kHorizonSweepFrames, size);
    horizon_light_ = light;
    horizon_row_ = rows == size || horizon_row_ >= size ? 0 : horizon_row_;

    horizon_.bind();
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, horizon_row_, size, rows);
    glUseProgram(horizon_program_.id());
    quads_.bind();
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_SCISSOR_TEST);
    horizon_row_ += rows;
    return 1;
}

int ShelterPass::draw_canopy() {
    canopy_stale_ = false;
    canopy_.bind();
    constexpr std::array kOpen{1.0F, 1.0F, 1.0F, 1.0F};
    glClearBufferfv(GL_COLOR, 0, kOpen.data());
    buffer_.fill(crowns_);
    window_.show(buffer_.id());
    glUseProgram(canopy_program_.id());
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    const int draws = quads_.draw(crowns_.size());
    glDisable(GL_BLEND);
    return draws;
}

int ShelterPass::draw(const Scene& scene) {
    bind(Unit::horizon, {});
    bind(Unit::canopy, {});
    int draws = draw_horizon(scene.atmosphere.light_direction);
    draws += canopy_stale_ ? draw_canopy() : 0;
    bind(Unit::horizon, horizon_.colour);
    bind(Unit::canopy, canopy_.colour);
    return draws;
}

}  // namespace wildseed
