#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

/// Digs a floor outwards from one room. Hallways are a tile wide, touch other floor only at their ends, and never meet
/// a room at its corner.
class Excavation {
public:
    Excavation(Dungeon& dungeon, const DungeonProfile& profile, Seed seed);

    /// Leaves a tree: link `i` leads from an earlier room to room `i + 1`, which it enters by doorway `2 * i + 1`.
    void dig_rooms();

    /// Adds hallways that lead to another room or hallway, on the same side of the lock.
    void dig_loops();

private:
    /// A crowded floor is dug again with less of each, and at last as a lattice, which holds `most_rooms()`.
    struct Allowance {
        int largest_room;
        int longest_hall;
        bool lattice = false;
    };

    struct Tunnel {
        std::array<glm::ivec2, kLongestHall> tiles;
        int length = 0;
        glm::ivec2 head;  ///< The last tile, or at first the room's.
        glm::ivec2 heading;
        Doorway mouth;
    };

    bool grow(const Allowance& allowance);
    void reset();
    [[nodiscard]] glm::ivec2 draw_size(int largest);
    bool annex(int room, glm::ivec2 side, const Allowance& allowance, int largest);
    [[nodiscard]] bool vacant(const Room& room) const;
    void reserve(glm::ivec2 low, glm::ivec2 size, int margin);
    void add_room(const Room& room);

    [[nodiscard]] Tunnel open(int room, glm::ivec2 side, bool centred);
    [[nodiscard]] bool solid_ahead(const Tunnel& tunnel) const;
    bool advance(Tunnel& tunnel, int tiles) const;
    bool bend(Tunnel& tunnel, int way) const;
    void add_hall(const Tunnel& tunnel, int to);

    bool try_loop(int room, glm::ivec2 side);
    bool break_through(Tunnel tunnel);
    [[nodiscard]] bool may_join(int from, int to) const;

    Dungeon& dungeon_;
    const DungeonProfile& profile_;
    Rng rng_;
    std::vector<std::uint8_t> reserved_;  ///< Tiles too near to floor for a new room.
    std::vector<std::int16_t> link_of_;   ///< For a hallway's tile.
    std::vector<bool> joinable_;          ///< For each link: a loop may end in its hallway.
};

}  // namespace wildseed
