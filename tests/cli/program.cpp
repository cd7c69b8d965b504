#include "cli/program.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "core/files.hpp"
#include "no_speakers.hpp"

namespace wildseed {

void Program::SetUp() {
    std::string pattern = std::filesystem::temp_directory_path() / "wildseed-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    // Passed through the environment, so that no path needs quoting.
    setenv("WILDSEED", WILDSEED_PROGRAM, 1);
    setenv("TEST_FOLDER", folder_.c_str(), 1);
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        setenv(variable, folder_.c_str(), 1);
    }
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("WAYLAND_DISPLAY", "none", 1);
    use_no_speakers();
}

void Program::TearDown() {
    std::filesystem::remove_all(folder_);
}

Outcome Program::shell(std::string_view command, std::string_view input) const {
    write(".in", input);
    const int status = std::system(fmt::format(R"(cd "$TEST_FOLDER" && ({}) <.in >.out 2>.err)", command).c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

Outcome Program::run(std::string_view arguments, std::string_view input) const {
    return shell(fmt::format(R"("$WILDSEED" {})", arguments), input);
}

std::string Program::succeed(std::string_view arguments, std::string_view input) const {
    const Outcome outcome = run(arguments, input);
    EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
    return outcome.out;
}

void Program::expect_refusal(std::string_view arguments, int status, std::string_view words) const {
    SCOPED_TRACE(arguments);
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr(std::string(words)));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
}

std::string Program::read(std::string_view name) const {
    return read_file(folder_ / name, 1U << 28U).value_or("");
}

void Program::write(std::string_view name, std::string_view text) const {
    ASSERT_TRUE(write_file(folder_ / name, std::as_bytes(std::span{text})));
}

}  // namespace wildseed
