#include "client/world_view.hpp"

#include "client/scenery/accents.hpp"
#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "client/scenery/streamer.hpp"
#include "core/parallel.hpp"
#include "render/renderer.hpp"

namespace wildseed {
namespace {

std::vector<Model> grow_models(const World& world, const Settings& settings) {
    std::vector<Model> models(world.specimens().size());
    parallel_for(models.size(), [&](std::size_t i) {
        const Specimen& specimen = world.specimens()[i];
        models[i] = grow_model(specimen.profile, specimen.seed, settings.impostor_size);
    });
    return models;
}

}  // namespace

struct WorldView::Parts {
    Parts(const std::shared_ptr<const World>& world, const Settings& chosen, std::span<const Model> models,
          std::unique_ptr<Renderer> made)
        : settings(chosen),
          seed(world->seed()),
          renderer(std::move(made)),
          accents(*world, models),
          streamer(world, chosen, renderer->ground(), renderer->far_forest()) {}

    const Settings& settings;
    Seed seed;
    std::unique_ptr<Renderer> renderer;
    Accents accents;
    Streamer streamer;
};

Result<std::unique_ptr<WorldView>> WorldView::create(const std::shared_ptr<const World>& world, Quality quality,
                                                     glm::ivec2 size, float view_distance) {
    return create(world, grow_models(*world, Settings::of(quality)), quality, size, view_distance);
}

Result<std::unique_ptr<WorldView>> WorldView::create(const std::shared_ptr<const World>& world,
                                                     std::vector<Model> models, Quality quality, glm::ivec2 size, float /*view_distance*/) {
    const Settings& settings = Settings::of(quality);
    const auto assets = make_scene_assets(std::move(models), world->seed(), settings);
    if (!assets) {
        return fail(assets);
    }
    auto renderer = Renderer::create(settings, *assets, size);
    if (!renderer) {
        return fail(renderer);
    }
    return std::unique_ptr<WorldView>(
        new WorldView(std::make_unique<Parts>(world, settings, assets->models, std::move(*renderer))));
}

void WorldView::replace_world(const std::shared_ptr<const World>& world, std::span<const Model> models,
                              bool new_models) {
    std::unique_ptr<Renderer> renderer = std::move(parts_->renderer);
    renderer->forget_land();
    if (new_models) {
        renderer->replace_models(models);
    }
    parts_ = std::make_unique<Parts>(world, parts_->settings, models, std::move(renderer));
}

WorldView::WorldView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

WorldView::~WorldView() = default;

void WorldView::resize(glm::ivec2 size) {
    parts_->renderer->resize(size);
}

void WorldView::prepare(const Moment& moment, bool afresh) {
    Scene scene{.camera = moment.camera, .seconds = moment.seconds, .atmosphere = atmosphere_at(moment.hour)};
    scene.forced_level = moment.forced_level;
    scene.actors = moment.actors;
    scene.wireframe = moment.wireframe;
    scene.ground_wireframe = moment.wireframe;
    scene.near_reach = parts_->streamer.near_reach();
    scene.cumuli = cumuli_at(parts_->seed, moment.seconds);
    parts_->accents.add_weather(scene);
    for (const auto& [key, instances] : parts_->streamer.instances()) {
        if (!instances.empty()) {
            scene.instances.emplace_back(instances);
        }
        if (key.kind == ChunkKind::landmarks) {
            parts_->accents.add_landmarks(instances, scene);
        }
    }
    const auto distance = [&](glm::dvec3 place) { return glm::distance(place, moment.camera.position); };
    std::ranges::sort(scene.lamps, {}, [&](const Lamp& lamp) { return distance(lamp.position); });
    std::ranges::sort(scene.waterfalls, {}, [&](const Waterfall& fall) { return distance(fall.lip); });
    parts_->renderer->prepare(std::move(scene), afresh);
}

void WorldView::update(const Moment& moment) {
    parts_->streamer.follow(flat(moment.camera.position));
    prepare(moment, false);
}

void WorldView::settle(const Moment& moment) {
    parts_->streamer.settle(flat(moment.camera.position));
    prepare(moment, true);
}

void WorldView::draw() {
    parts_->renderer->draw();
}

FrameReport WorldView::draw_measured() {
    FrameReport report;
    parts_->renderer->draw(&report);
    return report;
}

void WorldView::present(glm::ivec2 window_size) {
    parts_->renderer->present(window_size);
}

unsigned WorldView::picture_texture() const {
    return parts_->renderer->picture_texture();
}

Image WorldView::read_picture() const {
    return parts_->renderer->read_picture();
}

int WorldView::impostor_size() const {
    return parts_->settings.impostor_size;
}

float WorldView::undergrowth_reach() const {
    return parts_->settings.undergrowth_reach;
}

int WorldView::chunks_pending() const {
    return parts_->streamer.pending();
}

}  // namespace wildseed
