#include "render/prop_pass.hpp"

#include <bit>
#include <glm/gtc/type_ptr.hpp>

#include "core/hash.hpp"

namespace wildseed {
namespace {

constexpr GLuint kFirstPropUnit = 26;  // Colours, slopes, roofs and contacts, as in prop.glsl.

// Each is the radius of a fixture on the screen.
constexpr float kLeastPixelsForFine = 14.0F;
constexpr float kLeastPixelsShown = 1.2F;
constexpr float kFineReach = 70.0F;  // Metres, from its rim; half as far at low quality.

constexpr float kLeastTexelsCast = 1.5F;
constexpr float kLeastRadiusKept = 1.0F;

constexpr int kCoverSize = 256;
constexpr float kRoofReach = 48.0F;
constexpr float kLeastRadiusRoofing = 1.5F;
constexpr float kContactReach = 12.0F;
constexpr float kContactAbove = 0.2F;  // Of the camera, which is under any ceiling.
constexpr float kContactBelow = 4.0F;
constexpr float kLeastRadiusInContact = 0.2F;
constexpr double kRoofStep = 8 * 2.0 * kRoofReach / kCoverSize;
constexpr double kContactStep = 2.0 * kContactReach / kCoverSize;
constexpr int kRoofsKeptFrames = 30;  // Then they are redrawn, in case any has turned.

/// Looks straight down, from `above` a place to `below` it.
View view_from_above(const Camera& camera, glm::dvec3 place, float reach, float above, float below) {
    const glm::vec3 centre = relative_to(camera, place);
    const float depth = above + below;
    View view;
    view.orthographic = 1.0F;
    view.to_clip = glm::mat4(0.0F);
    view.to_clip[0][0] = 1.0F / reach;
    view.to_clip[2][1] = -1.0F / reach;
    view.to_clip[1][2] = 1.0F / depth;
    view.to_clip[3] = {-centre.x / reach, centre.z / reach, (below - centre.y) / depth, 1.0F};
    view.planes = {glm::vec4(kUnitX, reach - centre.x), glm::vec4(-kUnitX, reach + centre.x),
                   glm::vec4(kUnitZ, reach - centre.z), glm::vec4(-kUnitZ, reach + centre.z)};
    return view;
}

int draw_run(std::size_t first, std::size_t count, std::size_t first_instance, std::size_t instances) {
    if (count == 0) {
        return 0;
    }
    glDrawElementsInstancedBaseInstance(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                                        gl::byte_offset(first * sizeof(std::uint32_t)), static_cast<GLsizei>(instances),
                                        static_cast<GLuint>(first_instance));
    return 1;
}

}  // namespace

gl::VertexArray PropPass::make_layout() {
    gl::VertexArray layout = gl::make_vertex_array();
    GLuint location = 0;
    const auto add = [&](GLuint slot, GLint size, GLenum type, std::size_t offset) {
        glEnableVertexArrayAttrib(layout.id(), location);
        glVertexArrayAttribFormat(layout.id(), location, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                                  static_cast<GLuint>(offset));
        glVertexArrayAttribBinding(layout.id(), location++, slot);
    };
    add(kVertexSlot, 3, GL_FLOAT, offsetof(PropVertex, position));
    add(kVertexSlot, 3, GL_BYTE, offsetof(PropVertex, normal));
    add(kVertexSlot, 1, GL_UNSIGNED_BYTE, offsetof(PropVertex, occlusion));
    add(kVertexSlot, 2, GL_FLOAT, offsetof(PropVertex, uv));
    add(kVertexSlot, 4, GL_UNSIGNED_BYTE, offsetof(PropVertex, colour));  // And the finish.
    add(kVertexSlot, 1, GL_FLOAT, offsetof(PropVertex, glow));
    for (std::size_t row = 0; row < 4; ++row) {
        add(kInstanceSlot, 4, GL_FLOAT, row * sizeof(glm::vec4));
    }
    glVertexArrayBindingDivisor(layout.id(), kInstanceSlot, 1);
    return layout;
}

PropPass::PropPass(const Settings& settings, std::span<const FinishMaps> finishes, ShaderCompiler& shaders)
    : settings_(&settings),
      store_(finishes),
      surface_(shaders, "prop.glsl", "SURFACE"),
      depth_(shaders.build("prop.glsl", "DEPTH")),
      ghost_(shaders.build("prop.glsl", "GHOST")),
      layout_(make_layout()) {}

PropPass::HeightMap::HeightMap() : depths(gl::make_texture({GL_DEPTH_COMPONENT32F, glm::ivec2(kCoverSize)})) {
    glTextureParameteri(depths.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(depths.id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glNamedFramebufferDrawBuffer(target.id(), GL_NONE);
    glNamedFramebufferTexture(target.id(), GL_DEPTH_ATTACHMENT, depths.id(), 0);
}

void PropPass::prepare(const Scene& scene, const View& view) {
    store_.drop_abandoned();
    // The maps move by whole texels, so that the shade under eaves does not crawl.
    const glm::dvec3 eye = scene.camera.position;
    const glm::dvec3 roofs_middle = glm::round(eye / kRoofStep) * kRoofStep;
    glm::dvec3 contacts_middle = glm::round(eye / kContactStep) * kContactStep;
    contacts_middle.y = eye.y;
    roofs_.view = view_from_above(scene.camera, roofs_middle, kRoofReach, kRoofReach, kRoofReach);
    contacts_.view = view_from_above(scene.camera, contacts_middle, kContactReach, kContactAbove, kContactBelow);
    effects_ = scene.has_fires() || scene.has_weather();
    placed_.clear();
    const float fine_reach = settings_->detail > 0 ? kFineReach : kFineReach / 2.0F;
    for (const Fixture& fixture : scene.fixtures) {
        if (!fixture.prop) {
            continue;
        }
        const Prop& prop = *fixture.prop;
        const glm::quat& turn = fixture.rotation;
        const glm::vec3 origin = relative_to(scene.camera, fixture.position);
        const glm::vec3 middle = origin + turn * ((prop.low + prop.high) * 0.5F * fixture.scale);
        const float radius = glm::distance(prop.low, prop.high) * 0.5F * fixture.scale;
        const float distance = std::max(glm::distance(middle, view.eye), 1e-3F);
        const float pixels = radius * view.focal_length / distance;
        const bool by_size = pixels > kLeastPixelsForFine && distance - radius < fine_reach;
        const bool fine =
            fixture.detail == Fixture::Detail::by_size ? by_size : fixture.detail == Fixture::Detail::fine;
        placed_.push_back({.fixture = &fixture,
                           .record = {{origin, fixture.scale},
                                      {turn.x, turn.y, turn.z, turn.w},
                                      fixture.ghost,
                                      {fixture.highlight, fixture.glow},
                                      {1.0F - fixture.panes, fixture.flutter}},
                           .middle = middle,
                           .radius = radius,
                           .distance = distance,
                           .fine = scene.forced_level < 0 ? fine : scene.forced_level == 0,
                           .seen = pixels > kLeastPixelsShown && !fixture.only_shadow});
    }
    Hasher roofs;
    roofs.add(roofs_middle);
    for (const Placed& placed : placed_) {
        if (placed.covers(kLeastRadiusRoofing) && placed.fixture->casts_shadow &&
            roofs_.view.sees(placed.middle, placed.radius)) {
            roofs.add(placed.fixture->position).add(std::bit_cast<std::uintptr_t>(placed.fixture->prop.get()));
        }
    }
    if (std::exchange(roofs_hash_, roofs.value()) != roofs.value()) {
        roofs_age_ = kRoofsKeptFrames;
    }
    // Nearest first within each prop, and the props in the order of their nearest, to shade little that is hidden.
    std::ranges::stable_sort(placed_, {}, &Placed::distance);
    std::map<const Prop*, int> batches;
    for (Placed& placed : placed_) {
        placed.batch = batches.try_emplace(placed.fixture->prop.get(), static_cast<int>(batches.size())).first->second;
    }
    std::ranges::stable_sort(placed_, {}, [](const Placed& placed) { return std::pair(placed.batch, !placed.fine); });
}

int PropPass::draw(const gl::Program& program, const View& view, const Selection& selection) {
    std::vector<const Placed*> chosen;
    std::vector<Record> records;
    for (const Placed& placed : placed_) {
        if (view.sees(placed.middle, placed.radius) && selection.wanted(placed)) {
            chosen.push_back(&placed);
            records.push_back(placed.record);
        }
    }
    if (chosen.empty()) {
        return 0;
    }
    records_.fill(records);
    glUseProgram(program.id());
    glBindVertexArray(layout_.id());
    glVertexArrayVertexBuffer(layout_.id(), kInstanceSlot, records_.id(), 0, sizeof(Record));
    glFrontFace(view.mirrored > 0.0F ? GL_CW : GL_CCW);
    const auto run_of = [&](std::size_t i) {
        return std::pair(chosen[i]->batch, selection.may_be_fine && chosen[i]->fine);
    };
    int draws = 0;
    for (std::size_t first = 0, end = 1; first < chosen.size(); first = end++) {
        while (end < chosen.size() && run_of(end) == run_of(first)) {
            ++end;
        }
        const StoredProp& stored = store_.find(chosen[first]->fixture->prop);
        const StoredProp::Level& level = run_of(first).second ? stored.fine : stored.coarse;
        glVertexArrayVertexBuffer(layout_.id(), kVertexSlot, stored.vertices.id(), 0, sizeof(PropVertex));
        glVertexArrayElementBuffer(layout_.id(), stored.indices.id());
        const std::size_t culled = selection.culls_backs ? level.one_sided : 0;
        glEnable(GL_CULL_FACE);
        draws += draw_run(level.first, culled, first, end - first);
        glDisable(GL_CULL_FACE);
        draws += draw_run(level.first + culled, level.one_sided + level.two_sided - culled, first, end - first);
    }
    glFrontFace(GL_CCW);
    // A buffer that the layout still names would outlive its prop.
    glVertexArrayVertexBuffer(layout_.id(), kVertexSlot, 0, 0, 0);
    glVertexArrayElementBuffer(layout_.id(), 0);
    return draws;
}

int PropPass::draw_shadows(const View& cascade, bool kept) {
    const float half_width = 1.0F / glm::length(glm::vec3(glm::transpose(cascade.to_clip)[0]));
    const float texel = 2.0F * half_width / static_cast<float>(settings_->shadow_size);
    const float least = std::max(texel * kLeastTexelsCast, kept ? kLeastRadiusKept : 0.0F);
    return draw(depth_, cascade,
                {.wanted =
                     [&](const Placed& placed) {
                         return placed.fixture->casts_shadow && !placed.is_ghost() && placed.radius > least;
                     },
                 .may_be_fine = !kept && settings_->detail > 0,
                 .culls_backs = false});
}

int PropPass::draw_heights(const HeightMap& map, Uniforms& uniforms, float least_radius) {
    glBindFramebuffer(GL_FRAMEBUFFER, map.target.id());
    glViewport(0, 0, kCoverSize, kCoverSize);
    glClear(GL_DEPTH_BUFFER_BIT);
    uniforms.set(map.view);
    const auto wanted = [&](const Placed& placed) {
        return placed.covers(least_radius) && (placed.fixture->casts_shadow || &map == &contacts_);
    };
    return draw(depth_, map.view, {.wanted = wanted, .may_be_fine = false, .culls_backs = false});
}

int PropPass::draw_cover(Uniforms& uniforms) {
    if (placed_.empty()) {
        return 0;
    }
    glBindTextures(kFirstPropUnit + 2, 2, nullptr);
    int draws = 0;
    if (roofs_age_++ >= kRoofsKeptFrames) {
        draws += draw_heights(roofs_, uniforms, kLeastRadiusRoofing);
        roofs_age_ = 1;
    }
    return draws + (settings_->detail > 0 ? draw_heights(contacts_, uniforms, kLeastRadiusInContact) : 0);
}

void PropPass::use_maps(const gl::Program& program) const {
    const std::array maps{store_.colours().id(), store_.slopes().id(), roofs_.depths.id(), contacts_.depths.id()};
    glBindTextures(kFirstPropUnit, maps.size(), maps.data());
    glProgramUniformMatrix4fv(program.id(), 0, 1, GL_FALSE, glm::value_ptr(roofs_.view.to_clip));
    if (settings_->detail > 0) {
        glProgramUniformMatrix4fv(program.id(), 1, 1, GL_FALSE, glm::value_ptr(contacts_.view.to_clip));
    }
}

int PropPass::draw_opaque(const View& view) {
    const gl::Program& surface = surface_.with(effects_);
    use_maps(surface);
    const bool direct = view.mirrored == 0.0F;
    const auto shows = [&](const Placed& placed) {
        return placed.seen && !placed.is_ghost() && (direct || placed.fixture->reflected);
    };
    return draw(surface, view, {.wanted = shows, .may_be_fine = direct});
}

int PropPass::draw_ghosts(const View& view) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    const int draws = draw(ghost_, view, {[](const Placed& placed) { return placed.seen && placed.is_ghost(); }});
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    return draws;
}

int PropPass::draw_wires(const View& view) {
    return draw_opaque(view);
}

}  // namespace wildseed
