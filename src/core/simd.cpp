#include "core/simd.hpp"

#include "core/simd_targets.hpp"

#include <hwy/targets.h>

namespace wildseed {

// Highway gives better targets lower bits.
void set_simd_level(SimdLevel level) {
    constexpr std::array<std::int64_t, kSimdLevelNames.size()> kBestAllowed{1, HWY_AVX2, HWY_SSE4, HWY_EMU128};
    hwy::DisableTargets(kBestAllowed[static_cast<std::size_t>(level)] - 1);
    hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

std::string_view simd_target_name() {
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    const std::int64_t best = usable & -usable;
    if (best == HWY_AVX3) {
        return "AVX-512";
    }
    return best == 0 || best >= HWY_EMU128 ? "portable" : hwy::TargetName(best);
}

}  // namespace wildseed
