#include "client/stage/doors_view.hpp"

#include "client/stage/particle_styles.hpp"

namespace wildseed {
namespace {

constexpr double kDoorsSeenWithin = 170.0;
constexpr double kDoorsLightWithin = 60.0;
constexpr glm::vec3 kDoorLight{0.45F, 1.0F, 1.6F};
constexpr glm::vec3 kKeyLight{1.5F, 1.05F, 0.4F};

}  // namespace

void show_lone_doors(const SceneWork& work) {
    for (const LoneDoor& door : work.realm.doors_near(flat(work.moment.camera.position), kDoorsSeenWithin)) {
        const bool aimed = work.target.kind == Target::Kind::lone_door;
        work.moment.fixtures.push_back({.prop = work.shelf.prop({.shape = PropShape::lone_door}),
                                        .position = door.position,
                                        .rotation = yaw_turn(door.yaw),
                                        .highlight = aimed ? 0.25F : 0.0F});
        if (work.distance_to(door.position) < kDoorsLightWithin) {
            const glm::dvec3 sill = door.position + glm::dvec3(turned({0.0F, 1.3F, 0.7F}, door.yaw));
            work.moment.footprints.push_back({door.place(), 1.3F, Footprint::kNoRoof, true});
            work.add_light(sill, 6.0F, kDoorLight);
            work.particles.emit(kSparkle, sill, 5.0F * work.seconds, kDoorLight, work.seconds);
        }
    }
}

void show_key(const SceneWork& work) {
    for (const Spawn& spawn : work.realm.dungeon().spawns) {
        if (spawn.kind == Spawn::Kind::key && work.realm.storey().key == KeyState::lying) {
            const glm::dvec3 place = on_floor(spawn.place, 1.15 + 0.08 * sine(work.time() * 1.7F));
            work.moment.fixtures.push_back(
                {.prop = work.shelf.prop({.shape = PropShape::key}),
                 .position = place,
                 .rotation = yaw_turn(work.time() * 60.0F) * rotation_about({1.0F, 0.0F, 0.0F}, 1.2F),
                 .scale = 2.2F,
                 .highlight = 0.7F});
            work.add_light(place + glm::dvec3(0.0, 0.5, 0.0), 4.0F, kKeyLight);
            work.particles.emit(kSparkle, place, 9.0F * work.seconds, kKeyLight, work.seconds);
        }
    }
}

}  // namespace wildseed
