#pragma once

#include "gen/creature/anatomy.hpp"
#include "gen/creature/pelt.hpp"
#include "gen/creature/shell.hpp"

// All that is put on a creature's skin. Each is made for the left side, unless it says otherwise.
namespace wildseed::beast {

/// One level of detail in the making.
struct Fitting {
    const Anatomy& anatomy;
    const Pelt& skin;  ///< Both halves, already coloured.
    int level;

    /// One of three numbers, by level.
    [[nodiscard]] int by_level(int near, int middle, int far) const { return std::array{near, middle, far}[level]; }

    /// The skin that lies in a direction from a place inside the body.
    [[nodiscard]] std::optional<PeltVertex> skin_from(glm::vec3 inside, glm::vec3 direction, float reach) const {
        return skin.hit(inside + glm::normalize(direction) * reach, -glm::normalize(direction));
    }
};

/// Both halves of the skin, bound to the bones and coloured.
Pelt make_skin(const Anatomy& anatomy, const Clay& body, const Shell& shell, int level);

Pelt make_spots(const Fitting& fitting, Rng rng);
Pelt make_streaks(const Fitting& fitting, Rng rng);

/// The layers of an eye that never glow, and the one that may.
struct Eye {
    Pelt ink;
    Pelt iris;
};
Eye make_eye(const Fitting& fitting);

/// Whole: the nose, jaw and teeth, or the beak.
Pelt make_mouth(const Fitting& fitting);

Pelt make_ear(const Fitting& fitting);

/// `build` is the same for both sides; `quirks` tells them apart.
Pelt make_horn(const Fitting& fitting, Rng build, Rng quirks);

/// Tufts of fur, and the wisps among them that glow.
struct Locks {
    Pelt fur;
    Pelt wisps;
};
Locks make_locks(const Fitting& fitting, Rng rng);

/// A bird's wing, its leg and half of its tail.
Pelt make_plumage(const Fitting& fitting);

}  // namespace wildseed::beast
