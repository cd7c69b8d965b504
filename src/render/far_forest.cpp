#include "render/far_forest.hpp"

namespace wildseed {
namespace {

constexpr float kTallestTree = 60.0F;    // Once grown with distance.
constexpr double kDensestTrees = 0.022;  // Per square metre.

int pages_needed(const Settings& settings) {
    double pages = 0.0;
    for (const ForestTier& tier : settings.forest) {
        const double across = 2.0 * tier.range / tier.chunk_size + 3.0;
        pages += across * across * 0.8 *
                 std::ceil(tier.chunk_size * tier.chunk_size * kDensestTrees * tier.share / FarForest::kPageSize);
    }
    return static_cast<int>(pages);
}

}  // namespace

FarGroup FarGroup::pack(std::span<const Instance> trees, const Area& area, float range) {
    const auto vanishing = [&](const Instance& tree) {
        return range * mix(kFirstVanishing, 1.0F, tree.yaw / 20.0F - std::floor(tree.yaw / 20.0F));
    };
    std::vector<Instance> sorted(trees.begin(), trees.end());
    std::ranges::stable_sort(sorted, std::greater{}, vanishing);
    FarGroup group{{}, {}, area, 1e9F, -1e9F, range};
    for (const Instance& tree : sorted) {
        group.records.push_back(InstanceRecord::of(tree, vanishing(tree)));
        group.roots.push_back(tree.position);
        group.lowest = std::min(group.lowest, static_cast<float>(tree.position.y));
        group.highest = std::max(group.highest, static_cast<float>(tree.position.y) + kTallestTree);
    }
    return group;
}

void FarGroup::fell(const std::function<bool(glm::dvec3)>& is_gone) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        if (!is_gone(roots[i])) {
            records[kept] = records[i];
            roots[kept++] = roots[i];
        }
    }
    records.resize(kept);
    roots.resize(kept);
}

FarForest::FarForest(const Settings& settings) {
    const int pages = pages_needed(settings);
    buffer_ = gl::make_buffer(sizeof(InstanceRecord) * kPageSize * pages);
    for (int page = pages; page-- > 0;) {
        free_pages_.push_back(page);
    }
}

FarForest::Id FarForest::add(const FarGroup& group) {
    Stored stored{group.area, group.lowest, group.highest, group.range, 0};
    while (stored.count < std::ssize(group.records) && !free_pages_.empty()) {
        const int count = std::min(kPageSize, static_cast<int>(group.records.size()) - stored.count);
        constexpr auto kRecord = static_cast<GLsizeiptr>(sizeof(InstanceRecord));
        glNamedBufferSubData(buffer_.id(), kRecord * kPageSize * free_pages_.back(), kRecord * count,
                             &group.records[stored.count]);
        stored.pages.push_back(free_pages_.back());
        stored.count += count;
        free_pages_.pop_back();
    }
    groups_.emplace(next_id_, std::move(stored));
    return next_id_++;
}

void FarForest::remove(Id id) {
    if (const auto group = groups_.extract(id)) {
        free_pages_.insert(free_pages_.end(), group.mapped().pages.begin(), group.mapped().pages.end());
    }
}

std::vector<DrawCommand> FarForest::cull(const Camera& camera, const View& view, float limit) const {
    const glm::dvec2 eye = flat(camera.position);
    std::vector<std::pair<float, const Stored*>> seen;
    for (const auto& [id, group] : groups_) {
        const auto distance = static_cast<float>(group.area.distance_to(eye));
        const glm::vec2 low = group.area.low - eye - double{kTallestTree / 3.0F};
        const glm::vec2 high = group.area.high - eye + double{kTallestTree / 3.0F};
        if (group.count > 0 && distance < std::min(limit, group.range) &&
            view.sees({low.x, group.lowest, low.y}, {high.x, group.highest, high.y})) {
            seen.emplace_back(distance, &group);
        }
    }
    std::ranges::stable_sort(seen, {}, &std::pair<float, const Stored*>::first);

    std::vector<DrawCommand> commands;
    for (const auto& [distance, group] : seen) {
        // Vanishing distances are spread evenly, so the trees still showing are about this share of the list.
        const float share = (1.0F - distance / group->range) / (1.0F - FarGroup::kFirstVanishing);
        int left = std::min(group->count, static_cast<int>(share * static_cast<float>(group->count)) + 1);
        for (std::size_t i = 0; left > 0; ++i, left -= kPageSize) {
            commands.push_back(
                {static_cast<GLuint>(std::min(left, kPageSize)) * 6, 1, 0, group->pages[i] * kPageSize * 4, 0});
        }
    }
    return commands;
}

int FarForest::count_in_view(const Scene& scene, const View& view, std::span<const DrawCommand> commands) const {
    const glm::dvec2 eye = flat(scene.camera.position);
    std::vector<InstanceRecord> page;
    int count = 0;
    for (const DrawCommand& command : commands) {
        page.resize(command.index_count / 6);
        glGetNamedBufferSubData(buffer_.id(), static_cast<GLintptr>(command.base_vertex / 4 * sizeof(InstanceRecord)),
                                static_cast<GLsizeiptr>(page.size() * sizeof(InstanceRecord)), page.data());
        for (const InstanceRecord& tree : page) {
            const glm::vec2 offset =
                wrap_to_period(glm::dvec2(flat(tree.position)) - eye + kWorldPeriod / 2.0) - kWorldPeriod / 2.0;
            const float range = glm::length(offset);
            count +=
                range >= scene.near_reach && range < tree.fade && view.sees({offset.x, tree.position.y, offset.y}, 0.0F)
                    ? 1
                    : 0;
        }
    }
    return count;
}

}  // namespace wildseed
