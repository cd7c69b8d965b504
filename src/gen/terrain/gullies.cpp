#include "gen/terrain/gullies.hpp"

namespace wildseed {

Gullies::Gullies(const MountainShape& shape, Seed seed) : shape_(shape) {
    double frequency = 1.0 / shape.gully_wavelength;
    for (int i = 0; i < shape.gully_octaves; ++i, frequency *= 2.0) {
        octaves_.push_back({seed.derive("gullies").at(i), frequency});
    }
}

void Gullies::Octave::move_to(Cell target) {
    constexpr float kOutOfReach = 9.0F;
    cell = target;
    xs.fill(kOutOfReach);
    for (int i = 0; i < 9; ++i) {
        const int dx = i % 3 - 1;
        const int dz = i / 3 - 1;
        const std::uint64_t bits = seed.at(cell.x + dx, cell.z + dz).value;
        xs[i] = static_cast<float>(dx) + 0.25F + static_cast<float>(bits & 0xffffU) * 0x1p-17F;
        zs[i] = static_cast<float>(dz) + 0.25F + static_cast<float>((bits >> 16U) & 0xffffU) * 0x1p-17F;
    }
}

glm::vec2 Gullies::Octave::stripes(glm::dvec2 place, glm::vec2 sideways) {
    constexpr float kReachSquared = 1.55F;
    constexpr float kStripesPerCell = 0.8F;
    const glm::dvec2 lattice = place * frequency;
    if (const Cell home{floor_to_int(lattice.x), floor_to_int(lattice.y)}; home != cell) {
        move_to(home);
    }
    const glm::vec2 within = lattice - cell.corner(1.0);

    std::array<float, kLanes> weights{};
    std::array<float, kLanes> heights{};
    std::array<float, kLanes> slopes{};
    for (std::size_t i = 0; i < kLanes; ++i) {
        const float dx = within.x - xs[i];
        const float dz = within.y - zs[i];
        const float falloff = std::max(1.0F - (dx * dx + dz * dz) * (1.0F / kReachSquared), 0.0F);
        const float phase = (dx * sideways.x + dz * sideways.y) * (kTau * kStripesPerCell);
        weights[i] = falloff * falloff * falloff;
        heights[i] = weights[i] * (1.0F - 2.0F * std::abs(sine(phase * 0.5F)));
        slopes[i] = weights[i] * sine(phase);
    }
    glm::vec3 sum{0.0F, 0.0F, 1e-4F};
    for (std::size_t i = 0; i < 9; ++i) {
        sum += glm::vec3(heights[i], -slopes[i], weights[i]);
    }
    return glm::vec2(sum) / sum.z;
}

float Gullies::carve(glm::dvec2 place, float height, glm::vec2 slope) {
    constexpr float kBranching = 6.0F;
    float depth = shape_.gully_depth * ramp(0.03F, 0.5F, glm::length(slope)) * ramp(20.0F, 520.0F, height);
    float carved = 0.0F;
    if (depth <= 0.0F) {
        return carved;
    }
    for (Octave& octave : octaves_) {
        const glm::vec2 sideways = glm::vec2(-slope.y, slope.x) / (glm::length(slope) + 1e-5F);
        const glm::vec2 stripe = octave.stripes(place, sideways);
        carved += stripe.x * depth;
        slope += sideways * (stripe.y * depth * static_cast<float>(octave.frequency) * kBranching);
        depth *= shape_.gully_gain;
    }
    return carved;
}

}  // namespace wildseed
