#pragma once

#include "client/story/reply_list.hpp"
#include "client/story/reveal.hpp"

namespace wildseed::hud {

/// A speech as it is revealed, a page at a time, and then the replies to it. It needs a menu's canvas.
class DialogueBox {
public:
    static constexpr float kUsualPace = 48.0F;  ///< Letters a second.

    /// Each frame, before `draw`. It starts afresh whenever the conversation's turn changes.
    Direction advance(const Canvas& canvas, const Conversation& conversation, float seconds, float pace = kUsualPace);

    /// Shows the page whole, as if the player had asked and waited a moment.
    void settle();

    /// Returns the player's answer: a reply counting from 1, or 0 to go on.
    std::optional<int> draw(Ui& ui);

    /// Points from the foot of the screen to the top of the speaker's name.
    [[nodiscard]] float height() const;

    /// Nothing moves until the player answers.
    [[nodiscard]] bool rests() const { return reveal_.rests(); }

private:
    void lay_out(const Canvas& canvas);
    [[nodiscard]] bool on_last_page() const;
    [[nodiscard]] TextStyle style_at(std::size_t byte) const;
    void draw_rows(const Canvas& canvas, const Rect& box) const;
    std::optional<int> draw_replies(Ui& ui, const Rect& box);

    std::optional<std::uint64_t> turn_;
    Reveal reveal_;
    ReplyList replies_;
    std::size_t page_ = 0;  ///< Its first byte.
    std::vector<TextRow> rows_;
    bool replies_inside_ = false;  ///< Or else they have a panel of their own, above.
    float replies_height_ = 0.0F;
    float wanted_height_ = 0.0F;
    float height_ = 0.0F;  ///< Follows it.
    float open_for_ = 0.0F;
    float rested_for_ = 0.0F;
};

}  // namespace wildseed::hud
