#include <algorithm>
#include <utility>

#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kFootingHeight = 0.45F;
constexpr float kRailLevel = 0.86F;
constexpr float kLogHeight = 0.3F;

bool is_blank(const Wall& wall, const Rect& area) {
    return std::ranges::none_of(wall.openings, [&](const Opening& opening) { return opening.rect().overlaps(area); });
}

void add_footing(Kit& kit, const Design& design, const Wall& wall) {
    constexpr float kProud = 0.08F;
    const Paint stone = design.masonry() * 0.86F;
    const auto fine = kit.details();
    for (glm::vec2 x : wall.stretches(0.0F, kFootingHeight)) {
        x += glm::vec2(x.x == -wall.length / 2 ? -kProud : 0.0F, x.y == wall.length / 2 ? kProud : 0.0F);
        add_shape(kit, stone, {{x.x, 0.0F}, {x.y, 0.0F}, {x.y, kFootingHeight - 0.05F}, {x.x, kFootingHeight - 0.05F}},
                  kFront * kProud);
        kit.polygon(design.dressed(), {{x.x, kFootingHeight - 0.05F, kProud},
                                       {x.y, kFootingHeight - 0.05F, kProud},
                                       {x.y, kFootingHeight, 0.0F},
                                       {x.x, kFootingHeight, 0.0F}});
    }
}

/// Long and short stones in turn, up the wall's right-hand corner.
void add_quoins(Kit& kit, const Design& design, const Wall& wall) {
    constexpr float kProud = 0.04F;
    const auto fine = kit.details();
    bool is_long = true;
    for (const glm::vec2 y : parts_of(count_in(wall.height - kFootingHeight, 0.36F), kFootingHeight, wall.height)) {
        const glm::vec2 plan = std::exchange(is_long, !is_long) ? glm::vec2(0.6F, 0.36F) : glm::vec2(0.36F, 0.6F);
        const Paint stone = design.dressed() * kit.rng.range(0.86F, 1.02F);
        const auto corner = kit.at({.at = {wall.length / 2, (y.x + y.y) / 2, 0.0F}});
        add_boss(kit, stone, {kProud * 0.5F - plan.x / 2, 0.0F}, {plan.x, y.y - y.x - 0.01F}, kProud, 0.022F);
        const auto round = kit.at({.yaw = 90.0F});
        add_boss(kit, stone, {plan.y / 2 - kProud * 0.5F, 0.0F}, {plan.y, y.y - y.x - 0.01F}, kProud, 0.022F);
    }
}

/// Stones or bricks that stand out here and there.
void add_odd_stones(Kit& kit, const Paint& paint, const Wall& wall, glm::vec2 size, int clusters) {
    for (int cluster = 0; cluster < clusters; ++cluster) {
        const glm::vec2 at{kit.rng.range(-1.0F, 1.0F) * (wall.length / 2 - 1.0F),
                           kit.rng.range(0.9F, wall.height - 0.7F)};
        if (is_blank(wall, Rect{at, at}.grown({size.x + 0.35F, size.y + 0.2F}))) {
            for (const glm::vec2 step : {glm::vec2(-0.53F, 0.0F), glm::vec2(0.53F, 0.0F), glm::vec2(0.0F, 1.12F)}) {
                add_boss(kit, paint * kit.rng.range(0.88F, 1.05F), at + step * size, size, 0.03F, 0.02F);
            }
        }
    }
}

void frame_bay(Kit& kit, const Design& design, const Wall& wall, glm::vec2 x, bool at_end) {
    const float middle = (x.x + x.y) / 2;
    if (at_end && is_blank(wall, {{x.x + 0.05F, 1.0F}, {x.y - 0.05F, 2.0F}})) {
        const glm::vec2 lean = middle < 0.0F ? glm::vec2(x.y, x.x) : x;
        add_timber(kit, design.timber(), {lean.x, kRailLevel}, {lean.y, wall.height - 0.1F}, 0.11F, 0.045F);
    }
    if (design.bracing > 0 && is_blank(wall, {{x.x + 0.1F, 0.2F}, {x.y - 0.1F, 0.6F}})) {
        add_timber(kit, design.timber(), {x.x, 0.2F}, {design.bracing == 1 ? x.y : middle, kRailLevel}, 0.09F, 0.038F);
        add_timber(kit, design.timber(), {x.y, 0.2F}, {design.bracing == 1 ? x.x : middle, kRailLevel}, 0.09F, 0.043F);
    }
}

