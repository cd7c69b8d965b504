#include <cstdlib>

#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

/// `x` and `y` are from the hub. Spokes are only on the outer face.
Ink wheel_ink(Ink hub, int x, int y, bool outer) {
    const float ring = radial(x, y);
    if (ring > 6.5F) {
        return kNoInk;
    }
    if (ring > 4.5F) {
        return ring > 5.5F ? kIron : kCream;
    }
    if (ring < 1.5F) {
        return hub;
    }
    return outer && (x == 0 || y == 0 || std::abs(x) == std::abs(y)) ? kSand : kNoInk;
}

void add_carriage(Workshop& shop) {
    constexpr glm::vec3 kAxle{0.0F, 6.5F, 0.0F};
    Canvas wheels;
    wheels.mirror = true;
    wheels.fill({-6, 6}, {0, 12}, {6, 7},
                [&](int x, int y, int z) { return wheel_ink(shop.inks.main, x, y - 6, z == 7); });
    wheels.box(0, 6, {6, 8}, kIron);
    shop.add_part({.name = "wheels", .rest = {kAxle}, .motion = VoxelMotion::roll, .axis = kUnitZ}, wheels, kAxle);

    shop.body.box(0, 6, {0, 5}, kIron);
    shop.body.box({-2, 2}, {5, 10}, {0, 3}, shop.inks.dark);
    for (int step = 0; step <= 13; ++step) {  // Red's trail is split.
        const int y = 5 - step * 5 / 13;
        const int z = shop.red() ? 2 + step / 3 : 0;
        shop.body.box(-3 - step, {y, y + 1}, {z, z + 1}, step > 11 ? kBrass : shop.inks.main);
    }
}

Canvas howitzer_barrel(Ink paint) {
    Canvas barrel;
    barrel.tube({-5, 12}, 0, 0, 3.2F, paint);
    barrel.tube({-6, -4}, 0, 0, 2.4F, kIron);
    barrel.tube({3, 4}, 0, 0, 3.2F, kCream);
    barrel.tube({13, 14}, 0, 0, 3.7F, kBrass);
    barrel.tube(14, 0, 0, 2.3F, kNoInk);
    barrel.tube(13, 0, 0, 2.3F, kSoot);
    return barrel;
}

Canvas long_barrel(Ink paint) {
    Canvas barrel;
    barrel.tube({-6, 7}, 0, 0, 2.3F, paint);
    barrel.tube({8, 19}, 0, 0, 1.5F, paint);
    barrel.tube(7, 0, 0, 2.3F, kBrass);
    barrel.tube({18, 20}, 0, 0, 2.3F, kBrass);
    barrel.tube(20, 0, 0, 1.1F, kSoot);
    return barrel;
}

void add_gun_shield(Workshop& shop) {
    shop.body.fill(3, {5, 18}, {0, 5}, [&](int, int y, int z) {
        if (y + z > 21) {
            return kNoInk;
        }
        return y + z == 21 || y == 18 ? shop.inks.light : shop.inks.main;
    });
}

}  // namespace

void make_cannon(Workshop& shop) {
    shop.body.mirror = true;
    add_carriage(shop);
    if (!shop.red()) {
        add_gun_shield(shop);
    }
    const float elevation = (shop.red() ? 33.0F : 25.0F) * kRadiansPerDegree;
    const Transform cradle{{1.0F, 11.0F, 0.0F}, rotation_about(kUnitZ, elevation)};
    shop.add_part({.name = "barrel", .rest = cradle, .motion = VoxelMotion::recoil},
                  shop.red() ? howitzer_barrel(shop.inks.main) : long_barrel(shop.inks.main));
    const glm::vec3 mouth(shop.red() ? 15.0F : 21.0F, 0.5F, 0.0F);
    shop.toy.muzzles = {{cradle.translation + cradle.rotation * mouth, cradle.rotation * kUnitX}};
    shop.toy.scale = kThinToyScale;
}

}  // namespace wildseed::toybox
