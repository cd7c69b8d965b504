#include "client/front/play/placards.hpp"

#include "client/front/toy_portraits.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr glm::vec4 kPlacardInk = hud::tone(0xFFF3D8);
constexpr glm::vec4 kPlacardNote = hud::tone(0xC4CCEC);
constexpr glm::vec4 kPlacardGold = hud::tone(0xFFE08A);
constexpr glm::vec4 kPlacardNavy = hud::tone(0x232848);
constexpr std::array kSideInks{hud::tone(0x7DBBFF), hud::tone(0xFF7D62)};
constexpr glm::vec2 kCardSize{148.0F, 124.0F};
constexpr float kCardPitch = 160.0F;

/// Fades in at `from` and out at `to`.
float shown_between(float from, float to, float seconds) {
    return ramp(from, from + 0.3F, seconds) * ramp(to, to - 0.6F, seconds);
}

void draw_banner(const hud::Canvas& canvas, std::string_view title, std::string_view note, glm::vec4 colour) {
    const float width =
        std::max(canvas.text_width(title, hud::strong(20.0F)), canvas.text_width(note, hud::plain(14.0F)));
    const hud::Rect plate = hud::Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, 98.0F}), {width + 52.0F, 62.0F});
    draw_brass_plate(canvas, plate);
    canvas.text(plate.at(0.5F, 0.36F), title, hud::strong(20.0F, colour, 0.5F));
    canvas.text(plate.at(0.5F, 0.71F), note, hud::plain(14.0F, kPlacardNote, 0.5F));
}

void draw_card(const hud::Canvas& canvas, hud::Rect rect, const Card& card, bool lit, float progress) {
    rect = lit ? rect.inset(-4.0F).moved(0.0F, -6.0F) : rect;
    draw_brass_plate(canvas, rect);
    if (lit) {
        canvas.box(rect.inset(2.5F), {.colour = hud::tone(0xFFF0B0), .radius = 13.5F, .foot = hud::tone(0xFFB42C)});
        const hud::Rect track{rect.at(0.0F, 1.0F, {14.0F, -17.0F}), {rect.size.x - 28.0F, 7.0F}};
        canvas.box(track, {.colour = hud::with_opacity(kPlacardNavy, 0.25F), .radius = 3.5F});
        canvas.box({track.corner, {track.size.x * progress, track.size.y}}, {.colour = kPlacardNavy, .radius = 3.5F});
    }
    for (int index = 0; index < card.symbols; ++index) {
        const float aside = (static_cast<float>(index) - static_cast<float>(card.symbols - 1) / 2.0F) * 29.0F;
        canvas.symbol(rect.at(0.5F, 0.25F, {aside, 0.0F}), card.symbol, 27.0F, lit ? kPlacardNavy : kPlacardGold);
    }
    canvas.text(rect.at(0.5F, 0.53F), card.title, hud::strong(18.0F, lit ? kPlacardNavy : kPlacardInk, 0.5F));
    const TextStyle note = hud::plain(12.5F, lit ? kPlacardNavy : kPlacardNote, 0.5F);
    canvas.text(rect.at(0.5F, 0.72F), canvas.fitted(card.note, rect.size.x - 10.0F, note), note);
}

void draw_tally(const hud::Canvas& canvas, const ToyPortraits& portraits, const hud::Rect& row, Team team,
                const Army& army) {
    draw_team_badge(canvas, portraits, row.at(0.0F, 0.5F, {22.0F, 0.0F}), 19.0F, team);
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        const glm::vec2 place = row.at(0.0F, 0.5F, {78.0F + 84.0F * static_cast<float>(sector), 0.0F});
        canvas.picture(hud::Rect::round(place, glm::vec2(38.0F)), portraits.of(team, static_cast<Purchase>(sector)));
        canvas.text(place + glm::vec2(23.0F, 0.0F), std::to_string(army.bought[sector]),
                    hud::strong(16.0F, kPlacardInk));
    }
    canvas.text(row.at(1.0F, 0.5F), fmt::format("{} toys lost", army.lost), hud::plain(14.0F, kPlacardNote, 1.0F));
}

void draw_result(const hud::Canvas& canvas, const ToyPortraits& portraits, const Match& match, Team winner) {
    const BattleState& state = match.battle().state();
    const hud::Rect plate = hud::Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, 132.0F}), {620.0F, 210.0F});
    draw_brass_plate(canvas, plate, 22.0F);
    const bool alone = match.record().opponent != Opponent::player;
    constexpr std::array<std::array<std::string_view, 2>, 2> kVerdicts{
        {{"BLUE WINS", "RED WINS"}, {"VICTORY", "DEFEAT"}}};
    canvas.text(plate.at(0.5F, 0.0F, {0.0F, 42.0F}), kVerdicts[alone ? 1 : 0][ordinal(winner)],
                hud::strong(42.0F, kSideInks[ordinal(winner)], 0.5F));
    const int seconds = state.ended_at / kTicksPerSecond;
    canvas.text(plate.at(0.5F, 0.0F, {0.0F, 80.0F}),
                fmt::format("The {} headquarters fell after {}:{:02}", kTeamNames[ordinal(enemy_of(winner))],
                            seconds / 60, seconds % 60),
                hud::plain(15.0F, kPlacardNote, 0.5F));
    hud::Rect body = plate.inset(24.0F).moved(0.0F, 76.0F);
    for (const Team team : kTeams) {
        draw_tally(canvas, portraits, body.take_top(44.0F, 4.0F), team, state.armies[ordinal(team)]);
    }
}

}  // namespace

