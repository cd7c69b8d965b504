#pragma once

#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/profile.hpp"
#include "core/seed.hpp"

// The one way that assets reach the disk: `wildseed export`, the editor and the library all come through here.
namespace wildseed {

constexpr int kMostExports = 10'000;
constexpr int kMostExportSamples = 8193;
constexpr double kMostExportMetres = 1e6;
constexpr double kLeastExportSeconds = 0.1;
constexpr double kMostExportSeconds = 3600.0;
constexpr double kMostRangeValue = 1e9;

struct ValueRange {
    double min;
    double max;

    bool operator==(const ValueRange&) const = default;
};

/// The flags that only some kinds take: see `Kind::flags`. Each kind has its own defaults.
struct ExportExtent {
    std::optional<int> samples;
    std::optional<glm::dvec2> at;
    std::optional<double> size;
    std::optional<int> level;         ///< Only this level of detail.
    std::optional<ValueRange> range;  ///< What 0 and 65535 stand for.
    bool no_masks = false;
    std::optional<double> seconds;
};

struct ExportRequest {
    std::string kind;
    std::optional<ProfileText> profile;  ///< Of the kind's `profile_kind`; without it, the kind's usual profile.
    std::vector<std::string> overrides;  ///< Each `key=value`.
    Seed seed{1};
    std::optional<int> count;  ///< So many seeds in a row; `{}` in `out` becomes each.
    ExportExtent extent;
    std::string out;  ///< Its extension picks the format.
};

struct ExportReport {
    std::vector<std::filesystem::path> files;  ///< All that were written, seed by seed, each seed's `out` first.
    bool cancelled = false;
};

/// Hears the share of the work that is done, 0 to 1, and returns false to cancel. It is called from worker threads,
/// one call at a time.
using ExportProgress = std::function<bool(double done)>;

/// Generates on every core. Each seed's files appear whole or not at all; those of finished seeds stay after a failure
/// or a cancel.
[[nodiscard]] Result<ExportReport> export_files(const ExportRequest& request, const ExportProgress& progress = {});

}  // namespace wildseed
