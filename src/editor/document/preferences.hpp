#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace wildseed::editor {

/// What the editor remembers between runs.
struct Preferences {
    static constexpr std::size_t kMostRecent = 10;

    struct Recent {
        std::filesystem::path file;
        std::string seed = "1";  ///< A profile holds none, yet whoever saves one expects to see the same tree again.

        bool operator==(const Recent&) const = default;
    };

    std::vector<Recent> recent;   ///< Newest first.
    std::optional<double> scale;  ///< Of the interface, if the user chose one.

    /// Whatever cannot be read is forgotten.
    static Preferences load(const std::filesystem::path& file);
    [[nodiscard]] Result<> save(const std::filesystem::path& file) const;

    void note_recent(const std::filesystem::path& file, std::string seed);
    [[nodiscard]] std::string seed_of(const std::filesystem::path& file) const;
};

}  // namespace wildseed::editor
