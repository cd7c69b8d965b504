#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>

#include "core/result.hpp"
#include "exports/export.hpp"
#include "game/day_clock.hpp"

// Readers of flag values. A failure's message says what was expected; the caller names the flag.
namespace wildseed::cli {

constexpr int kLeastPictureSide = 16;
constexpr int kMostPictureSide = 8192;

[[nodiscard]] Result<double> parse_real(std::string_view text, double least, double most);
[[nodiscard]] Result<int> parse_whole(std::string_view text, int least, int most);

/// WxH, in pixels.
[[nodiscard]] Result<glm::ivec2> parse_size(std::string_view text);

/// X,Z, in metres.
[[nodiscard]] Result<glm::dvec2> parse_place(std::string_view text);

/// MIN,MAX, the smaller first.
[[nodiscard]] Result<ValueRange> parse_range(std::string_view text);

/// HH:MM; 24:00 is midnight.
[[nodiscard]] Result<DayClock> parse_time(std::string_view text);

/// The index of `text` among `names`, in any letter case.
[[nodiscard]] Result<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> names);

}  // namespace wildseed::cli
