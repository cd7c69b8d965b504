#include "gen/creature/shell.hpp"

namespace wildseed::beast {
namespace {

/// Samples of the distance to the clay. The first cubes straddle x = 0, so their points lie on the seam.
class Mould {
public:
    Mould(const Clay& clay, float cell) : cell_(cell) {
        Bounds all = clay.lumps.front().bounds();
        for (const Lump& lump : clay.lumps) {
            all = {glm::min(all.low, lump.bounds().low), glm::max(all.high, lump.bounds().high)};
        }
        origin_ = {-cell / 2.0F, all.low.y - 3.0F * cell, all.low.z - 3.0F * cell};
        size_ = glm::ivec3((all.high - origin_) / cell) + 5;
        distances_.assign(static_cast<std::size_t>(size_.x) * size_.y * size_.z, 1.0F);
        for (const Lump& lump : clay.lumps) {
            press(lump);
        }
        for (std::size_t row = 0; row < distances_.size(); row += size_.x) {
            distances_[row] = distances_[row + 1];
        }
        points_.assign(distances_.size(), -1);
    }

    Shell cast() {
        for (int z = 1; z + 1 < size_.z; ++z) {
            for (int y = 1; y + 1 < size_.y; ++y) {
                for (int x = 1; x + 1 < size_.x; ++x) {
                    for (int axis = 0; axis < 3; ++axis) {
                        cross_edge({x, y, z}, axis);
                    }
                }
            }
        }
        return std::move(shell_);
    }

private:
    static glm::ivec3 step(int axis) { return {axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}; }

    [[nodiscard]] int index(glm::ivec3 at) const { return (at.z * size_.y + at.y) * size_.x + at.x; }

    void press(const Lump& lump) {
        const glm::ivec3 low = glm::max(glm::ivec3((lump.bounds().low - origin_) / cell_) - 1, 1);
        const glm::ivec3 high = glm::min(glm::ivec3((lump.bounds().high - origin_) / cell_) + 2, size_ - 3);
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    float& distance = distances_[index({x, y, z})];
                    distance = melt(distance, lump.distance(origin_ + glm::vec3(x, y, z) * cell_), lump.blend);
                }
            }
        }
    }

    /// The mean of the places where the surface crosses a cube's edges.
    int point_in(glm::ivec3 cube) {
        int& point = points_[index(cube)];
        if (point >= 0) {
            return point;
        }
        glm::vec4 sum(0.0F);
        for (int edge = 0; edge < 12; ++edge) {
            const int axis = edge / 4;
            const glm::ivec3 from = cube + step((axis + 1) % 3) * (edge % 2) + step((axis + 2) % 3) * (edge / 2 % 2);
            const float a = distances_[index(from)];
            const float b = distances_[index(from + step(axis))];
            if ((a < 0.0F) != (b < 0.0F)) {
                sum += glm::vec4(glm::vec3(from) + glm::vec3(step(axis)) * (a / (a - b)), 1.0F);
            }
        }
        glm::vec3 place = origin_ + glm::vec3(sum) / sum.w * cell_;
        place.x = cube.x == 0 ? 0.0F : place.x;
        point = static_cast<int>(shell_.points.size());
        shell_.points.push_back(place);
        return point;
    }

    void cross_edge(glm::ivec3 at, int axis) {
        const bool inside = distances_[index(at)] < 0.0F;
        if (inside == (distances_[index(at + step(axis))] < 0.0F)) {
            return;
        }
        const glm::ivec3 u = step((axis + (inside ? 1 : 2)) % 3);
        const glm::ivec3 v = step((axis + (inside ? 2 : 1)) % 3);
        const std::array quad{point_in(at - u - v), point_in(at - v), point_in(at), point_in(at - u)};
        shell_.triangles.push_back({quad[0], quad[1], quad[2]});
        shell_.triangles.push_back({quad[0], quad[2], quad[3]});
    }

    float cell_;
    glm::vec3 origin_{0.0F};
    glm::ivec3 size_{0};
    std::vector<float> distances_;
    std::vector<int> points_;
    Shell shell_;
};

}  // namespace

Shell cast_shell(const Clay& clay, float cell) {
    return Mould(clay, cell).cast();
}

}  // namespace wildseed::beast
