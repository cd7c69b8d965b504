#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "core/area.hpp"
#include "render/records.hpp"

namespace wildseed {

/// Trees to be drawn as impostors, packed for the GPU. Making one needs no context, so workers can do it.
struct FarGroup {
    /// Trees vanish one by one from this share of the range outwards.
    static constexpr float kFirstVanishing = 0.62F;

    std::vector<InstanceRecord> records;  ///< Those seen furthest come first.
    std::vector<glm::dvec3> roots;        ///< Of each record, unwrapped.
    Area area;
    float lowest = 0.0F;
    float highest = 0.0F;
    float range = 0.0F;

    static FarGroup pack(std::span<const Instance> trees, const Area& area, float range);

    /// Takes out the trees whose roots pass the test.
    void fell(const std::function<bool(glm::dvec3)>& is_gone);
};

/// Keeps far groups on the GPU, in pages of one buffer, so that a frame touches groups and never trees.
class FarForest {
public:
    using Id = std::uint64_t;
    static constexpr int kPageSize = 512;

    explicit FarForest(const Settings& settings);

    /// Trees that do not fit are left out.
    Id add(const FarGroup& group);
    void remove(Id id);

    /// Quads for the groups in `view` and within `limit` metres of the camera, nearest first.
    [[nodiscard]] std::vector<DrawCommand> cull(const Camera& camera, const View& view, float limit) const;

    /// How many of those trees show in the frustum. Slow: it reads them back.
    [[nodiscard]] int count_in_view(const Scene& scene, const View& view, std::span<const DrawCommand> commands) const;

    [[nodiscard]] GLuint buffer() const { return buffer_.id(); }

private:
    struct Stored {
        Area area;
        float lowest;
        float highest;
        float range;
        int count;
        std::vector<int> pages;
    };

    gl::Buffer buffer_;
    std::vector<int> free_pages_;
    std::map<Id, Stored> groups_;
    Id next_id_ = 0;
};

}  // namespace wildseed
