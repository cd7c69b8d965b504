// Whole floors of 64 x 64 tiles, and the placing of 30 props against Bullet's convexSweepTest. Each figure is the best
// of interleaved rounds, in CPU time, as other load on the machine only ever adds to it.
#include <btBulletCollisionCommon.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <vector>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/dungeon/generate.hpp"
#include "gen/dungeon/prop_placer.hpp"
#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

constexpr int kRounds = 12;
constexpr int kFloorsPerRound = 200;
constexpr int kRoomsPerRound = 200;
constexpr std::size_t kPropsPerRoom = 30;
constexpr int kRoomTiles = 10;
constexpr float kRoomMetres = kRoomTiles * kTileSide;

struct Wish {
    Furniture kind;
    WallBay bay;
};

double cpu_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// Lowers `best` to the mean microseconds of `work(i)`.
template <class Work>
void time_round(double& best, int count, Work work) {
    const double start = cpu_microseconds();
    for (int i = 0; i < count; ++i) {
        work(i);
    }
    best = std::min(best, (cpu_microseconds() - start) / count);
}

Dungeon bare_room() {
    Dungeon dungeon{.size = glm::ivec2(kRoomTiles + 2)};
    dungeon.rooms = {{.low = {1, 1}, .size = glm::ivec2(kRoomTiles)}};
    for (int i = 0; i < dungeon.size.x * dungeon.size.y; ++i) {
        const glm::ivec2 tile(i % dungeon.size.x, i / dungeon.size.x);
        const bool floor = dungeon.holds(tile - 1) && dungeon.holds(tile + 1);
        dungeon.tiles.push_back(floor ? DungeonTile::room : DungeonTile::wall);
    }
    return dungeon;
}

/// A different set for each room, so that the branch predictor cannot learn one by heart.
std::vector<Wish> wishes_for(const Dungeon& room, Seed seed) {
    Rng rng(seed);
    std::vector<Wish> wishes;
    tiling::for_each_tile(room, room.rooms[0], [&](glm::ivec2 tile) {
        for (const glm::ivec2 facing : tiling::kSides) {
            if (tiling::is_wall(room, tile - facing)) {
                wishes.push_back({static_cast<Furniture>(rng.below(kFurnitureBoxes.size())), {tile, facing}});
            }
        }
    });
    tiling::shuffle(wishes, rng);
    wishes.resize(kPropsPerRoom);
    return wishes;
}

std::size_t place_by_boxes(Dungeon& room, const std::vector<Wish>& wishes) {
    room.furnishings.clear();
    PropPlacer placer(room);
    placer.begin(0, 0.5F);
    for (const Wish& wish : wishes) {
        placer.place(wish.kind, wish.bay, 0.0F);
    }
    return room.furnishings.size();
}

/// Slides each prop from 3 m out to its wall, and keeps it unless another stops it. The world, its walls and the
/// shapes are made once, outside the timing.
class BulletRoom {
public:
    BulletRoom() {
        for (const FurnitureBox& box : kFurnitureBoxes) {
            shapes_.emplace_back(btVector3(box.size.x, box.size.y, box.size.z) / 2.0);
        }
        for (const glm::ivec2 facing : tiling::kSides) {
            const glm::vec2 middle = kTileSide + kRoomMetres / 2.0F - glm::vec2(facing) * (kRoomMetres / 2.0F + 1.0F);
            add(objects_[count_++], wall_, pose(middle, facing));
        }
    }
    BulletRoom(const BulletRoom&) = delete;
    BulletRoom& operator=(const BulletRoom&) = delete;
    ~BulletRoom() = default;

    std::size_t place(const std::vector<Wish>& wishes) {
        while (count_ > kWalls) {
            world_.removeCollisionObject(&objects_[--count_]);
        }
        for (const Wish& wish : wishes) {
            btBoxShape& shape = shapes_[static_cast<std::size_t>(wish.kind)];
            const glm::vec2 middle = tiling::middle_of(wish.bay.tile);
            btTransform from = pose(middle + 2.0F * glm::vec2(wish.bay.facing), wish.bay.facing);
            const btTransform to = pose(middle - glm::vec2(wish.bay.facing), wish.bay.facing);
            btCollisionWorld::ClosestConvexResultCallback hit(from.getOrigin(), to.getOrigin());
            world_.convexSweepTest(&shape, from, to, hit);
            if (hit.hasHit() && hit.m_hitCollisionObject->getCollisionShape() == &wall_) {
                from.setOrigin(from.getOrigin().lerp(to.getOrigin(), hit.m_closestHitFraction));
                add(objects_[count_++], shape, from);
            }
        }
        return count_ - kWalls;
    }

private:
    static constexpr std::size_t kWalls = 4;

    static btTransform pose(glm::vec2 place, glm::ivec2 facing) {
        return btTransform(btMatrix3x3(facing.y, 0, facing.x, 0, 1, 0, -facing.x, 0, facing.y),
                           {place.x, 0.0, place.y});
    }

    void add(btCollisionObject& object, btBoxShape& shape, const btTransform& transform) {
        object.setCollisionShape(&shape);
        object.setWorldTransform(transform);
        world_.addCollisionObject(&object);
    }

    btBoxShape wall_{{kRoomMetres / 2.0F, kRoomHeight, 1.0}};
    std::deque<btBoxShape> shapes_;
    std::array<btCollisionObject, kWalls + kPropsPerRoom> objects_;
    std::size_t count_ = 0;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

void time_floors(int rooms) {
    DungeonProfile profile = load_profile<DungeonProfile>("depths").value();
    profile.rooms = rooms;
    double layout = 1e9;
    double whole = 1e9;
    std::size_t props = 0;
    for (int round = 0; round < kRounds; ++round) {
        time_round(layout, kFloorsPerRound, [&](std::uint64_t i) { lay_out_dungeon(profile, Seed{i}).value(); });
        time_round(whole, kFloorsPerRound,
                   [&](std::uint64_t i) { props += make_dungeon(profile, Seed{i}).value().furnishings.size(); });
    }
    fmt::print("64x64, {} rooms: layout {:.3f} ms; with {} props and the spawns {:.3f} ms\n", rooms, layout / 1e3,
               props / kRounds / kFloorsPerRound, whole / 1e3);
}

void time_placing() {
    Dungeon room = bare_room();
    std::vector<std::vector<Wish>> wishes(kRoomsPerRound);
    for (std::size_t i = 0; i < wishes.size(); ++i) {
        wishes[i] = wishes_for(room, Seed{i});
    }
    BulletRoom bullet;
    double ours = 1e9;
    double theirs = 1e9;
    std::array<std::size_t, 2> kept{};
    for (int round = 0; round < kRounds; ++round) {
        time_round(ours, kRoomsPerRound, [&](int i) { kept[0] += place_by_boxes(room, wishes[i]); });
        time_round(theirs, kRoomsPerRound, [&](int i) { kept[1] += bullet.place(wishes[i]); });
    }
    constexpr double kRooms = 1.0 * kRounds * kRoomsPerRound;
    fmt::print("30 props: boxes {:.2f} us ({:.1f} fit); Bullet {:.1f} us ({:.1f} fit); {:.0f}x\n", ours,
               static_cast<double>(kept[0]) / kRooms, theirs, static_cast<double>(kept[1]) / kRooms, theirs / ours);
}

}  // namespace
}  // namespace wildseed

int main() {  // NOLINT(bugprone-exception-escape): out of memory may end a benchmark.
    wildseed::time_floors(wildseed::DungeonProfile{}.rooms);
    wildseed::time_floors(48);
    wildseed::time_placing();
}
