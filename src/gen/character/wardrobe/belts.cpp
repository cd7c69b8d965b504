#include "gen/character/wardrobe/garments.hpp"
#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed::person::garments {
namespace {

constexpr float kWaist = 1.026F;
constexpr float kOverCloth = 0.007F;

/// Returns its ease.
float girdle(Dresser& dresser, const Point& pattern, float below, float above) {
    const float ease = dresser.layers.waist_ease + kOverCloth;
    const float gap = dresser.layers.skirt_gap;
    dresser.wear(tube(pattern, 32, {kWaist - below, kWaist + (above - below) / 2.0F, kWaist + above},
                      [&](Point& point, float u, float height) {
                          point.position = dresser.body.torso(height, u * kTau,
                                                              ease + (height < kWaist - 0.01F ? gap * 0.2F : 0.0F));
                          point.uv = {std::abs(u - 0.5F) * 0.6F + 1.0F, height, 1.0F, 1.0F};
                      })
                     .thicken(0.009F),
                 kTorso);
    return ease;
}

void buckled(Dresser& dresser) {
    const glm::vec3 leather = dresser.dyes.leather;
    const glm::vec3 buckle =
        dresser.body.torso(kWaist, 0.0F, girdle(dresser, stuff(Paint::leather, leather), 0.019F, 0.019F) + 0.003F);
    dresser.pin(pebble(stuff(Paint::metal, dresser.dyes.trim), buckle, {{0.023F, 0.022F, 0.004F}, 0.35F}));
    dresser.pin(pebble(stuff(Paint::leather, leather * 0.8F), buckle + kUnitZ * 0.003F,
                       {{0.015F, 0.014F, 0.003F}, 0.3F, 0.0F, 8}));
}

void hang_on_hips(Dresser& dresser, Draft piece) {
    for (Point& point : piece.points) {
        bind_chain(point, dresser.bench.armature.joint(Bone::hips));
        point.region = kApart;
    }
    dresser.put_on(std::move(piece));
}

void pouch(Dresser& dresser, float height, float angle, float size) {
    const glm::vec3 leather = dresser.dyes.leather;
    const glm::vec3 centre =
        over_skirts(dresser, height, angle, 0.016F * size - (dresser.layers.skirt_flare > 0.0F ? 0.0F : 0.008F));
    const float yaw = angle - 0.2F * sine(2.0F * angle);
    Draft draft =
        pebble(stuff(Paint::leather, leather * 1.15F), centre, {glm::vec3(0.032F, 0.040F, 0.018F) * size, 0.5F, yaw});
    draft.append(pebble(stuff(Paint::leather, leather * 0.9F), centre + kUp * 0.024F * size,
                        {glm::vec3(0.035F, 0.024F, 0.022F) * size, 0.45F, yaw}));
    draft.append(pebble(stuff(Paint::metal, dresser.dyes.trim),
                        centre + rotation_about(kUp, yaw) * glm::vec3(0.0F, 0.008F, 0.023F) * size,
                        {glm::vec3(0.006F), 1.0F, 0.0F, 8}));
    hang_on_hips(dresser, std::move(draft));
}

/// The loose ends of a sash or a cord, from a knot at `angle`.
void ends(Dresser& dresser, const Point& pattern, float angle, float half_width, float length) {
    for (const float way : {1.0F, -1.0F}) {
        Draft end = clump(pattern, {6, half_width < 0.008F ? 0.9F : 0.2F}, [&](float t) {
            const float round = angle + way * (0.06F + 0.2F * t);
            return PathPoint{
                over_skirts(dresser, kWaist - t * length * (1.0F + way * 0.12F), round, 0.012F + 0.008F * t),
                {sine(round) * 0.7F, 0.0F, cosine(round)},
                half_width * mix(0.6F, 1.0F, t)};
        });
        swing_with_skirts(dresser, end, 0.022F + dresser.layers.skirt_gap);
        dresser.put_on(std::move(end));
    }
}

}  // namespace

void belt(Dresser& dresser) {
    buckled(dresser);
    pouch(dresser, 0.965F, -0.8F, 1.0F);
}

