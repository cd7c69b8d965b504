#include "exports/land/survey.hpp"

namespace wildseed::land {
namespace {

constexpr double kLattice = 0x1p-14;
constexpr std::size_t kBandRows = 32;
/// The land plans all the ground between the samples of one question, so a block is kept small both ways.
constexpr double kMostBlockSamples = 64.0;
constexpr double kMostBlockMetres = 4096.0;

double snapped(double coordinate) {
    return std::round(coordinate / kLattice) * kLattice;
}

std::vector<double> padded_places(const Tile& tile, int axis) {
    const double step = snapped(tile.spacing());
    std::vector<double> places = tile.places(axis);
    const double first = places.front();
    const double last = places.back();
    places.insert(places.begin(), {first - step, first + step});
    places.insert(places.end(), {last - step, last + step});
    return places;
}

}  // namespace

std::vector<double> Tile::places(int axis) const {
    std::vector<double> places(samples);
    for (int i = 0; i < samples; ++i) {
        places[i] = snapped(corner[axis] + size * (static_cast<double>(i) / (samples - 1)));
    }
    return places;
}

Survey::Survey(Terrain terrain, const Tile& tile)
    : terrain_(std::move(terrain)),
      tile_(tile),
      xs_(padded_places(tile, 0)),
      zs_(padded_places(tile, 1)),
      heights_(xs_.size() * zs_.size()) {}

Result<Survey> Survey::take(const Terrain& terrain, const Tile& tile, const ExportJob& job, double share) {
    Survey survey(terrain, tile);
    const std::size_t side = survey.xs_.size();
    const auto done = job.in_steps((side + kBandRows - 1) / kBandRows, share, [&](std::size_t band) {
        const std::size_t first = band * kBandRows;
        const std::size_t rows = std::min(kBandRows, side - first);
        terrain.heights(survey.xs_, std::span{survey.zs_}.subspan(first, rows),
                        std::span{survey.heights_}.subspan(first * side, rows * side));
    });
    if (!done) {
        return fail(done);
    }
    return survey;
}

glm::vec2 Survey::slope(int x, int z) const {
    const auto beside = [&](int index) -> std::pair<int, int> {
        if (index == 0) {
            return {0, 1};
        }
        const int at = index + kPadding;
        return index == tile_.samples - 1 ? std::pair{at + 1, at + 2} : std::pair{at - 1, at + 1};
    };
    const auto [west, east] = beside(x);
    const auto [north, south] = beside(z);
    return {(padded(east, z + kPadding) - padded(west, z + kPadding)) / (xs_[east] - xs_[west]),
            (padded(x + kPadding, south) - padded(x + kPadding, north)) / (zs_[south] - zs_[north])};
}

std::vector<float> Survey::heights() const {
    std::vector<float> inner;
    inner.reserve(tile_.count());
    for (int z = 0; z < tile_.samples; ++z) {
        const auto row = std::span{heights_}.subspan((z + kPadding) * xs_.size() + kPadding, tile_.samples);
        inner.insert(inner.end(), row.begin(), row.end());
    }
    return inner;
}

Result<> Survey::visit_ground(const ExportJob& job, double share, const Visit& visit) const {
    const int side = static_cast<int>(std::clamp(kMostBlockMetres / tile_.spacing(), 1.0, kMostBlockSamples));
    const std::size_t blocks = (tile_.samples + side - 1) / side;
    return job.in_steps(blocks * blocks, share, [&](std::size_t block) {
        const glm::ivec2 first = glm::ivec2(block % blocks, block / blocks) * side;
        const glm::ivec2 size = glm::min(tile_.samples - first, side);
        const auto sample = [&](int i) { return first + glm::ivec2(i % size.x, i / size.x); };
        const Samples places = Samples::grid(std::span{xs_}.subspan(first.x + kPadding, size.x),
                                             std::span{zs_}.subspan(first.y + kPadding, size.y));
        std::vector<float> heights(places.size());
        for (int i = 0; i < size.x * size.y; ++i) {
            heights[i] = height(sample(i).x, sample(i).y);
        }
        const std::vector<Cover> covers = terrain_.cover(places, heights);
        for (int i = 0; i < size.x * size.y; ++i) {
            const glm::ivec2 at = sample(i);
            visit(static_cast<std::size_t>(at.y) * tile_.samples + at.x, places[i],
                  bake::Ground::of(terrain_, covers[i], slope(at.x, at.y)));
        }
    });
}

}  // namespace wildseed::land
