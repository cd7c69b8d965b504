#include "gen/character/wardrobe/garments.hpp"

namespace wildseed::person::garments {
namespace {

constexpr Swing kCloakSwing{0.5F, 0.2F, 0.22F, 0.012F, Obstacles::back_and_legs};

void carry_on_chest(Dresser& dresser, Draft piece) {
    for (Point& point : piece.points) {
        bind_chain(point, dresser.bench.armature.joint(Bone::chest));
        point.region = kApart;
    }
    dresser.put_on(std::move(piece));
}

void harness(Dresser& dresser, const Spline& line, float side) {
    dresser.strap(stuff(Paint::leather, dresser.dyes.leather), line, side, 0.012F, dresser.layers.chest_ease + 0.005F);
}

/// The depth of the back, over all that is worn on it.
float back_of(const Dresser& dresser) {
    return dresser.body.torso_slice(1.2F).z - dresser.layers.chest_ease - dresser.layers.hair.shoulder_bulk * 0.8F;
}

}  // namespace

void cloak(Dresser& dresser) {
    constexpr float kFrom = 1.8F;
    constexpr float kLength = 0.86F;
    constexpr int kChains = 5;
    constexpr float kVentWidth = 0.19F;  // As a share of the whole.
    const Physique& body = dresser.body;
    const Layers& layers = dresser.layers;
    const float bulk = 0.1F * (body.girth() - 1.0F) + std::max(layers.chest_ease - 0.013F, 0.0F);
    const float over_skirt = layers.skirt_gap + 0.25F * std::max(layers.skirt_flare - 0.14F, 0.0F) + 0.012F;
    const auto surface = [&](float u, float t, float folded) {
        const glm::vec3 ring(0.135F + body.breadth() * 0.4F + 0.15F * power(t, 0.7F), 0.03F - 0.1F * t,
                             -0.094F - 0.17F * t + 0.022F * ramp(0.25F, 0.05F, t) * ramp(-0.1F, 0.05F, t));
        const float from = kFrom + 0.5F * ramp(0.4F, 0.0F, t);  // It starts behind the arms.
        return ring_point(ring, 1.22F - kLength * t, mix(from, kTau - from, u),
                          folded + bulk + over_skirt * ramp(0.0F, 0.4F, t), 0.9F);
    };
    const int chest = dresser.bench.armature.joint(Bone::chest);
    Curtain chains;
    for (const float u : steps(0.08F, 0.92F, kChains - 1)) {
        chains.add(dresser.bench.armature, "cloak", chest,
                   std::array{surface(u, 0.05F, 0.0F), surface(u, 0.37F, 0.0F), surface(u, 0.69F, 0.0F),
                              surface(u, 1.0F, 0.0F)},
                   kCloakSwing);
    }
    const Point pattern = cloth(dresser.dyes.accent, dresser.dyes.trim, Weave::plain, Border::diamonds);
    const Shaper shape = [&](Point& point, float u, float t) {
        const float angle = mix(kFrom, kTau - kFrom, u);
        const Ease folded = fold(13.0F * angle + sine(5.0F * angle), 0.022F * power(t, 0.8F));
        point.position = surface(u, t - 1.5F * dresser.tatter(u) * ramp(0.8F, 1.0F, t), folded.distance);
        point.shade = folded.shade * 0.7F;
        point.uv = {angle * 0.26F + 1.0F, t * kLength, (1.0F - t) * 0.9F, std::min(u, 1.0F - u) * 0.8F};
        point.region = kApart;
        point.guarded = t > 0.4F ? Guarded::legs : Guarded::no;
        point.clearance = 0.04F + layers.skirt_gap + folded.distance * 0.4F;
        bind_chain(point, chest);
        chains.bind(point, (u - 0.08F) / 0.84F, (t - 0.05F) / 0.95F);
    };
    if (dresser.bench.person.features.beast == Features::Beast::none) {
        dresser.put_on(sheet(pattern, 30, steps(0.0F, 1.0F, 10), shape).thicken(0.004F));
        return;
    }
    for (const float edge : {0.0F, 1.0F}) {  // It parts in two round a tail.
        dresser.put_on(sheet(pattern, 15, steps(0.0F, 1.0F, 10), [&](Point& point, float u, float t) {
                           const float reach =
                               1.0F - kVentWidth * ramp(0.1F, 0.34F, t) * (1.0F - 0.4F * ramp(0.5F, 1.0F, t));
                           shape(point, mix(edge, 0.5F, u * reach), t);
                           point.uv.w = std::min(point.uv.w, (1.0F - u) * 0.3F);
                       }).thicken(0.004F));
    }
}

void pack(Dresser& dresser) {
    static const Spline kStrap{{0.0F, 2.5F, 1.25F},    {0.14F, 2.2F, 1.3F},   {0.28F, 1.5F, 1.311F},
                               {0.42F, 0.85F, 1.285F}, {0.62F, 0.85F, 1.19F}, {0.8F, 1.5F, 1.125F},
                               {1.0F, 2.85F, 1.1F}};
    const Dyes& dyes = dresser.dyes;
    const glm::vec3 centre(0.0F, 1.165F, back_of(dresser) - 0.056F);
    const glm::vec3 canvas = glm::mix(dyes.leather, Colour{0xf0dcc0}.encoded(), 0.4F);
    Draft draft = pebble(cloth(canvas), centre, {{0.108F, 0.125F, 0.062F}, 0.55F, 0.0F, 16});
    draft.append(pebble(stuff(Paint::leather, dyes.leather * 1.1F), centre + glm::vec3(0.0F, 0.072F, -0.004F),
                        {{0.113F, 0.062F, 0.066F}, 0.5F, 0.0F, 16}));
    draft.append(
        pebble(cloth(canvas * 0.9F), centre + glm::vec3(0.0F, -0.058F, -0.06F), {{0.062F, 0.044F, 0.02F}, 0.5F}));
    draft.append(pebble(cloth(dyes.accent), centre - glm::vec3(0.0F, 0.15F, 0.012F),
                        {{0.042F, 0.042F, 0.15F}, 0.55F, kPi / 2.0F}));
    for (const float side : {1.0F, -1.0F}) {
        harness(dresser, kStrap, side);
        draft.append(pebble(stuff(Paint::metal, dyes.trim), centre + glm::vec3(side * 0.052F, 0.022F, -0.066F),
                            {{0.011F, 0.015F, 0.005F}, 0.4F, 0.0F, 8}));
    }
    carry_on_chest(dresser, std::move(draft));
}

void quiver(Dresser& dresser) {
    static const Spline kStrap{{0.0F, 2.6F, 1.24F},   {0.12F, 2.2F, 1.3F},   {0.24F, 1.5F, 1.313F},
                               {0.38F, 0.7F, 1.275F}, {0.56F, -0.1F, 1.17F}, {0.76F, -1.3F, 1.085F},
                               {1.0F, -2.7F, 1.1F}};
    harness(dresser, kStrap, -1.0F);
    const Dyes& dyes = dresser.dyes;
    const float depth = back_of(dresser) - 0.036F;
    const glm::vec3 foot(0.085F, 0.97F, depth - 0.02F);
    const glm::vec3 mouth(-0.115F, 1.33F, depth);
    Draft draft = rod(stuff(Paint::leather, dyes.leather * 1.1F, dyes.trim), 10, 12, [&](float t) {
        return PathPoint{glm::mix(foot, mouth, t), kUnitZ, t == 0.0F ? 0.0F : mix(0.026F, 0.036F, t)};
    });
    for (Point& point : draft.points) {
        point.uv.z = std::min(1.0F - point.uv.y, std::abs(point.uv.y - 0.25F)) * 0.3F;
    }
    draft.thicken(0.008F);
    const glm::vec3 along = glm::normalize(mouth - foot);
    for (const glm::vec3 lean :
         {glm::vec3(0.016F, 0.008F, 0.008F), glm::vec3(-0.014F, -0.012F, 0.006F), glm::vec3(0.0F, 0.012F, -0.016F)}) {
        const auto shaft = [&](float distance) { return mouth + along * distance + lean * (1.0F + distance * 6.0F); };
        draft.append(rod(cloth({0.8F, 0.64F, 0.42F}), 4, 1,
                         [&](float t) { return PathPoint{shaft(mix(-0.04F, 0.13F, t)), kUnitZ, 0.003F}; }));
        draft.append(clump(cloth(dyes.accent), {4, 0.3F}, [&](float t) {
            return PathPoint{shaft(mix(0.125F, 0.05F, t)), -kUnitZ, 0.013F * taper(t, 0.3F)};
        }));
    }
    carry_on_chest(dresser, std::move(draft));
}

}  // namespace wildseed::person::garments
