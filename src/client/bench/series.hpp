#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace wildseed {

/// Measurements of one thing. With none, every figure is 0.
class Series {
public:
    void add(double value) { values_.push_back(value); }

    /// The least value that `percent` of all do not pass.
    [[nodiscard]] double percentile(int percent) const {
        if (values_.empty()) {
            return 0.0;
        }
        std::vector<double> sorted = values_;
        std::ranges::sort(sorted);
        return sorted[std::max<std::size_t>((sorted.size() * percent + 99) / 100, 1) - 1];
    }

    [[nodiscard]] double least() const { return percentile(0); }
    [[nodiscard]] double median() const { return percentile(50); }
    [[nodiscard]] double most() const { return percentile(100); }
    [[nodiscard]] std::size_t count() const { return values_.size(); }

private:
    std::vector<double> values_;
};

}  // namespace wildseed
