#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

void model_bookcase(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    kit.box((Paint(Finish::planks, c.trim) * 0.7F).shaded(0.6F), {0, 1.15F, -0.195F}, {1.4F, 2.3F, 0.03F}, 0.0F);
    kit.box(wood, {0, 2.3F, -0.01F}, {1.55F, 0.09F, 0.4F}, 0.025F);
    kit.box(wood * 0.85F, {0, 0.06F, -0.01F}, {1.53F, 0.12F, 0.4F});
    for (const float side : kBothSides) {
        kit.beam(wood, {side * 0.71F, 0.1F, -0.025F}, {side * 0.71F, 2.26F, -0.025F}, {0.07F, 0.37F});
    }
    const int crowded = kit.rng.below(5);
    int shelf = 0;
    for (const float y : spread(5, 0.14F, 1.85F)) {
        kit.box(wood * 1.05F, {0, y - 0.022F, -0.03F}, {1.36F, 0.044F, 0.35F}, 0.0F);
        const bool piled = shelf++ == crowded;
        add_book_row(kit, {-0.67F, y, 0.11F}, piled ? 1.04F : 1.35F, 0.36F, piled ? 2 : kit.rng.below(2) + shelf % 2);
        if (piled) {
            add_book_pile(kit, {0.52F, y, 0.02F}, 4);
        }
    }
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    const float side = kit.rng.sign();
    kit.foliage({Finish::leaf, c.accent}, {side * 0.4F, 2.365F, 0.02F}, {0.29F, 0.07F, 0.12F}, 80, 0.055F);
    for (const float x : {0.67F, 0.55F}) {
        const auto flat_against = kit.at({.at = {side * x, 2.32F, 0.183F}, .scale = {1, 1, 0.33F}});
        add_ivy_strand(kit, {}, kit.rng.range(0.9F, 1.5F) * (x - 0.3F) * 1.6F);
    }
}

/// A letter that was left half written, with its ink and quill.
void add_writing_things(Kit& kit, glm::vec3 at) {
    const auto fine = kit.details();
    const auto frame = kit.at({.at = at});
    kit.lathe({Finish::glass, 0x283060}, {0.1F, 0, -0.2F}, {{0.036F, 0}, {0.036F, 0.04F}, {0.016F, 0.06F}, {0, 0.06F}},
              6);
    kit.leaf({Finish::leaf, 0xf8f0e8}, {0.1F, 0.05F, -0.2F}, {0.03F, 0.3F, -0.25F}, 0.06F, kFront);
    const auto letter = kit.at({.at = kUp * 0.003F, .yaw = kit.rng.range(-20.0F, 20.0F), .pitch = -90});
    add_patch(kit, kPaper, {}, {0.18F, 0.24F});
    for (const float y : spread(4, 0.08F, -0.02F)) {
        add_patch(kit, {Finish::plain, 0x585878}, {0, y, 0.002F}, {kit.rng.range(0.09F, 0.14F), 0.007F});
    }
}

void model_desk(Kit& kit, const PropColours& c) {
    constexpr float kTop = 0.8F;
    const Paint top(Finish::wood, c.main);
    const Paint wood(Finish::wood, c.trim);
    kit.box(top, kUp * (kTop - 0.03F), {1.5F, 0.06F, 0.73F});
    kit.box(wood, kUp * 0.665F, {1.34F, 0.15F, 0.6F}, 0.0F);
    for (const float x : kBothSides) {
        add_drawer(kit, top, {x * 0.44F, 0.665F, 0.3F}, {0.36F, 0.12F});
        for (const float z : kBothSides) {
            add_turned_leg(kit, wood, {x * 0.62F, 0, z * 0.25F}, 0.6F, 0.052F);
        }
    }
    add_table_lamp(kit, {-0.48F, kTop, -0.08F}, 1.0F, c.accent);
    kit.shade_foot(0.5F);
    const auto fine = kit.details();
    for (const bool hem : {false, true}) {
        const Paint runner = hem ? Paint(Finish::cloth, kCrimson) : kLinen;
        const float half = hem ? 0.22F : 0.195F;
        const float z = hem ? 0.368F : 0.371F;
        const float y = kTop + z - 0.366F;
        kit.polygon(runner, {{-half, y, z}, {half, y, z}, {half, y, -z}, {-half, y, -z}});
        add_shape(kit, runner, {{-half, 0}, {-half, -half * 0.9F}, {0, -half * 1.4F}, {half, -half * 0.9F}, {half, 0}},
                  {0, y, z});
    }
    add_teapot(kit, {0.02F, kTop, 0.06F}, kChina, kit.rng.range(-30.0F, 10.0F));
    // The cups are drifting away.
    const float drift = kit.rng.range(0.2F, 0.26F);
    for (const float i : spread(3, 0.0F, 2.0F)) {
        add_cup(kit, {.at = {0.3F + i * 0.035F, kTop + i * drift, -0.04F}, .yaw = i * 50, .roll = i * -22}, kChina);
    }
    add_book_pile(kit, {0.57F, kTop, -0.2F}, 2 + kit.rng.below(3));
    add_writing_things(kit, {0.53F, kTop, 0.19F});
}

}  // namespace

std::vector<Recipe> study_recipes() {
    using enum PropShape;
    return {
        {bookcase, "bookcase", model_bookcase, {kOak, kWalnut, kLeafGreen}, {-20, 8}},
        {desk, "desk", model_desk, {kOak, kWalnut, kLamplight}, {-24, 18}},
    };
}

}  // namespace wildseed::props::house
