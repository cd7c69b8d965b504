#pragma once

#include <string_view>

#include "core/field_tree.hpp"

namespace wildseed {

/// Gives each field of `root` the comments above and beside its line in `text`, which `read_fields` has accepted.
/// Help that the writer put there is skipped, and the root takes whatever belongs to no field.
void read_notes(std::string_view text, Field& root);

}  // namespace wildseed
