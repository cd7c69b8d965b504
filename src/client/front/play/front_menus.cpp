#include "client/front/play/front_menus.hpp"

namespace wildseed::front {
namespace {

// Glyphs of Font Awesome 4.
constexpr std::string_view kStarGlyph = "\uf005";
constexpr std::string_view kHandGlyph = "\uf0a7";
constexpr std::string_view kDoorGlyph = "\uf08b";
constexpr std::string_view kAgainGlyph = "\uf01e";

/// Players who were still building when the headquarters fell must not pick a card by it.
constexpr float kDeafSeconds = 0.8F;

Card way_out_card(Doorway from) {
    constexpr std::array kWhere{"Close the game", "To the title", "To the editor", "To the Wilds"};
    return {from == Doorway::none ? "Quit" : "Back", kWhere[ordinal(from)], kDoorGlyph};
}

}  // namespace

std::optional<int> FrontMenus::pick(hud::Ui& ui, std::span<const Card> cards, const Bindings& bindings, float seconds) {
    const Input& input = ui.input.raw;
    const auto count = static_cast<int>(cards.size());
    const std::optional<int> was_lit = picker_.lit();
    const auto [blue, red] = touches_of(input, bindings, input.pads != 1);
    if (blue.pressed || red.pressed) {
        pressed_last_ = blue.pressed ? Team::blue : Team::red;
    }
    std::optional<int> taken = picker_.hear({blue.held || red.held, blue.pressed || red.pressed}, seconds, count);
    if (const int step = ui.input.step.x; step != 0) {
        picker_.point_at(was_lit ? (*was_lit + step + count) % count : 0);
    }
    for (int index = 0; index < count; ++index) {
        if ((input.pointer_moved || input.pressed[kLeftClick]) &&
            card_rect(ui.canvas, index, count).holds(ui.pointer())) {
            picker_.point_at(index);
            taken = input.pressed[kLeftClick] ? std::optional(index) : taken;
        }
    }
    if (input.pressed[SDL_SCANCODE_RETURN] && !blue.pressed && !red.pressed) {
        taken = picker_.lit().value_or(0);
    }
    if (taken || picker_.lit() != was_lit) {
        ui.sound(taken ? Effect::ui_accept : Effect::ui_move);
    }
    draw_cards(ui.canvas, cards, picker_.lit(), picker_.progress(),
               button_name_of(Team::blue, input, bindings, false, ui.input.pad));
    return taken;
}

MenuWish FrontMenus::run_lobby(hud::Ui& ui, const ToyPortraits& portraits, Preferences& preferences, Doorway from,
                               float seconds) {
    constexpr int kDialCard = 4;
    const Input& input = ui.input.raw;
    const auto name_of = [&](Team team) { return button_name_of(team, input, preferences.bindings, true, false); };
    Preferences::DialUse& use = preferences.dials[ordinal(pressed_last_)];
    const bool taps = use == Preferences::DialUse::tap;
    const std::array cards{Card{"Recruit", "Slow, and rash", kStarGlyph, 1},
                           Card{"Captain", "A fair fight", kStarGlyph, 2},
                           Card{"Marshal", "Answers every move", kStarGlyph, 3},
                           Card{"Two players", fmt::format("Blue {}, red {}", name_of(Team::blue), name_of(Team::red)),
                                hud::symbol::kPerson, 2},
                           Card{taps ? "Tap to step" : "Hold to sweep",
                                fmt::format("Change {}'s dial", kTeamNames[ordinal(pressed_last_)]), kHandGlyph},
                           way_out_card(from)};
    // Red's button joins the game.
    const bool red_joins = touches_of(input, preferences.bindings, input.pads != 1)[ordinal(Team::red)].pressed;
    picker_.begin_at(red_joins ? static_cast<int>(Opponent::player) : 0);

    draw_lobby_heading(ui.canvas, portraits);
    const std::optional<int> taken = pick(ui, cards, preferences.bindings, seconds);
    if (taken == kDialCard) {
        use = taps ? Preferences::DialUse::hold : Preferences::DialUse::tap;
        picker_ = {};  // Or the next tap would be the way out.
    } else if (taken) {
        return *taken < kDialCard ? MenuWish{MenuWish::Kind::play, static_cast<Opponent>(*taken)}
                                  : MenuWish{MenuWish::Kind::leave};
    }
    return {};
}

MenuWish FrontMenus::run_result(hud::Ui& ui, const Match& match, const Preferences& preferences, Doorway from,
                                float seconds) {
    age_ += seconds;
    if (age_ < kDeafSeconds) {
        return {};
    }
    if (from == Doorway::wilds) {
        const std::array cards{way_out_card(from)};
        return {pick(ui, cards, preferences.bindings, seconds) ? MenuWish::Kind::leave : MenuWish::Kind::none};
    }
    constexpr std::array kWishes{MenuWish::Kind::play, MenuWish::Kind::lobby, MenuWish::Kind::leave};
    const std::array cards{Card{"Rematch", "On a new field", kAgainGlyph},
                           Card{"Lobby", "Another opponent", hud::symbol::kFlag}, way_out_card(from)};
    const std::optional<int> taken = pick(ui, cards, preferences.bindings, seconds);
    return {taken ? kWishes[*taken] : MenuWish::Kind::none, match.record().opponent};
}

}  // namespace wildseed::front
