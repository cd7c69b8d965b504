#include "core/profile.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <array>

namespace wildseed {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

enum class Shape : std::uint8_t { round, tall };
constexpr std::array<std::string_view, 2> kShapeNames{"round", "tall"};

struct Bed {
    std::string name;
    int plants = 1;

    void declare(Fields& fields) {
        fields.text("name", name, "");
        fields.integer("plants", plants, {0, 99}, "");
    }
};

struct Garden {
    static constexpr std::string_view kKind = "garden";

    float height = 2.0F;
    double reach = 1.0;
    bool walled = false;
    Colour paint{0x112233};
    Shape shape = Shape::round;
    std::vector<glm::vec2> path;
    Bed border;
    std::vector<Bed> beds;

    void declare(Fields& fields) {
        fields.number("height", height, {0.1F, 120.0F}, "");
        fields.number("reach", reach, {0.0, 1e18}, "");
        fields.flag("walled", walled, "");
        fields.colour("paint", paint, "");
        fields.choice("shape", shape, kShapeNames, "");
        fields.points("path", path, {1, 3}, {-1.0F, 1.0F}, "");
        fields.part("border", border, "");
        fields.list("bed", beds, 2, "");
        fields.require(!walled || height >= 1.0F, "height", "too low for a wall");
    }
};

constexpr std::string_view kFullGarden = R"(format = 1
kind = "garden"
height = 0.1
reach = 10000000000000000
paint = "#A0b1c2"
shape = "Tall"
path = [[0, 1], [-0.5, 0.25]]
[border]
plants = 7.0
[[bed]]
name = "Roses"
[[bed]]
plants = 3
)";

Result<Garden> read(std::string_view toml, const std::vector<std::string>& overrides = {}) {
    return read_profile<Garden>({"g.toml", std::string(toml)}, overrides);
}

std::string complaint(std::string_view toml, const std::vector<std::string>& overrides = {}) {
    const auto garden = read(toml, overrides);
    return garden ? "accepted" : garden.error().message;
}

TEST(Profile, AnEmptyFileGivesTheDefaults) {
    EXPECT_EQ(read("").value().height, 2.0F);
}

TEST(Profile, ReadsEveryKindOfField) {
    ASSERT_EQ(complaint(kFullGarden), "accepted");
    const Garden garden = read(kFullGarden).value();
    EXPECT_EQ(garden.height, 0.1F);
    EXPECT_EQ(garden.reach, 1e16);
    EXPECT_EQ(garden.paint.hex, 0xa0b1c2U);
    EXPECT_EQ(garden.shape, Shape::tall);
    EXPECT_EQ(garden.path, (std::vector<glm::vec2>{{0.0F, 1.0F}, {-0.5F, 0.25F}}));
    EXPECT_EQ(garden.border.plants, 7);
    ASSERT_EQ(garden.beds.size(), 2U);
    EXPECT_EQ(garden.beds[0].name, "Roses");
    EXPECT_EQ(garden.beds[1].plants, 3);
}

TEST(Profile, AcceptsWhatWindowsEditorsWrite) {
    EXPECT_EQ(read("\xEF\xBB\xBFheight = 5\r\nwalled = true\r\n").value().height, 5.0F);
    EXPECT_THAT(complaint("\xEF\xBB\xBF# A note\r\n\r\nheight = 0\r\n"), StartsWith("g.toml:3: height"));
    EXPECT_THAT(complaint(std::string_view("\xFF\xFEh\0=\0", 6)), HasSubstr("save it as UTF-8"));
}

TEST(Profile, BadValuesNameTheLineTheValueAndWhatFits) {
    EXPECT_EQ(complaint("\nheight = 500"), "g.toml:2: height is 500, expected a number from 0.1 to 120");
    EXPECT_EQ(complaint("shape = 'flat'"), R"(g.toml:1: shape is "flat", expected one of round, tall)");
    EXPECT_EQ(complaint("walled = true\nheight = 0.5"), "g.toml:2: height: too low for a wall");
    EXPECT_THAT(complaint("[[bed]]\nname = 'a'\nplants = 1.5"), StartsWith("g.toml:3: bed.a.plants is 1.5"));
    for (const char* toml : {"height = nan", "height = inf", "height = 1e300", "height = '3'", "height = true",
                             "walled = 1", "paint = '#12345'", "paint = '#-12345'", "paint = 123456", "path = []",
                             "path = [[0, 2]]", "path = [[0, nan]]", "path = [0, 1]", "border = 3", "bed = [1]",
                             "[bed]", "bed = [{}, {}, {}]", "border.plants = 9223372036854775807", "border.name = 3"}) {
        EXPECT_THAT(complaint(toml), testing::AllOf(StartsWith("g.toml:1: "), HasSubstr(", expected "))) << toml;
    }
}

