#pragma once

#include <string_view>
#include <vector>

#include "core/prop.hpp"

namespace wildseed {

constexpr int kFinishSize = 512;

std::string_view name_of(Finish finish);

/// Metres after which its maps repeat.
float repeat_of(Finish finish);

/// The tiling maps of every finish, in order, `size` texels across.
std::vector<FinishMaps> make_finishes(int size);

}  // namespace wildseed
