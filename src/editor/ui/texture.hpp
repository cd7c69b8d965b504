#pragma once

#include "core/image.hpp"
#include "editor/ui/theme.hpp"

namespace wildseed::editor::ui {

ImTextureID texture_id(unsigned gl_texture);

/// An RGB or RGBA picture on the GPU. Replace one before it is drawn in a frame, never after.
class Texture {
public:
    Texture() = default;
    explicit Texture(const Image& image);
    Texture(Texture&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Texture& operator=(Texture&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Texture();

    explicit operator bool() const { return name_ != 0; }
    [[nodiscard]] ImTextureID id() const { return texture_id(name_); }

private:
    unsigned name_ = 0;
};

}  // namespace wildseed::editor::ui
