#include "render/overlay.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <string>

#include "render/shader_compiler.hpp"

namespace wildseed {
namespace {

// Mirrored in overlay.glsl.
constexpr float kBoxQuad = 0.0F;
constexpr float kHollowQuad = 1.0F;
constexpr float kGlyphQuad = 2.0F;
constexpr float kPictureQuad = 3.0F;
constexpr GLuint kFirstOverlayUnit = 30;  // Clear of those that the renderer keeps bound from frame to frame.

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

/// Neighbours share an edge exactly.
glm::vec4 on_pixels(glm::vec2 corner, glm::vec2 size) {
    return {glm::round(corner), glm::round(corner + size) - glm::round(corner)};
}

}  // namespace

OverlayPicture::OverlayPicture(Image image) {
    // Multiplied by their coverage, texels filter without dark fringes.
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        image.pixels[i] =
            i % 4 == 3 ? image.pixels[i] : static_cast<std::uint8_t>(image.pixels[i] * image.pixels[i | 3U] / 255);
    }
    texture_ = gl::make_texture(
        {.size = {image.width, image.height}, .mips = std::min(image.width, image.height) >= 8 ? 4 : 1});
    glTextureSubImage2D(texture_.id(), 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
    glGenerateTextureMipmap(texture_.id());
}

Result<Overlay> Overlay::create(const std::array<std::filesystem::path, kTypefaces>& fonts) {
    auto loaded = OverlayFont::load(fonts);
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

void Overlay::box(glm::vec2 corner, glm::vec2 size, const BoxStyle& style) {
    quads_.push_back({style.turn == 0.0F ? on_pixels(corner, size) : glm::vec4(corner, size),
                      style.colour,
                      style.foot.value_or(style.colour),
                      {std::min({style.radius, size.x / 2.0F, size.y / 2.0F}), style.line, style.blur, style.sweep},
                      {style.hollow ? kHollowQuad : kBoxQuad, style.turn, 0.0F, 0.0F}});
}

void Overlay::picture(glm::vec2 corner, glm::vec2 size, const OverlayPicture& picture, glm::vec4 tint, glm::vec4 part) {
    if (batches_.back().picture != picture.id()) {
        batches_.push_back({quads_.size(), picture.id()});
    }
    quads_.push_back({on_pixels(corner, size), tint, tint, part, {kPictureQuad, 0.0F, 0.0F, 0.0F}});
}

void Overlay::text(glm::vec2 place, std::string_view text, const TextStyle& style, float turn) {
    constexpr float kHalfCapitalHeight = 0.36F;
    glm::vec2 pen = glm::round(
        place + glm::vec2(-text_width(text, style.size, style.face) * style.anchor, style.size * kHalfCapitalHeight));
    for (const char32_t letter : decode_utf8(text)) {
        const Glyph& glyph = font_.glyph(letter, whole_pixels(style.size), style.face);
        quads_.push_back({{glm::round(pen) + glm::vec2(glyph.offset), glm::vec2(glyph.size)},
                          style.colour,
                          style.colour,
                          {glm::vec2(glyph.atlas_corner), 0.0F, 0.0F},
                          {kGlyphQuad, turn, 0.0F, 0.0F}});
        pen.x += glyph.advance;
    }
}

float Overlay::text_width(std::string_view text, float size, Typeface face) {
    float width = 0.0F;
    for (const char32_t letter : decode_utf8(text)) {
        width += font_.glyph(letter, whole_pixels(size), face).advance;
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
    glBindTextureUnit(kFirstOverlayUnit, font_.atlas());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    batches_.push_back({quads_.size(), 0});
    for (std::size_t i = 0; i + 1 < batches_.size(); ++i) {
        glBindTextureUnit(kFirstOverlayUnit + 1, batches_[i].picture != 0 ? batches_[i].picture : font_.atlas());
        glDrawArraysInstancedBaseInstance(GL_TRIANGLE_STRIP, 0, 4,
                                          static_cast<GLsizei>(batches_[i + 1].first - batches_[i].first),
                                          static_cast<GLuint>(batches_[i].first));
    }
    glDisable(GL_BLEND);
    quads_.clear();
    batches_ = {{0, 0}};
    font_.make_room();
}

}  // namespace wildseed
