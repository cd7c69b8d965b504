#pragma once

namespace wildseed {

constexpr int kTicksPerSecond = 60;
constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

}  // namespace wildseed
