#include "gen/town/features/yard.hpp"

#include <utility>

namespace wildseed::town::features {
namespace {

constexpr float kDoorstep = 0.6F;

/// As for `heading`.
float yaw_along(glm::vec3 way) {
    return arc_tangent(-way.x, -way.z) / kRadiansPerDegree;
}

int shape_of(const Feature& feature) {
    const int count = shape_count(feature.kind);
    return static_cast<int>(wrap_index(feature.shape.value_or(Rng(feature.seed.derive("shape")).below(count)), count));
}

}  // namespace

Yard::Frame::Frame(Yard& yard, const Place& place) : yard_(&yard), saved_(yard.pose_), scope_(yard.kit.at(place)) {
    const glm::vec3 yaw = around(place.yaw);
    const glm::vec3 pitch = dial(place.pitch);
    const glm::vec3 roll = dial(place.roll);
    yard.pose_ = {saved_.turn * glm::mat3({yaw.z, 0, -yaw.x}, kUp, yaw) *
                      glm::mat3(kAcross, {0, pitch.x, pitch.y}, {0, -pitch.y, pitch.x}) *
                      glm::mat3(roll, {-roll.y, roll.x, 0}, kFront),
                  yard.placed(place.at), saved_.scale * place.scale.x};
}

Yard::Yard(const Feature& made, Level at_level)
    : feature(made),
      shape(shape_of(made)),
      level(at_level),
      rng(made.seed.derive("plan")),
      kit(made.seed.derive("details")) {}

Kit::Scope Yard::only_this_level() {
    return level == Level::fine ? kit.details() : kit.stand_in();
}

void Yard::claim(glm::vec2 half, float height) {
    blueprint.half = half;
    blueprint.height = height;
    blueprint.entrance = kFront * (half.y + kDoorstep);
}

void Yard::solid_bar(glm::vec3 from, glm::vec3 to, float radius) {
    const Solid bar{placed(from), placed(to), radius * pose_.scale};
    if (std::max(bar.from.y, bar.to.y) + bar.radius > -kFooting) {
        blueprint.solids.push_back(bar);
    }
}

void Yard::solid_slab(glm::vec3 from, glm::vec3 to, float half_width, float thickness) {
    blueprint.solids.push_back({placed(from), placed(to), half_width * pose_.scale, thickness * pose_.scale});
}

void Yard::solid_box(glm::vec3 centre, glm::vec3 size) {
    const glm::vec3 top = centre + kUp * size.y / 2.0F;
    const glm::vec3 reach = (size.x > size.z ? kAcross : kFront) * size / 2.0F;
    solid_slab(top - reach, top + reach, std::min(size.x, size.z) / 2, size.y);
}

void Yard::solid_drum(glm::vec3 foot, float radius, float height) {
    const glm::vec3 top = foot + kUp * height;
    if (height > radius * 3) {
        solid_bar(foot, top - kUp * radius, radius);
    } else if (radius < 0.6F) {
        solid_box(foot + kUp * height / 2.0F, {radius * 1.7F, height, radius * 1.7F});
    } else {
        // Three slabs cross to make a hexagon with a flat top.
        for (const float angle : {0.0F, 60.0F, 120.0F}) {
            const glm::vec3 reach = around(angle) * radius * 0.93F;
            solid_slab(top - reach, top + reach, radius * 0.537F, height + (foot.y > 0 ? 0 : kFooting));
        }
    }
}

void Yard::spot(Spot::Kind kind, glm::vec3 feet, glm::vec3 thing, const std::vector<glm::vec3>& way) {
    const glm::vec3 gaze = placed(thing) - placed(feet);
    Spot& made =
        blueprint.spots.emplace_back(Spot{kind, placed(feet), yaw_along(gaze), placed(thing), yaw_along(-gaze)});
    for (const glm::vec3 corner : way) {
        made.way.push_back(placed(corner));
    }
}

void Yard::spot_before(Spot::Kind kind, glm::vec3 thing, float distance, const std::vector<glm::vec3>& way) {
    spot(kind, {thing.x, 0, thing.z + distance}, thing, way);
}

void Yard::light(glm::vec3 at, float radius, glm::vec3 colour) {
    blueprint.lights.push_back({placed(at), radius, colour});
}

void Yard::smoke(glm::vec3 at) {
    blueprint.smokes.push_back(placed(at));
}

void Yard::room(glm::vec3 low, glm::vec3 high) {
    blueprint.rooms.push_back({glm::min(placed(low), placed(high)), glm::max(placed(low), placed(high))});
}

void Yard::moving(MovingPart part, const std::function<void()>& draw) {
    if (level == Level::plan) {
        return;
    }
    if (level == Level::far) {
        const auto at_pivot = kit.at({.at = part.pivot});
        draw();
        return;
    }
    Kit rest = std::exchange(kit, Kit(feature.seed.derive("part").at(std::ssize(parts))));
    {
        const auto only = only_this_level();
        const auto aligned = kit.along({}, pose_.turn[1], pose_.turn[2]);
        const auto sized = kit.at({.scale = glm::vec3(pose_.scale)});
        draw();
    }
    part.prop = std::exchange(kit, std::move(rest)).finish();
    part.pivot = placed(part.pivot);
    part.axis = pose_.turn * part.axis;
    parts.push_back(std::move(part));
}

}  // namespace wildseed::town::features
