#pragma once

#include <vector>

#include "gen/town/plot.hpp"

// The ground of a settlement. Places and heights are metres from its centre.
namespace wildseed::town {

/// The lie of the land, with its hummocks smoothed away.
struct Lie {
    glm::vec2 slope{0.0F};
    glm::vec3 bend{0.0F};  ///< Of x squared, z squared, and x times z.

    [[nodiscard]] float height(glm::vec2 place) const {
        return glm::dot(slope, place) +
               glm::dot(bend, glm::vec3(place.x * place.x, place.y * place.y, place.x * place.y));
    }
};

/// A plot that is cut and filled to one level.
struct Pad {
    Plot plot;
    float level = 0.0F;
    bool bare = false;
};

/// A floor that the ground must stay under.
struct Floor {
    Plot plot;
    float height = 0.0F;
};

struct Way {
    Stretch stretch;
    float half_width = 0.0F;
    bool paved = false;
};

struct Grounds {
    /// Pads change nothing further than this from their plots.
    static constexpr float kPadFade = 4.5F;
    /// Cobbles lie where `trail` is under this.
    static constexpr float kPavingEdge = -0.3F;

    Lie lie;
    std::vector<Pad> pads;
    std::vector<Floor> floors;
    std::vector<Way> ways;
    std::vector<glm::vec2> paved_square;  ///< Convex, with its centre inside; empty if there is none.

    [[nodiscard]] float height(glm::vec2 place) const;

    /// As `Cover::trail`: under 1 on bare earth, and negative on paving, the more so the further from edges and walls.
    [[nodiscard]] float trail(glm::vec2 place) const;
};

}  // namespace wildseed::town
