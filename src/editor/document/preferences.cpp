#include "editor/document/preferences.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

namespace wildseed::editor {
namespace {

constexpr std::string_view kRecent = "recent ";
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
            preferences.recent.emplace_back(line.substr(kRecent.size()));
        } else if (line.starts_with(kScale)) {
            preferences.scale = parse_number<double>(line.substr(kScale.size()));
        }
    }
    return preferences;
}

Result<> Preferences::save(const std::filesystem::path& file) const {
    std::string text = scale ? fmt::format("{}{}\n", kScale, *scale) : "";
    for (const std::filesystem::path& path : recent) {
        if (path.string().find('\n') == std::string::npos) {
            text += fmt::format("{}{}\n", kRecent, path.string());
        }
    }
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file(file, std::as_bytes(std::span{text}));
}

void Preferences::note_recent(const std::filesystem::path& file) {
    std::erase(recent, file);
    recent.insert(recent.begin(), file);
    recent.resize(std::min(recent.size(), kMostRecent));
}

}  // namespace wildseed::editor
