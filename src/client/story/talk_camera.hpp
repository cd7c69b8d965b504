#pragma once

#include <optional>
#include <span>
#include <string>

#include "render/camera.hpp"
#include "sim/surroundings.hpp"

namespace wildseed {

/// Someone who stands in view.
struct Presence {
    std::string id;
    glm::dvec3 eyes{0.0};
    float yaw = 0.0F;
};

/// From the front, with the speaker at the left and the box under them. It steps round walls and the `others`.
Camera frame_speaker(Surroundings& surroundings, const Presence& speaker, std::span<const Presence> others);

/// Past the shoulder of whoever has these eyes.
Camera frame_sight(Surroundings& surroundings, glm::dvec3 eyes, glm::dvec3 sight);

/// Takes the view from the game's camera to a conversation's shots, and back. It cuts where a wall is in the way.
class TalkCamera {
public:
    /// None gives the view back. A shot that follows another may `cut` to it.
    void aim(const std::optional<Camera>& shot, bool cut);

    /// Turns the game's camera into the one to use.
    void apply(Camera& camera, Surroundings& surroundings, float seconds);

    /// Ends any move.
    void settle() { moved_ = 1.0F; }

    [[nodiscard]] bool has_shot() const { return shot_.has_value(); }
    [[nodiscard]] bool is_directing() const { return shot_ || moved_ < 1.0F; }

private:
    std::optional<Camera> shot_;
    std::optional<Camera> shown_;
    Camera from_;
    float moved_ = 1.0F;  ///< The share of the way from there.
};

}  // namespace wildseed
