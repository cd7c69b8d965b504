#include "gen/dungeon/shaping.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <vector>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

using tiling::is_wall;

constexpr std::array<glm::ivec2, 8> kCircle{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr int kMotifTries = 8;
constexpr int kLargeRoomSide = 6;

enum class Motif : std::uint8_t { corners, octagon, cross, ell, tee, apse, waist, bays, pillars };

/// Those that seldom fit are drawn more often.
constexpr std::array kMotifDeck{Motif::corners, Motif::octagon, Motif::octagon, Motif::cross,   Motif::cross,
                                Motif::ell,     Motif::tee,     Motif::apse,    Motif::waist,   Motif::waist,
                                Motif::bays,    Motif::bays,    Motif::pillars, Motif::pillars, Motif::pillars};

/// The axes across which a block is repeated.
struct Mirrors {
    bool x = false;
    bool z = false;
};
constexpr Mirrors kAllRound{true, true};

/// Walls up parts of one room. A motif is drawn in a frame that is turned at random, and stands only if every one of
/// its tiles may be wall: half a motif would look gnawed.
class Mason {
public:
    Mason(Dungeon& dungeon, Seed seed) : dungeon_(dungeon), rng_(seed) {}

    bool shape(int room) {
        index_ = room;
        room_ = dungeon_.rooms[room];
        find_kept_tiles();
        for (int tries = 0; tries < kMotifTries; ++tries) {
            if (attempt(kMotifDeck[rng_.below(kMotifDeck.size())])) {
                return true;
            }
        }
        return attempt(Motif::corners) || attempt(Motif::tee);
    }

private:
    /// The middle stays open, and no doorway faces a wall.
    void find_kept_tiles() {
        const glm::ivec2 low = room_.low + (room_.size - 1) / 2;
        const glm::ivec2 high = room_.low + room_.size / 2;
        kept_ = {low, high, {low.x, high.y}, {high.x, low.y}};
        for (const Doorway& doorway : dungeon_.doorways) {
            if (doorway.room == index_) {
                kept_.push_back(doorway.tile + 2 * doorway.inward);
            }
        }
    }

    bool attempt(Motif motif) {
        flipped_ = {rng_.chance(0.5F), rng_.chance(0.5F)};
        const bool along_length = motif == Motif::waist || motif == Motif::bays || motif == Motif::pillars;
        transposed_ = along_length ? room_.size.y > room_.size.x : rng_.chance(0.5F);
        if (std::min(room_.size.x, room_.size.y) == 3) {
            transposed_ = room_.size.y == 3;  // Only the ends of a narrow room can be shaped.
        }
        size_ = transposed_ ? glm::ivec2(room_.size.y, room_.size.x) : room_.size;
        raised_.clear();
        if (draw(motif) && !raised_.empty()) {
            return true;
        }
        for (const glm::ivec2 tile : raised_) {
            set(tile, DungeonTile::room, index_);
        }
        return false;
    }

    bool draw(Motif motif) {
        const int least = std::min(size_.x, size_.y);
        const glm::ivec2 arm = glm::max((size_ - 3) / 2, 1);  // Leaves three tiles between two such blocks.
        switch (motif) {
            case Motif::corners:
                return size_.x + size_.y >= 8 && block({0, 0}, {1, 1}, kAllRound);
            case Motif::octagon:
                return least >= 6 && chamfer(kAllRound);
            case Motif::cross:
                return least >= 5 && arm.x * arm.y > 1 && block({0, 0}, arm, kAllRound);
            case Motif::ell:
                return least >= 4 && size_.x + size_.y >= 9 && block({0, 0}, (size_ - 1) / 2, {});
            case Motif::tee:
                return size_.y >= 4 && block({0, 0}, {arm.x, size_.x > 3 ? (size_.y - 1) / 2 : 1}, {.x = true});
            case Motif::apse:
                return least >= 5 && chamfer({.x = true});
            case Motif::waist:
                return size_.x >= 7 && least >= 5 && block({3, 0}, {size_.x - 6, arm.y}, {.z = true});
            case Motif::bays:
                return least >= 5 && row({2, 0}, (size_.x - 1) / 2);
            case Motif::pillars:
                return least >= 6 && colonnade(least >= 8 ? 2 : 1);
        }
        return false;
    }

    bool chamfer(Mirrors mirrors) { return block({0, 0}, {2, 1}, mirrors) && block({0, 1}, {1, 1}, mirrors); }

    bool colonnade(int inset) {
        return row({inset, inset}, (size_.x - 4) / 2) && (inset == 1 || block({0, 0}, {1, 1}, kAllRound));
    }

    /// Single tiles, two apart, along both long walls.
    bool row(glm::ivec2 first, int last_x) {
        for (glm::ivec2 at = first; at.x <= last_x; at.x += 3) {
            if (!block(at, {1, 1}, kAllRound)) {
                return false;
            }
        }
        return true;
    }

    bool block(glm::ivec2 low, glm::ivec2 size, Mirrors mirrors) {
        for (int copy = 0; copy < 4; ++copy) {
            const Mirrors mirrored{copy % 2 == 1, copy >= 2};
            if ((mirrored.x && !mirrors.x) || (mirrored.z && !mirrors.z)) {
                continue;
            }
            for (int i = 0; i < size.x * size.y; ++i) {
                if (!raise(tile_at(low + glm::ivec2(i % size.x, i / size.x), mirrored))) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] glm::ivec2 tile_at(glm::ivec2 local, Mirrors mirrored) const {
        local.x = mirrored.x == flipped_.x ? local.x : size_.x - 1 - local.x;
        local.y = mirrored.z == flipped_.z ? local.y : size_.y - 1 - local.y;
        return room_.low + (transposed_ ? glm::ivec2(local.y, local.x) : local);
    }

    bool raise(glm::ivec2 tile) {
        if (is_wall(dungeon_, tile)) {
            return true;
        }
        if (count_wall_arcs(dungeon_, tile) >= 2 || meets_wall_at_a_point(tile) ||
            std::ranges::find(kept_, tile) != kept_.end()) {
            return false;
        }
        set(tile, DungeonTile::wall, -1);
        raised_.push_back(tile);
        return true;
    }

    /// Two walls that share only a corner would leave a crack to see through.
    [[nodiscard]] bool meets_wall_at_a_point(glm::ivec2 tile) const {
        return std::ranges::any_of(tiling::kSides, [&](glm::ivec2 side) {
            const glm::ivec2 next = tiling::across(side);
            return is_wall(dungeon_, tile + side + next) && !is_wall(dungeon_, tile + side) &&
                   !is_wall(dungeon_, tile + next);
        });
    }

    void set(glm::ivec2 tile, DungeonTile kind, int room) {
        dungeon_.tiles[dungeon_.index(tile)] = kind;
        dungeon_.room_of[dungeon_.index(tile)] = static_cast<std::int16_t>(room);
    }

    Dungeon& dungeon_;
    Rng rng_;
    int index_ = 0;
    Room room_;
    std::vector<glm::ivec2> kept_;
    std::vector<glm::ivec2> raised_;
    Mirrors flipped_;
    bool transposed_ = false;
    glm::ivec2 size_{0};  ///< The room's, in the motif's frame.
};

}  // namespace

int count_wall_arcs(const Dungeon& dungeon, glm::ivec2 tile) {
    int starts = 0;
    bool before = is_wall(dungeon, tile + kCircle.back());
    for (const glm::ivec2 step : kCircle) {
        const bool wall = is_wall(dungeon, tile + step);
        starts += wall && !before ? 1 : 0;
        before = wall;
    }
    // A whole ring has no start.
    return before ? std::max(starts, 1) : starts;
}

void shape_rooms(Dungeon& dungeon, float share, Seed seed) {
    Rng rng(seed);
    Mason mason(dungeon, seed.derive("motifs"));
    int wanted = tiling::share_of(dungeon.rooms.size(), share);
    std::vector<int> order = tiling::shuffled_rooms(dungeon, rng);
    // Large rooms go first: they look barest as rectangles, and only they can hold pillars.
    std::ranges::stable_partition(order, [&](int room) {
        return std::min(dungeon.rooms[room].size.x, dungeon.rooms[room].size.y) >= kLargeRoomSide;
    });
    for (const int room : order) {
        if (wanted > 0 && mason.shape(room)) {
            dungeon.rooms[room].shaped = true;
            --wanted;
        }
    }
}

}  // namespace wildseed
