#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>

// Generators and the simulation use these in place of libm, whose results differ between CPUs.
namespace wildseed {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kTau = 2.0F * kPi;
constexpr float kRadiansPerDegree = kPi / 180.0F;
constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};

constexpr float saturate(float x) {
    return std::min(std::max(x, 0.0F), 1.0F);
}

constexpr float square(float x) {
    return x * x;
}

constexpr float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/// Eases from 0 at `from` to 1 at `to`. It also runs downhill, with `from` above `to`.
constexpr float ramp(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3.0F - 2.0F * t);
}

constexpr std::int64_t floor_to_int(double x) {
    const auto truncated = static_cast<std::int64_t>(x);
    return truncated - (static_cast<double>(truncated) > x ? 1 : 0);
}

/// The remainder that is never negative.
constexpr std::int64_t wrap_index(std::int64_t index, std::int64_t period) {
    return (index % period + period) % period;
}

/// Within 2e-6 of the sine for angles up to two turns.
constexpr float sine(float radians) {
    constexpr float kRounder = 12582912.0F;  // Adding 1.5 * 2^23 drops the fraction.
    float turns = radians * (1.0F / kTau);
    turns -= (turns + kRounder) - kRounder;
    const float x = std::max(std::min(turns, 0.5F - turns), -0.5F - turns) * kTau;
    const float x2 = x * x;
    const float tail = 8.3333333e-3F + x2 * (-1.9841270e-4F + x2 * (2.7557319e-6F - x2 * 2.4e-8F));
    return x + x * x2 * (-0.16666667F + x2 * tail);
}

constexpr float cosine(float radians) {
    return sine(radians + kPi / 2.0F);
}

/// e to the power `x`, within 1e-5 of its value; `x` is clamped to 80 either way.
constexpr float exponential(float x) {
    const float twos = std::clamp(x, -80.0F, 80.0F) * std::numbers::log2e_v<float>;
    const int whole = static_cast<int>(twos + 128.5F) - 128;
    const float r = (twos - static_cast<float>(whole)) * std::numbers::ln2_v<float>;
    const float series = 1.0F + r * (1.0F + r * (0.5F + r * (0.16666667F + r * (0.041666667F + r * 0.0083333333F))));
    return series * std::bit_cast<float>(static_cast<std::uint32_t>(whole + 127) << 23U);
}

/// The natural logarithm of a positive number, within 2e-6.
constexpr float logarithm(float x) {
    // The offset leaves the mantissa between the roots of a half and of two, where the series is short.
    const std::int32_t twos = (std::bit_cast<std::int32_t>(x) - 0x3f3504f3) >> 23U;
    const auto mantissa = std::bit_cast<float>(std::bit_cast<std::int32_t>(x) - twos * (1 << 23U));
    const float z = (mantissa - 1.0F) / (mantissa + 1.0F);
    const float z2 = z * z;
    return static_cast<float>(twos) * std::numbers::ln2_v<float> +
           z * (2.0F + z2 * (0.66666667F + z2 * (0.4F + z2 * 0.28571429F)));
}

/// 0 unless `base` is above it.
constexpr float power(float base, float exponent) {
    return base > 1e-20F ? exponential(logarithm(base) * exponent) : 0.0F;
}

/// The angle of (x, y) from +X, between -pi and pi, within 2e-6.
inline float arc_tangent(float y, float x) {
    const float larger = std::max(std::abs(x), std::abs(y));
    const float t = larger > 0.0F ? std::min(std::abs(x), std::abs(y)) / larger : 0.0F;
    const float z = t / (1.0F + std::sqrt(1.0F + t * t));  // The tangent of half the angle.
    const float z2 = z * z;
    const float tail = 0.2F + z2 * (-0.14285714F + z2 * (0.11111111F - z2 * 0.0795F));
    const float octant = 2.0F * z * (1.0F + z2 * (-0.33333333F + z2 * tail));
    const float quadrant = std::abs(y) > std::abs(x) ? kPi / 2.0F - octant : octant;
    return std::copysign(x < 0.0F ? kPi - quadrant : quadrant, y);
}

inline float arc_cosine(float x) {
    return arc_tangent(std::sqrt(std::max(1.0F - x * x, 0.0F)), x);
}

/// The unit vector for a yaw and pitch in degrees. Yaw 0 looks along -Z and turns left, about +Y, so 90 looks along -X.
inline glm::vec3 heading(float yaw, float pitch = 0.0F) {
    const float level = cosine(pitch * kRadiansPerDegree);
    return {-sine(yaw * kRadiansPerDegree) * level, sine(pitch * kRadiansPerDegree),
            -cosine(yaw * kRadiansPerDegree) * level};
}

/// Turned about +Y by a yaw in degrees.
inline glm::vec3 turned(glm::vec3 point, float yaw) {
    const float s = sine(yaw * kRadiansPerDegree);
    const float c = cosine(yaw * kRadiansPerDegree);
    return {c * point.x + s * point.z, point.y, c * point.z - s * point.x};
}

/// A point's place on the ground plane: (x, z).
template <class T>
constexpr glm::vec<2, T> flat(const glm::vec<3, T>& point) {
    return {point.x, point.z};
}

}  // namespace wildseed
