#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "core/math.hpp"

namespace wildseed {

/// 1 at `centre`, falling away like a bell.
constexpr float bump(float x, float centre, float width) {
    return exponential(-square((x - centre) / width));
}

template <class T>
T bezier(T a, T b, T c, T d, float t) {
    const float s = 1.0F - t;
    return a * (s * s * s) + b * (3.0F * s * s * t) + c * (3.0F * s * t * t) + d * (t * t * t);
}

/// A smooth curve through rows of a key and up to four values.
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

}  // namespace wildseed
