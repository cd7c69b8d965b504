#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

enum class TreeStage : std::uint8_t { sprout, sapling, young, grown };
constexpr std::array<std::string_view, 4> kStageNames{"sprout", "sapling", "young", "grown"};

/// Hours after planting at which each stage begins.
constexpr std::array<float, 4> kStageHours{0.0F, 1.0F, 5.0F, 12.0F};
constexpr float kRipeningHours = 10.0F;

TreeStage stage_of(const Planting& planting, const DayClock& clock);
float stage_scale(TreeStage stage);

/// A young tree is no small old one: it has fewer branches, a slimmer trunk, and large leaves for its size.
TreeProfile at_stage(TreeProfile profile, TreeStage stage);

inline bool is_ripe(const Planting& planting, const DayClock& clock) {
    return clock.seconds >= planting.ripe;
}

std::vector<Obstacle> solids_of(const Planting& planting, const WildsState& state);

/// About the room that its trunk will take.
Obstacle trunk_room(const Planting& planting);

/// Where the seed in the hand would go. Fails, saying why it cannot.
[[nodiscard]] Result<glm::dvec3> planting_spot(const Realm& realm);
void plant(Realm& realm);

void harvest_fruit(Realm& realm, EntityId id);

/// Notices which trees have reached another stage since that time.
void tend_orchard(Realm& realm, const DayClock& before);

}  // namespace wildseed
