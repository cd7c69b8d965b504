#include "gen/dungeon/excavation.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

using tiling::across;
using tiling::is_wall;
using tiling::kSides;

constexpr int kTriesPerSide = 4;
constexpr int kTriesPerLoop = 40;
constexpr float kBentShare = 0.3F;

/// A wall that may yet get a hallway. Each failure asks for a smaller room beyond it.
struct Prospect {
    int room;
    int side;
    int tries = 0;
};

/// The tile of a rectangle's `side` that lies `offset` tiles along it.
glm::ivec2 rim_tile(glm::ivec2 size, glm::ivec2 side, int offset) {
    return glm::max(side, 0) * (size - 1) + glm::abs(across(side)) * offset;
}

int length_of(glm::ivec2 size, glm::ivec2 side) {
    return side.x == 0 ? size.x : size.y;
}

}  // namespace

Excavation::Excavation(Dungeon& dungeon, const DungeonProfile& profile, Seed seed)
    : dungeon_(dungeon), profile_(profile), rng_(seed) {}

void Excavation::dig_rooms() {
    Allowance allowance{std::min({profile_.largest_room, dungeon_.size.x - 2, dungeon_.size.y - 2}),
                        profile_.longest_hall};
    while (!grow(allowance) && !allowance.lattice) {
        allowance.lattice = allowance.largest_room == profile_.smallest_room && allowance.longest_hall == kShortestHall;
        allowance.largest_room = std::max(allowance.largest_room - 1, profile_.smallest_room);
        allowance.longest_hall = std::max(allowance.longest_hall - 1, kShortestHall);
    }
}

void Excavation::reset() {
    const auto count = static_cast<std::size_t>(dungeon_.size.x) * dungeon_.size.y;
    dungeon_.tiles.assign(count, DungeonTile::wall);
    dungeon_.room_of.assign(count, -1);
    reserved_.assign(count, 0);
    link_of_.resize(count);
    dungeon_.rooms.clear();
    dungeon_.links.clear();
    dungeon_.doorways.clear();
}

bool Excavation::grow(const Allowance& allowance) {
    reset();
    const glm::ivec2 first = draw_size(allowance.largest_room);
    glm::ivec2 low = (dungeon_.size - first) / 2;
    if (allowance.lattice) {
        const int pitch = first.x + kShortestHall;
        low = 1 + dungeon_.size % pitch / 2 + dungeon_.size / pitch / 2 * pitch;
    }
    add_room({.low = low, .size = first});
    std::vector<Prospect> prospects{{0, 0}, {0, 1}, {0, 2}, {0, 3}};
    while (!prospects.empty() && std::ssize(dungeon_.rooms) < profile_.rooms) {
        Prospect& prospect = prospects[rng_.below(static_cast<int>(prospects.size()))];
        const int leeway = allowance.largest_room - profile_.smallest_room;
        const int largest = allowance.largest_room - leeway * std::max(prospect.tries - 1, 0) / (kTriesPerSide - 1);
        const bool dug = annex(prospect.room, kSides[prospect.side], allowance, largest);
        if (dug || ++prospect.tries == kTriesPerSide) {
            prospect = prospects.back();
            prospects.pop_back();
        }
        for (int side = 0; dug && side < 4; ++side) {
            if (kSides[side] != -dungeon_.doorways.back().inward) {
                prospects.push_back({dungeon_.doorways.back().room, side});
            }
        }
    }
    return std::ssize(dungeon_.rooms) == profile_.rooms;
}

glm::ivec2 Excavation::draw_size(int largest) {
    const int choices = largest - profile_.smallest_room + 1;
    const glm::ivec2 size = profile_.smallest_room + glm::ivec2{rng_.below(choices), rng_.below(choices)};
    return glm::min(size, 2 * glm::ivec2(size.y, size.x));
}

bool Excavation::annex(int room, glm::ivec2 side, const Allowance& allowance, int largest) {
    Tunnel tunnel = open(room, side, allowance.lattice);
    const int choices = allowance.longest_hall - kShortestHall + 1;
    const int first_draw = rng_.below(choices);
    if (choices > 1 && rng_.chance(kBentShare)) {
        const int length = kShortestHall + std::max(first_draw, 1);
        const int before = kShortestHall + rng_.below(length - kShortestHall);
        if (!advance(tunnel, before) || !bend(tunnel, rng_.below(2)) || !advance(tunnel, length - before)) {
            return false;
        }
    } else if (!advance(tunnel, kShortestHall + std::min(first_draw, rng_.below(choices)))) {
        return false;
    }
    const glm::ivec2 size = draw_size(largest);
    const int wall = length_of(size, tunnel.heading);
    const int offset = allowance.lattice ? wall / 2 : 1 + rng_.below(wall - 2);
    const Room next{.low = tunnel.head + tunnel.heading - rim_tile(size, -tunnel.heading, offset), .size = size};
    if (!vacant(next)) {
        return false;
    }
    const auto index = static_cast<int>(dungeon_.rooms.size());
    add_room(next);
    add_hall(tunnel, index);
    dungeon_.doorways.push_back({tunnel.head, tunnel.heading, index});
    return true;
}

bool Excavation::vacant(const Room& room) const {
    const glm::ivec2 end = room.low + room.size;
    if (room.low.x < 1 || room.low.y < 1 || end.x >= dungeon_.size.x || end.y >= dungeon_.size.y) {
        return false;
    }
    for (int z = room.low.y; z < end.y; ++z) {
        if (std::memchr(&reserved_[dungeon_.index({room.low.x, z})], 1, room.size.x) != nullptr) {
            return false;
        }
    }
    return true;
}

