#pragma once

#include <span>

#include "client/front/battle_hud.hpp"
#include "game/front/match.hpp"

// What is shown over a battle besides its dials: the lobby, the orders, the result.
namespace wildseed::front {

struct Card {
    std::string title;
    std::string note;
    std::string_view symbol;
    int symbols = 1;  ///< Side by side, as the stars of a rank.
};

/// Where one of a row of cards lies.
hud::Rect card_rect(const hud::Canvas& canvas, int index, int cards);

/// With the way to work them by the button called `key`.
void draw_cards(const hud::Canvas& canvas, std::span<const Card> cards, std::optional<int> lit, float progress,
                std::string_view key);

void draw_lobby_heading(const hud::Canvas& canvas, const ToyPortraits& portraits);

/// Which unit beats which, as a chain of portraits.
void draw_counters(const hud::Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre);

/// The dials, and whatever the moment calls for: the orders at the start, the barrage, the result.
void draw_match(const hud::Canvas& canvas, const ToyPortraits& portraits, const Match& match,
                const std::array<Seat, 2>& seats);

/// After a win, the fall of the headquarters is left in view for so many ticks.
constexpr int kResultAfterTicks = 170;
bool shows_result(const Match& match);

/// The seats of a match whose people have those buttons.
std::array<Seat, 2> seats_of(const Match& match, std::array<Seat, 2> people);

}  // namespace wildseed::front
