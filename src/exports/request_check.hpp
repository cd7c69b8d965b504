#pragma once

#include "exports/kinds.hpp"

namespace wildseed {

/// Refuses, before any work, a format or flag that the kind lacks and a value past its limit.
[[nodiscard]] Result<> check_request(const Kind& kind, const ExportRequest& request);

}  // namespace wildseed
