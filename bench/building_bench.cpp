// Buildings of every style and purpose: their triangles, and the best CPU time of several rounds.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <limits>

#include "core/profile.hpp"
#include "gen/town/buildings/building.hpp"

namespace wildseed {
namespace {

constexpr int kBuildingRounds = 5;
constexpr std::size_t kBuildingsPerRound = 56;

template <class Work>
void for_buildings(const Work& work) {
    for (std::size_t i = 0; i < kBuildingsPerRound; ++i) {
        work(Seed{i + 1}, town::Commission{static_cast<town::Purpose>(i % town::kPurposeNames.size())});
    }
}

template <class Make>
double milliseconds_each(const BuildingProfile& profile, const Make& make) {
    std::clock_t best = std::numeric_limits<std::clock_t>::max();
    for (int round = 0; round < kBuildingRounds; ++round) {
        const std::clock_t start = std::clock();
        for_buildings([&](Seed seed, const town::Commission& commission) { make(profile, seed, commission); });
        best = std::min(best, std::clock() - start);
    }
    return static_cast<double>(best) * 1000.0 / CLOCKS_PER_SEC / kBuildingsPerRound;
}

void report_style(const std::string& name, const BuildingProfile& profile) {
    std::array<std::size_t, 5> sums{};
    for_buildings([&](Seed seed, const town::Commission& commission) {
        const town::StructureModel model = town::model_building(profile, seed, commission);
        const std::array meshes{&model.outside.fine, &model.outside.coarse, &model.far, &model.inside.fine,
                                &model.inside.coarse};
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += meshes[i]->triangle_count();
        }
    });
    fmt::print("{:8}", name);
    for (const std::size_t sum : sums) {
        fmt::print("{:8}", sum / kBuildingsPerRound);
    }
    fmt::print("{:9.2f}{:9.2f}{:9.2f}\n", milliseconds_each(profile, town::plan_building),
               milliseconds_each(profile, town::far_building), milliseconds_each(profile, town::model_building));
}

}  // namespace
}  // namespace wildseed

int main() {  // NOLINT(bugprone-exception-escape): out of memory may end a benchmark.
    using namespace wildseed;
    fmt::print("style       fine  coarse     far  inside  coarse  plan ms   far ms model ms\n");
    for (const std::string& name : profile_names(BuildingProfile::kKind)) {
        const Result<BuildingProfile> profile = load_profile<BuildingProfile>(name);
        if (!profile) {
            fmt::print(stderr, "{}\n", profile.error().message);
            return 1;
        }
        report_style(name, *profile);
    }
}
