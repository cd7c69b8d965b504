#include "render/culling.hpp"

#include <numeric>

namespace wildseed {
namespace {

constexpr float kOrdinaryRadius = 9.0F;  // Of the tree that detail ranges are given for.
constexpr float kSmallestSize = 0.4F;
constexpr float kLargestSize = 1.15F;  // Larger, and a tree would still be a mesh where the far forest takes over.
constexpr float kLandmarkDetail = 1.6F;
constexpr float kLandmarkRadius = 25.0F;  // Anything larger is never an impostor, and casts shadows in every cascade.
constexpr float kFadeBand = 0.05F;        // Of the distance at which a level ends.
constexpr float kDissolveBand = 0.06F;
constexpr float kLargestBush = 3.0F;  // Radius; only larger plants are counted as trees.
constexpr float kSway = 0.6F;
constexpr float kHighestCaster = 200.0F;  // Above the eye. Under a low sun, one far isle would darken a whole vale.

/// Finer near the camera, where the order matters most.
std::size_t distance_bucket(float distance) {
    return std::min(static_cast<std::size_t>(std::sqrt(distance) * 8.0F), std::size_t{255});
}

}  // namespace

void Culler::gather(const Scene& scene) {
    near_reach_ = scene.near_reach;
    forced_level_ = scene.forced_level;
    const auto eye_height = static_cast<float>(scene.camera.position.y);
    highest_caster_ = eye_height + kHighestCaster;
    std::array<std::size_t, 257> starts{};
    unsorted_.clear();
    for (const auto& group : scene.instances) {
        for (const Instance& instance : group) {
            const ModelStore::Entry& model = (*models_)[instance.model];
            const glm::vec3 root = relative_to(scene.camera, instance.position);
            const float radius = model.radius * instance.scale;
            float limit = model.has_impostor
                              ? near_reach_
                              : std::min(radius * settings_->models.vanish_radii, settings_->undergrowth_reach);
            limit = instance.landmark || (instance.lone && model.has_impostor) ? settings_->landmark_sight() : limit;
            if (const float level_squared = square(root.x) + square(root.z); level_squared < square(limit)) {
                const glm::vec3 axis = instance.tilt == 0.0F ? kUp : heading(instance.tilt_yaw, 90.0F - instance.tilt);
                const glm::vec3 centre = root + axis * (model.centre_height * instance.scale);
                const float rise = std::max(std::abs(centre.y - eye_height) - radius * 0.7F, 0.0F);
                unsorted_.push_back({centre, radius, std::sqrt(level_squared + square(rise)), &instance});
                ++starts[distance_bucket(unsorted_.back().distance) + 1];
            }
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    candidates_.resize(unsorted_.size());
    for (const Candidate& candidate : unsorted_) {
        candidates_[starts[distance_bucket(candidate.distance)]++] = candidate;
    }
}

void Culler::add(const Candidate& candidate, int level, float fade, DrawList& list) const {
    const ModelStore::Entry& model = (*models_)[candidate.instance->model];
    if (level < kDetailLevels) {
        const auto add_part = [&](DrawCommand part, std::vector<DrawCommand>& commands) {
            part.base_instance = list.meshes.size();
            if (part.index_count > 0) {
                commands.push_back(part);
            }
        };
        add_part(model.levels[level].solids, list.solids);
        add_part(model.levels[level].leaves, list.leaves);
        list.meshes.push_back(MeshRecord::of(*candidate.instance, fade));
    } else if (model.has_impostor) {
        list.impostors.push_back(InstanceRecord::of(*candidate.instance, fade));
    }
}

std::array<float, kDetailLevels> Culler::level_ends(const Candidate& candidate, const DetailRanges& ranges) const {
    const bool landmark = candidate.instance->landmark;
    const float size = std::max(candidate.radius / kOrdinaryRadius, kSmallestSize);
    auto until = ranges.mesh_until;
    for (float& metres : until) {
        metres *= landmark ? size * kLandmarkDetail : std::min(size, kLargestSize);
    }
    if (candidate.radius > kLandmarkRadius || candidate.instance->tilt != 0.0F) {
        until.back() = kLandmarkSight;
    } else if (!(*models_)[candidate.instance->model].has_impostor) {
        const float vanish = candidate.radius * ranges.vanish_radii;
        until.back() = landmark ? vanish * kLandmarkDetail : std::min(vanish, settings_->undergrowth_reach);
    }
    return until;
}

void Culler::add_by_distance(const Candidate& candidate, const DetailRanges& ranges, bool cross_fades,
                             DrawList& list) const {
    const auto until = level_ends(candidate, ranges);
    const auto level = static_cast<int>(std::ranges::count_if(
        until, [&](float metres) { return candidate.distance >= std::min(metres, until.back()); }));
    const float left = level < kDetailLevels && cross_fades
                           ? (1.0F - candidate.distance / std::min(until[level], until.back())) / kFadeBand
                           : 1.0F;
    // Where the haze is too thin to hide their going, landmarks dissolve.
    const float sight = settings_->landmark_sight();
    if (settings_->is_short_sighted() && candidate.distance > sight * (1.0F - kDissolveBand)) {
        add(candidate, level, std::max((1.0F - candidate.distance / sight) / kDissolveBand, 0.0F), list);
        return;
    }
    add(candidate, level, std::min(left, 1.0F), list);
    if (left < 1.0F) {
        add(candidate, until[level] < until.back() ? level + 1 : kDetailLevels, -std::max(left, 1e-6F), list);
    }
}

void Culler::cull(const View& view, const DetailRanges& ranges, DrawList& list) const {
    list.meshes.clear();
    list.solids.clear();
    list.leaves.clear();
    list.impostors.clear();
    list.trees = 0;
    const bool cross_fades = view.orthographic == 0.0F && view.mirrored == 0.0F;
    for (const Candidate& candidate : candidates_) {
        if (!view.sees(candidate.centre, candidate.radius + kSway) ||
            (view.orthographic > 0.0F && candidate.centre.y > highest_caster_)) {
            continue;
        }
        const bool has_impostor = (*models_)[candidate.instance->model].has_impostor;
        list.trees += has_impostor && candidate.radius > kLargestBush ? 1 : 0;
        if (forced_level_ >= 0) {
            const bool pictured = has_impostor && candidate.instance->tilt == 0.0F;
            add(candidate, pictured ? forced_level_ : std::min(forced_level_, kDetailLevels - 1), 1.0F, list);
        } else {
            add_by_distance(candidate, ranges, cross_fades, list);
        }
    }
}

}  // namespace wildseed
