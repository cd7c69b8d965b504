#include "client/ui/canvas.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::hud {
namespace {

constexpr glm::vec2 kUsualPoints{1280.0F, 720.0F};
constexpr float kReadableScale = 0.75F;
constexpr float kLineHeight = 1.5F;

float scale_for(glm::vec2 screen, float zoom, glm::vec2 least) {
    const float usual = std::max(std::min(screen.x / kUsualPoints.x, screen.y / kUsualPoints.y), kReadableScale);
    return std::min({usual * zoom, screen.x / least.x, screen.y / least.y});
}

}  // namespace

Rect Rect::take_top(float height, float gap) {
    const Rect strip{corner, {size.x, height}};
    corner.y += height + gap;
    size.y -= height + gap;
    return strip;
}

Rect Rect::take_bottom(float height, float gap) {
    size.y -= height + gap;
    return {at(0.0F, 1.0F, {0.0F, gap}), {size.x, height}};
}

Rect Rect::take_left(float width, float gap) {
    const Rect strip{corner, {width, size.y}};
    corner.x += width + gap;
    size.x -= width + gap;
    return strip;
}

Rect Rect::take_right(float width, float gap) {
    size.x -= width + gap;
    return {at(1.0F, 0.0F, {gap, 0.0F}), {width, size.y}};
}

Result<Overlay> make_overlay() {
    return Overlay::create({WILDSEED_MEDIUM_FONT, WILDSEED_STRONG_FONT, WILDSEED_ICON_FONT});
}

void drop_last_letter(std::string& text) {
    while (!text.empty()) {
        const bool continues = (static_cast<unsigned char>(text.back()) & 0xc0U) == 0x80U;
        text.pop_back();
        if (!continues) {
            return;
        }
    }
}

Canvas::Canvas(Overlay& overlay, glm::ivec2 screen, float zoom, glm::vec2 least)
    : overlay_(&overlay), scale_(scale_for(screen, zoom, least)), size_(glm::vec2(screen) / scale_) {}

Canvas Canvas::faded(float opacity) const {
    Canvas copy = *this;
    copy.opacity_ *= opacity;
    return copy;
}

void Canvas::box(const Rect& rect, BoxStyle style) const {
    if (opacity_ > 0.0F && rect.size.x > 0.0F) {
        style.foot = fade(style.foot.value_or(style.colour));
        style.colour = fade(style.colour);
        style.radius *= scale_;
        style.line *= scale_;
        style.blur *= scale_;
        overlay_->box(rect.corner * scale_, rect.size * scale_, style);
    }
}

void Canvas::picture(const Rect& rect, const OverlayPicture& picture, glm::vec4 part) const {
    if (opacity_ > 0.0F) {
        overlay_->picture(rect.corner * scale_, rect.size * scale_, picture, fade(glm::vec4(1.0F)), part);
    }
}

void Canvas::text(glm::vec2 place, std::string_view text, const TextStyle& style) const {
    if (opacity_ > 0.0F) {
        overlay_->text(place * scale_, text, {style.size * scale_, fade(style.colour), style.anchor, style.face});
    }
}

float Canvas::text_width(std::string_view text, const TextStyle& style) const {
    return overlay_->text_width(text, style.size * scale_, style.face) / scale_;
}

std::string Canvas::fitted(std::string text, float width, const TextStyle& style) const {
    constexpr std::size_t kMostBytes = 400;
    if (text.size() <= kMostBytes && text_width(text, style) <= width) {
        return text;
    }
    text.resize(std::min(text.size(), kMostBytes));
    do {
        drop_last_letter(text);
    } while (!text.empty() && text_width(text + "…", style) > width);
    return text + "…";
}

void Canvas::shadowed_text(glm::vec2 place, std::string_view text, const TextStyle& style) const {
    TextStyle shadow = style;
    shadow.colour = with_opacity(kNight, 0.4F);
    const float offset = std::max(1.0F, style.size / 36.0F);
    for (const glm::vec2 way : {glm::vec2(-0.7F, 0.3F), {0.7F, 0.3F}, {0.0F, 1.3F}}) {
        this->text(place + way * offset, text, shadow);
    }
    this->text(place, text, style);
}

