#include "client/sound/house_ear.hpp"

#include "client/stage/combat_effects.hpp"
#include "game/depths/sleepers.hpp"
#include "sim/animation/sleepless_motions.hpp"

namespace wildseed {
namespace {

/// Metres and seconds.
struct EarTuning {
    double heard_within = 20.0;
    double own_surface = 0.5;  ///< A sound on a wall or a door is not behind it.
    float round_a_corner = 0.4F;
    float each_wall_metre = 0.12F;
    float quietest = 0.25F;
    glm::vec2 between_snores{3.8F, 5.5F};
    glm::vec2 between_groans{2.5F, 6.0F};
    float chased_from = 0.4F;  ///< Danger, as is the next.
    float safe_below = 0.15F;
};
constexpr EarTuning kEar;

struct Tread {
    Effect effect;
    double metres;
};

/// In the order of `Manner`.
constexpr std::array<Tread, kMannerNames.size()> kTreads{
    {{Effect::shuffle, 0.65}, {Effect::patter, 0.45}, {Effect::stomp, 0.7}, {Effect::step_tile, 0.95}}};

}  // namespace

float walls_between(const Realm& realm, glm::dvec3 place) {
    constexpr double kStep = 0.5;
    const glm::dvec2 ear = flat(realm.state.player.body.feet);
    const double distance = glm::distance(ear, flat(place)) - kEar.own_surface;
    if (distance <= 0.0) {
        return 0.0F;
    }
    const glm::dvec2 way = glm::normalize(flat(place) - ear);
    if (realm.floor->in_sight(on_floor(ear, kPlayerTuning.eye_height),
                              on_floor(ear + way * distance, kPlayerTuning.eye_height))) {
        return 0.0F;
    }
    float lost = kEar.round_a_corner;
    for (int step = 1; step * kStep < distance && lost < 1.0F; ++step) {
        const bool solid = realm.dungeon().at(tile_at(ear + way * (step * kStep))) == DungeonTile::wall;
        lost += solid ? kEar.each_wall_metre * static_cast<float>(kStep) : 0.0F;
    }
    return saturate(lost);
}

void play_indoors(const Realm& realm, Soundscape& sound, Effect effect, glm::dvec3 place, float gain, float pitch) {
    const float walls = walls_between(realm, place);
    sound.play(effect, place, gain * mix(1.0F, kEar.quietest, walls), {pitch, walls});
}

Effect indoor_footstep_of(const Realm& realm) {
    constexpr std::array<Effect, kThemeNames.size()> kSteps{Effect::step_wood, Effect::step_tile, Effect::step_metal,
                                                            Effect::step_stone};
    const Dungeon& dungeon = realm.dungeon();
    const int room = dungeon.room_at(tile_at(flat(realm.state.player.body.feet)));
    return kSteps[static_cast<std::size_t>(room < 0 ? dungeon.hall_theme : dungeon.rooms[room].theme)];
}

void HouseEar::overhear(const Realm& realm, const Sleeper& sleeper, float seconds, Soundscape& sound) {
    const SleeperKind& kind = realm.rules->sleeper(sleeper.kind);
    const Manner manner = manner_of(kind.look);
    const float first_wait = dice_.range(0.0F, kEar.between_snores.y);
    Neighbour& heard =
        neighbours_.try_emplace(sleeper.id, Neighbour{first_wait, sleeper.health.points, sleeper.stir}).first->second;
    const auto say = [&](Effect effect) {
        play_indoors(realm, sound, effect, sleeper.body.feet + glm::dvec3(0.0, 0.9 * kind.height, 0.0), 1.0F,
                     voice_pitch(kind.look));
    };
    if (std::exchange(heard.health, sleeper.health.points) > sleeper.health.points && sleeper.is_alive()) {
        say(Effect::yelp);
    }
    if (std::exchange(heard.stir, sleeper.stir) == Stir::lunge && sleeper.stir == Stir::recover &&
        manner == Manner::lumberer) {
        play_indoors(realm, sound, Effect::slam, sleeper.body.feet);
    }
    if (heard.until_voice -= seconds; heard.until_voice <= 0.0F) {
        const glm::vec2 wait = sleeper.is_unaware() ? kEar.between_snores : kEar.between_groans;
        heard.until_voice = dice_.range(wait.x, wait.y) * (kind.boss ? 2.0F : 1.0F);
        if (sleeper.is_unaware() || sleeper.stir == Stir::chase) {
            const Effect usual = sleeper.is_unaware() ? Effect::snore : Effect::groan;
            say(kind.boss ? Effect::matron_hush : usual);
        }
    }
    const Tread& tread = kTreads[static_cast<std::size_t>(manner)];
    const double speed = sleeper.body.on_ground && sleeper.is_alive() ? glm::length(flat(sleeper.body.velocity)) : 0.0;
    if (heard.stride += speed * seconds / (tread.metres * std::max(1.0, 0.5 * speed)); heard.stride >= 1.0) {
        heard.stride = 0.0;
        play_indoors(realm, sound, tread.effect, sleeper.body.feet);
    }
}

void HouseEar::listen(const Realm& realm, Hearing hearing, float seconds, Soundscape& sound) {
    const std::vector<Sleeper>& sleepers = realm.storey().sleepers;
    std::erase_if(neighbours_, [&](const auto& entry) { return find_entity(sleepers, entry.first) == nullptr; });
    for (const Sleeper& sleeper : sleepers) {
        if (!hearing.paused && glm::distance(sleeper.body.feet, hearing.position) < kEar.heard_within) {
            overhear(realm, sleeper, seconds, sound);
        }
    }
    hearing.danger = danger_below(realm);
    chased_ = hearing.danger >= (chased_ ? kEar.safe_below : kEar.chased_from);
    hearing.place = chased_ ? "depths-chase" : "depths";
    hearing.indoors = true;
    sound.update(seconds, hearing);
}

}  // namespace wildseed
