#include "client/portrait.hpp"

#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "render/renderer.hpp"

namespace wildseed {
namespace {

constexpr float kLawnHeight = 10.0F;
constexpr float kLampsByDay = 0.25F;
constexpr float kGrassHeight = 0.25F;
constexpr float kLeastRadiusInGrass = 3.0F;  // Grass would hide anything smaller.

void lay_lawn(GroundMaps& ground, glm::dvec2 eye, float grass, bool sandy) {
    constexpr std::size_t kCount = std::size_t{GroundTile::kSide} * GroundTile::kSide;
    GroundTile tile;
    tile.heights.assign(kCount, kLawnHeight);
    tile.shapes.assign(kCount, {0, 0, 0, 32767});
    tile.swards.assign(kCount, {0x7d, 0xb8, 0x3e, to_byte(grass)});
    tile.blends.assign(kCount, {to_byte(sandy ? 1.0F : 0.0F), 0, 0, 0});
    for (const GroundMaps::TileId& id : ground.missing(eye)) {
        tile.level = id.level;
        tile.cell = id.cell;
        ground.store(tile, eye);
    }
}

}  // namespace

Result<std::unique_ptr<Stage>> Stage::create(Quality quality, glm::ivec2 size) {
    const Settings& settings = Settings::of(quality);
    auto renderer = make_scene_assets({Model{}}, Seed{}, settings).and_then([&](const SceneAssets& assets) {
        return Renderer::create(settings, assets, size);
    });
    if (!renderer) {
        return fail(renderer);
    }
    return std::unique_ptr<Stage>(new Stage(std::move(*renderer), size, quality));
}

Stage::Stage(std::unique_ptr<Renderer> renderer, glm::ivec2 size, Quality quality)
    : renderer_(std::move(renderer)), size_(size), grass_height_(quality == Quality::low ? 0.0F : kGrassHeight) {}

Stage::~Stage() = default;

void Stage::set_model(const Model& model, bool sandy) {
    renderer_->replace_models({&model, 1});
    grove_ = nullptr;
    // What mostly hangs below its origin, as an isle does, is lifted clear of the lawn.
    lift_ = model.centre.y < -0.2F * model.radius ? model.radius * 1.2F - model.centre.y : 0.0F;
    const Lawn lawn{sandy || model.radius < kLeastRadiusInGrass ? 0.0F : grass_height_, sandy};
    if (std::exchange(lawn_, lawn) != lawn) {
        renderer_->forget_land();
    }
}

void Stage::draw(const StageShot& shot, glm::ivec2 size) {
    if (std::exchange(size_, size) != size) {
        renderer_->resize(size);
    }
    const bool shows_model = shot.actors.empty() && shot.fixtures.empty();
    const std::array subject{
        Instance{.position = {0.0, kLawnHeight + (shows_model ? lift_ : 0.0F), 0.0}, .landmark = true}};
    Scene scene;
    scene.camera = shot.camera;
    scene.camera.position += subject[0].position;
    scene.camera.position.y = std::max(scene.camera.position.y, kLawnHeight + 0.2);
    scene.altitude = static_cast<float>(scene.camera.position.y) - kLawnHeight;
    scene.seconds = shot.seconds;
    scene.atmosphere = atmosphere_at(shot.hour);
    scene.atmosphere.cloud_shadow = 0.0F;

    scene.forced_level = shot.level;
    scene.wireframe = shot.wireframe;

    scene.actors = shot.actors;
    for (Actor& actor : scene.actors) {
        actor.position += subject[0].position;
    }
    scene.fixtures = shot.fixtures;
    for (Fixture& fixture : scene.fixtures) {
        fixture.position += subject[0].position;
    }
    scene.lamps = shot.lamps;
    for (Lamp& lamp : scene.lamps) {
        lamp.position += subject[0].position;
        lamp.colour *= mix(1.0F, kLampsByDay, scene.atmosphere.day);
    }
    if (shows_model) {
        scene.instances = {subject};
    }
    std::vector<Instance> plants;
    if (shot.grove != nullptr && !shot.grove->models.empty()) {
        if (std::exchange(grove_, shot.grove) != grove_) {
            renderer_->replace_models(grove_->models);
        }
        plants = grove_->instances;
        for (Instance& plant : plants) {
            plant.position += subject[0].position;
        }
        scene.instances = {plants};
    }
    if (shot.actors.empty()) {
        lay_lawn(renderer_->ground(), flat(scene.camera.position), lawn_.grass, lawn_.sandy);
    } else {
        scene.studio_floor = kLawnHeight;
    }
    renderer_->prepare(std::move(scene), true);
    renderer_->draw();
}

unsigned Stage::picture_texture() const {
    return renderer_->picture_texture();
}

Image Stage::read_picture() const {
    return renderer_->read_picture();
}

float Stage::framing_distance(float radius, glm::ivec2 size) {
    const float narrowness = std::max(1.0F, static_cast<float>(size.y) / static_cast<float>(size.x));
    return radius * narrowness / std::sin(kFieldOfView * kRadiansPerDegree / 2.0F);
}

Result<Image> draw_portrait(const Model& model, const PortraitOptions& options) {
    return Stage::create(options.quality, options.size).map([&](const std::unique_ptr<Stage>& stage) {
        const glm::vec3 eye =
            model.centre - heading(options.yaw, options.pitch) * Stage::framing_distance(model.radius, options.size);
        stage->set_model(model);
        stage->draw({.camera = {eye, options.yaw, options.pitch, Stage::kFieldOfView},
                     .hour = options.hour,
                     .level = options.level},
                    options.size);
        return stage->read_picture();
    });
}

}  // namespace wildseed
