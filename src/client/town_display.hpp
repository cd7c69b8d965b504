#pragma once

#include <memory>
#include <vector>

#include "client/structure_display.hpp"
#include "gen/town/lone_town.hpp"

namespace wildseed {

/// A town by itself, with all its models made.
struct TownDisplay {
    town::LoneTown lone;
    std::vector<town::StructureModel> models;  ///< For each lot; empty where an earlier one is the same.
    std::shared_ptr<const Grove> grove;

    [[nodiscard]] static Result<TownDisplay> create(const TownProfile& profile, Seed seed);

    /// How far above a stage's lawn the town's centre is.
    [[nodiscard]] float lift() const { return -lone.ground.low.y; }

    [[nodiscard]] StructureDisplay arranged(const StructureView& view) const;
};

/// Its silhouettes on its ground, as one prop for `draw_icon`.
[[nodiscard]] Result<Prop> town_in_miniature(const TownProfile& profile, Seed seed);

}  // namespace wildseed
