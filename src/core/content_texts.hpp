#pragma once

#include "core/profile.hpp"

namespace wildseed {

/// Every file of a kind with that extension: the built-in ones that a content folder does not replace, and then the
/// folder's, each in the order of their names.
[[nodiscard]] Result<std::vector<ProfileText>> content_texts(std::string_view kind, std::string_view extension);

}  // namespace wildseed
