#include "render/indoors/indoor_renderer.hpp"

#include "render/make_renderer.hpp"
#include "render/picture.hpp"

namespace wildseed {
namespace {

constexpr float kActorReach = 1.2F;  // Metres from the feet, at a scale of 1.

}  // namespace

Result<std::unique_ptr<IndoorRenderer>> IndoorRenderer::create(Quality quality, std::span<const FinishMaps> finishes,
                                                               glm::ivec2 size) {
    const IndoorSettings settings = IndoorSettings::of(quality);
    ShaderCompiler shaders(settings.shader_preamble());
    return make_renderer<IndoorRenderer>(shaders, size, settings, finishes);
}

IndoorRenderer::IndoorRenderer(const IndoorSettings& settings, std::span<const FinishMaps> finishes,
                               ShaderCompiler& shaders)
    : settings_(settings),
      triangles_(gl::make_query(GL_PRIMITIVES_GENERATED)),
      fittings_(settings_, shaders),
      lamps_(settings_),
      props_(settings_.shared, finishes, shaders),
      figures_(settings_.shared, shaders),
      particles_(settings_.shared, shaders),
      screen_(settings_, shaders) {
    Interior solid_rock{.grid = SightGrid({1, 1}, 1.0F), .hazes = {glm::vec3(0.0F)}};
    solid_rock.ambient.resize(std::size_t{Interior::kAmbientPerTile} * Interior::kAmbientPerTile);
    enter(std::move(solid_rock));
}

void IndoorRenderer::enter(Interior interior) {
    interior_ = std::move(interior);
    fittings_.enter(interior_);
    lamps_.enter(interior_);
}

void IndoorRenderer::refit(std::size_t fitting, int piece, float yaw) {
    Fitting& changed = interior_.fittings[fitting];
    if (changed.piece != piece || changed.yaw != yaw) {
        changed.piece = piece;
        changed.yaw = yaw;
        lamps_.disturb(changed.at);
    }
}

bool IndoorRenderer::is_whole_round(const Camera& camera) const {
    constexpr float kLampsBeyond = 17.0F;  // A lamp that reaches what is seen may reach as far again.
    Outlook outlook;
    outlook.look(interior_, camera, screen_.drawn_size(), 0.0);
    float furthest = 0.0F;
    for (const glm::ivec2 tile : outlook.tiles) {
        furthest =
            std::max(furthest, glm::distance((glm::vec2(tile) + 0.5F) * interior_.grid.side(), flat(outlook.focus)));
    }
    return fittings_.is_whole(interior_.grid.around(flat(outlook.focus), furthest + kLampsBeyond));
}

void IndoorRenderer::drop_hidden() {
    const auto is_hidden = [&](glm::vec3 place, float radius) {
        return !outlook_.reaches(interior_.grid, flat(place), radius);
    };
    std::erase_if(scene_.actors,
                  [&](const Actor& actor) { return is_hidden(actor.position, kActorReach * actor.scale); });
    std::erase_if(scene_.fixtures, [&](const Fixture& fixture) {
        return !fixture.prop ||
               is_hidden(fixture.position,
                         glm::length(glm::max(-fixture.prop->low, fixture.prop->high)) * fixture.scale + kActorReach);
    });
    std::erase_if(scene_.sprites,
                  [&](const Sprite& sprite) { return is_hidden(sprite.position, sprite.radius + kActorReach); });
}

void IndoorRenderer::prepare(Scene scene, bool afresh) {
    scene_ = std::move(scene);
    scene_.atmosphere = {};
    scene_.atmosphere.light_direction = glm::normalize(kUp - heading(scene_.camera.yaw - 30.0F));
    scene_.atmosphere.night = 1.0F;
    outlook_.look(interior_, scene_.camera, screen_.drawn_size(), scene_.seconds);
    drop_hidden();
    fittings_.prepare(outlook_);
    lamps_.prepare(outlook_, scene_, fittings_, afresh);
    props_.prepare(scene_, outlook_.view);
    figures_.prepare(scene_, outlook_.view);
    particles_.prepare(scene_);
}

void IndoorRenderer::draw(FrameReport* report) {
    const auto pass = [&](std::string_view name, const std::function<int()>& body) {
        run_pass(name, body, triangles_, report);
    };
    const View& view = outlook_.view;
    uniforms_.set(scene_.atmosphere);
    uniforms_.set(FrameBlock{.time = static_cast<float>(std::fmod(scene_.seconds, kWorldPeriod))});
    uniforms_.set(view);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClearDepth(0.0);
    glDepthFunc(GL_GREATER);
    glEnable(GL_DEPTH_TEST);

    lamps_.draw_arrears(fittings_);
    pass("shadows", [&] { return lamps_.draw_shadows(fittings_); });
    pass("surfaces", [&] {
        screen_.begin_surfaces();
        const int draws = props_.draw_opaque(view);  // This also binds the finishes.
        return draws + fittings_.draw_surfaces();
    });
    pass("light", [&] {
        lamps_.bind();
        return screen_.light();
    });
    pass("figures", [&] {
        int draws = figures_.light();
        screen_.begin_lit();
        draws += figures_.draw_opaque(view);
        draws += figures_.draw_blended();
        return draws + props_.draw_ghosts(view);
    });
    pass("particles", [&] { return particles_.draw_sprites(); });
    glDisable(GL_DEPTH_TEST);
    pass("air", [&] { return screen_.draw_air(); });
    pass("post", [&] { return screen_.finish(); });

    if (report != nullptr) {
        report->meshes_in_view = fittings_.count_in_view();
        report->figures_in_view = figures_.count_in_view();
        report->props_stored = static_cast<int>(props_.stored_count());
    }
}

}  // namespace wildseed
