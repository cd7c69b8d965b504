#include "client/stage/combat_effects.hpp"

#include "client/stage/combat_styles.hpp"
#include "client/stage/particle_styles.hpp"
#include "sim/animation/sleepless_motions.hpp"

namespace wildseed {
namespace {

constexpr glm::vec3 kPlasterTint{0.75F, 0.7F, 0.65F};
constexpr std::array<glm::vec3, 5> kPartyColours{
    {{1.3F, 0.12F, 0.3F}, {1.3F, 0.9F, 0.08F}, {0.1F, 1.0F, 0.45F}, {0.12F, 0.55F, 1.4F}, {0.85F, 0.25F, 1.3F}}};

// clang-format off
constexpr std::array<std::pair<Event::Kind, Effect>, 13> kPlainCues{{
    {Event::Kind::critical, Effect::critical}, {Event::Kind::parried, Effect::parry},
    {Event::Kind::clanged, Effect::clang}, {Event::Kind::dry_fired, Effect::dry_click},
    {Event::Kind::winded, Effect::pant}, {Event::Kind::burst, Effect::feather_burst},
    {Event::Kind::called, Effect::matron_wail}, {Event::Kind::pounded, Effect::slam},
    {Event::Kind::rattled, Effect::lock_rattle}, {Event::Kind::unlocked, Effect::unlock},
    {Event::Kind::took_key, Effect::key}, {Event::Kind::descended, Effect::descend},
    {Event::Kind::surfaced, Effect::door_close}}};
// clang-format on

/// What one of the Sleepless says, and what a boss says instead.
struct Utterance {
    Event::Kind kind;
    Effect usual;
    Effect grand;
};

constexpr std::array<Utterance, 4> kUtterances{{{Event::Kind::woke, Effect::gasp, Effect::matron_hush},
                                                {Event::Kind::wound_up, Effect::rasp, Effect::matron_bell},
                                                {Event::Kind::lunged, Effect::lunge, Effect::lunge},
                                                {Event::Kind::slain, Effect::last_sigh, Effect::matron_wail}}};

Effect hit_sound_of(const Item& weapon) {
    if (weapon.use != Item::Use::tool || weapon.is_gun()) {
        return Effect::hit;
    }
    if (weapon.arc == Arc::swat) {
        return Effect::hit_pan;
    }
    if (weapon.arc == Arc::smash) {
        return Effect::hit_heavy;
    }
    if (weapon.tool == Tool::blade || weapon.tool == Tool::axe || weapon.arc == Arc::thrust) {
        return Effect::hit_blade;
    }
    return weapon.look.shape == PropShape::pipe ? Effect::hit_pipe : Effect::hit;
}

/// Shots leave from the eye, but must seem to leave from the gun, which is ahead of it, low and to the right.
glm::dvec3 muzzle_for(const Event& event) {
    const glm::dvec3 ahead = glm::normalize(event.way);
    const glm::dvec3 right = glm::cross(ahead, glm::dvec3(kUp));
    return event.place + ahead * 0.95 + right * 0.17 - glm::cross(right, ahead) * 0.13;
}

void throw_party(Particles& particles, glm::dvec3 place, float size, double floor) {
    for (const glm::vec3& colour : kPartyColours) {
        particles.spray(kConfetti, place, 34.0F * size, {}, floor, colour);
    }
    particles.spray(kStars, place, 18.0F * size, {}, floor);
}

}  // namespace

float voice_pitch(std::string_view look) {
    constexpr std::array<float, kMannerNames.size()> kPitches{1.0F, 1.5F, 0.68F, 0.85F};
    return kPitches[static_cast<std::size_t>(manner_of(look))];
}

std::pair<Effect, int> whoosh_of(Arc arc) {
    const int middle = shape_of(arc).middle();
    if (arc == Arc::smash) {
        return {Effect::swing_heavy, middle - 11};
    }
    const bool light = arc == Arc::jab || arc == Arc::thrust || arc == Arc::slash;
    return light ? std::pair(Effect::swing_light, middle - 4) : std::pair(Effect::swing, middle - 7);
}

std::optional<SoundCue> combat_sound_of(const Event& event, const Rules& rules) {
    if (event.kind == Event::Kind::struck) {
        return SoundCue{hit_sound_of(rules.item(event.text)), event.place};
    }
    if (event.kind == Event::Kind::fired) {
        return SoundCue{rules.item(event.text).pellets > 1 ? Effect::shotgun : Effect::pistol};
    }
    if (const auto* said = std::ranges::find(kUtterances, event.kind, &Utterance::kind); said != kUtterances.end()) {
        const SleeperKind& kind = rules.sleeper(event.text);
        return SoundCue{kind.boss ? said->grand : said->usual, event.place, 1.0F, voice_pitch(kind.look)};
    }
    const auto* cue = std::ranges::find(kPlainCues, event.kind, &std::pair<Event::Kind, Effect>::first);
    if (cue == kPlainCues.end()) {
        return std::nullopt;
    }
    const bool at_the_ear = event.kind >= Event::Kind::took_key || event.kind == Event::Kind::winded;
    const bool softer = (event.kind == Event::Kind::clanged && event.count == 0) || event.kind == Event::Kind::pounded;
    return SoundCue{cue->second, at_the_ear ? std::nullopt : std::optional(event.place), softer ? 0.5F : 1.0F};
}

void scatter_for_combat(const Event& event, Particles& particles) {
    const double length = glm::length(event.way);
    const glm::vec3 way = length > 0.0 ? glm::vec3(event.way / length) : glm::vec3(0.0F);
    const glm::dvec3 place = event.place - glm::dvec3(way) * 0.08;
    const double floor = place.y > 0.0 ? kSettlingHeight : place.y - 100.0;
    switch (event.kind) {
        case Event::Kind::struck:
            particles.emit(kWhack, place, 1.0F);
            particles.emit(kDown, place, 4.0F);
            particles.spray(kFeathers, place, std::min(8.0F + 0.35F * static_cast<float>(event.count), 40.0F),
                            way * 1.5F, floor);
            break;
        case Event::Kind::critical:
            particles.emit(kWallop, place, 1.0F);
            particles.emit(kShockRing, place, 1.0F);
            particles.spray(kStars, place, 10.0F, way * 3.0F, floor);
            particles.spray(kFeathers, place, 36.0F, way * 5.0F, floor);
            break;
        case Event::Kind::burst:
            particles.emit(kWallop, place, 1.0F);
            particles.emit(kShockRing, place, 2.0F);
            particles.emit(kPoof, place, 12.0F);
            particles.spray(kFeatherStorm, place, 130.0F, {}, floor);
            throw_party(particles, place, 1.0F, floor);
            break;
        case Event::Kind::parried:
            particles.emit(kParryRing, place, 2.0F);
            particles.emit(kParryFlare, place, 1.0F);
            particles.spray(kSparkStreaks, place, 46.0F, {}, floor, {0.7F, 1.0F, 2.4F});
            break;
        case Event::Kind::clanged:
            particles.emit(kHitSparks, place, event.count > 0 ? 5.0F : 1.0F);
            particles.spray(kSparkStreaks, place, event.count > 0 ? 28.0F : 10.0F, way * -2.5F, floor);
            particles.emit(kDown, place, 3.0F, kPlasterTint);
            break;
        case Event::Kind::fired:
            particles.spray(kGunSmoke, muzzle_for(event), 6.0F, way * 3.0F, floor);
            break;
        case Event::Kind::shot_flew:
            if (length > 1.0) {
                particles.shoot(kTracer, muzzle_for(event), event.place + event.way);
            }
            if (event.count > 0) {
                particles.spray(kSparkStreaks, place + event.way, 5.0F, way * -2.0F, floor);
                particles.emit(kDown, place + event.way, 2.0F, kPlasterTint);
            }
            break;
        case Event::Kind::dissolved:
            particles.spray(kFeathers, place + glm::dvec3(0.0, 0.3, 0.0), 10.0F, {}, kSettlingHeight);
            break;
        case Event::Kind::called:
            particles.emit(kShockRing, place, 3.0F, {0.8F, 0.2F, 1.2F});
            particles.emit(kMoths, place, 40.0F, {1.2F, 0.3F, 0.35F});
            break;
        case Event::Kind::pounded:
            particles.emit(kDust, place, 3.0F, kPlasterTint);
            break;
        case Event::Kind::unlocked:
        case Event::Kind::took_key:
            particles.emit(kSparkle, place, 22.0F, {1.0F, 0.8F, 0.35F});
            break;
        default:
            break;
    }
}

float combat_jolt_of(const Event& event, const Player& player) {
    const float nearness = ramp(10.0F, 2.0F, static_cast<float>(glm::distance(event.place, player.body.feet)));
    switch (event.kind) {
        case Event::Kind::critical:
            return 1.0F;
        case Event::Kind::parried:
            return 0.8F;
        case Event::Kind::struck:
        case Event::Kind::fired:
            return 0.4F;
        case Event::Kind::clanged:
            return event.count > 0 ? 0.55F : 0.15F;
        case Event::Kind::burst:
        case Event::Kind::called:
        case Event::Kind::pounded:
            return 0.45F * nearness;
        default:
            return 0.0F;
    }
}

}  // namespace wildseed
