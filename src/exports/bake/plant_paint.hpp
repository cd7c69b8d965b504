#pragma once

#include "core/model.hpp"
#include "exports/bake/shading_noise.hpp"

// The game colours plants in its shaders. These bake the same look into textures, since many importers drop vertex
// colours: a leaf's depth in the crown and its tone become its place in a texture that runs from shade to light.
namespace wildseed::bake {

/// The texture of one surface other than stone. `tone` is the individual's place on the ramp of leaf colours, 0 to 1.
Image paint_plant(const Model& model, Surface surface, const ShadingNoise& noise, float tone);

/// Where a vertex lies in that texture.
glm::vec2 plant_uv(const Vertex& vertex);

/// What the bark's texture is multiplied by: darker inside the crown, and green at the roots.
glm::vec3 bark_tint(const Material& material, const Vertex& vertex);

}  // namespace wildseed::bake
