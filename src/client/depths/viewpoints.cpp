#include "client/depths/viewpoints.hpp"

#include "core/math.hpp"
#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

constexpr float kBestDistance = 5.5F;
constexpr float kHalfViewCosine = 0.74F;
constexpr int kHeadings = 24;

/// How well a thing shows from a place: most at a middling distance, and less than nothing if it crowds the lens.
float appeal_of(glm::vec2 offset, glm::vec2 way) {
    const float distance = glm::length(offset) + 1e-3F;
    if (glm::dot(offset, way) < kHalfViewCosine * distance) {
        return 0.0F;
    }
    return distance < 2.2F ? -1.5F : std::min(distance / kBestDistance, square(kBestDistance / distance));
}

bool has_clear_line(const Dungeon& dungeon, int room, glm::vec2 from, glm::vec2 to) {
    constexpr int kSteps = 16;
    for (int step = 1; step < kSteps; ++step) {
        if (dungeon.room_at(glm::mix(from, to, static_cast<float>(step) / kSteps) / kTileSide) != room) {
            return false;
        }
    }
    return true;
}

/// Each has a place, and how much it is worth.
std::vector<glm::vec3> sights_of(const Dungeon& dungeon, int room) {
    std::vector<glm::vec3> sights;
    for (const Furnishing& one : dungeon.furnishings) {
        if (one.room == room) {
            sights.emplace_back((one.min + one.max) / 2.0F, 1.0F);
        }
    }
    for (const Doorway& doorway : dungeon.doorways) {
        if (doorway.room == room) {
            sights.emplace_back(doorway.middle(), 2.0F);
        }
    }
    if (dungeon.exit.room == room) {
        sights.emplace_back(dungeon.exit.door(), 6.0F);
    }
    tiling::for_each_tile(dungeon, dungeon.rooms[room],
                          [&](glm::ivec2 tile) { sights.emplace_back(tiling::middle_of(tile), 0.1F); });
    return sights;
}

}  // namespace

Camera view_of_room(const Dungeon& dungeon, int room) {
    const std::vector<glm::vec3> sights = sights_of(dungeon, room);
    Camera best{.field_of_view = kVisitorLens};
    float most = -1e9F;
    tiling::for_each_tile(dungeon, dungeon.rooms[room], [&](glm::ivec2 tile) {
        const glm::vec2 eye = tiling::middle_of(tile);
        std::vector<glm::vec3> seen = sights;
        std::erase_if(seen, [&](glm::vec3 sight) { return !has_clear_line(dungeon, room, eye, sight); });
        const bool crowded = std::ranges::any_of(dungeon.furnishings, [&](const Furnishing& one) {
            return glm::distance(glm::clamp(eye, one.min, one.max), eye) < dungeon.agent_radius;
        });
        for (int turn = 0; turn < kHeadings; ++turn) {
            const float yaw = static_cast<float>(turn) * 360.0F / kHeadings;
            float appeal = crowded ? -100.0F : 0.0F;
            for (const glm::vec3 sight : seen) {
                appeal += appeal_of(glm::vec2(sight) - eye, flat(heading(yaw))) * sight.z;
            }
            if (appeal > most) {
                most = appeal;
                best.position = {eye.x, kVisitorEyeHeight, eye.y};
                best.yaw = yaw;
            }
        }
    });
    return best;
}

int showiest_room(const Dungeon& dungeon) {
    constexpr int kBestArea = 16;
    std::vector<float> appeal(dungeon.rooms.size());
    for (const Furnishing& one : dungeon.furnishings) {
        if (one.room >= 0) {
            const Room& room = dungeon.rooms[one.room];
            appeal[one.room] += (room.theme == dungeon.hall_theme ? 1.0F : 0.1F) /
                                static_cast<float>(std::max(room.size.x * room.size.y, kBestArea));
        }
    }
    return static_cast<int>(std::ranges::max_element(appeal) - appeal.begin());
}

}  // namespace wildseed
