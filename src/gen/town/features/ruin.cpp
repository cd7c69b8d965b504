#include "gen/town/features/recipes.hpp"

// Stonework that is older than the Wardens.
namespace wildseed::town::features {
namespace {

constexpr float kStoneCourse = 1.0F / 3.0F;  // As in the masonry's map.
constexpr float kPierWidth = 0.6F;
constexpr float kRuinThickness = 0.8F;
constexpr Paint kMoss{Finish::rock, 0x7ca850};

/// Green at the foot, where the damp rises.
Paint weathered(const Paint& stone) {
    return stone.tinted({0x6c9060}, 0.4F).fading(stone, kUp * -0.2F, kUp * 2.2F);
}

/// An upright strip of a wall in the XY plane. Its gaps are from and to what heights, lowest first.
struct Pier {
    float x;
    float width;
    float top;
    std::vector<glm::vec2> gaps;
    float bottom = -kFooting;
};

void add_pier(Yard& yard, const Pier& pier) {
    const float top = static_cast<float>(floor_to_int(pier.top / kStoneCourse + 0.5F)) * kStoneCourse;
    const bool mossy = yard.rng.chance(0.6F);
    const bool bushy = yard.rng.chance(0.16F * pier.width) && pier.bottom < 0;
    float from = pier.bottom;
    float reached = from;
    const auto build_to = [&](float y) {
        if (y > from) {
            const glm::vec3 centre{pier.x, (from + y) / 2, 0};
            const glm::vec3 size{pier.width, y - from, kRuinThickness};
            yard.solid_box(centre, size);
            add_box(yard, Level::far, y < 6 ? weathered(yard.masonry()) : yard.masonry(), centre, size);
            reached = y;
        }
    };
    for (const glm::vec2 gap : pier.gaps) {
        build_to(std::min(gap.x, top));
        from = gap.y;
    }
    build_to(top);
    if (reached < 0.1F || yard.level < Level::coarse) {
        return;
    }
    const glm::vec3 crest{pier.x, reached, 0};
    if (bushy) {
        add_bush(yard, {crest + kUp * 0.1F, glm::vec3(0.8F, 0.55F, 0.6F) * (0.3F + pier.width * 0.7F), 60,
                        0.06F + pier.width * 0.1F, 6});
    }
    if (yard.level < Level::fine) {
        return;
    }
    Kit& kit = yard.kit;
    if (mossy) {
        kit.box(kMoss * kit.rng.range(0.9F, 1.1F), crest, {pier.width + 0.03F, 0.12F, kRuinThickness + 0.06F}, 0.04F);
        add_tuft(yard, crest, 0.4F);
    } else {
        const auto loose = kit.at({.at = crest + kUp * 0.14F, .yaw = kit.rng.range(-16.0F, 16.0F)});
        kit.box(yard.dressed() * kit.rng.range(0.82F, 0.98F), {}, {0.55F, 0.3F, 0.62F}, 0.04F);
    }
    if (pier.gaps.empty()) {
        const glm::vec3 proud{pier.x, mix(std::max(pier.bottom, 0.0F) + 0.2F, reached - 0.2F, kit.rng.unit()), 0};
        kit.box(yard.dressed() * kit.rng.range(0.8F, 0.98F), proud, {0.56F, 0.3F, kRuinThickness + 0.1F}, 0.035F);
    }
}

/// Round-headed, and as wide as a whole number of piers.
struct Opening {
    float x;
    float half_width;
    float sill;
    float spring;
};

/// Along X, with its top through those heights, evenly spaced.
void add_ruined_wall(Yard& yard, int piers, const std::vector<float>& heights,
                     const std::vector<Opening>& openings = {}, float width = kPierWidth) {
    const float half = width * static_cast<float>(piers) / 2;
    for (const float x : spread(piers, width / 2 - half, half - width / 2)) {
        const float place = (x / half + 1) / 2 * static_cast<float>(heights.size() - 1);
        const auto index = static_cast<std::size_t>(place);
        const float top = mix(heights[index], heights[index + 1], place - static_cast<float>(index));
        Pier pier{x, width, std::max(top + yard.rng.range(-0.6F, 0.6F) * width, 0.35F)};
        for (const Opening& opening : openings) {
            if (const float off = std::abs(x - opening.x); off < opening.half_width) {
                pier.gaps.emplace_back(opening.sill,
                                       opening.spring + std::sqrt(square(opening.half_width + 0.15F) - square(off)));
            }
        }
        add_pier(yard, pier);
    }
    for (const Opening& opening : openings) {
        if (yard.level > Level::far) {
            add_arch_stones(yard, {opening.x, opening.spring, 0}, opening.half_width - 0.04F,
                            {0.5F, kRuinThickness + 0.12F}, {0, 180}, yard.by_level(7, 3, 0));
        }
    }
}

void add_weeds(Yard& yard, glm::vec3 foot, float size) {
    add_bush(yard, {foot + kUp * size * 0.3F, glm::vec3(1, 0.75F, 1) * size, 90, 0.06F + size * 0.11F, 12,
                    kBlooms[1 + yard.rng.below(4)]});
}

void add_stacked_pier(Yard& yard, float x, glm::vec3 size) {
    yard.solid_box({x, (size.y - kFooting) / 2, 0}, size + kUp * kFooting);
    if (yard.level < Level::fine) {
        add_box(yard, Level::far, weathered(yard.dressed() * 0.93F), {x, (size.y - kFooting) / 2, 0},
                size + kUp * kFooting);
        return;
    }
    const int count = std::max(static_cast<int>(size.y / 0.6F), 1);
    const float course = size.y / static_cast<float>(count);
    yard.kit.box(weathered(yard.dressed() * 0.85F), {x, -0.35F, 0}, {size.x + 0.25F, 1.3F, size.z + 0.25F}, 0.06F);
    for (const float y : spread(count, course / 2, size.y - course / 2)) {
        const float shift = yard.kit.rng.range(-0.04F, 0.04F);
        const float capital = y > size.y - course ? 0.18F : 0.0F;
        yard.kit.box(weathered(yard.dressed() * yard.kit.rng.range(0.84F, 1.0F)), {x + shift, y, -shift},
                     {size.x + capital, course, size.z + capital}, 0.05F);
    }
}

void add_free_arch(Yard& yard, glm::vec3 centre, float radius, glm::vec2 angles, int stones) {
    constexpr glm::vec2 kSection{0.75F, 0.95F};
    const std::vector<float> joints = spread(stones / 2 + 1, angles.x, angles.y);
    for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
        yard.solid_bar(centre + dial(joints[i]) * (radius + 0.4F), centre + dial(joints[i + 1]) * (radius + 0.4F),
                       0.42F);
    }
    add_arch_stones(yard, centre, radius, kSection, angles, stones);
    for (const float share : spread(yard.level > Level::far ? 4 : 0, 0.55F, 0.85F)) {
        add_leaves(yard, {centre + dial(mix(angles.x, angles.y, share)) * (radius + 0.55F),
                          {0.5F, 0.42F, 0.6F},
                          56,
                          0.13F,
                          5,
                          kBlooms[4]});
    }
}

constexpr float kColumnHeight = 5.0F;

void add_column(Yard& yard, glm::vec3 foot, float height) {
    constexpr float kRadius = 0.42F;
    const auto frame = yard.at({.at = foot});
    const Paint stone = yard.dressed();
    const bool ivied = yard.rng.chance(0.4F);
    yard.solid_bar(kUp * -0.5F, kUp * (height - kRadius), kRadius);
    if (yard.level == Level::plan) {
        return;
    }
    add_box(yard, Level::coarse, weathered(stone * 0.9F), kUp * -0.35F, {1.15F, 1.3F, 1.15F}, 0.05F);
    if (height >= kColumnHeight) {
        add_box(yard, Level::coarse, stone, kUp * (height - 0.12F), {1.1F, 0.24F, 1.1F}, 0.04F);
    }
    if (yard.level < Level::fine) {
        yard.kit.lathe(weathered(stone), {}, {{kRadius, -0.3F}, {kRadius * 0.9F, height}, {0, height}},
                       yard.by_level(0, 10, 6));
        return;
    }
    const int drums = std::max(static_cast<int>(height / 1.1F), 1);
    const float tall = (height - 0.3F) / static_cast<float>(drums);
    for (const float y : spread(drums, 0.3F, height - tall)) {
        const float radius = kRadius - 0.014F * y;
        yard.kit.lathe(weathered(stone * yard.kit.rng.range(0.88F, 1.02F)), {yard.kit.rng.range(-0.015F, 0.015F), y, 0},
                       {{radius, 0}, {radius - 0.012F, tall - 0.04F}, {radius - 0.07F, tall}}, 12);
    }
    yard.kit.lathe(weathered(stone), {}, {{0.54F, 0.3F}, {0.54F, 0.42F}, {kRadius, 0.52F}}, 12);
    if (height >= kColumnHeight) {
        yard.kit.lathe(stone, kUp * height, {{0.35F, -0.6F}, {0.52F, -0.24F}}, 12);
    } else {
        yard.kit.rock(kMoss, kUp * height, {0.38F, 0.16F, 0.38F}, 6);
        add_tuft(yard, kUp * height, 0.4F);
    }
    if (ivied) {
        add_ivy(yard, {0, 0.4F, 0.38F}, {0, height * 0.8F, 0.34F}, 0.6F, 0.11F);
    }
}

void add_lintel(Yard& yard, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 up = kUp * (kColumnHeight + 0.33F);
    const glm::vec3 over = direction_of(to - from) * 0.15F;
    yard.solid_slab(from + up + kUp * 0.33F, to + up + kUp * 0.33F, 0.42F, 0.66F);
    if (yard.level > Level::plan) {
        const float depth = yard.kit.rng.range(0.62F, 0.68F);
        yard.kit.beam(yard.dressed() * yard.kit.rng.range(0.88F, 1.0F), from + up - over, to + up + over,
                      {depth + 0.2F, depth}, kUp, 0.05F);
    }
    add_leaves(yard, {glm::mix(from, to, 0.3F) + up + kUp * 0.1F, {0.7F, 0.5F, 0.55F}, 64, 0.13F, 6, kBlooms[4]});
}

void add_fallen_drum(Yard& yard, glm::vec3 at, float yaw) {
    const glm::vec3 middle = at + kUp * 0.28F;
    yard.solid_bar(middle - around(yaw) * 0.35F, middle + around(yaw) * 0.35F, 0.4F);
    if (yard.level > Level::far) {
        yard.kit.rod(yard.dressed() * 0.92F, middle - around(yaw) * 0.65F, middle + around(yaw) * 0.65F, 0.4F, 12);
    }
}

/// The first `whole` stand to their capitals and carry lintels; the rest are stumps.
void add_columns(Yard& yard, const std::vector<glm::vec3>& feet, std::size_t whole) {
    for (std::size_t i = 0; i < feet.size(); ++i) {
        const float stump = yard.rng.range(1.0F, 3.8F);
        add_column(yard, feet[i], i < whole ? kColumnHeight : stump);
        if (i > 0 && i < whole) {
            add_lintel(yard, feet[i - 1], feet[i]);
        }
    }
}

void add_old_floor(Yard& yard, glm::vec2 radii) {
    if (yard.level > Level::plan) {
        const auto oval = yard.kit.at({.scale = {radii.x, 1, radii.y}});
        std::vector<Kit::Corner> edge;
        for (const float angle : circle(yard.by_level(14, 7, 5))) {
            const glm::vec3 point = around(angle) * (0.92F + 0.08F * sine(angle * 0.21F)) + kUp * 0.03F;
            edge.push_back({point, kUp, flat(point) * radii});
        }
        yard.kit.face(yard.masonry().as(Finish::cobble).tinted({0x90a878}, 0.25F), edge);
    }
}

/// A ring of piers from `bottom` up, highest at the back, with a doorway towards +Z if it stands on the ground.
void add_tower_ring(Yard& yard, float bottom, glm::vec2 tops) {
    constexpr int kPiers = 16;
    constexpr float kRadius = 3.1F;
    const float highest = 180 + yard.rng.range(-50.0F, 50.0F);
    for (int i = 0; i < kPiers; ++i) {
        const float angle = (static_cast<float>(i) + 0.5F) * 360 / kPiers;
        const float share = square(0.5F + 0.5F * cosine((angle - highest) * kRadiansPerDegree));
        // Each is drawn off to one side of its frame, so that the courses run on round the tower.
        const float along = static_cast<float>(i) * 1.39F;
        const auto frame = yard.at({.at = around(angle) * kRadius - around(angle + 90) * along, .yaw = angle});
        const float ragged = yard.rng.range(-0.7F, 0.7F);
        Pier pier{along,
                  1.39F,
                  mix(tops.x, tops.y, share) + ragged,
                  {},
                  bottom > 0 ? bottom + ragged + 1.5F * share : bottom};
        if (bottom < 0 && (i == 0 || i == kPiers - 1)) {
            pier.gaps.emplace_back(-kFooting, 3.2F);
        }
        for (int storey = 0; storey < 4 && i % 4 == 2 && yard.level != Level::far; ++storey) {
            if (const float sill = 4.5F + 4.7F * static_cast<float>(storey);
                sill > pier.bottom + 1 && sill + 3 < pier.top) {
                pier.gaps.emplace_back(sill, sill + 2);
            }
        }
        add_pier(yard, pier);
        for (const float y : {8.0F, 12.7F, 17.4F}) {
            if (y < pier.top - 0.5F && y > pier.bottom + 0.5F) {
                add_box(yard, Level::fine, yard.dressed() * 0.95F, {along, y, 0.2F}, {1.5F, 0.3F, 0.75F});
            }
        }
    }
    if (bottom < 0 && yard.level > Level::far) {
        add_arch_stones(yard, {0, 2.1F, kRadius}, 1.05F, {0.65F, 1.1F}, {0, 180}, 7);
    }
}

void make_round_tower(Yard& yard) {
    yard.claim({5, 5}, 23.5F);
    add_tower_ring(yard, -kFooting, {12, 23});
}

/// One corner of a keep.
void make_keep(Yard& yard) {
    yard.claim({5, 5}, 22.5F);
    const std::vector<Opening> windows{{-0.6F, 0.6F, 5, 7}, {-0.6F, 0.6F, 10.5F, 12.5F}, {-1.8F, 0.6F, 15.5F, 17}};
    const std::array<std::vector<float>, 4> heights{
        {{9, 5.5F, 5, 2}, {1.5F, 3, 6, 12}, {13, 19, 21, 22.5F}, {22.5F, 21, 17, 10}}};
    for (int side = 0; side < 4; ++side) {
        const float yaw = 90 * static_cast<float>(side);
        const auto wall = yard.at({.at = around(yaw) * 3.23F, .yaw = yaw});
        std::vector<Opening> openings;
        if (side == 0) {
            openings.push_back({0, 1.2F, -kFooting, 2});
        } else if (side > 1) {
            openings = windows;
            openings.back().x = side == 2 ? 1.8F : -1.8F;
        }
        add_ruined_wall(yard, 6, heights[side], openings, 1.2F);
    }
}

/// Its middle is gone, and its top has not noticed.
void make_floating_tower(Yard& yard) {
    yard.claim({5, 5}, 27);
    add_tower_ring(yard, -kFooting, {5.5F, 9.5F});
    add_tower_ring(yard, 14, {20.9F, 21});
    add_spire(yard, yard.painted().as(Finish::roof_tile), kUp * 20.7F, 5, 6.6F, yard.by_level(12, 8, 6));
    yard.moving({.pivot = kUp * 11.6F, .degrees = 4.0F}, [&] {
        for (const float angle : circle(yard.by_level(14, 14, 4))) {
            const float drift = sine(angle * 0.37F);
            const auto stone = yard.kit.at({.at = around(angle) * (3 + 0.7F * sine(angle)) + kUp * drift * 1.5F,
                                            .yaw = angle,
                                            .pitch = drift * 40,
                                            .roll = angle});
            yard.kit.box(yard.dressed() * (0.9F + 0.08F * drift), {}, {1.1F, 0.6F, 0.7F}, 0.06F);
        }
    });
}

}  // namespace

