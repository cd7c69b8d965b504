#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "gen/town/layout.hpp"

namespace wildseed {

class Terrain;
struct SettlementProfile;

namespace town {
struct Charter;
struct Town;
}  // namespace town

/// The settlements of one world. Its answers follow from the seed alone, and any thread may ask.
class Atlas {
public:
    /// `wild` is the land before anything is built on it.
    [[nodiscard]] static Result<std::shared_ptr<const Atlas>> create(const SettlementProfile& profile,
                                                                     const Terrain& wild);

    [[nodiscard]] const town::Settlement& hearth() const;

    /// Those whose edge is within `reach`, nearest first. Hearth is among them.
    [[nodiscard]] std::vector<town::Settlement> near(glm::dvec2 place, double reach) const;

    /// These two take a settlement that this atlas has named.
    [[nodiscard]] std::shared_ptr<const town::Layout> layout(const town::Settlement& settlement) const;
    [[nodiscard]] std::shared_ptr<const town::Town> town(const town::Settlement& settlement) const;

    /// The land with every settlement's ground graded and cleared, but no plots or streets. It differs from the built
    /// land only where nothing wild grows, and lays out no town, so it serves for growth and for what is far away.
    [[nodiscard]] const Terrain& graded_land() const;
    [[nodiscard]] const Terrain& built_land() const;

    /// By the names of their town profiles.
    [[nodiscard]] const std::map<std::string, std::shared_ptr<const town::Charter>>& charters() const;

private:
    struct Parts;

    explicit Atlas(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

}  // namespace wildseed
