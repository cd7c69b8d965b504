#include "client/portrait.hpp"

#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "render/renderer.hpp"

namespace wildseed {
namespace {

constexpr float kLawnHeight = 10.0F;
constexpr float kFieldOfView = 30.0F;

void lay_lawn(GroundMaps& ground, glm::dvec2 eye, float grass) {
    constexpr std::size_t kCount = std::size_t{GroundTile::kSide} * GroundTile::kSide;
    GroundTile tile;
    tile.heights.assign(kCount, kLawnHeight);
    tile.shapes.assign(kCount, {0, 0, 0, 32767});
    tile.swards.assign(kCount, {0x7d, 0xb8, 0x3e, to_byte(grass)});
    tile.blends.assign(kCount, {});
    for (const GroundMaps::TileId& id : ground.missing(eye)) {
        tile.level = id.level;
        tile.cell = id.cell;
        ground.store(tile, eye);
    }
}

}  // namespace

Result<Image> draw_portrait(const Model& model, const PortraitOptions& options) {
    const Settings& settings = Settings::of(options.quality);
    const auto renderer = make_scene_assets({model}, Seed{}, settings).and_then([&](const SceneAssets& assets) {
        return Renderer::create(settings, assets, options.size);
    });
    if (!renderer) {
        return fail(renderer);
    }

    // What mostly hangs below its origin, as an isle does, is lifted clear of the lawn.
    const float lift = model.centre.y < -0.2F * model.radius ? model.radius * 1.2F - model.centre.y : 0.0F;
    const std::array subject{Instance{.position = {0.0, kLawnHeight + lift, 0.0}, .landmark = true}};
    const float narrowness = std::max(1.0F, static_cast<float>(options.size.y) / static_cast<float>(options.size.x));
    const float distance = model.radius * narrowness / std::sin(kFieldOfView * kRadiansPerDegree / 2.0F);

    Scene scene;
    scene.camera = {subject[0].position + glm::dvec3(model.centre - heading(options.yaw, options.pitch) * distance),
                    options.yaw, options.pitch, kFieldOfView};
    scene.camera.position.y = std::max(scene.camera.position.y, kLawnHeight + 0.5);
    scene.altitude = static_cast<float>(scene.camera.position.y) - kLawnHeight;
    scene.atmosphere = atmosphere_at(options.hour);
    scene.atmosphere.cloud_shadow = 0.0F;
    scene.instances = {subject};
    scene.forced_level = options.level;

    lay_lawn((*renderer)->ground(), flat(scene.camera.position), 0.3F * ramp(1.0F, 5.0F, model.radius));
    (*renderer)->prepare(std::move(scene), true);
    (*renderer)->draw();
    return (*renderer)->read_picture();
}

}  // namespace wildseed
