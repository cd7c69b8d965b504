#include "gen/voxel/shapes/masonry.hpp"

// The inks are those of the walls, the roof and the trim.
namespace wildseed::toybox {
namespace {

constexpr int kSteepleX = 21;

Ink clock_ink(int u, int v) {
    const float ring = radial(u, v);
    if (ring > 4.2F) {
        return ring < 5.4F ? kBrass : kNoInk;
    }
    const bool on_hand = (u == 0 && v >= 0 && v < 4) || (v == 0 && u > 0 && u < 3);
    return on_hand ? kSoot : kWhite;
}

void add_nave_windows(Canvas& body, int side, Ink trim) {
    for (int x = -24; x < 10; x += 10) {
        cut_opening(body, {x, 7, side * 13}, {0, 0, side}, {2, 11, kGlass, trim, true});
        body.box(x, {11, 13}, side * 12, kBrass);
        body.box(x + 5, {0, 15}, side * 14, trim);  // A buttress.
        body.box(x + 5, {0, 9}, side * 15, trim);
    }
}

void add_steeple_openings(Canvas& body, int side, Ink trim) {
    const WallOpening belfry{2, 9, kSoot, trim, true};
    cut_opening(body, {kSteepleX, 42, side * 8}, {0, 0, side}, belfry);
    cut_opening(body, {kSteepleX + side * 8, 42, 0}, {side, 0, 0}, belfry);
    body.box(Cells::round(kSteepleX, 1), {44, 46}, side * 8, kBrass);  // The bells.
    body.box(kSteepleX + side * 8, {44, 46}, {-1, 1}, kBrass);
    cut_opening(body, {kSteepleX, 7, side * 8}, {0, 0, side}, {1, 7, kGlass, trim, true});
    body.fill(Cells::round(kSteepleX, 5), Cells::round(30, 5), side * 9,
              [](int x, int y, int) { return clock_ink(x - kSteepleX, y - 30); });
}

void add_spire(Canvas& body) {
    constexpr Ink kCopper{{0x4DB8A0}, VoxelMaterial::metal};
    for (int step = 0; step <= 26; ++step) {
        const int reach = step < 3 ? 10 - step : 7 - (step - 3) / 3;
        body.box(Cells::round(kSteepleX, reach), 55 + step, Cells::round(0, reach),
                 darker(kCopper, step / 3 % 2 == 0 ? 0.0F : 0.1F));
    }
    body.box(kSteepleX, {81, 88}, 0, kBrass);
    body.box(Cells::round(kSteepleX, 2), 86, 0, kBrass);
}

void add_sails(Workshop& shop) {
    constexpr Ink kSailcloth{{0xFFFBEE}};
    Canvas sails;
    for (const glm::ivec3 out :
         {glm::ivec3(0, 1, 0), glm::ivec3(0, 0, 1), glm::ivec3(0, -1, 0), glm::ivec3(0, 0, -1)}) {
        const glm::ivec3 across(0, -out.z, out.y);
        sails.line({0, 0, 0}, out * 29, kTimber);
        for (int rung = 7; rung <= 29; ++rung) {
            sails.line(out * rung + across, out * rung + across * 6, rung % 4 == 1 ? kWood : kSailcloth);
            sails.set(out * rung + across * 7, kWood);
        }
    }
    shop.add_part({.name = "sails",
                   .rest = {{14.0F, 38.5F, 0.0F}},
                   .motion = VoxelMotion::spin,
                   .phase = 32.0F * kRadiansPerDegree},
                  sails, {0.0F, 0.5F, 0.0F});
}

}  // namespace

void make_church(Workshop& shop) {
    Canvas& body = shop.body;
    const Ink wall = shop.inks.main;
    const Ink trim = shop.inks.dark.as(VoxelMaterial::stone);
    build_walls(shop, {-30, 14}, {0, 22}, 13, wall, trim);
    build_gable_roof(shop, {-30, 12}, 23, 13, shop.inks.light, wall);
    body.box({-28, 12}, 22, {-11, 11}, kNoInk);  // The nave is open to its roof.
    build_walls(shop, Cells::round(kSteepleX, 8), {0, 54}, 8, wall, trim);
    for (const int y : {19, 39, 54}) {
        body.box(Cells::round(kSteepleX, 9), y, {-9, 9}, trim);
    }
    for (const int side : {-1, 1}) {
        add_nave_windows(body, side, trim);
        add_steeple_openings(body, side, trim);
    }
    body.fill(kSteepleX + 9, Cells::round(30, 5), {-5, 5}, [](int, int y, int z) { return clock_ink(z, y - 30); });
    cut_opening(body, {kSteepleX + 8, 0, 0}, {1, 0, 0}, {3, 13, kTimber, trim, true});
    add_spire(body);
}

void make_windmill(Workshop& shop) {
    Canvas& body = shop.body;
    for (int y = 0; y <= 37; ++y) {
        body.disc(0, y, 0, 11.5F - static_cast<float>(y) * 0.11F,
                  y < 9 ? brickwork(shop, shop.inks.dark, 0, y, 0) : shop.inks.main.as(VoxelMaterial::stone));
    }
    body.disc(0, 10, 0, 13.4F, kWood);
    for (int step = 0; step <= 9; ++step) {
        body.disc(0, 37 + step, 0, 9.6F * std::sqrt(1.0F - static_cast<float>(step * step) / 90.0F),
                  darker(shop.inks.light, step % 2 == 0 ? 0.0F : 0.12F).as(VoxelMaterial::wood));
    }
    body.box({9, 11}, {0, 7}, {-2, 2}, kTimber);
    body.box(9, {18, 21}, {-1, 1}, kGlass);
    body.box({-1, 1}, {24, 27}, 8, kGlass);
    body.tube({6, 15}, 38, 0, 1.5F, kTimber);
    add_sails(shop);
}

}  // namespace wildseed::toybox
