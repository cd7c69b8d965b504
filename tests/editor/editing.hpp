#pragma once

#include <gtest/gtest.h>

#include "editor/document/document.hpp"
#include "scratch_folder.hpp"

namespace wildseed::editor {

constexpr std::string_view kShortTree = "kind = \"tree\"\n[trunk]\nlength = 2\n";

inline double length_of(const Document& document) {
    return std::get<double>(document.fields().find("trunk.length")->value);
}

inline Result<> set_field(Document& document, std::string_view path, FieldValue value) {
    Field fields = document.fields();
    fields.find(path)->value = std::move(value);
    return document.edit(fields, std::string(path));
}

/// As a finished gesture.
inline void set_length(Document& document, double length) {
    EXPECT_TRUE(set_field(document, "trunk.length", length));
    document.end_gesture();
}

}  // namespace wildseed::editor
