#pragma once

#include <map>
#include <span>

#include "core/image.hpp"
#include "render/gl.hpp"

// Storage on the GPU that can be added to. Each keeps some room spare, and grows by a copy on the GPU.
namespace wildseed {

/// A buffer whose runs of elements are handed out and taken back.
class BufferPool {
public:
    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    BufferPool(std::size_t element_bytes, std::size_t capacity);

    /// May change `id`.
    Run add(const void* elements, std::size_t count);
    void remove(Run run);

    [[nodiscard]] GLuint id() const { return buffer_.id(); }

private:
    void grow(std::size_t extra);

    std::size_t element_bytes_;
    std::size_t capacity_;
    gl::Buffer buffer_;
    std::map<std::size_t, std::size_t> free_;  ///< Counts by first element.
};

/// A mipmapped array of equal pictures.
class PictureArray {
public:
    struct Shape {
        glm::ivec2 size;
        int channels;  ///< 2 or 4.
        int mips;
        GLint filter = GL_LINEAR_MIPMAP_LINEAR;
    };

    PictureArray(const Shape& shape, int layers);

    /// False, with nothing done, for a picture of another shape. A layer past the end makes the array grow.
    bool put(int layer, const Image& picture);

    [[nodiscard]] const gl::Texture& texture() const { return texture_; }

private:
    [[nodiscard]] gl::Texture make(int layers) const;
    void copy(const gl::Texture& from, int layers, const gl::Texture& to, int first_layer) const;

    Shape shape_;
    int layers_;
    gl::Texture texture_;
    gl::Texture single_;  ///< Where a picture's mipmaps are made.
};

}  // namespace wildseed
