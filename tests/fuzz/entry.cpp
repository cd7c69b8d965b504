// libFuzzer's way in: fuzzer --reader=NAME CORPUS [FLAG]..., or an input's file in place of the folder CORPUS.
#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/readers.hpp"

namespace {

const wildseed::fuzz::Reader* chosen_reader = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    for (const wildseed::fuzz::Reader& reader : wildseed::fuzz::readers()) {
        if (*count == 1) {
            fmt::print("{}\n", reader.name);
        } else if (*count > 2 && (*words)[1] == fmt::format("--reader={}", reader.name)) {
            chosen_reader = &reader;
        }
    }
    if (chosen_reader == nullptr) {
        std::exit(*count == 1 ? 0 : 2);  // NOLINT(concurrency-mt-unsafe)
    }
    if (const std::filesystem::path corpus = (*words)[2]; is_directory(corpus)) {
        for (int number = 0; const std::string& sample : chosen_reader->samples()) {
            std::ofstream(corpus / fmt::format("sample-{}", number++), std::ios::binary) << sample;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen_reader->accepts({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
