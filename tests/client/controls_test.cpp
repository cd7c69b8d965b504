#include <SDL.h>
#include <gmock/gmock.h>

#include <fstream>

#include "client/play/player_input.hpp"
#include "core/files.hpp"
#include "platform/input_reader.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

Input tap(Button button) {
    return {.pressed = Buttons{}.set(button)};
}

Input holding(Button button) {
    return {.held = Buttons{}.set(button)};
}

TEST(PlayerInput, ATapBetweenTicksReachesExactlyOne) {
    PlayerInput input;
    input.hear(tap(SDL_SCANCODE_SPACE), {});
    input.hear(holding(SDL_SCANCODE_W), {});
    EXPECT_EQ(input.next_tick().held, (Actions{Action::jump, Action::forward}));
    EXPECT_EQ(input.next_tick().held, (Actions{Action::forward}));
    input.hear({}, {});
    EXPECT_EQ(input.next_tick().held, Actions{});
}

TEST(PlayerInput, AToggledSprintLastsUntilThePlayerStops) {
    const Preferences toggling{.sprint = Preferences::Latch::toggle};
    PlayerInput input;
    input.hear(tap(SDL_SCANCODE_LSHIFT), toggling);
    input.hear(holding(SDL_SCANCODE_W), toggling);
    EXPECT_EQ(input.next_tick().held, (Actions{Action::sprint, Action::forward}));
    input.hear({}, toggling);
    input.hear(holding(SDL_SCANCODE_W), toggling);
    EXPECT_EQ(input.next_tick().held, (Actions{Action::forward}));
}

TEST(PlayerInput, TheClickThatClosesAMenuSwingsNothing) {
    PlayerInput input;
    input.let_go(holding(kLeftClick));
    input.hear(holding(kLeftClick), {});
    EXPECT_EQ(input.next_tick().held, Actions{});
    input.hear(tap(kLeftClick), {});
    EXPECT_EQ(input.next_tick().held, Actions{Action::attack});
}

TEST(PlayerInput, SensitivityAndInversionTurnTheView) {
    const Input input{.mouse_motion = {100, -50}};
    const glm::dvec2 usual = turn_of(input, {}, 0.1);
    EXPECT_LT(usual.x, 0.0);
    EXPECT_GT(usual.y, 0.0);
    EXPECT_EQ(turn_of(input, {.mouse_sensitivity = 2.0F, .invert_y = true}, 0.1), usual * glm::dvec2(2.0, -2.0));
}

TEST(Bindings, NoButtonIsEverBoundTwice) {
    Bindings bindings;
    bindings.bind(Control::jump, 0, SDL_SCANCODE_E);
    EXPECT_EQ(bindings.spell("{jump} or {use}, not {this}", false), "{E} or {Space}, not {this}");
    EXPECT_EQ(bindings.spell("{jump}", true), "{A}");
    std::set<Button> seen;
    for (std::size_t control = 0; control < kControlCount; ++control) {
        for (const Button button : bindings[static_cast<Control>(control)]) {
            EXPECT_TRUE(button == kNoButton || seen.insert(button).second) << button_name(button);
        }
    }
}

TEST(Preferences, AreKeptAndAFileThatCannotBeReadIsNotLost) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "new folder/settings.toml";
    Preferences changed = Preferences::load(file).value();
    EXPECT_FALSE(changed.camera_bob || changed.camera_shake);
    changed.field_of_view = 80.0F;
    changed.volumes.music = 0.15F;
    changed.bindings.bind(Control::use, 0, SDL_SCANCODE_BACKSLASH);
    changed.bindings.bind(Control::wave, kPadColumn, kRightTrigger);
    ASSERT_TRUE(changed.save(file));
    const Preferences again = Preferences::load(file).value();
    EXPECT_EQ(again.field_of_view, 80.0F);
    EXPECT_EQ(again.volumes.music, 0.15F);
    EXPECT_EQ(again.bindings, changed.bindings);

    std::ofstream(file) << "\xEF\xBB\xBF[keys]\r\njump = \" mouse RIGHT\"\r\n";
    EXPECT_EQ(Preferences::load(file).value().bindings[Control::jump][0], kRightClick);
    std::ofstream(file) << "[keys]\njump = \"Spase\"\n";
    EXPECT_THAT(Preferences::load(file).error().message, HasSubstr("settings.toml:2"));
    ASSERT_TRUE(changed.save(file));
    EXPECT_THAT(read_file(file.string() + ".unreadable", 100).value(), HasSubstr("Spase"));
}

TEST(InputReader, HearsAGamepadThatIsPluggedInAndPulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    InputReader reader;
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    EXPECT_EQ(reader.poll().left_stick, glm::vec2(0.0F));

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX / 10);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    const Input heard = reader.poll();
    EXPECT_EQ(heard.right_stick, glm::vec2(0.0F));
    PlayerInput input;
    input.hear(heard, {});
    const PlayerInput::Tick tick = input.next_tick();
    EXPECT_TRUE(tick.held.has(Action::jump) && tick.held.has(Action::attack));
    EXPECT_NEAR(tick.stick.y, 1.0F, 1e-3F);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    const Input after = reader.poll();
    EXPECT_TRUE(after.lost_pad);
    EXPECT_TRUE(after.held.none());
    EXPECT_EQ(after.left_stick, glm::vec2(0.0F));
}

}  // namespace
}  // namespace wildseed
