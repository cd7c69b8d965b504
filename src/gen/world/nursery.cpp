#include "gen/world/nursery.hpp"

namespace wildseed {

Species Nursery::adopt(const std::string& reference, int count) {
    const auto known = std::ranges::find(specimens_, reference, &Specimen::reference);
    const auto first = static_cast<std::uint32_t>(known - specimens_.begin());
    if (known != specimens_.end()) {
        return {first, static_cast<int>(std::ranges::count(specimens_, reference, &Specimen::reference))};
    }
    const auto profile = load_flora(reference);
    if (!profile) {
        status_ = fail(profile);
        return {};
    }
    for (int i = 0; i < count; ++i) {
        const Seed seed = seed_.derive(reference).at(i);
        specimens_.push_back({reference, *profile, seed, grow_solids(*profile, seed)});
    }
    return {first, count};
}

}  // namespace wildseed
