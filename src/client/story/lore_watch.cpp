#include "client/story/lore_watch.hpp"

#include <filesystem>
#include <utility>

#include "core/content.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "game/story/lore.hpp"

namespace wildseed {
namespace {

std::uint64_t stamp_of_lore() {
    Hasher stamp;
    if (!content_folder().empty()) {
        for (const std::string_view kind : {"dialogue", "quest", "story"}) {
            stamp.add(stamp_of_folder(content_folder() / kind));
        }
    }
    return stamp.value();
}

}  // namespace

std::uint64_t stamp_of_folder(const std::filesystem::path& folder) {
    std::uint64_t stamp = 0;
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        std::error_code ignored;
        // Not a text editor's own swap files and backups.
        if (const auto ending = lower_case(entry->path().extension().string());
            ending == ".yarn" || ending == ".toml") {
            stamp += Hasher{}
                         .add_text(entry->path().string())
                         .add(entry->last_write_time(ignored).time_since_epoch().count())
                         .add(entry->file_size(ignored))
                         .value();
        }
    }
    return stamp;
}

LoreWatch::LoreWatch() : stamp_(stamp_of_lore()) {}

std::optional<Result<>> LoreWatch::tend(Wilds& wilds, float seconds) {
    since_look_ += seconds;
    if (since_look_ < 1.0F) {
        return std::nullopt;
    }
    since_look_ = 0.0F;
    if (const std::uint64_t stamp = stamp_of_lore(); std::exchange(stamp_, stamp) == stamp) {
        return std::nullopt;
    }
    return Lore::load(*wilds.realm().rules).map([&](const std::shared_ptr<const Lore>& lore) {
        wilds.reload_lore(lore);
    });
}

}  // namespace wildseed
