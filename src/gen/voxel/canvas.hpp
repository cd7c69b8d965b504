#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "core/voxel/voxel_model.hpp"
#include "gen/voxel/ink.hpp"

namespace wildseed::toybox {

/// A run of cells, both ends included.
struct Cells {
    int first;
    int last;

    constexpr Cells(int only) : first(only), last(only) {}
    constexpr Cells(int from, int to) : first(from), last(to) {}

    static constexpr Cells round(int middle, int reach) { return {middle - reach, middle + reach}; }
};

/// The length of (a, b).
inline float radial(auto a, auto b) {
    return std::sqrt(square(static_cast<float>(a)) + square(static_cast<float>(b)));
}

inline int nearest_whole(float value) {
    return static_cast<int>(std::lround(value));
}

/// An unbounded grid to draw on; later strokes cover earlier ones. Cell (0, 0, 0) stands on the origin, centred.
class Canvas {
public:
    using Pattern = std::function<Ink(int x, int y, int z)>;

    bool mirror = false;  ///< Repeats each stroke at -z.

    void set(glm::ivec3 cell, Ink ink);
    void box(Cells xs, Cells ys, Cells zs, Ink ink);
    void fill(Cells xs, Cells ys, Cells zs, const Pattern& pattern);

    /// An upright cylinder.
    void disc(int x, Cells ys, int z, float radius, Ink ink);

    /// A cylinder along X.
    void tube(Cells xs, int y, int z, float radius, Ink ink);

    /// Cut off at the ground.
    void ball(glm::vec3 centre, glm::vec3 radii, Ink ink);

    void line(glm::ivec3 from, glm::ivec3 to, Ink ink);

    /// Gives all that has been drawn new inks.
    void repaint(const Pattern& pattern);

    /// The smallest grid that holds the drawing. Its palette is `palette` and what it adds to that.
    [[nodiscard]] VoxelModel model(VoxelPalette palette) const;

private:
    struct Dab {
        glm::ivec3 cell;
        Ink ink;
    };

    std::vector<Dab> dabs_;
};

}  // namespace wildseed::toybox
