#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed::person {
namespace {

constexpr float kWaistline = 1.025F;
constexpr float kChainTop = 0.87F;
constexpr float kChainKnee = 0.5F;
constexpr float kChainTip = 0.15F;
constexpr int kChains = 6;
constexpr float kRowSpacing = 0.05F;
constexpr float kLayerGap = 0.018F;
constexpr float kPleatWidth = 0.068F;
constexpr float kCornerRise = 0.035F;

// How much of a skirt is kept under the next: radians at an open edge, and metres at the hem. An apron is seen from
// behind whenever a heel lifts the skirt.
constexpr glm::vec2 kOverlap{0.2F, 0.015F};
constexpr glm::vec2 kApronOverlap{0.4F, 0.1F};

glm::vec3 skirt_point(const Physique& body, float height, float angle, float flare, float gap) {
    const glm::vec3 hip = body.torso(std::max(height, kHip + 0.005F), angle, 0.012F + gap);
    const glm::vec3 outwards = glm::normalize(glm::vec3(hip.x * 0.7F, 0.0F, hip.z));
    const float flared = flare * (1.0F - 0.3F * body.masculinity()) * power(1.02F - height, 1.15F);
    return glm::vec3(hip.x, height, hip.z) + outwards * (flared + 0.006F * ramp(1.02F, 0.9F, height));
}

/// Every layer hangs from the same chains, so none swings through another. Loose chains would slip round a running leg,
/// so these are stiff, and ride on the legs: one tier on the thighs, and one below the knees.
void add_chains(Dresser& dresser, bool below_knees) {
    Armature& armature = dresser.bench.armature;
    for (int chain = 0; chain < kChains; ++chain) {
        const float angle = (static_cast<float>(chain) + 0.5F) * kTau / kChains;
        const Side side = angle < kPi ? Side::left : Side::right;
        const auto place = [&](float height) { return skirt_point(dresser.body, height, angle, 0.13F, 0.0F); };
        const auto obstacles =
            static_cast<Obstacles>(static_cast<int>(Obstacles::leg_front) + std::min(chain, kChains - 1 - chain));
        if (below_knees) {
            dresser.hem_chains.add(armature, "hem", armature.joint(Bone::lower_leg, side),
                                   std::array{place(kChainKnee), place(kChainTip)},
                                   {3.5F, 0.35F, 0.9F, 0.025F, obstacles});
        } else {
            dresser.skirt_chains.add(armature, "skirt", armature.helper(Helper::skirt, side),
                                     std::array{place(kChainTop), place(kChainKnee)},
                                     {obstacles == Obstacles::leg_back ? 10.0F : 6.0F, 0.35F, 1.3F, 0.025F, obstacles});
        }
    }
}

/// Narrows the strip, at the front and the back, where the cloth passes from one leg's chains to the other's. It then
/// stretches between the knees, and not across one. Both are shares of a turn.
float between_legs(float round) {
    constexpr float kNarrowing = 5.0F;
    constexpr float kToFirstChain = 0.5F / kChains;
    const float aside = std::remainder(round, 0.5F);
    return std::abs(aside) > kToFirstChain
               ? round
               : round - aside + std::clamp(aside * kNarrowing, -kToFirstChain, kToFirstChain);
}

/// Where a point is on the skirts, in terms that are the same for every layer over it.
struct Bearing {
    float angle;
    float aside;  ///< Metres to the left.
    float thigh;  ///< How much it goes with the thighs. Any sooner, and it would fold into the lap in a crouch.
};

Bearing bearing_of(glm::vec3 at) {
    const float angle = arc_tangent(at.x * 0.7F, at.z);
    return {angle, sine(angle) * (0.11F + 0.27F * (1.0F - at.y)), ramp(0.96F, 0.68F, at.y)};
}

/// Hands a vertex over to the bones of the legs, with a long, soft bend at the knee. Most of the bend goes through the
/// joint that turns half as far, or the cloth would collapse into a folded leg.
FigureVertex riding_legs(const Armature& armature, FigureVertex vertex, const Bearing& bearing) {
    constexpr float kThroughKnee = 0.75F;
    const float strip =
        std::abs(bearing.angle) < kPi / 2.0F ? 0.015F : 0.03F;  // A raised thigh is close under the front.
    const float left = ramp(-strip, strip, bearing.aside);
    const float shin = ramp(0.68F, 0.32F, vertex.position.y);
    const float from_each = kThroughKnee * std::min(shin, 1.0F - shin);
    Weights weights;
    weights.add(vertex, 1.0F - bearing.thigh);
    for (const Side side : kSides) {
        const float share = bearing.thigh * (side == Side::left ? left : 1.0F - left);
        weights.add(armature.helper(Helper::skirt, side), share * (1.0F - shin - from_each));
        weights.add(armature.helper(Helper::knee, side), share * 2.0F * from_each);
        weights.add(armature.joint(Bone::lower_leg, side), share * (shin - from_each));
    }
    weights.bind(vertex);
    return vertex;
}

bool is_closed(const Panel& panel) {
    return panel.to - panel.from > kTau - 0.01F;
}

/// Drops what a panel hides. Of another skirt only a narrow band is left beneath its edges, since layers that overlap
/// cross when they crumple. The body can be seen much further in.
void drop_beneath(Dresser& dresser, const Panel& panel) {
    const bool all_round = panel.from >= 0.0F;
    dresser.cover(kSkirt | kTorso | kLegs, [&](const Point& point) {
        const glm::vec3 at = point.position;
        const float angle = std::abs(bearing_of(at).angle);
        const float fallen = saturate((kWaistline - at.y) / (kWaistline - panel.hem));
        const float from_edge = (all_round ? angle : -angle) - panel.from;  // As that is at the waist.
        const float inside = is_closed(panel) ? kPi : from_edge;
        if (at.y > 1.005F) {
            return false;
        }
        if (point.region == kSkirt) {
            const float corner = kCornerRise * ramp(1.5F, 0.0F, inside);
            const glm::vec2 overlap = all_round ? kOverlap : kApronOverlap;
            return inside > panel.spread * fallen + overlap.x &&
                   at.y > panel.hem + corner + dresser.deepest_tatter() + overlap.y;
        }
        return all_round ? inside > panel.spread + 0.5F && at.y > std::max(panel.hem + 0.07F, 0.8F)
                         : inside > 0.3F && at.y > std::max(panel.hem + 0.07F, 0.86F);
    });
}

}  // namespace

