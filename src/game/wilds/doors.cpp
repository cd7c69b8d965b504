#include "game/wilds/doors.hpp"

#include "game/depths/stairs.hpp"

namespace wildseed {
namespace {

constexpr double kDoorNoticedWithin = 70.0;
constexpr glm::vec3 kLoneDoorSize{1.8F, 2.9F, 0.5F};

}  // namespace

Obstacle solid_of(const LoneDoor& door) {
    const glm::dvec3 top = door.position + glm::dvec3(kUp * kLoneDoorSize.y);
    const glm::dvec3 side = turned({kLoneDoorSize.x / 2.0F, 0.0F, 0.0F}, door.yaw);
    return {top - side, top + side, kLoneDoorSize.z / 2.0, kLoneDoorSize.y + 1.0};
}

void notice_doors(Realm& realm) {
    std::vector<glm::dvec2>& found = realm.state.doors_found;
    for (const LoneDoor& door : realm.doors_near(flat(realm.state.player.body.feet), kDoorNoticedWithin)) {
        if (std::ranges::find(found, door.place()) == found.end()) {
            found.push_back(door.place());
            realm.tell(
                {Event::Kind::notice, {}, "A door stands near by, with no house round it. The compass points to it"});
        }
    }
}

void enter_door(Realm& realm) {
    const std::vector<LoneDoor> doors = realm.doors_near(flat(realm.state.player.body.feet), kDoorNoticedWithin);
    if (!doors.empty()) {
        begin_trip(realm, doors.front().place());
    }
}

}  // namespace wildseed
