#include <SDL.h>
#include <gtest/gtest.h>

#include "client/front/play/card_picker.hpp"
#include "platform/input_reader.hpp"

namespace wildseed::front {
namespace {

constexpr float kCardFrame = 0.05F;

std::optional<int> keep_touching(CardPicker& picker, bool held, float seconds) {
    for (int frame = 0; static_cast<float>(frame) * kCardFrame < seconds; ++frame) {
        if (const auto taken = picker.hear({.held = held}, kCardFrame, 3)) {
            return taken;
        }
    }
    return std::nullopt;
}

TEST(FrontCards, TapsAndAWaitOrAHoldPickAnyCard) {
    for (int taps = 1; taps <= 4; ++taps) {
        CardPicker picker;
        EXPECT_EQ(keep_touching(picker, false, 10.0F), std::nullopt);
        for (int tap = 0; tap < taps; ++tap) {
            EXPECT_EQ(picker.hear({.held = tap % 2 == 0, .pressed = true}, kCardFrame, 3), std::nullopt);
            EXPECT_EQ(keep_touching(picker, false, 1.0F), std::nullopt);
        }
        CardPicker held = picker;
        held.hear({.held = true, .pressed = true}, kCardFrame, 3);
        EXPECT_EQ(keep_touching(held, true, 0.8F), (taps - 1) % 3);
        EXPECT_EQ(keep_touching(picker, false, 2.0F), (taps - 1) % 3);
    }
}

TEST(FrontButtons, NoTapIsLostInALongFrameAndTheLobbysHoldBuysNothing) {
    PlayerButtons buttons;
    const auto next = [&] { return buttons.next_tick({})[0].down; };
    buttons.hear({ButtonTouch{.held = true}});
    EXPECT_FALSE(next());
    buttons.hear({ButtonTouch{.pressed = true}});
    EXPECT_TRUE(next());
    buttons.hear({ButtonTouch{.held = true, .pressed = true}});
    EXPECT_FALSE(next());
    EXPECT_TRUE(next());
    EXPECT_TRUE(next());
}

TEST(FrontButtons, EachPlayerHasAKeyAndAGamepad) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    InputReader reader;
    const auto plug_in = [] {
        return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                          SDL_CONTROLLER_BUTTON_MAX, 0));
    };
    const auto held = [](const Input& input, bool two_players) {
        const auto [blue, red] = touches_of(input, {}, two_players);
        return std::pair(blue.held, red.held);
    };
    EXPECT_EQ(held({.held = Buttons{}.set(SDL_SCANCODE_SPACE)}, true), std::pair(true, false));
    EXPECT_EQ(held({.held = Buttons{}.set(SDL_SCANCODE_L)}, true), std::pair(false, true));

    SDL_Joystick* first = plug_in();
    ASSERT_EQ(reader.poll().pads, 1);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    const Input one_pad = reader.poll();
    EXPECT_EQ(held(one_pad, false), std::pair(true, false));
    EXPECT_EQ(held(one_pad, true), std::pair(false, true));

    SDL_Joystick* second = plug_in();
    EXPECT_EQ(held(reader.poll(), true), std::pair(true, false));
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 0);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    const Input two_pads = reader.poll();
    EXPECT_EQ(held(two_pads, true), std::pair(false, true));
    EXPECT_TRUE(touches_of(two_pads, {}, true)[1].pressed);
    for (SDL_Joystick* pad : {second, first}) {
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
}

}  // namespace
}  // namespace wildseed::front
