#pragma once

#include <string_view>
#include <vector>

#include "client/bench/scene_run.hpp"

namespace wildseed {

struct Budget {
    std::string_view name;
    double measured = 0.0;
    double limit = 0.0;
    bool is_floor = false;  ///< The measurement must reach the limit, not stay under it.

    [[nodiscard]] bool held() const { return is_floor ? measured >= limit : measured <= limit; }
};

/// The budgets that apply to the report's scene, length, quality, size and device.
std::vector<Budget> budgets_of(const SceneReport& report);

}  // namespace wildseed
