#pragma once

#include <array>
#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "core/image.hpp"
#include "core/result.hpp"
#include "render/gl.hpp"
#include "render/overlay_font.hpp"

namespace wildseed {

struct TextStyle {
    float size = 16.0F;  ///< Of the em, in pixels.
    glm::vec4 colour{1.0F};
    float anchor = 0.0F;  ///< Which part of the line sits at the given x: 0 its start, 0.5 its middle, 1 its end.
    Typeface face = Typeface::plain;
};

/// A rounded box, drawn as a distance field.
struct BoxStyle {
    glm::vec4 colour{1.0F};
    float radius = 0.0F;
    float line = 0.0F;              ///< Above 0, only an outline so wide, inside the edge.
    float blur = 0.0F;              ///< The edge fades over so many pixels to either side.
    std::optional<glm::vec4> foot;  ///< The colour at the bottom, if it differs.
    float turn = 0.0F;              ///< Radians clockwise, about its middle.
    float sweep = 1.0F;             ///< The share that is drawn, clockwise from the top.
    bool hollow = false;            ///< It is the corners and edges that are filled, as for a vignette.
};

/// RGBA with straight alpha, for an overlay to show.
class OverlayPicture {
public:
    explicit OverlayPicture(Image image);
    [[nodiscard]] GLuint id() const { return texture_.id(); }

private:
    gl::Texture texture_;
};

/// Boxes, text and pictures over a view. Places are pixels from the top left; colours are sRGB with straight alpha.
class Overlay {
public:
    [[nodiscard]] static Result<Overlay> create(const std::array<std::filesystem::path, kTypefaces>& fonts);

    void box(glm::vec2 corner, glm::vec2 size, const BoxStyle& style);

    /// The picture must live until `draw`. `part` is the first and the last of its coordinates, 0 to 1.
    void picture(glm::vec2 corner, glm::vec2 size, const OverlayPicture& picture, glm::vec4 tint,
                 glm::vec4 part = {0.0F, 0.0F, 1.0F, 1.0F});

    /// One line of UTF-8, with its capitals centred on `place.y`.
    void text(glm::vec2 place, std::string_view text, const TextStyle& style, float turn = 0.0F);
    [[nodiscard]] float text_width(std::string_view text, float size, Typeface face = Typeface::plain);

    /// Draws all that was added into the bound framebuffer. Depth test and blending are left off.
    void draw(glm::ivec2 screen);

private:
    /// See overlay.glsl.
    struct Quad {
        glm::vec4 box;
        glm::vec4 colour;
        glm::vec4 foot;
        glm::vec4 details;
        glm::vec4 kind;
    };

    /// The quads from `first` on show this picture, if they show any.
    struct Batch {
        std::size_t first;
        GLuint picture;
    };

    Overlay(OverlayFont font, gl::Program program);

    OverlayFont font_;
    gl::Program program_;
    gl::VertexArray layout_ = gl::make_vertex_array();
    gl::StreamBuffer buffer_;
    std::vector<Quad> quads_;
    std::vector<Batch> batches_{{0, 0}};
};

}  // namespace wildseed
