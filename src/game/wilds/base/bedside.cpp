#include "game/wilds/base/bedside.hpp"

#include "sim/camera_boom.hpp"

namespace wildseed {

glm::dvec3 bedside(const Realm& realm, const Piece& bed) {
    constexpr std::array<glm::vec3, 8> kSides{{{1.05F, 0, 0},
                                               {-1.05F, 0, 0},
                                               {1.05F, 0, 0.6F},
                                               {-1.05F, 0, 0.6F},
                                               {1.05F, 0, -0.6F},
                                               {-1.05F, 0, -0.6F},
                                               {0, 0, 1.55F},
                                               {0, 0, -1.55F}}};
    constexpr glm::dvec3 kWaist{0.0, 1.1, 0.0};
    constexpr double kLevelWithin = 0.25;
    const double radius = kPlayerTuning.radius;
    for (const glm::vec3 side : kSides) {
        const glm::dvec3 way = turned(side, bed.yaw);
        const double length = glm::length(way);
        const double drop = kWaist.y - radius - kLevelWithin;
        glm::dvec3 feet = bed.position + way;
        feet.y = realm.floor_under(feet + kWaist);
        if (std::abs(feet.y - bed.position.y) < kLevelWithin &&
            clear_distance(realm.surroundings, bed.position + kWaist, way / length, length, radius) >= length &&
            clear_distance(realm.surroundings, feet + kWaist, {0.0, -1.0, 0.0}, drop, radius) >= drop) {
            return feet;
        }
    }
    return bed.position + glm::dvec3(0.0, kPlayerTuning.step_height, 0.0);
}

}  // namespace wildseed
