#include <algorithm>
#include <cmath>

#include "gen/town/features/recipes.hpp"

// What stands in yards and fields.
namespace wildseed::town::features {
namespace {

constexpr Paint kPumpkin{Finish::plain, 0xf08c30};

void add_woodpile(Yard& yard) {
    yard.solid_box(kUp * 0.45F, {1.7F, 0.9F, 0.8F});
    for (const float x : {-0.9F, 0.9F}) {
        add_post(yard, yard.timber(), {x, 0, 0}, {x, 1.15F, 0}, 0.08F);
    }
    if (yard.level < Level::fine) {
        add_box(yard, Level::far, kDeal, kUp * 0.42F, {1.7F, 0.9F, 0.8F});
        return;
    }
    for (int row = 0; row < 4; ++row) {
        const float reach = row % 2 == 0 ? 0.7F : 0.56F;
        for (const float x : spread(6 - row % 2, -reach, reach)) {
            const glm::vec3 at{x, 0.11F + 0.24F * static_cast<float>(row), yard.kit.rng.range(-0.06F, 0.06F)};
            props::add_log(yard.kit, kBark * yard.kit.rng.range(0.85F, 1.15F), props::kHeartwood, at - kFront * 0.38F,
                           at + kFront * 0.38F, 0.135F + 0.018F * sine(x * 17 + at.y * 9), 8);
        }
    }
}

void add_pumpkin(Yard& yard, glm::vec3 foot, float radius) {
    if (yard.level < Level::fine) {
        add_lump(yard, kPumpkin, foot, glm::vec3(radius * 1.2F));
        return;
    }
    const Paint rind = kPumpkin.tinted({0xf8c040}, yard.kit.rng.range(0.0F, 0.6F));
    add_skin(yard, rind, {12, 4}, [&](float u, float v) {
        const float lobe = 1 + 0.07F * cosine(u * kTau * 6);
        return foot + (around(u * 360.0F) * swell(v, 0.7F) * lobe + kUp * 0.72F * (0.9F - cosine(v * kPi))) * radius;
    });
    add_cord(yard, kGreenery * 0.8F, foot + kUp * radius * 1.3F, foot + glm::vec3(0.1F, 1.7F, 0) * radius,
             radius * 0.12F);
}

/// A shaggy mound, one unit tall and in radius.
void add_hay(Yard& yard, const Place& place) {
    if (yard.level == Level::plan) {
        return;
    }
    const auto frame = yard.kit.at(place);
    const auto mound = [](float degrees, float up) {
        return around(degrees) * (0.88F + 0.6F * up) * power(1 - up * up, 0.8F) * 0.95F + kUp * up;
    };
    add_skin(yard, kStraw.as(Finish::thatch).fading(kStraw * 0.8F, kUp * 0.6F, {}),
             yard.by_level<glm::ivec2>({12, 6}, {6, 3}, {5, 2}),
             [&](float u, float v) { return mound(u * 360.0F, mix(-0.2F, 1.0F, v)); }, {6, 2});
    for (int i = 0; i < yard.by_level(170, 0, 0); ++i) {
        const float degrees = static_cast<float>(i) * 137.5F;
        const float up = yard.kit.rng.range(0.12F, 0.97F);
        const glm::vec3 normal = around(degrees) + kUp * up * 1.5F;
        yard.kit.face(kStraw.as(Finish::leaf) * yard.kit.rng.range(0.84F, 1.08F),
                      {{mound(degrees - 3, up), normal},
                       {mound(degrees + 3, up), normal},
                       {mound(degrees + 3, up - 0.17F) + around(degrees) * 0.09F, normal}});
    }
}

void add_cart_load(Yard& yard) {
    constexpr float kBed = 0.76F;
    if (yard.shape == 0) {
        yard.solid_bar({0, 1, -0.7F}, {0, 1, -0.1F}, 0.6F);
        add_hay(yard, {.at = {0, kBed + 0.15F, -0.4F}, .scale = {0.66F, 0.9F, 0.98F}});
    } else if (yard.shape == 1) {
        add_barrel(yard, {.at = {-0.2F, kBed, -0.9F}});
        add_barrel(yard, sized({0.24F, kBed, -0.3F}, 0.85F));
        add_sack(yard, sized({-0.24F, kBed, 0.15F}, 0.75F));
    } else if (yard.level > Level::far) {
        for (const float z : spread(4, -1.05F, 0.25F)) {
            add_pumpkin(yard, {-0.27F, kBed + 0.08F, z}, 0.25F);
            add_pumpkin(yard, {0.27F, kBed + 0.1F + 0.08F * sine(z * 9), z}, 0.27F);
        }
        add_pumpkin(yard, {0, kBed + 0.42F, -0.4F}, 0.3F);
    }
}

/// Where the ground is, at a share of the way along.
glm::vec3 along_run(const Feature& feature, float share) {
    return glm::vec3(feature.length, feature.rise, 0) * (share - 0.5F);
}

int pieces_in(float length, float each) {
    return std::max(static_cast<int>(std::lround(length / each)), 1);
}

void claim_run(Yard& yard, float half_width, float height) {
    const Feature& feature = yard.feature;
    yard.claim({feature.length / 2 + 0.1F, half_width + 0.1F}, height + std::abs(feature.rise) / 2);
    yard.solid_slab(along_run(feature, 0) + kUp * height, along_run(feature, 1) + kUp * height, half_width,
                    height + kFooting);
}

void add_pickets(Yard& yard, const Paint& paint) {
    const int count = pieces_in(yard.feature.length, yard.by_level(0.19F, 0.38F, 1.0F));
    const float half = yard.by_level(0.055F, 0.11F, 0.0F);
    for (const float share : spread(count, 0.02F, 0.98F)) {
        const float top = 0.92F + 0.04F * sine(share * yard.feature.length * 3.2F);
        const Paint tone = paint * yard.kit.rng.range(0.93F, 1.03F);
        for (const float yaw : {0.0F, 180.0F}) {
            const auto face = yard.kit.at({.at = along_run(yard.feature, share) + kFront * 0.05F, .yaw = yaw});
            if (yard.level == Level::fine) {
                add_shape(yard.kit, tone, {{-half, -0.2F}, {half, -0.2F}, {half, top}, {0, top + 0.08F}, {-half, top}},
                          {});
            } else {
                add_patch(yard.kit, tone, kUp * 0.4F, {half * 2, 1.1F});
            }
        }
    }
}

void add_cabbage(Yard& yard, glm::vec3 foot) {
    const Paint green = Paint(Finish::leaf, 0x78b878) * yard.kit.rng.range(0.9F, 1.1F);
    add_lump(yard, green.tinted({0xe0f0a0}, 0.45F), foot + kUp * 0.06F, glm::vec3(0.15F));
    for (const float angle : circle(5, foot.x * 200)) {
        const glm::vec3 out = around(angle);
        const glm::vec3 side = around(angle + 90) * 0.15F;
        const glm::vec3 middle = foot + out * 0.2F + kUp * 0.12F;
        yard.kit.face(green, {{foot, kUp, {}, 0.6F},
                              {middle - side, kUp + out * 0.4F},
                              {foot + out * 0.33F + kUp * 0.13F, kUp + out},
                              {middle + side, kUp}});
    }
}

void add_bean_canes(Yard& yard, glm::vec3 foot) {
    for (const float z : {-0.28F, 0.28F}) {
        add_cord(yard, kStraw * 0.8F, foot + kFront * z, foot + glm::vec3(0, 1.6F, z * -0.15F), 0.016F);
    }
    add_leaves(yard, {foot + kUp * 0.68F, {0.22F, 0.62F, 0.22F}, 34, 0.11F, 4, kBlooms[0]});
}

void add_crop_row(Yard& yard, float z, int crop) {
    const float half = yard.feature.length / 2 - 0.5F;
    const auto ground = [&](float x) { return glm::vec3(x, 0.16F + x / yard.feature.length * yard.feature.rise, z); };
    if (yard.level == Level::coarse) {
        const Paint paint = crop == 1 ? kPumpkin : kGreenery.tinted({0xb8e098}, crop == 0 ? 0.5F : 0.1F);
        for (const float x : spread(pieces_in(half * 2, 0.9F) + 1, -half, half)) {
            add_lump(yard, paint, ground(x), {0.3F, crop == 2 ? 1.4F : 0.32F, 0.24F});
        }
        return;
    }
    constexpr std::array kSpacings{0.66F, 1.2F, 0.8F, 0.3F};
    for (const float x : spread(pieces_in(half * 2, kSpacings[crop]) + 1, -half, half)) {
        const glm::vec3 foot = ground(x);
        if (crop == 0) {
            add_cabbage(yard, foot);
        } else if (crop == 1) {
            add_pumpkin(yard, foot, yard.kit.rng.range(0.17F, 0.27F));
            add_leaves(yard, {foot - kAcross * std::copysign(0.45F, x), {0.3F, 0.12F, 0.25F}, 12, 0.17F});
        } else if (crop == 2) {
            add_bean_canes(yard, foot);
        } else {
            add_tuft(yard, foot, 0.42F);
        }
    }
}

}  // namespace

void make_stores(Yard& yard) {
    yard.claim({1.1F, 0.75F}, std::array{1.25F, 1.7F, 0.95F, 1.15F}[yard.shape]);
    const float turn = yard.rng.range(-12.0F, 12.0F);
    switch (yard.shape) {
        case 0:
            add_crate(yard, sized({-0.45F, 0, 0}, 0.72F, turn));
            add_crate(yard, sized({-0.42F, 0.72F, 0}, 0.5F, turn - 25));
            add_barrel(yard, {.at = {0.5F, 0, 0.05F}});
            break;
        case 1:
            add_barrel(yard, sized({0.42F, 0, 0}, 1.1F));
            add_pot(yard, sized({0.42F, 0.95F, 0}, 0.72F));
            add_crate(yard, sized({-0.5F, 0, 0.05F}, 0.7F, turn));
            break;
        case 2:
            add_crate(yard, sized({0.55F, 0, -0.1F}, 0.6F, turn));
            add_sack(yard, {.at = {-0.62F, 0, -0.15F}, .yaw = turn});
            add_sack(yard, sized({-0.08F, 0, 0.3F}, 0.8F, 50));
            break;
        default:
            add_woodpile(yard);
    }
}

void make_planter(Yard& yard) {
    if (yard.shape == 0) {
        yard.claim({0.85F, 0.55F}, 1.1F);
        add_pot(yard, sized({-0.32F, 0, 0}, 1.1F));
        add_pot(yard, sized({0.45F, 0, 0.12F}, 0.78F));
    } else if (yard.shape == 1) {
        yard.claim({1.0F, 0.45F}, 0.9F);
        add_block(yard, yard.painted().as(Finish::planks), {}, {1.7F, 0.42F, 0.5F}, 0.0F);
        add_box(yard, Level::fine, kDeal, kUp * 0.43F, {1.8F, 0.06F, 0.6F}, 0.015F);
        const Colour bloom = kBlooms[yard.rng.below(kBlooms.size())];
        for (const float x : {-0.54F, 0.0F, 0.54F}) {
            add_bush(yard, {{x, 0.6F, 0}, {0.36F, 0.26F, 0.28F}, 56, 0.08F, 20, x == 0.0F ? kBlooms[3] : bloom});
        }
    } else {
        // A lemon tree in a tub.
        yard.claim({0.7F, 0.7F}, 2.3F);
        add_block(yard, yard.painted().as(Finish::planks), {}, {0.62F, 0.55F, 0.62F}, 0.0F);
        add_box(yard, Level::fine, kDeal, kUp * 0.55F, {0.72F, 0.07F, 0.72F}, 0.015F);
        add_post(yard, kBark, kUp * 0.5F, {0.03F, 1.5F, 0}, 0.07F);
        add_bush(yard, {kUp * 1.72F, {0.56F, 0.52F, 0.56F}, 200, 0.1F, 16, kBlooms[2]});
    }
    if (yard.level == Level::far) {
        add_lump(yard, kGreenery, {},
                 {yard.blueprint.half.x * 0.8F, yard.blueprint.height, yard.blueprint.half.y * 0.8F});
    }
}

void make_cart(Yard& yard) {
    yard.claim({1.0F, 2.0F}, 1.7F);
    yard.solid_box({0, 0.5F, -0.4F}, {1.6F, 1.2F, 1.9F});
    add_box(yard, Level::far, kBoards, {0, 0.72F, -0.4F}, {1.2F, 0.08F, 1.9F});
    for (const float side : kBothSides) {
        add_wheel(yard, yard.cloth().as(Finish::wood), {side * 0.74F, 0.56F, -0.5F}, 0.58F);
        add_spar(yard, Level::coarse, kDeal, {side * 0.45F, 0.66F, -1}, {side * 0.38F, 0.68F, 1.9F}, 0.07F);
        yard.solid_bar({side * 0.45F, 0.66F, 0.5F}, {side * 0.38F, 0.68F, 1.9F}, 0.05F);
        add_spar(yard, Level::fine, kDeal, {side * 0.43F, 0.68F, 0.5F}, {side * 0.43F, -0.3F, 0.6F}, 0.06F);
        add_box(yard, Level::coarse, yard.painted(), {side * 0.6F, 0.95F, -0.4F}, {0.05F, 0.34F, 1.9F}, 0.012F);
        add_box(yard, Level::coarse, yard.painted(), {0, 0.93F, side * 0.92F - 0.4F}, {1.16F, 0.3F, 0.05F}, 0.012F);
        for (const float z : {-1.3F, -0.4F, 0.5F}) {
            add_spar(yard, Level::fine, yard.timber(), {side * 0.63F, 0.66F, z}, {side * 0.65F, 1.2F, z}, 0.06F);
        }
    }
    add_spar(yard, Level::fine, yard.timber(), {-0.74F, 0.58F, -0.5F}, {0.74F, 0.58F, -0.5F}, 0.09F);
    add_cart_load(yard);
}

void make_fence(Yard& yard) {
    const Feature& feature = yard.feature;
    const bool picket = yard.shape == 0;
    const Paint paint = picket ? yard.plaster().as(Finish::wood) : kDeal * 0.9F;
    claim_run(yard, 0.07F, 1.05F);
    if (yard.level == Level::plan) {
        return;
    }
    const std::vector<float> posts =
        spread(yard.level == Level::far ? 2 : pieces_in(feature.length, 2.0F) + 1, 0.0F, 1.0F);
    for (std::size_t i = 0; i < posts.size(); ++i) {
        const glm::vec3 foot = along_run(feature, posts[i]);
        add_spar(yard, Level::coarse, picket ? paint : yard.timber(), foot - kUp * 0.7F, foot + kUp * 1.1F, 0.12F);
        add_tuft(yard, foot + kFront * 0.08F, 0.35F);
        for (const float y : {0.36F, 0.78F}) {
            const glm::vec3 askew = kUp * (picket ? 0.0F : 0.05F * sine(y * 9 + static_cast<float>(i) * 2.4F));
            if (i > 0) {
                add_spar(yard, Level::far, paint, along_run(feature, posts[i - 1]) + kUp * y - askew,
                         foot + kUp * y + askew, picket ? 0.07F : 0.095F);
            }
        }
    }
    if (picket && yard.level > Level::far) {
        add_pickets(yard, paint);
    }
}

void make_low_wall(Yard& yard) {
    constexpr float kHigh = 0.72F;
    const Feature& feature = yard.feature;
    claim_run(yard, 0.24F, kHigh + 0.14F);
    if (yard.level == Level::plan) {
        return;
    }
    const glm::vec3 from = along_run(feature, 0);
    const glm::vec3 to = along_run(feature, 1);
    const glm::vec3 top = kUp * yard.by_level(kHigh, kHigh + 0.14F, kHigh + 0.14F);
    const glm::vec3 sunk = kUp * -kFooting;
    const glm::vec3 out = kFront * 0.21F;
    const std::array corners{from + out, to + out, to - out, from - out, from + out};
    for (std::size_t i = 0; i < 4; ++i) {
        yard.kit.polygon(yard.masonry(),
                         {corners[i] + sunk, corners[i + 1] + sunk, corners[i + 1] + top, corners[i] + top});
    }
    yard.kit.polygon(yard.dressed(), {corners[0] + top, corners[1] + top, corners[2] + top, corners[3] + top});
    if (yard.level < Level::fine) {
        return;
    }
    const int stones = pieces_in(feature.length, 0.7F);
    const glm::vec3 step = (to - from) / static_cast<float>(stones);
    for (const float i : spread(stones, 0.0F, static_cast<float>(stones - 1))) {
        const glm::vec3 start = from + step * i + kUp * (kHigh + 0.06F);
        yard.kit.beam(yard.dressed() * yard.kit.rng.range(0.86F, 1.03F), start, start + step * 0.98F,
                      {yard.kit.rng.range(0.13F, 0.19F), 0.52F}, kFront, 0.035F);
        if (yard.kit.rng.chance(0.22F)) {
            add_leaves(yard, {start + step / 2.0F - kUp * 0.2F, {0.34F, 0.36F, 0.3F}, 60, 0.08F, 8, kBlooms[4]});
        }
    }
}

void make_vegetables(Yard& yard) {
    const Feature& feature = yard.feature;
    const glm::vec2 half{feature.length / 2, feature.depth / 2};
    yard.claim(half, (yard.shape == 2 ? 1.8F : 0.65F) + std::abs(feature.rise) / 2);
    yard.spot(Spot::Kind::work, {0, 0, half.y + 0.2F}, {});
    if (yard.level == Level::plan) {
        return;
    }
    const int rows = pieces_in(feature.depth, 0.95F);
    const float pitch = feature.depth / static_cast<float>(rows);
    const auto ridges = [&](float u, float v) {
        const float inside = std::min({u, 1 - u, v, 1 - v});
        const float x = std::clamp(u * 3 - 1.5F, -0.5F, 0.5F) * (feature.length - 0.6F) + (u * 2 - 1) * 0.3F;
        const float furrow = yard.level == Level::fine ? 0.06F * cosine(v * static_cast<float>(rows) * kTau) : 0.0F;
        return glm::vec3(x, (inside > 0.001F ? 0.11F - furrow : -0.15F) + x / feature.length * feature.rise,
                         half.y * (1 - v * 2));
    };
    add_skin(yard, kSoil, {3, yard.by_level(rows * 4, rows, 3)}, ridges, half * 2.0F);
    for (int row = 0; row < rows && yard.level > Level::far; ++row) {
        add_crop_row(yard, pitch * (static_cast<float>(row) + 0.5F) - half.y, std::array{yard.shape, 3, 0}[row % 3]);
    }
}

void make_haystack(Yard& yard) {
    if (yard.shape == 0) {
        yard.claim({1.7F, 1.7F}, 3.4F);
        yard.solid_bar({}, kUp * 1.1F, 1.3F);
        add_hay(yard, {.scale = {1.45F, 2.8F, 1.45F}});
        add_spar(yard, Level::coarse, kBark, kUp * 2.6F, {0.05F, 3.4F, 0}, 0.08F);
        add_spar(yard, Level::fine, kDeal, {0.7F, 0, 1.5F}, {0.6F, 1.7F, 1.15F}, 0.04F);
        return;
    }
    yard.claim({1.9F, 1.6F}, 1.7F);
    for (const glm::vec3 stook : {glm::vec3(-0.9F, 1.7F, -0.5F), {0.95F, 1.45F, -0.3F}, {-0.05F, 1.15F, 0.85F}}) {
        const glm::vec3 foot{stook.x, 0, stook.z};
        yard.solid_bar(foot, foot + kUp * stook.y * 0.45F, stook.y * 0.42F);
        add_hay(yard, {.at = foot, .scale = glm::vec3(0.5F, 1, 0.5F) * stook.y});
    }
}

}  // namespace wildseed::town::features
