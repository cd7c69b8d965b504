#include "render/post_pass.hpp"

namespace wildseed {

PostPass::PostPass(const Settings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      blur_(shaders.build("post.glsl", "BLUR")),
      shafts_program_(shaders.build("post.glsl", "SHAFTS")),
      grade_(shaders.build("post.glsl", "GRADE")),
      smooth_(shaders.build("post.glsl", "SMOOTH")),
      no_vertices_(gl::make_vertex_array()) {}

void PostPass::resize(glm::ivec2 size) {
    if (settings_->samples > 1) {
        resolved_ = gl::Target::make(size, GL_RGBA16F, true);
    } else {
        graded_ = gl::Target::make(size, GL_RGBA8);
    }
    raw_shafts_ = gl::Target::make(size / 3, GL_RGBA16F);
    shafts_ = gl::Target::make(size / 3, GL_RGBA16F);
    picture_ = gl::Target::make(size, GL_RGBA8);
    bloom_.clear();
    const int first = settings_->detail > 0 ? 1 : 2;
    for (int level = first; level < first + settings_->bloom_levels; ++level) {
        bloom_.push_back(gl::Target::make(size / (1 << level), GL_RGBA16F));
    }
}

void PostPass::fill(const gl::Target& target, const gl::Program& program, const gl::Texture& source) {
    target.bind();
    bind(Unit::source0, source);
    glUseProgram(program.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++draws_;
}

int PostPass::draw(const gl::Target& scene) {
    draws_ = 0;
    glBindVertexArray(no_vertices_.id());
    const bool multisampled = settings_->samples > 1;
    if (multisampled) {
        glBlitNamedFramebuffer(scene.framebuffer.id(), resolved_.framebuffer.id(), 0, 0, scene.size.x, scene.size.y, 0,
                               0, scene.size.x, scene.size.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    const gl::Target& linear = multisampled ? resolved_ : scene;
    if (settings_->detail > 0) {
        fill(raw_shafts_, shafts_program_, linear.depth);
        fill(shafts_, blur_, raw_shafts_.colour);
    }

    for (std::size_t level = 0; level < bloom_.size(); ++level) {
        fill(bloom_[level], blur_, level == 0 ? linear.colour : bloom_[level - 1].colour);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = bloom_.size() - 1; level > 0; --level) {
        fill(bloom_[level - 1], blur_, bloom_[level].colour);
    }
    glDisable(GL_BLEND);

    bind(Unit::source1, bloom_.front().colour);
    bind(Unit::source2, shafts_.colour);
    fill(multisampled ? picture_ : graded_, grade_, linear.colour);
    if (!multisampled) {
        fill(picture_, smooth_, graded_.colour);
    }
    return draws_;
}

}  // namespace wildseed
