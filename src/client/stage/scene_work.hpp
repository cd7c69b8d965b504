#pragma once

#include "client/stage/prop_shelf.hpp"
#include "client/world_view.hpp"
#include "game/wilds/aim.hpp"
#include "sim/particles.hpp"

namespace wildseed {

constexpr glm::vec4 kGoodGhost{0.45F, 0.95F, 0.8F, 0.55F};

/// What each part of the stage is handed, to add its share of one frame.
struct SceneWork {
    const Realm& realm;
    const Target& target;
    PropShelf& shelf;
    Particles& particles;
    Moment& moment;
    float seconds;  ///< Since the last frame.
    double blend;   ///< From the tick before (0) to this one (1).
    bool wait;      ///< For what is still being made, rather than leave it out.
    float dark;     ///< 0 by day, 1 by night.

    [[nodiscard]] double distance_to(glm::dvec3 point) const { return glm::distance(point, moment.camera.position); }
    [[nodiscard]] float time() const { return static_cast<float>(std::fmod(moment.seconds, 3600.0)); }

    /// Firelight, which flickers.
    void add_firelight(glm::dvec3 place, float radius, float phase) const {
        constexpr glm::vec3 kFirelight{1.7F, 0.8F, 0.28F};
        const float flicker =
            0.92F + 0.05F * sine(time() * 11.0F + phase) + 0.04F * sine(time() * 17.3F + 2.0F * phase);
        add_light(place, radius, kFirelight * flicker);
    }

    void add_light(glm::dvec3 place, float radius, glm::vec3 colour) const {
        moment.lamps.push_back({place, radius, colour * mix(0.2F, 1.0F, dark)});
    }
};

inline glm::quat yaw_turn(float degrees) {
    return rotation_about(kUp, degrees * kRadiansPerDegree);
}

}  // namespace wildseed
