#include "editor/ui/number_scale.hpp"

#include <algorithm>
#include <cmath>

namespace wildseed::editor::ui {
namespace {

constexpr double kWideRatio = 12.0;   // Of a range to its usual value.
constexpr double kWideSpan = 200.0;   // Of a range whose usual value is 0.
constexpr double kMostStretch = 4.0;  // A drag of the whole length multiplies by at most e to this power.

double knee_of(Limits<double> limits, double usual) {
    const double span = limits.max - limits.min;
    if (usual == 0.0 ? span > kWideSpan : span > kWideRatio * std::abs(usual)) {
        return usual == 0.0 ? 0.5 : std::abs(usual) / 3.0;
    }
    return std::max(span, 1e-9) * 1e3;
}

}  // namespace

NumberScale::NumberScale(Limits<double> limits, double usual, bool whole)
    : limits_(limits), whole_(whole), knee_(knee_of(limits, usual)) {}

double NumberScale::warp(double value) const {
    return std::asinh(value / knee_);
}

double NumberScale::unwarp(double warped) const {
    return std::sinh(warped) * knee_;
}

double NumberScale::position(double value) const {
    const double length = warp(limits_.max) - warp(limits_.min);
    return length > 0.0 ? std::clamp((warp(value) - warp(limits_.min)) / length, 0.0, 1.0) : 0.0;
}

double NumberScale::dragged(double value, double share, double step) const {
    const double length = std::min(warp(limits_.max) - warp(limits_.min), kMostStretch);
    const double warped = std::clamp(warp(value) + share * length, warp(limits_.min), warp(limits_.max));
    const double exact = unwarp(warped);
    const double grain = std::max(unwarp(warped + step * length) - exact, whole_ ? 1.0 : 1e-9);
    const double digits = std::floor(std::log10(grain));
    const double power = std::pow(10.0, std::abs(digits));  // Exact, unlike its reciprocal.
    const double tidy = digits < 0.0 ? std::round(exact * power) / power : std::round(exact / power) * power;
    return std::clamp(tidy + 0.0, limits_.min, limits_.max);  // Adding 0 turns -0 into 0.
}

}  // namespace wildseed::editor::ui
