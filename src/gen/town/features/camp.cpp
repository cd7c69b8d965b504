#include "gen/town/features/recipes.hpp"

// What travellers pitch and park.
namespace wildseed::town::features {
namespace {

/// Its foot is towards +Z.
void add_bedroll(Yard& yard, glm::vec3 at, float from_feet) {
    const auto frame = yard.at({.at = at});
    yard.spot_before(Spot::Kind::bed, kUp * 0.16F, from_feet);
    add_box(yard, Level::coarse, yard.painted().as(Finish::plaster), {0, 0.04F, 0.2F}, {0.85F, 0.24F, 1.5F}, 0.06F);
    add_box(yard, Level::fine, kCanvas.as(Finish::plaster), {0, 0.03F, -0.7F}, {0.8F, 0.22F, 0.6F}, 0.06F);
    if (yard.level == Level::fine) {
        yard.kit.ball(kCanvas.as(Finish::plaster), {0, 0.18F, -0.76F}, {0.3F, 0.08F, 0.18F}, 8);
    }
}

void add_guy(Yard& yard, glm::vec3 from, glm::vec3 peg) {
    if (yard.level == Level::fine) {
        add_cord(yard, {Finish::plain, props::kTwine}, from, peg, 0.012F);
        add_cord(yard, kDeal, peg - kUp * 0.4F, peg + kUp * 0.14F, 0.03F);
    }
}

/// In bands along u, of which every second is dyed.
void add_striped(Yard& yard, int bands, glm::ivec2 cells, const Kit::Surface& surface) {
    const int count = yard.level == Level::far ? std::max(bands / 3, 1) : bands;
    for (int i = 0; i < count; ++i) {
        add_skin(yard, i % 2 == 0 ? yard.cloth() : kCanvas,
                 yard.by_level(cells, {1, std::max(cells.y / 2, 1)}, {1, std::max(cells.y / 3, 1)}),
                 [&](float u, float v) { return surface((static_cast<float>(i) + u) / static_cast<float>(count), v); });
    }
}

void make_ridge_tent(Yard& yard) {
    constexpr glm::vec3 kSize{1.5F, 2.2F, 1.5F};
    yard.claim({2.0F, 2.3F}, 2.4F);
    add_bedroll(yard, {0.35F, 0, -0.2F}, 2.4F);
    yard.solid_box({0, 0.5F, -kSize.z}, {1.6F, 1.2F, 0.1F});
    for (const float side : kBothSides) {
        yard.solid_slab({side * kSize.x, 0, 0}, kUp * kSize.y, kSize.z, 0.1F);
        add_post(yard, kDeal, kFront * side * kSize.z, {0, 2.4F, side * kSize.z}, 0.06F);
        add_striped(yard, 5, {2, 4}, [&](float u, float v) {
            const float sag = 0.13F * sine(v * kPi) + 0.1F * sine(u * kPi) * v;
            return glm::vec3(side * kSize.x * 1.1F * (1 - v), mix(-0.25F, kSize.y, v) - sag,
                             side * kSize.z * (1 - u * 2));
        });
        add_guy(yard, {0, kSize.y, kSize.z}, {side * 1.7F, 0, 2.15F});
        add_guy(yard, {0, kSize.y, -kSize.z}, {side * 1.2F, 0, -2.2F});
        // The flaps are tied back.
        add_skin(yard, kCanvas, yard.by_level<glm::ivec2>({4, 5}, {1, 2}, {}), [&](float u, float v) {
            const float edge = kSize.x * 1.1F * (1 - v);
            const float gathered = 0.12F + 0.85F * ramp(0.3F, 1.0F, v) + 0.14F * ramp(0.3F, 0.0F, v);
            return glm::vec3(side * edge * (1 - u * gathered), mix(-0.25F, kSize.y, v) - 0.13F * sine(v * kPi),
                             kSize.z + 0.05F * sine(u * 9));
        });
    }
    if (yard.level > Level::plan) {
        yard.kit.polygon(kCanvas, {{-1.6F, -0.25F, -kSize.z}, {1.6F, -0.25F, -kSize.z}, {0, kSize.y - 0.1F, -kSize.z}});
    }
}

void make_round_tent(Yard& yard) {
    constexpr float kRadius = 1.9F;
    constexpr float kEaves = 2.05F;
    yard.claim({2.4F, 2.4F}, 4.2F);
    add_bedroll(yard, {0.55F, 0, -0.3F}, 2.7F);
    add_post(yard, kDeal, kFront * -0.1F, {0, 4.2F, 0}, 0.08F);
    for (const float angle : spread(5, 60.0F, 300.0F)) {
        yard.solid_slab(around(angle - 30) * kRadius + kUp * kEaves, around(angle + 30) * kRadius + kUp * kEaves, 0.1F,
                        kEaves + kFooting);
        add_guy(yard, around(angle - 15) * kRadius + kUp * kEaves, around(angle - 15) * 2.4F);
    }
    yard.solid_drum(kUp * kEaves, kRadius, 0.4F);
    add_striped(yard, 12, {1, 4}, [&](float u, float v) {
        return around(u * 360.0F) * (kRadius + 0.15F) * (1 - v) + kUp * (kEaves + 1.6F * v * (0.55F + 0.45F * v));
    });
    add_skin(yard, kCanvas, yard.by_level<glm::ivec2>({20, 3}, {8, 1}, {5, 1}), [&](float u, float v) {
        const float door = 34 - 14 * square(v);
        return around(mix(door, 360 - door, u)) * (kRadius + 0.1F * (1 - v) + 0.04F * cosine(u * kTau * 10)) +
               kUp * mix(-0.4F, kEaves + 0.05F, v);
    });
    if (yard.level < Level::coarse) {
        return;
    }
    bool dyed = true;
    for (const float angle : circle(12, 15.0F)) {
        const auto hem = yard.kit.at(
            {.at = around(angle) * 1.98F + kUp * kEaves, .yaw = angle, .roll = 180, .scale = {1, 0.45F, 1}});
        add_shape(yard.kit, dyed ? yard.cloth() : kCanvas, arched(0.53F, 0, 0.15F, yard.by_level(5, 2, 0)), {});
        dyed = !dyed;
    }
    yard.kit.polygon(yard.painted().as(Finish::cloth), {kUp * 4.18F, kUp * 3.85F, {0.8F, 3.95F, 0.15F}});
}

void make_lean_to(Yard& yard) {
    yard.claim({2.0F, 2.3F}, 2.4F);
    add_bedroll(yard, {0.5F, 0, 0}, 1.7F);
    yard.solid_slab({0, 0.2F, -1.8F}, {0, 2.25F, 0.7F}, 1.5F, 0.1F);
    add_striped(yard, 5, {2, 6}, [](float u, float v) {
        const glm::vec3 slope = bend({0, -0.2F, -1.9F}, {0, 1.75F, -0.8F}, {0, 2.28F, 0.9F}, v);
        return slope + glm::vec3((0.5F - u) * (3.1F - 0.3F * sine(v * kPi)), -0.1F * sine(u * kPi), 0);
    });
    for (const float side : kBothSides) {
        add_post(yard, kBark, {side * 1.6F, 0, 0.95F}, {side * 1.53F, 2.4F, 0.9F}, 0.08F);
        add_guy(yard, {side * 1.53F, 2.3F, 0.9F}, {side * 1.9F, 0, 2.1F});
    }
    add_crate(yard, sized({-0.8F, 0, -0.2F}, 0.55F, 14));
    add_lantern(yard, {-0.8F, 0.74F, -0.2F}, 0.8F, 3);
}

void add_fire(Yard& yard) {
    yard.solid_drum({}, 0.58F, 0.6F);
    yard.light(kUp * 0.7F, 8, kLampGlow * 1.4F);
    yard.smoke(kUp * 0.9F);
    if (yard.level == Level::plan) {
        return;
    }
    const Paint flame = Paint(Finish::plain, 0xffd860).glowing(3.0F).fading({Finish::plain, 0xff5820}, {}, kUp * 0.6F);
    yard.moving({.pivot = kUp * 0.1F, .degrees = 130.0F}, [&] {
        for (const float angle : circle(yard.by_level(5, 2, 1))) {
            const float tall = 0.72F - angle / 900.0F;
            add_sweep(yard, flame, yard.by_level<glm::ivec2>({5, 5}, {3, 2}, {3, 2}), [&](float t) {
                return glm::vec4(around(angle) * (0.13F * (1 - t) + 0.05F * sine(t * 7)) + kUp * tall * t,
                                 0.12F * swell(power(t, 0.55F), 1));
            });
        }
    });
    if (yard.level == Level::fine) {
        const props::Recipe& hearth = props::recipe_of(PropShape::campfire);
        const auto larger = yard.kit.at(sized({}, 1.15F));
        hearth.build(yard.kit, hearth.colours);
    } else {
        add_lump(yard, {Finish::rock, 0x787480}, {}, {0.6F, 0.2F, 0.6F});
    }
}

void add_cooking(Yard& yard) {
    if (yard.shape == 0) {
        yard.solid_bar(kUp * 0.6F, kUp * 1.4F, 0.2F);
    } else {
        yard.solid_bar({-0.7F, 0.9F, 0}, {0.7F, 0.9F, 0}, 0.1F);
    }
    if (yard.level < Level::coarse) {
        return;
    }
    if (yard.shape == 0) {
        for (const float angle : circle(3, 60.0F)) {
            add_spar(yard, Level::coarse, kBark, around(angle) * 0.8F - kUp * 0.3F,
                     around(angle) * -0.08F + kUp * 1.75F, 0.045F);
        }
        add_spar(yard, Level::fine, kIronwork, kUp * 1.55F, kUp * 1.0F, 0.018F);
        yard.kit.lathe(kIronwork, kUp * 0.72F, {{0, 0}, {0.2F, 0.05F}, {0.25F, 0.2F}, {0.21F, 0.33F}}, 10);
        yard.kit.lathe({Finish::glass, 0xc87838}, kUp * 0.72F, {{0.21F, 0.32F}, {0, 0.3F}}, 10);
        return;
    }
    for (const float x : {-0.72F, 0.72F}) {
        add_spar(yard, Level::coarse, kBark, {x, -0.3F, 0}, {x, 1.1F, 0}, 0.05F);
    }
    add_spar(yard, Level::coarse, kDeal, {-0.9F, 1, 0}, {0.9F, 1, 0}, 0.03F);
    for (const float x : spread(yard.by_level(5, 0, 0), -0.36F, 0.36F)) {
        yard.kit.ball(Paint(Finish::plain, 0xc86838).tinted({0xe8c050}, yard.kit.rng.unit()), {x, 1, 0},
                      glm::vec3(0.085F), 6);
    }
}

void add_log_seat(Yard& yard, float yaw, const std::vector<glm::vec3>& way) {
    constexpr float kOut = 2.3F;
    const auto frame = yard.at({.at = around(yaw) * kOut, .yaw = yaw + 180});
    yard.solid_bar({-0.6F, 0.2F, 0}, {0.6F, 0.2F, 0}, 0.24F);
    std::vector<glm::vec3> local;
    local.reserve(way.size());
    for (const glm::vec3 corner : way) {
        local.push_back(turned(corner - around(yaw) * kOut, -yaw - 180));
    }
    yard.spot_before(Spot::Kind::seat, kUp * 0.44F, 0.72F, local);
    if (yard.level > Level::plan) {
        props::add_log(yard.kit, kBark, props::kHeartwood, {-0.8F, 0.19F, 0}, {0.8F, 0.19F, 0}, 0.26F,
                       yard.by_level(9, 8, 5));
    }
}

/// A caravan's bowed roof, from one side over to the other.
glm::vec3 on_bow(float round, float z) {
    return dial(mix(-18.0F, 198.0F, round)) * glm::vec3(1.02F, 1.2F, 0) + glm::vec3(0, 1.95F, z);
}

void add_caravan_top(Yard& yard) {
    const Paint trim(Finish::wood, 0xf0c860);
    add_skin(yard, yard.painted().as(Finish::cloth) * 0.85F, {yard.by_level(12, 6, 4), 1},
             [](float u, float v) { return on_bow(u, mix(-2.65F, 1.3F, v)); }, {4, 4});
    for (const float side : kBothSides) {
        const auto end = yard.kit.at({.at = kFront * (side * 1.65F - 0.75F), .yaw = 90 - side * 90});
        std::vector<glm::vec2> outline;
        for (const float round : spread(yard.by_level(13, 7, 5), 0.0F, 1.0F)) {
            outline.emplace_back(on_bow(round, 0));
        }
        add_shape(yard.kit, yard.cloth().as(Finish::planks), outline, {});
        add_sweep(yard, trim, yard.by_level<glm::ivec2>({4, 12}, {3, 6}, {}),
                  [&](float t) { return glm::vec4(on_bow(t, side > 0 ? 0.4F : 0.25F), 0.06F); });
        if (side < 0) {
            add_window(yard, kUp * 2.2F, {0.6F, 0.6F});
        } else if (yard.level > Level::far) {
            add_shape(yard.kit, trim, arched(0.42F, 1.0F, 2.4F, 6), kFront * 0.03F);
            add_shape(yard.kit, yard.painted().as(Finish::planks), arched(0.35F, 1.0F, 2.4F, 6), kFront * 0.04F);
            add_disc(yard.kit, Paint(Finish::glass, 0xffc070).glowing(1.2F), {0, 2.3F, 0.05F}, {0.17F, 0.17F}, 10);
        }
    }
    add_spar(yard, Level::coarse, kIronwork, {0.5F, 2.8F, -1.6F}, {0.5F, 3.55F, -1.6F}, 0.13F);
}

void add_tilt(Yard& yard) {
    add_skin(yard, kCanvas, yard.by_level<glm::ivec2>({10, 16}, {5, 2}, {4, 1}),
             [](float u, float v) {
                 const glm::vec3 bow = on_bow(u, mix(-2.5F, 1.0F, v));
                 const float slack =
                     1 - 0.06F * swell(v * 4, 1) * sine(u * kPi) + 0.1F * square(v * 2 - 1) * sine(u * kPi);
                 return glm::vec3(bow.x * slack * 0.94F, 1.6F + (bow.y - 1.6F) * slack * 0.92F, bow.z);
             },
             {4, 4});
    for (const float z : spread(yard.by_level(3, 0, 0), -1.625F, 0.125F)) {
        add_skin(yard, yard.cloth(), {10, 1}, [&](float u, float v) {
            const glm::vec3 bow = on_bow(u, z + (v - 0.5F) * 0.16F);
            return glm::vec3(bow.x * 0.975F, 1.6F + (bow.y - 1.6F) * 0.96F, bow.z);
        });
    }
}

void make_watchtower(Yard& yard) {
    constexpr float kDeck = 16.0F;
    const auto corner = [](float side, float y) {
        return glm::vec3(side, 0, 1) * mix(2.5F, 1.2F, y / kDeck) + kUp * y;
    };
    yard.claim({3, 3}, 23.5F);
    for (const float yaw : circle(4)) {
        const auto side = yard.at({.yaw = yaw});
        add_post(yard, kBark, corner(1, 0), corner(1, kDeck), 0.32F);
        add_post(yard, kBark, {1.6F, kDeck, 1.6F}, {1.6F, kDeck + 2.6F, 1.6F}, 0.16F);
        add_block(yard, yard.cloth().as(Finish::plaster), {0, kDeck + 0.2F, 1.62F}, {3.2F, 0.8F, 0.06F}, 0.0F);
        float lean = 1;
        for (const float y : {2.6F, 6.0F, 9.4F, 12.7F}) {
            add_spar(yard, Level::coarse, kDeal, corner(-1.1F, y), corner(1.1F, y), 0.17F);
            add_spar(yard, Level::coarse, kDeal * 0.9F, corner(-lean, y), corner(lean, y + 3.3F), 0.14F);
            lean = -lean;
        }
    }
    add_block(yard, kBoards, kUp * (kDeck - 0.2F), {3.7F, 0.25F, 3.7F}, 0.0F);
    add_spire(yard, kStraw.as(Finish::thatch), kUp * (kDeck + 2.5F), 3.2F, 2.4F, 4);
    add_lantern(yard, kUp * (kDeck + 1.9F), 2.2F, 6);
    add_spar(yard, Level::far, kDeal, kUp * (kDeck + 4.6F), kUp * 23.5F, 0.09F);
    add_skin(yard, yard.cloth(), {yard.by_level(8, 3, 1), 1}, [](float u, float v) {
        return glm::vec3(u * 3.6F, 22.8F - 0.5F * u + (v - 0.5F) * 1.2F * (1.02F - u), 0.3F * sine(u * 7) * u);
    });
    for (const float x : {-0.28F, 0.28F}) {
        add_spar(yard, Level::coarse, kDeal, {x, -0.5F, -0.6F}, {x, kDeck, -0.2F}, 0.07F);
    }
    for (const float y : spread(yard.by_level(36, 0, 0), 3.0F, kDeck - 0.4F)) {
        add_cord(yard, kDeal, {-0.28F, y, y / 41 - 0.59F}, {0.28F, y, y / 41 - 0.59F}, 0.025F);
    }
    add_barrel(yard, {.at = {1.3F, 0, -1.2F}});
    yard.spot(Spot::Kind::stand, kFront * 1.5F, kFront * 8.0F);
}

/// It tugs at a winch.
void make_balloon(Yard& yard) {
    constexpr float kBasket = 15.5F;
    yard.claim({1.8F, 1.8F}, 26);
    for (const float x : {-0.6F, 0.6F}) {
        add_post(yard, yard.timber(), {x, 0, 0}, {x, 1.1F, 0}, 0.18F);
    }
    yard.solid_bar({-0.5F, 0.75F, 0}, {0.5F, 0.75F, 0}, 0.28F);
    add_sack(yard, sized({-1.2F, 0, 0.4F}, 0.8F));
    add_crate(yard, sized({1.2F, 0, -0.6F}, 0.65F, 20));
    yard.spot(Spot::Kind::stand, kFront * 1.2F, kUp);
    if (yard.level > Level::far) {
        yard.kit.rod({Finish::plain, props::kTwine}, {-0.5F, 0.75F, 0}, {0.5F, 0.75F, 0}, 0.24F, 10);
        add_wheel(yard, yard.painted(), {0.78F, 0.75F, 0}, 0.42F);
    }
    yard.moving({.pivot = kUp * 0.9F, .axis = kFront, .motion = MovingPart::Motion::sways, .degrees = 2.5F}, [&] {
        add_cord(yard, kRope, {}, kUp * kBasket, yard.by_level(0.045F, 0.07F, 0.1F));
        for (const float y : spread(yard.by_level(14, 14, 0), 2.5F, kBasket - 1)) {
            yard.kit.polygon({Finish::cloth, kFlagDyes[static_cast<std::size_t>(y) % kFlagDyes.size()]},
                             {kUp * y, kUp * (y + 0.55F), {0.85F, y + 0.1F, 0.2F * sine(y * 3)}});
        }
        const auto aloft = yard.kit.at({.at = kUp * kBasket});
        yard.kit.lathe(kStraw * 0.75F, {}, {{0, 0}, {0.6F, 0}, {0.75F, 0.9F}, {0, 0.8F}}, 10);
        for (int gore = 0; gore < 12; gore += yard.by_level(1, 1, 2)) {
            const bool dyed = gore % yard.by_level(2, 2, 4) == 0;
            add_skin(yard, (dyed ? yard.cloth() : kCanvas).as(Finish::plain),
                     yard.by_level<glm::ivec2>({3, 12}, {1, 7}, {1, 5}), [&](float u, float v) {
                         const float up = 0.5F - 0.5F * cosine(mix(0.55F, kPi, v));
                         const float girth =
                             6.6F * std::sqrt(std::max(up * (1 - up), 0.0F)) * mix(0.3F, 1.0F, ramp(0.0F, 0.62F, up));
                         const float degrees = (static_cast<float>(gore) + u * yard.by_level(1.0F, 1.0F, 2.0F)) * 30;
                         return around(degrees) * girth * (1 + 0.04F * sine(u * kPi)) + kUp * (1.9F + 7.6F * up);
                     });
        }
        yard.kit.ball(Paint(Finish::plain, 0xffb040).glowing(3.0F), kUp * 1.8F, {0.25F, 0.45F, 0.25F}, 6);
        for (const float angle : circle(yard.by_level(6, 3, 0))) {
            add_cord(yard, kRope, around(angle) * 0.72F + kUp * 0.9F, around(angle) * 0.62F + kUp * 2.55F, 0.025F);
        }
    });
}

}  // namespace

void make_tent(Yard& yard) {
    constexpr std::array kShapes{make_ridge_tent, make_round_tent, make_lean_to};
    kShapes[yard.shape](yard);
}

void make_campfire(Yard& yard) {
    yard.claim({3, 3}, yard.shape == 0 ? 1.75F : 1.1F);
    add_fire(yard);
    add_cooking(yard);
    add_log_seat(yard, 85 + yard.rng.range(-8.0F, 8.0F), {{1.3F, 0, 1.5F}});
    add_log_seat(yard, 275 + yard.rng.range(-8.0F, 8.0F), {{-1.3F, 0, 1.5F}});
    add_log_seat(yard, 180 + yard.rng.range(-8.0F, 8.0F), {{1.35F, 0, 1.3F}, {1.35F, 0, -1.1F}});
    yard.spot(Spot::Kind::stand, {-0.5F, 0, 1.6F}, kUp * 0.5F);
}

void make_wagon(Yard& yard) {
    yard.claim({2.6F, 3.2F}, yard.shape == 0 ? 3.55F : 3.2F);
    const auto aside = yard.at({.at = kAcross * -1.1F});
    yard.solid_box({0, 0.9F, -0.75F}, {2.1F, 2.4F, 3.5F});
    yard.solid_bar({0, 2.05F, -1.6F}, {0, 2.05F, 0.2F}, 1.0F);
    yard.spot_before(Spot::Kind::loot, {2.4F, 0, -0.4F}, 1.15F);
    add_box(yard, Level::far, (yard.shape == 0 ? yard.cloth() : yard.painted()).as(Finish::planks), {0, 1.27F, -0.75F},
            {1.8F, 0.7F, 3.3F});
    add_box(yard, Level::coarse, yard.timber(), {0, 0.88F, -0.5F}, {1.7F, 0.14F, 3.9F}, 0.02F);
    for (const float side : kBothSides) {
        const Paint yellow(Finish::wood, 0xf0c860);
        add_wheel(yard, yellow, {side * 1.04F, 0.7F, -1.6F}, 0.72F);
        add_wheel(yard, yellow, {side * 1.04F, 0.52F, 0.45F}, 0.54F);
        add_spar(yard, Level::coarse, kDeal, {side * 0.5F, 0.8F, 1.2F}, {side * 0.42F, -0.05F, 3.1F}, 0.08F);
        add_spar(yard, Level::fine, yellow, {side * 0.93F, 1.58F, -2.45F}, {side * 0.93F, 1.58F, 0.95F}, 0.1F);
        for (const float z : spread(yard.by_level(6, 0, 0), -2.36F, 0.86F)) {
            add_spar(yard, Level::fine, yellow, {side * 0.9F, 0.92F, z}, {side * 0.9F, 1.58F, z}, 0.07F);
        }
    }
    add_spar(yard, Level::fine, yard.timber(), {-1, 0.72F, -1.6F}, {1, 0.72F, -1.6F}, 0.1F);
    add_spar(yard, Level::fine, yard.timber(), {-1, 0.54F, 0.45F}, {1, 0.54F, 0.45F}, 0.1F);
    add_lantern(yard, {0.85F, 2.1F, 1.25F}, 0.9F, 5);
    add_barrel(yard, {.at = {1.75F, 0, -2.3F}});
    if (yard.shape == 1) {
        add_sack(yard, sized({-0.35F, 1.6F, 0.4F}, 0.8F));
        add_crate(yard, sized({0.3F, 1.6F, -0.2F}, 0.7F, 8));
    }
    if (yard.level > Level::plan) {
        (yard.shape == 0 ? add_caravan_top : add_tilt)(yard);
    }
}

void make_lookout(Yard& yard) {
    (yard.shape == 0 ? make_watchtower : make_balloon)(yard);
}

}  // namespace wildseed::town::features
