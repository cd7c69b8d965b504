#include "fuzz/readers.hpp"

#include <gtest/gtest.h>

namespace wildseed::fuzz {
namespace {

TEST(Readers, AcceptTheSamplesThatFuzzingStartsFrom) {
    for (const Reader& reader : readers()) {
        const std::vector<std::string> samples = reader.samples();
        EXPECT_FALSE(samples.empty()) << reader.name;
        for (const std::string& sample : samples) {
            EXPECT_TRUE(reader.accepts(sample)) << reader.name << ": " << sample.substr(0, 80);
        }
    }
}

}  // namespace
}  // namespace wildseed::fuzz
