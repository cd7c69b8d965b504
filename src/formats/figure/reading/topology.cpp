#include "formats/figure/reading/topology.hpp"

#include <algorithm>

namespace wildseed::reading {

FigurePart::Topology topology_of(int mode) {
    if (mode == TINYGLTF_MODE_POINTS) {
        return FigurePart::Topology::points;
    }
    return mode < TINYGLTF_MODE_TRIANGLES ? FigurePart::Topology::lines : FigurePart::Topology::triangles;
}

std::size_t triangles_in(int mode, std::size_t indices) {
    if (topology_of(mode) != FigurePart::Topology::triangles || indices < 3) {
        return 0;
    }
    return mode == TINYGLTF_MODE_TRIANGLES ? indices / 3 : indices - 2;
}

std::vector<std::uint32_t> as_list(int mode, std::span<const std::uint32_t> indices) {
    const std::size_t triangles = triangles_in(mode, indices.size());
    std::vector<std::uint32_t> list;
    switch (mode) {
        case TINYGLTF_MODE_TRIANGLE_STRIP:
            for (std::size_t i = 0; i < triangles; ++i) {
                list.insert(list.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
            }
            break;
        case TINYGLTF_MODE_TRIANGLE_FAN:
            for (std::size_t i = 0; i < triangles; ++i) {
                list.insert(list.end(), {indices[i + 1], indices[i + 2], indices[0]});
            }
            break;
        case TINYGLTF_MODE_LINE_STRIP:
        case TINYGLTF_MODE_LINE_LOOP:
            for (std::size_t i = 1; i < indices.size(); ++i) {
                list.insert(list.end(), {indices[i - 1], indices[i]});
            }
            if (mode == TINYGLTF_MODE_LINE_LOOP && !list.empty()) {
                list.insert(list.end(), {indices.back(), indices.front()});
            }
            break;
        default:
            list.assign(indices.begin(), indices.end());
            if (mode != TINYGLTF_MODE_POINTS) {
                list.resize(mode == TINYGLTF_MODE_LINE ? list.size() / 2 * 2 : triangles * 3);
            }
    }
    return list;
}

std::size_t target_count(const tinygltf::Mesh& mesh) {
    std::size_t count = 0;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        count = std::max(count, primitive.targets.size());
    }
    return count;
}

}  // namespace wildseed::reading
