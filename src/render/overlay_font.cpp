#include "render/overlay_font.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>

namespace wildseed {
namespace {

constexpr int kAtlasSize = 2048;

}  // namespace

void OverlayFont::Release::operator()(FT_Library library) const {
    FT_Done_FreeType(library);
}

Result<OverlayFont> OverlayFont::load(const std::array<std::filesystem::path, kTypefaces>& files) {
    OverlayFont font;
    FT_Library library = nullptr;
    const bool started = FT_Init_FreeType(&library) == 0;
    font.library_.reset(library);
    for (std::size_t i = 0; i < kTypefaces; ++i) {
        if (!started || FT_New_Face(library, files[i].c_str(), 0, &font.faces_[i]) != 0) {
            return fail(ErrorCode::not_found, "{}: cannot load this font", files[i].string());
        }
    }
    font.atlas_ = gl::make_texture({.format = GL_R8, .size = glm::ivec2(kAtlasSize)});
    glClearTexImage(font.atlas_.id(), 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    return font;
}

const Glyph& OverlayFont::glyph(char32_t letter, int pixel_size, Typeface face) {
    const auto [entry, is_new] = glyphs_.try_emplace({letter, pixel_size, face});
    if (is_new) {
        entry->second = rasterise(letter, pixel_size, faces_[static_cast<std::size_t>(face)]);
    }
    return entry->second;
}

void OverlayFont::make_room() {
    if (std::exchange(full_, false)) {
        glClearTexImage(atlas_.id(), 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
        glyphs_.clear();
        cursor_ = {0, 0};
        shelf_height_ = 0;
    }
}

Glyph OverlayFont::rasterise(char32_t letter, int pixel_size, FT_Face face) {
    if (FT_Set_Pixel_Sizes(face, 0, pixel_size) != 0 ||
        FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT) != 0) {
        return {};
    }
    const FT_GlyphSlotRec& slot = *face->glyph;
    const glm::ivec2 size(slot.bitmap.width, slot.bitmap.rows);
    const float advance = static_cast<float>(slot.advance.x) / 64.0F;
    if (cursor_.x + size.x > kAtlasSize) {
        cursor_ = {0, cursor_.y + std::exchange(shelf_height_, 0)};
    }
    full_ = full_ || size.x > kAtlasSize || cursor_.y + size.y > kAtlasSize;
    if (full_ || size.x == 0) {
        return {.advance = advance};
    }

    GLint alignment = 0;
    glGetIntegerv(GL_UNPACK_ALIGNMENT, &alignment);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTextureSubImage2D(atlas_.id(), 0, cursor_.x, cursor_.y, size.x, size.y, GL_RED, GL_UNSIGNED_BYTE,
                        slot.bitmap.buffer);
    glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);

    const Glyph placed{cursor_, size, {slot.bitmap_left, -slot.bitmap_top}, advance};
    cursor_.x += size.x + 1;  // The gap keeps a turned glyph from picking up its neighbours.
    shelf_height_ = std::max(shelf_height_, size.y + 1);
    return placed;
}

}  // namespace wildseed
