#include <cstdlib>

#include "gen/voxel/shapes/masonry.hpp"

namespace wildseed::toybox {
namespace {

constexpr int kTowerX = 15;
constexpr int kTowerZ = 21;

Ink banded_wall(const Workshop& shop, Ink wall, int x, int y, int z) {
    return y / 2 == 7 ? shop.inks.main : brickwork(shop, wall, x, y, z);
}

void add_square_tower(Workshop& shop, int middle, Ink wall) {
    shop.body.fill(Cells::round(middle, 5), {0, 32}, Cells::round(kTowerZ, 5),
                   [&](int x, int y, int z) { return banded_wall(shop, wall, x, y, z); });
    shop.body.box(Cells::round(middle, 6), {31, 32}, Cells::round(kTowerZ, 6), shop.inks.dark);
    shop.body.fill(Cells::round(middle, 6), {33, 36}, Cells::round(kTowerZ, 6), [&](int x, int y, int z) {
        const int outer = std::max(std::abs(x - middle), std::abs(z - kTowerZ));
        const int inner = std::min(std::abs(x - middle), std::abs(z - kTowerZ));
        const bool in_crenel = y >= 35 && (inner + 1) / 2 % 3 == 1;
        return outer > 4 && !in_crenel ? shop.inks.main : kNoInk;
    });
}

void add_round_tower(Workshop& shop, int middle, Ink wall) {
    shop.body.fill(Cells::round(middle, 6), {0, 30}, Cells::round(kTowerZ, 6), [&](int x, int y, int z) {
        return radial(x - middle, z - kTowerZ) > 6.2F ? kNoInk : banded_wall(shop, wall, x, y, z);
    });
    for (int step = 0; step <= 14; ++step) {
        shop.body.disc(middle, 30 + step, kTowerZ, 8.2F - static_cast<float>(step) * 0.54F,
                       step / 2 % 3 == 2 ? shop.inks.light : shop.inks.main);
    }
    shop.body.box(middle, {45, 46}, kTowerZ, kBrass);
}

/// The front or the back: a gate, windows, an emblem and a pair of towers.
void add_gate_front(Workshop& shop, int side, Ink wall) {
    Canvas& body = shop.body;
    const int x = side * kTowerX;
    cut_opening(body, {x, 0, 0}, {side, 0, 0}, {5, 16, shop.inks.dark, kBrass, true});
    const WallOpening window{1, 5, kGlass, shop.inks.main};
    for (const int y : {6, 17}) {
        cut_opening(body, {x, y, 11}, {side, 0, 0}, window);
        cut_opening(body, {4 * side, y, kTowerZ}, {0, 0, 1}, window);
    }
    body.fill(x + side, {17, 25}, {0, 4}, [&](int, int y, int z) { return emblem(shop, z, y - 21, shop.inks.main); });
    (shop.red() ? add_square_tower : add_round_tower)(shop, x, wall);
    const int to_slit = shop.red() ? 5 : 6;
    body.box(x, {21, 25}, kTowerZ + to_slit, kGlass);
    body.box(x + side * to_slit, {21, 25}, kTowerZ, kGlass);
}

void add_pointed_keep(Workshop& shop, Ink wall) {
    shop.body.box({-15, 15}, 27, {0, 21}, shop.inks.main);
    build_walls(shop, {-9, 9}, {27, 38}, 9, wall, kStone);
    for (const glm::ivec3 outwards : {glm::ivec3(-1, 0, 0), glm::ivec3(1, 0, 0), glm::ivec3(0, 0, 1)}) {
        cut_opening(shop.body, outwards * 9 + glm::ivec3(0, 31, 0), outwards, {2, 5, kGlass, shop.inks.main});
    }
    for (int step = 0; step <= 15; ++step) {
        const int reach = 11 - step * 3 / 4;
        shop.body.box({-reach, reach}, 39 + step, {0, reach}, step / 2 == 2 ? kCream : shop.inks.main);
    }
}

void add_dome(Workshop& shop) {
    for (int step = 0; step <= 4; ++step) {
        shop.body.box({step - 15, 15 - step}, 27 + step, {0, 21 - step}, shop.inks.main);
    }
    shop.body.disc(0, {32, 37}, 0, 10.3F, kCream);
    shop.body.disc(0, 38, 0, 11.3F, kBrass);
    shop.body.fill({-11, 11}, {39, 52}, {0, 11}, [&](int x, int y, int z) {
        const Ink paint = x == 0 || z == 0 ? shop.inks.light : shop.inks.main;
        return radial(radial(x, z), static_cast<float>(y - 39) * 0.85F) > 10.8F ? kNoInk : paint;
    });
}

}  // namespace

void make_headquarters(Workshop& shop) {
    shop.seed = {};  // The same bricks in every match.
    const Ink wall = shop.red() ? Ink{{0xE2CDB4}} : kCream;
    build_walls(shop, {-15, 15}, {0, 26}, 21, wall, kStone);
    shop.body.box({-16, 16}, 26, {-22, 22}, shop.inks.dark);
    shop.body.mirror = true;
    add_gate_front(shop, -1, wall);
    add_gate_front(shop, 1, wall);
    if (shop.red()) {
        add_pointed_keep(shop, wall);
    } else {
        add_dome(shop);
    }
    shop.body.mirror = false;
    raise_flag(shop, {0, 50, 0}, 17, true);
}

}  // namespace wildseed::toybox
