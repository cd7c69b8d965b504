#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/any_profile.hpp"

namespace wildseed::editor {

class Workshop;

/// The built-in profiles and those of the content folder, on a shelf for each kind.
class Library {
public:
    struct Entry {
        std::string name;
        Result<AnyProfile> profile;
    };

    struct Shelf {
        std::string_view kind;
        std::string title;
        std::vector<Entry> entries;
    };

    Library() { reload(); }

    void reload();

    /// Fills the current window, and marks `current`. Returns the KIND/NAME that was clicked.
    std::optional<std::string> draw(std::string_view current, Workshop& workshop);

    [[nodiscard]] const Shelf& shelf(std::string_view kind) const;

private:
    std::optional<std::string> draw_shelf(const Shelf& shelf, std::string_view current, Workshop& workshop);

    std::vector<Shelf> shelves_;
    std::string search_;
    int chosen_shelf_ = 0;
    std::string followed_;
};

}  // namespace wildseed::editor
