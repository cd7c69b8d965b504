#pragma once

#include "core/random.hpp"
#include "game/wilds/event.hpp"
#include "game/wilds/nature.hpp"
#include "game/wilds/state.hpp"
#include "game/wilds/world_surroundings.hpp"

namespace wildseed {

constexpr CharacterTuning kPlayerTuning{};

/// A world, its rules and its state: what every rule of the Wilds works on. Whoever has it const can only ask.
class Realm final : private Alterations {
public:
    Realm(std::shared_ptr<const World> land, std::shared_ptr<const Rules> book, WildsState start);
    Realm(const Realm&) = delete;
    Realm& operator=(const Realm&) = delete;

    [[nodiscard]] Hardship hardship() const { return Hardship::of(state.difficulty); }

    /// Another stream for each purpose, tick and `index`.
    [[nodiscard]] Rng dice(std::string_view purpose, std::int64_t index = 0) const;

    [[nodiscard]] bool is_gone(const Placement& placement) const override;
    [[nodiscard]] bool is_picked(const Thing& thing) const;

    /// Whether there is anything left of it to see.
    [[nodiscard]] bool shows(const Thing& thing) const;

    [[nodiscard]] int tally(const std::string& what) const;

    /// The height that something let go at `point` comes to rest at: the ground, a solid, or the water.
    [[nodiscard]] double floor_under(glm::dvec3 point) const;

    EntityId new_id() { return ++state.last_id; }
    void count(const std::string& what, int times = 1);
    void tell(Event event);

    /// Tells the player why not, and returns false.
    bool refuse(std::string why);

    /// The player's hands are taken for so many ticks.
    void perform(Gesture gesture, int ticks);

    std::shared_ptr<const World> world;
    std::shared_ptr<const Rules> rules;
    WildsState state;
    std::vector<Event> events;

    // Only their caches change.
    mutable Nature nature;
    mutable WorldSurroundings surroundings;

private:
    [[nodiscard]] std::vector<Obstacle> added(const Area& area) const override;

    /// By the planting and its stage: reading a strain and growing its trunk is slow.
    mutable CellCache<std::vector<Obstacle>> trunks_{256};
};

}  // namespace wildseed
