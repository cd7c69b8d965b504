#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "game/action.hpp"
#include "game/wilds/order.hpp"
#include "sim/tick.hpp"

namespace wildseed::cli {

constexpr std::size_t kMostRequestBytes = 65'536;
constexpr int kMostRequestTicks = 3600 * kTicksPerSecond;

struct DriveRequest {
    std::optional<Order> order;
    std::optional<std::optional<std::size_t>> menu;  ///< One of the pack's tabs, or none to close it.
    std::optional<glm::dvec2> look;
    Actions hold;
    int ticks = 0;
    bool save = false;
    std::optional<std::string> shot;
};

/// Checks the whole line, so that a bad request changes nothing.
[[nodiscard]] Result<DriveRequest> parse_drive_request(std::string_view line);

}  // namespace wildseed::cli
