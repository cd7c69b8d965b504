#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/document/document.hpp"
#include "exports/export.hpp"

namespace wildseed::editor {

struct ExportChoices {
    std::string kind;
    std::string out;
    int count = 1;
    ExportExtent extent;
};

struct ExportPlan {
    ExportRequest request;

    /// A shell line that makes the very same request. There is none while the document has unsaved changes that `--set`
    /// cannot express, such as a new element in a list.
    std::optional<std::string> command;
};

ExportPlan plan_export(const Document& document, const ExportChoices& choices);

/// As one word of a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace wildseed::editor
