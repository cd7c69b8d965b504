#pragma once

#include <glm/vec3.hpp>

#include "core/model.hpp"

// The game colours a model in its shaders. These bake the same look into what any viewer understands: a colour for
// each vertex, times a grey texture.
namespace wildseed {

/// Decodes sRGB to within 0.002, with the same bits on every machine.
glm::vec3 repeatable_linear(Colour colour);

/// Linear, with occlusion and moss.
glm::vec3 vertex_colour(const Material& material, const Vertex& vertex);

/// RGB, or RGBA for cards; empty for flesh. Those of bark and stone tile.
Image surface_texture(const Model& model, Surface surface);

}  // namespace wildseed
