#include <algorithm>

#include "formats/figure/reading/vrm_common.hpp"

namespace wildseed::reading {
namespace {

constexpr std::array kLookKeys{FaceKey::look_up, FaceKey::look_down, FaceKey::look_left, FaceKey::look_right};

/// The x of a node's translation is an expression's weight.
Track expression_track(Track track, int expression) {
    track.path = Track::Path::expression;
    track.target = expression;
    const bool cubic = track.interpolation == Track::Interpolation::cubic;
    for (std::size_t i = 0; i < track.values.size(); ++i) {
        const bool tangent = cubic && i % 3 != 1;
        track.values[i] = {tangent ? track.values[i].x : saturate(track.values[i].x), 0.0F, 0.0F, 0.0F};
    }
    return track;
}

/// A node's rotation is the direction of the gaze. Appends a track for each of `kLookKeys`.
void add_look_tracks(const Track& gaze, int first_expression, std::vector<Track>& tracks) {
    const bool cubic = gaze.interpolation == Track::Interpolation::cubic;
    const float full = Gaze::Range{}.degrees * kRadiansPerDegree;
    for (int way = 0; way < static_cast<int>(kLookKeys.size()); ++way) {
        Track look{Track::Path::expression, first_expression + way,
                   cubic ? Track::Interpolation::linear : gaze.interpolation, gaze.times};
        for (std::size_t key = 0; key < gaze.times.size(); ++key) {
            const glm::vec4 turn = gaze.values[cubic ? key * 3 + 1 : key];
            const glm::vec3 ahead = glm::quat(turn.w, turn.x, turn.y, turn.z) * kUnitZ;
            const float up = arc_tangent(ahead.y, glm::length(flat(ahead)));
            const float left = arc_tangent(ahead.x, ahead.z);
            look.values.emplace_back(saturate(std::array{up, -up, left, -left}[way] / full), 0.0F, 0.0F, 0.0F);
        }
        tracks.push_back(std::move(look));
    }
}

}  // namespace

void read_vrm_animation(Import& import, const JsonPlace& vrm) {
    Figure& figure = import.figure;
    if (const JsonPlace bones = vrm["humanoid"]["humanBones"]) {
        read_human_bones(import, bones.members(), bones);
    }
    std::multimap<int, int> expressions_of_joint;
    for (const auto& [name, source] : expression_places(vrm)) {
        expressions_of_joint.emplace(import.joint_at(source["node"]), static_cast<int>(figure.expressions.size()));
        figure.expressions.push_back({short_name(name)});
    }
    const int gaze_joint = vrm["lookAt"] ? import.joint_at(vrm["lookAt"]["node"]) : kNoJoint;
    const auto first_look = static_cast<int>(figure.expressions.size());
    if (gaze_joint != kNoJoint) {
        figure.gaze.eyes = vrm["lookAt"]["offsetFromHeadBone"].vector(figure.gaze.eyes);
        for (const FaceKey key : kLookKeys) {
            figure.expressions.push_back({std::string(kFaceKeyNames[static_cast<std::size_t>(key)])});
        }
    }
    for (Clip& clip : figure.clips) {
        for (Track& track : std::exchange(clip.tracks, {})) {
            const auto [first, last] = expressions_of_joint.equal_range(track.target);
            if (track.path == Track::Path::translation && first != last) {
                for (auto tie = first; tie != last; ++tie) {
                    import.allowed.tracks.spend(1, vrm.name());
                    import.allowed.keys.spend(track.values.size(), vrm.name());
                    clip.tracks.push_back(expression_track(track, tie->second));
                }
            } else if (track.path == Track::Path::rotation && track.target == gaze_joint) {
                import.allowed.keys.spend(track.times.size() * kLookKeys.size(), vrm.name());
                add_look_tracks(track, first_look, clip.tracks);
            } else {
                clip.tracks.push_back(std::move(track));
            }
        }
    }
}

}  // namespace wildseed::reading