void add_framing(Kit& kit, const Design& design, const Wall& wall) {
    const Paint timber = design.timber();
    const float half = wall.length / 2;
    for (const glm::vec2 x : wall.stretches(0.0F, 0.2F)) {
        add_timber(kit, timber, {x.x, 0.1F}, {x.y, 0.1F}, 0.26F, 0.11F);
    }
    for (const glm::vec2 x : wall.stretches(kRailLevel - 0.05F, kRailLevel + 0.05F)) {
        add_timber(kit, timber, {x.x, kRailLevel}, {x.y, kRailLevel}, 0.12F, 0.052F);
    }
    add_timber(kit, timber, {-half, wall.height - 0.08F}, {half, wall.height - 0.08F}, 0.16F, 0.068F);
    const std::vector<glm::vec2> bays = parts_of(wall.bays, -half, half);
    for (std::size_t i = 0; i < bays.size(); ++i) {
        const float x = bays[i].x;
        if (i > 0 && is_blank(wall, {{x - 0.08F, 0.0F}, {x + 0.08F, wall.height}})) {
            const glm::vec2 wander{kit.rng.range(-0.02F, 0.02F), kit.rng.range(-0.02F, 0.02F)};
            add_timber(kit, timber, {x + wander.x, 0.0F}, {x + wander.y, wall.height}, 0.13F, 0.06F);
        }
        frame_bay(kit, design, wall, bays[i], i == 0 || i + 1 == bays.size());
    }
    kit.beam(timber, {half, -0.04F, 0.0F}, {half, wall.height, 0.0F}, {0.25F, 0.25F}, kFront, 0.025F);
}

void add_log_run(Kit& kit, const Paint& wood, glm::vec2 x, glm::vec2 y) {
    constexpr std::array<glm::vec3, 4> kSection{{{0.0F, 0.0F, 0.55F},
                                                 {0.24F, 0.125F, 0.95F},
                                                 {0.76F, 0.125F, 1.0F},
                                                 {1.0F, 0.0F, 0.7F}}};  // Share of y, z and light.
    const float grain = kit.rng.unit();
    const auto corner = [&](float along, glm::vec3 on) {
        return Kit::Corner{{along, mix(y.x, y.y, on.x), on.y},
                           {0.0F, on.x * 2 - 1, 0.25F + on.y * 5},
                           {grain + on.x * 0.4F, grain + along * 0.6F},
                           on.z};
    };
    for (std::size_t i = 0; i + 1 < kSection.size(); ++i) {
        kit.face(wood, {corner(x.x, kSection[i]), corner(x.y, kSection[i]), corner(x.y, kSection[i + 1]),
                        corner(x.x, kSection[i + 1])});
    }
}

/// Their ends cross at the corners, those of one wall between those of the next.
void add_logs(Kit& kit, const Design& design, const Wall& wall, float foot) {
    const Paint wood(Finish::wood, design.scheme.wall);
    const float half = wall.length / 2;
    {
        const auto coarse = kit.stand_in();
        kit.beam(wood * 0.85F, {half, foot, 0.0F}, {half, wall.height, 0.0F}, {0.42F, 0.42F});
    }
    const auto fine = kit.details();
    for (const glm::vec2 y : parts_of(count_in(wall.height - foot, kLogHeight), foot, wall.height)) {
        const Paint log = wood * kit.rng.range(0.86F, 1.08F);
        for (const glm::vec2 x : wall.stretches(y.x + 0.1F, y.y - 0.1F)) {
            add_log_run(kit, log, x, y);
        }
        const float level = mix(y.x, y.y, wall.side % 2 == 0 ? 0.5F : 0.05F);
        for (const float side : kBothSides) {
            const float end = half + kit.rng.range(0.24F, 0.34F);
            add_pole(kit, log, {side * (half - 0.05F), level, -0.04F}, {side * end, level, -0.04F}, 0.165F, 6);
        }
    }
}

