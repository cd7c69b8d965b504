#pragma once

#include <memory>
#include <optional>

#include "game/front/match.hpp"
#include "save/held_file.hpp"

namespace wildseed::front {

/// A match of the Front, with the file that it is kept in, if any. The file is a few lines of text: the seed, the
/// opponent and the history of the buttons.
class KeptMatch {
public:
    struct Plan {
        MatchRecord fresh;                          ///< Unless the file holds a match.
        std::optional<std::filesystem::path> file;  ///< Opened if it is there, or else made.
        bool seed_matters = false;                  ///< A saved match of another seed is refused.
    };

    [[nodiscard]] static Result<KeptMatch> open(const Plan& plan);

    /// Returns once it is safely on the disk. Does nothing without a file.
    [[nodiscard]] Result<> save();

    [[nodiscard]] bool has_file() const { return file_.has_value(); }

    Match match;
    std::string notice;  ///< For the player, if the saved battle did not come out the same.

private:
    explicit KeptMatch(Match begun) : match(std::move(begun)) {}

    [[nodiscard]] static Result<KeptMatch> resume(const Plan& plan, const std::filesystem::path& path);

    std::optional<save::HeldFile> file_;
};

/// Whether there is such a file, and it starts as a saved match does.
bool is_match_file(const std::filesystem::path& path);

}  // namespace wildseed::front
