#include "cli/prop_shot.hpp"

#include "client/prop_display.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kPropHour{14, 0};
constexpr double kPropYaw = 25.0;
constexpr double kPropPitch = -14.0;
constexpr double kVisitorHeight = 1.7;
constexpr float kVisitorFieldOfView = 60.0F;

Camera camera_for(const PropDisplay& display, const ShotOptions& options, glm::ivec2 size) {
    if (options.game.at || options.altitude) {
        const glm::dvec2 place = options.game.at.value_or(glm::dvec2(0.0));
        return {{place.x, options.altitude.value_or(kVisitorHeight), place.y},
                static_cast<float>(options.yaw.value_or(0.0)),
                static_cast<float>(options.pitch.value_or(0.0)),
                kVisitorFieldOfView};
    }
    const auto yaw = static_cast<float>(options.yaw.value_or(kPropYaw));
    const auto pitch = static_cast<float>(options.pitch.value_or(kPropPitch));
    return {display.centre - heading(yaw, pitch) * Stage::framing_distance(display.radius, size), yaw, pitch,
            Stage::kFieldOfView};
}

}  // namespace

Result<Image> shoot_prop(const PropProfile& profile, const ShotOptions& options) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const glm::ivec2 size = options.game.size.value_or(kDefaultPictureSize);
    return Stage::create(options.game.quality.value_or(Quality::high), size)
        .map([&](const std::unique_ptr<Stage>& stage) {
            const PropDisplay display = display_prop(profile, options.game.seed.value());
            stage->draw({.camera = camera_for(display, options, size),
                         .hour = options.game.time.value_or(kPropHour).hour(),
                         .level = options.level.value_or(0),
                         .fixtures = {display.fixture},
                         .lamps = display.lamps},
                        size);
            return stage->read_picture();
        });
}

}  // namespace wildseed::cli
