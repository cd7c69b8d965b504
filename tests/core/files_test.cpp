#include "core/files.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "core/profile.hpp"

namespace wildseed {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override { fs::remove_all(folder); }

    [[nodiscard]] Result<> write(const fs::path& name, std::string_view text) const {
        return write_file(folder / name, std::as_bytes(std::span{text}));
    }
    [[nodiscard]] std::string read(const fs::path& name) const {
        return read_file(folder / name, 1U << 20U).value_or("unreadable");
    }
    [[nodiscard]] std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator(folder), {}); }

    fs::path folder = fs::path(testing::TempDir()) / fmt::format("wildseed-files-{}", getpid());
};

TEST_F(Files, RoundTripAndLeaveNothingElse) {
    for (const std::string& text : {std::string(200000, 'x'), std::string("a\0\r\n", 4), std::string()}) {
        ASSERT_TRUE(write("one file é", text));
        EXPECT_EQ(read("one file é"), text);
        EXPECT_EQ(entries(), 1);
    }
}

TEST_F(Files, ReadingFailsWithTheNameAndCause) {
    ASSERT_TRUE(write("five", "12345"));
    EXPECT_TRUE(read_file(folder / "five", 5));
    EXPECT_EQ(read_file(folder / "five", 4).error().code, ErrorCode::too_large);
    EXPECT_EQ(read_file(folder, 5).error().code, ErrorCode::io);
    const Error absent = read_file(folder / "absent", 5).error();
    EXPECT_EQ(absent.code, ErrorCode::not_found);
    EXPECT_THAT(absent.message, testing::HasSubstr("absent: cannot open"));
}

TEST_F(Files, AFailedWriteLeavesNoDraft) {
    fs::create_directory(folder / "taken");
    EXPECT_EQ(write("taken", "x").error().code, ErrorCode::io);
    EXPECT_EQ(write("absent/file", "x").error().code, ErrorCode::io);
    EXPECT_EQ(entries(), 1);
}

TEST_F(Files, WritingGoesThroughALinkEvenBeforeItsTargetExists) {
    fs::create_symlink("target", folder / "link");
    for (const char* text : {"first", "second"}) {
        ASSERT_TRUE(write("link", text));
        EXPECT_TRUE(fs::is_symlink(folder / "link"));
        EXPECT_EQ(read("target"), text);
    }
    fs::create_symlink("loop", folder / "loop");
    EXPECT_FALSE(write("loop", "x"));
}

TEST_F(Files, ReplacingAFileKeepsItsPermissions) {
    constexpr auto kPrivate = fs::perms::owner_read | fs::perms::owner_write;
    ASSERT_TRUE(write("save", "old"));
    fs::permissions(folder / "save", kPrivate);
    ASSERT_TRUE(write("save", "new"));
    EXPECT_EQ(fs::status(folder / "save").permissions(), kPrivate);
}

TEST_F(Files, APipeIsWrittenToNotReplaced) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    ASSERT_GE(reader, 0);
    EXPECT_TRUE(write("pipe", "abc"));
    std::array<char, 8> heard{};
    EXPECT_EQ(::read(reader, heard.data(), heard.size()), 3);
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
    close(reader);
}

TEST_F(Files, ProfilesAreFoundByNameOrPath) {
    EXPECT_EQ(find_profile("noise", " Perlin-FBM ").value().origin, "content/noise/perlin-fbm.toml");
    EXPECT_THAT(find_profile("noise", "nonesuch").error().message, testing::HasSubstr("perlin-fbm, "));
    ASSERT_TRUE(write("mine.toml", "tile = 4"));
    EXPECT_EQ(find_profile("noise", (folder / "mine.toml").string()).value().toml, "tile = 4");
    ASSERT_TRUE(write("huge.toml", std::string(kMaxProfileBytes + 1, '#')));
    EXPECT_EQ(find_profile("noise", (folder / "huge.toml").string()).error().code, ErrorCode::too_large);
}

}  // namespace
}  // namespace wildseed