void make_broken_wall(Yard& yard) {
    yard.claim({4.2F, 2.2F}, std::array{3.6F, 4.4F, 5.0F, 7.4F}[yard.shape]);
    add_rubble(yard, yard.dressed(), {3.7F, 1.7F}, 9);
    const auto either_way = yard.at({.yaw = yard.rng.chance(0.5F) ? 0.0F : 180.0F});
    if (yard.shape == 0) {
        add_ruined_wall(yard, 12, {0.6F, 2.6F, 3.3F, 1, 2, 0.4F});
    } else if (yard.shape == 1) {
        {
            const auto back = yard.at({.at = kFront * -1.2F});
            add_ruined_wall(yard, 11, {4.2F, 3.6F, 1.8F, 1.5F, 0.4F});
        }
        const auto side = yard.at({.at = {-2.88F, 0, 0.4F}, .yaw = 90});
        add_ruined_wall(yard, 4, {0.7F, 2.4F, 4});
    } else if (yard.shape == 2) {
        add_ruined_wall(yard, 12, {1, 4.4F, 4.7F, 4.3F, 4.2F, 1.4F}, {{-1.2F, 0.6F, 1, 2.7F}, {1.2F, 0.6F, 1, 2.7F}});
    } else {
        add_ruined_wall(yard, 12, {1.5F, 4.4F, 7.5F, 4.8F, 2.6F}, {{0, 1.2F, -kFooting, 2}, {0, 0.6F, 4.5F, 5.2F}});
    }
    const float z = yard.shape == 1 ? -1.2F : 0.0F;
    add_ivy(yard, {-2.2F, 0.2F, z + 0.45F}, {-2, 2.6F, z + 0.45F}, 0.9F, 0.13F);
    add_ivy(yard, {2.2F, 0.2F, z - 0.45F}, {2, 1.4F, z - 0.45F}, 0.9F, 0.13F);
    add_weeds(yard, {2.6F, 0, z + 0.7F}, 0.65F);
}

