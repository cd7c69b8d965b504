#include "gen/flora/foliage.hpp"

#include <algorithm>
#include <numeric>

#include "gen/flora/geometry.hpp"
#include "gen/flora/tube.hpp"

namespace wildseed::flora {
namespace {

// Stepping by this fills the unit square evenly however soon one stops (Roberts's R2 sequence).
constexpr glm::vec2 kEvenStep{0.7548777F, 0.5698403F};

/// Strands stop this far above the ground.
constexpr float kHem = 0.7F;

struct Clump {
    glm::vec3 centre;
    float radius;
};

/// A sprig before it is packed.
struct Placement {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 axis;
    glm::vec3 core;  ///< Where it retreats to as it grows.
    float size;
    float occlusion;
    float tone;
    float rank;  ///< From 0 to 1: the lower, the coarser the level of detail that still draws it.
    glm::vec3 broad_normal = normal;
    float broad_occlusion = occlusion;
};

class Dresser {
public:
    Dresser(const TreeProfile& profile, Rng& rng, Skeleton& skeleton)
        : profile_(profile), foliage_(profile.foliage), rng_(rng), skeleton_(skeleton) {}

    void dress() {
        if (foliage_.style == FoliageProfile::Style::clumps) {
            grow_clumps();
        } else if (foliage_.style == FoliageProfile::Style::sprays) {
            grow_sprays();
        } else {
            grow_moss();
        }
        sort_by_rank();
        grow_leaves();
    }

private:
    /// The share of `wanted` sprigs that the budget could draw.
    [[nodiscard]] float affordable(float wanted) const {
        return std::min(static_cast<float>(profile_.triangle_budget) / 2.0F / std::max(wanted, 1.0F), 1.0F);
    }

    [[nodiscard]] std::span<const Ring> rings_of(const Twig& twig) const {
        return std::span{skeleton_.rings}.subspan(twig.first_ring, twig.last_ring - twig.first_ring + 1);
    }

    void place(const Placement& sprig) {
        const glm::vec3 normal = unit(sprig.normal);
        // Kept within 60 degrees of the card's own normal, so that a blend of the two needs no normalising.
        glm::vec3 broad_normal = unit(sprig.broad_normal);
        broad_normal = unit(broad_normal + normal * (1.2F * std::max(0.5F - glm::dot(normal, broad_normal), 0.0F)));
        const glm::vec3 to_core = sprig.core - sprig.position;
        const Vertex corner{.position = sprig.position,

                            .axis = pack_direction(unit(sprig.axis)),
                            .surface = Surface::card,
                            .uv = {0.0F, 0.0F},
                            .tone = to_byte(mix(sprig.tone, sprig.occlusion, foliage_.tip_tone)),
                            .leaf_tone = 128,
                            .sway = skeleton_.sway_at(sprig.position)};
        ranks_.push_back(to_byte(sprig.rank));

        skeleton_.sprigs.push_back({corner, unit(to_core), glm::length(to_core), sprig.size, normal,
                                    saturate(sprig.occlusion), broad_normal, saturate(sprig.broad_occlusion)});
    }

