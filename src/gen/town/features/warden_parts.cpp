#include "gen/town/features/warden_parts.hpp"

namespace wildseed::town::features {
namespace {

using Cells = glm::ivec2;

constexpr Cells kNoCells{0, 0};

float hull_girth(float up) {
    return 4.3F * swell(power(up, 1.15F), 1.15F) + 0.02F;
}

void add_petal(Yard& yard, const Petal& petal, Cells cells, float gilding) {
    add_plate(yard, [&](float u, float v) { return petal.at(u, v); }, cells, gilding);
}

/// The joints between a petal's panels, which step sideways now and then.
void add_seams(Yard& yard, const Petal& petal) {
    for (const float side : kBothSides) {
        add_skin(yard, kPorcelain * 0.62F, {1, 20}, [&](float u, float v) {
            const float across = 0.5F + side * (0.14F + 0.12F * ramp(0.3F, 0.4F, v) * ramp(0.7F, 0.6F, v));
            return petal.at(across + u * 0.012F, v) + around(petal.degrees) * 0.04F;
        });
    }
}

void add_joint(Yard& yard, glm::vec3 centre, float radius, float ring, bool awake) {
    if (yard.level < Level::coarse) {
        return;
    }
    yard.kit.ball(kCore, centre, glm::vec3(radius), 12);
    const auto side = yard.kit.at({.at = centre, .yaw = 90});
    for (const float z : {-0.8F, 0.8F}) {
        if (yard.level == Level::fine) {
            add_circlet(yard, spark(awake), kFront * z, ring, 0.08F, 14);
        } else {
            const auto face = yard.kit.at({.at = kFront * z, .pitch = std::copysign(90.0F, z)});
            yard.kit.lathe(spark(awake), {}, {{ring + 0.1F, 0}, {ring - 0.08F, 0.12F}}, 16);
        }
    }
}

}  // namespace

Paint spark(bool awake) {
    return awake ? Paint(Finish::plain, 0x48e8f0).glowing(2.2F) : Paint(Finish::plain, 0x40b0c8).glowing(0.8F);
}

glm::vec3 on_hull(float degrees, float up, float out) {
    return around(degrees) * hull_girth(up) * out + kUp * kHullHeight * up;
}

glm::vec3 Petal::at(float across, float along) const {
    const float x = across * 2 - 1;
    const float angle = degrees + x * half_width * swell(mix(0.004F, 0.996F, along), 0.55F);
    return on_hull(angle, mix(from, to, along), out - 0.09F * x * x + 0.05F * (1 - std::abs(x))) +
           (around(degrees) * 1.1F + kUp * 0.5F) * flare * square(square(along));
}

void add_plate(Yard& yard, const Kit::Surface& surface, glm::ivec2 cells, float gilding) {
    const Cells used = yard.by_level(cells, glm::max(cells * Cells(2, 2) / Cells(4, 5), Cells(2, 3)),
                                     Cells(2, std::max(cells.y / 5, 2)));
    add_skin(yard, kPorcelain, used, surface, {4, 8});
    add_lining(yard, (kPorcelain * 0.8F).shaded(0.8F), {yard.by_level(2, 1, 0), used.y}, surface);
    if (yard.level == Level::far || gilding == 0.0F) {
        return;
    }
    for (const float edge : {0.0F, 1.0F}) {
        // A bead on the edge: round when near, and otherwise a ridge.
        add_skin(yard, kGilding, {yard.by_level(3, 2, 0), used.y}, [&](float u, float v) {
            const float along = std::clamp(v, 0.03F, 0.97F);
            const glm::vec3 ahead = surface(edge, along + 0.02F) - surface(edge, along - 0.02F);
            const glm::vec3 across = direction_of(surface(1, along) - surface(0, along));
            const glm::vec3 turn = around(u * 360.0F - 90.0F);
            return surface(edge, v) + (across * turn.x + direction_of(glm::cross(across, ahead)) * turn.z) * gilding +
                   direction_of(glm::cross(across, ahead)) * gilding * 0.5F;
        });
    }
}

void add_eye(Yard& yard, const Place& place, bool awake) {
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    const auto frame = kit.at(place);
    const Paint amber = Paint(Finish::plain, awake ? 0xffb048 : 0xc87c38).glowing(awake ? 3.6F : 0.5F);
    const bool small = place.scale.x < 0.5F;
    if (yard.level == Level::far || (small && yard.level == Level::coarse)) {
        add_disc(kit, kCore, kFront * 0.6F, {1.7F, 1.7F}, 6);
        add_disc(kit, amber, kFront * 0.75F, {1, 1}, 6);
        return;
    }
    const int steps = small ? 12 : 28;
    add_circlet(yard, kGilding, kFront * 0.1F, 1.6F, 0.15F, steps);
    add_circlet(yard, spark(awake), kFront * 0.3F, 1.2F, 0.1F, steps);
    const auto axis = props::house::axis_forwards(kit, {});
    kit.lathe(kCore, {}, {{0, -0.45F}, {1.55F, 0}, {1.1F, 0.32F}, {0, 0.45F}}, steps);
    kit.lathe(amber, {}, {{0.78F, 0.33F}, {0.62F, 0.6F}, {0.3F, 0.73F}}, steps);
    kit.lathe(awake ? Paint(Finish::plain, 0xfff0c0).glowing(6.0F) : amber * 1.2F, {}, {{0.36F, 0.68F}, {0, 0.9F}},
              steps);
}

void add_halo(Yard& yard, const Place& place, int arcs, bool awake) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at(place);
    const bool small = place.scale.x < 0.5F;
    const float stout = small ? 1.7F : 1.0F;
    if (arcs == 7 && yard.level > Level::far) {
        add_circlet(yard, spark(awake), {}, 6.6F, yard.by_level(0.07F, 0.1F, 0.0F) * stout * stout,
                    small ? yard.by_level(24, 18, 0) : 56);
    }
    const Cells cells =
        small ? yard.by_level<Cells>({4, 5}, {2, 2}, {2, 2}) : yard.by_level<Cells>({6, 10}, {4, 4}, {3, 2});
    for (const float arc : spread(arcs, 0.0F, static_cast<float>(arcs - 1))) {
        add_sweep(
            yard, kPorcelain, cells,
            [&](float t) {
                return glm::vec4(dial(90.0F + (arc - 3.47F + t * 0.94F) * 41.25F) * 7.3F,
                                 0.36F * stout * swell(t, 0.6F) + 0.01F);
            },
            0.5F);
    }
}

