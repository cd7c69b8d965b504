#include "client/front/skin_props.hpp"

namespace wildseed::front {
namespace {

PropMesh mesh_of_level(const VoxelSkin::Level& level, std::optional<Colour> colour, float glow) {
    const glm::vec3 paint = colour.value_or(Colour{}).encoded();
    const std::array bytes{to_byte(paint.r), to_byte(paint.g), to_byte(paint.b)};
    PropMesh mesh;
    mesh.vertices.reserve(level.vertices.size());
    for (std::size_t first = 0; first < level.vertices.size(); first += 4) {
        const std::span quad = std::span(level.vertices).subspan(first, 4);
        add_plain_quad(mesh, {quad[0].position, quad[1].position, quad[2].position, quad[3].position},
                       colour ? bytes : quad[0].colour);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            mesh.vertices[first + corner].occlusion = quad[corner].occlusion;
            mesh.vertices[first + corner].glow = glow;
        }
    }
    return mesh;
}

}  // namespace

void add_plain_quad(PropMesh& mesh, const std::array<glm::vec3, 4>& corners, std::array<std::uint8_t, 3> colour) {
    const glm::vec3 normal = 127.0F * glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const std::array packed{static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                            static_cast<std::int8_t>(normal.z)};
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + corner);
    }
    for (const glm::vec3 corner : corners) {
        mesh.vertices.push_back({corner, packed, 255, {}, colour, Finish::plain, 0.0F});
    }
}

const std::shared_ptr<const Prop>& SkinProps::of(const VoxelSkin& skin, std::optional<Colour> colour, float glow) {
    Kept& kept = kept_[{&skin, colour ? colour->hex + 1U : 0U}];
    if (!kept.prop) {
        const VoxelSkin::Level& fine = skin.levels[std::min<std::size_t>(fine_level_, skin.levels.size() - 1)];
        kept = {skin.weak_from_this(),
                std::make_shared<Prop>(Prop{mesh_of_level(fine, colour, glow),
                                            mesh_of_level(skin.levels.back(), colour, glow), skin.low, skin.high})};
    }
    return kept.prop;
}

void SkinProps::drop_abandoned() {
    std::erase_if(kept_, [](const auto& entry) { return entry.second.owner.expired(); });
}

}  // namespace wildseed::front
