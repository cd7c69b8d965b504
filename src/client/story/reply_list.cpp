#include "client/story/reply_list.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::hud {
namespace {

constexpr float kPillHeight = 34.0F;
constexpr float kPillGap = 8.0F;
constexpr float kReplyPitch = 22.0F;
constexpr float kReplySize = 17.0F;
constexpr float kNumberRoom = 39.0F;
constexpr float kDiamondRoom = 26.0F;
constexpr std::size_t kMostReplyRows = 4;
constexpr int kNumberKeys = 9;

/// Counting from 0.
std::optional<int> number_pressed(const Input& input) {
    for (int index = 0; index < kNumberKeys; ++index) {
        if (input.pressed[SDL_SCANCODE_1 + index] || input.pressed[SDL_SCANCODE_KP_1 + index]) {
            return index;
        }
    }
    return std::nullopt;
}

}  // namespace

ReplyList::ReplyList(std::vector<Reply> replies) : replies_(std::move(replies)), rows_(replies_.size()) {
    const auto first = std::ranges::find_if(replies_, &Reply::available);
    chosen_ = first == replies_.end() ? 0 : static_cast<int>(first - replies_.begin());
}

bool ReplyList::lists(std::span<const Reply> replies) const {
    return std::ranges::equal(replies_, replies, [](const Reply& one, const Reply& other) {
        return one.text == other.text && one.available == other.available;
    });
}

float ReplyList::height_of(int index) const {
    return kPillHeight + kReplyPitch * static_cast<float>(std::max<std::size_t>(rows_[index].size(), 1) - 1);
}

float ReplyList::lay_out(const Canvas& canvas, float width) {
    float height = -kPillGap;
    for (int index = 0; index < std::ssize(replies_); ++index) {
        rows_[index] = break_into_rows(canvas, replies_[index].text, width - kNumberRoom - kDiamondRoom, kMostReplyRows,
                                       strong(kReplySize));
        height += height_of(index) + kPillGap;
    }
    return std::max(height, 0.0F);
}

void ReplyList::step(Ui& ui, int way) {
    for (int tried = 1; way != 0 && tried < std::ssize(replies_); ++tried) {
        const auto next = static_cast<int>(wrap_index(chosen_ + way * tried, std::ssize(replies_)));
        if (replies_[next].available) {
            chosen_ = next;
            ui.sound(Effect::ui_move);
            return;
        }
    }
}

void ReplyList::scroll_into(float height) {
    first_ = std::min(first_, chosen_);
    height += kPillGap + 0.5F;
    for (int index = chosen_; index >= first_; --index) {
        height -= height_of(index) + kPillGap;
        first_ = height < 0.0F ? std::min(index + 1, chosen_) : first_;
    }
}

void ReplyList::draw_pill(const Canvas& canvas, const Rect& pill, int index) const {
    constexpr float kRadius = kPillHeight / 2.0F;
    const Reply& reply = replies_[index];
    const bool chosen = index == chosen_ && reply.available;
    const Canvas shown = canvas.faded(reply.available ? 1.0F : 0.42F);
    shown.box(pill, {.colour = with_opacity(kInk, chosen ? 1.0F : 0.07F), .radius = kRadius});
    shown.box(pill,
              {.colour = with_opacity(kGold, chosen ? 1.0F : 0.4F), .radius = kRadius, .line = chosen ? 2.0F : 1.0F});
    const Rect disc = Rect::round(pill.corner + glm::vec2(18.0F, kRadius), glm::vec2(22.0F));
    shown.box(disc, {.colour = chosen ? kTeal : with_opacity(kInk, 0.16F), .radius = 11.0F});
    if (reply.available) {
        shown.text(disc.centre(), std::to_string(index + 1), strong(13.0F, kInk, 0.5F));
    } else {
        shown.symbol(disc.centre(), symbol::kLock, 13.0F, kInk);
    }
    glm::vec2 pen = pill.corner + glm::vec2(kNumberRoom, kRadius);
    for (const TextRow& row : rows_[index]) {
        const bool cut = &row == &rows_[index].back() && row.to < reply.text.size();
        shown.text(pen, std::string(row.of(reply.text)) + (cut ? "…" : ""),
                   chosen ? strong(kReplySize, kNight) : plain(kReplySize));
        pen.y += kReplyPitch;
    }
    if (chosen) {
        shown.diamond(pill.at(1.0F, 0.5F, {-19.0F, 0.0F}), 7.5F, kTeal);
    }
}

std::optional<int> ReplyList::draw(Ui& ui, const Rect& area, bool deaf) {
    const Input& raw = ui.input.raw;
    step(ui, ui.input.step.y - (area.holds(ui.pointer()) ? ui.input.wheel : 0));
    scroll_into(area.size.y);
    std::optional<int> taken = ui.input.accept ? std::optional(chosen_) : number_pressed(raw);
    Rect left = area;
    int index = first_;
    for (; index < std::ssize(replies_) && height_of(index) <= left.size.y + 0.5F; ++index) {
        const Rect pill = left.take_top(height_of(index), kPillGap);
        const bool under = pill.holds(ui.pointer());
        if (under && raw.pointer_moved && replies_[index].available && std::exchange(chosen_, index) != index) {
            ui.sound(Effect::ui_move);
        }
        taken = under && raw.pressed[kLeftClick] ? index : taken;
        draw_pill(ui.canvas, pill, index);
    }
    for (const auto& [more, y] : {std::pair{first_ > 0, 0.0F}, {index < std::ssize(replies_), 1.0F}}) {
        ui.canvas.faded(more ? 1.0F : 0.0F)
            .symbol(area.at(0.5F, y, {0.0F, 16.0F * y - 8.0F}), symbol::kRight, 10.0F, kAmber, kPi * (y - 0.5F));
    }
    if (deaf || !taken || *taken >= std::ssize(replies_)) {
        return std::nullopt;
    }
    ui.sound(replies_[*taken].available ? Effect::ui_accept : Effect::ui_refuse);
    return replies_[*taken].available ? std::optional(*taken + 1) : std::nullopt;
}

}  // namespace wildseed::hud
