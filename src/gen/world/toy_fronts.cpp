#include "gen/world/toy_fronts.hpp"

#include "core/random.hpp"
#include "gen/terrain/samples.hpp"

namespace wildseed {
namespace {

/// Metres.
struct FrontSiting {
    double step = 2.2;  ///< Between samples: an eighth of the board's length.
    int reach = 10;     ///< Samples either way from a glade's middle.
    glm::ivec2 half{4, 3};
    float least_height = 1.0F;
    float most_rise = 1.0F;
    float clearance = 0.14F;
    double from_trunks = 3.0;
    double from_landmarks = 14.0;
    double from_spawn = 170.0;  ///< A new game starts in peace.
    glm::vec2 short_walk{200.0F, 380.0F};
    int tries = 8;
    int tries_near_spawn = 60;
};
constexpr FrontSiting kFrontSiting;

struct Lawn {
    ToyFront front;
    float rise;
};

/// The most level place for a board in a glade.
std::optional<Lawn> flattest_in(const Terrain& land, const Site& glade) {
    const int side = 2 * kFrontSiting.reach + 1;
    const glm::dvec2 corner = glade.centre - kFrontSiting.step * kFrontSiting.reach;
    const std::vector<float> heights = land.heights(Samples::square(corner, kFrontSiting.step, side));
    const auto heights_under = [&](glm::ivec2 middle, glm::ivec2 half) {
        glm::vec2 range(1e9F, -1e9F);
        for (int z = middle.y - half.y; z <= middle.y + half.y; ++z) {
            for (int x = middle.x - half.x; x <= middle.x + half.x; ++x) {
                const float height = heights[static_cast<std::size_t>(z) * side + x];
                range = {std::min(range.x, height), std::max(range.y, height)};
            }
        }
        return range;
    };
    std::optional<Lawn> best;
    const int inner = side - 2 * kFrontSiting.half.x;
    for (int spot = 0; spot < 2 * inner * inner; ++spot) {
        const bool turned = spot % 2 == 1;
        const glm::ivec2 middle = glm::ivec2(spot / 2 % inner, spot / 2 / inner) + kFrontSiting.half.x;
        const glm::dvec2 place = corner + glm::dvec2(middle) * kFrontSiting.step;
        if (glm::distance(place, glade.centre) + glm::length(ToyFront::kHalf) > glade.radius) {
            continue;
        }
        const glm::vec2 range =
            heights_under(middle, turned ? glm::ivec2(kFrontSiting.half.y, kFrontSiting.half.x) : kFrontSiting.half);
        if (range.x >= kFrontSiting.least_height && range.y - range.x < (best ? best->rise : kFrontSiting.most_rise)) {
            best = Lawn{{{place.x, range.y + kFrontSiting.clearance, place.y}, turned}, range.y - range.x};
        }
    }
    return best;
}

bool stands_clear(const World& world, const ToyFront& front) {
    return glm::distance(front.place(), world.spawn().place) > kFrontSiting.from_spawn &&
           !world.terrain().cover_at(front.place()).levelled &&
           world.trees(front.ground().grown(kFrontSiting.from_trunks)).empty() &&
           world.landmarks(front.ground().grown(kFrontSiting.from_landmarks)).empty();
}

/// Open ground a short walk from the spawn, if this is its cell; then the glades; then any open ground.
std::vector<Site> clearings_to_try(const World& world, Cell cell) {
    const Area area = Area::of(cell, kToyFrontSpacing);
    const glm::dvec2 spawn = world.spawn().place;
    const auto radius = static_cast<float>(kFrontSiting.step * kFrontSiting.reach);
    Rng rng(world.seed().derive("toy fronts").at(cell.x, cell.z));
    std::vector<Site> clearings;
    for (int attempt = 0; area.contains(spawn) && attempt < kFrontSiting.tries_near_spawn; ++attempt) {
        const glm::vec2 way = flat(heading(rng.range(0.0F, 360.0F)));
        clearings.push_back(
            {spawn + glm::dvec2(way * rng.range(kFrontSiting.short_walk.x, kFrontSiting.short_walk.y)), radius});
    }
    std::ranges::copy(plan_glades(world.terrain(), area), std::back_inserter(clearings));
    for (int attempt = 0; attempt < kFrontSiting.tries; ++attempt) {
        const glm::dvec2 dice{rng.range(0.1F, 0.9F), rng.range(0.1F, 0.9F)};
        clearings.push_back({area.low + dice * kToyFrontSpacing, radius});
    }
    return clearings;
}

}  // namespace

std::optional<ToyFront> toy_front_in(const World& world, Cell cell) {
    const Area area = Area::of(cell, kToyFrontSpacing);
    for (const Site& clearing : clearings_to_try(world, cell)) {
        const std::optional<Lawn> lawn =
            area.contains(clearing.centre) ? flattest_in(world.terrain(), clearing) : std::nullopt;
        if (lawn && area.contains(lawn->front.place()) && stands_clear(world, lawn->front)) {
            return lawn->front;
        }
    }
    return std::nullopt;
}

}  // namespace wildseed
