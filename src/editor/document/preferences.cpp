#include "editor/document/preferences.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"

namespace wildseed::editor {
namespace {

constexpr std::string_view kRecent = "recent ";
constexpr std::string_view kSeed = "seed ";  // Of the file above it.
constexpr std::string_view kScale = "scale ";
constexpr std::size_t kMostBytes = 1U << 16U;

}  // namespace

Preferences Preferences::load(const std::filesystem::path& file) {
    Preferences preferences;
    const std::string text = read_file(file, kMostBytes).value_or("");
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with(kRecent)) {
            preferences.recent.push_back({line.substr(kRecent.size())});
        } else if (line.starts_with(kSeed) && !preferences.recent.empty()) {
            preferences.recent.back().seed = line.substr(kSeed.size());
        } else if (line.starts_with(kScale)) {
            preferences.scale = parse_number<double>(line.substr(kScale.size()));
        }
    }
    return preferences;
}

Result<> Preferences::save(const std::filesystem::path& file) const {
    std::string text = "format 1\n" + (scale ? fmt::format("{}{}\n", kScale, *scale) : "");
    for (const auto& [path, seed] : recent) {
        if ((path.string() + seed).find('\n') == std::string::npos) {
            text += fmt::format("{}{}\n{}{}\n", kRecent, path.string(), kSeed, seed);
        }
    }
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file(file, std::as_bytes(std::span{text}));
}

std::string Preferences::seed_of(const std::filesystem::path& file) const {
    std::error_code ignored;
    const auto known = std::ranges::find_if(
        recent, [&](const Recent& other) { return std::filesystem::equivalent(other.file, file, ignored); });
    return known != recent.end() ? known->seed : Recent{}.seed;
}

void Preferences::note_recent(const std::filesystem::path& file, std::string seed) {
    std::erase_if(recent, [&](const Recent& other) { return other.file == file; });
    recent.insert(recent.begin(), {file, std::move(seed)});
    recent.resize(std::min(recent.size(), kMostRecent));
}

}  // namespace wildseed::editor
