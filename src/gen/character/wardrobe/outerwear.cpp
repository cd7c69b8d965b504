#include "gen/character/wardrobe/garments.hpp"
#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed::person::garments {
namespace {

constexpr float kOuterEase = 0.011F;
constexpr float kNeckline = 1.325F;

struct OuterCut {
    Point pattern;
    std::function<float(float)> opening;
    float sleeve;
    float blousing = 1.0F;  ///< How far it bellies over the belt.
    float bell = 0.011F;    ///< How far a long sleeve widens.
};

float v_neck(float height) {
    return 0.72F * power(saturate((height - 1.15F) / 0.18F), 1.1F);
}

float open_front(float height) {
    return 0.24F + 0.42F * ramp(1.1F, 1.34F, height);
}

std::vector<float> sleeve_rows(float sleeve) {
    if (sleeve == kLongSleeve) {
        return {0.06F, 0.09F, 0.12F, 0.15F, 0.18F, 0.2F,  0.22F,      0.24F,
                0.26F, 0.28F, 0.30F, 0.33F, 0.36F, 0.39F, kLongSleeve};
    }
    return sleeve == kShortSleeve ? std::vector{0.06F, 0.09F, 0.12F, kShortSleeve} : std::vector{0.06F, kCapSleeve};
}

Ease sleeve_ease(const OuterCut& outer, float distance, float angle) {
    if (outer.sleeve < kLongSleeve) {
        return Ease{0.008F + 0.07F * (distance - 0.05F)} + fold(4.0F * angle, 0.025F * (distance - 0.05F));
    }
    return Ease{0.007F + outer.bell * ramp(0.1F, 0.42F, distance)} +
           fold(distance * 105.0F + 2.6F * sine(angle + 1.0F) + sine(3.0F * angle),
                0.0036F * bump(distance, 0.25F, 0.08F)) +
           fold(3.0F * angle + distance * 22.0F, 0.0016F);
}

void wear_outer(Dresser& dresser, const OuterCut& outer) {
    const Physique& body = dresser.body;
    dresser.cover(kTorso | kArms, [&](const Point& point) {
        const glm::vec3 at = point.position;
        if ((point.region & kArms) != 0) {
            return body.along_arm(at) < outer.sleeve - (outer.sleeve < kLongSleeve ? 0.004F : 0.045F);
        }
        const float edge = outer.opening(at.y);
        const bool seen = at.z > 0.0F && edge > 0.02F && std::abs(at.x) < body.torso(at.y, edge, 0.0F).x + 0.012F;
        return !seen && at.y > 1.015F && at.y < kNeckline - 0.008F;
    });
    Draft draft = dresser.sew(
        outer.pattern, {.rows = {1.02F, 1.045F, 1.07F, 1.10F, 1.13F, 1.16F, 1.19F, 1.22F, 1.25F, 1.28F, kArmholeTop,
                                 1.315F, kNeckline},
                        .arm_rows = sleeve_rows(outer.sleeve),
                        .torso =
                            [&](float height, float angle) {
                                const float gathered =
                                    outer.blousing * ramp(1.14F, 1.03F, height) * ramp(0.1F, 0.5F, std::abs(angle));
                                return Ease{kOuterEase + 0.004F * outer.blousing * bump(height, 1.085F, 0.05F)} +
                                       fold(9.0F * angle + 18.0F * height * sine(angle), 0.004F * gathered);
                            },
                        .arms = [&](float distance, float angle) { return sleeve_ease(outer, distance, angle); },
                        .opening = outer.opening,
                        .cuffs = true});
    dresser.fit(draft);
    dresser.put_on(std::move(draft.thicken(0.005F)));
    dresser.layers.chest_ease = kOuterEase + 0.002F;
    dresser.layers.waist_ease = std::max(dresser.layers.waist_ease, kOuterEase + 0.002F);
}

void toggles(Dresser& dresser) {
    for (const float height : {1.075F, 1.11F, 1.145F}) {
        dresser.pin(pebble(stuff(Paint::leather, dresser.dyes.leather), dresser.body.torso(height, 0.0F, 0.017F),
                           {{0.024F, 0.005F, 0.003F}, 0.4F, 0.0F, 8}));
        dresser.pin(pebble(stuff(Paint::metal, dresser.dyes.trim), dresser.body.torso(height, 0.0F, 0.02F),
                           {{0.0055F, 0.0055F, 0.003F}, 1.0F, 0.0F, 8}));
    }
}

Point outer_cloth(const Dresser& dresser, Weave weave = Weave::plain, Border border = Border::band) {
    return cloth(dresser.dyes.outer, dresser.dyes.trim, weave, border);
}

void peplum(Dresser& dresser, Weave weave) {
    hang(dresser, {.pattern = outer_cloth(dresser, weave, Border::diamonds),
                   .from = 0.3F,
                   .to = kTau - 0.3F,
                   .columns = 36,
                   .hem = 0.86F,
                   .flare = 0.16F,
                   .gap = 0.004F,
                   .waves = 7.0F});
}

/// Fills the gap at the front of a coat or a tunic, unless a skirt does.
void front_flap(Dresser& dresser, glm::vec3 colour, float half_angle, float hem) {
    if (dresser.layers.skirt_flare == 0.0F) {
        hang(dresser, {.pattern = cloth(colour, dresser.dyes.accent, Weave::plain, Border::diamonds),
                       .from = -half_angle,
                       .to = half_angle,
                       .columns = 12,
                       .hem = hem,
                       .flare = 0.05F,
                       .gap = -0.002F,
                       .waves = 7.0F});
        dresser.layers.skirt_gap = -0.007F;
    }
}

void pauldron(Dresser& dresser, const Point& steel, Side side) {
    for (int plate = 0; plate < 2; ++plate) {
        const float from = plate == 0 ? -0.015F : 0.055F;
        const float ease = plate == 0 ? 0.027F : 0.019F;
        Draft draft = sheet(steel, 10, steps(0.0F, 1.0F, 4), [&](Point& point, float u, float t) {
            const float distance = from + t * (plate == 0 ? 0.09F : 0.075F);
            const float dome = plate == 0 ? 0.022F * square(1.0F - t) : 0.0F;
            const float wrap = plate == 0 ? mix(1.1F, 1.85F, t) : 1.85F;  // Its corners stay out of the chest.
            point.position = dresser.body.arm(side, distance, mix(-wrap, wrap, u), ease + 0.004F * t - dome);
            point.uv.z = (1.0F - t) * 0.09F;
            // The upper plate's rim goes with the arm, as the plate under it does.
            const Armature& armature = dresser.bench.armature;
            bind_chain(point, armature.joint(Bone::upper_arm, side),
                       {{armature.joint(Bone::shoulder, side), plate == 0 ? 0.3F * ramp(0.75F, 0.0F, t) : 0.0F}});
            point.region = kArms;
        });
        dresser.put_on(std::move(draft.thicken(0.006F)));
    }
}

}  // namespace

