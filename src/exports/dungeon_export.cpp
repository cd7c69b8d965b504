#include "exports/dungeon_export.hpp"

#include <algorithm>
#include <span>

#include "exports/dungeon_scene.hpp"
#include "exports/floor_plan/plan_files.hpp"
#include "exports/floor_plan/plan_picture.hpp"
#include "exports/scene_file.hpp"
#include "formats/png.hpp"
#include "gen/dungeon/generate.hpp"

namespace wildseed {
namespace {

constexpr int kUsualPlanPixels = 1280;
constexpr Limits<int> kPlanTilePixels{16, 48};

Bytes bytes_of_plan_text(std::string_view text) {
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

Result<ExportedFiles> tiled_files(const Dungeon& dungeon, const ExportJob& job) {
    const std::filesystem::path image = std::filesystem::path(job.path).replace_extension(".tiles.png");
    return encode_png(dungeon_tileset()).map([&](Bytes png) {
        return ExportedFiles{{job.path, bytes_of_plan_text(dungeon_tmx(dungeon, image.filename().string()))},
                             {image, std::move(png)}};
    });
}

}  // namespace

Result<ExportedFiles> export_dungeon(const DungeonProfile& profile, const ExportJob& job) {
    const Result<Dungeon> dungeon = make_dungeon(profile, job.seed);
    if (!dungeon) {
        return fail(dungeon);
    }
    if (job.format == ".glb") {
        return scene_file(scene_of_dungeon(*dungeon), job);
    }
    if (job.format == ".tmx") {
        return tiled_files(*dungeon, job);
    }
    if (job.format == ".png") {
        const int fitting = kUsualPlanPixels / std::max(dungeon->size.x, dungeon->size.y);
        const PlanFrame frame = frame_of_grid(*dungeon, std::clamp(fitting, kPlanTilePixels.min, kPlanTilePixels.max));
        return job.only(encode_png(draw_floor_plan(*dungeon, frame)));
    }
    return job.only(bytes_of_plan_text(dungeon_json(*dungeon)));
}

}  // namespace wildseed
