#include "render/indoors/indoor_screen.hpp"

namespace wildseed {
namespace {

constexpr float kMostSupersampledPixels = 3.2e6F;

}  // namespace

IndoorScreen::IndoorScreen(const IndoorSettings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      light_(shaders.build("indoor_light.glsl")),
      air_program_(shaders.build("indoor_air.glsl")),
      even_(shaders.build("indoor_grade.glsl", "EVEN")),
      blur_(shaders.build("post.glsl", "BLUR")),
      grade_(shaders.build("indoor_grade.glsl", "GRADE")),
      smooth_(shaders.build("post.glsl", "SMOOTH")) {}

void IndoorScreen::resize(glm::ivec2 size) {
    size = glm::max(size, 1);
    const float affordable =
        std::sqrt(kMostSupersampledPixels / static_cast<float>(size.x) / static_cast<float>(size.y));
    const glm::ivec2 drawn = glm::round(glm::vec2(size) * std::clamp(affordable, 1.0F, settings_->supersampling));

    surfaces_ = gl::Target::make(drawn, GL_RGBA8, true);
    normals_ = gl::make_texture({GL_RGBA16F, drawn});
    const std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glNamedFramebufferTexture(surfaces_.framebuffer.id(), both[1], normals_.id(), 0);
    glNamedFramebufferDrawBuffers(surfaces_.framebuffer.id(), both.size(), both.data());

    lit_ = gl::Target::make(drawn, GL_RGBA16F);
    lit_with_depth_ = gl::make_framebuffer();
    glNamedFramebufferTexture(lit_with_depth_.id(), GL_COLOR_ATTACHMENT0, lit_.colour.id(), 0);
    glNamedFramebufferTexture(lit_with_depth_.id(), GL_DEPTH_ATTACHMENT, surfaces_.depth.id(), 0);

    raw_air_ = gl::Target::make(drawn / 2, GL_RGBA16F);
    air_ = gl::Target::make(drawn / 2, GL_RGBA16F);
    graded_ = gl::Target::make(drawn, GL_RGBA8);
    picture_ = gl::Target::make(size, GL_RGBA8);
    bloom_.clear();
    const int first = settings_->shared.detail > 0 ? 1 : 2;
    for (int level = first; level < first + settings_->shared.bloom_levels; ++level) {
        bloom_.push_back(gl::Target::make(drawn / (1 << level), GL_RGBA16F));
    }
}

int IndoorScreen::fill(const gl::Target& target, const gl::Program& program, const gl::Texture& source) {
    target.bind();
    bind(Unit::source0, source);
    glUseProgram(program.id());
    glBindVertexArray(no_vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return 1;
}

void IndoorScreen::begin_surfaces() {
    surfaces_.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

int IndoorScreen::light() {
    bind(Unit::source1, normals_);
    bind(Unit::source2, surfaces_.depth);
    return fill(lit_, light_, surfaces_.colour);
}

void IndoorScreen::begin_lit() const {
    glBindFramebuffer(GL_FRAMEBUFFER, lit_with_depth_.id());
    glViewport(0, 0, lit_.size.x, lit_.size.y);
}

int IndoorScreen::draw_air() {
    bind(Unit::materials, lit_.colour);
    const int draws = fill(raw_air_, air_program_, surfaces_.colour);
    return draws + fill(air_, even_, raw_air_.colour);
}

int IndoorScreen::finish() {
    int draws = 0;
    for (std::size_t level = 0; level < bloom_.size(); ++level) {
        draws += fill(bloom_[level], blur_, level == 0 ? lit_.colour : bloom_[level - 1].colour);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = bloom_.size() - 1; level > 0; --level) {
        draws += fill(bloom_[level - 1], blur_, bloom_[level].colour);
    }
    glDisable(GL_BLEND);

    bind(Unit::source1, bloom_.front().colour);
    bind(Unit::materials, air_.colour);
    draws += fill(graded_, grade_, lit_.colour);
    return draws + fill(picture_, smooth_, graded_.colour);
}

}  // namespace wildseed
