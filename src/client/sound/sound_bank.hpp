#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <stop_token>

#include "audio/mixer.hpp"
#include "gen/sound/sounds.hpp"

namespace wildseed {

/// How the game plays an effect.
struct EffectUse {
    int takes = 3;
    float reach = 3.0F;    ///< Metres; see `audio::Playing`.
    bool in_world = true;  ///< Otherwise it is the game's own voice, which is always in tune and never muffled.
};

EffectUse use_of(Effect effect);
int takes_of(WildCall call);

/// Every sound of one seed, loaded into a mixer.
class SoundBank {
public:
    static constexpr int kMostTakes = 10;

    /// One that is not `on_demand` has only what `fill` has got to.
    SoundBank(audio::Mixer& mixer, Seed seed, bool on_demand) : mixer_(mixer), seed_(seed), on_demand_(on_demand) {}

    /// Makes them all, the most needed first, while another thread finds them.
    void fill(const std::stop_token& stop);

    /// The first take stands in for one that is not made yet.
    std::optional<audio::Clip> find(Effect effect, int take);
    std::optional<audio::Clip> find(WildCall call, int take);
    std::optional<audio::Clip> find(Ambience ambience);

private:
    using Takes = std::array<std::atomic<audio::Clip>, kMostTakes>;

    template <class Kind>
    void make(Takes& takes, Kind kind, int take);

    template <class Kind>
    std::optional<audio::Clip> find_in(Takes& takes, Kind kind, int take);

    audio::Mixer& mixer_;
    Seed seed_;
    bool on_demand_;
    std::array<Takes, kEffectCount> effects_{};
    std::array<Takes, kWildCallCount> calls_{};
    std::array<Takes, kAmbienceCount> loops_{};
};

}  // namespace wildseed
