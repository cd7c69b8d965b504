#include "render/overlay.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <string>

#include "render/shader_compiler.hpp"

namespace wildseed {
namespace {

/// Malformed text gives wrong letters, never a fault.
std::u32string decode_utf8(std::string_view text) {
    std::u32string letters;
    for (const char part : text) {
        const auto byte = static_cast<unsigned char>(part);
        const int marker_bits = std::countl_one(byte);
        if (marker_bits == 1 && !letters.empty()) {
            letters.back() = letters.back() << 6U | (byte & 0x3fU);
        } else {
            letters.push_back(byte & (0x7fU >> marker_bits));
        }
    }
    return letters;
}

int whole_pixels(float size) {
    return std::max(1, static_cast<int>(std::lround(size)));
}

}  // namespace

Result<Overlay> Overlay::create(const std::filesystem::path& font) {
    auto loaded = OverlayFont::load(font);
    if (!loaded) {
        return fail(loaded);
    }
    ShaderCompiler compiler;
    gl::Program program = compiler.build("overlay.glsl");
    if (!compiler.status()) {
        return fail(compiler.status());
    }
    return Overlay(std::move(*loaded), std::move(program));
}

Overlay::Overlay(OverlayFont font, gl::Program program) : font_(std::move(font)), program_(std::move(program)) {
    for (GLuint attribute = 0; attribute < sizeof(Quad) / sizeof(glm::vec4); ++attribute) {
        glEnableVertexArrayAttrib(layout_.id(), attribute);
        glVertexArrayAttribFormat(layout_.id(), attribute, 4, GL_FLOAT, GL_FALSE, attribute * sizeof(glm::vec4));
        glVertexArrayAttribBinding(layout_.id(), attribute, 0);
    }
    glVertexArrayBindingDivisor(layout_.id(), 0, 1);
}

void Overlay::box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour, float corner_radius) {
    const glm::vec2 first = glm::round(corner);
    quads_.push_back({{first, glm::round(corner + size) - first}, colour, {0.0F, 0.0F, corner_radius, 0.0F}});
}

void Overlay::text(glm::vec2 place, std::string_view text, const TextStyle& style) {
    constexpr float kHalfCapitalHeight = 0.36F;
    glm::vec2 pen =
        glm::round(place + glm::vec2(-text_width(text, style.size) * style.anchor, style.size * kHalfCapitalHeight));
    for (const char32_t letter : decode_utf8(text)) {
        const Glyph& glyph = font_.glyph(letter, whole_pixels(style.size));
        quads_.push_back({{glm::round(pen) + glm::vec2(glyph.offset), glm::vec2(glyph.size)},
                          style.colour,
                          {glm::vec2(glyph.atlas_corner), 0.0F, 1.0F}});
        pen.x += glyph.advance;
    }
}

float Overlay::text_width(std::string_view text, float size) {
    float width = 0.0F;
    for (const char32_t letter : decode_utf8(text)) {
        width += font_.glyph(letter, whole_pixels(size)).advance;
    }
    return width;
}

void Overlay::draw(glm::ivec2 screen) {
    if (quads_.empty()) {
        return;
    }
    buffer_.fill(quads_);
    glVertexArrayVertexBuffer(layout_.id(), 0, buffer_.id(), 0, sizeof(Quad));
    glBindVertexArray(layout_.id());
    glUseProgram(program_.id());
    glUniform2f(0, static_cast<float>(screen.x), static_cast<float>(screen.y));

    // The renderer may keep a texture of its own bound from frame to frame.
    GLint borrowed = 0;
    glActiveTexture(GL_TEXTURE0);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &borrowed);
    glBindTexture(GL_TEXTURE_2D, font_.atlas());

    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads_.size()));
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, borrowed);

    quads_.clear();
    font_.make_room();
}

}  // namespace wildseed
