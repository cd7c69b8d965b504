#include "client/story/folk_view.hpp"

#include <algorithm>

#include "client/story/acting.hpp"
#include "core/bearing.hpp"
#include "exports/people.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

/// Metres, degrees and seconds.
struct FolkStaging {
    double kept_beyond = 25.0;  ///< Past the reach, before a figure is forgotten.
    double seen_indoors = 14.0;
    double always_within = 5.0;  ///< Even behind the camera, for the sake of their shadow.
    float in_view = 0.35F;       ///< The cosine of the angle from the camera's gaze.
    double notices = 5.5;
    float widest_glance = 105.0F;
    double feet_planted = 18.0;
    double hides_camera = 0.55;
    float turning = 7.0F;
    float runs_above = 2.4F;
    float appearing = 2.5F;
    glm::vec2 seat{0.33F, 0.46F};  ///< How far the clip has it behind the feet, and above them.
};
constexpr FolkStaging kCrowd;

Puppet puppet_of(const std::string& look, Seed seed) {
    return Puppet(std::make_shared<const Figure>(load_troupe(look).value_or(Troupe{}).person(seed).figure));
}

void pursue_pastime(FolkView::Member& member, float fade) {
    constexpr std::array<std::string_view, kPastimeNames.size()> kClips{"idle", "walk",  "idle",
                                                                        "sit",  "sleep", "dance"};
    const Inhabitant& who = member.who;
    Layer& body = member.animator.mixer[Mixer::Use::body];
    const bool runs = who.pastime == Pastime::walk && who.speed > kCrowd.runs_above;
    const Motion& motion = motion_named(runs ? "run" : kClips[static_cast<std::size_t>(who.pastime)]);
    body.play(motion, fade);
    body.rate =
        motion.speed > 0.0F ? who.speed / (motion.speed * member.animator.puppet().skeleton.stride_scale) : 1.0F;
    Layer& hands = member.animator.mixer[Mixer::Use::gesture];
    const Motion& working = motion_named("craft");
    if (who.pastime == Pastime::work && !member.acting && hands.finished()) {
        hands.play(working, fade);
    } else if ((who.pastime != Pastime::work || member.acting) && hands.playing() == &working) {
        hands.stop();
    }
}

}  // namespace

void FolkView::suit(float undergrowth_reach) {
    reach_ = 0.45 * undergrowth_reach + 6.0;
    most_ = static_cast<int>(square(undergrowth_reach / 64.0F) * 2.0F) + 3;
}

FolkView::Member* FolkView::cast(const Inhabitant& who, bool wait) {
    const auto puppet = puppets_.get({who.look, who.seed.value}, wait,
                                     [look = who.look, seed = who.seed] { return puppet_of(look, seed); });
    if (!puppet) {
        return nullptr;
    }
    auto entry = members_.find(who.id);
    if (entry == members_.end()) {
        entry = members_.emplace(who.id, Member{who, Animator(puppet, who.seed), who.yaw, wait ? 1.0F : 0.0F}).first;
        pursue_pastime(entry->second, 0.0F);
        entry->second.animator.mixer.advance(Rng(who.seed).range(0.0F, 4.0F));  // Or all would breathe as one.
    } else if (&entry->second.animator.puppet() != puppet.get()) {
        entry->second.animator.swap_puppet(puppet);
    }
    entry->second.who = who;
    return &entry->second;
}

