#include "gen/dungeon/interior/builders.hpp"

// Floors and ceilings, and what lies in the middle of a floor.
namespace wildseed::decor {
namespace {

using namespace props;
using namespace props::house;

/// A frame in which what faces +Z faces up, or down.
Kit::Scope on_floor(Kit& kit, float height = 0.0F) {
    return kit.at({.at = kUp * height, .pitch = -90});
}

Kit::Scope on_ceiling(Kit& kit, float height) {
    return kit.at({.at = kUp * height, .pitch = 90});
}

/// A carpet that leads on to each neighbour.
void add_runner(Kit& kit, const Order& order) {
    const Paint field = Paint(Finish::plaster, order.style.cloth) * 0.85F;
    const Paint gold(Finish::plaster, 0xe0b875);
    float lift = 0.004F;
    for (const auto& [paint, half] : {std::pair(field * 0.8F, 0.6F), {gold, 0.52F}, {field, 0.49F}}) {
        lift += 0.002F;
        add_wall_patch(kit, paint, glm::vec2(-half), glm::vec2(half), lift);
        for (int side = 0; side < 4; ++side) {
            const auto arm = kit.at({.roll = static_cast<float>(side) * -90.0F});
            if ((order.variant >> side & 1) != 0) {
                add_wall_patch(kit, paint, {half, -half}, {1.0F, half}, lift);
            }
        }
    }
    for (const auto& [paint, half] :
         {std::pair(gold, 0.38F), {{Finish::plaster, order.style.cloth_trim}, 0.35F}, {gold, 0.1F}}) {
        lift += 0.001F;
        add_shape(kit, paint, {{0, -half}, {half, 0}, {0, half}, {-half, 0}}, kFront * lift);
    }
}

/// Three courses of slabs, their faces level with the floor.
void add_flagstones(Kit& kit, const Order& order) {
    constexpr float kJoint = 0.012F;
    const Paint stone(Finish::rock, order.style.floor);
    add_wall_patch(kit, stone.tinted({0x385840}, 0.5F) * 0.7F, glm::vec2(-1.0F), glm::vec2(1.0F), -0.016F);
    const std::array rows{-1.0F, kit.rng.range(-0.45F, -0.22F), kit.rng.range(0.22F, 0.45F), 1.0F};
    for (std::size_t row = 0; row < 3; ++row) {
        std::vector<float> cuts{-1.0F, kit.rng.range(-0.5F, 0.0F), 1.0F};
        if (row % 2 == 1) {
            cuts[1] = -cuts[1] + 0.1F;
        } else if (kit.rng.chance(0.5F)) {
            cuts.insert(cuts.end() - 1, kit.rng.range(0.4F, 0.55F));
        }
        for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
            const glm::vec2 low{cuts[i], rows[row]};
            const glm::vec2 high{cuts[i + 1], rows[row + 1]};
            const Paint warmed = stone.tinted({0xb09478}, kit.rng.range(0.0F, 0.22F));
            add_raised_panel(kit, warmed * kit.rng.range(0.84F, 1.08F), {(low + high) / 2.0F, -0.016F},
                             high - low - 2 * kJoint, 0.016F);
        }
    }
}

/// A shallow vault between ribs that run along X.
void add_vault(Kit& kit, const Order& order) {
    const float rise = order.hall ? 0.24F : 0.42F;
    const float top = order.top();
    const Paint rib(Finish::rock, order.style.beams);
    const auto curve = [&](float z) { return top - rise * z * z; };
    kit.sheet({Finish::masonry, order.style.ceiling}, {1, 6},
              [&](float u, float v) { return glm::vec3(u * 2 - 1, curve(v * 2 - 1), v * 2 - 1); }, {3.0F, 2.0F});
    for (const float side : kBothSides) {
        const auto edge = kit.at({.at = {0, top - rise, side}, .yaw = side > 0 ? 180.0F : 0.0F});
        add_moulding(kit, rib, {-1, 1}, {{0, -0.15F}, {0.07F, -0.15F}, {0.14F, -0.07F}, {0.14F, 0.14F}});
        const auto cross = kit.at({.at = {side, 0, 1}});
        kit.sheet(rib * 0.95F, {2, 6}, [&](float u, float v) {
            const float z = v * 2 - 1;
            return glm::vec3((u - 0.5F) * 0.26F, curve(z) - top + rise - (1 - std::abs(u * 2 - 1)) * 0.12F, z);
        });
    }
}

void add_ring_band(Kit& kit, const Paint& paint, glm::vec2 radii, float lift, int sides = 32) {
    const float step = 360.0F / static_cast<float>(sides);
    for (const float angle : circle(sides)) {
        const glm::vec2 from = dial(angle);
        const glm::vec2 to = dial(angle + step);
        add_shape(kit, paint, {from * radii.x, from * radii.y, to * radii.y, to * radii.x}, kFront * lift);
    }
}

void add_rays(Kit& kit, const Paint& paint, std::span<const float> angles, glm::vec3 reach, float width, float lift) {
    for (const float angle : angles) {
        const auto ray = kit.at({.roll = angle});
        add_shape(kit, paint, {{reach.x, 0}, {reach.y, -width}, {reach.z, 0}, {reach.y, width}}, kFront * lift);
    }
}

void add_mosaic(Kit& kit, const Style& style) {
    const auto glaze = [](Colour colour) { return Paint(Finish::glass, colour) * 0.9F; };
    add_ring_band(kit, glaze(style.trim), {1.42F, 1.55F}, 0.004F);
    add_ring_band(kit, glaze(style.middle), {1.16F, 1.42F}, 0.004F);
    add_ring_band(kit, glaze(style.low), {0.0F, 1.16F}, 0.004F);
    add_rays(kit, glaze(style.low), circle(26), {1.19F, 1.29F, 1.39F}, 0.1F, 0.006F);
    add_rays(kit, glaze(style.cloth), circle(8, 22.5F), {0.1F, 0.5F, 0.9F}, 0.14F, 0.006F);
    add_rays(kit, glaze(style.middle), circle(8), {0.1F, 0.45F, 1.12F}, 0.13F, 0.008F);
    add_ring_band(kit, kBrass, {0.0F, 0.26F}, 0.01F, 16);
    add_rays(kit, kGloom, circle(10), {0.06F, 0.17F, 0.22F}, 0.025F, 0.012F);
}

void add_furnace_grate(Kit& kit, const Style& style) {
    add_ring_band(kit, {Finish::plaster, style.cloth}, {1.0F, 1.22F}, 0.004F);
    for (const float angle : circle(16)) {
        add_shape(kit, {Finish::plaster, style.cloth_trim},
                  {dial(angle) * 1.0F, dial(angle + 8) * 1.215F, dial(angle + 19) * 1.215F, dial(angle + 11) * 1.0F},
                  kFront * 0.006F);
    }
    add_ring_band(kit, glow(kFirelight, 4.5F), {0.45F, 0.9F}, 0.004F);
    add_ring_band(kit, glow({0xffb048}, 6.0F), {0.0F, 0.45F}, 0.004F);
    for (const glm::vec2 radii : {glm::vec2(0.84F, 1.0F), {0.54F, 0.63F}, {0.28F, 0.36F}, {0.0F, 0.12F}}) {
        add_ring_band(kit, kCastIron, radii, 0.014F);
    }
    for (const float angle : circle(20)) {
        add_stroke(kit, kCastIron * 0.9F, dial(angle) * 0.1F + kFront * 0.012F, dial(angle) * 0.9F + kFront * 0.012F,
                   0.05F);
    }
}

/// A dial of thirteen hours, cut in the floor and full of light.
void add_moon_dial(Kit& kit, const Style& style) {
    const Paint stone(Finish::rock, style.low);
    const Paint light = glow(style.side_light, 2.2F);
    add_ring_band(kit, Paint(Finish::rock, style.trim) * 0.9F, {1.45F, 1.62F}, 0.005F);
    add_ring_band(kit, stone * 0.8F, {0.0F, 1.45F}, 0.005F);
    add_ring_band(kit, light, {1.35F, 1.38F}, 0.008F);
    add_ring_band(kit, light, {0.93F, 0.95F}, 0.008F);
    add_rays(kit, light, circle(13), {1.0F, 1.2F, 1.3F}, 0.05F, 0.008F);
    add_rays(kit, kBrass * 0.8F, circle(13, 13.8F), {0.58F, 0.66F, 0.9F}, 0.05F, 0.008F);
    add_disc(kit, light, kFront * 0.008F, {0.46F, 0.46F}, 24);
    add_disc(kit, stone * 0.8F, {0.14F, 0.05F, 0.01F}, {0.4F, 0.4F}, 24);
}

}  // namespace

