#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "gen/dungeon/dungeon_profile.hpp"
#include "gen/dungeon/prop_placer.hpp"

namespace wildseed {

/// A kind of furniture that a space may have.
struct Stock {
    Furniture kind;
    int weight;
    int most;  ///< In a room of middling size.
};

/// Chooses the furniture of rooms and hallways, and lines their walls with it.
class Furnisher {
public:
    Furnisher(Dungeon& dungeon, const DungeonProfile::Props& props);

    void begin_room(int room, Seed seed);

    /// Adds a coffer with a tile to itself, and the spawn that opens it.
    bool add_coffer();

    void keep_clear(glm::ivec2 tile) { placer_.close(tile); }

    void finish_room();
    void furnish_halls(Seed seed);

private:
    void find_bays(glm::ivec2 tile);
    void line_walls(float density);
    bool fill(const WallBay& bay, Furniture kind);
    bool put(Furniture kind, const WallBay& bay, float slide);
    [[nodiscard]] const Stock* draw(float widest);

    Dungeon& dungeon_;
    DungeonProfile::Props props_;
    PropPlacer placer_;
    Rng rng_{Seed{}};
    int room_ = -1;
    std::vector<WallBay> bays_;
    std::vector<Stock> stock_;
    std::array<int, kFurnitureBoxes.size()> placed_{};
};

}  // namespace wildseed
