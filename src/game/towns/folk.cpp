#include "game/towns/folk.hpp"

#include "core/bearing.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/settlements.hpp"
#include "gen/world/atlas.hpp"
#include "sim/camera_boom.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

struct FolkTuning {
    float stroll = 1.5F;       ///< Metres a second.
    float looks_ahead = 0.7F;  ///< Metres either way along a walk, which rounds the turns.
    double near_enough = 4.5;  ///< For a scene, without being brought.
    double scene_distance = 2.3;
    std::array<float, 9> scene_bearings{14.0F, -22.0F, 46.0F, -54.0F, 80.0F, -88.0F, 115.0F, -125.0F, 180.0F};
    double elbow_room = 1.0;
    float gives_way = 0.85F;  ///< Metres between the player and someone who walks past.
    float gives_way_within = 2.4F;
    double lingers = 150.0;  ///< Seconds of the clock, after a scene.
};
constexpr FolkTuning kFolk;

/// A second of the clock passes in a tick.
constexpr double kMetresPerClockSecond = kFolk.stroll * kTickSeconds;

double seconds_for(const std::vector<glm::vec3>& walk) {
    double length = 0.0;
    for (std::size_t i = 1; i < walk.size(); ++i) {
        length += glm::distance(walk[i - 1], walk[i]);
    }
    return length / kMetresPerClockSecond;
}

glm::vec3 point_along(const std::vector<glm::vec3>& walk, float metres) {
    metres = std::max(metres, 0.0F);
    for (std::size_t i = 1; i < walk.size(); ++i) {
        const float length = glm::distance(walk[i - 1], walk[i]);
        if (metres < length) {
            return glm::mix(walk[i - 1], walk[i], metres / length);
        }
        metres -= length;
    }
    return walk.back();
}

/// How far someone has come with a leg of their day.
struct Passage {
    const Leg* leg;
    std::vector<glm::vec3> detour;  ///< In place of the leg's own walk.
    double began;

    [[nodiscard]] const std::vector<glm::vec3>& walk() const { return detour.empty() ? leg->walk : detour; }
};

/// The leg that is due at a moment, counted from the first of the first day.
std::int64_t leg_due(const Citizen& citizen, double moment) {
    const std::int64_t day = floor_to_int(moment / DayClock::kSecondsPerDay);
    const double today = moment - static_cast<double>(day * DayClock::kSecondsPerDay);
    return day * std::ssize(citizen.legs) - 1 +
           std::ranges::count_if(citizen.legs, [&](const Leg& leg) { return leg.sets_out <= today; });
}

Passage passage_on_time(const Citizen& citizen, std::int64_t number) {
    const std::int64_t index = wrap_index(number, std::ssize(citizen.legs));
    const std::int64_t day = (number - index) / std::ssize(citizen.legs);
    return {
        &citizen.legs[index], {}, static_cast<double>(day * DayClock::kSecondsPerDay + citizen.legs[index].sets_out)};
}

/// Whoever is late finishes one walk before they begin the next, and so never jumps.
Passage passage_at(const Citizen& citizen, const town::Layout& layout, const std::optional<Visit>& visit,
                   double moment) {
    std::int64_t number = leg_due(citizen, moment - DayClock::kSecondsPerDay);
    Passage passage = passage_on_time(citizen, number);
    if (visit) {
        const double leaves = static_cast<double>(visit->since) + kFolk.lingers;
        number = leg_due(citizen, leaves);
        passage = passage_on_time(citizen, number);
        passage.detour = walk_between(layout, berth_near(layout, visit->feet, 0.0F), passage.leg->berth);
        passage.began = leaves;
    }
    while (true) {
        Passage next = passage_on_time(citizen, ++number);
        next.began = std::max(next.began, passage.began + seconds_for(passage.walk()));
        if (next.began > moment) {
            return passage;
        }
        passage = std::move(next);
    }
}

/// In metres from the settlement's centre. One that is long past, or that the clock was wound back from, is forgotten.
std::optional<Visit> visit_of(const Realm& realm, const town::Settlement& settlement, const std::string& id) {
    const auto found = realm.state.story.visits.find(id);
    if (found == realm.state.story.visits.end()) {
        return std::nullopt;
    }
    const float hours = -realm.state.clock.hours_until(found->second.since);
    return hours >= 0.0F && hours < 24.0F
               ? std::optional(Visit{found->second.feet - settlement.centre, found->second.since})
               : std::nullopt;
}

bool is_in_talk(const StoryState& story, const Citizen& citizen) {
    return story.trader == citizen.id || (story.conversation && (story.conversation->partner == citizen.id ||
                                                                 story.conversation->speech.who == citizen.id));
}

/// A step aside, for someone who would walk through the player.
glm::vec3 way_given(glm::vec3 from_player, float yaw) {
    const glm::vec3 aside = heading(yaw + 90.0F);
    const float side = glm::dot(from_player, aside);
    const float wanted =
        kFolk.gives_way * ramp(kFolk.gives_way_within, kFolk.gives_way, std::abs(glm::dot(from_player, heading(yaw))));
    const bool on_a_level = std::abs(from_player.y) < kPlayerTuning.eye_height;
    return on_a_level ? aside * std::copysign(std::max(wanted - std::abs(side), 0.0F), side) : glm::vec3(0.0F);
}

