#include "client/scenery/map_colours.hpp"

namespace wildseed {
namespace {

void paint_crown(Image& map, glm::vec2 centre, float radius, glm::vec3 colour) {
    const glm::ivec2 low = glm::max(glm::ivec2(centre - radius - 1.0F), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(centre + radius + 2.0F), {map.width, map.height});
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5F - centre;
            std::uint8_t* pixel = map.at(x, y);
            const glm::vec3 painted = glm::mix(glm::vec3(pixel[0], pixel[1], pixel[2]) / 255.0F,
                                               colour * (0.78F - 0.2F * (offset.x + offset.y) / radius),
                                               saturate(radius + 0.5F - glm::length(offset)));
            std::ranges::copy(std::array{to_byte(painted.r), to_byte(painted.g), to_byte(painted.b)}, pixel);
        }
    }
}

}  // namespace

void paint_crowns(Image& map, glm::dvec2 corner, double spacing, const World& world, const Area& area) {
    for (const Placement& tree : world.trees(area)) {
        const auto colour_of = [](const auto& kind) { return kind.material.leaf[1].encoded(); };
        paint_crown(map, (flat(tree.position) - corner) / spacing,
                    kCrownRadius * tree.scale / static_cast<float>(spacing),
                    std::visit(colour_of, world.specimens()[tree.specimen].profile));
    }
}

}  // namespace wildseed
