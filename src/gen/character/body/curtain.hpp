#pragma once

#include "gen/character/body/armature.hpp"

namespace wildseed::person {

/// Swinging chains of equal length, side by side, that carry a skirt, a cape or a fall of hair.
class Curtain {
public:
    /// A `ring` has its last chain beside its first.
    explicit Curtain(bool ring = false) : ring_(ring) {}

    void add(Armature& armature, const std::string& name, int parent, std::span<const glm::vec3> places,
             const Swing& swing);

    /// Hands a vertex over from the joints that it has. `across` runs from 0 to 1, from the first chain to the last
    /// (in a ring, round to the first again), and `along` from their roots to their tips.
    void bind(FigureVertex& vertex, float across, float along, float share = 1.0F) const;

    [[nodiscard]] bool empty() const { return roots_.empty(); }

private:
    bool ring_;
    int links_ = 0;
    std::vector<int> roots_;
};

}  // namespace wildseed::person
