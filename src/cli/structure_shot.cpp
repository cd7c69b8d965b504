#include "cli/structure_shot.hpp"

#include <algorithm>
#include <cmath>

#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kStructureHour{14, 0};
constexpr double kCallerHeight = 1.85;
constexpr float kCallerFieldOfView = 65.0F;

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

Camera camera_of_shot(const StructureDisplay& row, const ShotOptions& options, const StructureFraming& framing,
                      glm::ivec2 size) {
    if (options.game.at || options.altitude) {
        const glm::dvec2 place = options.game.at.value_or(flat(framing.feet));
        return {{place.x, framing.feet.y + options.altitude.value_or(kCallerHeight), place.y},
                static_cast<float>(options.yaw.value_or(framing.yaw_on_foot)),
                static_cast<float>(options.pitch.value_or(0.0)),
                kCallerFieldOfView};
    }
    return camera_on(row, static_cast<float>(options.yaw.value_or(framing.yaw)),
                     static_cast<float>(options.pitch.value_or(framing.pitch)), size);
}

}  // namespace

StructureView view_of_shot(const ShotOptions& options) {
    return {options.game.time.value_or(kStructureHour).hour(), options.level.value_or(0), options.cutaway.value_or(0),
            options.cutaway.has_value()};
}

Result<Image> shoot_structures(const StructureDisplay& display, const ShotOptions& options,
                               const StructureFraming& framing) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const glm::ivec2 size = options.game.size.value_or(kDefaultPictureSize);
    const StructureView view = view_of_shot(options);
    return Stage::create(options.game.quality.value_or(Quality::high), size)
        .map([&](const std::unique_ptr<Stage>& stage) {
            stage->draw({.camera = camera_of_shot(display, options, framing, size),
                         .hour = view.hour,
                         .level = view.level,
                         .fixtures = display.fixtures,
                         .lamps = display.lamps,
                         .grove = framing.grove},
                        size);
            return stage->read_picture();
        });
}

}  // namespace wildseed::cli
