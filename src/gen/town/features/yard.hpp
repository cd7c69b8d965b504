#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <vector>

#include "gen/props/kit.hpp"
#include "gen/town/features/feature.hpp"

namespace wildseed::town::features {

using props::around;
using props::circle;
using props::dial;
using props::direction_of;
using props::kAcross;
using props::kBothSides;
using props::kFront;
using props::Kit;
using props::Paint;
using props::Place;
using props::spread;

/// How far foundations reach below the origin, so that nothing floats on a slope.
constexpr float kFooting = 1.0F;

/// A recipe is run once for each, so that what is solid and what is seen come from the same lines.
enum class Level : std::uint8_t { plan, far, coarse, fine };

/// Where a feature is put together, at one level. Places are in the present frame.
class Yard {
    struct Pose {
        glm::mat3 turn{1.0F};
        glm::vec3 origin{0.0F};
        float scale = 1.0F;
    };

public:
    /// Moves solids, spots and triangles alike until it goes. Its scale is even, and slabs need it upright.
    class [[nodiscard]] Frame {
    public:
        Frame(Yard& yard, const Place& place);
        Frame(const Frame&) = delete;
        Frame& operator=(const Frame&) = delete;
        ~Frame() { yard_->pose_ = saved_; }

    private:
        Yard* yard_;
        Pose saved_;
        Kit::Scope scope_;
    };

    Yard(const Feature& made, Level at_level);

    Feature feature;
    int shape;
    Level level;
    Rng rng;  ///< For all that the levels must agree on, so every level draws alike from it. Details use the kit's.
    Kit kit;
    Blueprint blueprint;
    std::vector<MovingPart> parts;

    Frame at(const Place& place) { return {*this, place}; }

    /// Shuts the kit's other level.
    Kit::Scope only_this_level();

    template <class T>
    [[nodiscard]] T by_level(T fine, T coarse, T far) const {
        if (level == Level::fine) {
            return fine;
        }
        return level == Level::coarse ? coarse : far;
    }

    [[nodiscard]] Paint timber() const { return {Finish::wood, feature.palette.timber}; }
    [[nodiscard]] Paint masonry() const { return {Finish::masonry, feature.palette.stone}; }
    [[nodiscard]] Paint dressed() const { return Paint(Finish::plaster, feature.palette.stone) * 1.09F; }
    [[nodiscard]] Paint plaster() const { return {Finish::plaster, feature.palette.plaster}; }
    [[nodiscard]] Paint tiles() const { return {Finish::roof_tile, feature.palette.tiles}; }
    [[nodiscard]] Paint painted() const { return {Finish::wood, feature.palette.paint}; }
    [[nodiscard]] Paint cloth() const { return {Finish::cloth, feature.palette.cloth}; }

    /// Sets the ground that it takes, with the entrance in front of that.
    void claim(glm::vec2 half, float height);

    void solid_bar(glm::vec3 from, glm::vec3 to, float radius);
    void solid_slab(glm::vec3 from, glm::vec3 to, float half_width, float thickness);
    void solid_box(glm::vec3 centre, glm::vec3 size);
    void solid_drum(glm::vec3 foot, float radius, float height);

    /// Whoever stands at `feet` faces `thing`.
    void spot(Spot::Kind kind, glm::vec3 feet, glm::vec3 thing, const std::vector<glm::vec3>& way = {});

    /// A seat, a bed or a chest, which faces +Z, and is come to from there.
    void spot_before(Spot::Kind kind, glm::vec3 thing, float distance, const std::vector<glm::vec3>& way = {});

    void light(glm::vec3 at, float radius, glm::vec3 colour);
    void smoke(glm::vec3 at);
    void room(glm::vec3 low, glm::vec3 high);

    /// `draw` has the pivot for its origin. At the far level it is drawn in with the rest.
    void moving(MovingPart part, const std::function<void()>& draw);

private:
    [[nodiscard]] glm::vec3 placed(glm::vec3 point) const { return pose_.origin + pose_.turn * point * pose_.scale; }

    Pose pose_;
};

}  // namespace wildseed::town::features