hud::Rect card_rect(const hud::Canvas& canvas, int index, int cards) {
    const float aside = (static_cast<float>(index) - static_cast<float>(cards - 1) / 2.0F) * kCardPitch;
    return hud::Rect::round(canvas.screen().at(0.5F, 1.0F, {aside, -136.0F}), kCardSize);
}

void draw_cards(const hud::Canvas& canvas, std::span<const Card> cards, std::optional<int> lit, float progress,
                std::string_view key) {
    const auto count = static_cast<int>(cards.size());
    for (int index = 0; index < count; ++index) {
        draw_card(canvas, card_rect(canvas, index, count), cards[index], lit == index, progress);
    }
    const std::string help = fmt::format("Tap {{{}}} to choose, then wait or hold it", key);
    const TextStyle style = hud::strong(15.0F, kPlacardInk, 0.5F);
    const glm::vec2 centre = canvas.screen().at(0.5F, 1.0F, {0.0F, -40.0F});
    draw_brass_plate(canvas, hud::Rect::round(centre, {canvas.keyed_width(help, style) + 44.0F, 38.0F}), 19.0F);
    canvas.keyed_line(centre, help, style);
}

void draw_counters(const hud::Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre) {
    constexpr float kPitch = 100.0F;
    draw_brass_plate(canvas, hud::Rect::round(centre, {4.0F * kPitch + 76.0F, 54.0F}), 20.0F);
    UnitKind kind = UnitKind::soldier;
    for (int link = 0; link < 5; ++link, kind = prey_of(kind)) {
        const glm::vec2 place = centre + glm::vec2(static_cast<float>(link - 2) * kPitch, 0.0F);
        canvas.picture(hud::Rect::round(place, glm::vec2(kind == UnitKind::soldier ? 40.0F : 52.0F)),
                       portraits.of(kTeams[link % 2], static_cast<Purchase>(kind)));
        if (link < 4) {
            canvas.text(place + glm::vec2(kPitch / 2.0F, 0.0F), "beats", hud::strong(13.0F, kPlacardGold, 0.5F));
        }
    }
}

void draw_lobby_heading(const hud::Canvas& canvas, const ToyPortraits& portraits) {
    const hud::Rect plate = hud::Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, 74.0F}), {540.0F, 104.0F});
    draw_brass_plate(canvas, plate, 24.0F);
    canvas.text(plate.at(0.5F, 0.39F), "THE FRONT", hud::strong(46.0F, kPlacardInk, 0.5F));
    canvas.text(plate.at(0.5F, 0.77F), "One button. Hold it to sweep the dial, and let go to build.",
                hud::plain(15.0F, kPlacardNote, 0.5F));
    for (const Team team : kTeams) {
        draw_team_badge(canvas, portraits, plate.at(0.5F - 0.5F * advance_of(team), 0.5F), 44.0F, team);
    }
    draw_counters(canvas, portraits, plate.at(0.5F, 1.0F, {0.0F, 38.0F}));
}

bool shows_result(const Match& match) {
    return match.winner() && match.battle().state().tick >= match.battle().state().ended_at + kResultAfterTicks;
}

std::array<Seat, 2> seats_of(const Match& match, std::array<Seat, 2> people) {
    if (const Opponent opponent = match.record().opponent; opponent != Opponent::player) {
        people[ordinal(Team::red)] = {.name = std::string(kOpponentTitles[ordinal(opponent)])};
    }
    return people;
}

void draw_match(const hud::Canvas& canvas, const ToyPortraits& portraits, const Match& match,
                const std::array<Seat, 2>& seats) {
    const Battle& battle = match.battle();
    if (const auto winner = match.winner(); winner && shows_result(match)) {
        draw_result(canvas, portraits, match, *winner);
        return;
    }
    draw_battle_hud(canvas, portraits, battle, seats);
    const float seconds = static_cast<float>(battle.state().tick) / kTicksPerSecond;
    const float barrage = battle.rules().barrage_from;
    if (const float orders = shown_between(-1.0F, 8.0F, seconds); orders > 0.0F) {
        const bool alone = match.record().opponent != Opponent::player;
        draw_banner(canvas.faded(orders), alone ? "Destroy the red headquarters" : "Destroy the other headquarters",
                    "Your toys fight by themselves. Build what beats theirs.", kPlacardInk);
        draw_counters(canvas.faded(orders), portraits, canvas.screen().at(0.5F, 0.0F, {0.0F, 164.0F}));
    } else if (const float warning = shown_between(barrage - 3.0F, barrage + 6.0F, seconds); warning > 0.0F) {
        draw_banner(canvas.faded(warning), "The heavy guns open fire",
                    "They shell whichever side has given more ground. Spend all that you have!", hud::kEmber);
    }
}

}  // namespace wildseed::front
