#include "sim/animation/creature/creature_clips.hpp"

namespace wildseed {
namespace {

using namespace beast;

constexpr float kCreatureKeysPerSecond = 30.0F;
constexpr int kLeastKeys = 24;  // A quick stride needs as many as a slow one.
constexpr float kSettling = 1.0F;

glm::vec4 key_of(const Track& track, const CreatureAnimator& animator) {
    if (track.path == Track::Path::morph) {
        return {animator.pose().morphs[track.target], 0.0F, 0.0F, 0.0F};
    }
    const Bearing& bearing = animator.bearing();
    const int parent = animator.build().parents[track.target];
    const glm::quat unturn = parent == kNoJoint ? kNoTurn : glm::conjugate(bearing.turns[parent]);
    if (track.path == Track::Path::translation) {
        return {
            unturn * (bearing.places[track.target] - (parent == kNoJoint ? glm::vec3(0.0F) : bearing.places[parent])),
            0.0F};
    }
    const glm::quat turn = glm::normalize(unturn * bearing.turns[track.target]);
    const glm::vec4 value(turn.x, turn.y, turn.z, turn.w);
    return !track.values.empty() && glm::dot(value, track.values.back()) < 0.0F ? -value : value;
}

/// Fidgets never repeat, so the end of a loop is eased back to its start.
void close_loop(Track& track, float seconds) {
    const glm::vec4 gap = track.values.front() - track.values.back();
    for (std::size_t key = 0; key < track.values.size(); ++key) {
        glm::vec4& value = track.values[key];
        value += gap * ramp(seconds * 0.8F, seconds, track.times[key]);
        value = track.path == Track::Path::rotation ? glm::normalize(value) : value;
    }
    track.values.back() = track.values.front();
}

void drop_keys_if_still(Track& track) {
    if (std::ranges::all_of(track.values,
                            [&](glm::vec4 value) { return glm::distance(value, track.values.front()) < 1e-5F; })) {
        track.times.resize(1);
        track.values.resize(1);
    }
}

Clip bake_act(CreatureAnimator animator, const CreatureAct& act) {
    Clip clip{std::string(act.name), act.seconds, {{Track::Path::translation, joint_of(Limb::hips)}}};
    for (int leg = 0; leg < animator.build().legs(); ++leg) {
        clip.tracks.push_back({Track::Path::translation, leg_root(leg)});
    }
    for (int joint = 0; joint < kJoints; ++joint) {
        clip.tracks.push_back({Track::Path::rotation, joint});
    }
    for (int morph = 0; morph < std::ssize(animator.pose().morphs); ++morph) {
        clip.tracks.push_back({Track::Path::morph, morph});
    }
    animator.fidgets = act.loops && act.speed == 0.0F;
    const int keys = std::max(static_cast<int>(act.seconds * kCreatureKeysPerSecond), kLeastKeys);
    const float step = act.seconds / static_cast<float>(keys);
    const int run_in = act.loops ? keys * static_cast<int>(std::ceil(kSettling / act.seconds)) : 0;
    for (int key = -run_in; key <= keys; ++key) {
        animator.update(key == -run_in ? 0.0F : step, act.situation(static_cast<double>(key) * step * act.speed));
        for (Track& track : std::span(clip.tracks).first(key < 0 ? 0 : clip.tracks.size())) {
            track.values.push_back(key_of(track, animator));
            track.times.push_back(key == keys ? act.seconds : static_cast<float>(key) * step);
        }
    }
    for (Track& track : clip.tracks) {
        if (act.loops) {
            close_loop(track, act.seconds);
        }
        drop_keys_if_still(track);
    }
    return clip;
}

}  // namespace

std::vector<CreatureAct> acts_of(const CreatureAnimator& animator) {
    const Build& build = animator.build();
    const auto gait = [&](std::string_view name, Demeanour demeanour, float froude) {
        const float speed = std::sqrt(froude * kEarthGravity * build.leg);
        return CreatureAct{name, demeanour, speed, 1.0F / Gait::of(build, speed).cadence};
    };
    std::vector acts{CreatureAct{"idle", Demeanour::roam, 0.0F, 6.0F},
                     gait("walk", Demeanour::roam, build.hops ? 0.25F : 0.09F)};
    if (build.bird) {
        constexpr float kAirspeed = 7.0F;
        acts.push_back({"fly", Demeanour::fly, kAirspeed, 1.0F / animator.wing_cadence()});
        acts.push_back({"glide", Demeanour::glide, kAirspeed, 2.0F});
    } else {
        acts.insert(acts.end(), {gait("trot", Demeanour::roam, 1.0F), gait("run", Demeanour::roam, 7.0F)});
    }
    acts.insert(acts.end(), {gait("stalk", Demeanour::stalk, 0.12F),
                             {"graze", Demeanour::graze, 0.0F, 4.0F},
                             {"alert", Demeanour::alert, 0.0F, 3.0F},
                             {"sleep", Demeanour::sleep, 0.0F, 4.0F},
                             {"attack", Demeanour::attack, 0.0F, kAttackSeconds, false},
                             {"hurt", Demeanour::hurt, 0.0F, kHurtSeconds, false},
                             {"die", Demeanour::dead, 0.0F, 1.2F, false}});
    return acts;
}

std::vector<Clip> bake_creature_clips(const Figure& figure) {
    const CreatureAnimator animator(figure, Seed{});
    std::vector<Clip> clips;
    for (const CreatureAct& act : acts_of(animator)) {
        clips.push_back(bake_act(animator, act));
    }
    return clips;
}

}  // namespace wildseed
