#pragma once

#include <span>
#include <vector>

#include "gen/world/world.hpp"
#include "render/scene.hpp"

namespace wildseed {

/// What the place adds to a scene: the air of the woods, petals and fireflies, the glow of giant trees, and the
/// waterfalls of floating isles.
class Accents {
public:
    Accents(const World& world, std::span<const Model> models);

    /// Reads the scene's camera and atmosphere. Also sets its altitude.
    void add_weather(Scene& scene) const;

    void add_landmarks(std::span<const Instance> landmarks, Scene& scene) const;

private:
    struct Traits {
        glm::vec3 centre;
        float radius;
        glm::vec3 glow;
        std::vector<glm::vec3> spouts;
    };

    Terrain terrain_;
    std::vector<Traits> traits_;
};

}  // namespace wildseed