void make_arch(Yard& yard) {
    yard.claim({4.2F, 2.0F}, std::array{6.5F, 5.2F, 4.9F}[yard.shape]);
    add_rubble(yard, yard.dressed(), {3.7F, 1.5F}, 8);
    if (yard.shape == 0) {
        for (const float side : kBothSides) {
            add_stacked_pier(yard, side * 2.2F, {1, 3.8F, 1.1F});
        }
        add_free_arch(yard, kUp * 3.8F, 1.8F, {0, 180}, 11);
        add_ivy(yard, {-2.2F, 0.3F, 0.6F}, {-2.2F, 4.2F, 0.6F}, 0.9F, 0.13F);
    } else if (yard.shape == 1) {
        add_stacked_pier(yard, -3.3F, {0.9F, 3, 1});
        add_stacked_pier(yard, 0, {0.9F, 3, 1});
        add_stacked_pier(yard, 3.3F, {0.9F, 1.3F, 1});
        add_free_arch(yard, {-1.65F, 3, 0}, 1.27F, {0, 180}, 9);
        add_free_arch(yard, {1.65F, 3, 0.03F}, 1.27F, {80, 180}, 5);
        add_ivy(yard, {0, 0.3F, 0.55F}, {0, 3.4F, 0.55F}, 0.8F, 0.13F);
    } else {
        // A moon gate.
        add_free_arch(yard, kUp * 1.85F, 2.1F, {-62, 242}, 17);
        for (const float side : kBothSides) {
            const auto wing = yard.at({.at = kAcross * side * 3.2F, .yaw = 90 - side * 90});
            add_ruined_wall(yard, 3, {2.8F, 1.8F, 0.5F});
        }
    }
    add_weeds(yard, {3, 0, 0.8F}, 0.7F);
}

