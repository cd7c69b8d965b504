#pragma once

#include <cstddef>
#include <string_view>

#include "formats/figure/reading/refusal.hpp"

// docs/models.md states these.
namespace wildseed::reading {

constexpr std::size_t kMostFileBytes = 512U << 20U;  ///< Of the file, and again of all the files that it names.
constexpr std::size_t kMostJsonValues = 4'000'000;
constexpr int kDeepestJson = 64;
constexpr std::size_t kMostNodes = 32'768;
constexpr std::size_t kMostElements = 32'000'000;  ///< Of one accessor.
constexpr int kLongestImageSide = 8192;
constexpr std::size_t kLongestName = 256;  ///< Bytes. Longer ones are cut, since each use of a mesh copies its names.
constexpr float kLargestNumber = 1e12F;

/// A total that a file may not exceed. A small file can use the same data over and over, so its size bounds nothing.
class Allowance {
public:
    constexpr Allowance(std::string_view what, std::size_t most) : what_(what), most_(most) {}

    void spend(std::size_t count, std::string_view place) {
        if (count > most_ - spent_) {
            refuse(ErrorCode::too_large, place, "over the limit of {} {}", most_, what_);
        }
        spent_ += count;
    }

private:
    std::string_view what_;
    std::size_t most_;
    std::size_t spent_ = 0;
};

struct Allowances {
    Allowance numbers{"numbers read from accessors", 256'000'000};
    Allowance vertices{"vertices", 4'000'000};
    Allowance indices{"indices", 32'000'000};
    Allowance parts{"parts", 65'536};
    Allowance bindings{"skin bindings", 65'536};
    Allowance morphs{"morph targets", 65'536};
    Allowance deltas{"morph deltas", 16'000'000};
    Allowance tracks{"animation tracks", 1'000'000};
    Allowance keys{"keyframe values", 32'000'000};
    Allowance pixels{"texture pixels", 256U << 20U};
    Allowance ties{"ties of expressions to morphs and of springs to colliders", 4'000'000};
};

}  // namespace wildseed::reading