void add_adobe(Kit& kit, const Design& design, const Block& block, const Wall& wall) {
    const Paint mud = design.paint_of(Walling::adobe);
    const float half = wall.length / 2;
    if (block.floor == 0.0F) {
        for (const glm::vec2 x : wall.stretches(0.0F, 0.8F)) {
            add_shape(kit, mud.tinted(design.scheme.roof, 0.2F) * 0.84F,
                      {{x.x, 0.0F}, {x.y, 0.0F}, {x.y, 0.8F}, {x.x, 0.8F}}, kFront * 0.015F);
        }
    }
    const float foot = block.floor == 0.0F ? -kPlinthDepth : 0.0F;
    kit.lathe(mud, {half - 0.02F, 0.0F, -0.02F}, {{0.33F, foot}, {0.22F, wall.height}}, 8);
    add_odd_stones(kit, mud.tinted({0xa85838}, 0.45F), wall, {0.3F, 0.13F}, 5);
    if (wall.side % 2 == 0 || block.floor > 0.0F) {
        for (const float x : spread(count_in(wall.length, 0.8F), 0.65F - half, half - 0.65F)) {
            const glm::vec3 root{x, wall.height - 0.14F, 0.0F};
            {
                const auto coarse = kit.stand_in();
                add_patch(kit, design.timber(), root + kFront * 0.1F, {0.17F, 0.17F});
            }
            const auto fine = kit.details();
            add_pole(kit, design.timber(), root, root + kFront * kit.rng.range(0.3F, 0.45F), 0.085F, 5);
        }
    }
}

/// Joist ends, and brackets at the corners, under a storey that stands out by `jetty`.
void add_jetty(Kit& kit, const Design& design, const Wall& wall, float jetty) {
    const auto fine = kit.details();
    const auto below = kit.at({.at = kFront * -jetty});
    for (const float x : spread(wall.bays * 3 / 2 + 1, 0.4F - wall.length / 2, wall.length / 2 - 0.4F)) {
        add_boss(kit, design.timber(), {x, -0.105F}, {0.14F, 0.15F}, jetty + 0.08F, 0.0F);
    }
    for (const float side : kBothSides) {
        const float x = side * (wall.length / 2 - 0.48F);
        kit.beam(design.timber(), {x, -0.68F, -0.03F}, {x, -0.08F, jetty + 0.02F}, {0.15F, 0.15F}, kAcross, 0.0F);
    }
}

void model_wall(Kit& kit, const Design& design, const Block& block, const Wall& wall) {
    std::vector<Rect> holes;
    for (const Opening& opening : wall.openings) {
        if (!opening.is_way()) {
            add_window(kit, design, block.walling, opening, design.shutters);
            continue;
        }
        holes.push_back(opening.rect());
        if (opening.kind == Opening::Kind::door) {
            add_doorway(kit, design, block.walling, opening);
        }
    }
    add_pierced(kit, design.paint_of(block.walling), {{-wall.length / 2, 0.0F}, {wall.length / 2, wall.height}}, holes,
                {.head = block.walling == Walling::adobe ? 1.0F : 0.72F}, block.walling == Walling::logs);
    const bool grounded = block.floor == 0.0F;
    if (grounded && (block.walling == Walling::masonry || block.walling == Walling::logs)) {
        add_footing(kit, design, wall);
    }
    switch (block.walling) {
        case Walling::masonry:
            add_quoins(kit, design, wall);
            add_odd_stones(kit, design.dressed() * 0.9F, wall, {0.42F, 0.24F}, design.storeys.size() == 1 ? 5 : 0);
            break;
        case Walling::half_timber:
            add_framing(kit, design, wall);
            break;
        case Walling::adobe:
            add_adobe(kit, design, block, wall);
            break;
        case Walling::logs:
            add_logs(kit, design, wall, grounded ? kFootingHeight - 0.05F : 0.0F);
            break;
    }
}

}  // namespace

void model_walls(Kit& kit, const Design& design, const Block& block) {
    const auto below =
        std::ranges::find_if(design.storeys, [&](const Block& storey) { return storey.top() == block.floor; });
    for (const Wall& wall : block.walls) {
        if (wall.hidden) {
            continue;
        }
        const auto frame = on_wall(kit, wall);
        model_wall(kit, design, block, wall);
        if (below != design.storeys.end()) {
            const float jetty = glm::dot(flat(wall.origin - below->walls[wall.side].origin), outwards_of(wall.side));
            if (jetty > 0.1F) {
                add_jetty(kit, design, wall, jetty);
            }
        }
    }
    if (below != design.storeys.end()) {
        for (const Rect& soffit : block.rect.without(below->rect)) {
            add_level(kit, design.timber().shaded(0.7F), soffit, block.floor - 0.03F, false);
        }
    }
}

}  // namespace wildseed::town::buildings
