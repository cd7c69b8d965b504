#include "client/sound/ambience_mix.hpp"

namespace wildseed {
namespace {

constexpr auto kFirstFire = static_cast<std::size_t>(Ambience::fire);
constexpr float kShoreReach = 5.0F;
constexpr float kFireReach = 1.8F;
constexpr double kSameFireMetres = 1.5;
constexpr float kFadeSeconds = 0.45F;
constexpr float kGustSeconds = 4.0F;
constexpr float kFaded = 0.01F;
constexpr float kPausedGain = 0.3F;
constexpr float kShelteredMuffle = 0.7F;

/// The share of the way to a target that is gone in `seconds`.
float share_gone(float seconds, float time_constant) {
    return 1.0F - exponential(-seconds / time_constant);
}

std::optional<glm::dvec3> fire_at(const audio::Playing& playing, std::span<const glm::dvec3> fires) {
    const auto fire = std::ranges::find_if(fires, [&](const glm::dvec3& place) {
        return playing.place && glm::distance(*playing.place, place) < kSameFireMetres;
    });
    return fire != fires.end() ? std::optional(*fire) : std::nullopt;
}

}  // namespace

AmbienceMix::AmbienceMix(Seed seed) : rng_(seed) {
    for (std::size_t index = 0; index < kFirstFire; ++index) {
        loops_.push_back({static_cast<Ambience>(index), {.gain = 0.0F, .reach = kShoreReach}});
    }
    for (std::size_t fire = 0; fire < kFires; ++fire) {
        // At different speeds, so that two never crackle together.
        loops_.push_back(
            {Ambience::fire, {.gain = 0.0F, .pitch = 1.0F - 0.07F * static_cast<float>(fire), .reach = kFireReach}});
    }
}

void AmbienceMix::place_shore(float seconds, const Hearing& hearing) {
    audio::Playing& shore = loops_[static_cast<std::size_t>(Ambience::shore)].playing;
    if (hearing.water) {
        const glm::dvec3 from = shore.gain > kFaded ? shore.place.value_or(*hearing.water) : *hearing.water;
        shore.place = glm::mix(from, *hearing.water, double{share_gone(seconds, kFadeSeconds)});
    }
}

/// A fire keeps its loop when their order changes; a new one takes a loop that has faded out.
void AmbienceMix::place_fires(std::span<const glm::dvec3> fires) {
    const std::span<Loop> hearths = std::span(loops_).subspan(kFirstFire);
    for (const glm::dvec3& fire : fires) {
        auto loop = std::ranges::find_if(
            hearths, [&](const Loop& held) { return fire_at(held.playing, {&fire, 1}).has_value(); });
        if (loop == hearths.end()) {
            loop = std::ranges::find_if(
                hearths, [&](const Loop& held) { return held.playing.gain < kFaded && !fire_at(held.playing, fires); });
        }
        if (loop != hearths.end()) {
            loop->playing.place = fire;
        }
    }
}

void AmbienceMix::update(float seconds, const Hearing& hearing) {
    const auto fires = hearing.fires.first(std::min(hearing.fires.size(), kFires));
    place_shore(seconds, hearing);
    place_fires(fires);

    // Gusts of their own hide the length of the wind's loops.
    coming_gust_ = rng_.chance(seconds / kGustSeconds) ? rng_.unit() : coming_gust_;
    gust_ = mix(gust_, coming_gust_, share_gone(seconds, 0.5F * kGustSeconds));

    const float fade = share_gone(seconds, kFadeSeconds);
    for (auto& [ambience, playing] : loops_) {
        float gain = loudness_of(ambience, hearing) * (hearing.paused ? kPausedGain : 1.0F);
        if (ambience <= Ambience::leaves) {
            gain *= mix(0.5F, 1.0F, gust_);
            playing.pitch = mix(0.88F, 1.12F, gust_);
        } else if (ambience == Ambience::fire && !fire_at(playing, fires)) {
            gain = 0.0F;
        }
        const bool indoors = ambience == Ambience::fire || ambience == Ambience::roof_rain;
        playing.gain = mix(playing.gain, gain, fade);
        playing.muffle = mix(playing.muffle, indoors ? 0.0F : kShelteredMuffle * hearing.shelter, fade);
    }
}

}  // namespace wildseed
