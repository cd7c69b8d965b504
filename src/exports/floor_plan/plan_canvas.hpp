#pragma once

#include <glm/glm.hpp>

#include "core/colour.hpp"
#include "core/image.hpp"
#include "core/math.hpp"

namespace wildseed {

/// A rectangle of the ground as pixels: x to the right, z downwards.
struct PlanFrame {
    glm::vec2 corner{0.0F};
    float spacing = 0.1F;  ///< Metres across a pixel.
    glm::ivec2 size{1};
};

/// Paints smooth-edged shapes, given in metres, into an RGB picture.
class PlanCanvas {
public:
    explicit PlanCanvas(const PlanFrame& frame) : frame_(frame), image_(Image::blank(frame.size.x, frame.size.y, 3)) {}

    [[nodiscard]] float spacing() const { return frame_.spacing; }
    Image take() { return std::move(image_); }

    /// Gives every pixel `shade(place)`.
    template <class Shade>
    void flood(Shade shade) {
        for (int y = 0; y < image_.height; ++y) {
            for (int x = 0; x < image_.width; ++x) {
                put({x, y}, shade(place_of({x, y})));
            }
        }
    }

    /// Paints where `distance(place - centre)` is negative, which must be within `reach` of the centre.
    template <class Distance>
    void fill(glm::vec2 centre, glm::vec2 reach, Colour colour, float opacity, Distance distance) {
        const glm::vec2 size(frame_.size);
        const glm::ivec2 first(glm::clamp((centre - reach - frame_.corner) / spacing() - 1.0F, {0.0F, 0.0F}, size));
        const glm::ivec2 end(glm::clamp((centre + reach - frame_.corner) / spacing() + 2.0F, {0.0F, 0.0F}, size));
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const float cover = saturate(0.5F - distance(place_of({x, y}) - centre) / spacing());
                const std::uint8_t* old = image_.at(x, y);
                put({x, y}, glm::mix(glm::vec3(old[0], old[1], old[2]) / 255.0F, colour.encoded(), cover * opacity));
            }
        }
    }

    void box(glm::vec2 centre, glm::vec2 half, float rounding, Colour colour, float opacity = 1.0F) {
        fill(centre, half, colour, opacity, [&](glm::vec2 at) {
            const glm::vec2 out = glm::abs(at) - half + rounding;
            return glm::length(glm::max(out, 0.0F)) + std::min(std::max(out.x, out.y), 0.0F) - rounding;
        });
    }

    void disc(glm::vec2 centre, float radius, Colour colour, float opacity = 1.0F) {
        box(centre, glm::vec2(radius), radius, colour, opacity);
    }

    void diamond(glm::vec2 centre, float radius, Colour colour) {
        fill(centre, glm::vec2(radius), colour, 1.0F,
             [&](glm::vec2 at) { return (std::abs(at.x) + std::abs(at.y) - radius) / std::numbers::sqrt2_v<float>; });
    }

    void line(glm::vec2 from, glm::vec2 to, float radius, Colour colour, float opacity = 1.0F) {
        const glm::vec2 half = (to - from) / 2.0F;
        fill(from + half, glm::abs(half) + radius, colour, opacity, [&](glm::vec2 at) {
            return glm::distance(at, half * glm::clamp(glm::dot(at, half) / glm::dot(half, half), -1.0F, 1.0F)) -
                   radius;
        });
    }

private:
    [[nodiscard]] glm::vec2 place_of(glm::ivec2 pixel) const {
        return frame_.corner + (glm::vec2(pixel) + 0.5F) * spacing();
    }

    void put(glm::ivec2 pixel, glm::vec3 colour) {
        std::uint8_t* bytes = image_.at(pixel.x, pixel.y);
        for (int channel = 0; channel < 3; ++channel) {
            bytes[channel] = to_byte(colour[channel]);
        }
    }

    PlanFrame frame_;
    Image image_;
};

}  // namespace wildseed
