#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "render/gl.hpp"
#include "render/overlay_font.hpp"

namespace wildseed {

struct TextStyle {
    float size = 16.0F;  ///< Of the em, in pixels.
    glm::vec4 colour{1.0F};
    float anchor = 0.0F;  ///< Which part of the line sits at the given x: 0 its start, 0.5 its middle, 1 its end.
};

/// Flat boxes and text over a picture. Places are pixels from the top left; colours are sRGB with straight alpha.
class Overlay {
public:
    [[nodiscard]] static Result<Overlay> create(const std::filesystem::path& font);

    void box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour, float corner_radius = 0.0F);

    /// One line of UTF-8, with its capitals centred on `place.y`.
    void text(glm::vec2 place, std::string_view text, const TextStyle& style);
    [[nodiscard]] float text_width(std::string_view text, float size);

    /// Draws all that was added, in one call, into the bound framebuffer. Depth test and blending are left off.
    void draw(glm::ivec2 screen);

private:
    struct Quad {
        glm::vec4 box;
        glm::vec4 colour;
        glm::vec4 source;  ///< See overlay.glsl.
    };

    Overlay(OverlayFont font, gl::Program program);

    OverlayFont font_;
    gl::Program program_;
    gl::VertexArray layout_ = gl::make_vertex_array();
    gl::StreamBuffer buffer_;
    std::vector<Quad> quads_;
};

}  // namespace wildseed
