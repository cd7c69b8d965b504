#pragma once

#include "client/front/play/card_picker.hpp"
#include "client/front/play/front_screen.hpp"
#include "client/front/play/placards.hpp"
#include "client/ui/ui.hpp"

namespace wildseed::front {

struct MenuWish {
    enum class Kind : std::uint8_t { none, play, lobby, leave };

    Kind kind = Kind::none;
    Opponent opponent = Opponent::captain;
};

/// The lobby and the rematch. The one button works them, and so do the arrows, Enter and the pointer.
class FrontMenus {
public:
    MenuWish run_lobby(hud::Ui& ui, const ToyPortraits& portraits, Preferences& preferences, Doorway from,
                       float seconds);
    MenuWish run_result(hud::Ui& ui, const Match& match, const Preferences& preferences, Doorway from, float seconds);

private:
    std::optional<int> pick(hud::Ui& ui, std::span<const Card> cards, const Bindings& bindings, float seconds);

    CardPicker picker_;
    Team pressed_last_ = Team::blue;
    float age_ = 0.0F;
};

}  // namespace wildseed::front
