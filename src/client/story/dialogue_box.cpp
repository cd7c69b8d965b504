#include "client/story/dialogue_box.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::hud {
namespace {

/// Points and seconds.
struct BoxDesign {
    glm::vec2 size{940.0F, 112.0F};
    float foot = 20.0F;
    float radius = 18.0F;
    float side = 40.0F;
    float text = 20.0F;
    float pitch = 30.0F;
    float rim = 18.0F;           ///< Over and under the replies.
    float reply_width = 276.0F;  ///< In the box.
    float reply_room = 320.0F;
    float most_inside = 120.0F;  ///< The height of three short replies.
    float panel_width = 440.0F;
    float fade = 0.18F;
    float deaf = 0.3F;  ///< So that the press that skipped a line does not also answer it.
};
constexpr BoxDesign kBox;
constexpr std::size_t kWideRows = 3;
constexpr std::size_t kNarrowRows = 4;
constexpr glm::vec4 kNarration = tone(0xd4dcf4);

void draw_frame(const Canvas& canvas, const Rect& box) {
    canvas.box(box.moved(0.0F, 4.0F), {.colour = tone(0x0a0c18, 0.4F), .radius = kBox.radius, .blur = 10.0F});
    canvas.box(box, {.colour = with_opacity(kNight, 0.9F), .radius = kBox.radius});
    canvas.box(box.inset(5.0F), {.colour = with_opacity(kGold, 0.65F), .radius = 14.0F, .line = 1.1F});
    for (const glm::vec2 stud : {box.at(0.0F, 0.5F, {5.0F, 0.0F}), box.at(1.0F, 0.5F, {-5.0F, 0.0F})}) {
        canvas.diamond(stud, 13.0F, kNight);
        canvas.diamond(stud, 8.5F, kGold);
    }
}

void draw_sprout(const Canvas& canvas, glm::vec2 fork) {
    canvas.box({fork + glm::vec2(-1.0F, -2.0F), {2.0F, 9.0F}}, {.colour = kTeal, .radius = 1.0F});
    canvas.symbol(fork + glm::vec2(5.5F, -5.5F), symbol::kLeaf, 13.0F, kTeal, -0.25F);
    canvas.symbol(fork + glm::vec2(-4.5F, -3.0F), symbol::kLeaf, 10.0F, tone(0x68b070), -1.5F);
}

void draw_name(const Canvas& canvas, const Rect& box, const Speech& speech) {
    constexpr float kWidest = 230.0F;
    const TextStyle name_style = strong(19.0F, kNight);
    const TextStyle role_style = plain(15.0F, tone(0x84704c));
    const std::string name = canvas.fitted(speech.name, kWidest, name_style);
    const std::string role = canvas.fitted(speech.role, kWidest, role_style);
    const float name_width = canvas.text_width(name, name_style);
    const float role_width = role.empty() ? 0.0F : canvas.text_width(role, role_style) + 10.0F;
    const Rect pill{box.corner + glm::vec2(32.0F, -17.0F), {41.0F + name_width + role_width + 24.0F, 34.0F}};
    canvas.box(pill.moved(0.0F, 3.0F), {.colour = tone(0x0a0c18, 0.3F), .radius = 17.0F, .blur = 7.0F});
    canvas.box(pill, {.colour = kInk, .radius = 17.0F});
    canvas.box(pill, {.colour = kGold, .radius = 17.0F, .line = 2.0F});
    draw_sprout(canvas, pill.at(0.0F, 0.5F, {22.0F, 2.0F}));
    canvas.text(pill.at(0.0F, 0.5F, {41.0F, 0.0F}), name, name_style);
    canvas.text(pill.at(0.0F, 0.5F, {51.0F + name_width, 1.0F}), role, role_style);
}

}  // namespace

TextStyle DialogueBox::style_at(std::size_t byte) const {
    const glm::vec4 ink = reveal_.speech().name.empty() ? kNarration : kInk;
    return reveal_.is_stressed(byte) ? strong(kBox.text, kAmber) : plain(kBox.text, ink);
}

bool DialogueBox::on_last_page() const {
    return rows_.empty() || rows_.back().to == reveal_.speech().text.size();
}

void DialogueBox::lay_out(const Canvas& canvas) {
    const std::string& text = reveal_.speech().text;
    replies_height_ = replies_.lay_out(canvas, kBox.reply_width);
    replies_inside_ = !replies_.empty() && !text.empty() && replies_height_ <= kBox.most_inside;
    if (!replies_inside_) {
        replies_height_ = replies_.lay_out(canvas, kBox.panel_width - 2.0F * kBox.rim);
    }
    const float width = kBox.size.x - kBox.side - (replies_inside_ ? kBox.reply_room + 20.0F : kBox.side + 10.0F);
    rows_ = break_into_rows(
        text, page_, width, replies_inside_ ? kNarrowRows : kWideRows,
        [&](std::size_t at, std::string_view letter) { return canvas.text_width(letter, style_at(at)); });
    reveal_.stop_at(rows_.empty() ? text.size() : rows_.back().to);
    wanted_height_ = std::max({kBox.size.y, kBox.size.y + kBox.pitch * (static_cast<float>(rows_.size()) - 2.0F),
                               replies_inside_ ? replies_height_ + 2.0F * kBox.rim : 0.0F});
}

