#include "client/story/acting.hpp"

#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr float kUnhurriedFade = 0.35F;
constexpr std::size_t kLongestPlainRemark = 80;  ///< Bytes. Only more is said with the hands.
constexpr float kEyesOverHeadJoint = 0.08F;

/// Wide open, as some moods leave it, a mouth could not be seen to speak.
constexpr float kMoodWhileSpeaking = 0.8F;

}  // namespace

void act_out(const Direction& direction, std::string_view id, Animator& animator) {
    Mixer& mixer = animator.mixer;
    for (const Cue& cue : direction.cues) {
        if (cue.kind == Cue::Kind::sound || (cue.who.empty() ? direction.speaker : cue.who) != id) {
            continue;
        }
        if (const auto motion = find_motion(cue.what); motion && (*motion)->mask != Mask::whole_body) {
            mixer.play(**motion).rate = 1.0F;
        } else if (cue.kind == Cue::Kind::mood) {
            mixer[Mixer::Use::mood].stop(kUnhurriedFade);
        }
    }
    mixer[Mixer::Use::mood].weight = kMoodWhileSpeaking;
    Layer& gesture = mixer[Mixer::Use::gesture];
    const Motion& explaining = motion_named("explain");
    if (direction.speaker != id) {
        if (gesture.playing() == &explaining) {
            gesture.stop(2.0F * kUnhurriedFade);
        }
        return;
    }
    if (direction.words.empty()) {
        return;
    }
    if (!animator.face.speaking()) {
        animator.face.say(direction.words);
    }
    const bool holds_forth = direction.words.size() > kLongestPlainRemark;
    if (holds_forth && gesture.finished()) {
        gesture.play(explaining, kUnhurriedFade);
        gesture.rate = 1.0F;
    } else if (!holds_forth && gesture.playing() == &explaining) {
        gesture.stop(2.0F * kUnhurriedFade);
    }
}

void stop_acting(Animator& animator) {
    animator.mixer[Mixer::Use::mood].stop(2.0F * kUnhurriedFade);
    if (Layer& gesture = animator.mixer[Mixer::Use::gesture]; gesture.playing() == &motion_named("explain")) {
        gesture.stop(kUnhurriedFade);
    }
}

float eye_height_of(const Animator& animator) {
    return animator.puppet().skeleton.rest_place(index_of(Bone::head)).y + kEyesOverHeadJoint;
}

}  // namespace wildseed