void vest(Dresser& dresser) {
    wear_outer(dresser, {outer_cloth(dresser), v_neck, kCapSleeve, 0.5F});
    toggles(dresser);
    peplum(dresser, Weave::plain);
}

void tunic(Dresser& dresser) {
    const float hem = 0.71F - 0.035F * dresser.outfit.hem;
    wear_outer(dresser, {outer_cloth(dresser, Weave::twill), v_neck, kShortSleeve});
    toggles(dresser);
    front_flap(dresser, dresser.dyes.skirt, 0.9F, hem + 0.07F - 0.085F * dresser.body.masculinity());
    hang(dresser, {.pattern = outer_cloth(dresser, Weave::twill, Border::diamonds),
                   .from = 0.06F,
                   .to = kTau - 0.06F,
                   .hem = hem,
                   .gap = 0.006F,
                   .waves = 9.0F});
}

void jacket(Dresser& dresser) {
    wear_outer(dresser, {outer_cloth(dresser), open_front, kLongSleeve});
    peplum(dresser, Weave::plain);
}

void coat(Dresser& dresser) {
    wear_outer(dresser, {outer_cloth(dresser), open_front, kLongSleeve});
    front_flap(dresser, dresser.dyes.shirt, 1.1F, 0.79F);
    hang(dresser, {.pattern = outer_cloth(dresser, Weave::plain, Border::diamonds),
                   .from = 0.24F,
                   .to = kTau - 0.24F,
                   .hem = 0.52F - 0.05F * dresser.outfit.hem,
                   .flare = 0.17F,
                   .gap = 0.007F,
                   .spread = 0.32F});
}

void robe(Dresser& dresser) {
    const Point pattern =
        outer_cloth(dresser, dresser.outfit.family == Outfit::Family::night ? Weave::check : Weave::dots);
    const auto crossing = [](float height) { return 0.06F + 0.66F * ramp(1.0F, 1.34F, height); };
    wear_outer(dresser, {pattern, crossing, kLongSleeve, 1.0F, 0.034F});
    hang(dresser, {.pattern = pattern,
                   .from = 0.06F,
                   .to = kTau - 0.06F,
                   .hem = 0.42F - 0.07F * dresser.outfit.hem,
                   .flare = 0.16F,
                   .gap = 0.004F,
                   .spread = 0.2F});
}