Situation FolkView::situation_of(Member& member, const SceneWork& work) const {
    const Inhabitant& who = member.who;
    const Realm& realm = work.realm;
    const glm::dvec3 camera = work.moment.camera.position;
    const bool rests = who.pastime == Pastime::sit || who.pastime == Pastime::sleep;
    const bool speaks = member.acting && direction_.speaker == who.id;
    // As on a stage, whoever speaks turns a little to the house.
    const float to_house =
        speaks ? std::clamp(turn_between(who.yaw, yaw_of(flat(camera - who.position))), -45.0F, 45.0F) : 0.0F;
    const float turned = rests || work.wait ? 1.0F : 1.0F - exponential(-kCrowd.turning * work.seconds);
    member.yaw += turn_between(member.yaw, who.yaw + (rests ? 0.0F : 0.8F * to_house)) * turned;

    Situation situation{.position = who.position, .yaw = member.yaw};
    const float legs = member.animator.puppet().skeleton.stride_scale;
    if (who.pastime == Pastime::sit) {
        situation.position += glm::dvec3((heading(who.yaw) * kCrowd.seat.x - kUp * kCrowd.seat.y) * legs);
    }
    const float eye_height = eye_height_of(member.animator) - (who.pastime == Pastime::sit ? 0.385F * legs : 0.0F);
    member.eyes = who.pastime == Pastime::sleep
                      ? who.position + glm::dvec3(heading(who.yaw) * -0.6F + kUp * 0.25F)
                      : glm::dvec3(who.position.x, situation.position.y + eye_height, who.position.z);
    if (!who.indoors) {
        situation.wind = glm::vec3(0.8F, 0.0F, 0.6F) * (0.5F + 2.0F * square(work.moment.weather.wind));
        if (!rests && work.distance_to(who.position) < kCrowd.feet_planted &&
            who.position.y < realm.surroundings.ground_height(flat(who.position)) + 0.03) {
            situation.ground = [&realm](glm::dvec2 place) { return realm.surroundings.ground_height(place); };
        }
    }
    const glm::dvec3 player = realm.state.player.body.feet + glm::dvec3(0.0, kPlayerTuning.eye_height - 0.1, 0.0);
    if (const auto speaker = members_.find(direction_.speaker); member.acting && speaker != members_.end()) {
        situation.looks_at = speaks ? camera : speaker->second.eyes;
    } else if (who.pastime != Pastime::sleep && glm::distance(player, member.eyes) < kCrowd.notices &&
               std::abs(turn_between(member.yaw, yaw_of(flat(player - who.position)))) < kCrowd.widest_glance) {
        situation.looks_at = player;
    }
    return situation;
}

void FolkView::perform(Member& member, const SceneWork& work) {
    const Realm& realm = work.realm;
    const bool acts = realm.state.story.conversation && member.who.pastime != Pastime::sleep &&
                      (direction_.speaker == member.who.id ||
                       glm::distance(member.who.position, realm.state.player.body.feet) < kCrowd.notices);
    if (std::exchange(member.acting, acts) && !acts) {
        stop_acting(member.animator);
    }
    pursue_pastime(member, work.wait ? 0.0F : 0.3F);
    if (acts) {
        act_out(direction_, member.who.id, member.animator);
    }
}

void FolkView::forget_all_but(std::span<const Inhabitant> folk) {
    std::erase_if(members_, [&](const auto& member) {
        return std::ranges::find(folk, member.first, &Inhabitant::id) == folk.end();
    });
    puppets_.forget_if([&](const auto& key) {
        return std::ranges::none_of(
            folk, [&](const Inhabitant& who) { return who.seed.value == key.second && who.look == key.first; });
    });
}

void FolkView::show(const SceneWork& work) {
    const Camera& camera = work.moment.camera;
    std::vector<Inhabitant> folk =
        folk_near(work.realm, flat(camera.position), reach_ + kCrowd.kept_beyond, work.blend);
    std::ranges::sort(folk, {}, [&](const Inhabitant& who) { return work.distance_to(who.position); });
    forget_all_but(folk);
    int pictured = 0;
    for (const Inhabitant& who : folk) {
        const double distance = work.distance_to(who.position);
        const bool ahead =
            distance < kCrowd.always_within || glm::dot(glm::vec3((who.position - camera.position) / distance),
                                                        heading(camera.yaw, camera.pitch)) > kCrowd.in_view;
        const bool wanted = distance < (who.indoors ? kCrowd.seen_indoors : reach_) && pictured < most_;
        // A figure is begun a little before it is needed.
        Member* member = wanted || members_.contains(who.id) || (!work.wait && distance < reach_ + 10.0)
                             ? cast(who, work.wait)
                             : nullptr;
        if (member == nullptr) {
            continue;
        }
        const float step = ahead && !work.wait ? kCrowd.appearing * work.seconds : 1.0F;
        member->presence = saturate(member->presence + (wanted ? step : -step));
        perform(*member, work);
        const Situation situation = situation_of(*member, work);
        if (ahead && member->presence > 0.0F) {
            ++pictured;
            member->animator.update(work.seconds, situation);
            work.moment.actors.push_back(
                {.figure = member->animator.puppet().figure,
                 .pose = member->animator.pose(),
                 .position = situation.position,
                 .yaw = situation.yaw,
                 .only_shadow = glm::distance(member->eyes, camera.position) < kCrowd.hides_camera,
                 .dissolved = 1.0F - member->presence});
        }
    }
    direction_.cues.clear();
    direction_.words.clear();
}

}  // namespace wildseed
