#include "sim/particles.hpp"

#include <span>

namespace wildseed {

void Particles::Particle::advance(float seconds, glm::vec3 wind) {
    const glm::vec3 before = velocity;
    velocity.y -= style->gravity * seconds;
    velocity += (wind - velocity) * (1.0F - exponential(-style->drag * seconds));
    position += glm::dvec3((before + velocity) * (seconds / 2.0F));
    if (style->flutter > 0.0F && position.y > floor) {
        const float phase = variety * 40.0F + age * life * (3.0F + 3.0F * variety);
        position += glm::dvec3(glm::vec3(sine(phase), 0.0F, cosine(0.7F * phase)) * (style->flutter * seconds));
    }
    if (position.y <= floor) {
        position.y = floor;
        velocity = glm::vec3(0.0F);
        spin = 0.0F;
    }
    turn += spin * seconds;
    age += seconds / life;
}

void Particles::emit(const ParticleStyle& style, glm::dvec3 place, float count, glm::vec3 tint, float over) {
    for (int left = static_cast<int>(count + rng_.unit()); left > 0 && live_.size() < kMost; --left) {
        const glm::vec3 offset = rng_.direction();
        const glm::vec3 way = rng_.direction();
        Particle particle{.style = &style,
                          .position = place + glm::dvec3(offset * style.scatter * rng_.unit()),
                          .velocity = way * style.speed * rng_.range(0.4F, 1.0F) + kUp * style.rise,
                          .tint = tint,
                          .age = 0.0F,
                          .life = style.life * rng_.range(0.7F, 1.3F),
                          .size = rng_.range(0.7F, 1.3F),
                          .turn = style.spin > 0.0F ? rng_.range(0.0F, kTau) : 0.0F,
                          .spin = style.spin * rng_.range(-1.0F, 1.0F),
                          .variety = rng_.unit()};
        particle.advance(over * rng_.unit(), wind_);
        if (particle.age < 1.0F) {
            live_.push_back(particle);
        }
    }
}

void Particles::spray(const ParticleStyle& style, glm::dvec3 place, float count, glm::vec3 velocity, double floor,
                      glm::vec3 tint) {
    const std::size_t first = live_.size();
    emit(style, place, count, tint);
    for (Particle& particle : std::span(live_).subspan(first)) {
        particle.velocity += velocity * rng_.range(0.3F, 1.0F);
        particle.floor = floor;
    }
}

void Particles::shoot(const ParticleStyle& style, glm::dvec3 from, glm::dvec3 to) {
    const float life = std::max(static_cast<float>(glm::distance(from, to)) / style.speed, style.life);
    if (live_.size() < kMost) {
        Particle particle{&style, from, glm::vec3(to - from) / life, glm::vec3(1.0F), 0.0F, life, 1.0F, 0.0F,
                          0.0F,   0.0F};
        particle.advance(style.trail / 2.0F, wind_);  // Its tail starts there.
        live_.push_back(particle);
    }
}

void Particles::advance(float seconds, glm::vec3 wind) {
    wind_ = wind;
    for (Particle& particle : live_) {
        particle.advance(seconds, wind);
    }
    std::erase_if(live_, [](const Particle& particle) { return particle.age >= 1.0F; });
}

void Particles::show(std::vector<Sprite>& sprites) const {
    constexpr float kFadeIn = 0.12F;
    for (const Particle& particle : live_) {
        const ParticleStyle& style = *particle.style;
        const bool soft = style.shape == Sprite::Shape::puff || style.shape == Sprite::Shape::flame;
        const float faded = saturate((particle.age - style.lasts) / (1.0F - style.lasts));
        const glm::vec4 colour = glm::mix(style.young, style.old, faded) *
                                 glm::vec4(particle.tint, soft ? ramp(0.0F, kFadeIn, particle.age) : 1.0F);
        sprites.push_back({particle.position, colour, mix(style.radius.x, style.radius.y, particle.age) * particle.size,
                           particle.turn, style.shape, particle.variety, particle.velocity * (style.trail / 2.0F)});
    }
}

}  // namespace wildseed