void add_blade(Yard& yard, const Path& path, int steps, bool awake) {
    const int coarse_steps = std::max(steps / 2, 3);
    const int sides = steps > 12 ? 10 : 6;
    add_sweep(yard, kPorcelain,
              yard.by_level<Cells>({sides, steps}, {sides * 2 / 3, coarse_steps}, {4, std::max(steps / 5, 2)}), path,
              0.6F);
    if (steps <= 12 && yard.level < Level::fine) {
        return;
    }
    add_sweep(
        yard, kCore, yard.by_level<Cells>({sides * 2 / 3, steps * 2 / 3}, {4, coarse_steps * 2 / 3}, {3, steps / 7}),
        [&](float t) {
            const glm::vec4 edge = path(0.12F + t * 0.88F);
            return glm::vec4(glm::vec3(edge) - kFront * edge.w * 0.55F, edge.w * 0.62F * ramp(-0.02F, 0.04F, t));
        },
        0.7F);
    const float seam = path(0.4F).w * yard.by_level(0.045F, 0.07F, 0.0F);
    for (const float side : kBothSides) {
        add_sweep(yard, spark(awake), yard.by_level<Cells>({3, steps * 3 / 5}, {3, coarse_steps / 2}, kNoCells),
                  [&](float t) {
                      const glm::vec4 edge = path(0.14F + t * 0.6F);
                      return glm::vec4(glm::vec3(edge) + kAcross * side * edge.w * 0.58F, seam);
                  });
    }
}

