#pragma once

#include <cstddef>

// docs/dialogue.md states these.
namespace wildseed::yarn {

constexpr std::size_t kMostFileBytes = 1'000'000;
constexpr std::size_t kMostScriptBytes = 8'000'000;
constexpr std::size_t kMostLineBytes = 4000;    ///< As it is written; also of a string's value.
constexpr std::size_t kMostSaidBytes = 16'000;  ///< Of a line or a command, with its blanks filled.
constexpr std::size_t kMostOptions = 100;
constexpr int kMostNesting = 64;

/// Of work between two lines. A statement or an operator is 1.
constexpr int kMostSilence = 1'000'000;
constexpr int kCommandWork = 1000;

}  // namespace wildseed::yarn
