#pragma once

#include "render/voxel/skin_batch.hpp"
#include "render/voxel/voxel_settings.hpp"

namespace wildseed {

/// Culls a scene, and picks for each instance the finest level that the quality's triangles allow.
class DetailChooser {
public:
    struct Choice {
        const VoxelInstance* instance;
        SkinBatch::Faces faces;
        float worth;  ///< The pixels across one of its voxels, times how much it matters.
    };

    explicit DetailChooser(const VoxelSettings& settings)
        : settings_(&settings), least_worth_(settings.least_voxel_pixels) {}

    void choose(const VoxelScene& scene, glm::ivec2 picture_size);

    /// Adds a list to a batch, each at its level.
    void add(std::span<const Choice> choices, SkinBatch& batch) const;

    [[nodiscard]] int shadow_level() const { return shadow_level_; }

    std::vector<Choice> solids;
    std::vector<Choice> trimmings;
    std::vector<Choice> smoke;
    std::vector<Choice> flames;
    std::vector<Choice> glows;

private:
    void cull(std::span<const VoxelInstance> instances, float weight, std::vector<Choice>& into) const;
    [[nodiscard]] int level_of(const Choice& choice) const;
    [[nodiscard]] std::size_t triangles() const;

    const VoxelSettings* settings_;
    glm::vec3 eye_{0.0F};
    std::array<glm::vec4, 4> planes_{};
    float focal_length_ = 1.0F;
    float least_worth_;  ///< Rises at once when a frame is too dear, and sinks slowly, so that nothing flickers.
    int shadow_level_ = 0;
};

}  // namespace wildseed
