#pragma once

#include <memory>
#include <vector>

#include "core/area.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/world/landmarks.hpp"

namespace wildseed {

/// Goes up whenever the same profiles and seed would give other ground or growth.
constexpr int kGeneratorVersion = 2;

class Atlas;

/// A place to stand and a way to look.
struct Viewpoint {
    glm::dvec2 place;
    float yaw;
    float pitch;
};

/// The Wilds of one seed: the land and all that stands on it. It never changes, and any thread may ask it anything.
class World {
public:
    static constexpr std::string_view kUsualProfile = "wilds";

    [[nodiscard]] static Result<std::shared_ptr<const World>> create(Seed seed);

    /// `planners` set ground aside for places such as towns.
    [[nodiscard]] static Result<std::shared_ptr<const World>> create(const WorldProfile& profile, Seed seed,
                                                                     std::span<const SitePlanner> planners = {},
                                                                     const KeptGround& kept = {});

    [[nodiscard]] Seed seed() const;
    [[nodiscard]] const Terrain& terrain() const;
    [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] const std::vector<Specimen>& specimens() const;
    [[nodiscard]] bool is_isle(std::uint32_t specimen) const { return landmarks_.isle().holds(specimen); }

    /// Dry, clear, and facing a composed view.
    [[nodiscard]] Viewpoint spawn() const;

    /// Each returns what is rooted in `area`. The solids of trees and undergrowth reach at most `kSolidReach` from
    /// their roots; those of landmarks (giant trees, floating isles and what grows on them) `kLandmarkReach`.
    [[nodiscard]] std::vector<Placement> trees(const Area& area, Ranks ranks = {}) const;
    [[nodiscard]] std::vector<Placement> undergrowth(const Area& area) const;
    [[nodiscard]] std::vector<Placement> landmarks(const Area& area) const;

    static constexpr double kSolidReach = 10.0;
    static constexpr double kLandmarkReach = 200.0;

private:
    World(Terrain terrain, Nursery nursery, Scatter trees, Scatter undergrowth, Landmarks landmarks);

    Terrain terrain_;
    Nursery nursery_;
    Scatter trees_;
    Scatter undergrowth_;
    Landmarks landmarks_;
    std::shared_ptr<const Atlas> atlas_;
};

}  // namespace wildseed
