#include "core/math.hpp"
#include "editor/panels/voxel/voxel_studio.hpp"
#include "gen/voxel/voxel_toys.hpp"

namespace wildseed::editor {
namespace {

constexpr float kLikenessYaw = 35.0F;
constexpr float kLikenessPitch = -24.0F;
constexpr glm::vec3 kLikenessSun{-0.25F, 0.8F, 0.55F};

/// Encoded, with an alpha of 0 where the ray misses.
glm::vec4 colour_along(const VoxelModel& model, glm::vec3 from, glm::vec3 direction) {
    const std::optional<VoxelHit> hit = first_voxel_hit(model, from, direction);
    if (!hit) {
        return glm::vec4(0.0F);
    }
    const glm::vec3 normal(hit->normal);
    const bool shaded =
        first_voxel_hit(model, from + direction * hit->distance + normal * 0.01F, kLikenessSun).has_value();
    const float light =
        0.68F + 0.08F * normal.y + (shaded ? 0.0F : 0.36F * std::max(glm::dot(normal, kLikenessSun), 0.0F));
    return {model.palette[model.at(hit->cell)].colour.encoded() * light, 1.0F};
}

}  // namespace

Result<Likeness> voxel_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    const VoxelModel model = merge_parts(make_voxel_toy(profile.as<VoxelProfile>(), seed));
    const glm::vec3 forward = heading(kLikenessYaw, kLikenessPitch);
    const glm::vec3 right = heading(kLikenessYaw - 90.0F);
    const glm::vec3 down = heading(kLikenessYaw, kLikenessPitch - 90.0F);
    glm::vec2 low(1e9F);
    glm::vec2 high(-1e9F);
    for (const Voxel& voxel : model.voxels()) {
        const glm::vec2 seen(glm::dot(model.centre_of(voxel.cell), right), glm::dot(model.centre_of(voxel.cell), down));
        low = glm::min(low, seen - 1.0F);
        high = glm::max(high, seen + 1.0F);
    }
    const float span = 1.15F * std::max(high.x - low.x, high.y - low.y);
    const glm::vec3 back = forward * (glm::length(glm::vec3(model.size())) + glm::length(model.pivot));
    Image picture = Image::blank(side, side, 4);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const glm::ivec2 at(pixel % side, pixel / side);
        glm::vec4 sum(0.0F);
        for (const float offset : {0.25F, 0.75F}) {
            const glm::vec2 seen =
                (low + high) / 2.0F + ((glm::vec2(at) + offset) / static_cast<float>(side) - 0.5F) * span;
            sum += colour_along(model, right * seen.x + down * seen.y - back, forward);
        }
        const glm::vec4 colour(glm::vec3(sum) / std::max(sum.a, 1.0F), sum.a / 2.0F);
        for (int channel = 0; channel < 4; ++channel) {
            picture.at(at.x, at.y)[channel] = to_byte(colour[channel]);
        }
    }
    return picture;
}

}  // namespace wildseed::editor
