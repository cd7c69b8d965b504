#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <vector>

#include "core/colour.hpp"
#include "core/prop.hpp"
#include "core/random.hpp"

// The modelling kit. Lengths are metres and angles degrees; +Y is up, and fronts face +Z.
namespace wildseed::props {

constexpr glm::vec3 kAcross{1.0F, 0.0F, 0.0F};
constexpr glm::vec3 kFront{0.0F, 0.0F, 1.0F};
constexpr std::array<float, 2> kBothSides{-1.0F, 1.0F};

/// A point of the unit circle on the ground; 0 is +Z, and 90 is +X.
glm::vec3 around(float degrees);

/// A point of the unit circle on a wall; 0 is +X, and 90 is +Y.
glm::vec3 dial(float degrees);

/// So many numbers, evenly from `first` to `last`.
std::vector<float> spread(int count, float first, float last);

/// So many angles, evenly round a circle.
std::vector<float> circle(int count, float first = 0.0F);

struct Paint {
    Finish finish;
    glm::vec3 colour;  ///< sRGB.
    float glow = 0.0F;
    float open = 1.0F;  ///< Share of the sky that reaches it.
    glm::vec3 far_colour{0.0F};
    glm::vec4 fade{0.0F};  ///< Its product with (point, 1) is the share of `far_colour`.

    constexpr Paint(Finish with, glm::vec3 encoded) : finish(with), colour(encoded) {}
    constexpr Paint(Finish with, Colour hue) : Paint(with, hue.encoded()) {}
    constexpr Paint(Finish with, std::uint32_t hex) : Paint(with, Colour{hex}) {}

    /// Lighter or darker.
    Paint operator*(float value) const;
    [[nodiscard]] Paint as(Finish other) const;
    [[nodiscard]] Paint glowing(float strength) const;
    [[nodiscard]] Paint shaded(float openness) const;
    [[nodiscard]] Paint tinted(Colour towards, float amount) const;

    /// Its own colour at `from`, and the other's at `to`.
    [[nodiscard]] Paint fading(const Paint& other, glm::vec3 from, glm::vec3 to) const;
};

/// Where the next pieces go, within the present frame: scaled, then rolled, pitched, yawed and moved.
struct Place {
    glm::vec3 at{0.0F};
    float yaw = 0.0F;
    float pitch = 0.0F;
    float roll = 0.0F;
    glm::vec3 scale{1.0F};
};

struct TubeStyle {
    int sides = 6;
    int steps = 1;  ///< Between one knot and the next; more than 1 rounds the bends.
    float flatten = 1.0F;
    glm::vec3 thin_way{0.0F};  ///< The way that it is flattened in; by default, out of the plane of its bend.
};

enum class Edge : std::uint8_t { keen, soft };

/// Builds both levels of a prop at once: each piece goes into the coarse one with fewer sides and no chamfers.
class Kit {
    struct State {
        glm::mat3 turn{1.0F};
        glm::mat3 normal_turn{1.0F};
        glm::vec3 origin{0.0F};
        bool in_fine = true;
        bool in_coarse = true;
    };

public:
    using Surface = std::function<glm::vec3(float u, float v)>;

    /// Undoes a change to the kit's state when it goes.
    class [[nodiscard]] Scope {
    public:
        Scope(Kit& kit, const State& next);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { kit_->state_ = saved_; }

    private:
        Kit* kit_;
        State saved_;
    };

    /// One corner of a face, in the present frame. `uv` is in metres.
    struct Corner {
        glm::vec3 point;
        glm::vec3 normal;
        glm::vec2 uv{0.0F};
        float open = 1.0F;
    };

    explicit Kit(Seed seed) : rng(seed) {}

    Rng rng;

    Scope at(const Place& place);

    /// With the origin at `from`, +Y towards `to`, and +Z as near to `facing` as can be.
    Scope along(glm::vec3 from, glm::vec3 to, glm::vec3 facing = kFront);

    /// What follows is left out of the coarse level.
    Scope details();

    /// What follows is only in the coarse level, where it stands in for details.
    Scope stand_in();

    /// A convex face, shown from the side that its normals point to.
    void face(const Paint& paint, const std::vector<Corner>& corners);

    /// Flat and convex, anticlockwise from its front.
    void polygon(const Paint& paint, const std::vector<glm::vec3>& points);

    /// Chamfers are lighter than faces, like a painted highlight. Wood grain follows the long axis.
    void box(const Paint& paint, glm::vec3 centre, glm::vec3 size, float bevel = 0.015F);

    /// A timber with its four long edges chamfered. `section` is its width, and its depth along `facing`.
    void beam(const Paint& paint, glm::vec3 from, glm::vec3 to, glm::vec2 section, glm::vec3 facing = kFront,
              float bevel = 0.015F);

    /// Any smooth surface. Its front is where u runs right and v up.
    void sheet(const Paint& paint, glm::ivec2 cells, const Surface& surface, glm::vec2 metres = {1.0F, 1.0F});

    /// Through knots of (x, y, z, radius), with closed ends.
    void tube(const Paint& paint, const std::vector<glm::vec4>& knots, const TubeStyle& style = {});
    void rod(const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int sides = 6);

    /// A hoop that lies flat.
    void ring(const Paint& paint, glm::vec3 centre, float radius, float thickness, int sides = 12);

    /// Turns an outline of (radius, height), which runs up the outside, round the upright through `foot`.
    void lathe(const Paint& paint, glm::vec3 foot, const std::vector<glm::vec2>& outline, int sides = 12);
    void ball(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int sides = 10);

    /// Any simple outline in the XY plane, which swells to `thickness` within `margin` of its edge.
    void slab(const Paint& paint, std::vector<glm::vec2> outline, float thickness, float margin, Edge edge);

    /// A lump with uneven facets.
    void rock(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int sides = 6);

    /// A pointed prism.
    void gem(const Paint& paint, glm::vec3 foot, glm::vec3 tip, float radius, int sides = 6);

    /// Folded along its midrib, and arched towards `facing` by that share of its length.
    void leaf(const Paint& paint, glm::vec3 stalk, glm::vec3 tip, float width, glm::vec3 facing = kUp,
              float arch = 0.15F);

    /// Small diamonds that take their normal from the clump, paler on top.
    void foliage(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int leaves, float leaf_size);

    /// Copies finished triangles into the present frame.
    void stamp(const PropMesh& mesh);

    /// Darkens all that is built so far towards the ground, below `height`.
    void shade_foot(float height);

    [[nodiscard]] Prop finish(const IconPose& icon = {}) &&;

private:
    /// Calls `build(fine)` for each level that is being built, with the other one shut.
    void each_level(const std::function<void(bool fine)>& build);

    /// `triangles` are indices of `corners`, in either winding.
    void add(const Paint& paint, const std::vector<Corner>& corners, const std::vector<int>& triangles);
    void grid(const Paint& paint, glm::ivec2 cells, const Surface& surface, glm::vec2 metres);
    void facets(const Paint& paint, const std::vector<std::vector<glm::vec3>>& rings, float roundness);
    void chamfers(const Paint& paint, glm::vec3 centre, glm::vec3 inner, float bevel);

    State state_;
    Prop prop_;
};

/// The unit vector, or +Y for none.
glm::vec3 direction_of(glm::vec3 vector);

/// A point's place on whichever axis plane lies nearest to its face.
glm::vec2 projected(glm::vec3 point, glm::vec3 normal);

}  // namespace wildseed::props
