#include "gen/character/wardrobe/catalogue.hpp"
#include "gen/character/wardrobe/garments.hpp"
#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed::person::garments {
namespace {

constexpr float kCrotch = 0.76F;
constexpr float kSkinTight = 0.002F;

void wear_on_legs(Dresser& dresser, const Point& pattern, std::vector<float> rows, Easing easing, bool cuffs = false) {
    const float end = rows.back();
    const Cut cut{.rows = {0.81F, 0.87F, 0.94F, 1.03F},
                  .leg_rows = std::move(rows),
                  .torso = [](float, float) { return Ease{kSkinTight}; },
                  .legs = std::move(easing),
                  .cuffs = cuffs};
    Draft draft = tailor(dresser.body, pattern, cut).draft;
    for (Point& point : draft.points) {  // Wide legs meet in the middle, and press flat.
        if ((point.region & kLegs) != 0) {
            const float side = point.region == kLeftLeg ? 1.0F : -1.0F;
            point.position.x = side * std::max(side * point.position.x, 0.002F);
        }
    }
    draft.find_normals();
    dresser.cover(kTorso | kLegs, [&](const Point& point) {
        const bool worn_outside = point.paint == Paint::metal && !cuffs;
        return !worn_outside && point.position.y < 1.031F &&
               point.position.y > end + (point.paint == Paint::skin ? -0.05F : 0.07F);
    });
    dresser.fit(draft);
    dresser.put_on(std::move(cuffs ? draft.thicken(0.006F) : draft));
}

/// They end inside the boots, or at the ankle.
void tucked_in(Dresser& dresser, const Point& pattern, float bagginess) {
    const bool booted = dresser.layers.boot_top > 0.2F;
    const float top = booted ? dresser.layers.boot_top : 0.3F;
    const float full_from = top > kKnee - 0.05F ? top + 0.08F : top;  // Clear of any armour on the knee.
    std::vector<float> rows = steps(kCrotch, top - 0.05F, bagginess > 0.0F ? 14 : 10);
    if (!booted) {
        rows.insert(rows.end(), {0.2F, 0.16F, 0.125F, 0.092F});
    }
    wear_on_legs(dresser, pattern, rows, [=](float height, float angle) {
        const float full = bagginess * ramp(0.82F, 0.5F, height) * ramp(full_from - 0.03F, full_from + 0.06F, height);
        return Ease{kSkinTight + 0.019F * full} +
               fold(height * 52.0F + 3.0F * sine(angle + 0.6F) + 1.2F * sine(3.0F * angle),
                    0.0045F * full * ramp(0.72F, 0.5F, height));
    });
    dresser.layers.leg_ease = std::max(dresser.layers.leg_ease, 0.004F + 0.019F * bagginess);
}

/// They hang straight over the footwear, `width` from the middle of the leg at the hem.
void loose(Dresser& dresser, const Point& pattern, float width, float pleats) {
    constexpr float kHem = 0.135F;
    const Physique& body = dresser.body;
    // Under a robe they keep close to the thighs, which it has to pass between in a stride.
    const int outer = dresser.outfit.garments[static_cast<std::size_t>(Slot::outer)];
    const glm::vec2 widening =
        garment_names(Slot::outer)[outer] == "robe" ? glm::vec2(0.68F, 0.38F) : glm::vec2(0.86F, 0.6F);
    wear_on_legs(
        dresser, pattern, steps(kCrotch, kHem, 14),
        [&](float height, float angle) {
            const float own =
                glm::distance(body.leg(Side::left, height, angle, 0.0F), body.leg_axis(Side::left, height));
            const float hanging = mix(0.072F * body.girth(), width, saturate((0.9F - height) / 0.75F));
            const float fallen = ramp(widening.x, widening.y, height);
            const float ease = std::max(hanging - own, dresser.layers.boot_top > 0.2F ? 0.024F : 0.012F);
            return Ease{mix(kSkinTight, ease, fallen)} +
                   fold(pleats * angle + (pleats < 4.0F ? height * 26.0F : 0.0F), 0.05F * width * fallen);
        },
        true);
    dresser.layers.leg_ease = width - 0.045F;
    // Whatever hangs from the waist has to clear them.
    dresser.layers.skirt_flare = std::max(0.0F, (width - 0.07F) * 3.0F);
}

}  // namespace

void trousers(Dresser& dresser) {
    const Point twill = cloth(dresser.dyes.trousers, dresser.dyes.trousers * 0.8F, Weave::twill);
    if (dresser.layers.boot_top > 0.2F) {
        tucked_in(dresser, twill, 0.3F + 0.12F * dresser.outfit.fullness);
    } else {
        loose(dresser, twill, 0.044F, 2.0F);
    }
}

void breeches(Dresser& dresser) {
    tucked_in(dresser, cloth(dresser.dyes.trousers), 0.9F + 0.25F * dresser.outfit.fullness);
}

void pleated_skirt(Dresser& dresser) {
    tucked_in(dresser, cloth(dresser.dyes.trousers), 0.0F);
    hang(dresser, {.pattern = cloth(dresser.dyes.skirt, dresser.dyes.trim, Weave::plain, Border::pleats),
                   .columns = 60,
                   .hem = 0.6F - 0.04F * dresser.outfit.hem,
                   .flare = 0.2F});
}

void long_skirt(Dresser& dresser) {
    tucked_in(dresser, cloth(dresser.dyes.skirt), 0.0F);
    hang(dresser, {.pattern = cloth(dresser.dyes.skirt, dresser.dyes.accent, Weave::plain, Border::diamonds),
                   .columns = 60,
                   .hem = 0.3F - 0.06F * dresser.outfit.hem,
                   .flare = 0.19F,
                   .waves = 10.0F});
}

void hakama(Dresser& dresser) {
    loose(dresser, cloth(dresser.dyes.skirt, dresser.dyes.skirt * 0.8F), 0.122F, 5.0F);
    dresser.layers.tucks_in = true;
}

void pyjama_trousers(Dresser& dresser) {
    loose(dresser, cloth(dresser.dyes.trousers, dresser.dyes.trim, Weave::stripes), 0.058F, 3.0F);
}

}  // namespace wildseed::person::garments
