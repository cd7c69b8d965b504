#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/model.hpp"
#include "core/result.hpp"

namespace wildseed {

/// The finest level of `model` as binary glTF with no extensions: one node, and a named material for each surface, with
/// embedded textures and vertex colours. It is in metres, with the origin where the model meets the ground.
/// Fails if the mesh is empty or unsound.
[[nodiscard]] Result<std::vector<std::byte>> model_to_glb(const Model& model, std::string_view name);

}  // namespace wildseed
