#include "gen/props/house/joinery.hpp"

namespace wildseed::props::house {

Kit::Scope axis_forwards(Kit& kit, glm::vec3 at) {
    return kit.at({.at = at, .pitch = 90});
}

Kit::Scope axis_across(Kit& kit, glm::vec3 at) {
    return kit.at({.at = at, .roll = -90});
}

Kit::Scope side_view(Kit& kit, glm::vec3 at) {
    return kit.at({.at = at, .yaw = -90});
}

std::vector<glm::vec2> arched(float half_width, float foot, float spring, int steps) {
    std::vector<glm::vec2> outline{{-half_width, foot}, {half_width, foot}};
    for (const float angle : spread(steps + 1, 0.0F, 180.0F)) {
        outline.push_back(glm::vec2(dial(angle)) * half_width + glm::vec2(0, spring));
    }
    return outline;
}

void add_shape(Kit& kit, const Paint& paint, const std::vector<glm::vec2>& outline, glm::vec3 at) {
    std::vector<Kit::Corner> corners;
    corners.reserve(outline.size());
    for (const glm::vec2 point : outline) {
        corners.push_back({at + glm::vec3(point, 0), kFront, point + glm::vec2(at)});
    }
    kit.face(paint, corners);
}

void add_patch(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size) {
    const glm::vec2 half = size * 0.5F;
    add_shape(kit, paint, {-half, {half.x, -half.y}, half, {-half.x, half.y}}, centre);
}

void add_disc(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 radii, int sides) {
    std::vector<glm::vec2> outline;
    for (const float angle : circle(sides, 90.0F)) {
        outline.push_back(glm::vec2(dial(angle)) * radii);
    }
    add_shape(kit, paint, outline, centre);
}

void add_stroke(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float width) {
    const glm::vec2 run = to - from;
    const glm::vec2 side = glm::vec2(direction_of({run.y, -run.x, 0})) * width * 0.5F;
    add_shape(kit, paint, {-side, side, run + side, run - side}, from);
}

void add_hoop(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness, int sides) {
    const auto upright = axis_forwards(kit, centre);
    kit.ring(paint, {}, radius, thickness, sides);
}

void add_arc(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness, glm::vec2 angles,
             int steps) {
    std::vector<glm::vec4> knots;
    for (const float angle : spread(steps + 1, angles.x, angles.y)) {
        knots.emplace_back(centre + dial(angle) * radius, thickness);
    }
    kit.tube(paint, knots, {.sides = 5, .thin_way = kFront});
}

void add_bent_bar(Kit& kit, const Paint& paint, const std::vector<glm::vec3>& points, float radius, int sides,
                  int steps) {
    std::vector<glm::vec4> knots;
    knots.reserve(points.size());
    for (const glm::vec3 point : points) {
        knots.emplace_back(point, radius);
    }
    kit.tube(paint, knots, {sides, steps});
}

void add_stud(Kit& kit, const Paint& paint, glm::vec3 at, float radius, glm::vec3 facing) {
    const auto fine = kit.details();
    const auto frame = kit.along(at, at + facing);
    for (const float angle : circle(5)) {
        const glm::vec3 from = around(angle);
        const glm::vec3 to = around(angle + 72);
        kit.face(paint,
                 {{kUp * radius * 0.7F, kUp}, {from * radius, from + kUp * 0.4F}, {to * radius, to + kUp * 0.4F}});
    }
}

void add_knob(Kit& kit, const Paint& paint, glm::vec3 at, float radius) {
    const auto fine = kit.details();
    const auto frame = axis_forwards(kit, at);
    kit.lathe(paint, {}, {{radius * 0.4F, 0}, {radius, radius}, {radius * 0.7F, radius * 1.5F}, {0, radius * 1.7F}}, 6);
}

void add_raised_panel(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size, float proud) {
    constexpr std::array<glm::vec2, 4> kCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    constexpr std::array kSlopeTones{0.62F, 0.85F, 1.25F, 1.1F};  // As if lit from the upper left.
    const glm::vec2 field = size - std::min(proud * 3.2F, std::min(size.x, size.y) * 0.4F);
    add_patch(kit, paint, centre + kFront * proud, field);
    const auto fine = kit.details();
    const auto foot = [&](std::size_t i) { return centre + glm::vec3(kCorners[i % 4] * size * 0.5F, 0); };
    const auto top = [&](std::size_t i) { return centre + glm::vec3(kCorners[i % 4] * field * 0.5F, proud); };
    for (std::size_t i = 0; i < kCorners.size(); ++i) {
        kit.polygon(paint * kSlopeTones[i], {foot(i), foot(i + 1), top(i + 1), top(i)});
    }
}

void add_drawer(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size) {
    add_raised_panel(kit, paint, centre, size, 0.01F);
    add_knob(kit, kBrass, centre + kFront * 0.01F, 0.017F);
}

void add_turned_leg(Kit& kit, const Paint& paint, glm::vec3 foot, float height, float radius) {
    const auto frame = kit.at({.at = foot, .scale = {radius, height, radius}});
    {
        const auto far = kit.stand_in();
        kit.lathe(paint, {}, {{0.6F, 0}, {1, 1}}, 8);
    }
    const auto fine = kit.details();
    kit.lathe(paint.as(Finish::plain), {}, {{0.45F, 0}, {0.95F, 0.6F}, {0.5F, 0.67F}, {1, 0.75F}, {0.8F, 1}}, 7);
}

void add_cushion(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec3 size, float roundness) {
    {
        const auto far = kit.stand_in();
        kit.box(paint, centre, size * 0.94F);
    }
    const auto fine = kit.details();
    const auto squared = [&](glm::vec3 way) {
        const float exponent = 2.0F / roundness;
        const float sum =
            power(std::abs(way.x), exponent) + power(std::abs(way.y), exponent) + power(std::abs(way.z), exponent);
        return way / power(sum, 1.0F / exponent);
    };
    kit.sheet(paint, {16, 6},
              [&](float u, float v) {
                  const glm::vec3 tilt = dial(v * 180.0F - 90.0F + sine(v * kTau * 2.0F) * -4.0F);
                  return centre + size * 0.5F * squared(around(u * 360.0F) * std::max(tilt.x, 0.0F) + kUp * tilt.y);
              },
              {(size.x + size.z) * 2.0F, size.y + size.z});
}

void add_towel(Kit& kit, const Paint& paint, Colour stripe, glm::vec3 rail, glm::vec2 size, float rail_radius) {
    const auto fine = kit.details();
    const float out = rail_radius + 0.006F;
    const auto hanging = [&](const Paint& dye, float from, float to, float side) {
        kit.sheet(
            dye, {6, 1},
            [&](float u, float v) {
                const float drop = mix(to, from, v);
                const float ripple = (sine(u * 11.0F) + 1.0F) * 0.008F * drop;
                return rail + glm::vec3((u - 0.5F) * size.x, -drop * size.y, side * (out + ripple));
            },
            size);
    };
    hanging(paint, 0.0F, 0.72F, 1.0F);
    hanging({Finish::cloth, stripe}, 0.72F, 0.86F, 1.0F);
    hanging(paint, 0.86F, 1.0F, 1.0F);
    hanging(paint * 0.9F, 0.0F, 0.6F, -1.0F);
    kit.sheet(paint, {1, 3}, [&](float u, float v) {
        return rail + glm::vec3((u - 0.5F) * size.x, sine(v * kPi) * out, cosine(v * kPi) * out);
    });
}

void add_pipe_run(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius) {
    const float length = glm::distance(from, to);
    const auto frame = kit.along(from, to);
    kit.lathe(paint, {}, {{radius, 0}, {radius, length}}, radius > 0.06F ? 12 : 8);
    const auto fine = kit.details();
    for (const float share : {0.15F, 0.85F}) {
        const float proud = radius * 1.15F + 0.008F;
        kit.lathe(kBrass, kUp * length * share, {{radius, -0.03F}, {proud, -0.02F}, {proud, 0.02F}, {radius, 0.03F}},
                  radius > 0.06F ? 12 : 8);
    }
}

void add_handwheel(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, int spokes) {
    add_hoop(kit, paint, centre, radius, radius * 0.06F + 0.008F, radius > 0.14F ? 16 : 10);
    const auto fine = kit.details();
    for (const float angle : circle(spokes, kit.rng.range(0.0F, 90.0F))) {
        kit.rod(paint, centre, centre + dial(angle) * radius, radius * 0.04F + 0.005F, 4);
    }
    add_stud(kit, kBrass, centre + kFront * 0.01F, radius * 0.1F + 0.014F);
}

void add_clock_face(Kit& kit, glm::vec3 centre, float radius) {
    constexpr int kHours = 13;
    const Paint ink(Finish::plain, 0x281c28);
    const auto frame = kit.at({.at = centre, .scale = glm::vec3(radius)});
    add_disc(kit, glow({0xffeec0}, 0.75F), {}, {1, 1}, 16);
    const auto fine = kit.details();
    add_hoop(kit, kBrass, {}, 1.03F, 0.09F, 20);
    for (const float angle : circle(kHours, 90.0F)) {
        add_stroke(kit, ink, dial(angle) * 0.66F + kFront * 0.02F, dial(angle) * 0.87F + kFront * 0.02F, 0.075F);
    }
    const float minutes = kit.rng.range(0.0F, 360.0F);
    const float hours = minutes + kit.rng.range(70.0F, 150.0F);
    for (const auto& [angle, length] : {std::pair(minutes, 0.78F), std::pair(hours, 0.52F)}) {
        const auto hand = kit.at({.at = kFront * 0.05F, .roll = angle});
        add_shape(kit, ink, {{-0.16F, 0}, {length * 0.3F, -0.06F}, {length, 0}, {length * 0.3F, 0.06F}}, {});
    }
    add_stud(kit, kBrass, kFront * 0.06F, 0.08F);
}

void add_gauge(Kit& kit, glm::vec3 centre, float radius) {
    const Paint ink(Finish::plain, 0x281c28);
    const auto frame = kit.at({.at = centre, .scale = glm::vec3(radius)});
    add_disc(kit, glow({0xffeec0}, 0.75F), {}, {1, 1});
    const auto fine = kit.details();
    for (const float angle : spread(7, -30.0F, 210.0F)) {
        add_stroke(kit, angle < 20.0F ? Paint(Finish::plain, 0xe03828) : ink, dial(angle) * 0.58F + kFront * 0.03F,
                   dial(angle) * 0.85F + kFront * 0.03F, angle < 20.0F ? 0.26F : 0.09F);
    }
    add_stroke(kit, ink, kFront * 0.06F, dial(kit.rng.range(-20.0F, 130.0F)) * 0.75F + kFront * 0.06F, 0.11F);
    const auto rim = axis_forwards(kit, {});
    kit.lathe(kBrass, {}, {{1.12F, -0.6F}, {1.16F, 0.06F}, {1.04F, 0.14F}, {0.94F, 0}}, 12);
}

void add_ivy_strand(Kit& kit, glm::vec3 from, float length) {
    constexpr float kLeafPitch = 0.045F;
    const float phase = kit.rng.range(0.0F, kTau);
    for (const float drop : spread(std::max(static_cast<int>(length / kLeafPitch), 2), 0.0F, length)) {
        const float size = mix(0.055F, 0.032F, drop / length);
        kit.foliage(kIvy, from + glm::vec3(sine(phase + drop * 7.0F) * 0.02F, -drop, 0), glm::vec3(size * 0.42F), 2,
                    size);
    }
}

}  // namespace wildseed::props::house
