#pragma once

#include <memory>

#include "core/result.hpp"
#include "game/story/story_file.hpp"
#include "sim/dialogue/dialogue.hpp"

namespace wildseed {

struct Rules;

/// The files of content/story, content/quest and content/dialogue, checked against each other and the rules.
struct Lore : StoryFile {
    std::vector<Quest> quests;
    StoryNames known;
    yarn::Script script;  ///< Its conditions are those of the talks, in their order.

    /// Fails with the file, line and cause of the first mistake.
    [[nodiscard]] static Result<std::shared_ptr<const Lore>> load(const Rules& rules);

    // Null if there is none.
    [[nodiscard]] const Quest* quest(std::string_view name) const;

    /// By an `Inhabitant`'s id: the person, or their calling.
    [[nodiscard]] const Resident* resident(std::string_view id) const;
};

}  // namespace wildseed
