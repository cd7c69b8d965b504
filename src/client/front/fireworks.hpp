#pragma once

#include "client/front/effect_budget.hpp"
#include "client/front/toy_chest.hpp"
#include "sim/particles.hpp"

namespace wildseed::front {

/// Explosions, fire, smoke and gunfire. Fire and smoke are opaque balls of voxels.
class Fireworks {
public:
    Fireworks(const EffectBudget& budget, Seed seed) : budget_(budget), rng_(seed), particles_(seed.derive("smoke")) {}

    /// A fireball of this radius, with sparks and a cloud of smoke.
    void explode(glm::vec3 place, float radius);

    /// A rifle's is of size 1.5, and a big gun's 3.
    void flash(glm::vec3 muzzle, glm::vec3 direction, float size);
    void ricochet(glm::vec3 place);
    void raise_dust(glm::vec3 place, float count, bool heavy = false);

    /// A fire that dies down by itself.
    void kindle(glm::vec3 place, float size, float seconds);

    // Call these on each tick that they last.
    void burn(glm::vec3 place, float size);
    void smoulder(glm::vec3 place, float size);
    void trail(glm::vec3 place);

    void step();

    /// `blend` is from the last tick but one to the last.
    void show(const ToyChest& chest, float blend, VoxelScene& scene);

private:
    struct Burst {
        glm::vec3 place;
        glm::vec3 direction;
        float size;
        float life;  ///< Seconds.
        float age;   ///< Seconds.
        Seed seed;
    };

    /// Fewer as the budget fills.
    void emit(const ParticleStyle& style, glm::vec3 place, float count, glm::vec3 tint = glm::vec3(1.0F));
    static void show_fireball(const Burst& ball, float age, const ToyChest& chest, VoxelScene& scene);
    static void show_flash(const Burst& flash, float age, const ToyChest& chest, VoxelScene& scene);

    EffectBudget budget_;
    Rng rng_;
    Particles particles_;
    std::vector<Burst> fireballs_;
    std::vector<Burst> flashes_;
    std::vector<Burst> blazes_;
    std::vector<VoxelLight> fires_;
    std::vector<VoxelLight> next_fires_;
    std::vector<Sprite> sprites_;
};

/// A tracer, a shell or a bomb.
void show_shot(const Shot& shot, const ToyChest& chest, float blend, VoxelScene& scene);

}  // namespace wildseed::front