void cuirass(Dresser& dresser) {
    const Physique& body = dresser.body;
    const Point steel = stuff(Paint::metal, kSteel, dresser.dyes.trim);
    const auto closed = [](float height) { return 0.5F * ramp(1.27F, 1.33F, height); };
    wear_outer(dresser, {cloth(dresser.dyes.outer, dresser.dyes.outer, Weave::twill), closed, kShortSleeve, 0.2F});
    for (const float facing : {0.0F, kPi}) {
        dresser.wear(sheet(steel, 14, steps(0.0F, 1.0F, 7),
                           [&](Point& point, float u, float t) {
                               const float aside = u * 2.0F - 1.0F;
                               const float height = mix(1.075F - 0.022F * (1.0F - std::abs(aside)),
                                                        1.292F - 0.016F * bump(aside, 0.0F, 0.5F), t);
                               const float keel = facing == 0.0F ? 0.007F * (1.0F - std::abs(aside)) : 0.0F;
                               point.position = body.torso(
                                   height, facing + aside * mix(1.52F, 0.86F, ramp(0.35F, 0.8F, t)), 0.019F + keel);
                               point.uv.z = std::min(t, 1.0F - t) * 0.22F;
                               point.uv.w = (1.0F - std::abs(aside)) * 0.12F;
                           })
                         .thicken(0.008F),
                     kTorso);
    }
    for (const Side side : kSides) {
        pauldron(dresser, steel, side);
    }
    dresser.layers.chest_ease = 0.026F;
    hang(dresser, {.pattern = outer_cloth(dresser, Weave::twill, Border::diamonds),
                   .from = 0.1F,
                   .to = kTau - 0.1F,
                   .hem = 0.68F - 0.04F * dresser.outfit.hem,
                   .gap = 0.002F,
                   .waves = 7.0F});
    for (const float middle : {kPi / 2.0F, 3.0F * kPi / 2.0F}) {
        Draft tasset = sheet(steel, 8, steps(0.0F, 1.0F, 3), [&](Point& point, float u, float t) {
            const float aside = u * 2.0F - 1.0F;
            point.position = over_skirts(dresser, 1.015F - t * (0.17F - 0.04F * aside * aside), middle + aside * 0.85F,
                                         0.003F + 0.013F * t);
            point.uv.z = (1.0F - t) * 0.15F;
        });
        swing_with_skirts(dresser, tasset, 0.02F + dresser.layers.skirt_gap);
        dresser.put_on(std::move(tasset.thicken(0.005F)));
    }
}

void apron(Dresser& dresser) {
    const Physique& body = dresser.body;
    const Point linen = cloth(dresser.dyes.outer, dresser.dyes.trim, Weave::check, Border::stitches);
    dresser.wear(sheet(linen, 10, steps(1.02F, 1.235F, 7),
                       [&](Point& point, float u, float height) {
                           point.position = body.torso(
                               height, (u * 2.0F - 1.0F) * mix(0.9F, 0.62F, ramp(1.02F, 1.235F, height)), 0.0125F);
                           point.uv = {u * 0.15F + 1.0F, height, 1.235F - height, std::min(u, 1.0F - u) * 0.14F};
                       })
                     .thicken(0.005F),
                 kTorso);
    static const Spline kStrap{{0.0F, 0.5F, 1.23F},   {0.2F, 0.72F, 1.29F},  {0.36F, 1.5F, 1.313F},
                               {0.52F, 2.35F, 1.29F}, {0.75F, 2.65F, 1.17F}, {1.0F, 2.8F, 1.03F}};
    for (const float side : {1.0F, -1.0F}) {
        dresser.strap(cloth(dresser.dyes.outer), kStrap, side, 0.011F, 0.009F);
        dresser.pin(pebble(stuff(Paint::metal, dresser.dyes.trim), body.torso(1.23F, side * 0.5F, 0.016F),
                           {{0.006F, 0.006F, 0.003F}, 1.0F, side * 0.4F, 8}));
    }
    dresser.layers.chest_ease = kOuterEase + 0.002F;
    hang(dresser, {.pattern = linen,
                   .from = -1.25F,
                   .to = 1.25F,
                   .columns = dresser.layers.skirt_hem < 1.0F ? 22 : 34,  // Finer if it lies on the knees.
                   .hem = 0.53F - 0.05F * dresser.outfit.hem,
                   .flare = 0.19F,
                   .gap = 0.012F,
                   .waves = 10.0F,
                   .spread = 0.25F});
}

}  // namespace wildseed::person::garments
