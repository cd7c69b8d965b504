#include "client/sound/habitat.hpp"

#include <array>

#include "gen/music/music_profile.hpp"

namespace wildseed {
namespace {

struct Habitat {
    std::string_view place;
    float birds = 0.8F;
    float crickets = 0.8F;
    float frogs = 0.3F;
    float glimmers = 0.0F;
};

/// Those that differ from the usual.
constexpr auto kHabitats = std::to_array<Habitat>({
    {"title", 0.3F, 0.4F, 0.0F},
    {"broadleaf", 1.0F, 0.6F},
    {"blossom", 1.1F, 0.7F},
    {"savanna", 0.5F, 1.0F, 0.15F},
    {"conifer", 0.6F, 0.25F, 0.15F},
    {"marsh", 0.5F, 0.8F, 1.0F},
    {"desert", 0.05F, 0.35F, 0.0F},
    {"snow", 0.08F, 0.0F, 0.0F},
    {"glowcap", 0.15F, 0.6F, 0.6F, 1.0F},
    {"drift", 0.2F, 0.2F, 0.0F, 1.0F},
});

constexpr double kFrogMetres = 45.0;

Habitat habitat_of(std::string_view place) {
    const auto* habitat = std::ranges::find(kHabitats, place, &Habitat::place);
    return habitat != kHabitats.end() ? *habitat : Habitat{};
}

/// Small creatures fall silent in bad weather, and when something is hunting.
float ease(const Hearing& hearing) {
    return ramp(0.6F, 0.1F, hearing.rain) * ramp(0.5F, 0.0F, hearing.snow) * ramp(1.2F, 0.6F, hearing.wind) *
           ramp(0.6F, 0.1F, hearing.danger);
}

}  // namespace

float loudness_of(Ambience ambience, const Hearing& hearing) {
    if (hearing.under_water) {
        return ambience == Ambience::depths ? 1.0F : 0.0F;
    }
    if (hearing.indoors) {
        return ambience == Ambience::house ? 1.0F : 0.0F;
    }
    const float open = 1.0F - 0.65F * hearing.shelter;
    const float hush = 1.0F - 0.4F * std::max(hearing.fog, hearing.snow);
    switch (ambience) {
        case Ambience::breeze:
            return mix(0.15F, 1.0F, hearing.wind) * (1.0F - 0.4F * hearing.woods) * open * hush;
        case Ambience::gale:
            return ramp(0.45F, 1.0F, hearing.wind) * open;
        case Ambience::leaves:
            return hearing.woods * mix(0.15F, 1.0F, hearing.wind) * open * hush;
        case Ambience::rain:
            return power(hearing.rain, 0.8F) * open;
        case Ambience::roof_rain:
            return power(hearing.rain, 0.8F) * std::max(hearing.shelter, 0.25F * hearing.woods);
        case Ambience::snow:
            return std::sqrt(hearing.snow) * open;
        case Ambience::fog:
            return hearing.fog * open;
        case Ambience::crickets:
            return habitat_of(hearing.place).crickets * music::Mood{hearing.hour}.night() * ease(hearing) * open;
        case Ambience::shore:
            return hearing.water ? mix(0.6F, 1.0F, hearing.wind) * open : 0.0F;
        case Ambience::fire:
            return 1.0F;
        default:
            return 0.0F;
    }
}

float callers_a_minute(WildCall call, const Hearing& hearing) {
    if (hearing.under_water || hearing.paused) {
        return 0.0F;
    }
    if (hearing.indoors) {
        return call == WildCall::timber || call == WildCall::pipes || call == WildCall::drip ? 2.5F : 0.0F;
    }
    const Habitat habitat = habitat_of(hearing.place);
    const float night = music::Mood{hearing.hour}.night();
    const float dawn_chorus = 1.0F + 1.2F * ramp(9.0F, 6.5F, hearing.hour);
    const float birds = habitat.birds * (1.0F - night) * ease(hearing) * (1.0F - 0.6F * hearing.fog);
    const bool by_water = hearing.water && glm::distance(*hearing.water, hearing.position) < kFrogMetres;
    switch (call) {
        case WildCall::songbird:
            return birds * dawn_chorus * mix(3.0F, 7.0F, hearing.woods);
        case WildCall::dove:
            return birds * mix(0.2F, 0.7F, hearing.woods);
        case WildCall::woodpecker:
            return birds * 0.6F * hearing.woods;
        case WildCall::owl:
            return std::min(2.0F * habitat.birds, 1.0F) * night * ease(hearing) * mix(0.3F, 1.3F, hearing.woods);
        case WildCall::frog:
            return by_water
                       ? 12.0F * habitat.frogs * std::max(night, 0.15F + 0.5F * hearing.rain) * (1.0F - hearing.snow)
                       : 0.0F;
        case WildCall::loon:
            return 1.2F * hearing.fog * std::min(2.0F * habitat.birds, 1.0F);
        case WildCall::drip:
            return hearing.fog * mix(2.0F, 9.0F, hearing.woods) + 8.0F * hearing.rain * hearing.shelter;
        case WildCall::glimmer:
            return habitat.glimmers * mix(3.0F, 6.0F, night);
        case WildCall::timber:
        case WildCall::pipes:
            break;
    }
    return 0.0F;
}

}  // namespace wildseed
