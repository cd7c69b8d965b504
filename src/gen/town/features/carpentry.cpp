#include "gen/town/features/pieces.hpp"

// The shared pieces that townsfolk build: roofs, openings, sails, wheels and flags.
namespace wildseed::town::features {
namespace {

constexpr float kTileCourse = 0.3F;

/// `down` runs from the ridge to the eaves, which flare, and `along` from -1 to 1. The ridge sags.
glm::vec3 on_roof(const Roof& roof, float down, float along) {
    const float half = roof.span / 2 + roof.eave;
    const float drop = roof.rise * half * 2 / roof.span * down - roof.eave * 0.75F * square(square(down));
    const float sag = 0.015F * roof.length * (1 - square(along)) * (1 - down);
    return {half * down, roof.rise + 0.2F - drop - sag, along * (roof.length / 2 + roof.eave)};
}

void add_roof_slope(Yard& yard, const Paint& tiles, const Roof& roof) {
    const int real_courses = static_cast<int>(glm::distance(on_roof(roof, 0, 1), on_roof(roof, 1, 1)) / kTileCourse);
    const int courses = yard.by_level(real_courses, 2, 1);
    const bool fine = yard.level == Level::fine;
    const glm::vec3 step = kUp * (fine ? 0.075F : 0.0F);
    const std::vector<float> downs = spread(courses + 1, 0.0F, 1.0F);
    const std::vector<float> alongs = spread(fine ? 4 : 2, -1.0F, 1.0F);
    for (int row = 0; row < courses; ++row) {
        const glm::vec3 normal = glm::cross(kFront, on_roof(roof, downs[row + 1], 0) - on_roof(roof, downs[row], 0));
        const auto corner = [&](int below, float along) {
            const glm::vec3 point = on_roof(roof, downs[row + below], along) + step * static_cast<float>(below);
            return Kit::Corner{
                point, normal, {point.z, downs[row + below] * static_cast<float>(real_courses) * kTileCourse}};
        };
        for (std::size_t i = 0; i + 1 < alongs.size(); ++i) {
            const Kit::Corner left = corner(1, alongs[i + 1]);
            const Kit::Corner right = corner(1, alongs[i]);
            yard.kit.face(tiles, {corner(0, alongs[i]), corner(0, alongs[i + 1]), left, right});
            yard.kit.polygon(tiles.as(Finish::plain) * 0.6F,
                             {left.point - step * 1.4F, right.point - step * 1.4F, right.point, left.point});
        }
    }
    add_skin(yard, yard.timber().as(Finish::planks) * 1.2F, yard.by_level<glm::ivec2>({2, 3}, {1, 2}, {0, 0}),
             [&](float u, float v) { return on_roof(roof, v, 1 - u * 2) - kUp * 0.09F; }, {roof.length, roof.span / 2});
    if (!fine) {
        return;
    }
    for (const float end : kBothSides) {
        for (const float down : {0.0F, 0.33F, 0.66F}) {
            yard.kit.beam(yard.timber(), on_roof(roof, down, end) - kUp * 0.08F,
                          on_roof(roof, down + 0.35F, end) - kUp * 0.08F,
                          {0.1F + roof.eave * 0.26F, 0.1F + down * 0.02F}, kFront, 0.0F);
        }
    }
    yard.kit.lathe(yard.timber(), on_roof(roof, 0, 1),
                   {{0, -roof.eave * 1.3F},
                    {0.08F, -roof.eave},
                    {0.05F, roof.eave * 0.4F},
                    {0.09F, roof.eave * 0.6F},
                    {0, roof.eave * 1.5F}},
                   5);
}

void add_sail(Yard& yard, Rng& patches) {
    const auto on_sail = [](float out, float up) {
        return glm::vec3(0.1F + out * (1.4F + up * 0.1F), 2.1F + up, -0.08F * sine(out * kPi));
    };
    add_spar(yard, Level::coarse, yard.timber(), {}, kUp * 7.4F, 0.24F);
    if (yard.level == Level::far) {
        yard.kit.polygon(yard.cloth(), {{}, on_sail(1, 0), on_sail(1, 5), on_sail(0, 5)});
        return;
    }
    add_spar(yard, Level::coarse, kDeal, {1.5F, 2.1F, 0}, {2, 7.1F, 0}, 0.1F);
    for (const float up : spread(6, 0.0F, 5.0F)) {
        add_spar(yard, Level::coarse, kDeal, {-0.3F, 2.1F + up, 0.1F}, {1.6F + up * 0.1F, 2.1F + up, 0.1F}, 0.09F);
    }
    for (const float up : spread(5, 0.0F, 4.0F)) {
        const Paint dyed = yard.cloth().tinted({0xf0a850}, patches.chance(0.2F) ? 0.9F : 0.2F);
        add_skin(yard, up == 2.0F ? kCanvas : dyed, {yard.by_level(3, 1, 1), 1},
                 [&](float u, float v) { return on_sail(u, up + v); });
    }
}

}  // namespace

void add_roof(Yard& yard, const Paint& tiles, const Roof& roof) {
    for (const float side : kBothSides) {
        yard.solid_slab(on_roof(roof, 0, 0), on_roof(roof, 1, 0) * glm::vec3(side, 1, 1), roof.length / 2 + roof.eave,
                        0.15F);
    }
    if (yard.level == Level::plan) {
        return;
    }
    for (const float yaw : {0.0F, 180.0F}) {
        const auto side = yard.kit.at({.yaw = yaw});
        add_roof_slope(yard, tiles, roof);
    }
    add_sweep(yard, tiles.as(Finish::plain) * 0.9F, yard.by_level<glm::ivec2>({6, 3}, {3, 1}, {0, 0}),
              [&](float t) { return glm::vec4(on_roof(roof, 0, t * 2 - 1), 0.1F); });
}

void add_spire(Yard& yard, const Paint& tiles, glm::vec3 foot, float radius, float height, int sides) {
    yard.solid_bar(foot + kUp * height * 0.2F, foot + kUp * height * 0.4F, std::min(radius, height) * 0.45F);
    if (yard.level == Level::plan) {
        return;
    }
    const float half_angle = 180.0F / static_cast<float>(sides);
    const std::vector<float> downs = spread(yard.by_level(6, 4, 2), 0.0F, 1.0F);
    const float slope = glm::length(glm::vec2(radius, height));
    const auto edge = [&](float down, float side) {
        return around(side * half_angle) * radius * down * (0.7F + 0.3F * square(down)) + kUp * height * (1 - down);
    };
    for (const float yaw : circle(sides)) {
        const auto facet = yard.kit.at({.at = foot, .yaw = yaw});
        for (std::size_t row = 0; row + 1 < downs.size(); ++row) {
            const glm::vec3 normal = glm::cross(edge(downs[row + 1], 1) - edge(downs[row], 1), kAcross);
            const auto corner = [&](std::size_t below, float side) {
                const glm::vec3 point = edge(downs[row + below], side);
                return Kit::Corner{point, normal, {point.x + yaw, downs[row + below] * slope}};
            };
            yard.kit.face(tiles, {corner(1, -1), corner(1, 1), corner(0, 1), corner(0, -1)});
        }
        yard.kit.polygon(yard.timber(), {{}, edge(1, 1), edge(1, -1)});
    }
}

void add_arch_stones(Yard& yard, glm::vec3 centre, float radius, glm::vec2 section, glm::vec2 angles, int count) {
    if (yard.level == Level::plan) {
        return;
    }
    count = yard.level == Level::far ? (count + 1) / 2 : count;
    const float pitch = (angles.y - angles.x) / static_cast<float>(count);
    const float width = (radius + section.x * 0.8F) * pitch * kRadiansPerDegree;
    bool proud = false;
    for (const float angle : spread(count, angles.x + pitch / 2, angles.y - pitch / 2)) {
        const auto stone = yard.kit.at({.at = centre + dial(angle) * (radius + section.x / 2), .roll = angle});
        const float keyed = std::abs(angle - 90.0F) < 1.0F ? 1.3F : 1.0F;
        yard.kit.box(yard.dressed() * yard.kit.rng.range(0.88F, 1.03F), {},
                     {section.x * keyed, width, section.y + (proud ? 0.04F : 0.0F)}, 0.035F);
        proud = !proud;
    }
}

void add_window(Yard& yard, glm::vec3 centre, glm::vec2 size) {
    if (yard.level < Level::coarse) {
        return;
    }
    const auto frame = yard.kit.at({.at = centre});
    add_patch(yard.kit, Paint(Finish::glass, 0xffc070).glowing(1.2F), kFront * 0.04F, size);
    for (const float side : kBothSides) {
        const glm::vec3 shutter{side * (size.x * 0.75F + 0.05F), 0, 0.1F};
        if (yard.level == Level::coarse) {
            add_patch(yard.kit, yard.painted(), shutter, {size.x / 2, size.y});
            continue;
        }
        yard.kit.box(yard.painted(), shutter, {size.x / 2, size.y, 0.05F}, 0.0F);
        yard.kit.box(yard.timber(), {0, side * size.y / 2, 0}, {size.x + 0.22F, 0.09F, 0.3F}, 0.0F);
        yard.kit.box(yard.timber(), {side * size.x / 2, 0, 0}, {0.09F, size.y, 0.22F}, 0.0F);
        add_patch(yard.kit, kCanvas.as(Finish::plain), {0, side * size.y / 6, 0.05F}, {size.x, 0.03F});
    }
    add_patch(yard.kit, kCanvas.as(Finish::plain), kFront * 0.055F, {0.05F, size.y});
}

void add_shut_door(Yard& yard, glm::vec3 foot) {
    if (yard.level < Level::coarse) {
        return;
    }
    const auto frame = yard.kit.at({.at = foot});
    add_shape(yard.kit, yard.painted().as(Finish::planks) * 0.9F, arched(0.56F, 0, 1.75F, 6), kFront * 0.06F);
    if (yard.level < Level::fine) {
        return;
    }
    add_arch_stones(yard, kUp * 1.75F, 0.55F, {0.27F, 0.3F}, {0, 180}, 7);
    for (const float side : kBothSides) {
        yard.kit.box(yard.dressed() * 0.95F, {side * 0.69F, 0.6F, 0}, {0.28F, 2.3F, 0.32F}, 0.03F);
        add_patch(yard.kit, kIronwork, {-0.18F, 1.08F + side * 0.48F, 0.07F}, {0.7F, 0.06F});
    }
    add_circlet(yard, kIronwork, {0.33F, 1.1F, 0.08F}, 0.06F, 0.012F, 8);
    yard.kit.box(yard.dressed() * 0.9F, {0, -0.34F, 0.25F}, {1.7F, 1, 0.7F}, 0.04F);
}

void add_seedling_sign(Yard& yard, const Paint& paint, glm::vec3 foot, float height) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at(sized(foot, height));
    add_shape(yard.kit, paint, {{-0.045F, 0}, {0.045F, 0}, {0.025F, 0.58F}, {-0.025F, 0.58F}}, {});
    for (const auto& [roll, size] : {std::pair(-44.0F, 0.64F), std::pair(54.0F, 0.52F)}) {
        const auto leaf = yard.kit.at({.at = kUp * 0.52F, .roll = roll, .scale = glm::vec3(size)});
        const int steps = yard.by_level(6, 3, 2);
        std::vector<glm::vec2> outline;
        for (const float t : spread(steps + 1, 0.0F, 1.0F)) {
            outline.emplace_back(0.25F * 4 * t * (1 - t), t);
        }
        add_shape(yard.kit, paint, props::mirrored(outline), {});
    }
}

