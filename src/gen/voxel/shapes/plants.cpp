#include "gen/voxel/workshop.hpp"

// A tree's inks are those of its shaded leaves, its sunlit leaves and its trunk.
namespace wildseed::toybox {
namespace {

constexpr float kLeafGrain = 0.06F;

/// How many times its usual height the profile wants a tree.
float tree_stretch(const Workshop& shop, int usual) {
    return static_cast<float>(shop.height(usual, 12)) / static_cast<float>(usual);
}

/// Leaves pale from the foot of the crown to its top.
void shade_crown(Workshop& shop, float stretch, float share_of_fruit) {
    constexpr Ink kFruit{{0xFFE070}};
    shop.body.repaint([&](int x, int y, int z) {
        const bool is_fruit = Rng{shop.seed.at(x, z).at(y)}.chance(share_of_fruit);
        const float rise = (static_cast<float>(y) / stretch - 8.0F) / 16.0F;
        return (is_fruit ? kFruit : blend(shop.inks.main, shop.inks.light, rise)).as(VoxelMaterial::leaf);
    });
    shop.toy.grain = kLeafGrain;
}

void add_tree_trunk(Workshop& shop, float stretch, float height) {
    const Ink bark = shop.inks.dark.as(VoxelMaterial::wood);
    shop.body.disc(0, {0, nearest_whole(height * stretch)}, 0, 1.5F * stretch, bark);
    shop.body.disc(0, 0, 0, 2.3F * stretch, bark);
}

Livery leafy(const Livery& inks) {
    return {inks.main.as(VoxelMaterial::leaf), inks.light.as(VoxelMaterial::leaf), inks.dark.as(VoxelMaterial::leaf)};
}

}  // namespace

void make_round_tree(Workshop& shop) {
    constexpr int kClumps = 6;
    const float stretch = tree_stretch(shop, 24);
    const float turn = shop.rng.range(0.0F, kTau);
    shop.body.ball(glm::vec3(0.0F, 17.0F, 0.0F) * stretch, glm::vec3(6.6F * stretch), shop.inks.main);
    for (int clump = 0; clump < kClumps; ++clump) {
        const float angle = turn + static_cast<float>(clump) * kTau / kClumps;
        const glm::vec3 centre{cosine(angle) * 5.5F, shop.rng.range(10.0F, 15.0F), sine(angle) * 5.5F};
        shop.body.ball(centre * stretch, glm::vec3(shop.rng.range(3.8F, 5.2F) * stretch), shop.inks.main);
    }
    shade_crown(shop, stretch, shop.profile.shape == VoxelShape::fruit_tree ? 0.035F : 0.0F);
    add_tree_trunk(shop, stretch, 8.0F);
    // The trunk goes on up inside the crown, which would otherwise perch on its edge.
    shop.body.box(0, {0, nearest_whole(14.0F * stretch)}, 0, shop.inks.dark.as(VoxelMaterial::wood));
}

void make_poplar(Workshop& shop) {
    const float stretch = tree_stretch(shop, 29);
    for (const float tier : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        const glm::vec3 centre = glm::vec3(0.0F, 9.0F + tier * 4.0F, 0.0F) + shop.rng.direction() * 0.75F;
        const glm::vec3 radii = glm::vec3(1.0F, 1.4F, 1.0F) * (4.8F - std::abs(tier - 1.0F) * 0.8F);
        shop.body.ball(centre * stretch, radii * stretch, shop.inks.main);
    }
    shade_crown(shop, stretch, 0.0F);
    add_tree_trunk(shop, stretch, 8.0F);
}

void make_pine(Workshop& shop) {
    const int height = shop.height(27 + shop.rng.below(6), 12);
    const int tier = 5 + shop.rng.below(2);
    const float girth = shop.rng.range(0.26F, 0.29F) * static_cast<float>(height);
    const int foot = height / 6;
    const Livery inks = leafy(shop.inks);
    for (int y = foot; y < height; ++y) {
        const float rise = static_cast<float>(y - foot) / static_cast<float>(height - foot);
        const float in_tier = static_cast<float>((y - foot) % tier) / static_cast<float>(tier);
        const float tone = std::floor((rise * 0.75F + (1.0F - in_tier) * 0.3F) * 16.0F) / 16.0F;
        shop.body.disc(0, y, 0, girth * (1.0F - rise) * (1.0F - 0.38F * in_tier) + 0.5F,
                       blend(inks.main, inks.light, tone));
    }
    add_tree_trunk(shop, static_cast<float>(height) / 30.0F, 5.0F);
    shop.toy.grain = kLeafGrain;
}

void make_stump(Workshop& shop) {
    Canvas& body = shop.body;
    const Ink char_wood = shop.inks.main.as(VoxelMaterial::wood);
    const int long_side = shop.rng.chance(0.5F) ? 1 : -1;
    const int short_side = shop.rng.chance(0.5F) ? 1 : -1;
    const int fork = 5 + shop.rng.below(3);
    body.disc(0, {0, 1}, 0, 2.3F, char_wood);
    body.disc(0, {0, 9}, 0, 1.2F, char_wood);
    body.box({0, 1}, {9, 13 + shop.rng.below(4)}, 0, char_wood);
    body.line({0, fork + 1, 0}, {long_side * 5, fork + 6, 0}, char_wood);
    body.line({0, fork, 0}, {long_side * 4, fork + 4, 0}, char_wood);
    body.line({0, 10, 0}, {-long_side * 2, 14, short_side * 4}, char_wood);
}

void make_bush(Workshop& shop) {
    const Livery inks = leafy(shop.inks);
    const float yaw = shop.rng.range(0.0F, 360.0F);
    shop.body.ball({0.0F, 1.0F, 0.0F}, {4.2F, 4.2F, 3.4F}, inks.main);
    shop.body.ball(turned({2.0F, 3.0F, 1.0F}, yaw), glm::vec3(2.8F), inks.light);
    shop.body.ball(turned({-2.8F, 1.0F, -1.0F}, yaw), glm::vec3(2.9F), inks.dark);
    shop.toy.grain = kLeafGrain;
}

void make_hedge(Workshop& shop) {
    constexpr int kBushSpacing = 4;
    const Livery inks = leafy(shop.inks);
    const int reach = shop.length(20, 8) / 2 - 4;
    Rng& rng = shop.rng;
    for (int z = -reach; z <= reach; z += kBushSpacing) {
        const auto along = static_cast<float>(z);
        const float side = rng.sign();
        shop.body.ball({0.0F, 1.0F, along}, {3.4F, rng.range(3.8F, 5.0F), 3.9F}, inks.main);
        shop.body.ball({side, rng.range(2.8F, 4.2F), along + rng.range(-1.0F, 1.0F)}, glm::vec3(2.8F), inks.light);
        shop.body.ball({-side * 1.6F, 1.0F, along + rng.range(-1.0F, 1.0F)}, glm::vec3(2.9F), inks.dark);
    }
    shop.toy.grain = kLeafGrain;
}

void make_tuft(Workshop& shop) {
    const Livery inks = leafy(shop.inks);
    shop.body.box(0, {0, 2}, 0, inks.main);
    shop.body.box(1, {0, 1}, 1, inks.light);
    shop.body.set({-1, 0, 1}, inks.dark);
}

/// Its inks are those of the petals, the heart and the stalk.
void make_flower(Workshop& shop) {
    const Livery inks = leafy(shop.inks);
    shop.body.box(0, {0, 1}, 0, inks.dark);
    shop.body.disc(0, 2, 0, 1.1F, inks.main);
    shop.body.set({0, 2, 0}, inks.light);
}

}  // namespace wildseed::toybox
