#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed {

enum class Quality : std::uint8_t { low, medium, high };

constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

}  // namespace wildseed
