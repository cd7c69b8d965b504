#include "render/renderer.hpp"

#include "render/lamps.hpp"
#include "render/make_renderer.hpp"
#include "render/picture.hpp"

namespace wildseed {
namespace {

constexpr float kReflectedGroundDetail = 0.3F;

bool is_held_by_frame(const Lamp& lamp) {
    return lamp.side != Lamp::Side::outdoors;
}

gl::Texture upload_noise(const Settings& settings, const SceneAssets& assets) {
    constexpr int kSize = SceneAssets::kNoiseSize;
    const bool fine = settings.detail > 0;
    gl::Texture noise =
        gl::make_texture({static_cast<GLenum>(fine ? GL_RGBA16 : GL_RGBA8), glm::ivec2(kSize), 0, 8, GL_REPEAT});
    glTextureSubImage2D(noise.id(), 0, 0, 0, kSize, kSize, GL_RGBA, GL_UNSIGNED_SHORT, assets.noise.data());
    glGenerateTextureMipmap(noise.id());
    if (!fine) {
        glTextureParameteri(noise.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    return noise;
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(const Settings& settings, const SceneAssets& assets,
                                                   glm::ivec2 size) {
    if (!RecordWindow::is_wide_enough()) {
        return fail(ErrorCode::unsupported, "the graphics driver's buffer textures are too small to hold a forest");
    }
    ShaderCompiler shaders(settings.shader_preamble());
    return make_renderer<Renderer>(shaders, size, settings, assets);
}

Renderer::Renderer(const Settings& settings, const SceneAssets& assets, ShaderCompiler& shaders)
    : settings_(settings),
      noise_(upload_noise(settings, assets)),
      triangles_(gl::make_query(GL_PRIMITIVES_GENERATED)),
      model_store_(settings, assets.models),
      ground_(settings),
      far_forest_(settings),
      culler_(settings, model_store_),
      shelter_(settings, shaders),
      shadows_(settings),
      terrain_(settings, shaders),
      models_(settings, model_store_, shaders),
      figures_(settings, shaders),
      props_(settings, assets.finishes, shaders),
      grass_(settings, shaders),
      sky_(settings, assets.cumuli, shaders),
      water_(shaders),
      particles_(settings, shaders),
      post_(settings, shaders),
      backdrop_(shaders.build("backdrop.glsl")) {}

void Renderer::resize(glm::ivec2 size) {
    size = glm::max(size, 1);
    linear_ = gl::Target::make(size, GL_RGBA16F, true, settings_.samples);
    reflection_ = gl::Target::make(size / settings_.reflection_divisor, GL_RGBA16F, true);
    post_.resize(size);
}

void Renderer::forget_land() {
    ground_ = GroundMaps(settings_);
    far_forest_ = FarForest(settings_);
}

void Renderer::prepare(Scene scene, bool afresh) {
    scene_ = std::move(scene);
    // Street lamps have a map of their own. They stay in the scene, after those that the frame holds.
    const auto outdoors = std::ranges::stable_partition(scene_.lamps, is_held_by_frame);
    const std::vector<Lamp> street_lamps(outdoors.begin(), outdoors.end());
    scene_.lamps = choose_lamps({scene_.lamps.begin(), outdoors.begin()}, scene_.camera);
    scene_.lamps.insert(scene_.lamps.end(), street_lamps.begin(), street_lamps.end());
    ground_.survey(flat(scene_.camera.position), afresh);
    culler_.gather(scene_);

    seen_.view = View::of(scene_.camera, linear_.size);
    seen_.view.multisampled = settings_.samples > 1 ? 1.0F : 0.0F;
    culler_.cull(seen_.view, settings_.models, seen_.near);
    seen_.far = far_forest_.cull(scene_.camera, seen_.view, settings_.view_distance);

    mirrored_.view = View::mirror_of(scene_.camera, linear_.size);
    mirrored_.view.focal_length *= static_cast<float>(reflection_.size.y) / static_cast<float>(linear_.size.y);
    mirrored_.view.size = reflection_.size;
    culler_.cull(mirrored_.view, settings_.reflected_models, mirrored_.near);
    mirrored_.far = far_forest_.cull(scene_.camera, mirrored_.view, settings_.reflected_forest);

    models_.prepare(scene_);
    particles_.prepare(scene_);
    footprints_.update(scene_);
    street_lamps_.update(street_lamps, footprints_.middle());
    figures_.prepare(scene_, seen_.view);
    props_.prepare(scene_, seen_.view);
    shelter_.plan(scene_, culler_, afresh);
    shadows_.plan(scene_, culler_, far_forest_, afresh);
    scene_.instances.clear();
}

FrameBlock Renderer::frame_block() {
    const Camera& camera = scene_.camera;
    const glm::dvec2 eye = wrap_to_period(flat(camera.position));
    FrameBlock frame;
    frame.eye_metres = glm::floor(eye);
    frame.eye_fraction = glm::fract(eye);
    frame.time = static_cast<float>(std::fmod(scene_.seconds, kWorldPeriod));  // So that drifting noise wraps unseen.
    frame.eye_height = static_cast<float>(camera.position.y);
    frame.eye_altitude = scene_.altitude;
    frame.near_reach = scene_.near_reach;
    frame.lamp_count = static_cast<int>(std::ranges::count_if(scene_.lamps, is_held_by_frame));
    frame.great_lamps = static_cast<int>(std::ranges::count_if(scene_.lamps, &Lamp::is_great));
    for (int i = 0; i < frame.lamp_count; ++i) {
        frame.lamp_places[i] = {relative_to(camera, scene_.lamps[i].position), scene_.lamps[i].radius};
        frame.lamp_colours[i] = {scene_.lamps[i].colour, scene_.lamps[i].side == Lamp::Side::indoors ? 1.0F : 0.0F};
    }
    ground_.apply(frame);
    footprints_.apply(camera, frame);
    street_lamps_.bind();
    shelter_.apply(camera, frame);
    shadows_.apply(camera, frame);
    return frame;
}

void Renderer::pass(std::string_view name, const std::function<int()>& body) {
    run_pass(name, body, triangles_, report_);
}

void Renderer::begin(const gl::Target& target, const View& view) {
    target.bind();
    uniforms_.set(view);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

int Renderer::draw_reflection() {
    const View& view = mirrored_.view;
    bind(Unit::source0, {});
    begin(reflection_, view);
    glEnable(GL_CLIP_DISTANCE0);
    int draws = models_.draw_meshes(mirrored_.near, view);
    draws += figures_.draw_opaque(view);
    draws += props_.draw_opaque(view);
    draws += models_.draw_impostors(mirrored_.near, view);
    draws += models_.draw_far(far_forest_, mirrored_.far, view);
    draws += terrain_.draw(scene_, view, std::min(ground_.reach(), settings_.view_distance), kReflectedGroundDetail);
    draws += models_.colour_leaves(mirrored_.near);
    glDisable(GL_CLIP_DISTANCE0);
    draws += sky_.draw_dome(scene_, view);
    return draws + particles_.draw_sprites();
}

void Renderer::draw_wires() {
    constexpr float kDarkening = 0.15F;
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(1.0F, 1.0F);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendColor(kDarkening, kDarkening, kDarkening, 1.0F);
    glBlendFunc(GL_ZERO, GL_CONSTANT_COLOR);
    models_.draw_wires(seen_.near);
    figures_.draw_wires();
    props_.draw_wires(seen_.view);
    if (scene_.ground_wireframe) {
        terrain_.draw(scene_, seen_.view, std::min(ground_.reach(), settings_.view_distance), 1.0F);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void Renderer::draw_world(int halos) {
    const View& view = seen_.view;
    pass("grass", [&] { return grass_.draw(scene_, view); });
    pass("meshes", [&] { return models_.draw_meshes(seen_.near, view); });
    pass("impostors", [&] {
        const int draws = models_.draw_impostors(seen_.near, view);
        return draws + models_.draw_far(far_forest_, seen_.far, view);
    });
    pass("terrain",
         [&] { return terrain_.draw(scene_, view, std::min(ground_.reach(), settings_.view_distance), 1.0F); });
    pass("leaves", [&] { return models_.colour_leaves(seen_.near); });
    pass("sky", [&] { return sky_.draw_dome(scene_, view); });
    pass("reflection", [&] {
        const int probes = water_.probe();
        return probes + water_.if_seen([&] { return draw_reflection(); });
    });
    pass("water", [&] {
        linear_.bind();
        uniforms_.set(view);
        int draws = water_.if_seen([&] { return water_.draw(scene_, reflection_.colour); });
        draws += figures_.draw_blended();
        draws += props_.draw_ghosts(view);
        return draws + sky_.draw_motes(scene_, halos);
    });
    pass("particles", [&] {
        const int draws = particles_.draw_sprites();
        return draws + particles_.draw_precipitation(scene_);
    });
}

void Renderer::draw(FrameReport* report) {
    report_ = report;
    const View& view = seen_.view;
    const FrameBlock frame = frame_block();
    uniforms_.set(scene_.atmosphere);
    uniforms_.set(frame);
    uniforms_.set(view);
    bind(Unit::noise, noise_);
    model_store_.bind_textures();
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClearDepth(0.0);
    glDepthFunc(GL_GREATER);

    pass("shelter", [&] { return shelter_.draw(scene_); });
    glEnable(GL_DEPTH_TEST);
    pass("shadows", [&] {
        const int draws = shadows_.draw(uniforms_, models_, figures_, props_, far_forest_);
        return draws + props_.draw_cover(uniforms_);
    });

    // Near things go first, so that they hide what would be shaded behind them.
    pass("figures", [&] {
        uniforms_.set(view);
        const int draws = figures_.light();
        begin(linear_, view);
        return draws + figures_.draw_opaque(view);
    });
    pass("props", [&] { return props_.draw_opaque(view); });
    if (scene_.studio_floor) {
        glUseProgram(backdrop_.id());
        glUniform1f(0, *scene_.studio_floor);
        glBindVertexArray(no_vertices_.id());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        figures_.draw_blended();
        props_.draw_ghosts(view);
    } else {
        draw_world(frame.great_lamps);
    }
    if (scene_.wireframe) {
        draw_wires();
    }
    glDisable(GL_DEPTH_TEST);
    pass("post", [&] { return post_.draw(linear_); });

    if (report != nullptr) {
        report->meshes_in_view = static_cast<int>(seen_.near.meshes.size());
        report->trees_in_view = seen_.near.trees + far_forest_.count_in_view(scene_, view, seen_.far);
        report->figures_in_view = figures_.count_in_view();
        report->props_stored = static_cast<int>(props_.stored_count());
        report->blades_in_view = grass_.blade_count();
    }
}

void Renderer::present(glm::ivec2 window_size) const {
    present_target(post_.picture(), window_size);
}

Image Renderer::read_picture() const {
    return read_target(post_.picture(), 3);
}

}  // namespace wildseed
