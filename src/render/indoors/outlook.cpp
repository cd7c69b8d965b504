#include "render/indoors/outlook.hpp"

#include "core/math.hpp"
#include "render/indoors/indoor_settings.hpp"

namespace wildseed {
namespace {

constexpr float kSightFromAbove = 120.0F;
constexpr float kSightFromWithinWalls = 20.0F;
constexpr float kLeastDip = 0.3F;

}  // namespace

void Outlook::look(const Interior& interior, const Camera& camera, glm::ivec2 size, double time) {
    const SightGrid& grid = interior.grid;
    view = View::of(camera, size);
    view.to_clip[3][2] = kIndoorNearPlane;
    eye = camera.position;
    seconds = time;
    from_above = eye.y > interior.height;
    focus = from_above ? eye + view.forward * (eye.y / std::max(-view.forward.y, kLeastDip)) : eye;
    if (from_above || !grid.is_open(grid.tile_at(flat(eye)))) {
        tiles = grid.around(flat(focus), from_above ? kSightFromAbove : kSightFromWithinWalls);
    } else {
        tiles = grid.seen_from(flat(eye), kIndoorSight, SightGrid::Doors::block);
    }
    in_sight_.assign(grid.count(), 0);
    for (const glm::ivec2 tile : tiles) {
        in_sight_[grid.index(tile)] = 1;
    }
}

bool Outlook::reaches(const SightGrid& grid, glm::vec2 place, float radius) const {
    const glm::ivec2 low = grid.tile_at(place - radius);
    const glm::ivec2 high = grid.tile_at(place + radius);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            if (grid.is_open({x, z}) && holds(grid.index({x, z}))) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace wildseed
