#pragma once

#include <vector>

#include "core/any_profile.hpp"
#include "core/seed.hpp"

namespace wildseed::editor {

/// Generations of variations, and the user's pick of parents among the latest.
class Brood {
public:
    struct Generation {
        std::vector<AnyProfile> members;  ///< The parents first, so that a good one is never lost.
        std::size_t parents = 1;
        std::vector<std::size_t> picked;  ///< At most two, the earlier pick first.
    };

    Brood(const AnyProfile& founder, std::size_t size, float variety, Seed seed);

    [[nodiscard]] const Generation& latest() const { return generations_.back(); }
    [[nodiscard]] std::size_t number() const { return generations_.size(); }

    /// Picks or unpicks a member. A third pick replaces the first.
    void toggle(std::size_t member);

    /// Brings in an outsider of the same kind, picked, in place of the last member that is not.
    void invite(const AnyProfile& outsider);

    /// The next generation: of the picked, or of the same parents again if none is.
    void breed(float variety);

    /// Back to the generation before, if there is one.
    void step_back();

private:
    void add_generation(std::vector<AnyProfile> parents, float variety);

    std::size_t size_;
    Seed seed_;
    std::int64_t born_ = 0;
    std::vector<Generation> generations_;
};

}  // namespace wildseed::editor
