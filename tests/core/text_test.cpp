#include "core/text.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace wildseed {
namespace {

TEST(Text, TrimsAndLowers) {
    EXPECT_EQ(trim("\t a b \r\n"), "a b");
    EXPECT_EQ(trim("  "), "");
    EXPECT_EQ(lower_case("Oak-É2"), "oak-É2");
}

TEST(Text, FindsTheNearestWord) {
    const std::vector<std::string> words{"width", "height", "weight"};
    EXPECT_EQ(nearest_word("HIEGHT", words), "height");
    EXPECT_EQ(nearest_word("wdth", words), "width");
    EXPECT_EQ(nearest_word("width", {}), "");
}

TEST(Text, NumbersMustFillTheText) {
    EXPECT_EQ(parse_number<double>("-.5"), -0.5);
    EXPECT_EQ(parse_number<int>("ff", 16), 255);
    for (const char* text : {"", "1 ", "1.5", "99999999999"}) {
        EXPECT_EQ(parse_number<int>(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace wildseed