Direction DialogueBox::advance(const Canvas& canvas, const Conversation& conversation, float seconds, float pace) {
    std::vector<Cue> cues;
    const bool new_speech = std::exchange(turn_, conversation.turn) != conversation.turn;
    if (new_speech || !replies_.lists(conversation.replies)) {
        replies_ = ReplyList(conversation.replies);
        rested_for_ = 0.0F;
    }
    if (new_speech) {
        cues = reveal_.advance(0.0F, 0.0F).cues;  // Those that a quick player has hurried past.
        reveal_ = Reveal(conversation.speech);
        page_ = 0;
    }
    lay_out(canvas);
    height_ = height_ == 0.0F ? wanted_height_ : mix(wanted_height_, height_, exponential(-24.0F * seconds));
    open_for_ += seconds;
    rested_for_ = reveal_.rests() ? rested_for_ + seconds : 0.0F;
    Direction direction = reveal_.advance(seconds, pace);
    direction.cues.insert(direction.cues.begin(), cues.begin(), cues.end());
    return direction;
}

void DialogueBox::settle() {
    reveal_.skip();
    height_ = wanted_height_;
    open_for_ = std::max(open_for_, kBox.fade);
    rested_for_ = std::max(rested_for_, kBox.deaf);
}

float DialogueBox::height() const {
    return kBox.foot + height_ + 17.0F;
}

void DialogueBox::draw_rows(const Canvas& canvas, const Rect& box) const {
    const std::string_view text = reveal_.speech().text;
    const float first = reveal_.speech().name.empty() ? 41.0F : 44.0F;
    glm::vec2 pen = box.corner + glm::vec2(kBox.side, rows_.size() == 1 ? box.size.y / 2.0F + 2.0F : first);
    for (const TextRow& row : rows_) {
        pen.x = box.corner.x + kBox.side;
        const std::size_t end = std::min(row.to, reveal_.shown());
        for (std::size_t from = row.from; from < end;) {
            std::size_t to = after_letter(text, from);
            while (to < end && reveal_.is_stressed(to) == reveal_.is_stressed(from)) {
                to = after_letter(text, to);
            }
            canvas.text(pen, text.substr(from, to - from), style_at(from));
            pen.x += canvas.text_width(text.substr(from, to - from), style_at(from));
            from = to;
        }
        pen.y += kBox.pitch;
    }
}

std::optional<int> DialogueBox::draw_replies(Ui& ui, const Rect& box) {
    const Canvas whole = ui.canvas;
    ui.canvas = whole.faded(ramp(0.0F, kBox.fade, rested_for_));
    Rect area;
    if (replies_inside_) {
        const glm::vec2 divide = box.at(1.0F, 0.5F, {-kBox.reply_room, 0.0F});
        ui.canvas.box(Rect::round(divide, {1.0F, box.size.y - 52.0F}), {with_opacity(kGold, 0.35F)});
        ui.canvas.diamond(divide, 6.0F, kGold);
        area = Rect::round(divide + glm::vec2(kBox.reply_room / 2.0F, 0.0F), {kBox.reply_width, replies_height_});
    } else {
        const float foot = rows_.empty() ? box.at(0.0F, 1.0F).y : box.corner.y - 10.0F;
        const float tall = std::min(replies_height_ + 2.0F * kBox.rim, foot - 56.0F);
        const Rect panel{{box.at(1.0F, 0.0F).x - kBox.panel_width, foot - tall}, {kBox.panel_width, tall}};
        draw_frame(ui.canvas, panel);
        area = panel.inset(kBox.rim);
    }
    const std::optional<int> taken = replies_.draw(ui, area, rested_for_ < kBox.deaf);
    ui.canvas = whole;
    return taken;
}

std::optional<int> DialogueBox::draw(Ui& ui) {
    const float open = ramp(0.0F, kBox.fade, open_for_);
    const Canvas canvas = ui.canvas.faded(rows_.empty() ? 0.0F : open);
    const Rect box{canvas.screen().at(0.5F, 1.0F, {-kBox.size.x / 2.0F, 14.0F * (1.0F - open) - kBox.foot - height_}),
                   {kBox.size.x, height_}};
    draw_frame(canvas, box);
    if (!reveal_.speech().name.empty()) {
        draw_name(canvas, box, reveal_.speech());
    }
    draw_rows(canvas, box);

    const bool pressed = ui.input.accept || ui.input.raw.pressed[kLeftClick];
    if (!reveal_.rests()) {
        if (pressed) {
            reveal_.skip();
        }
        return std::nullopt;
    }
    if (on_last_page() && !replies_.empty()) {
        return draw_replies(ui, box);
    }
    canvas.faded(ramp(0.0F, kBox.fade, rested_for_))
        .symbol(box.at(1.0F, 1.0F, {-34.0F, -27.0F + 2.5F * sine(5.0F * std::fmod(rested_for_, kTau))}), symbol::kRight,
                14.0F, kAmber, kPi / 2.0F);
    if (pressed && !on_last_page()) {
        page_ = rows_.back().to;
        return std::nullopt;
    }
    return pressed || rows_.empty() ? std::optional(0) : std::nullopt;
}

}  // namespace wildseed::hud
