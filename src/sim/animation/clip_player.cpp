#include "sim/animation/clip_player.hpp"

#include "core/spline.hpp"

namespace wildseed {
namespace {

glm::vec4 along_arc(glm::vec4 from, glm::vec4 to, float amount) {
    const float closeness = glm::dot(from, to);
    const float angle = arc_cosine(std::min(std::abs(closeness), 1.0F));
    to *= closeness < 0.0F ? -1.0F : 1.0F;
    return angle < 0.01F ? glm::mix(from, to, amount)
                         : from * sine((1.0F - amount) * angle) + to * sine(amount * angle);
}

glm::quat turn_from(glm::vec4 value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

}  // namespace

glm::vec4 track_value(const Track& track, float time) {
    const bool cubic = track.interpolation == Track::Interpolation::cubic;
    const auto value = [&](std::size_t key) { return track.values[cubic ? key * 3 + 1 : key]; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0 || next == track.times.size() || track.interpolation == Track::Interpolation::step) {
        return value(next == 0 ? 0 : next - 1);
    }
    const float span = track.times[next] - track.times[next - 1];
    const float amount = (time - track.times[next - 1]) / span;
    if (cubic) {
        return bezier(value(next - 1), value(next - 1) + track.values[next * 3 - 1] * (span / 3.0F),
                      value(next) - track.values[next * 3] * (span / 3.0F), value(next), amount);
    }
    return track.path == Track::Path::rotation ? glm::normalize(along_arc(value(next - 1), value(next), amount))
                                               : glm::mix(value(next - 1), value(next), amount);
}

ClipSample sample_clip(const Figure& figure, const Clip& clip, float time) {
    ClipSample sample{.morphs = std::vector<float>(figure.morphs.size()),
                      .expressions = std::vector<float>(figure.expressions.size())};
    std::ranges::transform(figure.morphs, sample.morphs.begin(), &Morph::rest_weight);
    std::vector<Transform> locals(figure.rig.joints.size());
    std::ranges::transform(figure.rig.joints, locals.begin(), &Joint::rest);
    for (const Track& track : clip.tracks) {
        const glm::vec4 value = track_value(track, time);
        switch (track.path) {
            case Track::Path::translation:
                locals[track.target].translation = value;
                break;
            case Track::Path::rotation:
                locals[track.target].rotation = turn_from(value);
                break;
            case Track::Path::scale:
                locals[track.target].scale = value;
                break;
            case Track::Path::morph:
                sample.morphs[track.target] = value.x;
                break;
            case Track::Path::expression:
                sample.expressions[track.target] = saturate(value.x);
                break;
        }
    }
    for (std::size_t joint = 0; joint < locals.size(); ++joint) {
        const int parent = figure.rig.joints[joint].parent;
        sample.joints.push_back(parent == kNoJoint ? locals[joint].matrix()
                                                   : sample.joints[parent] * locals[joint].matrix());
    }
    return sample;
}

FigurePose pose_in_clip(const Figure& figure, const Clip& clip, float time) {
    ClipSample sample = sample_clip(figure, clip, time);
    FigurePose pose{.morphs = std::move(sample.morphs), .expressions = std::move(sample.expressions)};
    for (const SkinBinding& binding : figure.bindings) {
        pose.skin.emplace_back(glm::transpose(sample.joints[binding.joint] * binding.to_joint));
    }
    add_expressions(figure, pose);
    return pose;
}

void add_expressions(const Figure& figure, FigurePose& pose) {
    for (std::size_t i = 0; i < pose.expressions.size(); ++i) {
        if (pose.expressions[i] > 0.0F) {
            for (const Expression::MorphShare share : figure.expressions[i].morphs) {
                pose.morphs[share.morph] += share.weight * pose.expressions[i];
            }
        }
    }
}

}  // namespace wildseed
