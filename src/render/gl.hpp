#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <utility>

// Owners of OpenGL objects. All need a current context, also when they are destroyed.
namespace wildseed::gl {

enum class ObjectKind : std::uint8_t { buffer, texture, framebuffer, vertex_array, program, query };

void destroy(ObjectKind kind, GLuint id);

template <ObjectKind Kind>
class Object {
public:
    Object() = default;
    explicit Object(GLuint id) : id_(id) {}
    Object(const Object&) = delete;
    Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Object& operator=(const Object&) = delete;
    Object& operator=(Object&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Object() {
        if (id_ != 0) {
            destroy(Kind, id_);
        }
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Object<ObjectKind::buffer>;
using Texture = Object<ObjectKind::texture>;
using Framebuffer = Object<ObjectKind::framebuffer>;
using VertexArray = Object<ObjectKind::vertex_array>;
using Program = Object<ObjectKind::program>;
using Query = Object<ObjectKind::query>;

struct TextureDesc {
    GLenum format = GL_RGBA8;
    glm::ivec2 size{1};
    int layers = 0;  ///< Above 0 for an array.
    int mips = 1;
    GLenum wrap = GL_CLAMP_TO_EDGE;
};

/// Filtered linearly.
Texture make_texture(const TextureDesc& desc);

/// Fixed in size; may be rewritten with glNamedBufferSubData.
Buffer make_buffer(std::size_t bytes, const void* data = nullptr);
Framebuffer make_framebuffer();
VertexArray make_vertex_array();
Query make_query(GLenum target);

/// A buffer that is refilled whole, as often as every frame, without waiting for the draws that still read it.
class StreamBuffer {
public:
    StreamBuffer();

    template <class Range>
    void fill(const Range& values) {
        fill_bytes(std::as_bytes(std::span{values}));
    }

    [[nodiscard]] GLuint id() const { return buffer_.id(); }

private:
    void fill_bytes(std::span<const std::byte> bytes);

    Buffer buffer_;
};

/// Something to draw into.
struct Target {
    Framebuffer framebuffer;
    Texture colour;
    Texture depth;
    glm::ivec2 size{0};

    static Target make(glm::ivec2 size, GLenum format, bool with_depth = false, int samples = 1);

    /// Also sets the viewport.
    void bind() const;
};

/// OpenGL takes offsets into bound buffers as pointers.
inline const void* byte_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace wildseed::gl
