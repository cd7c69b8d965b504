#include "gen/character/wardrobe/garments.hpp"

namespace wildseed::person::garments {
namespace {

constexpr glm::vec3 kCoolWool{0.9F, 1.08F, 1.25F};  // A warm brown would pass for bare skin.
constexpr float kTopEase = 0.005F;

struct TopCut {
    Point pattern;
    float neckline = 1.348F;
    std::vector<float> arm_rows;
    Easing puff;  ///< Of the sleeves; it is pressed flat under those of an outer garment.
    bool cuffs = false;
    std::function<float(float)> opening;
};

void wear_top(Dresser& dresser, const TopCut& top) {
    Layers& layers = dresser.layers;
    const bool tucked_in = layers.tucks_in;
    const float over = layers.sleeve_over;
    Cut cut{.rows = {1.02F, 1.08F, 1.14F, 1.19F, 1.22F, 1.25F, 1.28F, kArmholeTop, 1.325F, 1.338F, top.neckline},
            .arm_rows = top.arm_rows,
            .torso =
                [](float height, float angle) {
                    const float loose = ramp(1.02F, 0.93F, height);
                    return Ease{kTopEase - 0.001F + 0.003F * ramp(1.33F, 1.36F, height) + 0.004F * loose} +
                           fold(8.0F * angle + 14.0F * height * sine(angle), 0.0022F * ramp(1.15F, 1.03F, height));
                },
            .arms =
                [&](float distance, float angle) {
                    const float freedom = over > 0.0F ? ramp(over - 0.03F, over + 0.1F, distance) : 1.0F;
                    const Ease puff = top.puff(distance, angle);
                    return Ease{0.003F + puff.distance * freedom, puff.shade * freedom};
                },
            .opening = top.opening,
            .cuffs = top.cuffs};
    if (!tucked_in) {
        cut.rows.insert(cut.rows.begin(), {0.92F, 0.97F});
    }
    dresser.cover(kTorso | kArms, [&](const Point& point) {
        if ((point.region & kArms) != 0) {
            return dresser.body.along_arm(point.position) < top.arm_rows.back() - (top.cuffs ? 0.04F : 0.005F);
        }
        const bool at_throat =
            top.opening && point.position.y > 1.24F && point.position.z > 0.0F && std::abs(point.position.x) < 0.06F;
        return !at_throat && point.position.y < top.neckline - 0.002F &&
               point.position.y > (tucked_in ? 1.02F : 0.935F);
    });
    Draft draft = dresser.sew(top.pattern, cut);
    for (Point& point : draft.points) {
        point.uv.w = 1.0F;  // An opening has a lapel, and no trim.
    }
    dresser.fit(draft);
    dresser.put_on(std::move(draft.thicken(0.003F)));
    layers.chest_ease = kTopEase;
    layers.sleeve_bulk = over > kCapSleeve ? 0.004F : std::max(top.puff(0.14F, -kPi / 2.0F).distance - 0.004F, 0.0F);
    layers.waist_ease = std::max(layers.waist_ease, kTopEase + 0.002F);
}

void placket(Dresser& dresser, glm::vec3 colour) {
    const Physique& body = dresser.body;
    dresser.wear(sheet(cloth(colour), 2, steps(1.03F, 1.345F, 10),
                       [&](Point& point, float u, float height) {
                           point.position =
                               body.torso(height, 0.0F, u == 0.5F ? 0.008F : 0.0065F) + kUnitX * (u - 0.5F) * 0.016F;
                           point.outline = 0.5F;
                       })
                     .only_nearer_than(kCoarseLevels),
                 kTorso);
    for (const float height : {1.125F, 1.165F, 1.205F, 1.245F, 1.285F}) {
        dresser.pin(pebble(stuff(Paint::metal, dresser.dyes.trim), body.torso(height, 0.0F, 0.009F),
                           {{0.004F, 0.004F, 0.002F}, 1.0F, 0.0F, 6}));
    }
}

void bracers(Dresser& dresser) {
    for (const Side side : kSides) {
        const Point leather = stuff(Paint::leather, dresser.dyes.leather, dresser.dyes.trim);
        dresser.wear(tube(leather, 12, {0.348F, 0.355F, 0.39F, 0.42F, 0.445F},
                          [&](Point& point, float u, float distance) {
                              point.position = dresser.body.arm(side, distance, u * kTau,
                                                                0.004F + 0.005F * ramp(0.40F, 0.35F, distance));
                              point.uv.z = distance - 0.348F;
                              point.uv.w = 0.45F - distance;
                          })
                         .thicken(0.005F),
                     kArms);
    }
    dresser.cover(kArms, [&](const Point& point) {
        return point.paint == Paint::skin && dresser.body.along_arm(point.position) < 0.43F;
    });
}

/// Two bands round the neck that cross on the chest; the upper goes on down to the waist.
void lapels(Dresser& dresser) {
    static const Spline kUnder{{0.0F, 3.14F, 1.348F},
                               {0.3F, 1.9F, 1.346F},
                               {0.53F, 1.05F, 1.336F},
                               {0.76F, 0.45F, 1.308F},
                               {1.0F, 0.06F, 1.268F}};
    static const Spline kOver{{0.0F, 3.14F, 1.348F}, {0.16F, 1.9F, 1.346F},  {0.28F, 1.05F, 1.336F},
                              {0.4F, 0.45F, 1.308F}, {0.54F, 0.02F, 1.262F}, {0.75F, -0.42F, 1.17F},
                              {1.0F, -0.8F, 1.03F}};
    dresser.strap(cloth(dresser.dyes.accent), kUnder, -1.0F, 0.0125F, 0.0062F);
    dresser.strap(cloth(dresser.dyes.accent), kOver, 1.0F, 0.0125F, 0.0078F);
}

}  // namespace

void shirt(Dresser& dresser) {
    wear_top(dresser, {.pattern = cloth(dresser.dyes.shirt),
                       .arm_rows = {0.06F, 0.09F, 0.12F, 0.15F, 0.18F, 0.205F, 0.23F, 0.255F, 0.28F, 0.305F, 0.325F,
                                    0.342F, 0.36F},
                       .puff = [](float distance, float angle) {
                           const float full = ramp(0.02F, 0.3F, distance) * ramp(0.358F, 0.315F, distance);
                           return Ease{0.017F * full} +
                                  fold(5.0F * angle + distance * 24.0F + 1.5F * sine(2.0F * angle + distance * 20.0F),
                                       0.0042F * full);
                       }});
    placket(dresser, dresser.dyes.shirt * 0.97F);
    bracers(dresser);
}

void blouse(Dresser& dresser) {
    wear_top(dresser, {.pattern = cloth(dresser.dyes.shirt, dresser.dyes.accent, Weave::plain, Border::stitches),
                       .arm_rows = {0.06F, 0.085F, 0.11F, 0.135F, 0.16F, 0.18F, 0.195F, 0.215F},
                       .puff =
                           [](float distance, float angle) {
                               const float full = ramp(0.02F, 0.12F, distance) * ramp(0.2F, 0.155F, distance);
                               return Ease{0.019F * full} + fold(5.0F * angle + distance * 12.0F, 0.005F * full);
                           },
                       .cuffs = true});
    placket(dresser, dresser.dyes.shirt * 0.97F);
}

void wrap(Dresser& dresser) {
    wear_top(dresser, {.pattern = cloth(dresser.dyes.shirt, dresser.dyes.accent, Weave::waves, Border::stitches),
                       .arm_rows = {0.06F, 0.09F, 0.125F, 0.16F, 0.195F, 0.225F, 0.255F, 0.285F, 0.32F, 0.355F, 0.385F},
                       .puff =
                           [](float distance, float angle) {
                               const float wide = ramp(0.04F, 0.36F, distance);
                               const float behind = square(
                                   square(std::max(-sine(angle), 0.0F)));  // It hangs down when the forearm is raised.
                               return Ease{wide * (0.022F + 0.075F * behind)} +
                                      fold(3.0F * angle + distance * 20.0F, 0.004F * wide);
                           },
                       .cuffs = true,
                       .opening = [](float height) { return power(saturate((height - 1.27F) / 0.07F), 1.4F); }});
    lapels(dresser);
}

void jumper(Dresser& dresser) {
    const Point knit = cloth(glm::mix(dresser.dyes.trousers, dresser.dyes.skirt, 0.4F) * kCoolWool, {}, Weave::ribs);
    wear_top(dresser, {.pattern = knit,
                       .arm_rows = {0.06F, 0.09F, 0.13F, 0.17F, 0.205F, 0.23F, 0.255F, 0.28F, 0.32F, 0.36F, 0.395F,
                                    0.415F, 0.45F},
                       .puff = [](float distance, float angle) {
                           const float full = ramp(0.02F, 0.2F, distance) * ramp(0.42F, 0.38F, distance);
                           return Ease{0.008F * full} + fold(distance * 90.0F + 2.0F * sine(angle),
                                                             0.0028F * full * ramp(0.15F, 0.26F, distance));
                       }});
    if (!dresser.layers.collar_over) {
        dresser.wear(tube(knit, 20, {1.336F, 1.345F, 1.362F, 1.378F},
                          [&](Point& point, float u, float height) {
                              point.position = dresser.body.torso(std::max(height, 1.347F), u * kTau,
                                                                  height < 1.34F ? 0.015F : 0.0105F);
                              point.position.y = height - 0.007F * cosine(u * kTau);
                              point.uv.x = std::abs(u - 0.5F) * 0.25F + 0.1F;
                          })
                         .thicken(0.009F),
                     kTorso);
    }
}

void pyjama_top(Dresser& dresser) {
    wear_top(dresser,
             {.pattern = cloth(dresser.dyes.shirt, dresser.dyes.trousers, Weave::stripes),
              .arm_rows = {0.06F, 0.09F, 0.13F, 0.17F, 0.205F, 0.23F, 0.255F, 0.28F, 0.32F, 0.36F, 0.40F, 0.44F},
              .puff =
                  [](float distance, float angle) {
                      return Ease{0.004F + 0.013F * ramp(0.1F, 0.42F, distance)} +
                             fold(3.0F * angle + distance * 30.0F, 0.003F);
                  },
              .cuffs = true});
    placket(dresser, dresser.dyes.trousers);
}

}  // namespace wildseed::person::garments
