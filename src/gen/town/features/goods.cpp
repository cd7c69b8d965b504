#include "gen/props/house/wares.hpp"
#include "gen/town/features/pieces.hpp"

// The shared pieces that stand about, and those that grow.
namespace wildseed::town::features {
namespace {

void add_flower_heads(Yard& yard, const Clump& clump) {
    Kit& kit = yard.kit;
    const bool fine = yard.level == Level::fine;
    for (int i = 0; i < (fine ? clump.flowers : clump.flowers / 5); ++i) {
        const glm::vec3 out = direction_of(kit.rng.direction() + kUp * 0.5F);
        const glm::vec3 centre = clump.centre + out * clump.radii * 1.04F;
        const float size = clump.leaf_size * kit.rng.range(0.5F, 0.75F) * (fine ? 1.0F : 2.2F);
        const Paint petals = Paint(Finish::leaf, clump.bloom).tinted({0xfff4e8}, kit.rng.range(0.0F, 0.3F));
        const auto head = kit.along(centre, centre + out + kUp * 0.3F);
        kit.lathe(petals, {}, {{size, 0}, {0, size * 0.6F}}, 5);
    }
}

}  // namespace

void add_barrel(Yard& yard, const Place& place) {
    constexpr float kTall = 0.88F;
    const auto frame = yard.at(place);
    yard.solid_bar(kUp * 0.26F, kUp * 0.6F, 0.33F);
    if (yard.level < Level::coarse) {
        return;
    }
    const auto stave = [](float y, float proud) { return glm::vec2(0.27F + proud + 0.07F * sine(y / kTall * kPi), y); };
    const Paint wood = kBoards * yard.kit.rng.range(0.88F, 1.05F);
    if (yard.level == Level::coarse) {
        yard.kit.lathe(wood * 0.9F, {}, {stave(0, 0), stave(kTall / 2, 0), stave(kTall, 0), {0, kTall}}, 10);
        return;
    }
    yard.kit.lathe(wood, {}, {{0, -0.03F}, stave(-0.03F, 0), stave(0.28F, 0), stave(0.6F, 0), stave(kTall, 0)}, 12);
    yard.kit.lathe(wood * 1.15F, {}, {stave(kTall, 0), stave(kTall, -0.03F), {0.24F, 0.84F}, {0, 0.84F}}, 12);
    for (const float y : {0.06F, 0.24F, 0.58F, 0.76F}) {
        yard.kit.lathe(kIronwork * 1.3F, {}, {stave(y, 0.006F), stave(y + 0.055F, 0.006F)}, 12);
    }
}

void add_crate(Yard& yard, const Place& place) {
    const auto frame = yard.at(place);
    yard.solid_box(kUp * 0.5F, glm::vec3(1.0F));
    if (yard.level == Level::fine) {
        props::house::add_crate(yard.kit, {{0xb88850}, {0xc89860}, yard.feature.palette.cloth}, {});
    } else {
        add_box(yard, Level::far, kBoards * 1.25F, kUp * 0.5F, glm::vec3(0.98F));
    }
}

void add_sack(Yard& yard, const Place& place) {
    const auto frame = yard.at(place);
    yard.solid_bar(kUp * 0.25F, kUp * 0.45F, 0.32F);
    if (yard.level < Level::coarse) {
        return;
    }
    const Paint jute = Paint(Finish::plaster, 0xe4cc9c) * yard.kit.rng.range(0.9F, 1.06F);
    const auto slumped = yard.kit.at({.roll = yard.kit.rng.range(-7.0F, 7.0F), .scale = {1, 1, 0.82F}});
    if (yard.level == Level::coarse) {
        yard.kit.lathe(jute, {}, {{0.34F, -0.05F}, {0.34F, 0.55F}, {0, 0.9F}}, 8);
        return;
    }
    yard.kit.lathe(
        jute, {},
        {{0.27F, -0.05F}, {0.37F, 0.14F}, {0.35F, 0.52F}, {0.24F, 0.72F}, {0.08F, 0.81F}, {0.17F, 0.96F}, {0, 0.9F}},
        9);
    yard.kit.lathe(yard.painted().as(Finish::plain), {}, {{0.368F, 0.3F}, {0.363F, 0.39F}}, 9);
    yard.kit.lathe(kRope, {}, {{0.115F, 0.79F}, {0.11F, 0.84F}}, 9);
}

void add_pot(Yard& yard, const Place& place) {
    const auto frame = yard.at(place);
    const Colour bloom = kBlooms[yard.rng.below(kBlooms.size())];
    yard.solid_drum({}, 0.3F, 0.55F);
    if (yard.level == Level::fine) {
        yard.kit.lathe(kTerracotta, {}, {{0.19F, -0.1F}, {0.28F, 0.36F}, {0.32F, 0.37F}, {0.32F, 0.46F}, {0, 0.45F}},
                       10);
    } else if (yard.level == Level::coarse) {
        yard.kit.lathe(kTerracotta, {}, {{0.2F, -0.1F}, {0.32F, 0.48F}}, 8);
    }
    add_bush(yard, {kUp * 0.68F, {0.36F, 0.28F, 0.36F}, 70, 0.08F, 22, bloom});
}

void add_lump(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 radii) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at({.at = foot, .scale = radii});
    if (yard.level == Level::fine) {
        yard.kit.lathe(paint, {}, {{1, -0.15F}, {0.75F, 0.68F}, {0, 1}}, 6);
    } else {
        yard.kit.lathe(paint, {}, {{1.15F, -0.15F}, {0, 1}}, 8);
    }
}

