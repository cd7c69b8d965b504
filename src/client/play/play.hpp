#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "client/avatar/avatar.hpp"
#include "core/quality.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "game/wilds/wilds.hpp"
#include "platform/window.hpp"

namespace wildseed {

struct PlaySettings {
    Seed seed;
    std::string seed_text;  ///< As the player knows it.
    WildsStart start;
    Quality quality = Quality::medium;
    std::optional<int> most_pixels;      ///< A larger window shows a picture of this many, scaled up.
    std::shared_ptr<const World> world;  ///< Without one, the built-in world of the seed is grown.
    std::optional<float> yaw;            ///< The way to face at first.
    Looks looks;
};

/// As many as a software renderer can draw at a playable rate.
constexpr int kSoftwarePixels = 640 * 360;

/// Grows the world and plays in it until the player quits. Returns where they left, if they got that far.
[[nodiscard]] Result<std::optional<glm::dvec2>> play_in_window(Window& window, const PlaySettings& settings);

}  // namespace wildseed
