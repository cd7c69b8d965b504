#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace wildseed::editor {

constexpr std::string_view kScriptExtension = ".yarn";

/// Browses folders for a file with one extension. Opening offers .vox and .yarn files too.
class FileDialog {
public:
    /// `write` exports at once, and `choose` only names the file.
    enum class Purpose : std::uint8_t { open, save, choose, write };
    enum class State : std::uint8_t { asking, done, cancelled };

    /// Is given the chosen file. If it fails, the dialog stays and shows why.
    using Accept = std::function<Result<>(const std::filesystem::path&)>;

    /// `start` is a file's path; with no name, only its folder counts.
    FileDialog(Purpose purpose, const std::filesystem::path& start, std::string extension, Accept accept);

    State draw();

private:
    struct Entry {
        bool is_file;
        std::string sort_key;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    void draw_place();

    /// True on a double click of a file.
    bool draw_entries();
    State submit();

    Purpose purpose_;
    std::string extension_;
    Accept accept_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    std::string replacing_;  ///< The name that the user has been warned is taken.
    bool focus_name_ = true;
};

/// What the user typed, as a path: ~ is the home folder, and a relative one starts from `folder`.
std::filesystem::path typed_path(std::string_view typed, const std::filesystem::path& folder);

}  // namespace wildseed::editor
