#pragma once

#include <filesystem>

#include "client/ui/widgets.hpp"

namespace wildseed::hud {

/// Walks through folders to a .vrm, with a pointer, keys or a gamepad.
class FilePicker {
public:
    explicit FilePicker(const std::filesystem::path& folder) { enter(folder); }

    /// The file once one is chosen; an empty path if the player goes back.
    std::optional<std::filesystem::path> draw(Ui& ui);

private:
    struct Entry {
        bool is_file;
        std::filesystem::path path;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);

    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    int first_ = 0;
};

}  // namespace wildseed::hud
