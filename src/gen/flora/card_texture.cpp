#include "gen/flora/card_texture.hpp"

#include "core/random.hpp"
#include "gen/flora/geometry.hpp"
#include "gen/flora/leaf_outline.hpp"
#include "gen/flora/raster.hpp"

namespace wildseed::flora {
namespace {

/// Draws on a card that spans -1 to 1. Angles are clockwise from +y, the way that the card's axis points.
class CardPainter {
public:
    CardPainter(const TreeProfile& profile, Seed seed)
        : card_(profile.card),
          outline_(tessellate_leaf(profile.leaves.outline, LeafOutline::kMostSegments)),
          rng_(seed.derive("card")) {}

    Image paint() && {
        switch (card_.pattern) {
            case CardProfile::Pattern::cluster:
                cluster();
                break;
            case CardProfile::Pattern::needles:
                needles();
                break;
            case CardProfile::Pattern::strands:
                strands();
                break;
        }
        return std::move(image_);
    }

private:
    static glm::vec2 pointing(float angle) { return {sine(angle), cosine(angle)}; }

    void leaf(glm::vec2 stalk, float angle, float length, float tone) {
        constexpr float kHalf = kCardTextureSize / 2.0F;
        const glm::vec2 root = (stalk + 1.0F) * kHalf;
        const glm::vec2 along = pointing(angle) * (length * kHalf);
        const std::uint8_t shade = to_byte(tone);
        const auto plot = [&](int x, int y, glm::vec3 /*weights*/) {
            if (x > 0 && y > 0 && x < kCardTextureSize - 1 && y < kCardTextureSize - 1) {
                std::uint8_t* texel = image_.at(x, y);
                texel[0] = shade;
                texel[1] = 255;
            }
        };
        for (const glm::vec2 side : {glm::vec2(along.y, -along.x), glm::vec2(-along.y, along.x)}) {
            const auto edge = [&](int i) { return root + side * outline_.edge[i].x + along * outline_.edge[i].y; };
            for (int i = 0; i < outline_.segments; ++i) {
                fill_triangle(root, edge(i), edge(i + 1), kCardTextureSize, plot);
            }
        }
    }

    /// A sunflower spiral, drawn from the outside in so that the middle lies on top.
    void cluster() {
        const float reach = 0.99F - card_.leaf_size * 1.14F;
        const float gap = card_.fan * kRadiansPerDegree / static_cast<float>(card_.leaflets);
        const bool flower = card_.fan > 330.0F;
        for (int i = 0; i < card_.count; ++i) {
            const float bearing = golden_turn(i);
            const glm::vec2 stalk = pointing(bearing) * (reach * std::sqrt(1.0F - ratio(i, card_.count)));
            const float angle = bearing + rng_.range(-0.8F, 0.8F);
            const float length = card_.leaf_size * rng_.range(0.82F, 1.14F);
            const float tone = rng_.unit();
            for (int lobe = 0; lobe < card_.leaflets; ++lobe) {
                const float turn = (static_cast<float>(lobe) - static_cast<float>(card_.leaflets - 1) / 2.0F) * gap;
                leaf(stalk, angle + turn, flower ? length : length * (1.0F - 0.2F * std::abs(turn)), tone);
            }
        }
    }

    /// Five twigs fanning out from the foot of the card, paler towards their tips.
    void needles() {
        for (const float twig : {-2.0F, 2.0F, -1.0F, 1.0F, 0.0F}) {
            const float angle = twig * 0.3F;
            const float length = 2.06F - card_.leaf_size - std::abs(twig) * 0.25F;
            for (int i = 0; i < card_.count; ++i) {
                const float t = ratio(i, card_.count);
                const glm::vec2 stalk = glm::vec2(0.0F, -0.9F) + pointing(angle) * (t * length);
                for (const float turn : {-0.6F, 0.0F, 0.6F}) {
                    leaf(stalk, angle + turn, card_.leaf_size * (1.0F - 0.39F * t), t * 0.7F + rng_.range(0.0F, 0.3F));
                }
            }
        }
    }

    /// Five wavy strings of leaves, side by side and nearly full length, so that cards join into one strand.
    void strands() {
        for (const float strand : {-2.0F, 2.0F, -1.0F, 1.0F, 0.0F}) {
            const float phase = rng_.range(0.0F, kTau);
            const float top = -0.98F + std::abs(strand) * rng_.range(0.0F, 0.14F);
            const float foot = 0.98F - card_.leaf_size - std::abs(strand) * rng_.range(0.0F, 0.14F);
            const float tone = rng_.range(0.0F, 0.6F);
            for (int i = 0; i < card_.count; ++i) {
                const float t = ratio(i + 1, card_.count);
                const glm::vec2 stalk{strand * 0.34F + 0.05F * sine(phase + t * 4.0F), mix(top, foot, t)};
                const float angle = (i % 2 == 0 ? 1.0F : -1.0F) * rng_.range(0.1F, 0.38F);
                leaf(stalk, angle, card_.leaf_size, tone + rng_.range(0.0F, 0.4F));
            }
        }
    }

    const CardProfile& card_;
    LeafOutline outline_;
    Rng rng_;
    Image image_ = Image::blank(kCardTextureSize, kCardTextureSize, 2);
};

}  // namespace

Image draw_card(const TreeProfile& profile, Seed seed) {
    return CardPainter(profile, seed).paint();
}

}  // namespace wildseed::flora
