#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/depths/descent.hpp"
#include "game/front/match_record.hpp"
#include "game/rules/difficulty.hpp"
#include "game/rules/part.hpp"
#include "game/story/story_state.hpp"
#include "game/wilds/weather.hpp"
#include "gen/terrain/kept_ground.hpp"
#include "gen/world/placement.hpp"
#include "sim/combat/melee.hpp"
#include "sim/damage.hpp"

// All that differs between two games in one world, as plain data. It is what is saved and what is hashed: a new member
// must be listed in state_members.hpp. Moments are seconds of the `DayClock`, unless they are called ticks.
namespace wildseed {

// Slots are numbered through: the hotbar, the rest of the pack, what is worn, then the open chest.
constexpr int kHotbarSlots = 8;
constexpr int kPackSlots = 32;
constexpr int kWornSlots = 6;
constexpr int kFirstChestSlot = kPackSlots + kWornSlots;
constexpr int kChestSlots = 24;

/// Named as the clips that show them.
enum class Gesture : std::uint8_t { wave, laugh, dance, punch, chop, slash, gather, eat, drink, craft, hit, shoot };
constexpr std::array<std::string_view, 12> kGestureNames{"wave",   "laugh", "dance", "punch", "chop", "slash",
                                                         "gather", "eat",   "drink", "craft", "hit",  "shoot"};

/// Something that the player does with their body, and when they began.
struct Deed {
    Gesture gesture = Gesture::wave;
    std::uint64_t tick = 0;

    bool operator==(const Deed&) const = default;
};

/// All but the wetness run from 0, empty, to 100.
struct Needs {
    float stamina = 100.0F;
    float food = 85.0F;
    float water = 85.0F;
    float warmth = 100.0F;
    float wetness = 0.0F;  ///< 0 to 1.
    int resting = 0;       ///< Ticks until stamina returns.
    bool winded = false;   ///< Out of breath, until a part of it is back.
};

/// What the player stands in. It is surveyed twice a second.
struct Exposure {
    std::string biome;
    Weather weather;
    float woods = 0.0F;
    float snowy = 0.0F;
    float sandy = 0.0F;
    float shelter = 0.0F;  ///< 0.5 under a roof, 1 within walls too.
    float fire = 0.0F;     ///< 1 beside one.
    float felt = 20.0F;    ///< Degrees Celsius, with clothes, wetness, shelter and fire.
};

enum class Posture : std::uint8_t { up, seated, asleep, dead };
constexpr std::array<std::string_view, 4> kPostureNames{"up", "seated", "asleep", "dead"};

struct Player {
    Character body;
    float yaw = 0.0F;    ///< Degrees, -180 to 180, as for `heading`.
    float pitch = 0.0F;  ///< Degrees above the horizon.
    Health health;
    Needs needs;
    Exposure exposure;
    Posture posture = Posture::up;
    std::uint64_t posture_tick = 0;
    Cause last_harm = Cause::blow;
    bool flying = false;
    bool gliding = false;
    bool leapt = false;  ///< They have used their second jump since they last stood or swam.
    bool sneaking = false;
    bool first_person = false;
    int outfit = 0;            ///< 0 is what they came in; each change of clothes takes the next.
    std::optional<Deed> deed;  ///< The latest.
    int busy = 0;              ///< Ticks until their hands are free.
    int stroke = 0;            ///< Ticks until a swing lands on a tree or a rock.
    std::optional<MeleeSwing> swing;
    bool swing_asked = false;  ///< The key was pressed just before their hands were free.

    std::vector<Stack> slots = std::vector<Stack>(kFirstChestSlot);
    int selected = 0;
    std::optional<Part> building;
    int quarter_turns = 0;   ///< Of what is being built.
    EntityId seat = 0;       ///< The bed or stool that they are on.
    EntityId bed = 0;        ///< Where they wake after dying.
    EntityId opened = 0;     ///< A chest or a station.
    glm::dvec2 origin{0.0};  ///< Where they wake without a bed.