void add_hull(Yard& yard, bool awake) {
    for (const float up : {0.08F, 0.2F, 0.32F, 0.44F, 0.56F, 0.68F, 0.8F}) {
        yard.solid_bar(kUp * kHullHeight * (up + 0.03F), kUp * kHullHeight * (up + 0.09F),
                       hull_girth(up + 0.06F) * 0.95F);
    }
    if (yard.level == Level::plan) {
        return;
    }
    add_skin(yard, kCore, yard.by_level<Cells>({20, 16}, {10, 8}, {6, 4}),
             [&](float u, float v) { return on_hull(u * 360.0F, v, yard.by_level(0.86F, 0.85F, 0.78F)); }, {4, 4});
    const float gilding = yard.by_level(0.1F, 0.12F, 0.0F);
    for (const auto& [degrees, flare] :
         {std::pair(60.0F, 2.2F), {120.0F, 3.4F}, {180.0F, 0.0F}, {240.0F, 3.4F}, {300.0F, 2.2F}}) {
        const Petal petal{degrees, 35.5F, 0.22F, 0.97F, 1.04F, flare};
        add_petal(yard, petal, {8, 20}, gilding);
        if (yard.level == Level::fine) {
            add_seams(yard, petal);
        }
    }
    for (const float degrees : spread(5, 60.0F, 300.0F)) {
        add_petal(yard, {degrees, 34.4F, 0, 0.36F, 0.98F, 0}, {4, 10}, yard.by_level(gilding, 0.0F, 0.0F));
    }
    add_petal(yard, {0, 34.4F, 0, 0.47F, 1.02F, 0}, {8, 14}, gilding);
    add_petal(yard, {0, 31.5F, 0.7F, 1, 1.06F, 0.5F}, {8, 14}, gilding);
    for (const float degrees : {-28.6F, -19.5F, 19.5F, 28.6F}) {
        add_sweep(yard, spark(awake), yard.by_level<Cells>({3, 12}, {3, 5}, kNoCells),
                  [&](float t) { return glm::vec4(on_hull(degrees, 0.28F + t * 0.55F, 0.865F), 0.06F); });
    }
    add_eye(yard, {.at = on_hull(0, 0.585F, 0.86F), .pitch = 14}, awake);
}

void add_bud(Yard& yard, const Place& place, const Paint& heart, float flare) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at(place);
    add_skin(yard, heart, yard.by_level<Cells>({8, 6}, {4, 3}, {3, 2}),
             [](float u, float v) { return on_hull(u * 360.0F, v, 0.84F); });
    for (const float degrees : circle(5, 36.0F)) {
        const Petal petal{degrees, 30, 0.02F, flare > 0 ? 0.72F : 0.98F, 1.06F, flare};
        if (yard.level == Level::fine) {
            add_petal(yard, petal, {4, 7}, 0.26F);
        } else if (yard.level == Level::coarse) {
            add_skin(yard, kPorcelain, {1, 3},
                     [&](float u, float v) { return petal.at(u, v) * glm::vec3(1.15F, 1, 1.15F); });
        }
    }
}

glm::vec4 on_shin(float down) {
    return {bend(kKnee + glm::vec3(0, 8, -2.6F), {0, 17, 16}, {0, -1, 12}, down),
            1.25F * swell(power(down, 0.68F), 1.8F) + 0.45F * down + 0.02F};
}

void add_leg(Yard& yard, bool awake) {
    const auto thigh = [](float t) {
        return glm::vec4(bend(kHip + kUp * 0.6F, {0, 17.2F, 7}, kKnee + kUp * 0.3F, t), 0.72F * swell(t, 0.7F) + 0.03F);
    };
    for (const float down : {0.1F, 0.25F, 0.4F, 0.55F, 0.7F, 0.85F}) {
        yard.solid_bar(on_shin(down), on_shin(down + 0.15F), on_shin(down + 0.075F).w * 0.85F);
    }
    yard.solid_bar(kHip, thigh(0.5F), 0.7F);
    yard.solid_bar(thigh(0.5F), kKnee, 0.7F);
    add_joint(yard, kHip, 1.1F, 0.75F, awake);
    add_joint(yard, kKnee, 0.9F, 0.45F, awake);
    add_sweep(yard, kCore, yard.by_level<Cells>({6, 8}, {4, 4}, kNoCells),
              [](float t) { return glm::vec4(bend(kHip, {0, 16.4F, 7.6F}, kKnee, t), 0.36F); });
    add_sweep(yard, kPorcelain, yard.by_level<Cells>({10, 12}, {6, 6}, {4, 3}), thigh, 0.9F);
    add_blade(yard, on_shin, 30, awake);
}

}  // namespace wildseed::town::features
