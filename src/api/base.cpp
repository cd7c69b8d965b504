#include <algorithm>
#include <cmath>

#include "api/access.hpp"
#include "core/content.hpp"
#include "core/parallel.hpp"
#include "exports/export.hpp"
#include "game/wilds/wilds.hpp"

namespace wildseed::v1 {

Seed seed_from(std::string_view text) {
    return wildseed::Seed::parse(text).value;
}

void set_threads(int count) {
    set_thread_count(std::max(count, 0));
}

Result<> set_content(const std::string& folder) {
    return published(set_content_folder(folder).map([] { return std::monostate{}; }));
}

std::string_view version() {
    return WILDSEED_VERSION;
}

glm::dvec2 within_world(Place place) {
    const auto held = [](double value) {
        return std::isnan(value) ? 0.0 : std::clamp(value, -kPlayerLimit, kPlayerLimit);
    };
    return {held(place.x), held(place.z)};
}

wildseed::Result<std::array<std::vector<double>, 2>> axes_of(const Grid& grid) {
    if (std::min(grid.columns, grid.rows) < 1 || std::max(grid.columns, grid.rows) > kMostExportSamples) {
        return fail(ErrorCode::out_of_range, "a grid of {} by {}: expected 1 to {} along each side", grid.columns,
                    grid.rows, kMostExportSamples);
    }
    std::array<std::vector<double>, 2> axes{std::vector<double>(grid.columns), std::vector<double>(grid.rows)};
    for (const int axis : {0, 1}) {
        for (std::size_t i = 0; i < axes[axis].size(); ++i) {
            const double place = (axis == 0 ? grid.corner.x : grid.corner.z) + static_cast<double>(i) * grid.spacing;
            if (std::isnan(place) || std::abs(place) > kPlayerLimit) {
                return fail(ErrorCode::out_of_range, "a grid reaches {}: expected places within {:g} m of the origin",
                            place, kPlayerLimit);
            }
            axes[axis][i] = place;
        }
    }
    return axes;
}

}  // namespace wildseed::v1