    void sort_by_rank() {
        std::array<std::uint32_t, 257> starts{};
        for (const std::uint8_t rank : ranks_) {
            ++starts[rank + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Sprig> sorted(ranks_.size());
        for (std::size_t i = 0; i < ranks_.size(); ++i) {
            sorted[starts[ranks_[i]]++] = skeleton_.sprigs[i];
        }
        skeleton_.sprigs = std::move(sorted);
    }

    void grow_clumps() {
        std::vector<Clump> clumps;
        glm::vec3 low{kEssential};
        glm::vec3 high{-kEssential};
        for (const Twig& twig : skeleton_.twigs) {
            const Clump clump{skeleton_.rings[twig.last_ring].centre, foliage_.radius * rng_.range(0.7F, 1.25F)};
            low = glm::min(low, clump.centre - clump.radius);
            high = glm::max(high, clump.centre + clump.radius);
            clumps.push_back(clump);
        }
        crown_centre_ = (low + high) / 2.0F;
        crown_scale_ = 2.0F / (high - low);

        const float per_strand = std::abs(foliage_.strand_length) / foliage_.card_size;
        const float per_clump = static_cast<float>(foliage_.count) + static_cast<float>(foliage_.strands) * per_strand;
        const float share = affordable(per_clump * static_cast<float>(clumps.size()));
        const int cards = std::max(static_cast<int>(static_cast<float>(foliage_.count) * share), 1);
        skeleton_.sprigs.reserve(clumps.size() * cards);
        for (const Clump& clump : clumps) {
            const float tone = rng_.unit();
            fill_clump(clump, cards, tone);
            for (int i = 0; i < foliage_.strands; ++i) {
                if (rng_.chance(share)) {
                    hang_strand(clump, tone);
                }
            }
        }
    }

    /// A position in the crown, which is the unit ball.
    [[nodiscard]] glm::vec3 in_crown(glm::vec3 position) const { return (position - crown_centre_) * crown_scale_; }

    /// Cards sit on the clump's shell, mostly on top, and one in six strays outside it.
    void fill_clump(const Clump& clump, int cards, float tone) {
        // The core of a flat clump is a disc, so that few cards still span it.
        const float core_width = saturate(0.9F - foliage_.flatness);
        const glm::vec2 start{rng_.unit(), rng_.unit()};
        const float first_rank = rng_.unit();
        for (int i = 0; i < cards; ++i) {
            const glm::vec2 spot = start + kEvenStep * static_cast<float>(i);
            float up = fraction(spot.x) * 2.0F - 1.0F;
            up = up < -0.3F && rng_.chance(0.6F) ? -up : up;
            const glm::vec3 outward = level_direction(fraction(spot.y) * kTau) * std::sqrt(1.0F - up * up) + kUp * up;
            const bool stray = i % 6 == 5;
            const float distance = clump.radius * (stray ? rng_.range(1.0F, 1.35F) : rng_.range(0.6F, 1.0F));
            const glm::vec3 position = clump.centre + outward * glm::vec3(1.0F, foliage_.flatness, 1.0F) * distance;
            const glm::vec3 crown = in_crown(position);
            const float exposure = ramp(0.15F, 0.95F, glm::length(crown)) * (0.92F + 0.2F * crown.y);
            const glm::vec3 turn = rng_.direction();
            place({.position = position,
                   .normal = outward * 0.7F + unit(crown) * 0.5F + kUp * 0.12F,
                   .axis = card_axis(outward, turn),
                   .core = clump.centre + outward * glm::vec3(1.0F, 0.0F, 1.0F) * (distance * core_width),
                   .size = foliage_.card_size * rng_.range(0.8F, 1.2F) * (stray ? 0.7F : 1.0F),
                   .occlusion = exposure * (0.64F + 0.36F * up),
                   .tone = tone * 0.7F + rng_.unit() * 0.3F,
                   .rank = (static_cast<float>(i) + first_rank) / static_cast<float>(cards),
                   .broad_normal = outward * 0.4F + unit(crown) * 0.7F + kUp * 0.15F,
                   .broad_occlusion = mix(exposure, 1.0F, 0.1F) * (0.74F + 0.15F * up)});
        }
    }

    /// A cluster looks the same any way up; needles point out of their clump, and strands follow their fall.
    [[nodiscard]] glm::vec3 card_axis(glm::vec3 outward, glm::vec3 turn) const {
        switch (profile_.card.pattern) {
            case CardProfile::Pattern::needles:
                return outward + kUp * 0.3F + turn * 0.4F;
            case CardProfile::Pattern::strands:
                return glm::vec3(outward.x, foliage_.strand_length < 0.0F ? 1.0F : -1.0F, outward.z) + turn * 0.2F;
            case CardProfile::Pattern::cluster:
                break;
        }
        return turn;
    }

    void hang_strand(const Clump& clump, float tone) {
        const glm::vec3 away = unit((clump.centre - crown_centre_) * glm::vec3(1.0F, 0.0F, 1.0F));
        const glm::vec3 outward = unit(level_direction(rng_.range(0.0F, kTau)) + away * 0.7F);
        const glm::vec3 top = clump.centre + outward * (clump.radius * rng_.range(0.5F, 1.0F));
        const float wanted = foliage_.strand_length * rng_.range(0.45F, 1.0F);
        const float fall = std::min(wanted, std::max(top.y - kHem - rng_.unit(), 0.0F));
        const auto cards = static_cast<int>(std::abs(fall) / foliage_.card_size);
        const float shade = rng_.range(0.65F, 1.1F);
        const float strand_rank = rng_.unit();
        for (int i = 0; i < cards; ++i) {
            const float t = ratio(i + 1, cards);
            const glm::vec3 position = top - kUp * (fall * t) + outward * (0.3F * std::sqrt(t));
            const float exposure = ramp(0.1F, 0.85F, glm::length(flat(in_crown(position))));
            const glm::vec3 turn = rng_.direction();
            place(
                {.position = position,
                 .normal = outward * 0.6F + away * 0.6F + kUp * mix(0.5F, 0.1F, t),
                 .axis = kUp * (fall > 0.0F ? -1.0F : 1.0F) + turn * 0.1F,
                 .core = position - outward * 0.4F + kUp * (fall * t * 0.15F),
                 .size = foliage_.card_size * mix(1.05F, 0.7F, t * t),
                 .occlusion = mix(0.25F, 0.8F, exposure) * shade,
                 .tone = mix(tone, 1.0F, t * 0.7F),
                 // Coarse levels thin strands and their cards alike, so that those they keep are unbroken.
                 .rank = square(std::max(strand_rank, fraction(kGoldenFraction * static_cast<float>(cards - 1 - i))))});
        }
    }

    void grow_sprays() {
        float height = 0.01F;
        float total = 0.0F;
        for (const Twig& twig : skeleton_.twigs) {
            height = std::max(height, skeleton_.rings[twig.last_ring].centre.y);
            total += spray_length(twig);
        }
        const auto per_metre = static_cast<float>(foliage_.count);
        const float density = per_metre * affordable(total * per_metre);
        for (const Twig& twig : skeleton_.twigs) {
            fill_spray(rings_of(twig), static_cast<int>(spray_length(twig) * density + rng_.unit()), height);
        }
    }

    /// Even the shortest bough has a tuft.
    [[nodiscard]] float spray_length(const Twig& twig) const {
        return skeleton_.rings[twig.last_ring].along - skeleton_.rings[twig.first_ring].along + 0.55F;
    }

    /// Cards crowd towards the tip of a bough, which catches the light, and shrink towards the top of the tree.
    void fill_spray(std::span<const Ring> bough, int cards, float tree_height) {
        const float length = bough.back().along - bough.front().along;
        const glm::vec3 outward = unit(bough.back().centre - bough.front().centre);
        const bool upright = outward.y > 0.9F;
        const glm::vec3 level = upright ? glm::vec3(0.0F) : unit(outward * glm::vec3(1.0F, 0.0F, 1.0F));
        const glm::vec3 sideways = across(outward);
        const float high = square(saturate(bough.back().centre.y / tree_height));
        const float size = foliage_.card_size * mix(1.0F, 0.32F, high);
        const float tone = rng_.unit();
        const float first_rank = rng_.unit();
        for (int i = 0; i < cards; ++i) {
            // The first card is near the tip, so a bough that keeps only one keeps its reach.
            const float even = 1.0F - fraction(0.08F + kGoldenFraction * static_cast<float>(i));
            const float s = mix(even, std::sqrt(even), 0.6F);
            const glm::vec3 side = sideways * rng_.range(-1.0F, 1.0F);
            const glm::vec3 shift = rng_.direction() * glm::vec3(0.75F, 0.35F, 0.75F);
            const glm::vec3 spine = ring_at(bough, s).centre;
            const glm::vec3 scatter = side * (length * 0.2F * (1.2F - s)) + shift * (size * 1.7F);
            place(
                {.position = spine + scatter * (upright ? 0.25F : 1.0F) + (upright ? kUp * size : glm::vec3(0.0F)),
                 .normal = upright ? kUp + shift : level + kUp * (s * 0.9F - 0.15F + shift.y) + side * 0.3F,
                 .axis = upright ? shift * 0.3F - kUp : level + side * 0.5F - kUp * (0.4F - high * 0.5F) + shift * 0.6F,
                 .core = spine + (bough.front().centre - spine) * 0.12F,
                 .size = size,
                 .occlusion = mix(s * s, 1.0F, high * 0.7F) * (0.92F + shift.y * 1.1F),
                 .tone = tone * 0.7F + s * s * 0.3F,
                 .rank = (static_cast<float>(i) + (upright ? 0.0F : first_rank)) / static_cast<float>(cards)});
        }
    }

    /// Patches on the upper side of the first trunk.
    void grow_moss() {
        const std::span<const Ring> trunk = skeleton_.rings_of(skeleton_.tubes.front());
        const float length = trunk.back().along - std::max(trunk.front().along, 0.0F);
        const float wanted = 2.0F + length / foliage_.radius * 0.6F;
        const auto patches = static_cast<int>(wanted * affordable(wanted * static_cast<float>(foliage_.count)));
        for (int patch = 0; patch < patches; ++patch) {
            const float middle = rng_.range(0.0F, length * 0.9F);
            const glm::vec3 facing = rng_.direction() + kUp * 0.9F;
            const float tone = rng_.unit();
            for (int i = 0; i < foliage_.count; ++i) {
                const float along = std::clamp(middle + foliage_.radius * rng_.range(-1.0F, 1.0F), 0.0F, length * 0.9F);
                const Ring ring =
                    ring_at(trunk, (along - trunk.front().along) / (trunk.back().along - trunk.front().along));
                const glm::vec3 toward = facing + rng_.direction() * 0.55F;
                const glm::vec3 outward = unit(toward - ring.direction * glm::dot(toward, ring.direction));
                const glm::vec3 position = ring.centre + outward * (ring.radius + foliage_.card_size * 0.25F);
                place({.position = position,
                       .normal = outward + kUp * 0.4F,
                       .axis = rng_.direction(),
                       .core = position,
                       .size = foliage_.card_size * rng_.range(0.7F, 1.2F),
                       .occlusion = 0.65F + 0.25F * outward.y,
                       .tone = tone,
                       .rank = ratio(i, foliage_.count)});
            }
        }
    }

    /// Of a few sprigs, the one that stands furthest out and lowest down, where a walker sees single leaves.
    const Sprig& pick_exposed_sprig() {
        const auto exposure = [&](const Sprig& sprig) {
            const glm::vec3 crown = in_crown(sprig.corner.position);
            return glm::dot(crown, crown) - crown.y * 0.6F + sprig.depth / foliage_.radius;
        };
        const auto count = static_cast<int>(skeleton_.sprigs.size());
        const Sprig* best = &skeleton_.sprigs[rng_.below(count)];
        for (int i = 0; i < 3; ++i) {
            const Sprig& other = skeleton_.sprigs[rng_.below(count)];
            best = exposure(other) > exposure(*best) ? &other : best;
        }
        return *best;
    }

    void grow_leaves() {
        constexpr int kLeavesPerSprig = 3;
        const LeafProfile& leaves = profile_.leaves;
        const int count = skeleton_.sprigs.empty() ? 0 : std::min(leaves.count, profile_.triangle_budget / 2);
        skeleton_.leaves.reserve(count);
        const Sprig* sprig = nullptr;
        for (int i = 0; i < count; ++i) {
            sprig = i % kLeavesPerSprig == 0 ? &pick_exposed_sprig() : sprig;
            const glm::vec3 normal = sprig->normal;
            Vertex stalk = sprig->corner;
            stalk.position += (rng_.direction() * 0.55F + normal * 0.25F) * sprig->size;
            stalk.normal = pack_direction(normal);
            stalk.occlusion = to_byte(sprig->occlusion);
            stalk.surface = Surface::leaf;
            stalk.leaf_tone = to_byte(rng_.range(0.25F, 0.75F));
            const glm::vec3 along = unit(normal * 0.6F + rng_.direction() - kUp * leaves.droop);
            const glm::vec3 side = unit(glm::cross(along, normal + rng_.direction() * 0.7F), across(along));
            const float length = leaves.length * rng_.range(0.85F, 1.15F);
            skeleton_.leaves.push_back({stalk, along * length, side * length});
        }
    }

    const TreeProfile& profile_;
    const FoliageProfile& foliage_;
    Rng& rng_;
    Skeleton& skeleton_;
    std::vector<std::uint8_t> ranks_;  ///< Of each sprig.
    glm::vec3 crown_centre_{0.0F};
    glm::vec3 crown_scale_{0.0F};
};

}  // namespace

void grow_foliage(const TreeProfile& profile, Rng& rng, Skeleton& skeleton) {
    Dresser(profile, rng, skeleton).dress();
}

}  // namespace wildseed::flora
