#pragma once

#include "core/figure/figure.hpp"
#include "core/result.hpp"

namespace wildseed::writing {

/// The indices of a part at a level of detail, or at its coarsest.
inline const std::vector<std::uint32_t>& indices_at(const FigurePart& part, int level) {
    return part.levels[std::min<std::size_t>(level, part.levels.size() - 1)];
}

/// Refuses a figure that would make an invalid file.
[[nodiscard]] Result<> check_figure(const Figure& figure, int level);

[[nodiscard]] Result<> check_required_bones(const Figure& figure);

}  // namespace wildseed::writing
