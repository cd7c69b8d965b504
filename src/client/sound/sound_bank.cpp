#include "client/sound/sound_bank.hpp"

namespace wildseed {
namespace {

constexpr audio::Clip kNoClip{};

}  // namespace

EffectUse use_of(Effect effect) {
    using enum Effect;
    if (effect <= step_water || (effect >= shuffle && effect <= step_metal)) {
        return {.takes = 6};
    }
    if (effect >= ui_move || effect == cross_seeds || effect == death || effect == sleep || effect == key ||
        effect == descend) {
        return {.takes = 1, .in_world = false};
    }
    switch (effect) {
        case chop:
        case mine:
        case rock_break:
        case splash:
        case wings:
        case growl:
        case groan:
        case rasp:
        case slam:
            return {.takes = 4, .reach = 6.0F};
        case tree_creak:
        case tree_crash:
        case call_grazer:
        case call_bird:
            return {.reach = 10.0F};
        case critical:
        case feather_burst:
        case matron_hush:
        case matron_bell:
        case matron_wail:
            return {.takes = 2, .reach = 8.0F};
        case howl:
            return {.takes = 2, .reach = 30.0F};
        case thunder:
            return {.reach = 500.0F};
        case toy_rifle:
        case toy_burst:
        case toy_tracks:
        case toy_propeller:
        case toy_pop:
        case toy_shatter:
            return {.reach = 12.0F};
        case toy_gun:
        case toy_cannon:
        case toy_shell:
        case toy_blast:
        case toy_collapse:
            return {.reach = 20.0F};
        case dial_tick:
        case dial_sector:
        case dial_buy:
        case dial_upgrade:
        case victory:
        case defeat:
            return {.takes = 1, .in_world = false};
        default:
            return {};
    }
}

int takes_of(WildCall call) {
    return call == WildCall::songbird ? SoundBank::kMostTakes : 3;
}

template <class Kind>
void SoundBank::make(Takes& takes, Kind kind, int take) {
    const Sound sound = synthesise(kind, seed_.at(take));
    takes[take] = mixer_.load(sound.samples, sound.channels);
}

template <class Kind>
std::optional<audio::Clip> SoundBank::find_in(Takes& takes, Kind kind, int take) {
    if (on_demand_ && takes[take] == kNoClip) {
        make(takes, kind, take);
    }
    const audio::Clip clip = takes[takes[take] == kNoClip ? 0 : take];
    return clip == kNoClip ? std::nullopt : std::optional(clip);
}

void SoundBank::fill(const std::stop_token& stop) {
    const auto make_all = [&]<class Kind, std::size_t Size>(std::array<Takes, Size>& shelf, int take,
                                                            int (*count)(Kind)) {
        // From the last, which puts the menus' sounds first.
        for (std::size_t index = Size; index-- > 0 && !stop.stop_requested();) {
            if (take < count(static_cast<Kind>(index))) {
                make(shelf[index], static_cast<Kind>(index), take);
            }
        }
    };
    for (int take = 0; take < kMostTakes; ++take) {
        make_all(effects_, take, +[](Effect effect) { return use_of(effect).takes; });
        make_all(loops_, take, +[](Ambience /*ambience*/) { return 1; });
        make_all(calls_, take, takes_of);
    }
}

std::optional<audio::Clip> SoundBank::find(Effect effect, int take) {
    return find_in(effects_[static_cast<std::size_t>(effect)], effect, take);
}

std::optional<audio::Clip> SoundBank::find(WildCall call, int take) {
    return find_in(calls_[static_cast<std::size_t>(call)], call, take);
}

std::optional<audio::Clip> SoundBank::find(Ambience ambience) {
    return find_in(loops_[static_cast<std::size_t>(ambience)], ambience, 0);
}

}  // namespace wildseed
