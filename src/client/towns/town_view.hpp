#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "client/later.hpp"
#include "client/towns/town_models.hpp"
#include "gen/world/world.hpp"
#include "render/scene.hpp"
#include "render/settings.hpp"

namespace wildseed {

/// Adds the settlements round a camera to a scene. They are found, laid out and modelled on other threads.
class TownView {
public:
    TownView(std::shared_ptr<const World> world, const Settings& settings);

    /// The scene must already have its camera, atmosphere and actors. Unless `wait`, what is not ready is left out, or
    /// shown as it is from afar.
    void show(Scene& scene, bool wait);

    /// How much is still being made.
    [[nodiscard]] int pending() const { return pending_; }

private:
    /// Metres from the camera within which a house is drawn so. Larger things are seen so from further.
    struct Reach {
        float fine;
        float shadows;  ///< Beyond, its far mesh casts them.
        float coarse;
        float doors;
        float sight;
    };

    /// The far meshes of all the blocks that are not drawn by themselves.
    struct Rest {
        std::vector<bool> near;
        std::shared_ptr<const Prop> prop;

        const std::shared_ptr<const Prop>& without(const std::vector<bool>& blocks, const Skyline& skyline);
    };

    struct Shown {
        std::shared_ptr<const Skyline> skyline;
        std::map<std::size_t, std::shared_ptr<const BlockModel>> blocks;
        Rest seen;
        Rest casting;
        std::map<const Prop*, float> ajar;  ///< From 0 to 1, for each door that is not shut.
    };

    using BlockKey = std::pair<Cell, std::size_t>;

    static Reach reach_of(const Settings& settings);

    void find_settlements(glm::dvec2 eye, bool wait);
    void make_skylines(bool wait);
    void make_blocks(glm::dvec3 eye, bool wait);
    void show_settlement(Shown& shown, Scene& scene) const;
    void show_fittings(Shown& shown, const LotFittings& fittings, const Fixture& block, Scene& scene) const;

    std::shared_ptr<const World> world_;
    Reach reach_;
    std::optional<Cell> listed_;
    std::vector<town::Settlement> settlements_;
    std::map<Cell, Shown> shown_;
    int pending_ = 0;
    double seconds_ = 0.0;
    float door_step_ = 1.0F;  ///< How far a door may move in this frame.

    Later<Cell, std::vector<town::Settlement>> lists_;
    Later<Cell, Skyline> skylines_;
    Later<BlockKey, BlockModel> blocks_;
};

}  // namespace wildseed