void Canvas::symbol(glm::vec2 centre, std::string_view glyph, float size, glm::vec4 colour, float turn) const {
    if (opacity_ > 0.0F) {
        overlay_->text(centre * scale_, glyph, {size * scale_, fade(colour), 0.5F, Typeface::symbols}, turn);
    }
}

void Canvas::diamond(glm::vec2 centre, float size, glm::vec4 colour) const {
    box(Rect::round(centre, glm::vec2(size)), {.colour = colour, .radius = size * 0.12F, .turn = kPi / 4.0F});
}

void Canvas::panel(const Rect& rect, float radius) const {
    box(rect.moved(0.0F, 3.0F), {.colour = tone(0x0a0c18, 0.3F), .radius = radius, .blur = 9.0F});
    box(rect, {.colour = tone(0x232a42, 0.88F), .radius = radius, .foot = tone(0x1a1f32, 0.9F)});
    box(rect, {.colour = with_opacity(kGold, 0.62F), .radius = radius, .line = 1.2F});
}

glm::vec2 Canvas::pill_size(std::string_view text, const TextStyle& style) const {
    return {text_width(text, style) + 1.6F * style.size, 1.75F * style.size};
}

void Canvas::pill(glm::vec2 centre, std::string_view text, const TextStyle& style) const {
    const glm::vec2 size = pill_size(text, style);
    box(Rect::round(centre, size), {.colour = kPanel, .radius = size.y});
    this->text(centre, text, {style.size, style.colour, 0.5F, style.face});
}

glm::vec2 Canvas::flow(glm::vec2 start, float width, std::string_view text, TextStyle style, bool keys) const {
    style.anchor = 0.0F;
    const TextStyle cap = strong(style.size * 0.84F, kNight, 0.5F);
    glm::vec2 pen = start;
    while (!text.empty()) {
        const bool key = keys && text.size() > 2 && text.front() == '{';
        const std::size_t end = key ? text.find('}', 2) : text.find_first_of(keys ? " {/" : " /", 1);
        const std::string_view word = key ? text.substr(1, end - 1) : text.substr(0, end);
        text.remove_prefix(std::min(text.size(), word.size() + (key ? 2 : 0)));
        const float advance = key ? std::max(text_width(word, cap) + 0.8F * style.size, 1.35F * style.size) + 3.0F
                                  : text_width(word, style);
        if (pen.x > start.x && pen.x + advance > start.x + width && word.size() > (key ? 0U : 1U)) {
            pen = {start.x - (word.starts_with(' ') ? text_width(" ", style) : 0.0F), pen.y + kLineHeight * style.size};
        }
        if (key) {
            const Rect plate = Rect::round({pen.x + advance / 2.0F, pen.y}, {advance - 3.0F, 1.3F * style.size});
            box(plate, {.colour = kInk, .radius = 5.0F, .foot = tone(0xe4d4b0)});
            this->text(plate.centre(), word, cap);
        } else {
            this->text(pen, word, style);
        }
        pen.x += advance;
    }
    return pen;
}

float Canvas::paragraph(glm::vec2 corner, float width, std::string_view text, const TextStyle& style, bool keys) const {
    const float half_line = kLineHeight * style.size / 2.0F;
    return flow(corner + glm::vec2(0.0F, half_line), width, text, style, keys).y + half_line - corner.y;
}

float Canvas::keyed_width(std::string_view text, const TextStyle& style) const {
    return faded(0.0F).flow({}, size_.x * 4.0F, text, style, true).x;
}

void Canvas::keyed_line(glm::vec2 place, std::string_view text, const TextStyle& style) const {
    const glm::vec2 corner =
        place - glm::vec2(keyed_width(text, style) * style.anchor, kLineHeight * style.size / 2.0F);
    paragraph(corner, size_.x * 4.0F, text, style, true);
}

}  // namespace wildseed::hud