TEST(Profile, UnknownKeysSuggestTheNearest) {
    EXPECT_EQ(complaint("hieght = 3"), "g.toml:1: unknown key hieght; the nearest valid one is height");
    EXPECT_EQ(complaint("[border]\nplant = 3"),
              "g.toml:2: unknown key border.plant; the nearest valid one is border.plants");
    EXPECT_THAT(complaint("zebra = 1\napple = 2"), StartsWith("g.toml:1: unknown key zebra"));
}

TEST(Profile, ChecksFormatAndKind) {
    EXPECT_THAT(complaint("format = 2\nnew_key = 1"), HasSubstr("newer version"));
    EXPECT_EQ(complaint("kind = 'tree'"), R"(g.toml:1: kind is "tree", expected garden)");
    EXPECT_EQ(profile_kind({"g.toml", "kind = ' Tree'"}).value(), "tree");
    EXPECT_EQ(profile_kind({"g.toml", ""}).error().code, ErrorCode::bad_value);
}

TEST(Profile, OverridesReachEveryFieldAndTheLastWins) {
    const Garden garden =
        read(kFullGarden, {"height=9", " Height = .5", "reach=+2", "paint=#001122", "shape=round", "path=[[1, 1]]",
                           "border.name=007", "bed.roses.plants=8", "bed.1.plants=9"})
            .value();
    EXPECT_EQ(garden.height, 0.5F);
    EXPECT_EQ(garden.reach, 2.0);
    EXPECT_EQ(garden.paint.hex, 0x001122U);
    EXPECT_EQ(garden.shape, Shape::round);
    EXPECT_EQ(garden.path.size(), 1U);
    EXPECT_EQ(garden.border.name, "007");
    EXPECT_EQ(garden.beds[0].plants, 8);
    EXPECT_EQ(garden.beds[1].plants, 9);
}

TEST(Profile, BadOverridesAreBlamedOnTheCommandLine) {
    EXPECT_EQ(complaint("", {"height"}), "--set height: expected key=value");
    EXPECT_EQ(complaint("", {"hight=3"}), "--set: unknown key hight; the nearest valid one is height");
    for (const char* setting :
         {"height=nan", "height=", "height=tall", "height=1,5", "height=3\nreach=2", "walled=yes"}) {
        EXPECT_THAT(complaint("", {setting}), testing::AllOf(StartsWith("--set: "), HasSubstr("expected"))) << setting;
    }
}

TEST(Profile, DeepNestingIsRefusedWithoutACrash) {
    std::string dotted = "a";
    for (int i = 0; i < 100000; ++i) {
        dotted += ".a";
    }
    EXPECT_EQ(read(dotted + " = 1").error().code, ErrorCode::too_large);
    std::string nested = "path = [\n";
    for (int i = 0; i < 120; ++i) {
        nested += fmt::format("{{{} = [\n", dotted.substr(0, 1999));
    }
    for (int i = 0; i < 120; ++i) {
        nested += "]}";
    }
    EXPECT_EQ(read(nested + "]").error().code, ErrorCode::too_large);
    EXPECT_EQ(read("path = " + std::string(100000, '[')).error().code, ErrorCode::syntax);
}

TEST(Profile, MessagesStayOnOneShortLine) {
    for (const std::string& toml :
         {std::string(R"("two\nlines" = 1)"), std::string(R"(shape = "two\nlines")"),
          std::string("[[bed]]\nname = \"two\\nlines\"\nplants = -1"), "shape = '" + std::string(5000, 'x') + "'"}) {
        const std::string message = read(toml).error().message;
        EXPECT_EQ(message.find('\n'), std::string::npos) << message;
        EXPECT_LT(message.size(), 200U);
    }
}

RC_GTEST_PROP(Profile, ADamagedFileIsReadOrRefusedWithItsName, (std::uint16_t place, char letter, bool cut)) {
    std::string toml(kFullGarden);
    toml[place % toml.size()] = letter;
    toml.resize(cut ? place % toml.size() + 1 : toml.size());
    const auto garden = read(toml);
    const bool sound = garden ? garden->height >= 0.1F : garden.error().message.starts_with("g.toml:");
    RC_ASSERT(sound);
}

}  // namespace
}  // namespace wildseed
