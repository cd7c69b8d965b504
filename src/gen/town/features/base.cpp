#include "gen/town/features/recipes.hpp"
#include "gen/town/features/warden_parts.hpp"

// What the Wardens left, where nobody has found a use for it.
namespace wildseed::town::features {
namespace {

/// Each is a place on the ground, and a radius.
void add_thickets(Yard& yard, const std::vector<glm::vec3>& places) {
    for (const glm::vec3 place : places) {
        const float size = place.y * yard.rng.range(0.85F, 1.1F);
        add_bush(yard, {{place.x, size * 0.3F, place.z},
                        glm::vec3(1, 0.7F, 1) * size,
                        110,
                        0.06F + size * 0.13F,
                        10,
                        kBlooms[3 + yard.rng.below(2)]});
    }
}

/// A leg with its hip at that place, whose shin is mostly underground.
void add_sunken_leg(Yard& yard, const Place& place) {
    const auto frame = yard.at(place);
    const auto hip = yard.at({.at = -kHip});
    add_leg(yard, false);
    for (const float down : spread(yard.level > Level::far ? 6 : 0, 0.3F, 0.52F)) {
        const glm::vec4 shin = on_shin(down);
        add_leaves(yard, {glm::vec3(shin) + around(down * 2300.0F) * 0.4F, glm::vec3(shin.w * 0.85F), 48, 0.32F});
    }
}

void add_dead_hull(Yard& yard, const Place& place, float mossy_side) {
    const auto frame = yard.at(place);
    add_hull(yard, false);
    yard.light(on_hull(0, 0.585F, 1.4F), 4, kLampGlow * 0.4F);
    for (const float up : spread(yard.level > Level::far ? 12 : 0, 0.2F, 0.8F)) {
        const float degrees = mossy_side + 38 * sine(up * 31);
        add_leaves(yard, {on_hull(degrees, up, 0.98F), glm::vec3(1.15F), 56, 0.32F, 4});
    }
}

void add_shed_petal(Yard& yard, glm::vec3 at, float yaw, float length) {
    const auto frame = yard.at(sized(at, length, yaw));
    yard.solid_bar({0, -0.06F, -0.25F}, {0, -0.04F, 0.25F}, 0.15F);
    add_plate(
        yard,
        [](float u, float v) {
            const float x = (1 - u * 2) * swell(mix(0.01F, 0.99F, v), 0.65F);
            return glm::vec3(x * 0.2F, 0.11F * (sine(v * 2.6F) - x * x) - 0.01F, v - 0.5F);
        },
        {4, 10}, 0.012F);
}

void make_toppled_warden(Yard& yard) {
    yard.claim({11, 10}, 12);
    add_dead_hull(yard, {.at = {-8.6F, 0.3F, 0}, .pitch = -6, .roll = -81, .scale = glm::vec3(0.8F)}, -95);
    add_sunken_leg(yard, {.at = {-3, 3.2F, -1.6F}, .yaw = 205, .scale = glm::vec3(0.7F)});
    add_sunken_leg(yard, {.at = {1, 2, -2}, .yaw = 140, .pitch = 18, .roll = 14, .scale = glm::vec3(0.7F)});
    add_halo(yard, {.at = {7, 0.4F, -1}, .yaw = 65, .pitch = 14, .roll = 40, .scale = glm::vec3(0.75F)}, 5, false);
    add_shed_petal(yard, {-6, 0, 5.5F}, 70, 6);
    add_thickets(yard, {{-7.5F, 1.3F, 1.4F}, {-3.2F, 1.2F, 2.6F}, {5.6F, 1.5F, 2.2F}, {-5.5F, 1.6F, -6.5F}});
    yard.spot_before(Spot::Kind::loot, {1, 0, 5}, 1.15F);
}

/// Up to its eye in the ground, with its knees about its ears.
void make_sunken_warden(Yard& yard) {
    yard.claim({11, 10}, 13);
    add_dead_hull(yard, {.at = {0.8F, -7.2F, 0}, .pitch = -9, .roll = 7, .scale = glm::vec3(0.9F)}, 75);
    add_sunken_leg(yard, {.at = {-2, -0.6F, -1}, .yaw = -72, .scale = glm::vec3(0.75F)});
    add_sunken_leg(yard, {.at = {2, -1.6F, -1}, .yaw = 98, .pitch = -14, .roll = 10, .scale = glm::vec3(0.75F)});
    add_halo(yard, {.at = {-0.4F, 5.4F, -5.2F}, .pitch = -12, .roll = -20, .scale = glm::vec3(0.9F)}, 6, false);
    add_shed_petal(yard, {5.5F, 0, 6}, -40, 5);
    add_thickets(yard, {{-3.4F, 1.4F, 2}, {3.4F, 1.1F, 2}, {-8.5F, 1.3F, 2.4F}, {8.6F, 1.2F, -1}});
    yard.spot_before(Spot::Kind::loot, {-0.4F, 0, 4.8F}, 1.15F);
}

/// It sat down to look at something, and never got up.
void make_kneeling_warden(Yard& yard) {
    yard.claim({11, 10}, 15);
    add_dead_hull(yard, {.at = {0, -1.6F, -5}, .pitch = 26, .roll = -5, .scale = glm::vec3(0.8F)}, 170);
    for (const float yaw : {-62.0F, 70.0F}) {
        add_sunken_leg(
            yard,
            {.at = glm::vec3(0, 3.4F, -2.6F) + around(yaw) * 2.0F, .yaw = yaw, .pitch = 6, .scale = glm::vec3(0.72F)});
    }
    add_halo(yard, {.at = {-4.5F, 0.3F, -4.5F}, .pitch = -78, .roll = 30, .scale = glm::vec3(0.6F)}, 4, false);
    add_shed_petal(yard, {5, 0, -6}, 30, 6);
    add_thickets(yard, {{-1.4F, 1.3F, -3.4F}, {1.6F, 1.1F, -3.2F}, {-7.8F, 1.3F, 2.6F}, {8.2F, 1.3F, 1.6F}});
    add_bush(yard, {{1.6F, 0.2F, 3.4F}, {0.6F, 0.4F, 0.6F}, 60, 0.1F, 40, kBlooms[0]});
    yard.spot_before(Spot::Kind::loot, {-0.3F, 0, 3}, 1.15F);
}

/// Point uppermost, in the YZ plane.
void add_standing_blade(Yard& yard, glm::vec3 tip, glm::vec3 via, glm::vec3 foot, float width, int steps) {
    const auto path = [&](float t) {
        return glm::vec4(bend(tip, via, foot, t), width * (0.7F * swell(power(t, 1.3F), 1.4F) + 0.55F * t + 0.01F));
    };
    for (const float t : {0.2F, 0.4F, 0.6F, 0.8F}) {
        yard.solid_bar(path(t), path(t + 0.2F), path(t + 0.1F).w * 0.8F);
    }
    add_blade(yard, path, steps, false);
}

void add_pad(Yard& yard, float radius) {
    yard.solid_drum({}, radius, 0.25F);
    if (yard.level < Level::coarse) {
        return;
    }
    const int sides = radius > 2 ? 24 : 12;
    yard.kit.lathe(kPorcelain * 0.9F, {}, {{radius + 0.1F, -kFooting}, {radius, 0.2F}, {radius * 0.85F, 0.26F}}, sides);
    yard.kit.lathe({Finish::plain, 0x384468}, {}, {{radius * 0.85F, 0.24F}, {0, 0.24F}}, sides);
    if (yard.level == Level::fine) {
        yard.kit.lathe(spark(false), {}, {{radius * 0.76F, 0.25F}, {radius * 0.76F - 0.05F, 0.25F}}, sides);
    }
}

void make_dome_bunker(Yard& yard) {
    constexpr float kRadius = 4.4F;
    const auto dome = [](float degrees, float up, float proud) {
        const glm::vec3 rise = dial(mix(-14.0F, 90.0F, up));
        return (around(degrees) * rise.x * kRadius + kUp * (rise.y * 4.0F + 0.9F * ramp(0.6F, 1.1F, up))) * proud;
    };
    yard.claim({5.2F, 5.2F}, 6.2F);
    yard.room({-2.6F, 0, -2.6F}, {2.6F, 3, 2.6F});
    for (const float angle : spread(7, 45.0F, 315.0F)) {
        yard.solid_slab(around(angle - 24) * 4.25F + kUp * 2.4F, around(angle + 24) * 4.25F + kUp * 2.4F, 0.35F,
                        2.4F + kFooting);
        yard.solid_slab(around(angle) * 3.7F + kUp * 2.6F, kUp * 4.9F, 1.3F, 0.4F);
        add_plate(
            yard,
            [&](float u, float v) {
                const float x = u * 2 - 1;
                return dome(angle + x * 25 * swell(mix(0.4F, 0.995F, v), 0.5F), v * 0.92F, 1.07F - 0.05F * x * x) +
                       kUp * 1.3F * square(square(v));
            },
            {6, 12}, yard.by_level(0.06F, 0.0F, 0.0F));
    }
    // The core is whole but for the doorway.
    const auto shell = [&](float u, float v) { return dome(mix(20.0F, 340.0F, u), v, 1); };
    const auto lintel = [&](float u, float v) { return dome(mix(-20.0F, 20.0F, u), mix(0.5F, 1.0F, v), 1); };
    add_skin(yard, kCore, yard.by_level<glm::ivec2>({21, 8}, {10, 4}, {6, 2}), shell);
    add_lining(yard, kPorcelain * 0.6F, yard.by_level<glm::ivec2>({21, 8}, {10, 4}, {}), shell);
    add_skin(yard, kCore, yard.by_level<glm::ivec2>({3, 4}, {2, 2}, {1, 1}), lintel);
    add_lining(yard, kPorcelain * 0.6F, yard.by_level<glm::ivec2>({3, 4}, {2, 2}, {}), lintel);
    add_sweep(yard, kGilding, yard.by_level<glm::ivec2>({4, 4}, {3, 2}, {}),
              [&](float t) { return glm::vec4(lintel(t, 0), 0.1F); });
    add_eye(yard, {.at = dome(0, 0.61F, 1.0F), .pitch = -42, .scale = glm::vec3(0.36F)}, false);
}

/// Hoops, each tucked under the one before, like a woodlouse.
void make_vault_bunker(Yard& yard) {
    yard.claim({5.2F, 5.2F}, 5.2F);
    yard.room({-2.2F, 0, -2.6F}, {2.2F, 2.6F, 3.5F});
    for (const float hoop : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const float radius = 4.0F - 0.36F * hoop;
        const float z = 3.6F - 1.75F * hoop;
        const auto plate = [&](float u, float v) {
            const glm::vec3 out = dial(mix(196.0F, -16.0F, v));
            const float peak = square(square(std::max(out.y, 0.0F)));
            return out * glm::vec3(1, 1.08F + 0.1F * peak, 0) * (radius - 0.5F * square(1 - u)) +
                   kFront * (z - 2.2F * (1 - u) + u * peak);
        };
        add_plate(yard, [&](float u, float v) { return plate(u, 1 - v); }, {4, 20}, yard.by_level(0.07F, 0.09F, 0.0F));
        add_sweep(yard, spark(false), yard.by_level<glm::ivec2>({3, 20}, {}, {}),
                  [&](float t) { return glm::vec4(plate(0.7F, t) * glm::vec3(0.97F, 0.97F, 1), 0.04F); });
        for (const float side : kBothSides) {
            yard.solid_box({side * (radius - 0.4F), 0.7F, z - 0.95F}, {0.6F, 3.4F, 1.9F});
            yard.solid_slab({side * (radius - 0.5F), 2.4F, z - 0.9F}, {0, radius * 1.17F, z - 0.9F}, 0.95F, 0.3F);
        }
    }
    yard.solid_box({0, 0.9F, -3.9F}, {4.4F, 3.8F, 0.6F});
    const auto tail = [](float u, float v) {
        return dial(mix(-20.0F, 200.0F, u)) * glm::vec3(2.6F, 3, 0) * cosine(v * kPi / 2) -
               kFront * (3.4F + 1.2F * sine(v * kPi / 2));
    };
    add_skin(yard, kCore * 1.4F, yard.by_level<glm::ivec2>({10, 3}, {5, 2}, {4, 1}), tail);
    add_lining(yard, kCore, yard.by_level<glm::ivec2>({10, 3}, {5, 2}, {4, 1}), tail);
    add_eye(yard, sized({0, 1.8F, -3.9F}, 0.4F), false);
}

void make_tripod_mast(Yard& yard) {
    yard.claim({4.6F, 4.6F}, 28);
    for (const float yaw : circle(3, 60.0F)) {
        const auto leg = yard.at({.yaw = yaw});
        add_standing_blade(yard, {0, 26, 3.2F}, {0, 13, -1.2F}, {0, -kFooting, 3.4F}, 0.95F, 20);
        add_ivy(yard, {0, 0.3F, 3.7F}, {0, 3 + yaw / 50, 2.3F}, 1.2F, 0.22F);
    }
    add_bud(yard, {.at = kUp * 18.5F, .scale = {0.34F, 0.42F, 0.34F}}, spark(), 1.6F);
    yard.moving({.pivot = kUp * 16.0F, .degrees = 6.0F},
                [&] { add_halo(yard, {.pitch = -84, .scale = glm::vec3(0.55F)}, 7, true); });
}

void make_needle_mast(Yard& yard) {
    yard.claim({3.4F, 3.4F}, 29);
    add_standing_blade(yard, kUp * 29.0F, {0, 14, 0.5F}, kUp * -kFooting, 1.3F, 24);
    for (const float yaw : circle(3, 60.0F)) {
        const auto root = yard.at({.yaw = yaw});
        add_standing_blade(yard, {0, 7, 2.6F}, {0, 3, 0.6F}, {0, -kFooting, 2.2F}, 0.55F, 10);
    }
    add_ivy(yard, {0, 0.3F, 0.9F}, {0, 9, 1.4F}, 1.2F, 0.22F);
    add_eye(yard, sized({0, 15, 1.3F}, 0.62F), true);
    for (const float ring : {0.0F, 1.0F, 2.0F}) {
        yard.moving({.pivot = kUp * (19 + ring * 3), .degrees = 7 - ring * 8}, [&] {
            add_halo(yard, {.yaw = ring * 110, .pitch = -80, .scale = glm::vec3(0.49F - ring * 0.12F)}, 7, true);
        });
    }
}

/// A flower that still listens to the sky.
void make_flower_mast(Yard& yard) {
    constexpr glm::vec3 kHead{0, 21, 1.2F};
    yard.claim({3.4F, 3.4F}, 26);
    const auto stalk = [&](float t) {
        return glm::vec4(bend(kHead, {0, 14, -3.6F}, kUp * -kFooting, t), 0.4F + 0.55F * t);
    };
    for (const float t : {0.0F, 0.25F, 0.5F, 0.75F}) {
        yard.solid_bar(stalk(t), stalk(t + 0.25F), stalk(t + 0.12F).w * 0.85F);
    }
    add_blade(yard, stalk, 20, false);
    for (const float side : kBothSides) {
        const auto leaf = yard.at({.yaw = side * 95});
        add_standing_blade(yard, {0, 9 + side * 2, 4.2F}, {0, 5, 0.8F}, {0, -kFooting, 1}, 0.7F, 14);
    }
    add_ivy(yard, {0, 0.3F, 0.7F}, {0, 8, -0.8F}, 1.2F, 0.22F);
    const auto head = yard.at({.at = kHead, .pitch = -24});
    add_eye(yard, sized(kFront * 0.3F, 0.8F), true);
    yard.moving({.axis = kFront, .degrees = 3.0F}, [&] {
        for (const float roll : circle(8)) {
            const auto turned_to = yard.kit.at({.roll = roll});
            const auto petal = [](float u, float v) {
                const float x = (u * 2 - 1) * swell(mix(0.06F, 0.995F, v), 0.7F);
                return glm::vec3(x * 1.05F, 0.9F + 4.3F * v, 1.3F * v * v + 0.35F * x * x);
            };
            add_plate(yard, petal, {4, 10}, 0.07F);
            add_lining(yard, kPorcelain * 0.8F, yard.by_level<glm::ivec2>({}, {}, {1, 2}), petal);
        }
    });
}

}  // namespace

void make_fallen_warden(Yard& yard) {
    constexpr std::array kShapes{make_toppled_warden, make_sunken_warden, make_kneeling_warden};
    kShapes[yard.shape](yard);
    add_rubble(yard, kPorcelain, {9.5F, 8.5F}, 12);
}

void make_pylon(Yard& yard) {
    yard.claim({1.6F, 1.6F}, std::array{7.0F, 4.4F, 5.6F}[yard.shape]);
    add_pad(yard, 1.2F);
    add_thickets(yard, {{0.7F, 0.55F, 0.6F}});
    if (yard.shape == 0) {
        const auto askew = yard.at({.yaw = 70});
        add_standing_blade(yard, kUp * 7.0F, {0, 3.5F, 0.5F}, kUp * -0.2F, 0.5F, 12);
        yard.moving({.pivot = {0, 5, 0.2F}, .degrees = 10.0F},
                    [&] { add_halo(yard, {.pitch = -80, .scale = glm::vec3(0.13F)}, 7, true); });
        yard.light(kUp * 4.0F, 5, kSparkGlow * 0.6F);
    } else if (yard.shape == 1) {
        const auto leaning = yard.at({.yaw = yard.rng.range(0.0F, 360.0F), .roll = 14});
        yard.solid_bar({}, kUp * 3.0F, 0.55F);
        add_bud(yard, {.at = kUp * -0.4F, .scale = {0.17F, 0.23F, 0.17F}}, kCore, 0);
        add_eye(yard, sized({0, 2.3F, 0.66F}, 0.2F), false);
        add_ivy(yard, {-0.3F, 0.3F, 0.4F}, {-0.45F, 2.4F, 0.55F}, 0.6F, 0.11F);
    } else {
        for (const float yaw : {-90.0F, 90.0F}) {
            const auto horn = yard.at({.yaw = yaw});
            add_standing_blade(yard, {0, 5.6F, 0.4F}, {0, 3.4F, 2}, {0, -0.2F, 0.3F}, 0.36F, 12);
        }
        yard.moving({.pivot = kUp * 3.3F, .degrees = 20.0F}, [&] {
            yard.kit.gem(spark(), {}, kUp * 0.8F, 0.3F, 5);
            yard.kit.gem(spark(), kUp * 0.3F, kUp * -0.5F, 0.28F, 5);
        });
        yard.light(kUp * 3.4F, 5, kSparkGlow * 0.6F);
    }
}

void make_bunker(Yard& yard) {
    (yard.shape == 0 ? make_dome_bunker : make_vault_bunker)(yard);
    yard.spot_before(Spot::Kind::loot, kFront * -1.4F, 1.15F);
    yard.light({0, 2, 0}, 5, kSparkGlow);
    add_thickets(yard, {{-3.7F, 1.1F, 3.2F}, {4, 0.9F, 2.6F}, {3.4F, 1.3F, -3.2F}});
    add_ivy(yard, {-3, 0.6F, 3.4F}, {-1.9F, 3.4F, 2.4F}, 1.0F, 0.18F);
    for (const float side : kBothSides) {
        yard.solid_bar({side * 1.9F, 0, -1.2F}, {side * 1.9F, 1.2F, -1.2F}, 0.34F);
        if (yard.level == Level::fine) {
            add_bud(yard, sized({side * 1.9F, -0.2F, -1.2F}, 0.09F), spark(false), 0);
        }
    }
    if (yard.level > Level::far) {
        yard.kit.lathe({Finish::riveted, 0x586488}, kFront * -0.3F, {{3.5F, -kFooting}, {3.3F, 0.02F}, {0, 0.02F}}, 16);
        yard.kit.lathe(spark(false), kFront * -0.9F, {{1.35F, 0.035F}, {1.28F, 0.035F}}, 20);
    }
}

void make_mast(Yard& yard) {
    constexpr std::array kShapes{make_tripod_mast, make_needle_mast, make_flower_mast};
    kShapes[yard.shape](yard);
    const float radius = yard.blueprint.half.x - 0.3F;
    add_pad(yard, radius);
    add_thickets(yard, {{radius * 0.72F, 0.9F, radius * 0.6F}, {radius * -0.7F, 1.0F, radius * -0.5F}});
    yard.light(kUp * 2.0F + kFront * 2.0F, 6, kSparkGlow * 0.6F);
}

}  // namespace wildseed::town::features