    [[nodiscard]] const Stack& held() const { return slots[selected]; }
};

/// One part of a base.
struct Piece {
    EntityId id = 0;
    Part part = Part::foundation;
    glm::dvec3 position{0.0};
    float yaw = 0.0F;  ///< Degrees about +Y.
    bool open = false;
    std::int64_t burns_until = 0;
    std::vector<Stack> contents;
};

/// A species of tree, wild or bred. Its seeds are its profile.
struct Strain {
    std::string name;
    std::string profile;  ///< TOML.
    Seed seed;
    std::vector<Stack> bears;
    std::string wild;     ///< The model that it is, as tree/oak; empty if it was bred.
    std::string parents;  ///< For players to read.
    int generation = 0;
};

struct Planting {
    EntityId id = 0;
    glm::dvec3 position{0.0};
    float yaw = 0.0F;
    int strain = 0;
    std::int64_t planted = 0;
    std::int64_t ripe = 0;
};

/// A tree on its way down.
struct Topple {
    Placement tree{};
    int strain = kNoStrain;  ///< If it was planted; the placement's specimen then means nothing.
    float towards = 0.0F;    ///< A yaw.
    float length = 0.0F;
    std::uint64_t tick = 0;
    std::vector<Stack> timber;
};

/// What is left where something grew.
struct Stump {
    glm::dvec3 position{0.0};
    float radius = 0.0F;  ///< 0 if nothing is.
};

/// The work done so far on the thing that was struck last.
struct Notch {
    Cell spot;
    float done = 0.0F;  ///< 0 to 1.
};

enum class Mood : std::uint8_t { graze, wander, alert, flee, fly, stalk, chase, attack, hurt, sleep, dead };
constexpr std::array<std::string_view, 11> kMoodNames{"graze", "wander", "alert", "flee",  "fly", "stalk",
                                                      "chase", "attack", "hurt",  "sleep", "dead"};

struct Creature {
    EntityId id = 0;
    std::string kind;
    Character body;
    float yaw = 0.0F;
    Health health;
    Mood mood = Mood::graze;
    int patience = 0;  ///< Ticks until it thinks again.
    glm::dvec2 goal{0.0};
    bool provoked = false;
    std::int64_t sheds_again = 0;
};

enum class Sign : std::uint8_t { flag, home, tree, gem, water, danger };
constexpr std::array<std::string_view, 6> kSignNames{"flag", "home", "tree", "gem", "water", "danger"};

struct Marker {
    glm::dvec2 place{0.0};
    Sign sign = Sign::flag;
};

/// A toy battle that the player has come near.
struct KnownFront {
    glm::dvec2 place{0.0};
    int wins = 0;
    int losses = 0;
};

/// The player has taken command of the toys at `place`.
struct Sortie {
    glm::dvec2 place{0.0};
    front::MatchRecord match;
};

struct WildsState {
    std::uint64_t ticks = 0;
    DayClock clock{10, 0};
    Difficulty difficulty = Difficulty::normal;
    Sky sky = Sky::changing;
    EntityId last_id = 0;
    Player player;

    std::vector<Piece> pieces;
    KeptGround ground;
    std::map<Cell, Stump> gone;           ///< By `spot_of`.
    std::map<Cell, std::int64_t> picked;  ///< Likewise, with the moment at which it has grown again.
    Notch notch;
    std::vector<Topple> topples;
    std::vector<Drop> drops;
    std::vector<Strain> strains;
    std::vector<Planting> plantings;
    std::vector<Creature> creatures;

    std::map<Cell, std::uint64_t> explored;  ///< See exploring.hpp.
    std::vector<Marker> markers;
    std::map<std::string, int> tallies;  ///< How often each thing has been done, as "made rope".

    std::optional<Descent> descent;  ///< While the player is in the Depths. The Wilds stand still meanwhile.
    std::vector<glm::dvec2> doors_found;
    std::vector<KnownFront> fronts;
    std::optional<Sortie> sortie;  ///< The Wilds stand still until it ends, and then count its ticks as theirs.

    StoryState story;
};

std::uint64_t hash_of(const WildsState& state);

}  // namespace wildseed
