#include "render/gl.hpp"

#include <algorithm>

namespace wildseed::gl {

void destroy(ObjectKind kind, GLuint id) {
    switch (kind) {
        case ObjectKind::buffer:
            glDeleteBuffers(1, &id);
            break;
        case ObjectKind::texture:
            glDeleteTextures(1, &id);
            break;
        case ObjectKind::framebuffer:
            glDeleteFramebuffers(1, &id);
            break;
        case ObjectKind::vertex_array:
            glDeleteVertexArrays(1, &id);
            break;
        case ObjectKind::program:
            glDeleteProgram(id);
            break;
        case ObjectKind::query:
            glDeleteQueries(1, &id);
            break;
    }
}

Texture make_texture(const TextureDesc& desc) {
    GLuint id = 0;
    if (desc.layers > 0) {
        glCreateTextures(GL_TEXTURE_2D_ARRAY, 1, &id);
        glTextureStorage3D(id, desc.mips, desc.format, desc.size.x, desc.size.y, desc.layers);
    } else {
        glCreateTextures(GL_TEXTURE_2D, 1, &id);
        glTextureStorage2D(id, desc.mips, desc.format, desc.size.x, desc.size.y);
    }
    glTextureParameteri(id, GL_TEXTURE_MIN_FILTER, desc.mips > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTextureParameteri(id, GL_TEXTURE_WRAP_S, static_cast<GLint>(desc.wrap));
    glTextureParameteri(id, GL_TEXTURE_WRAP_T, static_cast<GLint>(desc.wrap));
    return Texture(id);
}

Buffer make_buffer(std::size_t bytes, const void* data) {
    GLuint id = 0;
    glCreateBuffers(1, &id);
    glNamedBufferStorage(id, static_cast<GLsizeiptr>(std::max<std::size_t>(bytes, 1)), bytes > 0 ? data : nullptr,
                         GL_DYNAMIC_STORAGE_BIT);
    return Buffer(id);
}

Framebuffer make_framebuffer() {
    GLuint id = 0;
    glCreateFramebuffers(1, &id);
    return Framebuffer(id);
}

VertexArray make_vertex_array() {
    GLuint id = 0;
    glCreateVertexArrays(1, &id);
    return VertexArray(id);
}

Query make_query(GLenum target) {
    GLuint id = 0;
    glCreateQueries(target, 1, &id);
    return Query(id);
}

StreamBuffer::StreamBuffer() {
    GLuint id = 0;
    glCreateBuffers(1, &id);
    buffer_ = Buffer(id);
}

void StreamBuffer::fill_bytes(std::span<const std::byte> bytes) {
    glNamedBufferData(buffer_.id(), static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
}

Target Target::make(glm::ivec2 size, GLenum format, bool with_depth, int samples) {
    Target target;
    target.size = {std::max(size.x, 1), std::max(size.y, 1)};
    target.framebuffer = make_framebuffer();
    const auto attach = [&](GLenum slot_format, GLenum slot) {
        Texture texture;
        if (samples > 1) {
            GLuint id = 0;
            glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE, 1, &id);
            glTextureStorage2DMultisample(id, samples, slot_format, target.size.x, target.size.y, GL_TRUE);
            texture = Texture(id);
        } else {
            texture = make_texture({slot_format, target.size});
        }
        glNamedFramebufferTexture(target.framebuffer.id(), slot, texture.id(), 0);
        return texture;
    };
    target.colour = attach(format, GL_COLOR_ATTACHMENT0);
    if (with_depth) {
        target.depth = attach(GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    }
    return target;
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glViewport(0, 0, size.x, size.y);
}

}  // namespace wildseed::gl
