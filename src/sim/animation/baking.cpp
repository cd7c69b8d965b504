#include "sim/animation/animator.hpp"

namespace wildseed {
namespace {

constexpr float kKeysPerSecond = 30.0F;
constexpr float kRunIn = 2.0F;  // Seconds of a loop that are played first, so that the swinging ends as it starts.
constexpr float kUnseen = 2e-4F;

/// Drops each key that lies on the line between its neighbours.
void thin_out(Track& track) {
    Track kept{track.path, track.target, track.interpolation, {track.times.front()}, {track.values.front()}};
    std::size_t from = 0;
    for (std::size_t to = 2; to <= track.times.size(); ++to) {
        bool fits = to < track.times.size();
        for (std::size_t between = from + 1; fits && between < to; ++between) {
            const float share = static_cast<float>(between - from) / static_cast<float>(to - from);
            fits =
                glm::distance(glm::mix(track.values[from], track.values[to], share), track.values[between]) < kUnseen;
        }
        if (!fits) {
            from = to - 1;
            kept.times.push_back(track.times[from]);
            kept.values.push_back(track.values[from]);
        }
    }
    track = std::move(kept);
}

void record(Clip& clip, const Animator& animator, float time) {
    const Skeleton& skeleton = animator.puppet().skeleton;
    const auto whole_turn = [&](int joint) {
        return joint == kNoJoint ? kNoTurn : animator.joints()[joint].turn * skeleton.rest_turns[joint];
    };
    for (Track& track : clip.tracks) {
        glm::vec4 value(0.0F);
        if (track.path == Track::Path::expression) {
            value.x = animator.pose().expressions[track.target];
        } else if (track.path == Track::Path::translation) {
            const Skeleton::Node& hips = skeleton.joints[track.target];
            value = glm::vec4(
                animator.puppet().figure->rig.joints[track.target].rest.translation +
                    glm::conjugate(whole_turn(hips.parent)) * (animator.joints()[track.target].place - hips.place),
                0.0F);
        } else {
            const glm::quat turn = glm::normalize(glm::conjugate(whole_turn(skeleton.joints[track.target].parent)) *
                                                  whole_turn(track.target));
            value = {turn.x, turn.y, turn.z, turn.w};
            value *= !track.values.empty() && glm::dot(value, track.values.back()) < 0.0F ? -1.0F : 1.0F;
        }
        track.times.push_back(time);
        track.values.push_back(value);
    }
}

}  // namespace

Clip bake_motion(const std::shared_ptr<const Puppet>& puppet, const Motion& motion) {
    const Figure& figure = *puppet->figure;
    Clip clip{motion.name, motion.seconds, {{Track::Path::translation, figure.rig.human[index_of(Bone::hips)]}}};
    for (const std::vector<int>* joints : {&puppet->skeleton.steady, &puppet->skeleton.swinging}) {
        for (const int joint : *joints) {
            clip.tracks.push_back({Track::Path::rotation, joint});
        }
    }
    for (int expression = 0; expression < std::ssize(figure.expressions); ++expression) {
        clip.tracks.push_back({Track::Path::expression, expression});
    }
    if (motion.mask == Mask::face) {
        std::erase_if(clip.tracks, [](const Track& track) { return track.path != Track::Path::expression; });
    }
    Animator animator(puppet, Seed{});
    animator.face.blinks = motion.name == "idle";
    Layer& layer = animator.mixer[Mixer::Use::body];
    layer.play(motion, 0.0F);
    const auto keys = static_cast<int>(std::ceil(motion.seconds * kKeysPerSecond));
    const float step = motion.seconds / static_cast<float>(keys);
    Situation situation;
    const int run_in = motion.loops ? keys * static_cast<int>(std::ceil(kRunIn / motion.seconds)) : 0;
    animator.update(0.0F);
    for (int key = -run_in; key <= keys; ++key) {
        if (key >= 0) {
            record(clip, animator, static_cast<float>(key) * step);
        }
        for (int half = 0; half < 2; ++half) {
            situation.position.z += motion.speed * puppet->skeleton.stride_scale * step / 2.0F;
            animator.update(step / 2.0F, situation);
        }
    }
    for (Track& track : clip.tracks) {
        track.values.back() = motion.loops ? track.values.front() : track.values.back();
        thin_out(track);
    }
    return clip;
}

}  // namespace wildseed
