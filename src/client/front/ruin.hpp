#pragma once

#include <optional>

#include "client/front/shards.hpp"
#include "game/front/state.hpp"
#include "gen/battlefield/battlefield.hpp"

namespace wildseed::front {

/// What one blow did to a building.
struct Harm {
    struct Fall {
        VoxelModel model;
        Breakage breakage;
    };

    std::optional<glm::vec3> hole;  ///< In the field.
    std::vector<Fall> falls;
};

/// Cuts a sooty hole where a shell struck. What loses its support falls. `matrix` takes the model to the field.
Harm carve_hole(VoxelModel& model, const glm::mat4& matrix, const Wound& wound);

/// Leaves footings and rubble.
Harm bring_down(VoxelModel& model, const glm::mat4& matrix, SceneryKind kind, glm::vec3 blow);

}  // namespace wildseed::front
