#pragma once

#include "core/random.hpp"
#include "game/depths/floor.hpp"
#include "game/wilds/event.hpp"
#include "game/wilds/nature.hpp"
#include "game/wilds/site_cache.hpp"
#include "game/wilds/state.hpp"
#include "game/wilds/world_surroundings.hpp"
#include "gen/world/lone_doors.hpp"
#include "gen/world/toy_fronts.hpp"

namespace wildseed {

constexpr CharacterTuning kPlayerTuning{};

class Gazetteer;

/// A world, its rules and its state: what every rule of the game works on. Whoever has it const can only ask.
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

    /// Nearest first.
    [[nodiscard]] std::vector<LoneDoor> doors_near(glm::dvec2 place, double reach) const;
    [[nodiscard]] std::vector<ToyFront> fronts_near(glm::dvec2 place, double reach) const;

    /// Has other threads site the doors and fronts that will soon be asked for. No answer depends on it.
    void foresee_sites(glm::dvec2 place, double reach) const;

    /// Whether the player is in the Depths. The descent, storey and dungeon may be asked for only then.
    [[nodiscard]] bool is_below() const { return state.descent.has_value(); }
    [[nodiscard]] bool is_a_run() const { return state.descent && !state.descent->way_back; }
    [[nodiscard]] Descent& descent();
    [[nodiscard]] const Descent& descent() const;
    [[nodiscard]] Storey& storey() { return descent().storey; }
    [[nodiscard]] const Storey& storey() const { return descent().storey; }
    [[nodiscard]] const Dungeon& dungeon() const { return *floor->dungeon(); }

    // Of the place that the player is in.
    [[nodiscard]] Surroundings& space() const;
    [[nodiscard]] std::vector<Drop>& drops() { return is_below() ? storey().drops : state.drops; }
    [[nodiscard]] const std::vector<Drop>& drops() const { return is_below() ? storey().drops : state.drops; }

    EntityId new_id() { return ++state.last_id; }
    void count(const std::string& what, int times = 1);
    void tell(Event event);

    /// Tells the player why not, and returns false.
    bool refuse(std::string why);

    /// The player's hands are taken for so many ticks.
    void perform(Gesture gesture, int ticks);

    std::shared_ptr<const World> world;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Lore> lore;  ///< The rules' own, until it is reloaded.
    WildsState state;
    std::vector<Event> events;

    // Only their caches change.
    mutable Nature nature;
    mutable WorldSurroundings surroundings;
    std::shared_ptr<Gazetteer> gazetteer;
    std::unique_ptr<DungeonFloor> floor;  ///< Null in the Wilds.

private:
    [[nodiscard]] std::vector<Obstacle> added(const Area& area) const override;

    /// By the planting and its stage: reading a strain and growing its trunk is slow.
    mutable CellCache<std::vector<Obstacle>> trunks_{256};
    mutable SiteCache<LoneDoor> doors_;
    mutable SiteCache<ToyFront> fronts_;
};

}  // namespace wildseed
