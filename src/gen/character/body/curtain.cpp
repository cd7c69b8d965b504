#include "gen/character/body/curtain.hpp"

#include "gen/character/mesh/weights.hpp"

namespace wildseed::person {

void Curtain::add(Armature& armature, const std::string& name, int parent, std::span<const glm::vec3> places,
                  const Swing& swing) {
    roots_.push_back(armature.add_chain(name, parent, places, swing));
    links_ = static_cast<int>(places.size()) - 1;
}

void Curtain::bind(FigureVertex& vertex, float across, float along, float share) const {
    const auto chains = static_cast<int>(roots_.size());
    const float reach = along * static_cast<float>(links_);
    share *= ramp(-0.2F, 0.4F, reach);
    if (share <= 0.0F) {
        return;
    }
    const float place = ring_ ? (across - std::floor(across)) * static_cast<float>(chains)
                              : saturate(across) * static_cast<float>(chains - 1);
    const auto first = static_cast<int>(place);
    const float aside = place - static_cast<float>(first);

    // Each link has the middle of its own stretch to itself, and shares the ends with its neighbours.
    const float link = std::clamp(reach - 0.5F, 0.0F, static_cast<float>(links_ - 1));
    const auto upper = static_cast<int>(link);
    const float lower = link - static_cast<float>(upper);

    Weights weights;
    weights.add(vertex, 1.0F - share);
    for (const auto& [chain, part] : {std::pair{first, 1.0F - aside}, {first + 1, aside}}) {
        weights.add(roots_[chain % chains] + upper, share * part * (1.0F - lower));
        weights.add(roots_[chain % chains] + upper + 1, share * part * lower);
    }
    weights.bind(vertex);
}

}  // namespace wildseed::person
