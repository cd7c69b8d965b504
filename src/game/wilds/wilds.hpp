#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/action.hpp"
#include "game/depths/stairs.hpp"
#include "game/wilds/order.hpp"

namespace wildseed {

namespace front {
class Match;
}

/// The player stays this near the origin along each axis, so that all they can see lies within `kWorldLimit`.
constexpr double kPlayerLimit = 0.9 * kWorldLimit;
constexpr double kFlightCeiling = 5000.0;

struct WildsStart {
    std::optional<glm::dvec2> place;  ///< Without one, the story opens in Hearth.
    DayClock clock{10, 0};
    Difficulty difficulty = Difficulty::normal;
    Sky sky = Sky::changing;
    std::optional<RunStart> run;  ///< The game is then a run through the Depths, and `place` is on its first floor.
};

/// The game in the Wilds, and in the Depths behind their doors. The same world, rules, start, actions and orders always
/// give the same state.
class Wilds {
public:
    static constexpr float kSteepestPitch = 89.0F;

    Wilds(std::shared_ptr<const World> world, std::shared_ptr<const Rules> rules, const WildsStart& start);

    /// Goes on from a saved state.
    static Wilds resume(std::shared_ptr<const World> world, std::shared_ptr<const Rules> rules, WildsState state);

    /// For a state that another version of the generator saved: nothing may have grown through the base, or over the
    /// player.
    void settle_into_new_land();

    /// Puts the player on the ground there: in a run, on its floor, and otherwise in the Wilds.
    void travel_to(glm::dvec2 place);

    /// Other people, quests and dialogue, in the middle of a game. A conversation whose node has changed begins it
    /// again.
    void reload_lore(std::shared_ptr<const Lore> lore);

    /// Gives up a run for another.
    void restart_run(Seed seed);

    /// During a sortie, whoever runs its match hands it in: before a save, and when the player steps back.
    void keep_sortie(const front::Match& match);
    void leave_sortie(const front::Match& match);

    /// Any finite angles: the yaw is wrapped and the pitch clamped.
    void look(double yaw, double pitch);

    /// A sixtieth of a second. Switches and deeds act when they go from released to held. `stick` is to the right and
    /// forwards, and moves the player when no action does.
    void tick(Actions held, glm::vec2 stick = {});

    /// Lets go of these between two ticks, so that the next hold counts as a fresh press.
    void release(Actions actions) { held_ = held_.without(actions); }
    void release_actions() { held_ = {}; }

    [[nodiscard]] Result<> obey(const Order& order);

    /// All that has happened since the last call.
    [[nodiscard]] std::vector<Event> take_events() { return std::exchange(realm_->events, {}); }

    [[nodiscard]] const Realm& realm() const { return *realm_; }
    [[nodiscard]] const WildsState& state() const { return realm_->state; }
    [[nodiscard]] const std::shared_ptr<const World>& world() const { return realm_->world; }
    [[nodiscard]] const Player& player() const { return state().player; }
    [[nodiscard]] const DayClock& clock() const { return state().clock; }
    [[nodiscard]] std::uint64_t ticks() const { return state().ticks; }
    [[nodiscard]] Surroundings& surroundings() const { return realm_->space(); }

    /// `blend` runs from the tick before (0) to this one (1).
    [[nodiscard]] glm::dvec3 eye(double blend = 1.0) const;

    /// Of the whole state.
    [[nodiscard]] std::uint64_t hash() const;

private:
    explicit Wilds(std::unique_ptr<Realm> realm);

    void obey_switches(Actions pressed);
    void move_player(Actions held, Actions pressed, glm::vec2 stick);
    void pass_time(Actions held);
    void rest(bool stirred);
    void act(Actions held, Actions pressed, glm::vec2 stick);
    void tick_above(Actions held);
    void tick_below();
    void await_next_run(Actions pressed);

    std::unique_ptr<Realm> realm_;
    Actions held_;
    glm::dvec3 previous_feet_{0.0};
};

}  // namespace wildseed
