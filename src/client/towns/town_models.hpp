#pragma once

#include <memory>
#include <vector>

#include "gen/town/town.hpp"

// A settlement's triangles, merged so that it takes few draws. All are in metres from its centre, unless they say not.
namespace wildseed {

/// A house or another large piece, and the small things round it.
struct TownBlock {
    std::vector<std::size_t> lots;
    glm::vec3 middle{0.0F};
    float size = 0.0F;    ///< Metres from the middle of its largest lot to a corner.
    float spread = 0.0F;  ///< If all are small, metres from there to the furthest.
    PropMesh far;
};

/// What is needed to show a settlement from a distance.
struct Skyline {
    town::Settlement settlement;
    std::shared_ptr<const town::Town> town;
    std::vector<TownBlock> blocks;
    std::shared_ptr<const Prop> whole;  ///< Its coarse level has only what is tall.
};

/// One lot's own props, each in the frame of the lot.
struct LotFittings {
    struct Part {
        std::shared_ptr<const Prop> prop;
        town::MovingPart motion;  ///< Without its prop.
    };

    std::size_t lot = 0;
    std::shared_ptr<const Prop> inside;
    std::vector<Part> parts;
};

struct BlockModel {
    std::shared_ptr<const Prop> outside;
    std::vector<LotFittings> fittings;
};

Skyline model_skyline(const town::Settlement& settlement, std::shared_ptr<const town::Town> town);

/// The far meshes of the blocks that are not `near`, as one. Null if there are none.
std::shared_ptr<const Prop> model_the_rest(const Skyline& skyline, const std::vector<bool>& near);

BlockModel model_block(const town::Town& town, const TownBlock& block);

}  // namespace wildseed
