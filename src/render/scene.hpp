#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <vector>

#include "core/model.hpp"
#include "core/sprite.hpp"
#include "render/actor.hpp"
#include "render/camera.hpp"
#include "render/fixture.hpp"
#include "render/footprint.hpp"

// All that the renderer is told. It knows nothing of seeds, biomes or the game.
namespace wildseed {

/// The light and air of one moment. Colours are linear. Each vector is followed by a number, as in common.glsl.
struct Atmosphere {
    glm::vec3 light_direction;  ///< Towards the sun or the moon, whichever casts shadows.
    float fog;                  ///< Haze per metre.
    glm::vec3 light;
    float mist;  ///< Low-lying haze per metre.
    glm::vec3 ambient;
    float exposure;
    glm::vec3 bounce;
    float bloom;
    glm::vec3 zenith;
    float rays;
    glm::vec3 mid_sky;
    float cloud_shadow;
    glm::vec3 horizon;
    float contrast;
    glm::vec3 glow;     ///< Round the sun.
    float greens_pull;  ///< How far vegetation is drawn towards its brightness times `greens_tint`.
    glm::vec3 greens_tint;
    float day;  ///< `day`, `dusk` and `night` add up to 1.
    glm::vec3 haze;
    float dusk;
    glm::vec3 cloud_lit;
    float night;
    glm::vec3 cloud_shade;
    float woods;  ///< 1 deep in a forest, where the air shows its sunbeams.
    glm::vec3 deep;
    float aurora;
    glm::vec3 shallow;
    float star_turn;  ///< Radians.
    glm::vec3 sun_direction;
    float petals;
    glm::vec3 moon_direction;
    float fireflies;
    float overcast;  ///< This and the next three are from 0 to 1.
    float rain;
    float snow;
    float gale;  ///< Wind beyond the usual breeze.
    float murk;  ///< Haze per metre that the weather adds.
    float pall;  ///< And haze that gathers between 10 and 90 m, which leaves what is at hand clear.
    glm::vec2 padding;
};

struct Instance {
    glm::dvec3 position;
    float scale = 1.0F;
    float yaw = 0.0F;  ///< Degrees about +Y.
    float tone = 0.6F;
    std::uint32_t model = 0;
    bool landmark = false;  ///< Keeps its detail further, and is drawn at any distance.
    float tilt = 0.0F;      ///< Degrees from upright, about its root.
    float tilt_yaw = 0.0F;  ///< The way that it leans, as for `heading`.
    bool lone = false;      ///< No far group holds it, so its own impostor is drawn at any distance.
};

/// A soft ball of coloured light.
struct Lamp {
    /// Lamps cast no shadows, so a house's walls are told which side of them one is on.
    enum class Side : std::uint8_t { any, indoors, outdoors };

    glm::dvec3 position;
    float radius;
    glm::vec3 colour;
    Side side = Side::any;

    /// The glow of a giant tree rather than a fire: it has a halo, and is coarsely sampled.
    [[nodiscard]] bool is_great() const { return radius > 15.0F; }
};

struct Waterfall {
    glm::dvec3 lip;
    float length;
};

struct Cumulus {
    float bearing;     ///< Degrees right of -Z.
    float elevation;   ///< Of its base, in degrees.
    float half_width;  ///< Degrees; negative mirrors it.
    int sprite;
    float dissolved;  ///< 0 is whole, 1 gone.
};

struct Scene {
    Camera camera;
    float altitude = 0.0F;  ///< Of the camera above the ground; detail thins out with it.
    double seconds = 0.0;
    Atmosphere atmosphere{};
    std::vector<std::span<const Instance>> instances;
    std::uint64_t revision = 0;  ///< Changes when instances come or go, so that kept shadows are redrawn.
    /// Ordinary instances are drawn within this many metres of the camera, and far groups beyond.
    float near_reach = 0.0F;
    std::vector<Actor> actors;
    std::vector<Fixture> fixtures;
    std::vector<Lamp> lamps;  ///< Only those that matter most are used.
    std::vector<Sprite> sprites;
    std::vector<Footprint> footprints;
    std::vector<Waterfall> waterfalls;
    std::vector<Cumulus> cumuli;  ///< Furthest first.
    int forced_level = -1;        ///< Draws every instance at this level of detail; `kDetailLevels` is the impostor.
    bool wireframe = false;       ///< Darkens the edges of the meshes' triangles.
    bool ground_wireframe = false;
    std::optional<float> studio_floor;  ///< The height of a plain floor that stands in for land, water and weather.

    [[nodiscard]] bool has_weather() const { return atmosphere.murk > 0.0F; }
    [[nodiscard]] bool has_fires() const { return !std::ranges::all_of(lamps, &Lamp::is_great); }
};

/// What a renderer is given once.
struct SceneAssets {
    static constexpr int kNoiseSize = 512;

    std::vector<Model> models;
    std::vector<std::array<std::uint16_t, 4>> noise;  ///< Tiles; see `noise_at` in common.glsl.
    std::vector<Image> cumuli;
    std::vector<FinishMaps> finishes;  ///< One for each Finish, all of one size.
};

}  // namespace wildseed
