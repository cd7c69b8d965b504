#include "gen/town/buildings/rect.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace wildseed::town::buildings {

bool Rect::cuts(glm::vec2 from, glm::vec2 to) const {
    const glm::vec2 across{to.y - from.y, from.x - to.x};
    return overlaps(between(from, to)) &&
           std::abs(glm::dot(middle() - from, across)) <= glm::dot(size() * 0.5F, glm::abs(across));
}

std::vector<Rect> Rect::without(const Rect& hole) const {
    constexpr float kSliver = 0.005F;
    const glm::vec2 from = glm::clamp(hole.low, low, high);
    const glm::vec2 to = glm::clamp(hole.high, low, high);
    std::vector<Rect> pieces{{low, {from.x, high.y}},
                             {{to.x, low.y}, high},
                             {{from.x, low.y}, {to.x, from.y}},
                             {{from.x, to.y}, {to.x, high.y}}};
    std::erase_if(pieces, [](const Rect& piece) { return piece.size().x < kSliver || piece.size().y < kSliver; });
    return pieces;
}

}  // namespace wildseed::town::buildings
