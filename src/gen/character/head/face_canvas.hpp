#pragma once

#include "gen/character/head/skull.hpp"
#include "gen/character/mesh/loft.hpp"

namespace wildseed::person {

/// The skin of the face, with its blush, weariness and freckles.
Point face_stuff(const Skull& skull, glm::vec3 skin);

/// Draws in two dimensions on the front of a head, as thin meshes laid over it. The result is in head space.
class FaceCanvas {
public:
    struct Layer {
        int columns;
        int rows;
        float lift;  ///< Off the skin.
    };

    struct Brush {
        int segments;
        float lift;
        float from = -0.5F;  ///< The two edges' offsets from the curve, as shares of the width.
        float to = 0.5F;
        bool fine = true;  ///< It is left out at the coarsest level of detail.
    };

    /// A `mirror` of -1 draws on the right half.
    explicit FaceCanvas(const Skull& skull, float mirror = 1.0F) : skull_(skull), mirror_(mirror) {}

    /// `shape` gets a point to adjust and two shares, across and up, and returns where the point goes.
    template <class Shape>
    void lay(const Point& pattern, Layer layer, const Shape& shape) {
        const auto first = static_cast<int>(draft.points.size());
        for (int row = 0; row <= layer.rows; ++row) {
            const float t = static_cast<float>(row) / static_cast<float>(layer.rows);
            // A lid's far edge comes down to meet the face.
            const float lift = layer.lift * (pattern.paint == Paint::face ? 1.0F - 0.45F * t * t : 1.0F);
            for (int column = 0; column <= layer.columns; ++column) {
                Point& point = draft.points.emplace_back(pattern);
                settle(point, shape(point, static_cast<float>(column) / static_cast<float>(layer.columns), t), lift);
            }
        }
        join(first, layer);
    }

    template <class Curve, class Width>
    void stroke(const Point& pattern, const Brush& brush, const Curve& curve, const Width& width) {
        const auto first = static_cast<int>(draft.points.size());
        lay(pattern, {brush.segments, 1, brush.lift}, [&](Point& /*point*/, float u, float t) {
            const glm::vec2 along = glm::normalize(curve(u + 0.02F) - curve(u - 0.02F));
            return curve(u) + glm::vec2(-along.y, along.x) * width(u) * mix(brush.from, brush.to, t);
        });
        for (Point& point : std::span(draft.points).subspan(first)) {
            point.coarser.back() = brush.fine ? first : point.coarser.back();
        }
    }

    Draft draft;

private:
    void settle(Point& point, glm::vec2 place, float lift) const;
    void join(int first, Layer layer);

    const Skull& skull_;
    float mirror_;
};

/// The width of a stroke that starts and ends in a point.
inline float swell(float u) {
    return power(sine(saturate(u) * kPi), 0.7F);
}

}  // namespace wildseed::person