glm::vec3 over_skirts(const Dresser& dresser, float height, float angle, float gap) {
    return skirt_point(dresser.body, height, angle, dresser.layers.skirt_flare, dresser.layers.skirt_gap + gap);
}

Bulk bulk_of(const Dresser& dresser) {
    const Layers& layers = dresser.layers;
    const auto depth = [&](float height, float bare) {  // A cloak still lies on a hem some way below it.
        const float skirt = -over_skirts(dresser, std::max(height, layers.skirt_hem), kPi, 0.0F).z;
        return std::max(bare * dresser.body.girth() + layers.leg_ease,
                        skirt * ramp(0.35F, 0.1F, layers.skirt_hem - height));
    };
    return {layers.leg_ease, depth(kHip, 0.09F), depth(kKnee, 0.06F), depth(kCalf, 0.06F)};
}

void swing_with_skirts(Dresser& dresser, Draft& piece, float clearance) {
    if (dresser.skirt_chains.empty()) {
        add_chains(dresser, false);
    }
    if (dresser.hem_chains.empty() &&
        std::ranges::any_of(piece.points, [](const Point& point) { return point.position.y < kChainKnee; })) {
        add_chains(dresser, true);
    }
    const Armature& armature = dresser.bench.armature;
    for (Point& point : piece.points) {
        const glm::vec3 at = point.position;
        const Bearing bearing = bearing_of(at);
        const auto [angle, aside, thigh] = bearing;
        const float left = ramp(-0.06F, 0.06F, aside);
        Weights weights;
        weights.add(armature.joint(Bone::hips), 1.0F - thigh);
        weights.add(armature.helper(Helper::skirt, Side::left), thigh * left);
        weights.add(armature.helper(Helper::skirt, Side::right), thigh * (1.0F - left));
        weights.give({armature.joint(Bone::spine), ramp(0.94F, 1.06F, at.y)});
        weights.bind(point);
        const FigureVertex on_legs = riding_legs(armature, point, bearing);
        const float across = between_legs(angle / kTau) - 0.5F / kChains;
        dresser.skirt_chains.bind(point, across, (kChainTop - at.y) / (kChainTop - kChainKnee));
        if (!dresser.hem_chains.empty()) {
            dresser.hem_chains.bind(point, across, (kChainKnee - at.y) / (kChainKnee - kChainTip));
        }
        // Near the middle it keeps to the legs, since a chain that slid off one would draw the cloth through it.
        const float swinging = ramp(0.04F, 0.2F, std::abs(aside));
        Weights mixed;
        mixed.add(point, swinging);
        mixed.add(on_legs, 1.0F - swinging);
        mixed.bind(point);
        point.region = kSkirt;
        point.guarded = at.y < 0.93F ? Guarded::legs : Guarded::no;
        point.clearance = clearance + point.clearance - 0.03F * ramp(0.8F, 0.93F, at.y);
    }
}

