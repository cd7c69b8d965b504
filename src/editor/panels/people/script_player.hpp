#pragma once

#include "game/story/story_state.hpp"
#include "sim/dialogue/dialogue.hpp"

namespace wildseed::editor {

/// Plays a script with no game behind it. The game's functions give 0, "" or false, and its commands are only noted.
class ScriptPlayer {
public:
    static constexpr std::string_view kActor = "actor";  ///< Who says every line that has a speaker.

    /// A .yarn file, or for an empty name the game's own dialogue. If it has a mistake, the last script plays on.
    /// Otherwise the node that was playing begins again.
    void load(const std::string& file);

    void start(const std::string& node);

    /// A reply counting from 1, or 0 to go on.
    void answer(int reply);

    /// Empty when it is over.
    [[nodiscard]] const std::optional<Conversation>& conversation() const { return conversation_; }
    [[nodiscard]] const std::vector<std::string>& nodes() const { return nodes_; }
    [[nodiscard]] const std::string& node() const { return node_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// The commands since the start, latest last.
    [[nodiscard]] const std::vector<std::string>& commands() const { return commands_; }

    yarn::Memory memory;

private:
    void go_on(Conversation& talk);
    void note(const yarn::Command& command, std::vector<Cue>& cues);

    std::string file_;
    yarn::Script script_;
    std::vector<std::string> nodes_;
    std::string node_;
    std::optional<Conversation> conversation_;
    std::uint64_t turns_ = 0;
    std::vector<std::string> commands_;
    std::string problem_;
};

}  // namespace wildseed::editor
