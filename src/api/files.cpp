#include "wildseed/files.hpp"

#include "api/access.hpp"
#include "exports/export.hpp"
#include "formats/png.hpp"

namespace wildseed::v1 {

Result<std::vector<std::string>> export_asset(const Profile& profile, const std::string& path,
                                              const ExportOptions& options) {
    ExportRequest request{.kind = std::string(profile.kind() == WorldProfile::kKind ? "region" : profile.kind()),
                          .profile = ProfileText{"profile", profile.toml()},
                          .seed = {options.seed},
                          .count = options.count,
                          .extent = {.samples = options.samples,
                                     .size = options.size,
                                     .level = options.level,
                                     .no_masks = !options.masks,
                                     .seconds = options.seconds},
                          .out = path};
    if (options.at) {
        request.extent.at = {options.at->x, options.at->z};
    }
    if (options.range) {
        request.extent.range = {options.range->first, options.range->second};
    }
    return published(export_files(request, options.progress).map([](const ExportReport& report) {
        return std::vector<std::string>(report.files.begin(), report.files.end());
    }));
}

Result<std::vector<std::byte>> to_png(const Image& image) {
    return published(encode_png({image.width, image.height, image.channels, image.pixels}));
}

}  // namespace wildseed::v1
