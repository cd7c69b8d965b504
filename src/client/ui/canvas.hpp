#pragma once

#include <string>

#include "client/ui/theme.hpp"
#include "render/overlay.hpp"

namespace wildseed::hud {

struct Rect {
    glm::vec2 corner{0.0F};
    glm::vec2 size{0.0F};

    static Rect round(glm::vec2 centre, glm::vec2 size) { return {centre - size / 2.0F, size}; }

    /// A point by its share of the width and of the height, plus an offset.
    [[nodiscard]] glm::vec2 at(float x, float y, glm::vec2 offset = {}) const {
        return corner + size * glm::vec2(x, y) + offset;
    }
    [[nodiscard]] glm::vec2 centre() const { return at(0.5F, 0.5F); }
    [[nodiscard]] Rect inset(float by) const { return {corner + by, size - 2.0F * by}; }
    [[nodiscard]] Rect moved(float x, float y) const { return {corner + glm::vec2(x, y), size}; }
    [[nodiscard]] bool holds(glm::vec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.x && point.y < corner.y + size.y;
    }

    // Each cuts a strip off this one, and `gap` more, and returns the strip.
    Rect take_top(float height, float gap = 0.0F);
    Rect take_bottom(float height, float gap = 0.0F);
    Rect take_left(float width, float gap = 0.0F);
    Rect take_right(float width, float gap = 0.0F);
};

/// The overlay with the game's typefaces. Needs a current OpenGL context for all its life.
[[nodiscard]] Result<Overlay> make_overlay();

/// Draws on an overlay in points: at a zoom of 1, 1280 by 720 of them fit the screen.
class Canvas {
public:
    /// The zoom is held back so that the screen is at least `least` points.
    Canvas(Overlay& overlay, glm::ivec2 screen, float zoom = 1.0F, glm::vec2 least = {850.0F, 480.0F});

    [[nodiscard]] Rect screen() const { return {{}, size_}; }
    [[nodiscard]] glm::vec2 to_points(glm::vec2 pixels) const { return pixels / scale_; }
    [[nodiscard]] Canvas faded(float opacity) const;

    void box(const Rect& rect, BoxStyle style) const;
    void picture(const Rect& rect, const OverlayPicture& picture, glm::vec4 part = {0.0F, 0.0F, 1.0F, 1.0F}) const;
    void text(glm::vec2 place, std::string_view text, const TextStyle& style) const;
    [[nodiscard]] float text_width(std::string_view text, const TextStyle& style) const;

    /// Ending in dots if it is wider than `width`.
    [[nodiscard]] std::string fitted(std::string text, float width, const TextStyle& style) const;

    /// For text straight over the world.
    void shadowed_text(glm::vec2 place, std::string_view text, const TextStyle& style) const;
    void symbol(glm::vec2 centre, std::string_view glyph, float size, glm::vec4 colour, float turn = 0.0F) const;
    void diamond(glm::vec2 centre, float size, glm::vec4 colour) const;

    /// Night blue, with a gold line and a soft shadow.
    void panel(const Rect& rect, float radius = 16.0F) const;

    /// A line of text on a small dark plate.
    void pill(glm::vec2 centre, std::string_view text, const TextStyle& style) const;
    [[nodiscard]] glm::vec2 pill_size(std::string_view text, const TextStyle& style) const;

    /// Wraps text into `width`, and returns its height. With `keys`, what is in braces is drawn as a key.
    // NOLINTNEXTLINE(*-nodiscard)
    float paragraph(glm::vec2 corner, float width, std::string_view text, const TextStyle& style,
                    bool keys = false) const;

    /// One such line, centred on `place.y` and placed by the style's anchor.
    void keyed_line(glm::vec2 place, std::string_view text, const TextStyle& style) const;
    [[nodiscard]] float keyed_width(std::string_view text, const TextStyle& style) const;

private:
    [[nodiscard]] glm::vec4 fade(glm::vec4 colour) const { return with_opacity(colour, colour.a * opacity_); }

    /// Returns where the pen ends.
    [[nodiscard]] glm::vec2 flow(glm::vec2 start, float width, std::string_view text, TextStyle style, bool keys) const;

    Overlay* overlay_;
    float scale_;
    glm::vec2 size_;
    float opacity_ = 1.0F;
};

constexpr TextStyle plain(float size, glm::vec4 colour = kInk, float anchor = 0.0F) {
    return {size, colour, anchor, Typeface::plain};
}

constexpr TextStyle strong(float size, glm::vec4 colour = kInk, float anchor = 0.0F) {
    return {size, colour, anchor, Typeface::strong};
}

/// Takes the last letter off UTF-8.
void drop_last_letter(std::string& text);

}  // namespace wildseed::hud