void hang(Dresser& dresser, Panel panel) {
    Layers& layers = dresser.layers;
    const bool closed = is_closed(panel);
    const bool pleated = panel.pattern.border == Border::pleats;
    if (layers.skirt_flare > 0.0F) {
        panel.flare = std::max(panel.flare, layers.skirt_flare + 0.02F);
        panel.gap = std::max(panel.gap, layers.skirt_gap + kLayerGap);
    }
    const float length = kWaistline - panel.hem;
    const Shaper shape = [&](Point& point, float u, float t) {
        const float drawn_back = closed ? 0.0F : panel.spread * t;
        const float angle = mix(panel.from + drawn_back, panel.to - drawn_back, u);
        const float corner = closed ? 0.0F : kCornerRise * t * power(std::abs(u * 2.0F - 1.0F), 3.0F);
        const float height = kWaistline - length * t + corner + dresser.tatter(u) * ramp(0.7F, 1.0F, t);
        const float pleat = std::min(u, 1.0F - u) * static_cast<float>(panel.columns) / 3.0F;
        const Ease folded =
            pleated ? Ease{static_cast<float>(std::lround(pleat * 3.0F) % 3 - 1) * -0.008F * std::sqrt(t)}
                    : fold(panel.waves * angle + sine(3.0F * angle), 0.011F * t * std::min(length * 3.0F, 1.0F));
        point.position = skirt_point(dresser.body, height, angle, panel.flare,
                                     panel.gap * ramp(0.0F, 0.14F, length * t) + folded.distance);
        point.shade = folded.shade * 0.8F;
        point.clearance = folded.distance * 0.4F;
        const float round = closed ? std::min(angle, kTau - angle) : angle;
        point.uv = {pleated ? pleat * kPleatWidth + 0.008F : round * 0.22F + 1.0F, height, (1.0F - t) * length,
                    closed ? 1.0F : std::min(u, 1.0F - u) * (panel.to - panel.from) * 0.17F};
    };
    // All layers have their rows at the same heights, so that they bend side by side.
    std::vector<float> rows;
    for (int row = 0; (static_cast<float>(row) + 0.4F) * kRowSpacing < length; ++row) {
        rows.push_back(static_cast<float>(row) * kRowSpacing / length);
    }
    rows.push_back(1.0F);
    Draft draft = (closed ? tube : sheet)(panel.pattern, panel.columns, rows, shape);
    drop_beneath(dresser, panel);
    swing_with_skirts(dresser, draft, 0.008F + panel.gap * 0.7F);
    dresser.put_on(std::move(draft.thicken(0.004F)));
    layers.skirt_flare = panel.flare;
    layers.skirt_gap = panel.gap;
    layers.skirt_hem = panel.from >= 0.0F ? std::min(layers.skirt_hem, panel.hem) : layers.skirt_hem;
    layers.tucks_in = true;
    layers.waist_ease = std::max(layers.waist_ease, 0.012F);
}

}  // namespace wildseed::person
