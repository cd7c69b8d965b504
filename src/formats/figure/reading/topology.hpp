#pragma once

#include <tiny_gltf.h>

#include <cstdint>
#include <span>
#include <vector>

#include "core/figure/figure.hpp"

// glTF's seven primitive modes, as the figure's three.
namespace wildseed::reading {

FigurePart::Topology topology_of(int mode);

std::size_t triangles_in(int mode, std::size_t indices);

/// Strips, fans and loops as plain lists. Indices that complete nothing are dropped.
std::vector<std::uint32_t> as_list(int mode, std::span<const std::uint32_t> indices);

/// Its primitives have this many morph targets, or none.
std::size_t target_count(const tinygltf::Mesh& mesh);

}  // namespace wildseed::reading
