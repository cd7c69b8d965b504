#include "gen/voxel/shapes/masonry.hpp"

#include <cstdlib>

namespace wildseed::toybox {
namespace {

constexpr int kClearOfZero = 400;  ///< Division rounds towards zero, which would lengthen the bricks there.

}  // namespace

Ink brickwork(const Workshop& shop, Ink wall, int x, int y, int z) {
    const int course = y / 2;
    const int brick = (x + z + course * 2 + kClearOfZero) / 4;
    return darker(wall, shop.speckle(brick, course) * 0.12F).as(VoxelMaterial::stone);
}

void build_walls(Workshop& shop, Cells xs, Cells ys, int half_width, Ink wall, Ink corners) {
    constexpr Ink kPlinth{{0xB0A294}};
    shop.body.fill(xs, ys, Cells::round(0, half_width), [&](int x, int y, int z) {
        const bool at_end = x < xs.first + 2 || x > xs.last - 2;
        const bool at_side = std::abs(z) > half_width - 2;
        if (!at_end && !at_side && y < ys.last) {
            return kNoInk;
        }
        if (y < 2) {
            return brickwork(shop, kPlinth, x, y, z);
        }
        return at_end && at_side ? corners : brickwork(shop, wall, x, y, z);
    });
}

void build_gable_roof(Workshop& shop, Cells xs, int y, int half_width, Ink tile, Ink wall) {
    const Ink edging = blend(tile, kCream, 0.35F);
    for (int z = -half_width - 2; z <= half_width + 2; ++z) {
        const int top = y + half_width + 1 - std::abs(z);
        shop.body.box({xs.first, xs.first + 1}, {y, top - 2}, z, wall.as(VoxelMaterial::stone));
        shop.body.box({xs.last - 1, xs.last}, {y, top - 2}, z, wall.as(VoxelMaterial::stone));
        for (int x = xs.first - 2; x <= xs.last + 2; ++x) {
            const float shade = shop.speckle((x + z * 2 + kClearOfZero) / 3, z) * 0.14F + (z % 2 != 0 ? 0.05F : 0.0F);
            const bool on_edge = z == 0 || x == xs.first - 2 || x == xs.last + 2;
            shop.body.box(x, {top - 1, top}, z, on_edge ? edging : darker(tile, shade));
        }
    }
}

void cut_opening(Canvas& body, glm::ivec3 sill, glm::ivec3 outwards, const WallOpening& opening) {
    const glm::ivec3 along(outwards.z, 0, outwards.x);
    for (int u = -opening.half_width - 1; u <= opening.half_width + 1; ++u) {
        for (int y = -1; y <= opening.height; ++y) {
            const glm::ivec3 cell = sill + along * u + glm::ivec3(0, y, 0);
            const int over_arch = opening.arched ? std::abs(u) + y - opening.height - opening.half_width / 2 + 1 : -1;
            if (over_arch > 1 || cell.y < 0) {
                continue;
            }
            const bool on_rim = std::abs(u) > opening.half_width || y < 0 || y == opening.height || over_arch == 1;
            body.set(cell, on_rim ? opening.frame : kNoInk);
            body.set(cell - outwards, opening.pane);
        }
    }
}

}  // namespace wildseed::toybox
