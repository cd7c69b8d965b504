#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/result.hpp"

namespace wildseed::editor {

/// What the editor remembers between runs.
struct Preferences {
    static constexpr std::size_t kMostRecent = 10;

    std::vector<std::filesystem::path> recent;  ///< Newest first.
    std::optional<double> scale;                ///< Of the interface, if the user chose one.

    /// Whatever cannot be read is forgotten.
    static Preferences load(const std::filesystem::path& file);
    [[nodiscard]] Result<> save(const std::filesystem::path& file) const;

    void note_recent(const std::filesystem::path& file);
};

}  // namespace wildseed::editor
