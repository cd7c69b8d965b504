#pragma once

#include "core/figure/pose.hpp"

// A figure's own clips, played as glTF defines them.
namespace wildseed {

struct ClipSample {
    std::vector<glm::mat4> joints;  ///< To the figure's space.
    std::vector<float> morphs;
    std::vector<float> expressions;
};

/// Before the first key and after the last, a track holds still.
glm::vec4 track_value(const Track& track, float time);

ClipSample sample_clip(const Figure& figure, const Clip& clip, float time);

FigurePose pose_in_clip(const Figure& figure, const Clip& clip, float time);

/// Adds each expression's share to the pose's morphs.
void add_expressions(const Figure& figure, FigurePose& pose);

}  // namespace wildseed
