#include "render/voxel/lens_pass.hpp"

#include "render/uniforms.hpp"

namespace wildseed {

LensPass::LensPass(const VoxelSettings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      bloom_(shaders.build("voxel_lens.glsl", "BLOOM")),
      lens_(shaders.build("voxel_lens.glsl", "LENS")) {}

void LensPass::resize(glm::ivec2 size) {
    constexpr int kGlowRows = 180;
    const bool fine = settings_->detail > 0;
    film_ = gl::Target::make(size, fine ? GL_RGBA16F : GL_RGBA8, true, settings_->samples);
    picture_ = gl::Target::make(size, GL_RGBA8);
    if (settings_->samples > 1) {
        resolved_ = gl::Target::make(size, GL_RGBA16F);
    }
    if (fine) {
        for (gl::Target& glow : glows_) {
            glow = gl::Target::make(size / std::max(size.y / kGlowRows, 2), GL_RGBA16F);
        }
    }
}

int LensPass::develop() {
    constexpr std::array kGlowSpreads{5.0F / 720.0F, 12.0F / 720.0F, 33.0F / 720.0F};
    if (settings_->samples > 1) {
        glBlitNamedFramebuffer(film_.framebuffer.id(), resolved_.framebuffer.id(), 0, 0, film_.size.x, film_.size.y, 0,
                               0, film_.size.x, film_.size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    const gl::Texture& scene = settings_->samples > 1 ? resolved_.colour : film_.colour;
    glBindVertexArray(no_vertices_.id());
    int draws = 1;
    if (settings_->detail > 0) {
        glUseProgram(bloom_.id());
        for (std::size_t level = 0; level < glows_.size(); ++level, ++draws) {
            glows_[level].bind();
            bind(Unit::source0, level == 0 ? scene : glows_[level - 1].colour);
            glUniform2f(0, kGlowSpreads[level], level == 0 ? 1.0F : 0.0F);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }
    picture_.bind();
    bind(Unit::source0, scene);
    bind(Unit::source1, glows_[1].colour);
    bind(Unit::source2, glows_[2].colour);
    glUseProgram(lens_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return draws;
}

}  // namespace wildseed
