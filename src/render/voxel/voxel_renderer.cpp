#include "render/voxel/voxel_renderer.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "core/figure/transform.hpp"
#include "render/make_renderer.hpp"
#include "render/picture.hpp"

namespace wildseed {
namespace {

constexpr GLuint kVoxelBlockBinding = 20;
constexpr float kPortraitPitch = 22.0F;

/// Depth is reversed, as for the other renderer, which may share the context.
void begin_voxel_frame() {
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClearDepth(0.0);
    glDepthFunc(GL_GREATER);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
}

/// An orthographic view that the instances just fill.
glm::mat4 portrait_view(std::span<const VoxelInstance> instances) {
    const glm::mat4 view = glm::mat4_cast(rotation_about(kUnitX, kPortraitPitch * kRadiansPerDegree));
    glm::vec3 low(1e9F);
    glm::vec3 high(-1e9F);
    for (const VoxelInstance& instance : instances) {
        const glm::mat4 to_view = view * instance.matrix;
        for (const VoxelVertex& vertex : instance.skin->levels.front().vertices) {
            const glm::vec3 point = to_view * glm::vec4(vertex.position, 1.0F);
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    const glm::vec3 middle = 0.5F * (low + high);
    const float half = 0.52F * std::max(high.x - low.x, high.y - low.y);
    return glm::orthoRH_ZO(middle.x - half, middle.x + half, middle.y - half, middle.y + half, 1.0F - low.z,
                           -1.0F - high.z) *
           view;
}

}  // namespace

Result<std::unique_ptr<VoxelRenderer>> VoxelRenderer::create(Quality quality, glm::ivec2 size) {
    const VoxelSettings& settings = VoxelSettings::of(quality);
    ShaderCompiler shaders(
        fmt::format("#define DETAIL {}\n#define LIGHTS {}\n#define MOST_LIGHTS {}\n#define BLUR_TAPS {}\n",
                    settings.detail, settings.lights, VoxelSettings::kMostLights, settings.blur_taps));
    return make_renderer<VoxelRenderer>(shaders, size, settings);
}

VoxelRenderer::VoxelRenderer(const VoxelSettings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      chooser_(settings),
      layers_(settings, shaders),
      lens_(settings, shaders),
      solid_(shaders.build("voxel.glsl", "SOLID")),
      smoke_(shaders.build("voxel.glsl", "SMOKE")),
      flame_(shaders.build("voxel.glsl", "FLAME")),
      glow_(shaders.build("voxel.glsl", "GLOW")),
      portrait_(shaders.build("voxel.glsl", "SOLID PORTRAIT")),
      cube_(shaders.build("voxel_cubes.glsl", "SOLID")),
      cube_shadow_(shaders.build("voxel_cubes.glsl", "SHADOW")),
      ground_(shaders.build("voxel_ground.glsl")) {
    describe_attribute(cube_layout_, 0, 0, 4, GL_FLOAT, offsetof(CubePose, position));
    describe_attribute(cube_layout_, 0, 1, 4, GL_FLOAT, offsetof(CubePose, rotation));
    describe_attribute(cube_layout_, 0, 2, GL_BGRA, GL_UNSIGNED_BYTE, offsetof(CubePose, colour), true);
    glVertexArrayElementBuffer(cube_layout_.id(), cube_indices_.id());
}

void VoxelRenderer::resize(glm::ivec2 size) {
    size = glm::max(size, 1);
    if (size != this->size()) {
        lens_.resize(size);
    }
}

void VoxelRenderer::lay_land(const VoxelLand& land) {
    area_ = land.area;
    layers_.resize(land);
    begin_voxel_frame();
    set(block_for({}));
    layers_.paint(land);
}

VoxelRenderer::Block VoxelRenderer::block_for(const VoxelScene& scene) const {
    const VoxelCamera& camera = scene.camera;
    const glm::vec2 pixels(size());
    std::vector<VoxelLight> lights = scene.lights;
    std::ranges::stable_sort(lights, std::greater{}, &VoxelLight::radius);
    lights.resize(std::min<std::size_t>(lights.size(), settings_->lights));
    Block block{.to_clip = camera.to_clip(pixels.x / pixels.y),
                .eye = {camera.eye(), camera.range},
                .sun = {VoxelLand::kSun, layers_.shadow_texels()},
                .map = {area_.low, 1.0 / (area_.high - area_.low)},
                .focus = {camera.sharp_row, camera.sharp_band, camera.blur, static_cast<float>(lights.size())},
                .size = {pixels, 1.0F / pixels}};
    std::ranges::transform(lights, block.lights.begin(),
                           [](const VoxelLight& light) { return glm::vec4(light.position, light.radius); });
    return block;
}

void VoxelRenderer::set(const Block& block) {
    glNamedBufferSubData(block_.id(), 0, sizeof(Block), &block);
    glBindBufferBase(GL_UNIFORM_BUFFER, kVoxelBlockBinding, block_.id());
}

int VoxelRenderer::draw_list(const gl::Program& program, std::span<const DetailChooser::Choice> choices) {
    chooser_.add(choices, batch_);
    glUseProgram(program.id());
    glEnable(GL_CULL_FACE);
    const int draws = batch_.draw();
    glDisable(GL_CULL_FACE);
    return draws;
}

int VoxelRenderer::draw_cubes(const VoxelScene& scene, bool as_shadows) {
    if (scene.cubes.empty()) {
        return 0;
    }
    const auto count = static_cast<GLsizei>(scene.cubes.size());
    glVertexArrayVertexBuffer(cube_layout_.id(), 0, cubes_.id(), 0, sizeof(CubePose));
    glVertexArrayBindingDivisor(cube_layout_.id(), 0, as_shadows ? 0 : 1);
    glBindVertexArray(cube_layout_.id());
    glUseProgram(as_shadows ? cube_shadow_.id() : cube_.id());
    if (as_shadows) {
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDrawArrays(GL_POINTS, 0, count);
        glDisable(GL_PROGRAM_POINT_SIZE);
    } else {
        glDrawElementsInstanced(GL_TRIANGLES, 18, GL_UNSIGNED_SHORT, nullptr, count);
    }
    return 1;
}

int VoxelRenderer::draw_ground() {
    glUseProgram(ground_.id());
    glBindVertexArray(no_vertices_.id());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    return 1;
}

int VoxelRenderer::draw_effects() {
    int draws = draw_list(flame_, chooser_.flames);
    draws += draw_list(glow_, chooser_.glows);
    // What stands out has left its mark in the alpha channel, and smoke lets that share of it through.
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE_MINUS_DST_ALPHA, GL_DST_ALPHA, GL_ZERO, GL_ONE);
    draws += draw_list(smoke_, chooser_.smoke);
    glDisable(GL_BLEND);
    return draws;
}

void VoxelRenderer::draw(const VoxelScene& scene, FrameReport* report) {
    const auto pass = [&](std::string_view name, const std::function<int()>& body) {
        run_pass(name, body, triangles_, report);
    };
    batch_.drop_abandoned();
    chooser_.choose(scene, size());
    begin_voxel_frame();
    set(block_for(scene));
    cubes_.fill(scene.cubes);

    pass("marks", [&] { return layers_.stamp(scene); });
    pass("shadows", [&] {
        int draws = layers_.cast_shadows(scene, batch_, chooser_.shadow_level());
        draws += draw_cubes(scene, true);
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
        return draws;
    });
    pass("voxels", [&] {
        lens_.film().bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        layers_.bind();
        const int draws = draw_list(solid_, chooser_.solids);
        return draws + draw_list(solid_, chooser_.trimmings);
    });
    pass("cubes", [&] { return draw_cubes(scene, false); });
    pass("ground", [&] { return draw_ground(); });
    pass("effects", [&] { return draw_effects(); });
    glDisable(GL_DEPTH_TEST);
    pass("lens", [&] { return lens_.develop(); });
    if (report != nullptr) {
        report->meshes_in_view = static_cast<int>(chooser_.solids.size() + chooser_.trimmings.size());
        report->props_stored = static_cast<int>(batch_.stored_count());
    }
}

Image VoxelRenderer::portrait(std::span<const VoxelInstance> instances, int side) {
    const gl::Target target = gl::Target::make(glm::ivec2(side), GL_RGBA8, true);
    batch_.drop_abandoned();
    begin_voxel_frame();
    set({.to_clip = portrait_view(instances), .eye = {0.0F, 3000.0F, 9000.0F, 1e6F}, .sun = {VoxelLand::kSun, 1.0F}});
    target.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    for (const VoxelInstance& instance : instances) {
        batch_.add(instance, 0, ~0U);
    }
    draw_list(portrait_, {});
    glDisable(GL_DEPTH_TEST);
    return read_target(target, 4);
}

void VoxelRenderer::present(glm::ivec2 window_size) const {
    present_target(lens_.picture(), window_size);
}

Image VoxelRenderer::read_picture() const {
    return read_target(lens_.picture(), 3);
}

}  // namespace wildseed
