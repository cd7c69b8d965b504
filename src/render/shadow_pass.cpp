#include "render/shadow_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace wildseed {
namespace {

constexpr float kLead = 0.7F;  // A cascade's centre lies this share of its radius ahead of the camera.
constexpr float kCasterReach = 400.0F;
constexpr float kStaleShift = 0.2F;    // Of the radius.
constexpr float kStaleLight = 0.015F;  // Radians.

}  // namespace

ShadowPass::ShadowPass(const Settings& settings)
    : settings_(&settings),
      maps_(gl::make_texture({GL_DEPTH_COMPONENT16, glm::ivec2(settings.shadow_size), settings.cascade_count})),
      layers_(settings.cascade_count) {
    glTextureParameteri(maps_.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(maps_.id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    for (int i = 0; i < settings.cascade_count; ++i) {
        layers_[i].framebuffer = gl::make_framebuffer();
        glNamedFramebufferDrawBuffer(layers_[i].framebuffer.id(), GL_NONE);
        glNamedFramebufferTextureLayer(layers_[i].framebuffer.id(), GL_DEPTH_ATTACHMENT, maps_.id(), 0, i);
    }
}

ShadowPass::Box ShadowPass::fit(const Scene& scene, float radius, const std::optional<Box>& last) const {
    const glm::vec3 light = scene.atmosphere.light_direction;
    const glm::vec3 ahead = heading(scene.camera.yaw, scene.camera.pitch * 0.5F) * radius * kLead;
    Box box{scene.camera.position + glm::dvec3(ahead), light, {radius, radius, radius + kCasterReach}};
    box.centre.y =
        std::max(box.centre.y - std::min(scene.altitude, radius * 0.5F), scene.camera.position.y - scene.altitude);
    if (last) {
        // Moving by whole texels from the last box keeps edges from crawling, at any distance from the origin.
        const View axes = box.view(scene.camera);
        const double texel = 2.0 * radius / settings_->shadow_size;
        const glm::dvec3 shift = box.centre - last->centre;
        for (const glm::dvec3 axis : {glm::dvec3(axes.right), glm::dvec3(axes.up)}) {
            const double along = glm::dot(shift, axis);
            box.centre += axis * (std::round(along / texel) * texel - along);
        }
    }
    return box;
}

void ShadowPass::plan(const Scene& scene, const Culler& culler, const FarForest& forest, bool afresh) {
    const bool same_casters = std::exchange(revision_, scene.revision) == scene.revision;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const Cascade& cascade = settings_->cascades[i];
        Layer& layer = layers_[i];
        if (afresh) {
            layer.drawn.reset();
        }
        const Box box = fit(scene, cascade.radius, layer.drawn);
        const bool fresh = same_casters && layer.drawn && ++layer.age < cascade.refresh_frames &&
                           glm::distance(box.centre, layer.drawn->centre) < cascade.radius * kStaleShift &&
                           glm::distance(box.light, layer.drawn->light) < kStaleLight;
        layer.planned = fresh ? std::nullopt : std::optional(box);
        if (!fresh) {
            layer.view = box.view(scene.camera);
            culler.cull(layer.view, cascade.casters, layer.casters);
            const float limit = cascade.radius * 2.0F;
            layer.far_casters = forest.cull(scene.camera, layer.view, limit > scene.near_reach ? limit : 0.0F);
        }
    }
}

void ShadowPass::apply(const Camera& camera, FrameBlock& frame) {
    const glm::mat4 clip_to_map = glm::scale(glm::translate(glm::mat4(1.0F), {0.5F, 0.5F, 0.0F}), {0.5F, 0.5F, 1.0F});
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        Layer& layer = layers_[i];
        if (layer.planned) {
            layer.drawn = layer.planned;
            layer.age = 0;
        }
        if (layer.drawn) {
            frame.cascades[i] = clip_to_map * layer.drawn->view(camera).to_clip;
        }
    }
}

int ShadowPass::draw(Uniforms& uniforms, ModelPass& models, FigurePass& figures, PropPass& props,
                     const FarForest& forest) {
    int draws = 0;
    bind(Unit::shadows, {});
    glViewport(0, 0, settings_->shadow_size, settings_->shadow_size);
    glEnable(GL_DEPTH_CLAMP);
    for (const Layer& layer : layers_) {
        if (layer.planned) {
            glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer.id());
            glClear(GL_DEPTH_BUFFER_BIT);
            uniforms.set(layer.view);
            draws += models.draw_meshes(layer.casters, layer.view);
            draws += models.draw_impostors(layer.casters, layer.view);
            draws += models.draw_far(forest, layer.far_casters, layer.view);
            const bool kept = settings_->cascades[&layer - layers_.data()].refresh_frames > 1;
            draws += props.draw_shadows(layer.view, kept);
            if (!kept) {  // Or their shadows would lag.
                draws += figures.draw_shadows(layer.view);
            }
        }
    }
    glDisable(GL_DEPTH_CLAMP);
    bind(Unit::shadows, maps_);
    return draws;
}

}  // namespace wildseed
