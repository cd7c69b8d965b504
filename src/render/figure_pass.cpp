#include "render/figure_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <numeric>

namespace wildseed {
namespace {

constexpr GLuint kLightBinding = 7;
constexpr GLuint kOwnShadowUnit = 25;
constexpr int kTilesAcross = 2;
constexpr int kLightGroup = 16;

// Each is the radius of a figure on the screen.
constexpr std::array kLeastPixels{110.0F, 42.0F};  // For each level of detail but the last.
constexpr float kLeastPixelsForTile = 70.0F;
constexpr float kLeastPixelsForOutline = 22.0F;
constexpr float kLeastPixelsSeen = 1.5F;

/// At low quality a figure gets the detail, and the tile, of one that is so much smaller.
float thrift(const Settings& settings) {
    return settings.detail > 0 ? 1.0F : 0.42F;
}

constexpr float kRoomToMove = 1.35F;  // A pose reaches this much further than the figure does at rest.

/// As Actor in actors.glsl.
struct ActorRecord {
    glm::vec3 origin;
    float line;
    glm::vec2 facing;
    int first_matrix;
    int first_weight;
    glm::vec3 iris;
    float subsurface;
    glm::vec3 middle;
    float radius;
    glm::vec4 flash;
    glm::vec3 eye_glow;
    float dissolved;
    glm::mat4 to_tile{1.0F};
    glm::vec4 tile{0.0F};
    std::array<glm::vec4, std::size_t{2} * kGuards> guards{};
};
static_assert(sizeof(ActorRecord) == 23 * sizeof(glm::vec4));

/// Fits a tile round as much of an actor as the camera sees, looking from between the camera and the sun.
void aim_tile(ActorRecord& record, int tile, float yaw, const View& view, glm::vec3 to_sun) {
    const glm::vec3 eye = turned(view.eye - record.origin, -yaw);
    const glm::vec3 forward = turned(view.forward, -yaw);
    const float depth = std::max(glm::dot(record.middle - eye, forward), 0.3F);
    const float radius = std::min(record.radius, depth * std::max(view.size.x, view.size.y) / view.focal_length * 0.6F);
    const glm::vec3 aside = eye + forward * depth - record.middle;
    const glm::vec3 centre =
        record.middle + aside * std::min((record.radius - radius) / (glm::length(aside) + 1e-6F), 1.0F);
    to_sun.y = std::clamp(to_sun.y, 0.25F, 0.58F);
    const glm::vec3 from =
        glm::normalize(glm::mix(glm::normalize(eye - centre), glm::normalize(turned(to_sun, -yaw)), 0.4F) +
                       glm::vec3(1e-3F, 0.22F, 0.0F));
    record.to_tile = View::box(centre, -from, {radius, radius, kOwnShadowDepth / 2.0F}).to_clip;
    record.tile = glm::vec4(glm::vec3(tile % kTilesAcross, tile / kTilesAcross, 1) / float{kTilesAcross}, radius);
}

void add_pose(ActorRecord& record, const Actor& actor, std::vector<glm::vec4>& poses) {
    const FigurePose& pose = actor.pose;
    record.first_matrix = static_cast<int>(poses.size());
    for (const SkinMatrix& matrix : pose.skin) {
        poses.insert(poses.end(), {matrix[0] * actor.scale, matrix[1] * actor.scale, matrix[2] * actor.scale});
    }
    record.first_weight = static_cast<int>(poses.size());
    poses.resize(poses.size() + pose.morphs.size() / 4 + 1);
    for (int morph = 0; morph < std::ssize(pose.morphs); ++morph) {
        poses[record.first_weight + morph / 4][morph % 4] = pose.morphs[morph];
    }
    for (std::size_t i = 0; i < kGuards && !pose.skin.empty(); ++i) {
        const Guard& guard = actor.figure->guards[i];
        record.guards[2 * i] =
            glm::vec4(glm::vec4(guard.from, 1.0F) * pose.skin[guard.binding], guard.from_radius) * actor.scale;
        record.guards[2 * i + 1] =
            glm::vec4(glm::vec4(guard.to, 1.0F) * pose.skin[guard.binding], guard.to_radius) * actor.scale;
    }
}

bool is_painted(const Figure& figure) {
    return !figure.materials.empty() && figure.materials.front().shading == FigureMaterial::Shading::painted;
}

void cull_faces(bool enabled, GLenum side) {
    (enabled ? glEnable : glDisable)(GL_CULL_FACE);
    glCullFace(side);
}

}  // namespace

FigurePass::FigurePass(const Settings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      light_(shaders.build("actor_light.glsl", {}, ShaderCompiler::Stages::compute)),
      own_depth_(shaders.build("figure_depth.glsl", "OWN")),
      world_depth_(shaders.build("figure_depth.glsl", "WORLD")),
      person_(shaders.build("person.glsl", "SURFACE")),
      person_outline_(shaders.build("person.glsl", "OUTLINE")),
      brows_(shaders.build("person.glsl", "BROWS")),
      imported_(shaders.build("imported.glsl", "SURFACE")),
      imported_outline_(shaders.build("imported.glsl", "OUTLINE")),
      own_shadows_(gl::make_texture({GL_DEPTH_COMPONENT16, glm::ivec2(settings.own_shadow_size)})),
      own_shadow_target_(gl::make_framebuffer()) {
    glTextureParameteri(own_shadows_.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(own_shadows_.id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glNamedFramebufferDrawBuffer(own_shadow_target_.id(), GL_NONE);
    glNamedFramebufferTexture(own_shadow_target_.id(), GL_DEPTH_ATTACHMENT, own_shadows_.id(), 0);
}

void FigurePass::give_tiles() {
    std::vector<Placed*> nearest;
    for (Placed& placed : placed_) {
        if (placed.seen && placed.pixels * thrift(*settings_) > kLeastPixelsForTile &&
            is_painted(*placed.actor->figure)) {
            nearest.push_back(&placed);
        }
    }
    std::ranges::stable_sort(nearest, std::greater{}, &Placed::pixels);
    for (int tile = 0; tile < std::min(kTilesAcross * kTilesAcross, static_cast<int>(nearest.size())); ++tile) {
        nearest[tile]->tile = tile;
    }
}

void FigurePass::prepare(const Scene& scene, const View& view) {
    store_.drop_abandoned();
    placed_.clear();
    for (const Actor& actor : scene.actors) {
        const StoredFigure& stored = store_.find(actor.figure);
        const glm::vec3 middle = relative_to(scene.camera, actor.position) +
                                 turned(stored.bounds().centre() * actor.scale, actor.yaw - 180.0F);
        const float radius = stored.bounds().radius() * actor.scale;
        const float pixels = radius * view.focal_length / std::max(glm::distance(middle, view.eye), 1e-3F);
        const auto by_size = static_cast<int>(
            std::ranges::count_if(kLeastPixels, [&](float least) { return pixels * thrift(*settings_) < least; }));
        // A file's own clips may take it anywhere, so only people and our own creatures, wings and all, are culled.
        const bool person = actor.figure->rig.is_humanoid();
        const bool seen =
            (!person && !is_painted(*actor.figure)) ||
            (pixels > kLeastPixelsSeen && view.sees(middle, radius * kRoomToMove * (person ? 1.0F : 2.0F)));
        placed_.push_back({&actor, &stored, middle, radius, pixels,
                           actor.level == Actor::kLevelBySize ? by_size : actor.level, seen && !actor.only_shadow});
    }
    // Neighbours in this order are drawn in one call.
    std::ranges::stable_sort(placed_, {},
                             [](const Placed& placed) { return std::tuple(placed.stored, placed.level, placed.seen); });
    give_tiles();

    std::vector<ActorRecord> records;
    std::vector<glm::vec4> poses;
    for (const Placed& placed : placed_) {
        const Actor& actor = *placed.actor;
        const float yaw = actor.yaw - 180.0F;
        const float pixel = placed.radius / placed.pixels;
        ActorRecord& record = records.emplace_back(ActorRecord{
            .origin = relative_to(scene.camera, actor.position),
            .line = std::min(mix(0.0006F, pixel * 1.15F * std::max(view.size.y / 900.0F, 1.0F), 0.68F), 0.007F),
            .facing = {cosine(yaw * kRadiansPerDegree), sine(yaw * kRadiansPerDegree)},
            .iris = actor.pose.iris,
            .subsurface = actor.subsurface ? 1.0F : 0.0F,
            .middle = placed.stored->bounds().centre() * actor.scale,
            .radius = placed.radius,
            .flash = actor.flash,
            .eye_glow = actor.eye_glow,
            .dissolved = actor.dissolved});
        add_pose(record, actor, poses);
        if (placed.tile >= 0) {
            aim_tile(record, placed.tile, yaw, view, scene.atmosphere.light_direction);
        }
    }
    records_.fill(records);
    poses_.fill(poses);
    lights_.fill(std::vector<std::array<glm::vec4, 5>>(records.size()));
}

const gl::Program* FigurePass::program_for(Job job, const Figure& figure, const FigurePart& part) const {
    const FigureMaterial& material = figure.materials[part.material];
    if (part.levels.front().empty()) {
        return nullptr;
    }
    const bool painted = material.shading == FigureMaterial::Shading::painted;
    const bool blended = material.alpha == FigureMaterial::Alpha::blended;
    const Paint paint = figure.vertices[part.levels.front().front()].paint;
    const bool solid = painted ? paint < Paint::eye : !blended;
    const auto only_if = [](bool wanted, const gl::Program& program) { return wanted ? &program : nullptr; };
    switch (job) {
        case Job::own_shadow:
            return only_if(solid, own_depth_);
        case Job::world_shadow:
            return only_if(solid, world_depth_);
        case Job::surface:
            return only_if(!blended, painted ? person_ : imported_);
        case Job::outline:
            return painted ? only_if(solid, person_outline_)
                           : only_if(solid && material.shading == FigureMaterial::Shading::toon &&
                                         material.toon.outline != Toon::Outline::none,
                                     imported_outline_);
        case Job::blended:
            return only_if(blended, imported_);
        case Job::brows:
            break;
    }
    return only_if(painted && paint == Paint::brow, brows_);
}

int FigurePass::draw(Job job, std::size_t first, int count, int level) {
    const Placed& placed = placed_[first];
    const Figure& figure = *placed.actor->figure;
    std::vector<std::size_t> order(figure.parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t part) { return figure.materials[figure.parts[part].material].toon.queue; });
    placed.stored->bind();
    record_window_.show(records_.id(), Unit::actors);
    pose_window_.show(poses_.id(), Unit::poses);
    light_window_.show(lights_.id(), Unit::actor_lights);
    int draws = 0;
    for (const std::size_t part : order) {
        const gl::Program* program = program_for(job, figure, figure.parts[part]);
        if (program == nullptr) {
            continue;
        }
        const FigureMaterial& material = figure.materials[figure.parts[part].material];
        const bool coloured = job == Job::surface || job == Job::blended;
        cull_faces(job == Job::outline || (coloured && !material.two_sided), job == Job::outline ? GL_FRONT : GL_BACK);
        if (job == Job::blended) {
            glDepthMask(material.toon.writes_depth ? GL_TRUE : GL_FALSE);
        }
        glUseProgram(program->id());
        glUniform1i(0, static_cast<GLint>(first));
        placed.stored->use_material(figure.parts[part].material, placed.actor->pose, material_);
        placed.stored->draw(part, level, count);
        ++draws;
    }
    cull_faces(false, GL_BACK);
    return draws;
}

int FigurePass::draw_each(Job job, int least_level, const std::function<bool(const Placed&)>& wanted) {
    int draws = 0;
    for (std::size_t first = 0, end = 1; first < placed_.size(); first = end++) {
        const Placed& placed = placed_[first];
        if (!wanted(placed)) {
            continue;
        }
        // Other figures' expressions may change their materials.
        while (is_painted(*placed.actor->figure) && end < placed_.size() && placed_[end].stored == placed.stored &&
               placed_[end].level == placed.level && wanted(placed_[end])) {
            ++end;
        }
        draws += draw(job, first, static_cast<int>(end - first), std::max(placed.level, least_level));
    }
    return draws;
}

int FigurePass::draw_shadows(const View& cascade) {
    return draw_each(Job::world_shadow, settings_->detail > 0 ? 1 : 2, [&](const Placed& placed) {
        return placed.pixels > kLeastPixelsForOutline && cascade.sees(placed.middle, placed.radius * kRoomToMove);
    });
}

int FigurePass::light() {
    if (placed_.empty()) {
        return 0;
    }
    record_window_.show(records_.id(), Unit::actors);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kLightBinding, lights_.id());
    glUseProgram(light_.id());
    glUniform1i(0, static_cast<GLint>(placed_.size()));
    glDispatchCompute(static_cast<GLuint>(placed_.size() + kLightGroup - 1) / kLightGroup, 1, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);

    int draws = 1;
    glBindTextureUnit(kOwnShadowUnit, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, own_shadow_target_.id());
    const int side = settings_->own_shadow_size / kTilesAcross;
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        if (const int tile = placed_[i].tile; tile >= 0) {
            const glm::ivec2 corner = glm::ivec2(tile % kTilesAcross, tile / kTilesAcross) * side;
            glClearTexSubImage(own_shadows_.id(), 0, corner.x, corner.y, 0, side, side, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                               nullptr);
            glViewport(corner.x, corner.y, side, side);
            draws += draw(Job::own_shadow, i, 1, placed_[i].level);
        }
    }
    glBindTextureUnit(kOwnShadowUnit, own_shadows_.id());
    return draws;
}

int FigurePass::draw_opaque(const View& view) {
    if (view.mirrored > 0.0F) {
        glFrontFace(GL_CW);
        const int draws = draw_each(Job::surface, 2, [&](const Placed& placed) {
            return placed.pixels > kLeastPixelsForOutline && view.sees(placed.middle, placed.radius * kRoomToMove);
        });
        glFrontFace(GL_CCW);
        return draws;
    }
    const int draws = draw_each(Job::surface, 0, &Placed::seen);
    return draws + draw_each(Job::outline, 0, [](const Placed& placed) {
               return placed.seen && placed.pixels > kLeastPixelsForOutline;
           });
}

int FigurePass::draw_blended() {
    glFrontFace(GL_CCW);  // The reflection leaves it mirrored.
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    int draws = draw_each(Job::blended, 0, &Placed::seen);
    glDepthMask(GL_FALSE);
    draws += draw_each(Job::brows, 0, [](const Placed& placed) { return placed.seen && placed.level == 0; });
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    return draws;
}

int FigurePass::draw_wires() {
    return draw_each(Job::surface, 0, &Placed::seen);
}

int FigurePass::count_in_view() const {
    return static_cast<int>(std::ranges::count_if(placed_, &Placed::seen));
}

}  // namespace wildseed
