#include "client/front/play/card_picker.hpp"

#include <utility>

namespace wildseed::front {

std::optional<int> CardPicker::hear(ButtonTouch touch, float seconds, int cards) {
    const auto release = [&] {
        card_ = steps_on_release_ ? (card_ + 1) % cards : card_;
        held_for_.reset();
        waited_ = 0.0F;
    };
    if (held_for_ && (touch.pressed || !touch.held)) {
        release();
    } else if (held_for_) {
        *held_for_ += seconds;
    } else if (waited_) {
        *waited_ += seconds;
    }
    if (touch.pressed) {
        steps_on_release_ = std::exchange(lit_, true);
        held_for_ = 0.0F;
        waited_.reset();
        if (!touch.held) {
            release();
        }
    }
    if (progress() < 1.0F) {
        return std::nullopt;
    }
    point_at(card_);
    return card_;
}

void CardPicker::point_at(int card) {
    card_ = card;
    lit_ = true;
    held_for_.reset();
    waited_.reset();
}

float CardPicker::progress() const {
    return std::min(held_for_ ? *held_for_ / kHoldSeconds : waited_.value_or(0.0F) / kWaitSeconds, 1.0F);
}

}  // namespace wildseed::front
