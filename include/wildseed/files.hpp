#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "wildseed/model.hpp"

namespace wildseed::v1 {

/// The flags of `wildseed export`, with the same defaults and limits. One that does not apply is an error.
struct ExportOptions {
    Seed seed = 1;
    std::optional<int> count;  ///< So many seeds in a row; `{}` in the path becomes each.
    std::optional<Place> at;
    std::optional<double> size;
    std::optional<int> samples;
    std::optional<int> level;
    std::optional<std::pair<double, double>> range;
    bool masks = true;
    std::optional<double> seconds;

    /// Hears the share that is done, 0 to 1, from worker threads, one call at a time. Returning false cancels.
    std::function<bool(double)> progress;
};

/// Writes what `wildseed export` writes; a world profile gives a region. The path's extension picks the format.
/// Returns every file that was written, each whole. After a cancel those are the files of the finished seeds.
WILDSEED_API Result<std::vector<std::string>> export_asset(const Profile& profile, const std::string& path,
                                                           const ExportOptions& options = {});

/// The bytes of a binary glTF file that holds one level of a model, which may be your own.
WILDSEED_API Result<std::vector<std::byte>> to_glb(const Model& model, std::size_t level = 0);

/// The bytes of a PNG file.
WILDSEED_API Result<std::vector<std::byte>> to_png(const Image& image);

}  // namespace wildseed::v1
