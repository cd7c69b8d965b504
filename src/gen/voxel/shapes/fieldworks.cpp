#include <cstdlib>

#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

constexpr int kSandbagLength = 7;

/// A pillow three voxels thick, pinched where it is tied.
void lay_sandbag(Workshop& shop, int y, int z) {
    const Ink cloth = darker(shop.inks.main, static_cast<float>(shop.rng.below(5)) * 0.04F);
    Canvas& body = shop.body;
    body.box({-1, 1}, y, Cells::round(z, 2), blend(cloth, shop.inks.dark, 0.45F));
    body.box({-2, 2}, y + 1, Cells::round(z, 2), cloth);
    body.box({-1, 1}, y + 1, Cells::round(z, 3), blend(cloth, shop.inks.dark, 0.3F));
    body.box({-1, 1}, y + 2, Cells::round(z, 1), blend(cloth, shop.inks.light, 0.6F));
    body.box(0, y + 2, Cells::round(z, 2), blend(cloth, shop.inks.light, 0.6F));
    body.set({0, y + 1, z + 3}, shop.inks.dark);
}

}  // namespace

void make_fence(Workshop& shop) {
    const int length = shop.length(12, 4);
    const Cells run{-length / 2, length - length / 2 - 1};
    const Ink paint = shop.inks.main.as(VoxelMaterial::wood);
    for (int z = run.first; z <= run.last; z += 4) {
        shop.body.box(0, {0, 5}, z, paint);
    }
    shop.body.box(0, 2, run, shop.inks.dark.as(VoxelMaterial::wood));
    shop.body.box(0, 4, run, shop.inks.light.as(VoxelMaterial::wood));
}

void make_sandbags(Workshop& shop) {
    const int bags = shop.length(3 * kSandbagLength, kSandbagLength) / kSandbagLength;
    for (int row = 0; row < 3; ++row) {
        const int first = -((bags - row - 1) * kSandbagLength / 2);
        for (int bag = 0; bag < bags - row; ++bag) {
            lay_sandbag(shop, row * 2, first + bag * kSandbagLength);
        }
    }
}

void make_wire(Workshop& shop) {
    constexpr float kTurnPerStep = 0.0966F;
    const int reach = shop.length(18, 6) / 2;
    for (int z = -reach; z < reach; z += 18) {
        shop.body.line({-3, 0, z}, {3, 7, z}, shop.inks.dark.as(VoxelMaterial::wood));
        shop.body.line({3, 0, z}, {-3, 7, z}, shop.inks.light.as(VoxelMaterial::wood));
    }
    Canvas coil;  // In voxels of half the size.
    for (int step = 0; step * 9 <= reach * 260; ++step) {
        const float angle = static_cast<float>(step % 65) * kTurnPerStep;
        coil.set(
            {nearest_whole(cosine(angle) * 5.5F), nearest_whole(5.6F + sine(angle) * 5.5F), step * 9 / 65 - reach * 2},
            shop.inks.main.as(VoxelMaterial::metal));
    }
    shop.add_part({.name = "coil", .rest = {.scale = glm::vec3(0.5F)}}, coil);
}

void make_hay(Workshop& shop) {
    const Livery& inks = shop.inks;
    shop.body.tube({-3, 3}, 3, 0, 3.6F, inks.main.as(VoxelMaterial::leaf));
    shop.body.tube({-3, 3}, 3, 0, 1.5F, inks.light.as(VoxelMaterial::leaf));
    shop.body.tube(0, 3, 0, 3.6F, inks.dark.as(VoxelMaterial::leaf));
}

void make_sheep(Workshop& shop) {
    Canvas& body = shop.body;
    const int chin = shop.rng.chance(0.4F) ? 2 : 4;  // Some graze.
    body.mirror = true;
    body.ball({0.0F, 4.0F, 0.0F}, {4.2F, 2.7F, 2.8F}, shop.inks.main);
    body.box({4, 5}, {chin, chin + 2}, {0, 1}, shop.inks.dark);
    body.set({4, chin + 2, 2}, shop.inks.dark);
    body.set({-5, 4, 0}, shop.inks.light);
    body.box(-2, {0, 1}, 1, shop.inks.dark);
    body.box(2, {0, 1}, 1, shop.inks.dark);
}

void make_crate(Workshop& shop) {
    shop.body.fill({-4, 0}, {0, 4}, {-3, 3}, [&](int x, int y, int z) {
        const int faces =
            static_cast<int>(x % 4 == 0) + static_cast<int>(y % 4 == 0) + static_cast<int>(std::abs(z) == 3);
        return (faces > 1 ? shop.inks.dark : shop.inks.main).as(VoxelMaterial::wood);
    });
    for (const int z : {-2, 0, 2}) {  // Shells.
        shop.body.box(3, {0, 2}, z, shop.inks.light.as(VoxelMaterial::metal));
        shop.body.set({3, 3, z}, kIron);
    }
}

/// Only the lip: the bowl is a mark on the ground.
void make_crater(Workshop& shop) {
    constexpr float kLipRadius = 9.6F;
    const float turn = shop.rng.range(0.0F, kTau);
    const auto lobes = static_cast<float>(4 + shop.rng.below(3));
    shop.body.fill({-12, 12}, {0, 2}, {-12, 12}, [&](int x, int y, int z) {
        const float swell = sine(arc_tangent(static_cast<float>(z), static_cast<float>(x)) * lobes + turn);
        const float outwards = radial(x, z) - kLipRadius;
        const float top = 1.7F + swell * 0.45F + (shop.speckle(x, z) - 0.5F) * 0.9F - std::abs(outwards) * 0.85F;
        if (static_cast<float>(y) > top) {
            return kNoInk;
        }
        const Ink earth = static_cast<float>(y) > top - 1.0F && y > 0 ? shop.inks.light : shop.inks.main;
        return (outwards < -0.7F ? shop.inks.dark : earth).as(VoxelMaterial::stone);
    });
}

}  // namespace wildseed::toybox
