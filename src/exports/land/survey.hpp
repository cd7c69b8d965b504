#pragma once

#include <functional>
#include <vector>

#include "exports/bake/ground_paint.hpp"
#include "exports/job.hpp"

namespace wildseed::land {

/// A square of the world, sampled from edge to edge.
struct Tile {
    glm::dvec2 corner;
    double size;
    int samples;  ///< Along each side; at least 2.

    [[nodiscard]] double spacing() const { return size / (samples - 1); }
    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(samples) * samples; }

    /// The coordinates of the samples along x (axis 0) or z (1). They are snapped to a fine binary lattice, so that
    /// 0.1 + 10.2 and a neighbour's 10.3 are the same place.
    [[nodiscard]] std::vector<double> places(int axis) const;
};

/// The heights and slopes of a tile. Along an edge both are the same, to the bit, as the neighbouring tile's.
class Survey {
public:
    /// Takes so large a share of the job.
    [[nodiscard]] static Result<Survey> take(const Terrain& terrain, const Tile& tile, const ExportJob& job,
                                             double share);

    [[nodiscard]] const Tile& tile() const { return tile_; }
    [[nodiscard]] float height(int x, int z) const { return padded(x + kPadding, z + kPadding); }
    [[nodiscard]] glm::vec2 slope(int x, int z) const;

    /// Row by row, x fastest.
    [[nodiscard]] std::vector<float> heights() const;

    /// Calls `visit(index, place, ground)` for each sample, in parallel.
    using Visit = std::function<void(std::size_t, glm::dvec2, const bake::Ground&)>;
    [[nodiscard]] Result<> visit_ground(const ExportJob& job, double share, const Visit& visit) const;

private:
    /// Beyond each end of an axis come the places a step to either side of that end, which the neighbour takes too.
    static constexpr int kPadding = 2;

    Survey(Terrain terrain, const Tile& tile);

    [[nodiscard]] float padded(int x, int z) const { return heights_[z * xs_.size() + x]; }

    Terrain terrain_;
    Tile tile_;
    std::vector<double> xs_;
    std::vector<double> zs_;
    std::vector<float> heights_;
};

}  // namespace wildseed::land
