#include "render/pools.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace wildseed {

BufferPool::BufferPool(std::size_t element_bytes, std::size_t capacity)
    : element_bytes_(element_bytes), capacity_(capacity), buffer_(gl::make_buffer(element_bytes * capacity)) {
    remove({0, capacity});
}

void BufferPool::grow(std::size_t extra) {
    gl::Buffer larger = gl::make_buffer(element_bytes_ * (capacity_ + extra));
    glCopyNamedBufferSubData(buffer_.id(), larger.id(), 0, 0, static_cast<GLsizeiptr>(element_bytes_ * capacity_));
    buffer_ = std::move(larger);
    remove({capacity_, extra});
    capacity_ += extra;
}

BufferPool::Run BufferPool::add(const void* elements, std::size_t count) {
    if (count == 0) {
        return {};
    }
    const auto fits = [&](const auto& gap) { return gap.second >= count; };
    if (std::ranges::none_of(free_, fits)) {
        grow(std::max(count, capacity_ / 2));
    }
    const auto gap = free_.extract(std::ranges::find_if(free_, fits));
    remove({gap.key() + count, gap.mapped() - count});
    glNamedBufferSubData(buffer_.id(), static_cast<GLintptr>(element_bytes_ * gap.key()),
                         static_cast<GLsizeiptr>(element_bytes_ * count), elements);
    return {gap.key(), count};
}

void BufferPool::remove(Run run) {
    if (run.count == 0) {
        return;
    }
    if (const auto after = free_.extract(run.first + run.count)) {
        run.count += after.mapped();
    }
    const auto before =
        std::ranges::find_if(free_, [&](const auto& gap) { return gap.first + gap.second == run.first; });
    (before != free_.end() ? before->second : free_[run.first]) += run.count;
}

PictureArray::PictureArray(const Shape& shape, int layers)
    : shape_(shape), layers_(layers), texture_(make(layers)), single_(make(1)) {}

gl::Texture PictureArray::make(int layers) const {
    const GLenum format = shape_.channels == 2 ? GL_RG8 : GL_RGBA8;
    gl::Texture array = gl::make_texture({format, shape_.size, layers, shape_.mips});
    glTextureParameteri(array.id(), GL_TEXTURE_MIN_FILTER, shape_.filter);
    return array;
}

void PictureArray::copy(const gl::Texture& from, int layers, const gl::Texture& to, int first_layer) const {
    for (int mip = 0; mip < shape_.mips; ++mip) {
        const glm::ivec2 size = glm::max(shape_.size >> mip, 1);
        glCopyImageSubData(from.id(), GL_TEXTURE_2D_ARRAY, mip, 0, 0, 0, to.id(), GL_TEXTURE_2D_ARRAY, mip, 0, 0,
                           first_layer, size.x, size.y, layers);
    }
}

bool PictureArray::put(int layer, const Image& picture) {
    if (glm::ivec2(picture.width, picture.height) != shape_.size || picture.channels != shape_.channels) {
        return false;
    }
    if (layer >= layers_) {
        const int layers = layer + 1 + layers_ / 2;
        gl::Texture larger = make(layers);
        copy(texture_, layers_, larger, 0);
        texture_ = std::move(larger);
        layers_ = layers;
    }
    glTextureSubImage3D(single_.id(), 0, 0, 0, 0, picture.width, picture.height, 1,
                        shape_.channels == 2 ? GL_RG : GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    glGenerateTextureMipmap(single_.id());
    copy(single_, 1, texture_, layer);
    return true;
}

}  // namespace wildseed
