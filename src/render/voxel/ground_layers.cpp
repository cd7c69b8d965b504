#include "render/voxel/ground_layers.hpp"

#include "render/uniforms.hpp"

namespace wildseed {
namespace {

constexpr float kLargestShadowSide = 2048.0F;
constexpr int kPaintMips = 3;

// A strip of the marks is faded at a time, so that no frame pays for all.
constexpr int kFadeStrips = 16;
constexpr float kFadeRoundSeconds = 2.0F;
constexpr float kMarkHalfLife = 100.0F;

// The kinds of the SHADE variant of voxel_marks.glsl.
constexpr float kContactPatch = 0.0F;
constexpr float kSmokePatch = 1.0F;
constexpr float kLightPatch = 2.0F;
constexpr float kContactSpread = 4.0F;
constexpr float kContactHeight = 16.0F;

constexpr glm::vec4 kFromTheSun{VoxelLand::kSun, 0.0F};

glm::vec2 along_sun(glm::vec3 point) {
    return flat(point) - flat(VoxelLand::kSun) * (point.y / VoxelLand::kSun.y);
}

/// All the ground that the shadow of what is in a ball, or its contact shade, can touch.
Area shaded_by(const std::pair<glm::vec3, float>& ball) {
    const glm::vec2 shadow = along_sun(ball.first);
    const glm::vec2 foot = flat(ball.first);
    const float stretched = ball.second / VoxelLand::kSun.y;
    const float spread = ball.second + 2.0F * kContactSpread;
    return {glm::min(shadow - stretched, foot - spread), glm::max(shadow + stretched, foot + spread)};
}

bool areas_meet(const Area& a, const Area& b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

/// The ground in sight, and what else can shade things that stand on it.
Area ground_in_sight(const VoxelCamera& camera) {
    constexpr float kWidestAspect = 2.6F;
    Area area = Area::around(flat(camera.target), 0.0);
    for (const glm::vec2 corner : {glm::vec2(-1.0F), {1.0F, -1.0F}, {-1.0F, 1.0F}, {1.0F, 1.0F}}) {
        const glm::dvec2 place = camera.ground_at(corner, kWidestAspect);
        area = {glm::min(area.low, place), glm::max(area.high, place)};
    }
    return area.grown(80.0);
}

}  // namespace

std::pair<glm::vec3, float> ball_round(const VoxelInstance& instance) {
    const VoxelSkin& skin = *instance.skin;
    const glm::vec3 half = 0.5F * (skin.high - skin.low);
    return {instance.matrix * glm::vec4(skin.low + half, 1.0F), glm::length(glm::mat3(instance.matrix) * half)};
}

GroundLayers::GroundLayers(const VoxelSettings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      mark_program_(shaders.build("voxel_marks.glsl", "MARK")),
      fade_program_(shaders.build("voxel_marks.glsl", "FADE")),
      shade_program_(shaders.build("voxel_marks.glsl", "SHADE")),
      shadow_program_(shaders.build("voxel.glsl", "SHADOW")) {
    for (GLuint row = 0; row < 3; ++row) {
        describe_attribute(layout_, 0, row, 4, GL_FLOAT, row * sizeof(glm::vec4));
    }
    glVertexArrayBindingDivisor(layout_.id(), 0, 1);
}

void GroundLayers::resize(const VoxelLand& land) {
    area_ = land.area;
    const glm::ivec2 size(land.ground.width, land.ground.height);
    const glm::vec2 span(area_.high - area_.low);
    shadow_texels_ = std::min(settings_->shadow_texels, kLargestShadowSide / std::max(span.x, span.y));
    paint_ = {gl::make_framebuffer(), gl::make_texture({GL_RGBA8, size, 0, kPaintMips, GL_MIRRORED_REPEAT}), {}, size};
    glNamedFramebufferTexture(paint_.framebuffer.id(), GL_COLOR_ATTACHMENT0, paint_.colour.id(), 0);
    if (settings_->detail == 0) {
        glTextureParameteri(paint_.colour.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    marks_ = gl::Target::make(size, GL_RGBA16);  // Eight bits would stop fading half way.
    scenery_shadows_ = gl::Target::make(glm::ivec2(span * shadow_texels_), GL_RGBA8);
    shadows_ = gl::Target::make(scenery_shadows_.size, GL_RGBA8);
    scenery_is_cast_ = false;
}

void GroundLayers::paint(const VoxelLand& land) {
    glTextureSubImage2D(paint_.colour.id(), 0, 0, 0, paint_.size.x, paint_.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        land.ground.pixels.data());
    paint_.bind();
    draw_marks(land.marks);
    glGenerateTextureMipmap(paint_.colour.id());
    glClearTexImage(marks_.colour.id(), 0, GL_RGBA, GL_FLOAT, nullptr);
}

int GroundLayers::draw_patches(const gl::Program& program) {
    if (patches_.empty()) {
        return 0;
    }
    patch_buffer_.fill(patches_);
    glVertexArrayVertexBuffer(layout_.id(), 0, patch_buffer_.id(), 0, sizeof(Patch));
    glBindVertexArray(layout_.id());
    glUseProgram(program.id());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(patches_.size()));
    patches_.clear();
    return 1;
}

int GroundLayers::draw_marks(std::span<const GroundMark> marks) {
    for (const GroundMark& mark : marks) {
        patches_.push_back({{mark.place, mark.half},
                            {mark.turn, static_cast<float>(mark.kind), mark.strength, 0.0F},
                            {mark.colour, 0.0F}});
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const int draws = draw_patches(mark_program_);
    glDisable(GL_BLEND);
    return draws;
}

int GroundLayers::stamp(const VoxelScene& scene) {
    constexpr float kStripSeconds = kFadeRoundSeconds / kFadeStrips;
    marks_.bind();
    unfaded_seconds_ += scene.seconds_passed;
    const auto due = static_cast<int>(unfaded_seconds_ / kStripSeconds);
    unfaded_seconds_ -= static_cast<float>(due) * kStripSeconds;
    const glm::vec2 half = 0.5 * (area_.high - area_.low) / glm::dvec2(1.0, kFadeStrips);
    for (int strip = 0; strip < std::min(due, kFadeStrips); ++strip) {
        const int rounds = (due - strip + kFadeStrips - 1) / kFadeStrips;
        const float lost = 1.0F - power(0.5F, static_cast<float>(rounds) * kFadeRoundSeconds / kMarkHalfLife);
        const glm::vec2 place(1.0F, static_cast<float>(2 * ((next_strip_ + strip) % kFadeStrips) + 1));
        patches_.push_back({{glm::vec2(area_.low) + half * place, half}, {0.0F, 0.0F, lost, 0.0F}, {}});
    }
    next_strip_ = (next_strip_ + due) % kFadeStrips;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    const int draws = draw_patches(fade_program_);
    return draws + draw_marks(scene.new_marks);
}

int GroundLayers::cast(std::span<const VoxelInstance> instances, SkinBatch& batch, int level, const Area& within) {
    for (const VoxelInstance& instance : instances) {
        const auto ball = ball_round(instance);
        if (!areas_meet(shaded_by(ball), within)) {
            continue;
        }
        batch.add(instance, level, SkinBatch::faces_towards(instance, kFromTheSun));
        if (instance.contact > 0.0F) {
            const glm::vec2 ahead = flat(glm::vec3(instance.matrix[0]));
            const glm::vec2 half = 0.5F * flat(instance.skin->high - instance.skin->low) * glm::length(ahead);
            const float nearness = ramp(kContactHeight, 2.0F, instance.matrix[3].y);
            patches_.push_back({{flat(ball.first), half + kContactSpread},
                                {arc_tangent(ahead.y, ahead.x), kContactPatch, instance.contact * nearness, 0.0F},
                                {}});
        }
    }
    glUseProgram(shadow_program_.id());
    const int draws = batch.draw();
    return draws + draw_patches(shade_program_);
}

int GroundLayers::cast_scenery(const VoxelScene& scene, SkinBatch& batch) {
    constexpr std::size_t kMostChanges = 24;
    std::vector<Area> stale;
    if (!std::exchange(scenery_is_cast_, true) || scene.changed.size() > kMostChanges) {
        stale.push_back(area_);
    } else {
        std::ranges::transform(scene.changed, std::back_inserter(stale), shaded_by);
    }
    scenery_shadows_.bind();
    glEnable(GL_SCISSOR_TEST);
    int draws = 0;
    for (const Area& area : stale) {
        const glm::ivec2 low(glm::floor((area.low - area_.low) * double{shadow_texels_}));
        const glm::ivec2 high(glm::ceil((area.high - area_.low) * double{shadow_texels_}));
        glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
        glClear(GL_COLOR_BUFFER_BIT);
        draws += cast(scene.scenery, batch, shadow_texels_ < 0.75F ? 1 : 0, area.grown(2.0 / shadow_texels_));
    }
    glDisable(GL_SCISSOR_TEST);
    return draws;
}

int GroundLayers::cast_shadows(const VoxelScene& scene, SkinBatch& batch, int level) {
    wildseed::bind(Unit::source0, {});
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    int draws = cast_scenery(scene, batch);
    glCopyImageSubData(scenery_shadows_.colour.id(), GL_TEXTURE_2D, 0, 0, 0, 0, shadows_.colour.id(), GL_TEXTURE_2D, 0,
                       0, 0, 0, shadows_.size.x, shadows_.size.y, 1);
    shadows_.bind();
    for (const VoxelInstance& puff : scene.smoke) {
        const auto [middle, radius] = ball_round(puff);
        patches_.push_back({{along_sun(middle), glm::vec2(0.75F * radius)}, {0.0F, kSmokePatch, 1.0F, 0.0F}, {}});
    }
    for (const VoxelLight& light : scene.lights) {
        const glm::vec4 details(0.0F, kLightPatch, light.position.y / light.radius, 0.0F);
        patches_.push_back({{flat(light.position), glm::vec2(light.radius)}, details, {}});
    }
    return draws + cast(scene.movers, batch, level, ground_in_sight(scene.camera));
}

std::size_t GroundLayers::shadow_triangles(const VoxelScene& scene, int level) {
    const Area sight = ground_in_sight(scene.camera);
    std::size_t triangles = 0;
    for (const VoxelInstance& mover : scene.movers) {
        if (areas_meet(shaded_by(ball_round(mover)), sight)) {
            triangles += SkinBatch::triangles_of(*mover.skin, level, SkinBatch::faces_towards(mover, kFromTheSun));
        }
    }
    return triangles;
}

void GroundLayers::bind() const {
    wildseed::bind(Unit::source0, shadows_.colour);
    wildseed::bind(Unit::source1, paint_.colour);
    wildseed::bind(Unit::source2, marks_.colour);
}

}  // namespace wildseed
