#pragma once

#include <bit>

#include "core/figure/transform.hpp"

// Quaternions and vectors in one SSE register each, for the loops that run for every joint of every figure.
namespace wildseed::lanes {

using Four = float __attribute__((vector_size(16)));

static_assert(offsetof(glm::quat, w) == 3 * sizeof(float));

inline Four of(glm::quat turn) {
    return std::bit_cast<Four>(turn);
}

inline Four of(glm::vec4 vector) {
    return std::bit_cast<Four>(vector);
}

inline Four of(glm::vec3 vector) {
    return Four{vector.x, vector.y, vector.z, 0.0F};
}

inline glm::quat turn(Four four) {
    return std::bit_cast<glm::quat>(four);
}

inline glm::vec3 vector(Four four) {
    return {four[0], four[1], four[2]};
}

template <int A, int B, int C, int D>
Four pick(Four four) {
    return __builtin_shufflevector(four, four, A, B, C, D);
}

/// In every lane.
inline Four dot(Four a, Four b) {
    const Four products = a * b;
    const Four pairs = products + pick<1, 0, 3, 2>(products);
    return pairs + pick<2, 3, 0, 1>(pairs);
}

inline Four cross(Four a, Four b) {
    return pick<1, 2, 0, 3>(a * pick<1, 2, 0, 3>(b) - pick<1, 2, 0, 3>(a) * b);
}

/// The product of two quaternions.
inline Four times(Four a, Four b) {
    const Four mixed = pick<0, 1, 2, 0>(a) * pick<3, 3, 3, 0>(b) + pick<1, 2, 0, 1>(a) * pick<2, 0, 1, 1>(b);
    return pick<3, 3, 3, 3>(a) * b - pick<2, 0, 1, 2>(a) * pick<1, 2, 0, 2>(b) + mixed * Four{1.0F, 1.0F, 1.0F, -1.0F};
}

inline Four rotated(Four turn, Four vector) {
    const Four twice = cross(turn, vector + vector);
    return vector + pick<3, 3, 3, 3>(turn) * twice + cross(turn, twice);
}

}  // namespace wildseed::lanes
