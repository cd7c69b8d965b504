#include <cstdlib>

#include "gen/voxel/shapes/masonry.hpp"

// The inks are those of the walls, the roof and the shutters.
namespace wildseed::toybox {
namespace {

constexpr int kHouseHalfWidth = 10;
constexpr int kStoreyHeight = 8;

struct HousePlan {
    int half_length;
    int eaves;
};

void add_shuttered_window(Workshop& shop, int x, int y, int side) {
    constexpr Ink kBloom{{0xFF8FB0}, VoxelMaterial::leaf};
    constexpr Ink kGreenery{{0x5FAE48}, VoxelMaterial::leaf};
    const int outside = side * (kHouseHalfWidth + 1);
    cut_opening(shop.body, {x, y, side * kHouseHalfWidth}, {0, 0, side}, {1, 4, kGlass, kCream});
    shop.body.box(x - 3, {y, y + 3}, outside, shop.inks.dark);
    shop.body.box(x + 3, {y, y + 3}, outside, shop.inks.dark);
    shop.body.box({x - 1, x + 1}, y - 1, outside, kBloom);
    shop.body.set({x, y - 1, outside}, kGreenery);
}

/// The openings of one long wall and one gable end.
void add_house_openings(Workshop& shop, const HousePlan& plan, int side) {
    const glm::ivec3 end(side * plan.half_length, 0, 0);
    cut_opening(shop.body, {0, 0, side * kHouseHalfWidth}, {0, 0, side}, {2, 9, shop.inks.dark, kTimber, true});
    for (int y = 5; y < plan.eaves - 4; y += kStoreyHeight) {
        for (const int half : {-1, 1}) {
            for (int x = plan.half_length - 6; x >= 7; x -= 10) {
                add_shuttered_window(shop, half * x, y, side);
            }
            cut_opening(shop.body, end + glm::ivec3(0, y, half * 4), {side, 0, 0}, {1, 4, kGlass, shop.inks.dark});
        }
    }
    cut_opening(shop.body, end + glm::ivec3(0, plan.eaves + 3, 0), {side, 0, 0}, {1, 3, kGlass, kTimber});
}

void add_house_chimney(Canvas& body, int x, int eaves) {
    constexpr Ink kBrick{{0xC98860}, VoxelMaterial::stone};
    body.box({x - 1, x + 2}, {eaves + 5, eaves + 15}, {2, 5}, kBrick);
    body.box({x - 2, x + 3}, eaves + 15, {1, 6}, kStone);
    body.box({x, x + 1}, eaves + 16, {3, 4}, kSoot);
}

/// On both slopes of the roof.
void add_dormers(Workshop& shop, int x, int eaves) {
    Canvas& body = shop.body;
    body.mirror = true;
    body.box(Cells::round(x, 2), {eaves + 3, eaves + 8}, {4, 9}, shop.inks.main);
    cut_opening(body, {x, eaves + 5, 9}, {0, 0, 1}, {1, 3, kGlass, kCream});
    for (int u = -3; u <= 3; ++u) {
        const int top = eaves + 11 - std::abs(u);
        body.box(x + u, {top - 1, top}, {1, 9}, darker(shop.inks.light, u % 2 == 0 ? 0.03F : 0.1F));
        body.box(x + u, {top - 1, top}, 10, blend(shop.inks.light, kCream, 0.35F));
    }
    body.mirror = false;
}

void add_porches(Workshop& shop) {
    Canvas& body = shop.body;
    body.mirror = true;
    for (int x = -4; x <= 4; ++x) {
        const int top = 12 - (std::abs(x) + 1) / 2;
        body.box(x, {top - 1, top}, {kHouseHalfWidth + 1, kHouseHalfWidth + 2}, darker(shop.inks.light, 0.08F));
    }
    body.box({-3, 3}, 0, {kHouseHalfWidth + 1, kHouseHalfWidth + 2}, kStone);
    body.mirror = false;
}

/// A beam round each upper floor.
void add_floor_beams(Canvas& body, const HousePlan& plan) {
    for (int y = 11; y < plan.eaves - 4; y += kStoreyHeight) {
        body.fill(Cells::round(0, plan.half_length), y, Cells::round(0, kHouseHalfWidth), [&](int x, int, int z) {
            return std::abs(x) == plan.half_length || std::abs(z) == kHouseHalfWidth ? kTimber : kWood;
        });
    }
}

void add_barn_door(Workshop& shop, glm::ivec3 sill, glm::ivec3 outwards) {
    const glm::ivec3 along(outwards.z, 0, outwards.x);
    const glm::ivec3 up(0, 10, 0);
    cut_opening(shop.body, sill, outwards, {5, 11, shop.inks.dark, kCream});
    shop.body.line(sill - along * 5, sill + along * 5 + up, kCream);
    shop.body.line(sill + along * 5, sill - along * 5 + up, kCream);
}

}  // namespace

void make_house(Workshop& shop) {
    Rng& rng = shop.rng;
    const bool two_storeys = rng.chance(0.45F);
    const HousePlan plan{shop.length(27 + 2 * rng.below(two_storeys ? 2 : 4), 27) / 2,
                         shop.height((two_storeys ? 19 : 12) + rng.below(2), 11)};
    const Cells length = Cells::round(0, plan.half_length);
    build_walls(shop, length, {0, plan.eaves}, kHouseHalfWidth, shop.inks.main, kTimber);
    build_gable_roof(shop, length, plan.eaves + 1, kHouseHalfWidth, shop.inks.light, shop.inks.main);
    shop.body.box(length, plan.eaves, Cells::round(0, kHouseHalfWidth), kTimber);
    if (rng.chance(0.5F)) {
        add_floor_beams(shop.body, plan);
    }
    add_house_openings(shop, plan, -1);
    add_house_openings(shop, plan, 1);

    const int chimney_end = rng.chance(0.5F) ? 1 : -1;
    add_house_chimney(shop.body, chimney_end * (plan.half_length - 6), plan.eaves);
    if (rng.chance(0.4F)) {
        add_dormers(shop, -chimney_end * rng.below(6), plan.eaves);
    } else if (rng.chance(0.3F)) {
        add_house_chimney(shop.body, -chimney_end * (plan.half_length - 6), plan.eaves);
    }
    if (plan.eaves > 15 && rng.chance(0.6F)) {
        add_porches(shop);
    }
}

void make_barn(Workshop& shop) {
    constexpr int kHalfWidth = 11;
    const int half_length = shop.length(33 + 2 * shop.rng.below(4), 21) / 2;
    const int eaves = shop.height(14 + shop.rng.below(3), 13);
    const Cells length = Cells::round(0, half_length);
    build_walls(shop, length, {0, eaves}, kHalfWidth, shop.inks.main, kTimber);
    build_gable_roof(shop, length, eaves + 1, kHalfWidth, shop.inks.light, shop.inks.main);
    shop.body.fill(length, {2, eaves + kHalfWidth}, Cells::round(0, kHalfWidth), [&](int x, int y, int z) {
        const bool at_end = std::abs(x) > half_length - 2;
        const bool at_side = std::abs(z) > kHalfWidth - 2;
        if (at_end == at_side || y > eaves + kHalfWidth - std::abs(z)) {
            return kNoInk;
        }
        const int plank = ((at_end ? z : x) + half_length) / 2;
        return darker(shop.inks.main, shop.speckle(plank, 0) * 0.2F).as(VoxelMaterial::wood);
    });
    for (const int side : {-1, 1}) {
        add_barn_door(shop, {0, 0, side * kHalfWidth}, {0, 0, side});
        add_barn_door(shop, {side * half_length, 0, 0}, {side, 0, 0});
        cut_opening(shop.body, {side * half_length, eaves + 1, 0}, {side, 0, 0}, {2, 5, {{0xFFD866}}, kCream});
    }
}

void make_well(Workshop& shop) {
    constexpr Ink kWater{{0x6FB4D8}, VoxelMaterial::glass};
    Canvas& body = shop.body;
    body.fill({-5, 5}, {0, 4}, {-5, 5}, [&](int x, int y, int z) {
        return radial(x, z) < 5.4F ? brickwork(shop, shop.inks.main, x, y, z) : kNoInk;
    });
    body.disc(0, {3, 4}, 0, 3.4F, kNoInk);
    body.disc(0, 2, 0, 3.4F, kWater);
    body.box(-4, {5, 16}, 0, shop.inks.dark);
    body.box(4, {5, 16}, 0, shop.inks.dark);
    body.box({-5, 6}, 11, 0, kWood);  // The windlass, its rope and the pail.
    body.box(6, {9, 10}, 0, kIron);
    body.box(0, {8, 11}, 0, kSand);
    body.box({-1, 1}, {6, 7}, {-1, 1}, kSteel);
    for (int z = -5; z <= 5; ++z) {
        const int top = 18 - std::abs(z);
        body.box({-6, 6}, {top - 1, top}, z, z == 0 ? blend(shop.inks.light, kCream, 0.35F) : shop.inks.light);
    }
}

}  // namespace wildseed::toybox