Inhabitant locate(const Realm& realm, const town::Settlement& settlement, const town::Layout& layout,
                  const Citizen& citizen, double blend) {
    const bool still = stands_still(realm.state);
    const double moment = static_cast<double>(realm.state.clock.seconds) + (still ? 0.0 : blend - 1.0);
    const Passage passage = passage_at(citizen, layout, visit_of(realm, settlement, citizen.id), moment);
    const Berth& berth = passage.leg->berth;
    const bool attends = is_in_talk(realm.state.story, citizen) || moment < passage.began;
    Inhabitant one{citizen.id, citizen.name, citizen.role, citizen.look, citizen.seed, passage.leg->doing};
    glm::vec3 at = berth.feet();
    one.yaw = berth.yaw;
    if (moment < passage.began + seconds_for(passage.walk())) {
        const auto metres = static_cast<float>((moment - passage.began) * kMetresPerClockSecond);
        at = point_along(passage.walk(), metres);
        one.yaw = yaw_of(flat(point_along(passage.walk(), metres + kFolk.looks_ahead) -
                              point_along(passage.walk(), metres - kFolk.looks_ahead)));
        one.pastime = still ? Pastime::stand : Pastime::walk;
        if (room_at(layout, at + kUp * 0.5F) == nullptr) {
            at += way_given(at - glm::vec3(realm.state.player.body.feet - settlement.centre), one.yaw);
        }
    } else if (!attends && (one.pastime == Pastime::sit || one.pastime == Pastime::sleep)) {
        at = berth.thing;
        one.yaw = berth.thing_yaw;
    }
    one.position = settlement.centre + glm::dvec3(at);
    one.indoors = room_at(layout, at + kUp * 0.5F) != nullptr;
    if (attends) {
        one.pastime = Pastime::stand;
        one.yaw = yaw_towards(flat(one.position), flat(realm.state.player.body.feet));
    }
    one.speed = one.pastime == Pastime::walk ? kFolk.stroll : 0.0F;
    return one;
}

/// The streets rise and fall between their junctions.
void set_on_ground(const Realm& realm, Inhabitant& one) {
    constexpr double kOnAStep = 0.12;
    if (!one.indoors && one.pastime != Pastime::sit && one.pastime != Pastime::sleep) {
        const double ground = realm.surroundings.ground_height(flat(one.position));
        const double floor =
            realm.is_below() ? ground : realm.floor_under(one.position + glm::dvec3(0.0, kOnAStep, 0.0));
        one.position.y = std::max(ground, floor);
    }
}

std::optional<glm::dvec3> room_for_visitor(const Realm& realm, std::span<const Inhabitant> present) {
    const Player& player = realm.state.player;
    for (const double distance : {kFolk.scene_distance, 1.6 * kFolk.scene_distance, 0.6 * kFolk.scene_distance}) {
        for (const float bearing : kFolk.scene_bearings) {
            const glm::dvec3 way = heading(player.yaw + bearing);
            const glm::dvec3 feet = player.body.feet + way * distance;
            const double wanted = distance + kPlayerTuning.radius;
            if (clear_distance(realm.surroundings, player.body.feet + glm::dvec3(0.0, 0.9, 0.0), way, wanted, 0.3) >=
                    wanted &&
                std::ranges::none_of(present, [&](const Inhabitant& other) {
                    return glm::distance(flat(other.position), flat(feet)) < kFolk.elbow_room;
                })) {
                return feet;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Inhabitant> folk_near(const Realm& realm, glm::dvec2 place, double reach, double blend) {
    std::vector<Inhabitant> folk;
    for (const town::Settlement& settlement : realm.world->atlas().near(place, reach)) {
        const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(settlement);
        const std::shared_ptr<const Census> census = realm.gazetteer->census(settlement);
        for (const Citizen& citizen : *census) {
            if (Inhabitant one = locate(realm, settlement, *layout, citizen, blend);
                glm::distance(flat(one.position), place) < reach) {
                set_on_ground(realm, one);
                folk.push_back(std::move(one));
            }
        }
    }
    return folk;
}

std::optional<Inhabitant> inhabitant_named(const Realm& realm, std::string_view id) {
    const Atlas& atlas = realm.world->atlas();
    const std::optional<town::Settlement> settlement =
        id.find('@') == std::string_view::npos ? atlas.hearth() : settlement_round(realm);
    if (!settlement) {
        return std::nullopt;
    }
    const std::shared_ptr<const Census> census = realm.gazetteer->census(*settlement);
    const auto citizen = std::ranges::find(*census, id, &Citizen::id);
    if (citizen == census->end()) {
        return std::nullopt;
    }
    Inhabitant one = locate(realm, *settlement, *atlas.layout(*settlement), *citizen, 1.0);
    set_on_ground(realm, one);
    return one;
}

void bring_to_player(Realm& realm, const std::string& id) {
    const glm::dvec3 feet = realm.state.player.body.feet;
    const std::optional<Inhabitant> one = inhabitant_named(realm, id);
    if (!one || !is_in_hearth(realm) || glm::distance(one->position, feet) < kFolk.near_enough) {
        return;
    }
    if (const auto place = room_for_visitor(realm, folk_near(realm, flat(feet), 2.0 * kFolk.near_enough))) {
        realm.state.story.visits[id] = {*place, realm.state.clock.seconds};
    }
}

}  // namespace wildseed
