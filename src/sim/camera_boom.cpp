#include "sim/camera_boom.hpp"

#include "core/math.hpp"

namespace wildseed {

double clear_distance(Surroundings& surroundings, glm::dvec3 from, glm::dvec3 direction, double length, double radius) {
    constexpr int kRefinements = 6;
    const auto blocked = [&](double distance) {
        const glm::dvec3 bottom = from + direction * distance - glm::dvec3(0, radius, 0);
        return bottom.y < surroundings.ground_height(flat(bottom)) ||
               std::ranges::any_of(
                   surroundings.obstacles_near(flat(bottom)),
                   [&](const Obstacle& obstacle) {
                       return may_be_within(obstacle, flat(bottom), radius) &&
                              contact_with(obstacle, bottom, radius, 2 * radius).depth > 0;
                   });
    };
    double clear = 0;
    while (clear < length && !blocked(std::min(clear + radius, length))) {
        clear = std::min(clear + radius, length);
    }
    double step = radius;
    for (int i = 0; i < kRefinements && clear < length; ++i) {
        step /= 2;
        clear += clear + step > length || blocked(clear + step) ? 0 : step;
    }
    return clear;
}

}  // namespace wildseed
