#include "editor/shell/commands.hpp"

#include <SDL_keycode.h>

#include <algorithm>
#include <array>

namespace wildseed::editor {
namespace {

// In the order of `Command`.
constexpr std::array<CommandInfo, 17> kCommands{{
    {"Open…", "Ctrl+O", {SDLK_o, true}, false},
    {"Save", "Ctrl+S", {SDLK_s, true}},
    {"Save as…", "Ctrl+Shift+S", {SDLK_s, true, true}},
    {"Export…", "Ctrl+E", {SDLK_e, true}},
    {"Close", "Ctrl+W", {SDLK_w, true}},
    {"Quit", "Ctrl+Q", {SDLK_q, true}, false},
    {"Undo", "Ctrl+Z", {SDLK_z, true}},
    {"Redo", "Ctrl+Shift+Z", {SDLK_z, true, true}},
    {"Re-shuffle", "Ctrl+R", {SDLK_r, true}},
    {"Find a field", "Ctrl+F", {SDLK_f, true}},
    {"Generate again", "F5", {SDLK_F5}, false},
    {"Breed", "Ctrl+B", {SDLK_b, true}},
    {"Next tab", "Ctrl+Tab", {SDLK_TAB, true}},
    {"Previous tab", "Ctrl+Shift+Tab", {SDLK_TAB, true, true}},
    {"Larger interface", "Ctrl++", {SDLK_PLUS, true}, false},
    {"Smaller interface", "Ctrl+-", {SDLK_MINUS, true}, false},
    {"Fit the display", "Ctrl+0", {SDLK_0, true}, false},
}};

}  // namespace

const CommandInfo& describe(Command command) {
    return kCommands[static_cast<std::size_t>(command)];
}

std::optional<Command> command_for(ui::Chord chord) {
    if (chord.key == SDLK_y) {
        return Command::redo;
    }
    if (chord.key == SDLK_EQUALS || chord.key == SDLK_KP_PLUS) {
        return Command::larger;
    }
    const auto* found = std::ranges::find(kCommands, chord, &CommandInfo::chord);
    return found == kCommands.end() ? std::nullopt : std::optional(static_cast<Command>(found - kCommands.begin()));
}

}  // namespace wildseed::editor
