#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

namespace wildseed {

constexpr std::size_t kMaxNoiseNodes = 256;
/// For one output: each octave and each operator counts 1, and counts again under every warp that samples it.
constexpr int kMaxNoiseWork = 1024;
constexpr int kMaxOctaves = 12;
/// Metres, for the last octave. Anything finer would lose its shape at the edge of the world.
constexpr double kFinestWavelength = 0.001;

/// The first four are sources; the rest are operators on other nodes.
enum class NoiseType : std::uint8_t {
    value,
    perlin,
    simplex,
    cellular,
    warp,
    curve,
    terrace,
    remap,
    blend,
    select,
    add,
    subtract,
    multiply,
    divide,
    min,
    max,
    abs,
    constant
};

enum class Fractal : std::uint8_t { fbm, ridged, billow };

enum class CellResult : std::uint8_t { nearest, second, edge, value };

/// One `[[node]]`. Its type decides which fields it has; `declare` says what each means.
struct NoiseNode {
    std::string name;
    NoiseType type = NoiseType::perlin;

    int dimensions = 2;
    double wavelength = 100.0;
    Fractal fractal = Fractal::fbm;
    int octaves = 1;
    float gain = 0.5F;
    double lacunarity = 2.0;
    float amplitude = 1.0F;
    CellResult result = CellResult::nearest;
    float jitter = 1.0F;

    // The names of other nodes.
    std::string input;
    std::string a;
    std::string b;
    std::string mask;
    std::string x;
    std::string y;
    std::string z;

    double distance = 10.0;
    std::vector<glm::vec2> points{{-1.0F, -1.0F}, {1.0F, 1.0F}};
    float steps = 4.0F;
    float sharpness = 0.5F;
    float from_min = -1.0F;
    float from_max = 1.0F;
    float to_min = 0.0F;
    float to_max = 1.0F;
    bool clamp = false;
    float threshold = 0.0F;
    float falloff = 0.0F;
    float value = 0.0F;

    [[nodiscard]] bool is_source() const { return type <= NoiseType::cellular; }

    void declare(Fields& fields);
};

/// A graph of named nodes, in any order.
struct NoiseProfile {
    static constexpr std::string_view kKind = "noise";

    std::string output;  ///< Empty means the last node.
    double tile = 0.0;   ///< Period in metres along every axis; 0 is endless.
    std::vector<NoiseNode> nodes{NoiseNode{.name = "noise"}};

    void declare(Fields& fields);
};

}  // namespace wildseed
