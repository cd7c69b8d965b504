#pragma once

#include "gen/character/character.hpp"

namespace wildseed::bake {

/// Where each chart of a person lies in one square texture. Faces get more of it than cloth does.
class PersonAtlas {
public:
    static constexpr int kSide = 2048;
    static constexpr int kGutter = 3;  ///< Texels round each chart.

    explicit PersonAtlas(const Person& person);

    /// In texels.
    [[nodiscard]] glm::vec2 place(int chart, glm::ivec2 cell) const {
        const Island& island = islands_[chart];
        return island.corner + glm::vec2(island.lines[0][cell.x], island.lines[1][cell.y]);
    }

private:
    struct Island {
        std::array<std::vector<float>, 2> lines;  ///< Where its columns and its rows are.
        glm::vec2 corner{0.0F};
    };

    [[nodiscard]] bool pack(const std::vector<Island>& measured, float texels_per_metre);

    std::vector<Island> islands_;
};

}  // namespace wildseed::bake
