#pragma once

#include "client/settings/preferences.hpp"
#include "game/front/dial.hpp"

namespace wildseed::front {

/// One person's button in one frame.
struct ButtonTouch {
    bool held = false;
    bool pressed = false;  ///< It went down, even if it is up again.
};

/// By team. Alone, blue has every gamepad. With two players the first pad is blue's and the second red's; but a
/// single pad is red's, as blue has the keyboard.
std::array<ButtonTouch, 2> touches_of(const Input& input, const Bindings& bindings, bool two_players);

/// What to call a team's button: "Space", or "A" on a gamepad.
std::string button_name_of(Team team, const Input& input, const Bindings& bindings, bool two_players, bool on_pad);

/// Shares frames' touches out among ticks, so that no tap is lost however long or short a frame is.
class PlayerButtons {
public:
    void hear(const std::array<ButtonTouch, 2>& touches);

    /// Whatever is down now counts for nothing until it has been released.
    void start_afresh();

    std::array<Button, 2> next_tick(const Preferences& preferences);

private:
    struct Key {
        bool held = false;
        bool heeded = false;
        bool sent_down = false;
        int presses = 0;
    };
    std::array<Key, 2> keys_;
};

}  // namespace wildseed::front