void sword_belt(Dresser& dresser) {
    belt(dresser);
    const glm::vec3 guard = over_skirts(dresser, 0.985F, 1.45F, 0.026F);
    // Under a cloak it is short and hangs straight, or it would swing out through that whenever the hips tipped.
    const bool cloaked = dresser.layers.cloak_over;
    const float length = cloaked ? 0.46F : 0.6F;
    const glm::vec3 along =
        glm::normalize(glm::vec3(0.2F + 0.5F * dresser.layers.skirt_flare, -1.0F, cloaked ? -0.16F : -0.7F));
    const glm::vec3 edge = glm::normalize(glm::cross(along, glm::vec3(0.6F, 0.0F, 0.8F)));
    const glm::vec3 flat_side = glm::cross(along, edge);
    // Each ring is a distance along it, a half width and a half thickness.
    const auto turn = [&](const Point& pattern, const std::vector<glm::vec3>& rings) {
        const auto last = static_cast<int>(rings.size()) - 1;
        hang_on_hips(dresser, tube(pattern, 8, steps(0.0F, static_cast<float>(last), last),
                                   [&](Point& point, float u, float row) {
                                       const glm::vec3 ring = rings[static_cast<std::size_t>(row + 0.01F)];
                                       point.position = guard + along * ring.x + edge * ring.y * cosine(u * kTau) +
                                                        flat_side * ring.z * sine(u * kTau);
                                   }));
    };
    const Point brass = stuff(Paint::metal, dresser.dyes.trim);
    turn(stuff(Paint::leather, dresser.dyes.leather * 0.7F), {{-0.11F, 0.009F, 0.008F},
                                                              {-0.05F, 0.012F, 0.01F},
                                                              {0.0F, 0.011F, 0.009F},
                                                              {0.01F, 0.022F, 0.011F},
                                                              {length, 0.018F, 0.009F}});
    turn(brass,
         {{-0.135F, 0.0F, 0.0F}, {-0.128F, 0.014F, 0.011F}, {-0.114F, 0.016F, 0.012F}, {-0.104F, 0.008F, 0.007F}});
    turn(brass, {{-0.008F, 0.0F, 0.0F},
                 {-0.012F, 0.058F, 0.012F},
                 {0.002F, 0.054F, 0.013F},
                 {0.01F, 0.025F, 0.014F},
                 {0.045F, 0.024F, 0.013F}});
    turn(brass, {{length - 0.02F, 0.021F, 0.011F}, {length + 0.03F, 0.018F, 0.01F}, {length + 0.065F, 0.0F, 0.0F}});
}

void satchel(Dresser& dresser) {
    buckled(dresser);
    const float ease = dresser.layers.chest_ease + kOverCloth;
    dresser.wear(tube(stuff(Paint::leather, dresser.dyes.leather), 40, {-0.015F, 0.015F},
                      [&](Point& point, float u, float offset) {
                          const float aside = -sine(u * kTau);
                          point.position = dresser.body.torso(
                              1.18F + 0.135F * aside + offset * (1.0F - 0.6F * ramp(0.6F, 1.0F, aside)), u * kTau,
                              ease);
                      })
                     .thicken(0.008F),
                 kTorso);
    pouch(dresser, 0.94F, dresser.layers.cloak_over ? 1.05F : 2.2F, dresser.layers.cloak_over ? 1.25F : 1.7F);
}

void sash(Dresser& dresser) {
    const Point silk = cloth(dresser.dyes.accent, dresser.dyes.trim, Weave::twill);
    const float ease = girdle(dresser, silk, 0.02F, 0.052F);
    dresser.wear(tube(cloth(dresser.dyes.trim), 32, {1.038F, 1.047F},
                      [&](Point& point, float u, float height) {
                          point.position = dresser.body.torso(height, u * kTau, ease + 0.004F);
                      })
                     .thicken(0.004F),
                 kTorso);
    if (dresser.layers.cloak_over) {
        return;
    }
    const glm::vec3 knot = dresser.body.torso(1.04F, kPi, ease + 0.012F);
    Draft bow = pebble(silk, knot, {{0.018F, 0.024F, 0.018F}, 0.7F});
    for (const float side : {1.0F, -1.0F}) {
        bow.append(clump(silk, {6, 0.5F}, [&](float t) {
            return PathPoint{knot + glm::vec3(side * 0.105F, 0.014F, -0.006F) * t, -kUnitZ,
                             0.04F * (0.3F + 0.8F * t) * taper(t, 0.8F)};
        }));
    }
    dresser.pin(std::move(bow));
    ends(dresser, silk, kPi, 0.026F, 0.24F);
}

void cord(Dresser& dresser) {
    const Point rope = cloth(dresser.dyes.accent, {}, Weave::twill);
    const float ease = girdle(dresser, rope, 0.011F, 0.011F);
    dresser.pin(
        pebble(rope, dresser.body.torso(kWaist, 0.45F, ease + 0.003F), {{0.012F, 0.013F, 0.009F}, 0.9F, 0.3F, 8}));
    ends(dresser, rope, 0.45F, 0.0055F, 0.16F);
}

}  // namespace wildseed::person::garments
