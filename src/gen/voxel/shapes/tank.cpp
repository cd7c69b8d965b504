#include <array>

#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

/// How far inside the rhomboid of a tank's side a cell lies.
float depth_in_rhomboid(int x, int y) {
    // clang-format off
    constexpr std::array<glm::vec2, 8> kOutline{{{-11.0F, -0.5F}, {9.0F, -0.5F}, {20.5F, 11.0F}, {20.5F, 14.0F},
                                                 {17.0F, 16.5F}, {-6.0F, 15.5F}, {-20.5F, 6.0F}, {-20.5F, 3.0F}}};
    // clang-format on
    float depth = 99.0F;
    for (std::size_t i = 0; i < kOutline.size(); ++i) {
        const glm::vec2 edge = glm::normalize(kOutline[(i + 1) % kOutline.size()] - kOutline[i]);
        const glm::vec2 offset = glm::vec2(x, y) - kOutline[i];
        depth = std::min(depth, edge.x * offset.y - edge.y * offset.x);
    }
    return depth;
}

Ink hull_ink(const Livery& inks, int x, int y, int z) {
    if (depth_in_rhomboid(x, y) < 1.1F || x > 15 || y < 2) {
        return kNoInk;
    }
    return x > 9 && z < 2 ? kCream : inks.main;
}

Ink track_ink(const Livery& inks, int x, int y, int z) {
    constexpr Ink kTread{{0x64627C}, VoxelMaterial::metal};
    const float depth = depth_in_rhomboid(x, y);
    if (depth < 0.0F) {
        return kNoInk;
    }
    if (depth < 1.3F) {
        return x % 3 == 0 ? kIron : kTread;
    }
    if (x > 9 && x < 15 && z == 10) {
        return x == 12 ? inks.dark : kCream;
    }
    if (depth < 2.3F) {
        return inks.light;
    }
    return depth < 3.3F && x % 3 == 0 ? inks.dark : inks.main;  // Rivets.
}

void add_pointed_turret(Workshop& shop, Canvas& barrel) {
    Canvas& body = shop.body;
    const Livery& inks = shop.inks;
    body.box({-3, 9}, {14, 21}, {0, 4}, inks.main);
    body.box({-2, 8}, {14, 21}, 5, inks.main);
    body.box({-3, 9}, 20, {0, 4}, kCream);
    body.box({-2, 8}, 20, 5, kCream);
    for (int step = 0; step <= 2; ++step) {
        body.box({step - 1, 7 - step}, 22 + step, {0, 4 - step}, step == 0 ? inks.main : inks.light);
    }
    body.box(3, {25, 28}, 0, kBrass);
    body.box({10, 11}, {17, 21}, {0, 2}, inks.dark);
    body.fill({-4, 4}, {3, 12}, 10, [&](int x, int y, int) { return emblem(shop, x, y - 8, kNoInk); });
    barrel.tube({12, 23}, 19, 0, 1.1F, kSteel);
    barrel.tube({22, 24}, 19, 0, 1.5F, kBrass);
    barrel.set({24, 19, 0}, kSoot);
    shop.toy.muzzles = {{{25.0F, 19.5F, 0.0F}, kUnitX}};
}

void add_cab_and_side_guns(Workshop& shop, Canvas& barrel) {
    Canvas& body = shop.body;
    const Livery& inks = shop.inks;
    body.box({4, 12}, {14, 19}, {0, 4}, inks.main);
    body.disc(8, 20, 0, 6.2F, inks.light);
    body.disc(8, 21, 0, 3.7F, inks.light);
    body.disc(8, 22, 0, 1.5F, kBrass);
    body.box(12, {16, 18}, {1, 3}, kCream);  // Eyes, and a slit in each side.
    body.box(12, {16, 17}, {1, 2}, kSoot);
    body.box({6, 10}, 18, 4, kSoot);
    body.box({-5, 2}, {4, 10}, {11, 14}, inks.main);
    body.disc(2, {4, 10}, 11, 3.7F, inks.main);
    body.box({-5, 2}, 11, {10, 13}, inks.light);
    body.fill({-5, 2}, {4, 10}, 14, [&](int x, int y, int) { return emblem(shop, x + 1, y - 7, kNoInk); });
    body.tube(5, 7, 13, 1.1F, kSteel);
    barrel.tube({6, 14}, 7, 13, 1.1F, kSteel);
    barrel.tube({14, 15}, 7, 13, 1.1F, kBrass);
    barrel.set({15, 7, 13}, kSoot);
    shop.toy.muzzles = {{{16.0F, 7.5F, 13.0F}, kUnitX}, {{16.0F, 7.5F, -13.0F}, kUnitX}};
}

void add_wind_up_key(Workshop& shop) {
    Canvas key;
    key.mirror = true;
    key.box(0, {0, 8}, 0, kBrass);
    key.disc(0, {0, 2}, 0, 1.5F, kBrass);
    key.fill(0, {4, 12}, {0, 7}, [](int, int y, int z) {
        const float ring = radial(static_cast<float>(y) - 7.5F, static_cast<float>(z) - 3.5F);
        return ring < 3.1F && ring > 1.0F ? kBrass : kNoInk;
    });
    shop.add_part({.name = "key",
                   .rest = {{-10.0F, 12.0F, 0.0F}, rotation_about(kUnitZ, 22.0F * kRadiansPerDegree)},
                   .motion = VoxelMotion::spin,
                   .axis = kUp,
                   .phase = (shop.red() ? 65.0F : -65.0F) * kRadiansPerDegree},
                  key);
}

}  // namespace

void make_tank(Workshop& shop) {
    Canvas& body = shop.body;
    Canvas barrel;
    body.mirror = true;
    barrel.mirror = true;
    body.fill({-21, 20}, {0, 17}, {0, 6}, [&](int x, int y, int z) { return hull_ink(shop.inks, x, y, z); });
    body.fill({-21, 20}, {0, 17}, {7, 10}, [&](int x, int y, int z) { return track_ink(shop.inks, x, y, z); });
    body.set({17, 12, 11}, kBrass);  // Axle caps and lamps.
    body.set({-15, 5, 11}, kBrass);
    body.box(16, {10, 11}, {3, 4}, kBrass);
    (shop.red() ? add_pointed_turret : add_cab_and_side_guns)(shop, barrel);
    shop.add_part({.name = "barrel", .motion = VoxelMotion::recoil}, barrel);
    add_wind_up_key(shop);
}

}  // namespace wildseed::toybox
