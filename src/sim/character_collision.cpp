#include "sim/character_collision.hpp"

#include <limits>

#include "core/math.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr double kLongestStep = 0.15;  ///< Well under a body's radius, so that nothing is jumped through.
constexpr double kLongestPush = 0.2;   ///< A body that starts inside something eases out.
constexpr double kTolerance = 0.01;
constexpr int kPasses = 4;
constexpr double kNoFloor = -std::numeric_limits<double>::infinity();

/// One short move of a body. Whatever is too steep to stand on pushes only sideways, so it can never be climbed.
class Step {
public:
    Step(Character& body, Surroundings& surroundings, const CharacterTuning& tuning)
        : body_(body),
          surroundings_(surroundings),
          tuning_(tuning),
          obstacles_(surroundings.obstacles_near(flat(body.feet))),
          start_(body),
          least_flatness_(1.0 / std::sqrt(1.0 + tuning.max_slope * tuning.max_slope)) {}

    void take(double seconds) {
        const glm::dvec3 motion = body_.velocity * seconds;
        // Feet that were on the ground follow it down any slope they could walk up.
        const double cling = start_.on_ground ? glm::length(flat(motion)) * tuning_.max_slope + 0.1 : 0.0;
        body_.feet += motion;
        for (int pass = 0; pass < kPasses; ++pass) {
            stand_on_floor(cling);
            const bool left_slope = leave_steep_ground();
            if (!leave_obstacles() && !left_slope) {
                break;
            }
        }
        stand_on_floor(cling);

        const double overlap = overlap_at(body_.feet);
        if (overlap > kTolerance && overlap > overlap_at(start_.feet)) {
            stay_wedged(motion);
        }
        body_.feet.y = std::max(body_.feet.y, surroundings_.ground_height(flat(body_.feet)));
    }

private:
    [[nodiscard]] bool too_steep(glm::dvec2 gradient) const { return glm::length(gradient) > tuning_.max_slope; }

    [[nodiscard]] double overlap_at(glm::dvec3 feet) const {
        return std::max(deepest_overlap(obstacles_, feet, tuning_), surroundings_.ground_height(flat(feet)) - feet.y);
    }

    /// The highest thing under the feet, or within a step above them, that can be stood on.
    [[nodiscard]] double floor_height() const {
        const glm::dvec2 place = flat(body_.feet);
        double floor = too_steep(ground_gradient(surroundings_, place)) ? kNoFloor : surroundings_.ground_height(place);
        const double knee = start_.feet.y + tuning_.step_height;
        for (const Obstacle& obstacle : obstacles_) {
            if (!may_be_within(obstacle, place, tuning_.radius)) {
                continue;
            }
            const auto perch = perch_on(obstacle, place, tuning_.radius);
            if (perch && perch->height <= knee && (perch->flatness >= least_flatness_ || perch->top <= knee)) {
                floor = std::max(floor, perch->height);
            }
        }
        return floor;
    }

    void stand_on_floor(double cling) {
        const double floor = floor_height();
        body_.on_ground = body_.velocity.y <= 0.0 && body_.feet.y <= floor + cling;
        body_.feet.y = body_.on_ground ? floor : std::max(body_.feet.y, floor);
        if (body_.on_ground) {
            body_.velocity.y = 0.0;
        }
    }

    bool leave_steep_ground() {
        const double depth = surroundings_.ground_height(flat(body_.feet)) - body_.feet.y;
        if (depth <= 0.0) {
            return false;
        }
        const glm::dvec2 gradient = ground_gradient(surroundings_, flat(body_.feet));
        const double slope = glm::length(gradient);
        push(glm::dvec3(-gradient.x, 0.0, -gradient.y) / slope, depth / slope);
        body_.velocity.y = std::max(body_.velocity.y, -tuning_.max_slide_speed);
        return true;
    }

    bool leave_obstacles() {
        bool pushed = false;
        for (const Obstacle& obstacle : obstacles_) {
            if (!may_be_within(obstacle, flat(body_.feet), tuning_.radius)) {
                continue;
            }
            const Contact contact = contact_with(obstacle, body_.feet, tuning_.radius, tuning_.height);
            if (contact.depth <= kTolerance / 10.0) {
                continue;
            }
            pushed = true;
            if (std::abs(contact.normal.y) < least_flatness_) {
                const double sideways = glm::length(flat(contact.normal));
                push(glm::dvec3(contact.normal.x, 0.0, contact.normal.z) / sideways, contact.depth / sideways);
            } else {
                push(contact.normal, contact.depth);
            }
        }
        return pushed;
    }

    /// Also takes away the part of the velocity that runs against the push.
    void push(glm::dvec3 direction, double distance) {
        body_.feet += direction * std::min(distance, kLongestPush);
        body_.velocity -= direction * std::min(glm::dot(body_.velocity, direction), 0.0);
    }

    /// The gap is too narrow. A body that fell into it is held up by its sides, and so can jump out.
    void stay_wedged(glm::dvec3 motion) {
        body_.feet = start_.feet;
        body_.velocity = glm::dvec3(0.0);
        body_.on_ground = motion.y <= 0.0;
        // Pressing into a corner must not stop a jump or a fall.
        const glm::dvec3 straight = start_.feet + glm::dvec3(0.0, motion.y, 0.0);
        if (motion.y != 0.0 && overlap_at(straight) <= kTolerance) {
            body_.feet = straight;
            body_.velocity.y = start_.velocity.y;
            body_.on_ground = false;
        }
    }

    Character& body_;
    Surroundings& surroundings_;
    const CharacterTuning& tuning_;
    std::span<const Obstacle> obstacles_;
    Character start_;
    double least_flatness_;
};

}  // namespace

void sweep_character(Character& body, Surroundings& surroundings, const CharacterTuning& tuning) {
    const int steps = 1 + static_cast<int>(glm::length(body.velocity) * kTickSeconds / kLongestStep);
    for (int step = 0; step < steps; ++step) {
        Step(body, surroundings, tuning).take(kTickSeconds / steps);
    }
}

glm::dvec2 ground_gradient(Surroundings& surroundings, glm::dvec2 place) {
    // Measured across a foot's length, so that the bottom of a crease counts as level.
    constexpr double kHalfSpan = 0.125;
    const auto rise = [&](glm::dvec2 step) {
        const double ahead = surroundings.ground_height(place + step);
        return ahead - surroundings.ground_height(place - step);
    };
    return glm::dvec2{rise({kHalfSpan, 0.0}), rise({0.0, kHalfSpan})} / (2.0 * kHalfSpan);
}

double deepest_overlap(std::span<const Obstacle> obstacles, glm::dvec3 feet, const CharacterTuning& tuning) {
    double deepest = 0.0;
    for (const Obstacle& obstacle : obstacles) {
        if (may_be_within(obstacle, flat(feet), tuning.radius)) {
            deepest = std::max(deepest, contact_with(obstacle, feet, tuning.radius, tuning.height).depth);
        }
    }
    return deepest;
}

}  // namespace wildseed
