#include "render/particle_pass.hpp"

namespace wildseed {
namespace {

constexpr float kSplashesPerDrop = 0.12F;
constexpr float kFlakesPerDrop = 1.4F;
constexpr float kHeatLead = 0.6F;  // Metres; hotter flames are drawn over cooler ones, which gives a fire its heart.

/// While it lives, what is drawn is premultiplied and leaves no depth.
class Translucent {
public:
    Translucent() {
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    Translucent(const Translucent&) = delete;
    Translucent& operator=(const Translucent&) = delete;
    ~Translucent() {
        glDisable(GL_BLEND);
        glDepthMask(GL_TRUE);
    }
};

}  // namespace

ParticlePass::ParticlePass(const Settings& settings, ShaderCompiler& shaders)
    : raindrops_(settings.raindrops),
      sprites_(shaders.build("particles.glsl")),
      quads_(4, std::max(kMostSprites, static_cast<int>(static_cast<float>(raindrops_) * kFlakesPerDrop))) {
    if (raindrops_ > 0) {
        rain_ = shaders.build("precipitation.glsl");
        splashes_ = shaders.build("precipitation.glsl", "SPLASH");
        snow_ = shaders.build("precipitation.glsl", "FLAKES");
    }
}

void ParticlePass::prepare(const Scene& scene) {
    records_.clear();
    for (const Sprite& sprite : scene.sprites) {
        const auto distance = static_cast<float>(glm::distance(sprite.position, scene.camera.position));
        const float lead = sprite.shape == Sprite::Shape::flame ? kHeatLead * sprite.colour.g : 0.0F;
        if (sprite.radius > 0.0F && sprite.colour.a > 0.0F) {
            records_.push_back({relative_to(scene.camera, sprite.position), sprite.radius, sprite.colour, sprite.turn,
                                static_cast<float>(sprite.shape), sprite.variety, distance - lead,
                                glm::vec4(sprite.stretch, 0.0F)});
        }
    }
    std::ranges::stable_sort(records_, std::greater{}, &Record::depth);
    if (records_.size() > kMostSprites) {
        records_.erase(records_.begin(), records_.end() - kMostSprites);
    }
}

int ParticlePass::draw_sprites() {
    if (records_.empty()) {
        return 0;
    }
    buffer_.fill(records_);
    window_.show(buffer_.id());
    glUseProgram(sprites_.id());
    const Translucent translucent;
    return quads_.draw(records_.size());
}

int ParticlePass::draw_falling(const gl::Program& program, float count) {
    if (count <= 0.0F) {
        return 0;
    }
    glUseProgram(program.id());
    glUniform1f(0, count);
    const Translucent translucent;
    return quads_.draw(static_cast<std::size_t>(std::ceil(count)));
}

int ParticlePass::draw_precipitation(const Scene& scene) {
    if (scene.camera.position.y < 0.0) {
        return 0;
    }
    const auto drops = static_cast<float>(raindrops_);
    int draws = draw_falling(splashes_, drops * kSplashesPerDrop * scene.atmosphere.rain);
    draws += draw_falling(rain_, drops * scene.atmosphere.rain);
    return draws + draw_falling(snow_, drops * kFlakesPerDrop * scene.atmosphere.snow);
}

}  // namespace wildseed
