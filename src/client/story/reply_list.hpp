#pragma once

#include <span>

#include "client/story/text_rows.hpp"
#include "client/ui/ui.hpp"
#include "game/story/story_state.hpp"

namespace wildseed::hud {

constexpr glm::vec4 kTeal = tone(0x2c8c7c);

/// What the player may say, as a column of numbered pills.
class ReplyList {
public:
    ReplyList() = default;
    explicit ReplyList(std::vector<Reply> replies);

    /// Wraps them, and returns their height.
    float lay_out(const Canvas& canvas, float width);

    /// As many as fit, with the chosen one among them. Returns the one that is taken, counting from 1. While `deaf`,
    /// the choice can be moved but not taken.
    std::optional<int> draw(Ui& ui, const Rect& area, bool deaf);

    [[nodiscard]] bool lists(std::span<const Reply> replies) const;
    [[nodiscard]] bool empty() const { return replies_.empty(); }

private:
    [[nodiscard]] float height_of(int index) const;
    void step(Ui& ui, int way);
    void scroll_into(float height);
    void draw_pill(const Canvas& canvas, const Rect& pill, int index) const;

    std::vector<Reply> replies_;
    std::vector<std::vector<TextRow>> rows_;
    int chosen_ = 0;
    int first_ = 0;
};

}  // namespace wildseed::hud
