#include "fuzz/readers.hpp"

#include <gtest/gtest.h>

#include "core/files.hpp"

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

/// Each file is named READER.WHAT.refused or READER.WHAT.accepted.
TEST(Readers, WithstandAllThatFuzzingHasFound) {
    int findings = 0;
    for (const auto& file : std::filesystem::directory_iterator(WILDSEED_FINDINGS)) {
        const auto reader = std::ranges::find(readers(), file.path().stem().stem().string(), &Reader::name);
        ASSERT_NE(reader, readers().end()) << file;
        EXPECT_EQ(reader->accepts(read_file(file, 1U << 20U).value()), file.path().extension() == ".accepted") << file;
        ++findings;
    }
    EXPECT_GT(findings, 0);
}

}  // namespace
}  // namespace wildseed::fuzz
