#pragma once

#include <filesystem>

#include "sim/dialogue/dialogue.hpp"

// For trying one file out, away from the program that it was written for.
namespace wildseed::yarn {

/// If it names nodes or variables that it does not have, the other .yarn files of its folder are compiled with it.
[[nodiscard]] Result<Script> load_script(const std::filesystem::path& file, const Vocabulary& vocabulary);

/// Answers each of the vocabulary's functions with 0, "" or false.
Host idle_host(const Vocabulary& vocabulary);

}  // namespace wildseed::yarn
