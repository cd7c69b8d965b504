#include "cli/building_shot.hpp"

#include "cli/structure_shot.hpp"
#include "gen/town/buildings/building.hpp"

namespace wildseed::cli {
namespace {

constexpr float kGapInRow = 1.6F;

StructureDisplay row_of_buildings(const BuildingProfile& profile, const ShotOptions& options,
                                  const StructureView& view) {
    StructureDisplay row;
    float x = 0.0F;
    for (int i = 0; i < options.figure.count.value_or(1); ++i) {
        const Seed seed{options.game.seed.value().value + static_cast<std::uint64_t>(i)};
        const town::Commission commission = town::usual_commission(profile, seed);
        const town::Blueprint blueprint = town::plan_building(profile, seed, commission);
        x += i == 0 ? 0.0F : blueprint.half.x;
        row.add(town::model_building(profile, seed, commission), blueprint, view, {x, -blueprint.entrance.y, 0.0F});
        x += blueprint.half.x + kGapInRow;
    }
    return row;
}

}  // namespace

Result<Image> shoot_buildings(const BuildingProfile& profile, const ShotOptions& options) {
    if (options.figure != FigureShotOptions{.count = options.figure.count}) {
        return fail(ErrorCode::bad_value,
                    "--clip, --seconds, --frames, --sides, --face and --no-subsurface are not for buildings");
    }
    return shoot_structures(row_of_buildings(profile, options, view_of_shot(options)), options,
                            {.yaw = options.figure.count ? 10.0F : 25.0F, .pitch = options.cutaway ? -52.0F : -8.0F});
}

}  // namespace wildseed::cli
