#include "gen/flora/solids.hpp"

#include <algorithm>
#include <utility>

#include "gen/flora/branching.hpp"
#include "gen/flora/geometry.hpp"
#include "gen/flora/rock.hpp"

namespace wildseed::flora {
namespace {

/// Moves the `to` end in so that the capsule's dome stops where the wood does.
void pull_in(const glm::vec3& from, glm::vec3& to, float radius) {
    to -= unit(to - from) * std::min(radius, glm::distance(from, to));
}

void add_trunk(const TreeProfile& profile, std::span<const Ring> rings, std::vector<Capsule>& solids) {
    const float tolerance = std::max(rings[rings.size() / 2].radius * 0.3F, 0.05F);
    const std::size_t first = solids.size();
    std::size_t from = 0;
    for (std::size_t to = 1; to < rings.size(); ++to) {
        if (rings[to].importance >= tolerance) {
            const Ring& middle = rings[(from + to + 1) / 2];
            solids.push_back({rings[from].centre, rings[to].centre, middle.radius});
            from = to;
        }
    }
    if (profile.trunk.tip == TrunkProfile::Tip::broken) {
        // A stump is stood on, so what its last capsule cannot give up comes off the height of them all.
        Capsule& last = solids.back();
        const float top = last.to.y;
        pull_in(last.from, last.to, last.radius * 0.8F);
        for (Capsule& capsule : std::span{solids}.subspan(first, profile.trunk.fallen ? 0 : solids.size() - first)) {
            capsule.from.y = std::min(capsule.from.y, top - capsule.radius * 0.8F);
            capsule.to.y = std::min(capsule.to.y, top - capsule.radius * 0.8F);
        }
    }
    if (profile.trunk.fallen) {
        pull_in(solids[first].to, solids[first].from, solids[first].radius * 0.8F);
    }
}

/// How a point lies against a capsule.
struct Contact {
    float distance;  ///< From the surface; negative inside.
    float along;     ///< 0 at `from`, 1 at `to`.
    glm::vec3 normal;
};

Contact contact(const Capsule& capsule, glm::vec3 point) {
    const glm::vec3 axis = capsule.to - capsule.from;
    const float along = saturate(glm::dot(point - capsule.from, axis) / std::max(glm::dot(axis, axis), 1e-9F));
    const glm::vec3 offset = point - capsule.from - axis * along;
    const float length = std::max(glm::length(offset), 1e-9F);
    return {length - capsule.radius, along, offset / length};
}

/// One step of least squares: each point draws the nearest capsule's surface towards itself.
void relax(std::span<const glm::vec3> points, std::array<Capsule, 3>& capsules) {
    struct Pull {
        glm::vec4 from{0.0F};  ///< The sum of pulls, and of their weights.
        glm::vec4 to{0.0F};
        float radius = 0.0F;
    };
    std::array<Pull, 3> pulls{};
    for (const glm::vec3 point : points) {
        const std::array contacts{contact(capsules[0], point), contact(capsules[1], point),
                                  contact(capsules[2], point)};
        const auto* nearest = std::ranges::min_element(contacts, {}, &Contact::distance);
        Pull& pull = pulls[nearest - contacts.data()];
        const glm::vec4 move{nearest->normal * nearest->distance, 1.0F};
        pull.from += move * (1.0F - nearest->along);
        pull.to += move * nearest->along;
        pull.radius += nearest->distance;
    }
    for (std::size_t i = 0; i < capsules.size(); ++i) {
        const Pull& pull = pulls[i];
        capsules[i].from += glm::vec3(pull.from) / (pull.from.w + 1.0F);
        capsules[i].to += glm::vec3(pull.to) / (pull.to.w + 1.0F);
        const float change = 0.5F * pull.radius / (pull.from.w + pull.to.w + 1.0F);
        capsules[i].radius = std::max(capsules[i].radius + change, capsules[i].radius * 0.8F);
    }
}

std::vector<Capsule> fit_stone(const RockShape& shape) {
    constexpr int kSamples = 96;
    constexpr int kSteps = 16;
    std::vector<glm::vec3> points;
    glm::vec3 low{kEssential};
    glm::vec3 high{-kEssential};
    for (int i = 0; i < kSamples; ++i) {
        const float up = 1.0F - 2.0F * (static_cast<float>(i) + 0.5F) / kSamples;
        const glm::vec3 level = level_direction(golden_turn(i));
        const glm::vec3 point = shape.at(level * std::sqrt(1.0F - up * up) + kUp * up);
        low = glm::min(low, point);
        high = glm::max(high, point);
        // What is well under the ground may fit as badly as it likes.
        if (point.y > -0.25F * high.y) {
            points.push_back(point);
        }
    }

    // Start with the capsules along the longest side of the box, abreast across the next longest.
    const glm::vec3 half = (high - low) / 2.0F;
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return std::pair(-half[axis], axis); });
    const float radius = half[axes[2]] * 0.8F;
    glm::vec3 along{0.0F};
    glm::vec3 abreast{0.0F};
    along[axes[0]] = half[axes[0]] * 0.9F - radius;
    abreast[axes[1]] = half[axes[1]] * 0.9F - radius;
    const glm::vec3 centre = (low + high) / 2.0F;
    std::array<Capsule, 3> capsules{{{centre - along, centre + along, radius},
                                     {centre + abreast - along * 0.6F, centre + abreast + along * 0.6F, radius},
                                     {centre - abreast - along * 0.6F, centre - abreast + along * 0.6F, radius}}};
    for (int step = 0; step < kSteps; ++step) {
        relax(points, capsules);
    }
    return {capsules.begin(), capsules.end()};
}

