#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed {

enum class Pastime : std::uint8_t { stand, walk, work, sit, sleep, dance };
constexpr std::array<std::string_view, 6> kPastimeNames{"stand", "walk", "work", "sit", "sleep", "dance"};

}  // namespace wildseed
