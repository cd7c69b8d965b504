#pragma once

#include "game/wilds/wilds.hpp"

namespace wildseed {

/// A bot for the Depths. It sees everything, but acts only by `look`, `tick` and `obey`.
class Delver {
public:
    enum class Style : std::uint8_t {
        swinging,  ///< Whenever something is in reach.
        parrying,  ///< Stands its ground, swings into each lunge, and strikes those who cannot strike back.
    };

    Delver(Wilds& wilds, Style style) : wilds_(wilds), style_(style) {}

    /// One tick against whoever is near. Returns false, having done nothing, if nobody is.
    bool fight();

    /// Opens every coffer, finds the key, puts the boss to rest and takes the exit. False if it died or got stuck.
    bool clear_floor();

private:
    [[nodiscard]] const Sleeper* most_pressing() const;
    [[nodiscard]] bool wants_to_swing(const Sleeper& foe, double distance) const;
    [[nodiscard]] glm::dvec2 here() const { return flat(wilds_.player().body.feet); }
    [[nodiscard]] bool is_on_its_feet() const { return wilds_.player().posture == Posture::up; }
    void face(glm::dvec2 place);
    void press(Action action);
    void look_after_itself();
    bool go_to(glm::dvec2 place, double within);
    bool use(glm::dvec2 from, glm::dvec2 thing);

    Wilds& wilds_;
    Style style_;
};

}  // namespace wildseed
