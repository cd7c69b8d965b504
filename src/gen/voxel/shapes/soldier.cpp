#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

void stand_on_base(Workshop& shop) {
    shop.body.disc(0, 0, 0, 4.3F, shop.inks.dark);
    for (const int side : {-1, 1}) {
        const int x = shop.profile.stance == VoxelStance::banner ? 0 : side;
        const Cells leg = side < 0 ? Cells(-2, -1) : Cells(1, 2);
        shop.body.box({x - 1, x + 1}, 1, leg, kSoot);
        shop.body.box({x - 1, x}, 2, leg, kSoot);
        shop.body.box({x - 1, x}, {3, 4}, leg, kCream);
    }
}

void dress_soldier(Workshop& shop) {
    constexpr Ink kCheek{{0xFF9484}};
    Canvas& body = shop.body;
    body.box({-1, 1}, {5, 9}, {0, 2}, shop.inks.main);
    body.box({-1, 1}, 6, {0, 2}, shop.red() ? kSoot : kCream);  // Belt, buttons and epaulettes.
    body.set({1, 6, 0}, kBrass);
    body.set({1, 8, 0}, kBrass);
    body.set({0, 9, 3}, kBrass);
    body.box({-3, -2}, {6, 8}, {0, 1}, kWood);  // Pack and bedroll.
    body.box({-3, -2}, 9, {0, 2}, kSand);
    body.box({-2, 2}, {10, 14}, {0, 2}, kSkin);  // Head, hair and eyes.
    body.box({-2, -1}, {12, 14}, {0, 2}, kTimber);
    body.box(2, {12, 13}, 1, kSoot);
    body.set({2, 11, 2}, kCheek);
}

void wear_spiked_helmet(Canvas& body, const Livery& inks) {
    body.box({-3, 2}, 15, {0, 2}, inks.main);
    body.box({-2, 1}, {14, 15}, 3, inks.main);
    body.box(-3, 14, {0, 2}, inks.main);
    body.box(-3, {12, 13}, {0, 2}, inks.dark);
    body.disc(0, 16, 0, 2.9F, inks.main);
    body.disc(0, 17, 0, 1.5F, inks.light);
    body.box(3, {15, 16}, 0, kBrass);
    body.box(0, {18, 20}, 0, kBrass);
}

void wear_brimmed_helmet(Canvas& body, const Livery& inks) {
    body.disc(0, 15, 0, 4.2F, inks.main);
    body.disc(0, 16, 0, 2.9F, inks.light);
    body.disc(0, 17, 0, 1.9F, inks.light);
}

void aim_rifle(Canvas& body, Ink sleeve) {
    body.box({0, 2}, {7, 8}, 3, sleeve);
    body.box({0, 2}, {7, 8}, -3, sleeve);
    body.box(3, {7, 8}, {-3, 0}, sleeve);
    body.box({3, 4}, 7, {1, 2}, kSkin);
    body.box({2, 6}, 8, 2, kWood);
    body.box({5, 10}, 9, 2, kIron);
}

void shoulder_arms(Workshop& shop) {
    Canvas& body = shop.body;
    body.box({0, 1}, {7, 8}, -3, shop.inks.main);
    body.box({0, 1}, 6, -3, kSkin);
    body.box({0, 1}, {7, 8}, 3, shop.inks.main);
    body.box(2, 7, {3, 4}, kSkin);
    if (shop.profile.stance == VoxelStance::banner) {
        const int side = shop.red() ? 1 : -1;
        raise_flag(shop, {1, 1, 5 * side}, 29, false);
        body.set({1, shop.red() ? 7 : 6, 4 * side}, kSkin);
    } else {
        body.box(1, {5, 10}, 4, kWood);
        body.box(1, {11, 13}, 4, kIron);
    }
}

}  // namespace

void make_soldier(Workshop& shop) {
    stand_on_base(shop);
    shop.body.mirror = true;
    dress_soldier(shop);
    (shop.red() ? wear_spiked_helmet : wear_brimmed_helmet)(shop.body, shop.inks);
    shop.body.mirror = false;
    if (shop.profile.stance == VoxelStance::aim) {
        aim_rifle(shop.body, shop.inks.main);
    } else {
        shoulder_arms(shop);
    }
    shop.toy.muzzles = {{{11.0F, 9.5F, 2.0F}, kUnitX}};
    shop.toy.grain = 0.02F;
}

}  // namespace wildseed::toybox
