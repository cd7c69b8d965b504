#include "editor/ui/texture.hpp"

#include <epoxy/gl.h>

#include <bit>

namespace wildseed::editor::ui {

ImTextureID texture_id(unsigned gl_texture) {
    return std::bit_cast<ImTextureID>(std::uintptr_t{gl_texture});
}

Texture::Texture(const Image& image) {
    glCreateTextures(GL_TEXTURE_2D, 1, &name_);
    glTextureStorage2D(name_, 1, GL_RGBA8, image.width, image.height);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTextureSubImage2D(name_, 0, 0, 0, image.width, image.height, image.channels == 4 ? GL_RGBA : GL_RGB,
                        GL_UNSIGNED_BYTE, image.pixels.data());
    glTextureParameteri(name_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(name_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(name_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::~Texture() {
    if (name_ != 0) {
        glDeleteTextures(1, &name_);
    }
}

}  // namespace wildseed::editor::ui
