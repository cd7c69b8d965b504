#include "cli/building_shot.hpp"

#include "client/structure_display.hpp"
#include "gen/town/buildings/building.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kBuildingHour{14, 0};
constexpr float kGapInRow = 1.6F;
constexpr double kCallerHeight = 1.85;
constexpr float kCallerFieldOfView = 65.0F;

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

/// As near as it can stand, and still see every corner of the box round them.
Camera camera_on(const StructureDisplay& row, float yaw, float pitch, glm::ivec2 size) {
    const glm::vec3 ahead = heading(yaw, pitch);
    const glm::vec3 right = heading(yaw - 90.0F);
    const float upwards = std::tan(Stage::kFieldOfView * kRadiansPerDegree / 2.0F);
    const float sideways = upwards * static_cast<float>(size.x) / static_cast<float>(size.y);
    float distance = 0.0F;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 offset =
            (row.high - row.low) * (glm::vec3(glm::ivec3(corner, corner / 2, corner / 4) % 2) - 0.5F);
        const float needed = std::max(std::abs(glm::dot(offset, right)) / sideways,
                                      std::abs(glm::dot(offset, glm::cross(right, ahead))) / upwards);
        distance = std::max(distance, needed - glm::dot(offset, ahead));
    }
    return {row.centre() - ahead * distance, yaw, pitch, Stage::kFieldOfView};
}

Camera camera_of_shot(const StructureDisplay& row, const ShotOptions& options, glm::ivec2 size) {
    if (options.game.at || options.altitude) {
        const glm::dvec2 place = options.game.at.value_or(glm::dvec2(0.0));
        return {{place.x, options.altitude.value_or(kCallerHeight), place.y},
                static_cast<float>(options.yaw.value_or(0.0)),
                static_cast<float>(options.pitch.value_or(0.0)),
                kCallerFieldOfView};
    }
    return camera_on(row, static_cast<float>(options.yaw.value_or(options.figure.count ? 10.0 : 25.0)),
                     static_cast<float>(options.pitch.value_or(options.cutaway ? -52.0 : -8.0)), size);
}

}  // namespace

Result<Image> shoot_buildings(const BuildingProfile& profile, const ShotOptions& options) {
    if (options.figure != FigureShotOptions{.count = options.figure.count}) {
        return fail(ErrorCode::bad_value,
                    "--clip, --seconds, --frames, --sides, --face and --no-subsurface are not for buildings");
    }
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const glm::ivec2 size = options.game.size.value_or(kDefaultPictureSize);
    const StructureView view{options.game.time.value_or(kBuildingHour).hour(), options.level.value_or(0),
                             options.cutaway.value_or(0), options.cutaway.has_value()};
    return Stage::create(options.game.quality.value_or(Quality::high), size)
        .map([&](const std::unique_ptr<Stage>& stage) {
            const StructureDisplay row = row_of_buildings(profile, options, view);
            stage->draw({.camera = camera_of_shot(row, options, size),
                         .hour = view.hour,
                         .level = view.level,
                         .fixtures = row.fixtures,
                         .lamps = row.lamps},
                        size);
            return stage->read_picture();
        });
}

}  // namespace wildseed::cli
