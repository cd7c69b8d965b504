#include "exports/exporters.hpp"

#include <bit>

#include "core/parallel.hpp"
#include "formats/gltf_writer.hpp"
#include "gen/noise/noise_image.hpp"
#include "gen/terrain/terrain.hpp"

namespace wildseed {
namespace {

constexpr int kUsualNoiseSamples = 512;
constexpr int kUsualTerrainSamples = 513;
constexpr double kUsualTileMetres = 512.0;

Bytes to_r32(const std::vector<float>& values) {
    static_assert(std::endian::native == std::endian::little);
    const auto bytes = std::as_bytes(std::span{values});
    return {bytes.begin(), bytes.end()};
}

/// Snapped to a fine binary lattice, so that 0.1 + 10.2 and a neighbour's 10.3 are the same place.
std::vector<double> sample_places(double first, double size, std::size_t count) {
    constexpr double kLattice = 0x1p-14;
    std::vector<double> places(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(count - 1);
        places[i] = std::round((first + size * share) / kLattice) * kLattice;
    }
    return places;
}

}  // namespace

Result<Bytes> export_noise(const NoiseProfile& profile, Seed seed, const ExportRequest& request) {
    const int samples = request.extent.samples.value_or(kUsualNoiseSamples);
    return sample_noise_image(profile, seed, samples, request.extent.at.value_or(glm::dvec2(0.0))).map(to_r32);
}

Result<Bytes> export_terrain(const TerrainProfile& profile, Seed seed, const ExportRequest& request) {
    constexpr std::size_t kBandRows = 32;
    const std::size_t samples = request.extent.samples.value_or(kUsualTerrainSamples);
    if (samples < 2) {
        return fail(ErrorCode::out_of_range, "--samples {}: a terrain tile needs at least 2", samples);
    }
    const auto terrain = Terrain::create(profile, seed);
    if (!terrain) {
        return fail(terrain);
    }
    const glm::dvec2 corner = request.extent.at.value_or(glm::dvec2(0.0));
    const double size = request.extent.size.value_or(kUsualTileMetres);
    const std::vector<double> xs = sample_places(corner.x, size, samples);
    const std::vector<double> zs = sample_places(corner.y, size, samples);
    std::vector<float> heights(samples * samples);
    parallel_for((samples + kBandRows - 1) / kBandRows, [&](std::size_t band) {
        const std::size_t first = band * kBandRows;
        const std::size_t rows = std::min(kBandRows, samples - first);
        terrain->heights(xs, std::span{zs}.subspan(first, rows),
                         std::span{heights}.subspan(first * samples, rows * samples));
    });
    return to_r32(heights);
}

Result<Bytes> export_flora(const FloraProfile& profile, Seed seed, const ExportRequest& request) {
    return model_to_glb(grow_model(profile, seed, 0), request.kind);
}

}  // namespace wildseed