void model_floor(Kit& kit, const Order& order) {
    const auto floor = on_floor(kit);
    if (order.is(RoomTheme::undercroft)) {
        add_flagstones(kit, order);
        return;
    }
    constexpr std::array kFinishes{Finish::planks, Finish::checker, Finish::riveted};
    add_wall_patch(kit, {kFinishes[static_cast<std::size_t>(order.style.theme)], order.style.floor}, glm::vec2(-1.0F),
                   glm::vec2(1.0F));
    if (order.is(RoomTheme::parlour) && order.hall) {
        add_runner(kit, order);
    } else if (order.is(RoomTheme::works) && !order.hall && order.variant == 0) {
        add_raised_panel(kit, kCastIron * 1.2F, {}, {0.96F, 0.96F}, 0.012F);
        for (const float x : spread(7, -0.36F, 0.36F)) {
            add_patch(kit, kGloom, {x, 0, 0.014F}, {0.06F, 0.76F});
        }
    }
}

void model_ceiling(Kit& kit, const Order& order) {
    if (order.is(RoomTheme::undercroft)) {
        add_vault(kit, order);
        return;
    }
    const float top = order.top();
    const bool wooden = order.is(RoomTheme::parlour);
    const Paint beams(wooden ? Finish::wood : Finish::metal, order.style.beams);
    {
        constexpr std::array kFinishes{Finish::planks, Finish::glazed, Finish::riveted};
        const auto ceiling = on_ceiling(kit, top);
        add_wall_patch(kit, {kFinishes[static_cast<std::size_t>(order.style.theme)], order.style.ceiling},
                       glm::vec2(-1.0F), glm::vec2(1.0F));
    }
    const float deep = order.hall ? 0.18F : 0.28F;
    std::vector<glm::vec2> section{{0, -deep}, {0.1F, -deep}, {0.12F, 0.02F - deep}, {0.12F, 0}};
    if (!wooden) {
        section = {{0, -deep},      {0.13F, -deep}, {0.13F, 0.04F - deep}, {0.03F, 0.06F - deep},
                   {0.03F, -0.04F}, {0.13F, 0}};
    }
    for (const float side : kBothSides) {
        {
            const auto edge = kit.at({.at = {0, top, side}, .yaw = side > 0 ? 180.0F : 0.0F});
            add_moulding(kit, beams, {-1, 1}, section);
        }
        for (const float yaw : {90.0F, -90.0F}) {
            const auto joist = kit.at({.at = {side * 0.5F, top, 0}, .yaw = yaw});
            add_moulding(kit, beams, {-1, 1}, {{0, -0.12F}, {0.04F, -0.12F}, {0.055F, -0.105F}, {0.055F, 0}});
        }
    }
}

void model_centrepiece(Kit& kit, const Order& order) {
    const auto floor = on_floor(kit);
    if (order.is(RoomTheme::washhouse)) {
        add_mosaic(kit, order.style);
    } else if (order.is(RoomTheme::works)) {
        add_furnace_grate(kit, order.style);
    } else {
        add_moon_dial(kit, order.style);
    }
}

}  // namespace wildseed::decor
