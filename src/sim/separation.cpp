#include "sim/separation.hpp"

#include <vector>

#include "core/random.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

glm::dvec2 parting_direction(std::size_t first, std::size_t second) {
    Rng rng(Seed{combine_hashes(first, second)});
    return glm::normalize(glm::dvec2(flat(heading(rng.range(0.0F, 360.0F)))));
}

}  // namespace

void separate_bodies(std::span<Body> bodies, double max_speed) {
    constexpr double kSamePoint = 1e-5;  // Above the spacing of doubles at the edge of the world.
    std::vector<glm::dvec2> shifts(bodies.size(), glm::dvec2(0.0));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (std::size_t j = i + 1; j < bodies.size(); ++j) {
            const Body& first = bodies[i];
            const Body& second = bodies[j];
            const glm::dvec3 gap = second.feet - first.feet;
            const double distance = glm::length(flat(gap));
            const double overlap = first.radius + second.radius - distance;
            if (overlap <= 0.0 || gap.y >= first.height || -gap.y >= second.height) {
                continue;
            }
            const glm::dvec2 direction = distance > kSamePoint ? flat(gap) / distance : parting_direction(i, j);
            const glm::dvec2 shift_per_mass = direction * (overlap / (first.mass + second.mass));
            shifts[i] -= shift_per_mass * second.mass;
            shifts[j] += shift_per_mass * first.mass;
        }
    }
    const double limit = max_speed * kTickSeconds;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const double length = glm::length(shifts[i]);
        const glm::dvec2 shift = length > limit ? shifts[i] * (limit / length) : shifts[i];
        bodies[i].feet += glm::dvec3(shift.x, 0.0, shift.y);
    }
}

}  // namespace wildseed
