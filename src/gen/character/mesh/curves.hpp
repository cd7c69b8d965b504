#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "core/math.hpp"

namespace wildseed::person {

/// 1 at `centre`, falling away like a bell.
constexpr float bump(float x, float centre, float width) {
    return exponential(-square((x - centre) / width));
}

inline float signed_power(float x, float exponent) {
    return exponent == 1.0F ? x : std::copysign(power(std::abs(x), exponent), x);
}

/// 1 until `from`, then curving down to a point at 1.
constexpr float taper(float t, float from) {
    return 1.0F - power(saturate((t - from) / (1.0F - from)), 1.9F);
}

template <class T>
T bezier(T a, T b, T c, T d, float t) {
    const float s = 1.0F - t;
    return a * (s * s * s) + b * (3.0F * s * s * t) + c * (3.0F * s * t * t) + d * (t * t * t);
}

/// `count` + 1 even steps.
inline std::vector<float> steps(float from, float to, int count) {
    std::vector<float> values(count + 1);
    for (int i = 0; i <= count; ++i) {
        values[i] = mix(from, to, static_cast<float>(i) / static_cast<float>(count));
    }
    return values;
}

/// A point on a level ring. `shape` is its half width, front and back; angle 0 is the front. A `roundness` under 1
/// squares it off.
inline glm::vec3 ring_point(glm::vec3 shape, float height, float angle, float ease, float roundness = 1.0F) {
    return {(shape.x + ease) * signed_power(sine(angle), roundness), height,
            (shape.y + shape.z) / 2.0F + ((shape.y - shape.z) / 2.0F + ease) * signed_power(cosine(angle), roundness)};
}

/// A smooth curve through rows of a key and up to four values. Every form of a person is one of these.
class Spline {
public:
    Spline(std::initializer_list<std::array<float, 5>> rows) {
        for (const auto& row : rows) {
            keys_.push_back(row[0]);
            values_.emplace_back(row[1], row[2], row[3], row[4]);
        }
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            const std::size_t before = i > 0 ? i - 1 : 0;
            const std::size_t after = std::min(i + 1, keys_.size() - 1);
            slopes_.push_back((values_[after] - values_[before]) / (keys_[after] - keys_[before]));
        }
    }

    [[nodiscard]] glm::vec4 at(float key) const {
        key = std::clamp(key, keys_.front(), keys_.back());
        std::size_t i = 0;
        while (i + 2 < keys_.size() && key > keys_[i + 1]) {
            ++i;
        }
        const float span = keys_[i + 1] - keys_[i];
        return bezier(values_[i], values_[i] + slopes_[i] * (span / 3.0F),
                      values_[i + 1] - slopes_[i + 1] * (span / 3.0F), values_[i + 1], (key - keys_[i]) / span);
    }

private:
    std::vector<float> keys_;
    std::vector<glm::vec4> values_;
    std::vector<glm::vec4> slopes_;
};

}  // namespace wildseed::person
