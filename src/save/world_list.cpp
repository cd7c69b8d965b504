#include "save/world_list.hpp"

#include <tuple>

#include "save/faults.hpp"
#include "save/held_file.hpp"
#include "save/meta.hpp"

namespace wildseed {
namespace {

constexpr std::string_view kWorldExtension = ".world";

Result<save::Meta> meta_in(const std::filesystem::path& path) {
    return save::peek_at(path).and_then(save::unpack).and_then([](const save::Tables& tables) {
        return save::read_meta(tables.meta);
    });
}

WorldSummary summary_of(const std::filesystem::path& path) {
    const auto own = meta_in(path);
    std::error_code ignored;
    const auto meta = own || !save::is_damage(own.error())
                          ? own
                          : meta_in(save::previous_of(std::filesystem::weakly_canonical(path, ignored)));
    if (!meta) {
        const auto written = std::filesystem::last_write_time(path, ignored);
        return {.path = path,
                .name = path.stem().string(),
                .played = ignored ? std::chrono::system_clock::time_point{} : std::chrono::file_clock::to_sys(written),
                .problem = save::one_line(own.error().message)};
    }
    return {path,      meta->card.name, meta->card.seed_text, meta->difficulty,
            meta->day, meta->ticks,     meta->biome,          meta->played};
}

/// Fit for any file system that a world may be copied to, and never hidden or like a command's option.
std::string safe_stem(std::string_view name) {
    constexpr std::size_t kLongest = 80;
    constexpr std::string_view kUnsafe = "/\\:*?\"<>|\x7f";
    constexpr std::string_view kNotAtTheEnds = " .-";
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continues_a_letter = (byte & 0xc0U) == 0x80U;
        if (stem.size() >= kLongest + (continues_a_letter ? 3 : 0)) {
            break;
        }
        const char safe = byte < ' ' || kUnsafe.find(letter) != std::string_view::npos ? '-' : letter;
        if (!stem.empty() || kNotAtTheEnds.find(safe) == std::string_view::npos) {
            stem += safe;
        }
    }
    stem.erase(stem.find_last_not_of(kNotAtTheEnds) + 1);
    return stem.empty() ? "World" : stem;
}

}  // namespace

std::vector<WorldSummary> list_worlds(const std::filesystem::path& folder) {
    std::vector<WorldSummary> worlds;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().extension() == kWorldExtension && !entry->path().filename().string().starts_with('.')) {
            worlds.push_back(summary_of(entry->path()));
        }
    }
    std::ranges::sort(worlds, [](const WorldSummary& a, const WorldSummary& b) {
        return std::tie(b.played, a.path) < std::tie(a.played, b.path);
    });
    return worlds;
}

std::filesystem::path free_world_path(const std::filesystem::path& folder, std::string_view name) {
    const std::string stem = safe_stem(name);
    std::filesystem::path path = folder / fmt::format("{}{}", stem, kWorldExtension);
    for (int number = 2; save::is_taken(path) || save::is_taken(save::previous_of(path)); ++number) {
        path = folder / fmt::format("{} {}{}", stem, number, kWorldExtension);
    }
    return path;
}

Result<> discard_world(const std::filesystem::path& path) {
    const Result<> moved = save::HeldFile::hold(path).and_then(
        [&](const save::HeldFile& /*held*/) { return save::move_to_deleted(path, save::Remains::both); });
    return moved ? moved : save::naming(path, moved.error());
}

}  // namespace wildseed
