#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "gen/flora/flora.hpp"

namespace wildseed {

/// One of the few individuals of a species that the world repeats.
struct Specimen {
    std::string reference;  ///< Such as "tree/oak".
    FloraProfile profile;
    Seed seed;
    std::vector<Capsule> solids;
};

/// The specimens of one model.
struct Species {
    std::uint32_t first = 0;
    int count = 0;

    [[nodiscard]] std::uint32_t pick(Rng& rng) const { return first + rng.below(count); }
    [[nodiscard]] bool holds(std::uint32_t specimen) const { return specimen >= first && specimen < first + count; }
};

/// Collects the specimens that a world needs.
class Nursery {
public:
    explicit Nursery(Seed seed) : seed_(seed) {}

    /// Grows `count` individuals, unless the model is already there. On failure `status` says why.
    Species adopt(const std::string& reference, int count);

    [[nodiscard]] const Result<>& status() const { return status_; }
    [[nodiscard]] const std::vector<Specimen>& specimens() const { return specimens_; }

private:
    Seed seed_;
    std::vector<Specimen> specimens_;
    Result<> status_;
};

}  // namespace wildseed
