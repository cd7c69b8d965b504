#include "cli/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <string>

namespace wildseed::cli {
namespace {

constexpr int kCells = 30;

std::string line_for(int percent) {
    return fmt::format("[{:<{}}] {:3}%", std::string(percent * kCells / 100, '#'), kCells, percent);
}

}  // namespace

ProgressBar::ProgressBar() : visible_(isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
    if (percent_ >= 0) {
        std::fprintf(stderr, "\r%s\r", std::string(line_for(0).size(), ' ').c_str());
    }
}

void ProgressBar::show(double done) {
    if (const auto percent = static_cast<int>(std::lround(done * 100.0)); visible_ && percent != percent_) {
        percent_ = percent;
        std::fprintf(stderr, "\r%s", line_for(percent).c_str());
    }
}

}  // namespace wildseed::cli
