#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {

/// In tiles. Rooms stand at least `kShortestHall` apart.
constexpr int kShortestHall = 2;
constexpr int kLongestHall = 16;
constexpr int kFewestRooms = 4;

/// A kind of floor of the Depths. Lengths are in tiles.
struct DungeonProfile {
    static constexpr std::string_view kKind = "dungeon";

    /// The first four are those of `RoomTheme`.
    enum class Theme : std::uint8_t { parlour, washhouse, works, undercroft, mixed };
    enum class Lead : std::uint8_t { parlour, washhouse, works, undercroft, any };

    struct Props {
        float density = 0.78F;
        float hall_density = 0.3F;
        float room_share = 0.4F;
        float store_share = 0.5F;
        float hall_share = 0.2F;

        void declare(Fields& fields);
    };

    int size = 64;
    int width = 0;
    int depth = 0;
    int rooms = 30;
    int smallest_room = 3;
    int largest_room = 8;
    int longest_hall = 6;
    float shaped = 0.5F;
    float loops = 0.25F;
    float doors = 0.35F;
    Theme theme = Theme::mixed;
    Lead lead = Lead::any;
    float lead_share = 0.6F;
    float agent_radius = 0.4F;
    int sleepers = 32;
    bool boss = false;
    int treasure = 5;
    int supplies = 10;
    Props props;

    void declare(Fields& fields);

    [[nodiscard]] glm::ivec2 tiles() const { return {width > 0 ? width : size, depth > 0 ? depth : size}; }

    /// Up to these, every seed succeeds; past them, the profile is refused.
    [[nodiscard]] int most_rooms() const;
    [[nodiscard]] int most_sleepers() const { return 4 * (rooms - 2); }
    [[nodiscard]] int most_treasure() const { return 2 * (rooms - 1); }
    [[nodiscard]] int most_supplies() const { return 3 * rooms; }
};

}  // namespace wildseed
