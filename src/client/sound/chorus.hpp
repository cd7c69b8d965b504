#pragma once

#include <vector>

#include "client/sound/habitat.hpp"
#include "core/random.hpp"

namespace wildseed {

/// The unseen creatures round the listener. Each keeps its perch and its song, and repeats it a few times.
class Chorus {
public:
    struct Caller {
        WildCall call;
        int take;
        glm::dvec3 place;
        float reach;
        float pitch;
        int calls_left;
        float wait = 0.0F;  ///< Seconds.
    };

    explicit Chorus(Seed seed) : rng_(seed) {}

    /// Those that call now.
    std::vector<Caller> update(float seconds, const Hearing& hearing);

private:
    Caller arrive(WildCall call, const Hearing& hearing);

    Rng rng_;
    std::vector<Caller> callers_;
};

}  // namespace wildseed
