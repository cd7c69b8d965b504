#include "client/front/play/player_buttons.hpp"

namespace wildseed::front {
namespace {

constexpr std::array kTeamControls{Control::jump, Control::red_button};

/// A bit for each gamepad that works the team's button.
unsigned pads_of(Team team, const Input& input, bool two_players) {
    if (!two_players) {
        return team == Team::blue ? ~0U : 0U;
    }
    if (input.pads == 1) {
        return team == Team::red ? 1U : 0U;
    }
    return 1U << ordinal(team);
}

}  // namespace

std::array<ButtonTouch, 2> touches_of(const Input& input, const Bindings& bindings, bool two_players) {
    const Buttons keys = ~(Buttons{}.set() << pad_button(0));
    std::array<ButtonTouch, 2> touches;
    for (const Team team : kTeams) {
        const Control control = kTeamControls[ordinal(team)];
        const unsigned pads = pads_of(team, input, two_players);
        touches[ordinal(team)] = {bindings.any_of(control, input.held & keys) || (input.pads_held & pads) != 0,
                                  bindings.any_of(control, input.pressed & keys) || (input.pads_pressed & pads) != 0};
    }
    return touches;
}

std::string button_name_of(Team team, const Input& input, const Bindings& bindings, bool two_players, bool on_pad) {
    const bool has_pad = (pads_of(team, input, two_players) & ((1U << std::min(input.pads, 8)) - 1U)) != 0;
    if (has_pad && (on_pad || two_players)) {
        return "A";
    }
    const Binding& binding = bindings[kTeamControls[ordinal(team)]];
    const wildseed::Button key = binding[0] != kNoButton ? binding[0] : binding[1];
    return key != kNoButton ? button_label(key) : "unbound";
}

void PlayerButtons::hear(const std::array<ButtonTouch, 2>& touches) {
    for (std::size_t team = 0; team < keys_.size(); ++team) {
        Key& key = keys_[team];
        key.heeded = key.heeded || touches[team].pressed;
        key.held = key.heeded && touches[team].held;
        key.presses += touches[team].pressed ? 1 : 0;
    }
}

void PlayerButtons::start_afresh() {
    keys_ = {};
}

std::array<Button, 2> PlayerButtons::next_tick(const Preferences& preferences) {
    std::array<Button, 2> buttons;
    for (std::size_t team = 0; team < keys_.size(); ++team) {
        Key& key = keys_[team];
        // A fresh press is heard only after a release has been.
        key.sent_down = key.presses > 0 ? !key.sent_down : key.held;
        key.presses -= key.presses > 0 && key.sent_down ? 1 : 0;
        buttons[team] = {key.sent_down, preferences.dials[team] == Preferences::DialUse::tap};
    }
    return buttons;
}

}  // namespace wildseed::front