void add_leaves(Yard& yard, const Clump& clump) {
    if (yard.level < Level::coarse) {
        return;
    }
    const bool fine = yard.level == Level::fine;
    yard.kit.foliage(kGreenery, clump.centre, clump.radii * (fine ? 1.0F : 0.75F),
                     fine ? clump.leaves : clump.leaves / 8, clump.leaf_size * (fine ? 1.0F : 2.5F));
    if (fine) {
        // A few big dark ones behind make the rest look many.
        yard.kit.foliage(kGreenery * 0.72F, clump.centre, clump.radii * 0.72F, clump.leaves / 6,
                         clump.leaf_size * 2.1F);
    }
    add_flower_heads(yard, clump);
}

void add_bush(Yard& yard, const Clump& clump) {
    if (yard.level < Level::coarse) {
        return;
    }
    if (yard.level == Level::coarse) {
        yard.kit.ball(kGreenery, clump.centre, clump.radii * 1.15F, 9);
        add_flower_heads(yard, clump);
        return;
    }
    yard.kit.ball(kGreenery.tinted({0x2c6448}, 0.45F), clump.centre, clump.radii * 0.84F, 6);
    yard.kit.foliage(kGreenery, clump.centre, clump.radii, clump.leaves, clump.leaf_size);
    add_flower_heads(yard, clump);
}

void add_ivy(Yard& yard, glm::vec3 root, glm::vec3 tip, float width, float leaf_size) {
    if (yard.level < Level::coarse) {
        return;
    }
    const float length = glm::distance(root, tip);
    const int leaves = static_cast<int>(1.1F * square(width / leaf_size));
    for (const float t : spread(static_cast<int>(length / width * 1.5F) + 1, 0.0F, 1.0F)) {
        const float size = width * mix(0.62F, 0.3F, t);
        const glm::vec3 wander = kAcross * width * 0.3F * sine(t * length / width * 1.7F + root.x);
        add_leaves(yard, {glm::mix(root, tip, t) + wander,
                          {size, width * 0.42F, leaf_size},
                          static_cast<int>(static_cast<float>(leaves) * mix(1.3F, 0.6F, t)),
                          leaf_size,
                          2});
    }
}

void add_tuft(Yard& yard, glm::vec3 foot, float height) {
    if (yard.level < Level::fine) {
        return;
    }
    for (const float angle : circle(7, yard.kit.rng.range(0.0F, 50.0F))) {
        const glm::vec3 root = foot + around(angle) * height * 0.14F;
        const glm::vec3 width = around(angle + 90) * height * 0.07F;
        const glm::vec3 tip = root + (around(angle) * 0.4F + kUp) * height * yard.kit.rng.range(0.6F, 1.1F);
        yard.kit.face(kGreenery.fading(kGreenery.tinted({0xc8dc68}, 0.6F), root, tip),
                      {{root - width, kUp}, {root + width, kUp}, {tip, kUp}});
    }
}

void add_rubble(Yard& yard, const Paint& paint, glm::vec2 radii, int count) {
    if (yard.level < Level::fine) {
        return;
    }
    Kit& kit = yard.kit;
    for (const float angle : circle(count, 40.0F)) {
        const glm::vec3 way = around(angle + kit.rng.range(-12.0F, 12.0F));
        const glm::vec3 at = way * glm::vec3(radii.x, 0, radii.y) * kit.rng.range(0.75F, 1.0F);
        // The way in is left clear.
        if (way.z > 0 && std::abs(at.x) < 1.2F) {
            continue;
        }
        const float size = kit.rng.range(0.5F, 1.0F);
        {
            const auto fallen =
                kit.at({.at = at, .yaw = angle * 7, .pitch = kit.rng.range(-22.0F, 22.0F), .roll = size * 14});
            kit.box(paint * kit.rng.range(0.82F, 1.0F), {}, glm::vec3(0.85F, 0.6F, 0.55F) * size, 0.05F);
        }
        add_tuft(yard, at + around(angle * 3) * 0.5F, 0.55F);
    }
}

}  // namespace wildseed::town::features
