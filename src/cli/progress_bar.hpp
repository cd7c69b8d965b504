#pragma once

namespace wildseed::cli {

/// A line on standard error that is redrawn in place and wiped at the end. It is silent unless that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// `done` runs from 0 to 1.
    void show(double done);

private:
    bool visible_;
    int percent_ = -1;
};

}  // namespace wildseed::cli
