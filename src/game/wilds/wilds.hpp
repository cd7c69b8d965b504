#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/action.hpp"
#include "game/day_clock.hpp"
#include "game/wilds/world_surroundings.hpp"
#include "sim/character.hpp"

namespace wildseed {

/// The player stays this near the origin along each axis, so that all they can see lies within `kWorldLimit`.
constexpr double kPlayerLimit = 0.9 * kWorldLimit;
constexpr double kFlightCeiling = 5000.0;

/// Something that the player does with their body, and when they began.
struct Deed {
    Action action = Action::wave;
    std::uint64_t tick = 0;

    bool operator==(const Deed&) const = default;
};

struct Player {
    Character body;
    float yaw = 0.0F;    ///< Degrees, -180 to 180, as for `heading`.
    float pitch = 0.0F;  ///< Degrees above the horizon.
    int health = 100;
    bool flying = false;
    bool first_person = false;
    int outfit = 0;            ///< 0 is what they came in; each change of clothes takes the next.
    std::optional<Deed> deed;  ///< The latest.
};

struct WildsStart {
    std::optional<glm::dvec2> place;  ///< Without one, the world's spawn and its view.
    DayClock clock{10, 0};
};

/// The game in the Wilds. The same world, start and actions always give the same state.
class Wilds {
public:
    static constexpr CharacterTuning kTuning{};
    static constexpr float kSteepestPitch = 89.0F;

    Wilds(std::shared_ptr<const World> world, const WildsStart& start);

    /// Any finite angles: the yaw is wrapped and the pitch clamped.
    void look(double yaw, double pitch);

    /// A sixtieth of a second. Switches and deeds act when they go from released to held.
    void tick(Actions held);

    /// Lets go of everything between two ticks, so that the next hold counts as a fresh press.
    void release_actions() { held_ = {}; }

    [[nodiscard]] const std::shared_ptr<const World>& world() const { return world_; }
    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const DayClock& clock() const { return clock_; }
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

    /// `blend` runs from the tick before (0) to this one (1).
    [[nodiscard]] glm::dvec3 eye(double blend = 1.0) const;

    [[nodiscard]] Surroundings& surroundings() const { return surroundings_; }

    /// Of the whole state.
    [[nodiscard]] std::uint64_t hash() const;

private:
    void obey_presses(Actions held);
    [[nodiscard]] Intent intent_of(Actions held) const;

    std::shared_ptr<const World> world_;
    mutable WorldSurroundings surroundings_;  ///< Only its caches change.
    Player player_;
    DayClock clock_;
    Actions held_;
    std::uint64_t ticks_ = 0;
    glm::dvec3 previous_feet_{0.0};
};

}  // namespace wildseed
