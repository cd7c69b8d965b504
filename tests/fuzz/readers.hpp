#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wildseed::fuzz {

/// One of the parsers that we wrote, and what the program goes on to do with what it reads.
struct Reader {
    std::string_view name;

    /// Whether the input was accepted. Throws if a promise about it was broken.
    bool (*accepts)(std::string_view input);

    /// Sound inputs of our own making, for a fuzzer to start from.
    std::vector<std::string> (*samples)();
};

std::span<const Reader> readers();

}  // namespace wildseed::fuzz