void make_colonnade(Yard& yard) {
    yard.claim({6, 4.6F}, yard.shape == 2 ? 7.4F : 5.9F);
    add_old_floor(yard, {5, 4});
    add_rubble(yard, yard.dressed(), {5.5F, 4.1F}, 9);
    yard.spot_before(Spot::Kind::loot, {0, 0, -0.5F}, 1.15F);
    if (yard.shape == 0) {
        add_columns(yard, {{-4.5F, 0, -2.2F}, {-1.5F, 0, -2.2F}, {1.5F, 0, -2.2F}, {4.5F, 0, -2.2F}}, 3);
        add_columns(yard, {{4.5F, 0, 2.2F}, {1.5F, 0, 2.2F}, {-1.5F, 0, 2.2F}, {-4.5F, 0, 2.2F}}, 1);
        add_fallen_drum(yard, {-3.2F, 0, 0.2F}, 70);
    } else if (yard.shape == 1) {
        std::vector<glm::vec3> feet;
        for (const float angle : circle(8, 112.5F)) {
            feet.push_back(around(angle) * 3.6F);
        }
        add_columns(yard, feet, 5);
        add_fallen_drum(yard, {4.8F, 0, 1.6F}, 20);
    } else {
        // The front of a temple, with half its pediment.
        add_columns(yard, {{-4.2F, 0, -2}, {-1.4F, 0, -2}, {1.4F, 0, -2}, {4.2F, 0, -2}}, 4);
        add_columns(yard, {{-4.2F, 0, 1.6F}, {4.2F, 0, 1.6F}}, 0);
        add_fallen_drum(yard, {2.6F, 0, 2.6F}, 110);
        const auto gable = yard.at({.at = {0, kColumnHeight + 0.64F, -2}});
        yard.solid_slab({-4.6F, 0.1F, 0}, {0, 1.7F, 0}, 0.35F, 0.4F);
        if (yard.level > Level::plan) {
            yard.kit.slab(yard.dressed() * 0.92F,
                          {{-4.7F, 0}, {2.6F, 0}, {1.9F, 0.5F}, {1.3F, 0.6F}, {0.8F, 1.3F}, {0, 1.6F}}, 0.6F, 0.05F,
                          props::Edge::keen);
            yard.kit.beam(yard.dressed(), {-4.9F, 0.05F, 0}, {0.1F, 1.7F, 0}, {0.24F, 0.95F}, kFront, 0.04F);
            add_seedling_sign(yard, kMoss * 0.7F, {0, 0.25F, 0.31F}, 0.95F);
        }
    }
    add_weeds(yard, {-3.4F, 0, -3}, 0.8F);
    add_weeds(yard, {3.6F, 0, -0.2F}, 0.6F);
}

void make_broken_tower(Yard& yard) {
    constexpr std::array kShapes{make_round_tower, make_keep, make_floating_tower};
    kShapes[yard.shape](yard);
    add_old_floor(yard, {3, 3});
    add_rubble(yard, yard.dressed(), {4.6F, 4.6F}, 14);
    yard.spot_before(Spot::Kind::loot, kFront * -1.2F, 1.15F);
    for (const float yaw : {-90.0F, 170.0F, 42.0F}) {
        const auto side = yard.at({.yaw = yard.shape == 1 && yaw == 42.0F ? 90.0F : yaw});
        const float out = yard.shape == 1 ? 3.75F : 3.55F;
        const float reach = yard.shape == 2 || (yard.shape == 1 && yaw == 42.0F) ? 3.5F : 9.5F;
        add_ivy(yard, {0.5F, 0.3F, out}, {0.3F, reach, out}, 1.6F, 0.24F);
        add_weeds(yard, {0.8F, 0, out + 0.2F}, 0.85F);
    }
}

}  // namespace wildseed::town::features
