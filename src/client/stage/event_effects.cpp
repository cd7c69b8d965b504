#include "client/stage/event_effects.hpp"

#include "client/stage/combat_effects.hpp"
#include "client/stage/particle_styles.hpp"

namespace wildseed {
namespace {

using Happening = Event::Kind;

constexpr glm::vec3 kEarthTint{0.42F, 0.33F, 0.22F};
constexpr glm::vec3 kGoldTint{1.0F, 0.85F, 0.45F};
constexpr glm::vec3 kDreamTint{0.55F, 0.95F, 1.0F};

// clang-format off
constexpr std::array<std::pair<Happening, Effect>, 30> kSounds{{
    {Happening::notice, Effect::hint}, {Happening::refusal, Effect::ui_refuse}, {Happening::got, Effect::pick_up},
    {Happening::jumped, Effect::jump}, {Happening::landed, Effect::land}, {Happening::splashed, Effect::splash},
    {Happening::chopped, Effect::chop}, {Happening::mined, Effect::mine},
    {Happening::picked, Effect::pick}, {Happening::creaked, Effect::tree_creak},
    {Happening::crashed, Effect::tree_crash}, {Happening::shattered, Effect::rock_break},
    {Happening::dropped, Effect::drop}, {Happening::ate, Effect::eat}, {Happening::drank, Effect::drink},
    {Happening::crafted, Effect::craft}, {Happening::cooked, Effect::cook}, {Happening::equipped, Effect::equip},
    {Happening::tool_broke, Effect::tool_break}, {Happening::built, Effect::build},
    {Happening::dismantled, Effect::dismantle}, {Happening::door_opened, Effect::door_open},
    {Happening::door_closed, Effect::door_close}, {Happening::chest_opened, Effect::chest},
    {Happening::fed_fire, Effect::ignite}, {Happening::planted, Effect::plant},
    {Happening::crossed, Effect::cross_seeds}, {Happening::hurt, Effect::hurt},
    {Happening::died, Effect::death}, {Happening::slept, Effect::sleep}}};

constexpr std::array<std::pair<Happening, Effect>, 7> kStorySounds{{
    {Happening::quest_begun, Effect::quest}, {Happening::quest_advanced, Effect::hint},
    {Happening::quest_finished, Effect::fanfare}, {Happening::discovered, Effect::quest},
    {Happening::gifted, Effect::cross_seeds}, {Happening::travelled, Effect::waystone},
    {Happening::traded, Effect::buttons}}};

constexpr std::array<std::pair<Happening, Effect>, 5> kCalls{{
    {Happening::startled, Effect::call_grazer}, {Happening::took_wing, Effect::wings},
    {Happening::howled, Effect::howl}, {Happening::growled, Effect::growl}, {Happening::bit, Effect::bite}}};
// clang-format on

}  // namespace

std::optional<SoundCue> sound_of(const Event& event, const Rules& rules) {
    constexpr float kSmallBelow = 0.7F;
    const auto key = &std::pair<Happening, Effect>::first;
    if (const auto* call = std::ranges::find(kCalls, event.kind, key); call != kCalls.end()) {
        const Beast* beast = rules.beast(event.text);
        const bool squeaks = call->second == Effect::call_grazer && beast != nullptr && beast->height < kSmallBelow;
        return SoundCue{squeaks ? Effect::call_small : call->second, event.place};
    }
    if (const auto* told = std::ranges::find(kStorySounds, event.kind, key); told != kStorySounds.end()) {
        return SoundCue{told->second};
    }
    if (event.kind == Happening::leapt) {
        return SoundCue{Effect::wings, event.place, 0.6F, 1.3F};
    }
    const auto* sound = std::ranges::find(kSounds, event.kind, key);
    if (sound == kSounds.end()) {
        return combat_sound_of(event, rules);
    }
    return SoundCue{sound->second, event.kind <= Happening::got ? std::nullopt : std::optional(event.place)};
}

void scatter_for(const Event& event, Particles& particles) {
    const glm::vec3 tint = event.colour.linear();
    const glm::dvec3 place = event.place;
    const auto cloud = [&](const ParticleStyle& style, float count, glm::vec3 colour, float width) {
        for (int i = 0; i < 6; ++i) {
            particles.emit(style, place + glm::dvec3(heading(60.0F * static_cast<float>(i)) * width), count / 6.0F,
                           colour);
        }
    };
    switch (event.kind) {
        case Happening::mined:
            particles.emit(kHitSparks, place, 5.0F);
            [[fallthrough]];
        case Happening::chopped:
            particles.emit(kChips, place, 12.0F, tint);
            break;
        case Happening::shattered:
            cloud(kChips, 40.0F, tint, 0.4F);
            cloud(kDust, 16.0F, tint, 0.5F);
            break;
        case Happening::picked:
            particles.emit(kLeaves, place, 12.0F, tint);
            break;
        case Happening::crashed:
            cloud(kLeaves, 140.0F, tint, 1.8F);
            cloud(kDust, 30.0F, kEarthTint, 1.5F);
            break;
        case Happening::vanished:
            cloud(kDust, 12.0F, glm::mix(tint, glm::vec3(1.0F), 0.5F), 0.5F);
            particles.emit(event.colour == Event{}.colour ? kSparkle : kLeaves, place, 24.0F, tint);
            break;
        case Happening::built:
        case Happening::dismantled:
            cloud(kDust, 16.0F, {0.8F, 0.7F, 0.55F}, 0.9F);
            break;
        case Happening::landed:
            particles.emit(kDust, place, 4.0F, kEarthTint);
            break;
        case Happening::splashed:
            cloud(kSplash, 50.0F, glm::vec3(1.0F), 0.3F);
            break;
        case Happening::planted:
            cloud(kSparkle, 24.0F, kGoldTint, 0.3F);
            break;
        case Happening::leapt:
        case Happening::travelled:
        case Happening::gifted:
            cloud(kSparkle, 36.0F, kDreamTint, 0.55F);
            break;
        case Happening::fed_fire:
            particles.emit(kEmber, place + glm::dvec3(0.0, 0.4, 0.0), 30.0F);
            break;
        default:
            scatter_for_combat(event, particles);
            break;
    }
}

float jolt_of(const Event& event, const Player& player) {
    switch (event.kind) {
        case Happening::crashed:
            return ramp(30.0F, 5.0F, static_cast<float>(glm::distance(event.place, player.body.feet)));
        case Happening::hurt:
            return 0.8F;
        case Happening::chopped:
        case Happening::mined:
            return 0.35F;
        default:
            return combat_jolt_of(event, player);
    }
}

Effect footstep_of(const Realm& realm) {
    constexpr double kBeach = 0.6;
    const Player& player = realm.state.player;
    const glm::dvec3 feet = player.body.feet;
    if (feet.y < kWaterLevel) {
        return player.body.swimming ? Effect::swim : Effect::step_water;
    }
    if (feet.y > realm.surroundings.ground_height(flat(feet)) + 0.05) {
        const bool built =
            std::ranges::any_of(realm.surroundings.obstacles_near(flat(feet)), [&](const Obstacle& solid) {
                return solid.thickness > 0.0 && distance_on_ground(solid, flat(feet)) < kPlayerTuning.radius;
            });
        return built ? Effect::step_wood : Effect::step_stone;
    }
    if (player.exposure.snowy > 0.5F) {
        return Effect::step_snow;
    }
    if (player.exposure.sandy > 0.5F || feet.y < kBeach) {
        return Effect::step_sand;
    }
    return player.exposure.woods > 0.6F ? Effect::step_earth : Effect::step_grass;
}

}  // namespace wildseed
