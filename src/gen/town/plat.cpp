#include "gen/town/plat.hpp"

namespace wildseed::town {
namespace {

constexpr float kElbowRoom = 0.5F;  // To either side of a walk.
constexpr float kSameJunction = 0.05F;
constexpr std::size_t kLinksTried = 8;

}  // namespace

int Plat::add_junction(glm::vec2 place) {
    junctions_.push_back(place);
    return static_cast<int>(junctions_.size()) - 1;
}

void Plat::join(int from, int to, float half_width) {
    links_.push_back({from, to, half_width});
}

int Plat::nearest_junction(glm::vec2 place) const {
    const auto distance = [&](glm::vec2 junction) { return glm::distance(junction, place); };
    return static_cast<int>(std::ranges::min_element(junctions_, {}, distance) - junctions_.begin());
}

bool Plat::has_room_for(const Plot& plot) const {
    return glm::length(glm::abs(plot.to_own({0.0F, 0.0F})) + plot.half) <= radius_ &&
           std::ranges::none_of(built_.rbegin(), built_.rend(),
                                [&](const Plot& other) { return plot.overlaps(other); });
}

bool Plat::leaves_walks_open(const Plot& plot) const {
    const Plot wide = plot.grown(kElbowRoom);
    return std::ranges::none_of(links_, [&](const Link& link) { return wide.is_crossed_by(stretch_of(link)); }) &&
           std::ranges::none_of(approaches_, [&](const Stretch& walk) { return wide.is_crossed_by(walk); });
}

bool Plat::is_off_the_streets(const Plot& plot) const {
    return std::ranges::none_of(
        links_, [&](const Link& link) { return plot.grown(link.half_width).is_crossed_by(stretch_of(link)); });
}

bool Plat::is_off_the_doorsteps(const Plot& plot) const {
    return std::ranges::none_of(with_doorsteps_, [&](const Plot& other) { return plot.overlaps(other); });
}

std::optional<Plat::Approach> Plat::approach_to(const Plot& plot, glm::vec2 entrance) const {
    std::vector<std::pair<float, std::size_t>> nearest;
    nearest.reserve(links_.size());
    for (std::size_t i = 0; i < links_.size(); ++i) {
        nearest.emplace_back(stretch_of(links_[i]).distance(entrance), i);
    }
    const auto last = nearest.begin() + static_cast<std::ptrdiff_t>(std::min(kLinksTried, nearest.size()));
    std::ranges::partial_sort(nearest, last);
    nearest.erase(last, nearest.end());
    for (const auto& [length, link] : nearest) {
        const Stretch walk{entrance, stretch_of(links_[link]).nearest(entrance)};
        // Only the ground straight out from an entrance is known to be clear of what it belongs to.
        const bool leads_out = glm::dot(walk.to - walk.from, plot.front) >= length * 0.5F - kSameJunction;
        const auto blocks = [&](const Plot& other) { return other.grown(kElbowRoom).is_crossed_by(walk); };
        if (leads_out && std::ranges::none_of(with_doorsteps_, blocks)) {
            return Approach{walk, link};
        }
    }
    return std::nullopt;
}

int Plat::open(const Approach& approach) {
    approaches_.push_back(approach.walk);
    const Link link = links_[approach.link];
    for (const int end : {link.from, link.to}) {
        if (glm::distance(junctions_[end], approach.walk.to) < kSameJunction) {
            return end;
        }
    }
    const int junction = add_junction(approach.walk.to);
    links_[approach.link].to = junction;
    join(junction, link.to, link.half_width);
    return junction;
}

void Plat::take(const Plot& plot, float doorstep) {
    built_.push_back(plot);
    with_doorsteps_.push_back(plot.fronted(doorstep));
}

}  // namespace wildseed::town
