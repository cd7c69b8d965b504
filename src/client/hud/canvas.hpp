#pragma once

#include <algorithm>
#include <string_view>

#include "render/overlay.hpp"

namespace wildseed::hud {

constexpr glm::vec4 kInk{0.99F, 0.97F, 0.91F, 1.0F};
constexpr glm::vec4 kSoftInk{0.80F, 0.83F, 0.79F, 1.0F};
constexpr glm::vec4 kPanel{0.04F, 0.07F, 0.08F, 0.66F};
constexpr glm::vec4 kFaint{1.0F, 1.0F, 1.0F, 0.16F};
constexpr glm::vec4 kLeaf{0.62F, 0.82F, 0.45F, 1.0F};
constexpr glm::vec4 kAmber{0.96F, 0.72F, 0.35F, 1.0F};

/// Draws on an overlay in points: 720 of them span the height of a wide screen.
class Canvas {
public:
    Canvas(Overlay& overlay, glm::ivec2 screen)
        : overlay_(overlay),
          scale_(std::max(kLeastScale, std::min(glm::vec2(screen).x / 1100.0F, glm::vec2(screen).y / 720.0F))),
          size_(glm::vec2(screen) / scale_) {}

    [[nodiscard]] glm::vec2 size() const { return size_; }

    [[nodiscard]] Canvas faded(float opacity) const {
        Canvas copy = *this;
        copy.opacity_ *= opacity;
        return copy;
    }

    void box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour, float corner_radius = 0.0F) const {
        overlay_.box(corner * scale_, size * scale_, fade(colour), corner_radius * scale_);
    }

    void text(glm::vec2 place, std::string_view text, const TextStyle& style) const {
        overlay_.text(place * scale_, text, {style.size * scale_, fade(style.colour), style.anchor});
    }

    [[nodiscard]] float text_width(std::string_view text, float size) const {
        return overlay_.text_width(text, size * scale_) / scale_;
    }

private:
    static constexpr float kLeastScale = 0.72F;  ///< Any smaller and text cannot be read.

    [[nodiscard]] glm::vec4 fade(glm::vec4 colour) const { return colour * glm::vec4(1.0F, 1.0F, 1.0F, opacity_); }

    Overlay& overlay_;
    float scale_;
    glm::vec2 size_;
    float opacity_ = 1.0F;
};

}  // namespace wildseed::hud
