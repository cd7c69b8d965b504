#include <gmock/gmock.h>

#include <algorithm>

#include "cli/program.hpp"
#include "exports/kinds.hpp"

namespace wildseed {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// Each refusal comes under a cap of 4 GiB on memory, and is one line that names the file.
class Limits : public Program {
protected:
    void expect_too_much(std::string_view command, const std::string& file, const std::string& words) const {
        const Outcome outcome = shell(fmt::format(R"(ulimit -v 4194304; "$WILDSEED" {} {})", command, file));
        EXPECT_EQ(outcome.status, 1) << file;
        EXPECT_THAT(outcome.err, testing::AllOf(testing::HasSubstr(file), testing::HasSubstr(words)));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }

    void SetUp() override {
        Program::SetUp();
#ifdef WILDSEED_SANITIZED
        GTEST_SKIP() << "AddressSanitizer reserves more than the cap";
#endif
    }
};

constexpr std::string_view kReadProfile = "export tree --out a.glb --profile";
constexpr std::string_view kReadMap = "flow --from 0,0 --to 1,1";

TEST_F(Limits, EveryReaderRefusesAFileOfEightGigabytes) {
    for (const auto& [command, file] : {std::pair<std::string_view, std::string>{kReadProfile, "big.toml"},
                                        {"talk", "big.yarn"},
                                        {"info", "big.vox"},
                                        {"info", "big.glb"},
                                        {"drive --avatar", "big.vrm"},
                                        {kReadMap, "big.map"},
                                        {"drive --world", "big.world"},
                                        {"drive --mode front --world", "big.battle"}}) {
        ASSERT_EQ(shell("truncate --size 8G " + file).status, 0);
        expect_too_much(command, file, "limit");
    }
}

TEST_F(Limits, NestingIsBounded) {
    write("lists.toml", "a = " + repeated("[", 200'000));
    write("keys.toml", repeated("a.", 200'000) + "a = 1");
    write("values.gltf", repeated(R"({"a":)", 200'000));
    write("branches.yarn", "title: Start\n---\n" + repeated("<<if true>>\n", 50'000));
    write("sums.yarn", "title: Start\n---\n{" + repeated("(", 3000) + "\n===\n");
    expect_too_much(kReadProfile, "lists.toml", "nested");
    expect_too_much(kReadProfile, "keys.toml", "dots");
    expect_too_much("info", "values.gltf", "nested");
    expect_too_much("talk", "branches.yarn", "64");
    expect_too_much("talk", "sums.yarn", "64");
    EXPECT_THAT(succeed("drive --at 0,0", repeated("[", 30'000) + repeated("]", 30'000) + "\n"),
                testing::HasSubstr("expected an object"));
}

TEST_F(Limits, CountsAreBounded) {
    write("wide.map", "type octile\nheight 2000000000\nwidth 2000000000\nmap\n");
    write("values.gltf", R"({"a": [)" + repeated("0,", 5'000'000) + "0]}");
    write("options.yarn", "title: Start\n---\n" + repeated("-> Yes\n", 50'000) + "===\n");
    write("loop.yarn", "title: Start\n---\n<<jump Start>>\n===\n");
    write("schemes.toml", "kind = 'building'\n" + repeated("[[schemes]]\n", 80'000));
    expect_too_much(kReadMap, "wide.map", "4096");
    expect_too_much("info", "values.gltf", "limit");
    expect_too_much("talk", "options.yarn", "100");
    expect_too_much("talk", "loop.yarn", "loop");
    expect_too_much("list building --profile", "schemes.toml", "at most 32");
}

void gather_numbers(const Field& field, const std::string& path, std::vector<std::string>& keys) {
    for (std::size_t i = 0; i < field.children.size(); ++i) {
        const Field& child = field.children[i];
        const std::string key = path + (field.type == FieldType::list ? std::to_string(i) : child.key);
        if (child.type == FieldType::number || child.type == FieldType::integer) {
            keys.push_back(key);
        } else if (field.type != FieldType::list || i == 0) {
            gather_numbers(child, key + ".", keys);
        }
    }
}

TEST(AbsurdValues, AreRefusedForEveryNumberOfEveryKind) {
    for (const Kind& kind : kinds()) {
        const ProfileText text = find_profile(kind.profile_kind, kind.usual_profile).value();
        std::vector<std::string> keys;
        gather_numbers(AnyProfile::read(kind.type, text)->fields(), "", keys);
        EXPECT_FALSE(keys.empty()) << kind.name;
        for (const std::string& key : keys) {
            for (const char* value : {"nan", "-inf", "1e29", "-1e29"}) {
                const auto profile = AnyProfile::read(kind.type, text, std::array{key + "=" + value});
                EXPECT_TRUE(!profile && profile.error().code == ErrorCode::out_of_range) << kind.name << key << value;
            }
        }
    }
}

TEST_F(Limits, AnOldOpenGlIsNamedAsTheCause) {
    const Outcome outcome = shell(R"(MESA_GL_VERSION_OVERRIDE=3.3 "$WILDSEED" shot tree/oak --size 32x32 --out a.png)");
    if (outcome.status == 0) {
        GTEST_SKIP() << "this driver is not Mesa";
    }
    EXPECT_THAT(outcome.err, testing::HasSubstr("OpenGL 4.5; install or update a graphics driver"));
}

}  // namespace
}  // namespace wildseed
