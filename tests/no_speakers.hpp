#pragma once

#include <cstdlib>

namespace wildseed {

/// Keeps OpenAL away from the machine's sound system: "speakers" are then a device that plays to nowhere. OpenAL reads
/// this once, when it is first used.
inline void use_no_speakers() {
    setenv("ALSOFT_DRIVERS", "null", 1);
}

}  // namespace wildseed
