#include "core/figure/figure.hpp"

namespace wildseed {

std::size_t Figure::triangle_count(int level) const {
    std::size_t count = 0;
    for (const FigurePart& part : parts) {
        if (part.topology == FigurePart::Topology::triangles) {
            count += part.levels[std::min<std::size_t>(level, part.levels.size() - 1)].size() / 3;
        }
    }
    return count;
}

}  // namespace wildseed
