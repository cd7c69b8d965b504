#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

void add_fuselage(Workshop& shop) {
    Canvas& body = shop.body;
    body.tube({-17, -13}, 8, 0, 1.1F, shop.inks.main);
    body.tube({-12, -9}, 8, 0, 1.6F, shop.inks.main);
    body.tube({-8, -5}, 7, 0, 2.3F, shop.inks.main);
    body.tube({-7, -6}, 7, 0, 2.3F, kCream);
    body.tube({-4, 7}, 7, 0, 2.9F, shop.inks.main);
    body.tube({8, 11}, 7, 0, 3.3F, shop.red() ? kCream : kBrass);
    body.tube(12, 7, 0, 2.3F, kIron);
    body.box({13, 14}, 7, 0, kBrass);
}

struct PlaneWing {
    int back;
    int y;
    int reach;
    Ink paint;
    bool marked = false;
};

/// Red's wings are square and scalloped, and blue's have round tips.
void add_plane_wing(Workshop& shop, const PlaneWing& wing) {
    const int chord = shop.red() ? 7 : 8;
    shop.body.fill({wing.back, wing.back + chord}, wing.y, {0, wing.reach}, [&](int x, int, int z) {
        const int across = x - wing.back - 4;
        const int from_tip = wing.reach - z;
        if (shop.red() ? x == wing.back && z % 3 == 1 : from_tip < 4 && radial(across, 4 - from_tip) > 4.6F) {
            return kNoInk;
        }
        const Ink rib = z % 3 == 0 ? blend(wing.paint, shop.inks.light, 0.35F) : wing.paint;
        if (wing.marked) {
            return emblem(shop, across, 6 - from_tip, z < 2 ? kCream : rib);
        }
        return from_tip < 2 ? kCream : rib;
    });
}

void add_plane_wings(Workshop& shop) {
    const Livery& inks = shop.inks;
    if (shop.red()) {
        add_plane_wing(shop, {-1, 4, 13, inks.main});
        add_plane_wing(shop, {1, 10, 15, inks.main});
        add_plane_wing(shop, {3, 16, 18, inks.main, true});
    } else {
        add_plane_wing(shop, {-1, 4, 18, inks.light});
        add_plane_wing(shop, {1, 14, 20, inks.main, true});
    }
    const int under_top_wing = shop.red() ? 15 : 13;
    for (const int x : {3, 6}) {
        shop.body.box(x, {5, under_top_wing}, shop.red() ? 11 : 13, kSand);
    }
    shop.body.box(5, {10, under_top_wing}, 2, kSand);
}

void add_plane_tail(Workshop& shop) {
    shop.body.fill({-18, -13}, 8, {0, 7}, [&](int x, int, int z) {
        const bool inside = shop.red() ? z < -x - 10 : radial((x + 16) * 2, z) < 7.6F;
        return inside ? shop.inks.light : kNoInk;
    });
    shop.body.fill({-20, -13}, {9, 15}, 0, [&](int x, int y, int) {
        const bool inside = shop.red() ? y - 8 < -x - 12 : radial(x + 17, y - 11) < 3.4F;
        const Ink paint = x < -17 ? kCream : shop.inks.main;
        return inside ? paint : kNoInk;
    });
}

void add_undercarriage(Canvas& body) {
    body.fill({4, 8}, {-2, 2}, 4, [](int x, int y, int) {
        const float ring = radial(x - 6, y);
        const Ink wheel = ring < 1.2F ? kCream : kSoot;
        return ring < 2.4F ? wheel : kNoInk;
    });
    body.line({6, 0, 3}, {7, 4, 2}, kIron);
}

void add_pilot(Canvas& body) {
    body.box({-4, -2}, {10, 12}, {0, 1}, kSkin);
    body.box({-4, -2}, 13, {0, 1}, kTimber);
    body.box(-4, {11, 12}, {0, 1}, kTimber);
    body.set({-2, 12, 1}, kGlass);
    body.mirror = false;
    body.line({-5, 10, 0}, {-8, 12, 1}, kCream);  // His scarf.
    body.line({-8, 12, 1}, {-11, 12, 2}, kCream);
}

void add_propeller(Workshop& shop) {
    Canvas blades;
    blades.box(0, {-7, 6}, 0, kWood);
    blades.box(0, {2, 6}, 1, kWood);
    blades.box(0, {-7, -3}, -1, kWood);
    blades.box(0, 6, {0, 1}, kCream);
    blades.box(0, -7, {-1, 0}, kCream);
    shop.add_part({.name = "propeller",
                   .rest = {{13.2F, 7.5F, 0.0F}},
                   .motion = VoxelMotion::spin,
                   .phase = 50.0F * kRadiansPerDegree},
                  blades);
}

}  // namespace

void make_plane(Workshop& shop) {
    shop.body.mirror = true;
    add_fuselage(shop);
    add_plane_wings(shop);
    add_plane_tail(shop);
    add_undercarriage(shop.body);
    add_pilot(shop.body);
    add_propeller(shop);
    shop.toy.muzzles = {{{15.0F, 10.0F, 0.0F}, kUnitX}};
    shop.toy.scale = kThinToyScale;
}

}  // namespace wildseed::toybox
