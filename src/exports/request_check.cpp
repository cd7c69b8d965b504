#include "exports/request_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/area.hpp"
#include "core/model.hpp"
#include "exports/grid_file.hpp"
#include "exports/output_path.hpp"

namespace wildseed {
namespace {

Result<> check_flags(const Kind& kind, const ExportExtent& extent, const std::string& format) {
    for (const auto& [flag, given] : {std::pair{"--samples", extent.samples.has_value()},
                                      {"--at", extent.at.has_value()},
                                      {"--size", extent.size.has_value()},
                                      {"--level", extent.level.has_value()},
                                      {"--range", extent.range.has_value()},
                                      {"--seconds", extent.seconds.has_value()},
                                      {"--no-masks", extent.no_masks}}) {
        if (given && std::ranges::count(kind.flags, flag) == 0) {
            return fail(ErrorCode::bad_value, "{} does not apply to export {}", flag, kind.name);
        }
    }
    if (extent.range && !is_quantised(format)) {
        return fail(ErrorCode::bad_value, "--range does not apply to {}, which holds real values", format);
    }
    return {};
}

Result<> check_limits(const ExportRequest& request) {
    struct Limit {
        std::string_view flag;
        std::optional<double> value;
        double least;
        double most;
    };
    const ExportExtent& extent = request.extent;
    const glm::dvec2 at = extent.at.value_or(glm::dvec2(0.0));
    const ValueRange range = extent.range.value_or(ValueRange{0.0, 1.0});
    constexpr double kFurthest = kWorldLimit - 2.0 * kMostExportMetres;
    for (const auto& [flag, value, least, most] :
         {Limit{"--count", request.count, 1, kMostExports},
          {"--samples", extent.samples, 1, kMostExportSamples},
          {"--size", extent.size, 1, kMostExportMetres},
          {"--level", extent.level, 0, kDetailLevels - 1},
          {"--seconds", extent.seconds, kLeastExportSeconds, kMostExportSeconds},
          {"--at", at.x, -kFurthest, kFurthest},
          {"--at", at.y, -kFurthest, kFurthest},
          {"--range", range.min, -kMostRangeValue, kMostRangeValue},
          {"--range", range.max, -kMostRangeValue, kMostRangeValue}}) {
        if (value && (std::isnan(*value) || *value < least || *value > most)) {
            return fail(ErrorCode::out_of_range, "{} {}: expected {} to {}", flag, *value, least, most);
        }
    }
    if (range.min >= range.max) {
        return fail(ErrorCode::bad_value, "--range {},{}: the first must be the smaller", range.min, range.max);
    }
    return {};
}

}  // namespace

Result<> check_request(const Kind& kind, const ExportRequest& request) {
    if (kind.formats.empty()) {
        return fail(ErrorCode::unsupported, "{}: it is the profile of a region; use export region", kind.name);
    }
    const std::string format = extension_of(request.out);
    if (std::ranges::count(kind.formats, format) == 0) {
        return fail(ErrorCode::unsupported, "{}: {} is exported as {}", request.out, kind.name,
                    fmt::join(kind.formats, " or "));
    }
    if (request.count.value_or(1) > 1 && request.out.find(kSeedMark) == std::string::npos) {
        return fail(ErrorCode::bad_value, "--out {}: with --count, put {} in the name where each seed should go",
                    request.out, kSeedMark);
    }
    return check_flags(kind, request.extent, format).and_then([&] { return check_limits(request); });
}

}  // namespace wildseed
