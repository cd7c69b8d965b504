#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace wildseed {

struct Outcome {
    int status = -1;
    std::string out;
    std::string err;
};

/// Runs the real program, with no display, in a folder of the test's own.
class Program : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// A shell command, in which $WILDSEED is the program.
    [[nodiscard]] Outcome shell(std::string_view command, std::string_view input = {}) const;
    [[nodiscard]] Outcome run(std::string_view arguments, std::string_view input = {}) const;

    /// Expects success, and returns standard output.
    std::string succeed(std::string_view arguments, std::string_view input = {}) const;  // NOLINT(*-nodiscard)

    /// Expects that status, nothing on standard output, and one line on standard error that holds `words`.
    void expect_refusal(std::string_view arguments, int status, std::string_view words) const;

    /// Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;
    void write(std::string_view name, std::string_view text) const;

private:
    std::filesystem::path folder_;
};

}  // namespace wildseed
