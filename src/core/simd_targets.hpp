#pragma once

// Include before any Highway header. SSSE3 would cost build time to serve only CPUs that the portable code serves too.
#define HWY_DISABLED_TARGETS HWY_SSSE3
