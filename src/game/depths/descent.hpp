#pragma once

#include <optional>

#include "core/seed.hpp"
#include "game/stack.hpp"
#include "sim/damage.hpp"

// The part of the game's state that exists only while the player is in the Depths. Places are those of the `Dungeon`.
namespace wildseed {

enum class Stir : std::uint8_t { doze, wake, wander, chase, wind_up, lunge, recover, stagger, reel, dead };
constexpr std::array<std::string_view, 10> kStirNames{"doze",  "wake",    "wander",  "chase", "wind_up",
                                                      "lunge", "recover", "stagger", "reel",  "dead"};

/// One of the Sleepless.
struct Sleeper {
    EntityId id = 0;
    std::string kind;  ///< A `SleeperKind` of the rules.
    Character body;    ///< A tick ago its feet were `velocity` times a tick further back, unless it is frozen.
    float yaw = 0.0F;
    Health health;
    Stir stir = Stir::doze;
    int ticks = 0;   ///< For which it has been in this stir.
    int lasts = 0;   ///< Ticks that the stir takes; 0 for dozing and chasing. A lunge ends early when it lands.
    int frozen = 0;  ///< Ticks of hit-stop that are left. It neither moves nor ages meanwhile.
    int chased = 0;  ///< Ticks for which it has been after the player.
    int memory = 0;  ///< Ticks until it gives up, unless it sees or hears them again.
    int lunges = 0;  ///< In a row.
    glm::dvec2 goal{0.0};
    bool burst = false;   ///< A critical hit killed it: it flies for `lasts` ticks, and bursts.
    bool called = false;  ///< It has called for help.

    [[nodiscard]] bool is_alive() const { return stir != Stir::dead; }
    [[nodiscard]] bool is_attacking() const { return stir == Stir::wind_up || stir == Stir::lunge; }
    [[nodiscard]] bool is_unaware() const { return stir == Stir::doze || stir == Stir::wander; }
    [[nodiscard]] bool is_hunting() const { return is_alive() && !is_unaware(); }
};

/// One for each doorway; an arch ignores its own.
struct DoorLeaf {
    int swung = 0;    ///< 1 is open into the room, -1 into the hallway, and 0 shut.
    int pounded = 0;  ///< Ticks for which something has been at it.
};

enum class KeyState : std::uint8_t { lying, held, used };
constexpr std::array<std::string_view, 3> kKeyStateNames{"lying", "held", "used"};

enum class Ending : std::uint8_t { none, fallen, woken };
constexpr std::array<std::string_view, 3> kEndingNames{"none", "fallen", "woken"};

/// What has become of the floor that the player is on.
struct Storey {
    Seed seed;
    std::string profile;        ///< TOML.
    std::uint64_t layout = 0;   ///< A hash of what they made. If they now make another, the floor begins afresh.
    std::uint64_t entered = 0;  ///< A tick.
    std::vector<Sleeper> sleepers;
    std::vector<DoorLeaf> doors;
    std::vector<int> looted;  ///< Indices of furnishings.
    std::vector<Drop> drops;
    KeyState key = KeyState::lying;
    std::vector<std::uint64_t> seen;  ///< A bit for each tile.
    glm::dvec2 scent{0.0};            ///< Where routes to the player lead.
    glm::dvec2 last_velocity{0.0};    ///< The player's, a tick ago.
    float veer = 0.0F;                ///< Degrees a tick at which the player's path has been bending.
};

struct Score {
    int slain = 0;
    int parries = 0;
    int criticals = 0;
    int coffers = 0;
    std::uint64_t ticks = 0;
};

struct Descent {
    Seed seed;
    int depth = 1;
    int last_depth = 1;
    std::optional<glm::dvec2> way_back;  ///< Before the lone door. A run from the title has none.
    bool was_first_person = false;
    Ending ending = Ending::none;  ///< Of a run.
    Score score;
    Storey storey;
    int chapter = 0;  ///< Whose door it began at, if any.
};

}  // namespace wildseed
