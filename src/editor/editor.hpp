#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/quality.hpp"
#include "core/result.hpp"

namespace wildseed::editor {

constexpr double kLeastScale = 0.75;
constexpr double kMostScale = 3.0;

struct EditorOptions {
    std::optional<std::string> file;  ///< The path of a profile or a .vox, or KIND/NAME.
    std::optional<std::string> seed;  ///< Of each profile as it is opened.
    std::optional<glm::ivec2> size;
    std::optional<Quality> quality;
    std::optional<double> scale;
    std::function<void(std::string_view)> log;  ///< Hears the command line of each export.
};

/// Opens the editor's window, and returns when the user closes it.
[[nodiscard]] Result<> run_editor(const EditorOptions& options);

}  // namespace wildseed::editor
