#include "cli/dungeon_shot.hpp"

#include "client/depths/dungeon_view.hpp"
#include "client/depths/viewpoints.hpp"
#include "gen/dungeon/generate.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

Result<Camera> camera_in(const Dungeon& dungeon, const ShotOptions& options) {
    Camera camera = view_of_room(dungeon, showiest_room(dungeon));
    camera.position.y = options.altitude.value_or(camera.position.y);
    if (options.game.at) {
        const glm::dvec2 at = *options.game.at;
        const glm::dvec2 tile =
            glm::clamp(glm::floor(at / double{kTileSide}), glm::dvec2(-1.0), glm::dvec2(dungeon.size));
        if (dungeon.at(tile) == DungeonTile::wall && camera.position.y <= kRoomHeight) {
            return fail(ErrorCode::out_of_range,
                        "--at {},{}: that is inside a wall; this floor starts at {},{}, and an --altitude over {} "
                        "looks down on it",
                        at.x, at.y, dungeon.start.place.x, dungeon.start.place.y, kRoomHeight);
        }
        camera.position = {at.x, camera.position.y, at.y};
        camera.yaw = 0.0F;
    }
    camera.yaw = static_cast<float>(options.yaw.value_or(camera.yaw));
    camera.pitch = static_cast<float>(options.pitch.value_or(camera.position.y > kRoomHeight ? -60.0 : 0.0));
    return camera;
}

Result<Image> draw_dungeon(const Dungeon& dungeon, const Camera& camera, const ShotOptions& options) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    return DungeonView::create(options.game.quality.value_or(Quality::high),
                               options.game.size.value_or(kDefaultPictureSize))
        .map([&](const std::unique_ptr<DungeonView>& view) {
            view->enter(std::make_shared<const Dungeon>(dungeon));
            view->settle({.camera = camera});
            view->draw();
            return view->read_picture();
        });
}

}  // namespace

Result<Image> shoot_dungeon(const DungeonProfile& profile, const ShotOptions& options) {
    if (options.level || options.game.time || options.game.weather) {
        return fail(ErrorCode::bad_value, "--level, --time and --weather do not apply to a dungeon");
    }
    return make_dungeon(profile, options.game.seed.value()).and_then([&](const Dungeon& dungeon) {
        return camera_in(dungeon, options).and_then([&](const Camera& camera) {
            return draw_dungeon(dungeon, camera, options);
        });
    });
}

}  // namespace wildseed::cli
