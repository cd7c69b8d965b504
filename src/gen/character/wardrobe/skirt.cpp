#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed::person {
namespace {

constexpr float kWaistline = 1.025F;
constexpr float kChainTop = 0.87F;
constexpr float kChainKnee = 0.5F;
constexpr float kChainTip = 0.15F;
constexpr int kChains = 6;
constexpr float kRowSpacing = 0.05F;
constexpr float kLayerGap = 0.013F;
constexpr float kPleatWidth = 0.068F;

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
                                     {6.0F, 0.35F, 1.3F, 0.025F, obstacles});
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

}  // namespace

glm::vec3 over_skirts(const Dresser& dresser, float height, float angle, float gap) {
    return skirt_point(dresser.body, height, angle, dresser.layers.skirt_flare, dresser.layers.skirt_gap + gap);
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
        const float thigh = ramp(0.96F, 0.8F, at.y);
        const float left = ramp(-0.06F, 0.06F, at.x);
        Weights weights;
        weights.add(armature.joint(Bone::hips), 1.0F - thigh);
        weights.add(armature.helper(Helper::skirt, Side::left), thigh * left);
        weights.add(armature.helper(Helper::skirt, Side::right), thigh * (1.0F - left));
        weights.give({armature.joint(Bone::spine), ramp(0.94F, 1.06F, at.y)});
        weights.bind(point);
        const float across = between_legs(arc_tangent(at.x * 0.7F, at.z) / kTau) - 0.5F / kChains;
        dresser.skirt_chains.bind(point, across, (kChainTop - at.y) / (kChainTop - kChainKnee));
        if (!dresser.hem_chains.empty()) {
            dresser.hem_chains.bind(point, across, (kChainKnee - at.y) / (kChainKnee - kChainTip));
        }
        point.region = kSkirt;
        point.guarded = at.y < 0.93F ? Guarded::legs : Guarded::no;
        point.clearance = clearance + point.clearance - 0.03F * ramp(0.8F, 0.93F, at.y);
    }
}

void hang(Dresser& dresser, Panel panel) {
    Layers& layers = dresser.layers;
    const bool closed = panel.to - panel.from > kTau - 0.01F;
    const bool pleated = panel.pattern.border == Border::pleats;
    if (layers.skirt_flare > 0.0F) {
        panel.flare = std::max(panel.flare, layers.skirt_flare + 0.02F);
        panel.gap = std::max(panel.gap, layers.skirt_gap + kLayerGap);
    }
    const float length = kWaistline - panel.hem;
    const Shaper shape = [&](Point& point, float u, float t) {
        const float drawn_back = closed ? 0.0F : panel.spread * t;
        const float angle = mix(panel.from + drawn_back, panel.to - drawn_back, u);
        const float corner = closed ? 0.0F : 0.035F * t * power(std::abs(u * 2.0F - 1.0F), 3.0F);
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
    // What lies deep inside is never seen; near an open front it may be.
    const float edge = panel.from + panel.spread + 0.5F;
    const bool all_round = panel.from >= 0.0F;
    dresser.cover(kSkirt | kTorso | kLegs, [&](const Point& point) {
        const glm::vec3 at = point.position;
        const float angle = std::abs(arc_tangent(at.x * 0.7F, at.z));
        const bool behind_cloth = closed || (all_round ? angle > edge : point.region == kSkirt && angle < -edge);
        return behind_cloth && at.y < 1.005F &&
               at.y > std::max(panel.hem + 0.07F, point.region == kSkirt ? 0.0F : 0.8F);
    });
    swing_with_skirts(dresser, draft, 0.008F + panel.gap * 0.7F);
    dresser.put_on(std::move(draft.thicken(0.004F)));
    layers.skirt_flare = panel.flare;
    layers.skirt_gap = panel.gap;
    layers.tucks_in = true;
    layers.waist_ease = std::max(layers.waist_ease, 0.012F);
}

}  // namespace wildseed::person
