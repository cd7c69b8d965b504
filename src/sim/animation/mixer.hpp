#pragma once

#include "sim/animation/human_pose.hpp"

namespace wildseed {

/// One motion at a time, cross-fading to the next. Motions must outlive it.
class Layer {
public:
    static constexpr float kUsualFade = 0.2F;

    /// Does nothing if that loop is already playing. One gait takes over from another in step.
    void play(const Motion& motion, float fade = kUsualFade);
    void stop(float fade = kUsualFade);

    /// Jumps to a time in the current motion, with any fade over.
    void seek(float time);

    /// Null if it is empty, or fading to nothing.
    [[nodiscard]] const Motion* playing() const { return takes_.empty() ? nullptr : takes_.back().motion; }
    [[nodiscard]] float time() const { return takes_.empty() ? 0.0F : takes_.back().time; }
    [[nodiscard]] bool finished() const {
        return playing() == nullptr || (!playing()->loops && time() >= playing()->seconds);
    }

    float weight = 1.0F;
    float rate = 1.0F;
    std::optional<Mask> mask;  ///< In place of each motion's own.
    bool holds_end = false;    ///< Or else a motion that ends fades away.

private:
    friend class Mixer;

    struct Take {
        const Motion* motion;
        float time;
        float presence;  ///< From 0 to 1, over those before it.
        float fade;
    };

    void begin(const Motion* motion, float time, float fade);
    void advance(float seconds);
    void apply(HumanPose& pose) const;

    std::vector<Take> takes_;
};

/// Layers of motion, each laid over those before it.
class Mixer {
public:
    /// What the first four are usually for.
    enum class Use : std::uint8_t { body, gesture, mood, eyes };

    Mixer();

    Layer& operator[](Use use) { return layers[static_cast<std::size_t>(use)]; }
    const Layer& operator[](Use use) const { return layers[static_cast<std::size_t>(use)]; }

    /// Plays a motion on the layer that suits it, so that a wink, a smile, a wave and a run all go on at once.
    Layer& play(const Motion& motion, float fade = Layer::kUsualFade);

    void advance(float seconds);
    [[nodiscard]] HumanPose pose() const;

    std::vector<Layer> layers;
};

}  // namespace wildseed
