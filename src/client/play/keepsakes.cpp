#include "client/play/keepsakes.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "exports/export.hpp"
#include "formats/png.hpp"

namespace wildseed {
namespace {

namespace fs = std::filesystem;

fs::path unused_path(const fs::path& folder, std::string stem, std::string_view extension) {
    constexpr std::size_t kLongestStem = 60;
    stem = lower_case(stem.substr(0, kLongestStem));
    std::ranges::replace_if(
        stem, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); }, '-');
    std::error_code ignored;
    create_directories(folder, ignored);
    fs::path path = folder / fmt::format("{}{}", stem, extension);
    for (int number = 2; exists(path, ignored); ++number) {
        path = folder / fmt::format("{}-{}{}", stem, number, extension);
    }
    return path;
}

}  // namespace

Result<fs::path> save_screenshot(const Image& picture, const fs::path& folder) {
    return encode_png(picture).and_then([&](const std::vector<std::byte>& bytes) {
        const fs::path path =
            unused_path(folder, fmt::format("{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr))), ".png");
        return write_file(path, bytes).map([&] { return fs::path(path); });
    });
}

Result<fs::path> export_strain(const Strain& strain, const fs::path& folder) {
    const fs::path path = unused_path(folder, strain.name.empty() ? "tree" : strain.name, ".glb");
    const std::string profile =
        fmt::format("# Its shape in the game is that of seed {}.\n{}", strain.seed.value, strain.profile);
    return export_files({.kind = "tree",
                         .profile = ProfileText{path.stem().string(), strain.profile},
                         .seed = strain.seed,
                         .out = path.string()})
        .and_then([&](const ExportReport& /*report*/) {
            return write_file(unused_path(folder, path.stem().string(), ".toml"), std::as_bytes(std::span{profile}));
        })
        .map([&] { return fs::path(path); });
}

}  // namespace wildseed
