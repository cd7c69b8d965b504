#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "editor/ui/gui.hpp"

namespace wildseed::editor {

/// What menus, buttons and shortcuts ask for.
enum class Command : std::uint8_t {
    open,
    save,
    save_as,
    export_asset,
    close,
    quit,
    undo,
    redo,
    reshuffle,
    find_field,
    regenerate,
    breed,
    next_tab,
    previous_tab,
    larger,
    smaller,
    usual_size
};

struct CommandInfo {
    std::string_view caption;
    std::string_view shortcut;
    ui::Chord chord;
    bool needs_document = true;
};

const CommandInfo& describe(Command command);
std::optional<Command> command_for(ui::Chord chord);

}  // namespace wildseed::editor
