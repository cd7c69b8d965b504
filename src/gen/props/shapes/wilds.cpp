#include "gen/props/shapes/pieces.hpp"

// What is found in the world. Each rises above meadow grass, or has a pale patch or a bright colour to be seen by.
namespace wildseed::props {
namespace {

void model_pack(Kit& kit, const PropColours& c) {
    const Paint canvas(Finish::plaster, c.main);
    const Paint leather(Finish::plain, c.trim);
    const auto lean = kit.at({.at = kUp * 0.01F, .pitch = -7});
    kit.box(canvas, {0, 0.25F, 0}, {0.44F, 0.5F, 0.3F}, 0.08F);
    kit.box(leather, {0, 0.44F, 0.012F}, {0.46F, 0.18F, 0.33F}, 0.05F);
    kit.rod({Finish::plain, c.accent}, {-0.29F, 0.61F, 0}, {0.29F, 0.61F, 0}, 0.095F, 9);
    const auto fine = kit.details();
    kit.box(canvas * 0.88F, {0, 0.16F, 0.16F}, {0.28F, 0.18F, 0.09F}, 0.03F);
    for (const float side : kBothSides) {
        kit.box(canvas * 0.88F, {side * 0.24F, 0.18F, 0}, {0.09F, 0.22F, 0.17F}, 0.03F);
        kit.rod(leather * 0.7F, {side * 0.11F, 0.61F, 0}, {side * 0.15F, 0.61F, 0}, 0.101F, 9);
        kit.box(leather * 0.7F, {side * 0.13F, 0.38F, 0.176F}, {0.04F, 0.2F, 0.012F}, 0.0F);
        kit.box({Finish::metal, 0xf0c460}, {side * 0.13F, 0.33F, 0.182F}, {0.06F, 0.05F, 0.016F}, 0.0F);
        kit.tube(leather * 0.7F,
                 {{side * 0.1F, 0.46F, -0.14F, 0.028F},
                  {side * 0.13F, 0.3F, -0.24F, 0.028F},
                  {side * 0.15F, 0.08F, -0.14F, 0.028F}},
                 {3, 2, 1, kAcross});
    }
    kit.shade_foot(0.25F);
}

struct Clump {
    glm::vec3 centre;
    glm::vec3 radii;
};
constexpr std::array<Clump, 3> kBushClumps{{{{0, 0.5F, -0.04F}, {0.33F, 0.28F, 0.33F}},
                                            {{-0.24F, 0.29F, 0.08F}, {0.29F, 0.27F, 0.31F}},
                                            {{0.25F, 0.3F, 0.05F}, {0.28F, 0.27F, 0.32F}}}};

void model_bare_bush(Kit& kit, const PropColours& c) {
    const Paint green(Finish::leaf, c.main);
    for (const Clump& clump : kBushClumps) {
        {
            const auto coarse = kit.stand_in();
            kit.ball(green * 0.92F, clump.centre, clump.radii * 1.08F, 10);
        }
        const auto fine = kit.details();
        kit.ball(green.tinted({0x2c6448}, 0.6F), clump.centre, clump.radii * 0.88F, 6);
        kit.foliage(green, clump.centre, clump.radii * 0.98F, 42, 0.088F);
    }
    kit.tube({Finish::wood, c.trim}, {{0, -0.1F, 0, 0.06F}, {0, 0.25F, 0, 0.04F}}, {3});
    kit.shade_foot(0.4F);
}

void model_berry_bush(Kit& kit, const PropColours& c) {
    model_bare_bush(kit, c);
    const Paint berry = Paint(Finish::glass, c.accent).glowing(0.12F);
    for (int i = 0; i < 16; ++i) {
        const Clump& clump = kBushClumps[i % 3];
        const glm::vec3 away = (clump.centre - glm::vec3(0, 0.25F, 0)) * 2.6F;
        const glm::vec3 out =
            direction_of(around(static_cast<float>(i) * 137.5F) + away + kUp * kit.rng.range(0.0F, 0.5F));
        const glm::vec3 at = clump.centre + out * clump.radii * 1.06F;
        const auto level = i < 6 ? kit.at({}) : kit.details();
        kit.ball(berry * kit.rng.range(0.9F, 1.1F), at, {0.06F, 0.052F, 0.06F}, 4);
    }
}

void model_reeds(Kit& kit, const PropColours& c) {
    const Paint blade(Finish::leaf, c.main);
    for (int i = 0; i < 18; ++i) {
        const glm::vec3 out = around(static_cast<float>(i) * 137.5F);
        const glm::vec3 tip = glm::vec3{kit.rng.range(0.14F, 0.42F), kit.rng.range(0.55F, 0.85F), 0};
        const auto level = i < 12 ? kit.at({}) : kit.details();
        kit.leaf(blade * kit.rng.range(0.85F, 1.1F), out * 0.05F - kUp * 0.05F, out * tip.x + kUp * tip.y, 0.06F, -out,
                 0.1F);
    }
    for (const float angle : circle(5)) {
        const glm::vec3 top = around(angle) * 0.15F + kUp * kit.rng.range(0.78F, 0.92F);
        kit.tube({Finish::plain, c.accent}, {{top * 0.76F, 0.008F}, {top * 0.84F, 0.036F}, {top, 0}}, {5});
        const auto fine = kit.details();
        kit.rod({Finish::plain, c.trim}, {}, top * 0.78F, 0.008F, 3);
    }
    kit.shade_foot(0.35F);
}

void model_herb_plant(Kit& kit, const PropColours& c) {
    const Paint green(Finish::leaf, c.main);
    for (const float angle : circle(5)) {
        const glm::vec3 top = around(angle) * 0.17F + kUp * kit.rng.range(0.46F, 0.62F);
        kit.leaf(green, {}, around(angle + 36) * 0.32F + kUp * 0.26F, 0.16F);
        kit.leaf(green * 1.1F, top * 0.5F, top * 0.72F + around(angle + 50) * 0.19F, 0.11F);
        add_blossom(kit, Paint(Finish::leaf, c.accent).glowing(0.15F), top, kUp + around(angle) * 0.8F, 0.08F);
        const auto fine = kit.details();
        kit.rod({Finish::plain, c.trim}, {}, top, 0.008F, 3);
        kit.leaf(green * 1.1F, top * 0.6F, top * 0.82F + around(angle - 60) * 0.16F, 0.1F);
        add_blossom(kit, Paint(Finish::leaf, c.accent).glowing(0.15F), top * 0.82F + around(angle + 90) * 0.07F,
                    kUp * 0.6F + around(angle + 40), 0.055F);
    }
    kit.shade_foot(0.25F);
}

void model_root_plant(Kit& kit, const PropColours& c) {
    const Paint green(Finish::leaf, c.accent);
    kit.lathe({Finish::plain, c.main}, {}, {{0.07F, -0.05F}, {0.125F, 0.08F}, {0.11F, 0.17F}, {0, 0.21F}}, 9);
    kit.lathe({Finish::rock, c.trim}, {}, {{0.3F, -0.04F}, {0.1F, 0.05F}}, 8);
    for (const float angle : circle(7)) {
        const glm::vec3 tip = around(angle) * 0.27F + kUp * kit.rng.range(0.48F, 0.66F);
        const glm::vec3 fork = glm::mix(kUp * 0.2F, tip, 0.3F);
        kit.leaf(green * kit.rng.range(0.9F, 1.1F), fork, tip, 0.16F, -around(angle), 0.14F);
        const auto fine = kit.details();
        kit.rod(Paint(Finish::plain, c.main).tinted(c.accent, 0.4F), kUp * 0.18F, glm::mix(fork, tip, 0.12F), 0.013F,
                3);
    }
}

void model_mushrooms(Kit& kit, const PropColours& c) {
    const float turn = kit.rng.range(0.0F, 40.0F);
    for (const glm::vec3 spot : {glm::vec3(0.05F, 200, 0.52F), {0.24F, 70, 0.34F}, {0.23F, 300, 0.25F}}) {
        const auto frame = kit.at({.at = around(spot.y + turn) * spot.x - kUp * 0.02F,
                                   .yaw = spot.y + turn,
                                   .pitch = spot.x * 60,
                                   .scale = glm::vec3(0.85F, 1, 0.85F) * spot.z});
        add_mushroom(kit, c, 8, 8);
    }
    kit.shade_foot(0.12F);
}

void model_twigs(Kit& kit, const PropColours& c) {
    const Paint bark(Finish::wood, c.main);
    const auto turn = kit.at({.yaw = kit.rng.range(-20.0F, 20.0F)});
    kit.tube(bark,
             {{-0.5F, 0, 0.1F, 0.042F},
              {-0.15F, 0.14F, 0, 0.036F},
              {0.15F, 0.3F, 0.03F, 0.03F},
              {0.42F, 0.52F, -0.06F, 0.018F}},
             {5});
    kit.tube(bark * 0.88F, {{0.42F, 0, 0.24F, 0.036F}, {0.05F, 0.12F, 0.04F, 0.032F}, {-0.3F, 0.34F, -0.22F, 0.02F}},
             {5});
    kit.tube(bark * 1.1F, {{-0.36F, 0.03F, 0.3F, 0.026F}, {0, 0.04F, 0.26F, 0.03F}, {0.4F, 0.03F, -0.2F, 0.024F}}, {5});
    kit.rod(bark, {0.1F, 0.27F, 0.03F}, {0.08F, 0.54F, 0.14F}, 0.017F, 4);
    const auto fine = kit.details();
    kit.rod(bark, {-0.14F, 0.24F, -0.1F}, {-0.36F, 0.42F, 0.02F}, 0.014F, 4);
    for (const glm::vec3 tip : {glm::vec3(0.42F, 0.52F, -0.06F), {0.08F, 0.54F, 0.14F}, {-0.36F, 0.42F, 0.02F}}) {
        kit.leaf({Finish::leaf, c.accent}, tip, tip + glm::vec3(tip.x * 0.3F + 0.06F, 0.05F, 0.1F), 0.1F);
    }
}

void model_pebbles(Kit& kit, const PropColours& c) {
    const Paint stone(Finish::rock, c.main);
    kit.rock(stone, {0, 0.1F, 0}, {0.27F, 0.17F, 0.23F}, 7);
    kit.rock({Finish::rock, c.trim}, {0.02F, 0.3F, 0}, {0.18F, 0.1F, 0.16F}, 6);
    kit.rock(stone * 1.06F, {-0.01F, 0.43F, 0.01F}, {0.11F, 0.07F, 0.1F}, 6);
    for (const float angle : circle(3, kit.rng.range(0.0F, 120.0F))) {
        kit.rock(stone * kit.rng.range(0.88F, 1.05F), around(angle) * 0.33F + kUp * 0.04F,
                 glm::vec3(0.12F, 0.09F, 0.11F) * kit.rng.range(0.8F, 1.2F), 5);
    }
    kit.shade_foot(0.14F);
}

void model_flints(Kit& kit, const PropColours& c) {
    const Paint flint = Paint(Finish::glass, c.main).fading({Finish::glass, c.accent}, kUp * 0.1F, kUp * 0.6F);
    kit.rock({Finish::rock, c.trim}, {0, 0.03F, 0}, {0.38F, 0.16F, 0.32F}, 7);
    for (const glm::vec3 shard : {glm::vec3(0, 0, 1), {0.2F, 50, 0.7F}, {-0.2F, -40, 0.62F}}) {
        const auto frame = kit.at({.at = {shard.x, 0.04F, std::abs(shard.x) * 0.4F},
                                   .yaw = shard.y + kit.rng.range(-15.0F, 15.0F),
                                   .roll = -shard.x * 120,
                                   .scale = glm::vec3(shard.z)});
        kit.slab(flint, {{-0.1F, 0}, {0.11F, 0}, {0.15F, 0.24F}, {0.02F, 0.52F}, {-0.13F, 0.3F}}, 0.13F, 0.075F,
                 Edge::keen);
    }
    kit.shade_foot(0.1F);
}

/// A cut bank that shows its bands, with turf on top and a few blocks dug from it.
void model_clay_bank(Kit& kit, const PropColours& c) {
    const Paint clay(Finish::plaster, c.main);
    const float phase = kit.rng.range(0.0F, kTau);
    const auto face = [&](float u, float y) {
        const float lobes = 1 + 0.1F * sine(u * kTau * 3 + phase) + 0.06F * sine(u * kTau * 5 + y * 6);
        const glm::vec3 out = around(u * 360.0F) * glm::vec3(0.66F, 0, 0.46F) * lobes * (1 - y * 0.55F);
        return out + glm::vec3(0, y * (1 - out.x * 0.4F), -0.1F - y * 0.15F);
    };
    constexpr std::array kBands{-0.08F, 0.15F, 0.22F, 0.36F, 0.41F, 0.5F};
    for (std::size_t i = 0; i + 1 < kBands.size(); ++i) {
        kit.sheet(i % 2 == 0 ? clay : Paint(Finish::plaster, c.trim), {14, 1},
                  [&](float u, float v) { return face(u, mix(kBands[i], kBands[i + 1], v)); });
    }
    const Paint turf(Finish::plain, c.accent);
    kit.sheet(turf, {14, 2}, [&](float u, float v) {
        return glm::mix(face(u, 0.5F), glm::vec3(0, 0.56F, -0.17F), v) + kUp * 0.04F * sine(v * kPi);
    });
    for (const glm::vec3 block : {glm::vec3(0.24F, 0.06F, 0.42F), {-0.12F, 0.05F, 0.48F}, {0.1F, 0.2F, 0.42F}}) {
        const auto fine = kit.details();
        const auto dug = kit.at({.at = block, .yaw = kit.rng.range(-30.0F, 30.0F), .roll = block.y * 60});
        kit.box(clay * 1.08F, {}, {0.25F, 0.16F, 0.19F}, 0.035F);
    }
    kit.shade_foot(0.16F);
}

/// The boulder that bears ore or crystals.
void outcrop(Kit& kit, const PropColours& c, float height) {
    kit.rock({Finish::rock, c.main}, {0, height * 0.38F, 0}, {0.6F, height * 0.62F, 0.52F}, 8);
    kit.rock({Finish::rock, c.trim}, {0.46F, 0.12F, 0.24F}, {0.32F, 0.3F, 0.3F}, 6);
    const auto fine = kit.details();
    kit.rock({Finish::rock, c.trim}, {-0.48F, 0.07F, 0.26F}, {0.24F, 0.2F, 0.22F}, 5);
    kit.shade_foot(0.4F);
}

void model_ore_rock(Kit& kit, const PropColours& c) {
    outcrop(kit, c, 1.2F);
    const Paint metal = Paint(Finish::metal, c.accent).glowing(0.1F);
    for (int i = 0; i < 15; ++i) {
        // Three seams wind up the stone.
        const int seam = i / 5;
        const float t = static_cast<float>(i % 5) / 4;
        const glm::vec3 out =
            direction_of(around(static_cast<float>(seam) * 120 + t * 75 - 50) + kUp * (t * t * 1.5F - 0.1F));
        const auto level = i % 5 == 2 ? kit.at({}) : kit.details();
        kit.rock(metal, kUp * 0.456F + out * glm::vec3(0.55F, 0.7F, 0.48F), glm::vec3(kit.rng.range(0.1F, 0.15F)), 5);
    }
}

void model_crystal_rock(Kit& kit, const PropColours& c) {
    outcrop(kit, c, 0.6F);
    const Paint crystal = Paint(Finish::glass, c.accent).glowing(0.9F);
    kit.gem(crystal, {0, 0.35F, 0}, {0.06F, 1.3F, -0.03F}, 0.18F);
    for (int i = 0; i < 7; ++i) {
        const glm::vec3 out = around(static_cast<float>(i) * 137.5F);
        const float length = i < 3 ? kit.rng.range(0.62F, 0.78F) : kit.rng.range(0.36F, 0.5F);
        const glm::vec3 foot = out * (i < 3 ? 0.14F : 0.36F) + kUp * 0.3F;
        const auto level = i < 3 ? kit.at({}) : kit.details();
        kit.gem(crystal * 0.92F, foot, foot + direction_of(kUp + out * (i < 3 ? 0.55F : 0.9F)) * length, length * 0.18F,
                5);
    }
}

void model_nest(Kit& kit, const PropColours& c) {
    const Paint straw(Finish::wood, c.main);
    const auto raised = kit.at({.scale = {1, 1.1F, 1}});
    kit.lathe(straw * 0.85F, {}, {{0.22F, -0.03F}, {0.35F, 0.17F}, {0.29F, 0.28F}, {0, 0.17F}}, 10);
    for (const float angle : circle(3)) {
        const auto level = angle == 0.0F ? kit.at({}) : kit.details();
        const auto lean = kit.at({.at = around(angle) * 0.085F + kUp * 0.2F, .yaw = angle, .pitch = 14});
        add_egg(kit, {Finish::glass, c.accent}, {}, 0.21F, 7);
    }
    const auto fine = kit.details();
    for (const float angle : circle(14)) {
        const glm::vec3 y{kit.rng.range(0.08F, 0.22F), kit.rng.range(0.2F, 0.29F), kit.rng.range(0.2F, 0.38F)};
        kit.tube(straw.tinted(c.trim, kit.rng.unit()),
                 {{around(angle) * 0.36F + kUp * y.x, 0},
                  {around(angle + 36) * 0.33F + kUp * y.y, 0.024F},
                  {around(angle + 76) * 0.42F + kUp * y.z, 0}},
                 {3});
    }
    kit.shade_foot(0.16F);
}

void model_mound(Kit& kit, const PropColours& c) {
    const Paint earth(Finish::rock, c.main);
    kit.lathe(earth, {}, {{0.46F, -0.05F}, {0.32F, 0.1F}, {0.15F, 0.19F}, {0, 0.2F}}, 10);
    add_sprout(kit, Paint(Finish::leaf, c.accent).glowing(0.3F), kUp * 0.18F, 0.42F);
    const auto fine = kit.details();
    for (const float angle : circle(8)) {
        kit.rock({Finish::rock, c.trim}, around(angle) * 0.44F + kUp * 0.03F,
                 glm::vec3(0.085F, 0.07F, 0.085F) * kit.rng.range(0.8F, 1.2F), 5);
    }
}

}  // namespace

std::vector<Recipe> wild_recipes() {
    using enum PropShape;
    constexpr Colour kBush{0x68b464};
    constexpr Colour kBark{0x7c5434};
    constexpr Colour kBerry{0xf03860};
    return {
        {pack, "pack", model_pack, {{0xd0a464}, {0x94583c}, {0xc85848}}, {-26, 14}},
        {berry_bush, "berry_bush", model_berry_bush, {kBush, kBark, kBerry}},
        {bare_bush, "bare_bush", model_bare_bush, {kBush, kBark, kBerry}},
        {reeds, "reeds", model_reeds, {{0xb8c468}, {0xa8b058}, {0xf4e4b0}}, {-32, 12}},
        {herb_plant, "herb_plant", model_herb_plant, {{0x58b078}, {0x488848}, {0xe8dcff}}},
        {root_plant, "root_plant", model_root_plant, {{0xf08c38}, {0x80583c}, {0x48a050}}},
        {mushrooms, "mushrooms", model_mushrooms, {{0xe05840}, {0xf8ecd0}, kCream}, {-10, 14}},
        {twigs, "twigs", model_twigs, {{0xb08458}, kBark, {0xe8a040}}},
        {pebbles, "pebbles", model_pebbles, {{0xb8bcc4}, {0xc8bcac}, kCream}},
        {flints, "flints", model_flints, {{0x48526c}, {0xe8e0d0}, {0x8c9cb8}}, {-10, 18}},
        {clay_bank, "clay_bank", model_clay_bank, {{0xcc8464}, {0xecc4a0}, {0x78b04c}}},
        {ore_rock, "ore_rock", model_ore_rock, {{0x80849a}, {0x94909a}, {0xf09858}}},
        {crystal_rock, "crystal_rock", model_crystal_rock, {{0x70748c}, {0x84849a}, {0x58c8f0}}},
        {nest, "nest", model_nest, {{0xb88c50}, {0xecd088}, {0xc8ecf0}}, {-32, 32}},
        {mound, "mound", model_mound, {{0x84583c}, {0xc8bcac}, {0x88dc70}}, {-10, 22}},
    };
}

}  // namespace wildseed::props
