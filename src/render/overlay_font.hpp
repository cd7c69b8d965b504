#pragma once

#include <array>
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include "core/result.hpp"
#include "render/gl.hpp"

struct FT_LibraryRec_;
struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): FreeType names it.

namespace wildseed {

enum class Typeface : std::uint8_t { plain, strong, symbols };
constexpr std::size_t kTypefaces = 3;

/// In pixels.
struct Glyph {
    glm::ivec2 atlas_corner{0};
    glm::ivec2 size{0};
    glm::ivec2 offset{0};  ///< From the pen, on the baseline, to the top left corner.
    float advance = 0.0F;
};

/// The typefaces, drawn into one texture glyph by glyph as each is first asked for.
class OverlayFont {
public:
    [[nodiscard]] static Result<OverlayFont> load(const std::array<std::filesystem::path, kTypefaces>& files);

    /// A glyph that the atlas has no room for is blank until `make_room`.
    const Glyph& glyph(char32_t letter, int pixel_size, Typeface face);

    /// Empties the atlas if it has run full. Call it only when no glyph waits to be drawn.
    void make_room();

    [[nodiscard]] GLuint atlas() const { return atlas_.id(); }

private:
    struct Release {
        void operator()(FT_LibraryRec_* library) const;
    };

    OverlayFont() = default;
    Glyph rasterise(char32_t letter, int pixel_size, FT_FaceRec_* face);

    std::unique_ptr<FT_LibraryRec_, Release> library_;
    std::array<FT_FaceRec_*, kTypefaces> faces_{};  ///< Owned by the library.
    gl::Texture atlas_;
    std::map<std::tuple<char32_t, int, Typeface>, Glyph> glyphs_;
    glm::ivec2 cursor_{0};
    int shelf_height_ = 0;
    bool full_ = false;
};

}  // namespace wildseed
