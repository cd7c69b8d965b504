#include "core/math.hpp"
#include "gen/battlefield/battlefield.hpp"
#include "gen/battlefield/layout.hpp"

namespace wildseed::front {
namespace {

constexpr float kRowDepth = 74.0F;
constexpr float kHalfRoot = std::numbers::sqrt2_v<float> / 2.0F;

float lattice_value(int x, int z, int layer) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(z) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(layer) * 0xC2B2AE3DU + 77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>((bits ^ (bits >> 16U)) >> 8U) * 0x1p-24F;
}

int whole_part(float x) {
    return static_cast<int>(floor_to_int(x));
}

/// About 0, and the same at a place and at its twin.
float even_noise(glm::vec2 place, int layer) {
    return (soil_noise(place, layer) + soil_noise(-place, layer) - 1.0F) * kHalfRoot;
}

/// About 0, and opposite at a place and at its twin.
float odd_noise(glm::vec2 place, int layer) {
    return (soil_noise(place, layer) - soil_noise(-place, layer)) * kHalfRoot;
}

/// Rows of fields on the far side are the twins of those on the near side, so the seam is one more hedge.
void sow(Soil& soil, glm::vec2 place, int salt) {
    glm::vec2 warped =
        place + glm::vec2(odd_noise(place / 110.0F, salt + 1), odd_noise(place / 110.0F, salt + 2)) * 14.0F;
    const bool far = warped.y < 0.0F;
    warped = far ? -warped : warped;
    const int row = whole_part(warped.y / kRowDepth);
    const float width = 72.0F + lattice_value(row, 3, salt) * 40.0F;
    warped.x += lattice_value(row, 4, salt) * 90.0F;
    const int column = whole_part(warped.x / width);
    const glm::vec2 inside(warped.x - static_cast<float>(column) * width,
                           warped.y - static_cast<float>(row) * kRowDepth);
    soil.border = std::min({inside.x, width - inside.x, inside.y, kRowDepth - inside.y});
    soil.tone = lattice_value(column, far ? -1 - row : row, salt + 3);

    // Only wheat slows a walker, so the other crops need no twins.
    constexpr std::array kNear{Crop::meadow, Crop::wheat, Crop::clover, Crop::rows,
                               Crop::meadow, Crop::wheat, Crop::clover, Crop::meadow};
    constexpr std::array kFar{Crop::clover, Crop::wheat, Crop::meadow, Crop::meadow,
                              Crop::rows,   Crop::wheat, Crop::clover, Crop::lavender};
    soil.crop = (far ? kFar : kNear)[wrap_index(column + row * 3 + salt / 16, 8)];
    if (soil.crop == Crop::lavender && row < 2) {
        soil.crop = Crop::meadow;
    }
    soil.stripe = (whole_part((soil.tone < 0.5F ? place.x : place.y) / 3.0F) & 1) != 0;
}

}  // namespace

glm::vec2 facing_of(float yaw) {
    const float radians = (yaw - 360.0F * static_cast<float>(static_cast<int>(yaw / 360.0F))) * kRadiansPerDegree;
    return {cosine(radians), -sine(radians)};
}

float yaw_of(glm::vec2 facing) {
    return arc_tangent(-facing.y, facing.x) / kRadiansPerDegree;
}

float soil_noise(glm::vec2 place, int layer) {
    const int x = whole_part(place.x);
    const int z = whole_part(place.y);
    const float across = ramp(0.0F, 1.0F, place.x - static_cast<float>(x));
    const float down = ramp(0.0F, 1.0F, place.y - static_cast<float>(z));
    return mix(mix(lattice_value(x, z, layer), lattice_value(x + 1, z, layer), across),
               mix(lattice_value(x, z + 1, layer), lattice_value(x + 1, z + 1, layer), across), down);
}

float Meander::at(float along) const {
    return offset + swing * sine(along / stretch + phase);
}

float Meander::distance(float along, float across) const {
    const float slope = swing / stretch * cosine(along / stretch + phase);
    return std::abs(across - at(along)) / std::sqrt(1.0F + slope * slope);
}

Footing Soil::footing() const {
    if (trench < kTrenchHalfWidth) {
        return Footing::trench;
    }
    if (mud > 0.0F) {
        return Footing::mud;
    }
    if (road < kRoadHalfWidth) {
        return Footing::road;
    }
    return crop == Crop::wheat ? Footing::wheat : Footing::meadow;
}

float trench_x(const Battlefield& field, Team team, float z) {
    return field.front.at(z) + 5.0F * sine(z / 11.0F) - advance_of(team) * (field.mud_half_width + 6.0F);
}

Soil Battlefield::soil_at(glm::vec2 place) const {
    const int salt = static_cast<int>(scramble(seed.value) & 0xFFFF0U);
    Soil soil;
    sow(soil, place, salt);

    const float to_highway = highway.distance(place.x, place.y);
    const glm::vec2 red_side = place.x < 0.0F ? -place : place;
    const float short_of_lane = std::max(highway.at(red_side.x) - red_side.y, 0.0F);
    soil.road = std::min(to_highway, glm::length(glm::vec2(lane.distance(red_side.y, red_side.x), short_of_lane)));

    const float past_end = std::max(std::abs(place.y) - (half.y - 50.0F), 0.0F);
    soil.mud = mud_half_width - glm::length(glm::vec2(front.distance(place.y, place.x), past_end));
    constexpr float kBeyondRaggedEdge = -60.0F;
    if (soil.mud > kBeyondRaggedEdge) {
        soil.mud += even_noise(place / 34.0F, salt + 5) * 40.0F + even_noise(place / 8.0F, salt + 6) * 15.0F +
                    even_noise(place / 2.5F, salt + 9) * 7.0F;
    }

    const float aside = std::abs(place.x - trench_x(*this, place.x < 0.0F ? Team::blue : Team::red, place.y));
    soil.trench = std::max({aside, kTrenchRoadGap + kTrenchHalfWidth - to_highway,
                            std::abs(place.y) - trench_reach(*this) + kTrenchHalfWidth});
    return soil;
}

}  // namespace wildseed::front
