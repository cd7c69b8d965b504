#pragma once

#include <array>
#include <vector>

#include "audio/mixer.hpp"
#include "client/sound/habitat.hpp"
#include "core/random.hpp"

namespace wildseed {

/// How each loop should sound. Nothing in it jumps, whatever the hearing does.
class AmbienceMix {
public:
    static constexpr std::size_t kFires = 3;

    struct Loop {
        Ambience ambience;
        audio::Playing playing;
    };

    explicit AmbienceMix(Seed seed);

    void update(float seconds, const Hearing& hearing);

    /// Always the same ones, in the same order.
    [[nodiscard]] std::span<const Loop> loops() const { return loops_; }

private:
    void place_shore(float seconds, const Hearing& hearing);
    void place_fires(std::span<const glm::dvec3> fires);

    Rng rng_;
    std::vector<Loop> loops_;
    float gust_ = 0.5F;
    float coming_gust_ = 0.5F;
};

}  // namespace wildseed