void add_sails(Yard& yard, glm::vec3 hub, float reach, const Paint& boss) {
    yard.moving({.pivot = hub, .axis = kFront, .degrees = 14.0F}, [&] {
        Rng patches(yard.feature.seed.derive("patches"));
        const auto frame = yard.kit.at({.roll = 32, .scale = glm::vec3(reach / 7.4F)});
        for (const float roll : circle(4)) {
            const auto arm = yard.kit.at({.roll = roll});
            add_sail(yard, patches);
        }
        if (yard.level > Level::far) {
            yard.kit.rod(yard.timber(), -kFront, kFront * 0.5F, 0.7F, 12);
            yard.kit.ball(boss, kFront * 0.6F, glm::vec3(0.38F), 10);
            add_circlet(yard, yard.timber(), {}, 2.1F, 0.1F, 28);
        }
    });
}

void add_wheel(Yard& yard, const Paint& paint, glm::vec3 hub, float radius) {
    if (yard.level < Level::coarse) {
        return;
    }
    const auto axle = props::house::axis_across(yard.kit, hub);
    const float inner = radius - 0.09F;
    if (yard.level == Level::coarse) {
        yard.kit.lathe(paint.as(Finish::leaf), {}, {{radius, 0}, {inner - 0.03F, 0}}, 20);
        for (const float angle : spread(4, 0.0F, 135.0F)) {
            const glm::vec3 out = around(angle) * inner;
            const glm::vec3 side = around(angle + 90) * 0.03F;
            yard.kit.polygon(paint.as(Finish::leaf), {side - out, side + out, out - side, -out - side});
        }
        return;
    }
    yard.kit.lathe(paint, {}, {{radius, 0.04F}, {inner, 0.04F}, {inner, -0.04F}, {radius, -0.04F}}, 16);
    yard.kit.lathe(kIronwork, {}, {{radius, -0.04F}, {radius, 0.04F}}, 16);
    yard.kit.rod(yard.timber(), kUp * -0.1F, kUp * 0.1F, 0.08F, 6);
    for (const float angle : circle(10)) {
        add_cord(yard, paint * 1.1F, {}, around(angle) * (inner + 0.02F), 0.026F);
    }
}

