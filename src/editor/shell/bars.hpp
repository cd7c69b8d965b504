#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/quality.hpp"
#include "editor/document/desk.hpp"
#include "editor/shell/commands.hpp"

// The strips along the window's top and bottom. Each fills the current window.
namespace wildseed::editor {

class Workshop;

/// What the user asked for during a frame, to be done once it is over.
struct Requests {
    std::vector<Command> commands;
    std::vector<std::string> files;      ///< To open.
    std::optional<std::string> browsed;  ///< In the library.
    std::shared_ptr<Document> selected;
    std::shared_ptr<Document> closed;
    std::optional<Quality> quality;
};

/// The menus, a tab for each document, and the main buttons.
void draw_top_bar(const Desk& desk, Quality quality, Requests& requests);

/// The last notice, and a way to cancel what is being generated.
void draw_status_bar(const Document* document, Workshop& workshop);

}  // namespace wildseed::editor
