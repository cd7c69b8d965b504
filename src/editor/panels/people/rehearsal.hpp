#pragma once

#include <string>

#include "render/actor.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed::editor {

/// One person on the spot, playing whatever the mixer's controls say.
class Rehearsal {
public:
    /// Goes on from where the last one was.
    void cast(const std::shared_ptr<const Puppet>& puppet);

    /// The mixer's controls, in the current window.
    void draw_controls();

    /// A clip that has ended starts again.
    void advance(float seconds, glm::dvec3 camera);

    [[nodiscard]] Actor actor() const;

    /// Changes whenever the picture would.
    [[nodiscard]] std::uint64_t moment() const { return moment_; }

    bool playing = true;

private:
    struct Choice {
        std::string clip;
        std::string mask = "the clip's own";
        double weight = 1.0;
    };

    bool draw_layer(std::size_t index);
    void start(std::size_t index);

    std::optional<Animator> animator_;
    std::array<Choice, 4> choices_{{{"idle"}, {"none"}, {"none"}, {"none"}}};
    double fade_ = 0.25;
    double speed_ = 1.0;
    std::string line_ = "Hello! Shall we go and see the mountains?";
    bool follows_camera_ = true;
    bool subsurface_ = true;
    double travelled_ = 0.0;
    std::uint64_t moment_ = 0;
};

}  // namespace wildseed::editor
