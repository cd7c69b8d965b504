#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "gen/terrain/terrain.hpp"
#include "gen/town/town.hpp"
#include "gen/world/world_profile.hpp"

namespace wildseed {

/// A settlement that has found its ground. As groundwork it grades and clears that ground, which needs no layout.
struct Foundation final : Groundwork {
    town::Settlement settlement;
    std::shared_ptr<const town::Charter> charter;
    town::Lie lie;
    std::string biome;

    /// Metres beyond the radius over which the land returns to its nature.
    [[nodiscard]] float fade() const;
    [[nodiscard]] float reach() const { return settlement.radius + fade(); }

    void shape(const Samples& samples, std::span<float> heights) const override;
    void cover(const Samples& samples, std::span<Cover> covers) const override;
};

/// Finds ground for the settlements of one land.
class Siting {
public:
    [[nodiscard]] static Result<Siting> create(const SettlementProfile& profile, Terrain land);

    /// It takes the best ground that there is, whatever that is like.
    [[nodiscard]] Foundation found_hearth() const;

    /// What it founds changes no ground outside the cell.
    [[nodiscard]] std::optional<Foundation> found(Cell cell, const Foundation& hearth) const;

    [[nodiscard]] double spacing() const { return profile_.spacing; }

    /// Hearth's first, and then one for each of the profile's kinds.
    [[nodiscard]] const std::vector<std::shared_ptr<const town::Charter>>& charters() const { return charters_; }

private:
    Siting(SettlementProfile profile, Terrain land) : profile_(std::move(profile)), land_(std::move(land)) {}

    [[nodiscard]] std::size_t pick_kind(float dice) const;

    SettlementProfile profile_;
    Terrain land_;
    std::vector<std::shared_ptr<const town::Charter>> charters_;
};

}  // namespace wildseed