void add_lantern(Yard& yard, glm::vec3 centre, float size, float reach) {
    yard.light(centre, reach, kLampGlow);
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at(sized(centre, size));
    if (yard.level == Level::fine) {
        props::add_lantern(yard.kit, kIronwork, {0xffc878});
        return;
    }
    yard.kit.lathe(Paint(Finish::glass, 0xffc878).glowing(2.2F), {}, {{0.09F, -0.18F}, {0.15F, 0.12F}}, 8);
    yard.kit.lathe(kIronwork, {}, {{0.21F, 0.11F}, {0, 0.3F}}, 8);
}

void add_flags(Yard& yard, glm::vec3 from, glm::vec3 to, float sag, float size) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto line = [&](float t) { return glm::mix(from, to, t) - kUp * sag * 4.0F * t * (1 - t); };
    add_sweep(yard, kRope, yard.by_level<glm::ivec2>({3, 10}, {0, 0}, {0, 0}),
              [&](float t) { return glm::vec4(line(t), size * 0.04F); });
    const int count = std::max(static_cast<int>(glm::distance(from, to) / size / 1.45F), 1);
    const float pitch = 1.0F / static_cast<float>(count);
    for (int i = 0; i < count; i += yard.by_level(1, 1, 2)) {
        const float t = static_cast<float>(i) * pitch;
        const glm::vec3 hang{0.12F + 0.12F * sine(t * 83.0F), -1.25F, 0.3F * sine(t * 131.0F)};
        yard.kit.polygon(Paint(Finish::cloth, kFlagDyes[i % kFlagDyes.size()]) * 1.08F,
                         {line(t + pitch * 0.15F), line(t + pitch * 0.85F), line(t + pitch * 0.5F) + hang * size});
    }
}

}  // namespace wildseed::town::features