/// Covers a path with as few capsules as stay near all its points.
void follow(std::span<const glm::vec3> path, float radius, std::vector<Capsule>& solids) {
    for (std::size_t from = 0, to = 1; to < path.size(); from = to++) {
        const auto reaches = [&](std::size_t end) {
            return std::ranges::all_of(path.subspan(from, end - from), [&](glm::vec3 point) {
                return contact({path[from], path[end], radius * 0.12F}, point).distance < 0.0F;
            });
        };
        while (to + 1 < path.size() && reaches(to + 1)) {
            ++to;
        }
        solids.push_back({path[from], path[to], radius});
    }
}

/// Concentric loops that touch the lawn from below. They thin towards the rim, so as to stay inside the rock.
std::vector<Capsule> raft_under_lawn(const RockProfile& profile, const RockShape& shape) {
    constexpr int kBearings = 72;
    const float size = std::min({profile.length, profile.width, profile.height * 1.4F});
    std::vector<Capsule> raft;
    for (const float out : {0.07F, 0.2F, 0.33F, 0.45F, 0.56F, 0.66F, 0.75F, 0.82F, 0.88F, 0.925F, 0.96F}) {
        const float radius = size * std::min(0.4F, (1.0F - out) * 0.55F + 0.02F);
        std::array<glm::vec3, kBearings + 1> loop{};
        for (int i = 0; i <= kBearings; ++i) {
            const glm::vec3 outward = level_direction(kTau * ratio(i % kBearings, kBearings));
            const auto lawn = [&](float t) { return shape.at(outward * t + kUp * std::sqrt(1.0F - t * t)); };
            const glm::vec3 downhill = unit(lawn(out + 0.01F) - lawn(out));
            // A ball straight under a slope must sink further than its radius to stay below it.
            loop[i] = lawn(out) - kUp * (radius / std::max(glm::length(flat(downhill)), 0.5F));
        }
        follow(loop, radius, raft);
    }
    return raft;
}

}  // namespace

std::vector<Capsule> solids_of(const TreeProfile& profile, Seed seed) {
    std::vector<Capsule> solids;
    if (profile.trunk.solid) {
        const Skeleton trunks = grow_trunks(profile, seed);
        for (const Tube& tube : trunks.tubes) {
            add_trunk(profile, trunks.rings_of(tube), solids);
        }
    }
    return solids;
}

std::vector<Capsule> solids_of(const RockProfile& profile, Seed seed) {
    const RockShape shape(profile, seed);
    return profile.form == RockProfile::Form::isle ? raft_under_lawn(profile, shape) : fit_stone(shape);
}

}  // namespace wildseed::flora
