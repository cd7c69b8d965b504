#pragma once

#include <optional>
#include <vector>

#include "gen/town/plot.hpp"

namespace wildseed::town {

/// Which ground of a settlement is taken, and the walks that must stay open. Nothing that it accepts cuts one.
class Plat {
public:
    /// A straight walk between two junctions.
    struct Link {
        int from;
        int to;
        float half_width;  ///< Of its street; only small things may stand within.
    };

    /// A clear walk from an entrance to a link.
    struct Approach {
        Stretch walk;
        std::size_t link;
    };

    explicit Plat(float radius) : radius_(radius) {}

    int add_junction(glm::vec2 place);
    void join(int from, int to, float half_width);
    [[nodiscard]] int nearest_junction(glm::vec2 place) const;

    /// Whether it is within the rim, and overlaps nothing that is built.
    [[nodiscard]] bool has_room_for(const Plot& plot) const;
    [[nodiscard]] bool leaves_walks_open(const Plot& plot) const;
    [[nodiscard]] bool is_off_the_streets(const Plot& plot) const;
    [[nodiscard]] bool is_off_the_doorsteps(const Plot& plot) const;

    /// The shortest, for an entrance of a plot that is not yet taken.
    [[nodiscard]] std::optional<Approach> approach_to(const Plot& plot, glm::vec2 entrance) const;

    /// Keeps it open from now on, and returns the junction where it ends.
    int open(const Approach& approach);

    /// `doorstep` is the depth in front of it where steps and pots may stand.
    void take(const Plot& plot, float doorstep = 0.0F);

    [[nodiscard]] const std::vector<glm::vec2>& junctions() const { return junctions_; }
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }
    [[nodiscard]] Stretch stretch_of(const Link& link) const { return {junctions_[link.from], junctions_[link.to]}; }

private:
    float radius_;
    std::vector<glm::vec2> junctions_;
    std::vector<Link> links_;
    std::vector<Stretch> approaches_;
    std::vector<Plot> built_;
    std::vector<Plot> with_doorsteps_;
};

}  // namespace wildseed::town
