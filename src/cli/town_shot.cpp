#include "cli/town_shot.hpp"

#include "cli/structure_shot.hpp"
#include "client/town_display.hpp"

namespace wildseed::cli {

Result<Image> shoot_lone_town(const TownProfile& profile, const ShotOptions& options) {
    return TownDisplay::create(profile, options.game.seed.value()).and_then([&](const TownDisplay& display) {
        const town::Town& town = display.lone.town;
        const glm::vec2 place = options.game.at.value_or(glm::dvec2(flat(town.layout.arrival)));
        const float radius = profile.radius;
        const float ground = glm::length(place) < radius ? town.grounds.height(place)
                                                         : town.grounds.height(glm::normalize(place) * radius);
        return shoot_structures(display.arranged(view_of_shot(options)), options,
                                {.yaw = town.layout.arrival_yaw,
                                 .pitch = -28.0F,
                                 .feet = {place.x, ground + display.lift(), place.y},
                                 .yaw_on_foot = town.layout.arrival_yaw,
                                 .grove = display.grove});
    });
}

}  // namespace wildseed::cli
