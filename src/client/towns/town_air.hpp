#pragma once

#include "client/towns/town_models.hpp"
#include "render/scene.hpp"

// What a settlement adds to a scene besides its triangles.
namespace wildseed {

/// From 0 by day to 1 by night.
float lamps_lit(const Atmosphere& atmosphere);

void add_smoke(const Skyline& skyline, Scene& scene);

/// Birds round its tallest piece, or a base's beam of light.
void add_signs_overhead(const Skyline& skyline, Scene& scene);

void add_street_lamps(const Skyline& skyline, Scene& scene);

/// Keeps rain and snow out of its rooms, and the light of its streets.
void add_roofs(const Skyline& skyline, Scene& scene);

/// `strength` is from 0 to 1.
void add_room_lamps(const town::Settlement& settlement, const town::Lot& lot, float strength, Scene& scene);

/// A point of a lot, in the world.
glm::dvec3 place_in(const town::Settlement& settlement, const town::Lot& lot, glm::vec3 point);

}  // namespace wildseed
