#pragma once

#include "core/fields.hpp"

namespace wildseed::editor::ui {

/// How a slider spreads a range over its length: evenly, or by ratios where the range is far wider than its usual
/// value.
class NumberScale {
public:
    NumberScale(Limits<double> limits, double usual, bool whole);

    /// From 0 to 1.
    [[nodiscard]] double position(double value) const;

    /// The value after dragging by `share` of the slider's length, with no more digits than such a drag can mean.
    [[nodiscard]] double dragged(double value, double share, double step) const;

private:
    [[nodiscard]] double warp(double value) const;
    [[nodiscard]] double unwarp(double warped) const;

    Limits<double> limits_;
    bool whole_;
    double knee_;  ///< Smaller magnitudes are spread evenly, and larger ones by ratios.
};

}  // namespace wildseed::editor::ui
