#pragma once

#include "core/random.hpp"
#include "sim/animation/human_pose.hpp"
#include "sim/animation/skeleton.hpp"

namespace wildseed {

/// What a face does by itself: it blinks, looks at things, and shapes the words that it is given.
class FacePlayer {
public:
    explicit FacePlayer(Seed seed) : rng_(seed), until_blink_(rng_.range(0.8F, 4.0F)) {}

    /// Moves the mouth through the text's vowels, at the pace of speech.
    void say(std::string_view text);
    [[nodiscard]] bool speaking() const { return spoken_ < static_cast<float>(sounds_.size()); }

    /// `wanted` is degrees to the figure's left, and up.
    void advance(float seconds, glm::vec2 wanted);

    /// Adds blinks, gaze and speech to a pose. The head takes its share of a wide gaze.
    void apply(HumanPose& pose, const Gaze& gaze) const;

    bool blinks = true;

private:
    struct Sound {
        FaceKey shape;
        float weight;
    };

    Rng rng_;
    float until_blink_;
    glm::vec2 eyes_{0.0F};
    glm::vec2 head_{0.0F};
    std::vector<Sound> sounds_;
    float spoken_ = 0.0F;
};

/// Sets a pose's expressions, morphs and irises. Expressions hold back blinks, gaze and speech as VRM says.
void express(const Figure& figure, const Skeleton& skeleton, FaceWeights face, FigurePose& pose);

}  // namespace wildseed
