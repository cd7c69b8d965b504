#include "exports/land/heightmap.hpp"

#include <nlohmann/json.hpp>

#include "exports/grid_file.hpp"
#include "formats/png.hpp"

namespace wildseed::land {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kSidecarFormat = 1;
constexpr double kDepthStep = 64.0;
constexpr double kHeightStep = 256.0;

/// It follows from the profile alone, never from the tile, so that neighbours store their shared edge alike.
ValueRange usual_range(const TerrainProfile& profile) {
    const double deepest = profile.water.sea_depth + profile.water.lake_depth;
    const double lowland = profile.water.bank_height + profile.land.swell_height + profile.land.hill_height +
                           2.0 * profile.land.cliff_height + profile.land.dune_height + profile.vales.overlook_height;
    const double highland = profile.mountains.ridge_height + profile.mountains.spur_height +
                            profile.mountains.gully_depth + profile.vales.peak_height;
    return {-std::ceil(deepest / kDepthStep + 0.25) * kDepthStep,
            std::ceil((lowland + highland) / kHeightStep + 0.25) * kHeightStep};
}

Result<std::vector<Image>> paint_masks(const Survey& survey, const ExportJob& job) {
    const auto noise = bake::ShadingNoise::create(job.seed);
    if (!noise) {
        return fail(noise);
    }
    const Tile& tile = survey.tile();
    const bake::GroundPainter painter{*noise, tile.spacing(), tile.spacing()};
    std::vector<Image> masks(bake::kGroundMaterials.size(), Image::blank(tile.samples, tile.samples, 1));
    const auto paint = [&](std::size_t index, glm::dvec2 place, const bake::Ground& ground) {
        const bake::GroundShares shares = painter.shares(ground, place);
        // Rounding the running total, and not each share, keeps the sum at exactly 255.
        float total = 0.0F;
        std::uint8_t given = 0;
        for (std::size_t material = 0; material < masks.size(); ++material) {
            total += shares[material];
            masks[material].pixels[index] = to_byte(total) - given;
            given = to_byte(total);
        }
    };
    return survey.visit_ground(job, 0.45, paint).map([&] { return std::move(masks); });
}

Result<> add_masks(const Survey& survey, const ExportJob& job, ExportedFiles& files, Json& names) {
    const auto masks = paint_masks(survey, job);
    if (!masks) {
        return fail(masks);
    }
    std::vector<Result<Bytes>> pngs(masks->size());
    if (auto done = job.in_steps(pngs.size(), 0.1, [&](std::size_t i) { pngs[i] = encode_png((*masks)[i]); }); !done) {
        return done;
    }
    for (std::size_t i = 0; i < pngs.size(); ++i) {
        if (!pngs[i]) {
            return fail(pngs[i]);
        }
        const std::string material(bake::kGroundMaterials[i]);
        files.push_back({std::filesystem::path(job.path).replace_extension(material + ".png"), std::move(*pngs[i])});
        names[material] = files.back().path.filename().string();
    }
    return {};
}

Json describe(const Tile& tile, const ExportJob& job, ValueRange stored, ValueRange present) {
    return {{"format", kSidecarFormat},
            {"heightmap", job.path.filename().string()},
            {"encoding", is_quantised(job.format) ? "uint16" : "float32"},
            {"seed", std::to_string(job.seed.value)},
            {"at", {tile.corner.x, tile.corner.y}},
            {"size", tile.size},
            {"samples", tile.samples},
            {"spacing", tile.spacing()},
            {"min_height", stored.min},
            {"max_height", stored.max},
            {"lowest", present.min},
            {"highest", present.max},
            {"water_level", kWaterLevel},
            {"masks", Json::object()}};
}

}  // namespace

Result<ExportedFiles> heightmap_files(const Terrain& terrain, const Tile& tile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const auto survey = Survey::take(terrain, tile, job, extent.no_masks ? 0.9 : 0.35);
    if (!survey) {
        return fail(survey);
    }
    const std::vector<float> heights = survey->heights();
    const ValueRange present{std::ranges::min(heights), std::ranges::max(heights)};
    const ValueRange stored =
        is_quantised(job.format) ? extent.range.value_or(usual_range(terrain.profile())) : present;
    if (present.min < stored.min || present.max > stored.max) {
        return fail(ErrorCode::out_of_range, "{}: the heights run from {} to {} m, past {},{}; give a wider --range",
                    job.path.string(), std::floor(present.min), std::ceil(present.max), stored.min, stored.max);
    }
    auto files = job.only(encode_grid(heights, tile.samples, job.format, stored));
    Json sidecar = describe(tile, job, stored, present);
    const Result<> masked = files && !extent.no_masks ? add_masks(*survey, job, *files, sidecar["masks"]) : Result<>{};
    if (!files || !masked) {
        return files ? fail(masked) : fail(files);
    }
    const std::string text = sidecar.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    const auto bytes = std::as_bytes(std::span{text});
    files->push_back({job.path.string() + ".json", {bytes.begin(), bytes.end()}});
    return files;
}

}  // namespace wildseed::land