void Excavation::reserve(glm::ivec2 low, glm::ivec2 size, int margin) {
    const glm::ivec2 from = glm::max(low - margin, 0);
    const glm::ivec2 to = glm::min(low + size + margin, dungeon_.size);
    for (int z = from.y; z < to.y; ++z) {
        std::fill_n(&reserved_[dungeon_.index({from.x, z})], to.x - from.x, 1);
    }
}

void Excavation::add_room(const Room& room) {
    for (int z = 0; z < room.size.y; ++z) {
        const std::size_t row = dungeon_.index(room.low + glm::ivec2(0, z));
        std::fill_n(&dungeon_.tiles[row], room.size.x, DungeonTile::room);
        std::fill_n(&dungeon_.room_of[row], room.size.x, static_cast<std::int16_t>(dungeon_.rooms.size()));
    }
    reserve(room.low, room.size, kShortestHall);
    dungeon_.rooms.push_back(room);
}

Excavation::Tunnel Excavation::open(int room, glm::ivec2 side, bool centred) {
    const Room& from = dungeon_.rooms[room];
    const int wall = length_of(from.size, side);
    const glm::ivec2 rim = from.low + rim_tile(from.size, side, centred ? wall / 2 : 1 + rng_.below(wall - 2));
    return {.head = rim, .heading = side, .mouth = {rim + side, -side, room}};
}

bool Excavation::solid_ahead(const Tunnel& tunnel) const {
    const glm::ivec2 next = tunnel.head + tunnel.heading;
    const glm::ivec2 aside = across(tunnel.heading);
    return is_wall(dungeon_, next) && is_wall(dungeon_, next + aside) && is_wall(dungeon_, next - aside);
}

bool Excavation::advance(Tunnel& tunnel, int tiles) const {
    for (int step = 0; step < tiles; ++step) {
        const glm::ivec2 next = tunnel.head + tunnel.heading;
        const bool inside = next.x > 0 && next.y > 0 && next.x < dungeon_.size.x - 1 && next.y < dungeon_.size.y - 1;
        if (!inside || tunnel.length == profile_.longest_hall || !solid_ahead(tunnel)) {
            return false;
        }
        tunnel.head = next;
        tunnel.tiles[tunnel.length++] = next;
    }
    return true;
}

bool Excavation::bend(Tunnel& tunnel, int way) const {
    const bool solid = solid_ahead(tunnel);
    tunnel.heading = across(tunnel.heading) * (2 * way - 1);
    return solid;
}

void Excavation::add_hall(const Tunnel& tunnel, int to) {
    for (int i = 0; i < tunnel.length; ++i) {
        const std::size_t at = dungeon_.index(tunnel.tiles[i]);
        dungeon_.tiles[at] = DungeonTile::hall;
        link_of_[at] = static_cast<std::int16_t>(dungeon_.links.size());
        reserve(tunnel.tiles[i], {1, 1}, 1);
    }
    dungeon_.links.push_back({tunnel.mouth.room, to});
    dungeon_.doorways.push_back(tunnel.mouth);
}

void Excavation::dig_loops() {
    joinable_.assign(dungeon_.links.size(), true);
    int wanted = tiling::share_of(dungeon_.rooms.size(), profile_.loops);
    for (int tries = kTriesPerLoop * (wanted + 1); tries > 0 && wanted > 0; --tries) {
        const int room = rng_.below(profile_.rooms);
        wanted -= try_loop(room, kSides[rng_.below(4)]) ? 1 : 0;
    }
}

bool Excavation::try_loop(int room, glm::ivec2 side) {
    Tunnel tunnel = open(room, side, false);
    if (!advance(tunnel, kShortestHall)) {
        return false;
    }
    if (break_through(tunnel)) {
        return true;
    }
    const int first_way = rng_.below(2);
    do {
        for (const int way : {first_way, 1 - first_way}) {
            Tunnel bent = tunnel;
            if (bend(bent, way) && advance(bent, 1) && break_through(bent)) {
                return true;
            }
        }
    } while (advance(tunnel, 1));
    return false;
}

bool Excavation::break_through(Tunnel tunnel) {
    advance(tunnel, kLongestHall);
    const int from = tunnel.mouth.room;
    const glm::ivec2 reached = tunnel.head + tunnel.heading;
    const glm::ivec2 aside = across(tunnel.heading);
    if (const int room = dungeon_.room_at(reached); room >= 0) {
        if (is_wall(dungeon_, reached + aside) || is_wall(dungeon_, reached - aside) || !may_join(from, room)) {
            return false;
        }
        add_hall(tunnel, room);
        dungeon_.doorways.push_back({tunnel.head, tunnel.heading, room});
    } else if (dungeon_.at(reached) == DungeonTile::hall) {
        const int link = link_of_[dungeon_.index(reached)];
        const RoomLink ends = dungeon_.links[link];
        if (!joinable_[link] ||
            !std::ranges::all_of(std::array{ends.from, ends.to}, [&](int end) { return may_join(from, end); })) {
            return false;
        }
        joinable_[link] = false;
        add_hall(tunnel, ends.from);
        dungeon_.links.push_back({from, ends.to});
    } else {
        return false;
    }
    joinable_.resize(dungeon_.links.size(), false);
    return true;
}

bool Excavation::may_join(int from, int to) const {
    const auto joins = [&](RoomLink link) {
        return (link.from == from && link.to == to) || (link.from == to && link.to == from);
    };
    return from != to && dungeon_.rooms[from].locked == dungeon_.rooms[to].locked &&
           std::ranges::none_of(dungeon_.links, joins);
}

}  // namespace wildseed
