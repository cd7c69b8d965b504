#pragma once

#include <vector>

#include "core/random.hpp"
#include "core/sprite.hpp"

namespace wildseed {

/// How one kind of particle is born, moves and fades. Metres and seconds.
struct ParticleStyle {
    Sprite::Shape shape = Sprite::Shape::puff;
    float life = 1.0F;       ///< Each lives from 70% to 130% of this.
    float scatter = 0.0F;    ///< Radius of the ball that they start in.
    float speed = 0.0F;      ///< In a random direction.
    float rise = 0.0F;       ///< Upwards, at the start.
    float gravity = 0.0F;    ///< Negative for what floats up.
    float drag = 0.0F;       ///< The share of the gap to the wind's velocity that closes in a second.
    float spin = 0.0F;       ///< The most radians a second. Without any they stay upright.
    glm::vec2 radius{0.1F};  ///< At birth and at death.
    glm::vec4 young{1.0F};
    glm::vec4 old{1.0F, 1.0F, 1.0F, 0.0F};
    float flutter = 0.0F;  ///< Metres a second at which it wanders from side to side.
    float trail = 0.0F;    ///< Of a streak: the seconds of its flight that it shows.
    float lasts = 0.0F;    ///< The share of its life for which it keeps its young colour.
};

/// Smoke, sparks, chips and the like. They are only seen, so they stay outside the game's state.
class Particles {
public:
    /// Beyond this many, new ones are not born.
    static constexpr std::size_t kMost = 4096;

    explicit Particles(Seed seed) : rng_(seed) {}

    /// `style` must outlive them. A fraction of a particle is born with that chance, so `count` may be a rate times a
    /// frame's length; `over` that many seconds their births are spread.
    void emit(const ParticleStyle& style, glm::dvec3 place, float count, glm::vec3 tint = glm::vec3(1.0F),
              float over = 0.0F);

    /// A burst that also flies off at `velocity`, and settles on a floor at that height.
    void spray(const ParticleStyle& style, glm::dvec3 place, float count, glm::vec3 velocity, double floor,
               glm::vec3 tint = glm::vec3(1.0F));

    /// One that flies straight there at the style's speed, or more slowly if it would take less than the style's life.
    void shoot(const ParticleStyle& style, glm::dvec3 from, glm::dvec3 to);

    void advance(float seconds, glm::vec3 wind);
    void show(std::vector<Sprite>& sprites) const;
    [[nodiscard]] std::size_t size() const { return live_.size(); }

private:
    struct Particle {
        const ParticleStyle* style;
        glm::dvec3 position;
        glm::vec3 velocity;
        glm::vec3 tint;
        float age;  ///< From 0 to 1.
        float life;
        float size;
        float turn;
        float spin;
        float variety;
        double floor = -1e9;

        void advance(float seconds, glm::vec3 wind);
    };

    Rng rng_;
    std::vector<Particle> live_;
    glm::vec3 wind_{0.0F};
};

}  // namespace wildseed
