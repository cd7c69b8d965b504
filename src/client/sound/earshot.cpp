#include "client/sound/earshot.hpp"

#include "client/stage/combat_effects.hpp"
#include "game/towns/settlements.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/wildlife/behaviour.hpp"

namespace wildseed {
namespace {

constexpr float kSurveySeconds = 0.5F;
constexpr float kThunderChance = 0.02F;  // At each survey, in a storm.
constexpr float kPantSeconds = 0.62F;
constexpr int kReloadTicks = 36;  // That its sound takes.
constexpr int kCockingTicks = 6;
constexpr double kFiresHeardWithin = 30.0;

std::optional<glm::dvec3> nearest_shore(const Terrain& terrain, glm::dvec2 place) {
    constexpr int kShoreSamples = 9;
    constexpr double kShoreSpacing = 8.0;
    const Samples samples =
        Samples::square(glm::floor(place / kShoreSpacing - 3.5) * kShoreSpacing, kShoreSpacing, kShoreSamples);
    const std::vector<float> heights = terrain.heights(samples);
    std::optional<glm::dvec3> shore;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (heights[i] < kWaterLevel &&
            (!shore || glm::distance(samples[i], place) < glm::distance(flat(*shore), place))) {
            shore = {samples[i].x, kWaterLevel, samples[i].y};
        }
    }
    return shore;
}

}  // namespace

void Earshot::notice(const Event& event, const Wilds& wilds, Soundscape& sound) {
    const Realm& realm = wilds.realm();
    const std::optional<SoundCue> cue = sound_of(event, *realm.rules);
    if (cue && cue->place && realm.is_below()) {
        const Effect effect = cue->effect == Effect::chest ? Effect::coffer : cue->effect;
        play_indoors(realm, sound, effect, *cue->place, cue->gain, cue->pitch);
    } else if (cue) {
        sound.play(cue->effect, cue->place, cue->gain, {.pitch = cue->pitch});
    }
}

/// Feet and breath.
void Earshot::hear_body(const Realm& realm, float seconds, Soundscape& sound) {
    const Player& player = realm.state.player;
    const double speed = glm::length(flat(player.body.velocity));
    if (player.posture == Posture::up && (player.body.on_ground || player.body.swimming)) {
        stride_ += speed * seconds / (player.body.swimming ? 2.4 : 0.55 + 0.19 * speed);
    }
    if (stride_ >= 1.0) {
        stride_ = 0.0;
        sound.play(realm.is_below() ? indoor_footstep_of(realm) : footstep_of(realm), player.body.feet,
                   player.sneaking ? 0.35F : 1.0F);
    }
    if (until_breath_ -= seconds; until_breath_ <= 0.0F) {
        until_breath_ = kPantSeconds;
        if (player.needs.winded && player.posture == Posture::up) {
            sound.play(Effect::pant);
        }
    }
}

/// The sounds that come part of the way through a swing, or after a shot.
void Earshot::hear_hands(const Realm& realm, Soundscape& sound) {
    const Player& player = realm.state.player;
    const int tick_before = std::exchange(swing_tick_, player.swing ? player.swing->tick : 0);
    if (player.swing) {
        const auto [whoosh, from] = whoosh_of(player.swing->arc);
        if (swing_tick_ >= from && (tick_before < from || tick_before > swing_tick_)) {
            sound.play(whoosh);
        }
    }
    const bool has_shot = player.deed && player.deed->gesture == Gesture::shoot;
    const int busy_before = std::exchange(busy_, has_shot ? player.busy : 0);
    if (has_shot && busy_before > kReloadTicks && busy_ <= kReloadTicks) {
        sound.play(Effect::reload);
    } else if (has_shot && busy_before > kCockingTicks && busy_ <= kCockingTicks &&
               realm.rules->item(player.held().item).reload <= kReloadTicks) {
        sound.play(Effect::dry_click, std::nullopt, 0.6F);
    }
}

void Earshot::survey(const Wilds& wilds) {
    const glm::dvec3 feet = wilds.player().body.feet;
    shore_ = nearest_shore(wilds.world()->terrain(), flat(feet));
    const std::optional<town::Settlement> settlement = settlement_round(wilds.realm());
    town_music_ = {};
    if (settlement && has_streets(settlement->kind)) {
        town_music_ = settlement->kind == town::SettlementKind::hearth ? "hearth" : "town";
    }
    fires_.clear();
    for (const Piece& piece : wilds.state().pieces) {
        if (is_burning(piece, wilds.clock()) && glm::distance(piece.position, feet) < kFiresHeardWithin) {
            fires_.push_back(piece.position);
        }
    }
    std::ranges::sort(fires_, {}, [&](glm::dvec3 fire) { return glm::distance(fire, feet); });
}

void Earshot::listen(const Wilds& wilds, const Camera& camera, float seconds, bool paused, Soundscape& sound,
                     std::string_view music) {
    const Player& player = wilds.player();
    hear_body(wilds.realm(), paused ? 0.0F : seconds, sound);
    hear_hands(wilds.realm(), sound);
    if (wilds.realm().is_below()) {
        house_.listen(wilds.realm(), {.position = wilds.eye(), .yaw = camera.yaw, .paused = paused}, seconds, sound);
        return;
    }
    if (until_survey_ -= seconds; until_survey_ <= 0.0F) {
        until_survey_ = kSurveySeconds;
        survey(wilds);
        if (const Weather& weather = player.exposure.weather;
            dice_.chance(kThunderChance * weather.rain * ramp(0.6F, 0.75F, weather.wind))) {
            sound.play(Effect::thunder, std::nullopt, dice_.range(0.3F, 0.8F));
        }
    }
    const Exposure& exposure = player.exposure;
    if (music.empty()) {
        music = wilds.state().story.credits ? "title" : town_music_;
    }
    sound.update(seconds, {.position = wilds.eye(),
                           .yaw = camera.yaw,
                           .place = music.empty() ? std::string_view(exposure.biome) : music,
                           .hour = wilds.clock().hour(),
                           .danger = danger_of(wilds.realm()),
                           .wind = exposure.weather.wind,
                           .rain = exposure.weather.rain,
                           .snow = exposure.weather.snow,
                           .fog = exposure.weather.fog,
                           .woods = exposure.woods,
                           .shelter = exposure.shelter,
                           .under_water = camera.position.y < kWaterLevel,
                           .paused = paused,
                           .water = shore_,
                           .fires = fires_});
}

}  // namespace wildseed
