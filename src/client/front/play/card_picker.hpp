#pragma once

#include <optional>

#include "client/front/play/player_buttons.hpp"

namespace wildseed::front {

/// Picks one of a row of cards with one button. A tap moves on to the next; a card is taken by holding, or by leaving
/// it alone for a while, so nobody has to hold.
class CardPicker {
public:
    static constexpr float kHoldSeconds = 0.7F;
    static constexpr float kWaitSeconds = 2.5F;

    /// Each frame. Returns the card that is taken.
    std::optional<int> hear(ButtonTouch touch, float seconds, int cards);

    /// For the pointer and the arrows. Nothing is then taken by waiting.
    void point_at(int card);

    /// The first press will light this card.
    void begin_at(int card) { card_ = lit_ ? card_ : card; }

    [[nodiscard]] std::optional<int> lit() const { return lit_ ? std::optional(card_) : std::nullopt; }

    /// How near the lit card is to being taken, from 0 to 1.
    [[nodiscard]] float progress() const;

private:
    int card_ = 0;
    bool lit_ = false;
    bool steps_on_release_ = false;
    std::optional<float> held_for_;
    std::optional<float> waited_;
};

}  // namespace wildseed::front
