#include "render/voxel/detail_chooser.hpp"

#include "render/voxel/ground_layers.hpp"

namespace wildseed {
namespace {

constexpr float kSceneryWeight = 1.0F;
constexpr float kTrimmingWeight = 0.85F;
constexpr float kMoverWeight = 2.0F;
constexpr float kLeadWeight = 1.5F;  ///< Further, for what stands out.
constexpr int kMostCoarsenings = 24;
constexpr float kCoarsening = 1.12F;
constexpr float kRefining = 0.99F;
constexpr std::size_t kShadowShare = 4;  ///< Shadows may have one part in so many of the triangles.

}  // namespace

void DetailChooser::cull(std::span<const VoxelInstance> instances, float weight, std::vector<Choice>& into) const {
    for (const VoxelInstance& instance : instances) {
        const auto [middle, radius] = ball_round(instance);
        const glm::vec4 point(middle, 1.0F);
        if (std::ranges::all_of(planes_, [&](const glm::vec4& plane) { return glm::dot(plane, point) > -radius; })) {
            const float pixels =
                focal_length_ * glm::length(glm::vec3(instance.matrix[1])) / glm::distance(middle, eye_);
            into.push_back({&instance, SkinBatch::faces_towards(instance, glm::vec4(eye_, 1.0F)),
                            pixels * weight * (instance.stands_out ? kLeadWeight : 1.0F)});
        }
    }
}

int DetailChooser::level_of(const Choice& choice) const {
    return static_cast<int>(choice.worth < least_worth_) + static_cast<int>(choice.worth < 0.45F * least_worth_);
}

std::size_t DetailChooser::triangles() const {
    std::size_t count = 0;
    for (const std::vector<Choice>* list : {&solids, &smoke, &flames, &glows}) {
        for (const Choice& choice : *list) {
            count += SkinBatch::triangles_of(*choice.instance->skin, level_of(choice), choice.faces);
        }
    }
    for (const Choice& choice : trimmings) {
        count += level_of(choice) == 0 ? SkinBatch::triangles_of(*choice.instance->skin, 0, choice.faces) : 0;
    }
    return count;
}

void DetailChooser::choose(const VoxelScene& scene, glm::ivec2 picture_size) {
    const glm::vec2 size(picture_size);
    const glm::mat4 rows = glm::transpose(scene.camera.to_clip(size.x / size.y));
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    for (glm::vec4& plane : planes_) {
        plane /= glm::length(glm::vec3(plane));
    }
    eye_ = scene.camera.eye();
    focal_length_ = 0.5F * size.y / std::tan(0.5F * scene.camera.field_of_view * kRadiansPerDegree);
    for (std::vector<Choice>* list : {&solids, &trimmings, &smoke, &flames, &glows}) {
        list->clear();
    }
    cull(scene.movers, kMoverWeight, solids);
    cull(scene.scenery, kSceneryWeight, solids);
    cull(scene.trimmings, kTrimmingWeight, trimmings);
    cull(scene.smoke, kSceneryWeight, smoke);
    cull(scene.flames, kSceneryWeight, flames);
    cull(scene.glows, kMoverWeight, glows);

    shadow_level_ = settings_->shadow_texels < 1.0F ? 1 : 0;
    std::size_t shadows = GroundLayers::shadow_triangles(scene, shadow_level_);
    while (shadows > settings_->most_triangles / kShadowShare && shadow_level_ + 1 < VoxelSkin::kMostLevels) {
        shadows = GroundLayers::shadow_triangles(scene, ++shadow_level_);
    }
    const std::size_t allowed = settings_->most_triangles - std::min(shadows, settings_->most_triangles / 2);
    std::size_t spent = triangles();
    if (4 * spent < 3 * allowed) {
        least_worth_ = std::max(least_worth_ * kRefining, settings_->least_voxel_pixels);
        spent = triangles();
    }
    const float coarsest = settings_->least_voxel_pixels * power(kCoarsening, kMostCoarsenings);
    while (spent > allowed && least_worth_ < coarsest) {
        least_worth_ *= kCoarsening;
        spent = triangles();
    }
    std::erase_if(trimmings, [&](const Choice& choice) { return level_of(choice) > 0; });
}

void DetailChooser::add(std::span<const Choice> choices, SkinBatch& batch) const {
    for (const Choice& choice : choices) {
        batch.add(*choice.instance, level_of(choice), choice.faces);
    }
}

}  // namespace wildseed
