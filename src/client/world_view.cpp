#include "client/world_view.hpp"

#include "client/scenery/accents.hpp"
#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "client/scenery/guests.hpp"
#include "client/scenery/overcast.hpp"
#include "client/scenery/streamer.hpp"
#include "client/towns/town_view.hpp"
#include "core/parallel.hpp"
#include "platform/usage.hpp"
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
    Parts(const std::shared_ptr<const World>& world, std::unique_ptr<const Settings> chosen,
          std::span<const Model> models, std::unique_ptr<Renderer> made)
        : settings(std::move(chosen)),
          seed(world->seed()),
          renderer(std::move(made)),
          accents(*world, models),
          streamer(world, *settings, renderer->ground(), renderer->far_forest()),
          towns(world, *settings) {}

    /// Fills `lone` with the moment's own instances and its guests.
    void gather_lone(const Moment& moment, bool afresh) {
        const std::size_t before = lone.size();
        lone = moment.instances;
        guests.begin_frame(renderer->models(), afresh);
        for (const Guest& guest : moment.guests) {
            if (const auto number = guests.number_of(guest.model, renderer->models())) {
                lone.emplace_back(guest.instance).model = *number;
            }
        }
        for (Instance& instance : lone) {
            instance.lone = true;
        }
        revision += lone.size() != before ? 1 : 0;
    }

    std::unique_ptr<const Settings> settings;  ///< The renderer and the workers point to them.
    Seed seed;
    std::unique_ptr<Renderer> renderer;
    Accents accents;
    Streamer streamer;
    TownView towns;
    GuestBook guests;
    std::vector<Instance> lone;
    std::uint64_t revision = 0;
    double milliseconds_compiling = 0.0;
};

Result<std::unique_ptr<WorldView>> WorldView::create(const std::shared_ptr<const World>& world, Quality quality,
                                                     glm::ivec2 size, float view_distance) {
    return create(world, grow_models(*world, Settings::of(quality)), quality, size, view_distance);
}

Result<std::unique_ptr<WorldView>> WorldView::create(const std::shared_ptr<const World>& world,
                                                     std::vector<Model> models, Quality quality, glm::ivec2 size,
                                                     float view_distance) {
    auto settings = std::make_unique<const Settings>(Settings::of(quality).seeing(view_distance));
    const auto assets = make_scene_assets(std::move(models), world->seed(), *settings);
    if (!assets) {
        return fail(assets);
    }
    const double began = wall_milliseconds();
    auto renderer = Renderer::create(*settings, *assets, size);
    if (!renderer) {
        return fail(renderer);
    }
    const double compiling = wall_milliseconds() - began;
    auto parts = std::make_unique<Parts>(world, std::move(settings), assets->models, std::move(*renderer));
    parts->milliseconds_compiling = compiling;
    return std::unique_ptr<WorldView>(new WorldView(std::move(parts)));
}

void WorldView::replace_world(const std::shared_ptr<const World>& world, std::span<const Model> models,
                              bool new_models) {
    std::unique_ptr<Renderer> renderer = std::move(parts_->renderer);
    renderer->forget_land();
    GuestBook guests = std::move(parts_->guests);
    if (new_models) {
        renderer->replace_models(models);
        guests = {};
    }
    parts_ = std::make_unique<Parts>(world, std::move(parts_->settings), models, std::move(renderer));
    parts_->guests = std::move(guests);
}

WorldView::WorldView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

WorldView::~WorldView() = default;

void WorldView::resize(glm::ivec2 size) {
    parts_->renderer->resize(size);
}

void WorldView::prepare(const Moment& moment, bool afresh) {
    Scene scene{.camera = moment.camera,
                .seconds = moment.seconds,
                .atmosphere = under_weather(atmosphere_at(moment.hour), moment.weather)};
    scene.forced_level = moment.forced_level;
    scene.actors = moment.actors;
    scene.fixtures = moment.fixtures;
    scene.lamps = moment.lamps;
    scene.sprites = moment.sprites;
    scene.footprints = moment.footprints;
    scene.wireframe = moment.wireframe;
    scene.ground_wireframe = moment.wireframe;
    scene.near_reach = parts_->streamer.near_reach();
    scene.cumuli = cumuli_at(parts_->seed, moment.seconds);
    // The deck swallows the high ones, and leaves those on the horizon.
    for (Cumulus& cumulus : scene.cumuli) {
        cumulus.dissolved = std::max(cumulus.dissolved,
                                     ramp(0.3F, 0.9F, scene.atmosphere.overcast) * ramp(5.0F, 9.0F, cumulus.elevation));
    }
    parts_->accents.add_weather(scene);
    parts_->towns.show(scene, afresh);
    parts_->gather_lone(moment, afresh);
    scene.revision = parts_->revision;
    scene.instances.emplace_back(parts_->lone);
    for (const auto& [key, instances] : parts_->streamer.instances()) {
        if (!instances.empty()) {
            scene.instances.emplace_back(instances);
        }
        if (key.kind == ChunkKind::landmarks) {
            parts_->accents.add_landmarks(instances, scene);
        }
    }
    const auto distance = [&](glm::dvec3 place) { return glm::distance(place, moment.camera.position); };
    std::ranges::sort(scene.waterfalls, {}, [&](const Waterfall& fall) { return distance(fall.lip); });
    parts_->renderer->prepare(std::move(scene), afresh);
}

void WorldView::update(const Moment& moment) {
    parts_->revision += parts_->streamer.set_gone(moment.gone) ? 1 : 0;
    parts_->streamer.follow(flat(moment.camera.position));
    prepare(moment, false);
}

void WorldView::settle(const Moment& moment) {
    parts_->streamer.set_gone(moment.gone);
    parts_->streamer.settle(flat(moment.camera.position));
    prepare(moment, true);
}

void WorldView::put_off_horizon(bool put_off) {
    parts_->streamer.put_off_horizon(put_off);
}

double WorldView::milliseconds_compiling() const {
    return parts_->milliseconds_compiling;
}

void WorldView::warm_up(Moment moment) {
    constexpr float kMidnight = 0.0F;
    moment.weather = {.cloud = 0.5F, .rain = 0.1F, .snow = 0.1F};
    moment.lamps.push_back({moment.camera.position, 1.0F, glm::vec3(1.0F)});
    moment.sprites.push_back({moment.camera.position + glm::dvec3(heading(moment.camera.yaw, moment.camera.pitch))});
    for (const float hour : {Moment{}.hour, kMidnight}) {
        moment.hour = hour;
        settle(moment);
        draw();
    }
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
    return parts_->settings->impostor_size;
}

float WorldView::undergrowth_reach() const {
    return parts_->settings->undergrowth_reach;
}

int WorldView::chunks_pending() const {
    return parts_->streamer.pending() + parts_->towns.pending();
}

}  // namespace wildseed
