#include "client/front/battle_hud.hpp"

#include "client/front/toy_chest.hpp"
#include "client/front/toy_portraits.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

using hud::Canvas;
using hud::Rect;
using hud::tone;

constexpr glm::vec4 kEnamel = tone(0x232848);
constexpr glm::vec4 kDeepEnamel = tone(0x161A32);
constexpr glm::vec4 kBrightBrass = tone(0xFFE08A);
constexpr glm::vec4 kPlainBrass = tone(0xFFC23D);
constexpr glm::vec4 kDullBrass = tone(0xB8782C);
constexpr glm::vec4 kIvory = tone(0xFFF3D8);
constexpr glm::vec4 kPaleEnamel = tone(0xC4CCEC);

constexpr float kDialRadius = 110.0F;
constexpr float kSmallDialRadius = 58.0F;
constexpr float kSectorTurns = (1.0F - kDialLeadIn) / kSectors;
constexpr int kRimSteps = 40;
constexpr float kUnsnapped = 1e-4F;  ///< A box that is turned is not moved to whole pixels, so rings stay concentric.
constexpr std::array<std::string_view, kSectors> kPurchaseTitles{"SOLDIERS", "TANK", "PLANE", "CANNON", "UPGRADE"};

void fill_disc(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec4 top, glm::vec4 foot) {
    canvas.box(Rect::round(centre, glm::vec2(2.0F * radius)),
               {.colour = top, .radius = radius, .foot = foot, .turn = kUnsnapped});
}

void drop_shadow(const Canvas& canvas, const Rect& rect, float radius) {
    canvas.box(rect.moved(0.0F, 4.0F),
               {.colour = hud::with_opacity(kDeepEnamel, 0.5F), .radius = radius, .blur = 9.0F});
}

/// A dial's face, in the points of a dial of the usual size. Turns are clockwise from twelve o'clock.
class DialFace {
public:
    DialFace(const Canvas& canvas, glm::vec2 centre, float radius)
        : canvas_(canvas), centre_(centre), scale_(radius / kDialRadius) {}

    [[nodiscard]] glm::vec2 at(float turns, float out) const {
        return centre_ + glm::vec2(sine(turns * kTau), -cosine(turns * kTau)) * (out * scale_);
    }
    [[nodiscard]] Rect square_at(float turns, float out, float side) const {
        return Rect::round(at(turns, out), glm::vec2(side * scale_));
    }

    void disc(float radius, glm::vec4 top, glm::vec4 foot, float turns = 0.0F, float out = 0.0F) const {
        fill_disc(canvas_, at(turns, out), radius * scale_, top, foot);
    }

    void arc(float inner, float outer, float from, float to, glm::vec4 colour, glm::vec4 foot) const {
        if (to > from) {
            canvas_.box(square_at(0.0F, 0.0F, 2.0F * outer), {.colour = colour,
                                                              .radius = outer * scale_,
                                                              .line = (outer - inner) * scale_,
                                                              .foot = foot,
                                                              .turn = from * kTau + kUnsnapped,
                                                              .sweep = to - from});
        }
    }

    void spoke(float turns, float inner, float outer, float width, glm::vec4 colour) const {
        canvas_.box(Rect::round(at(turns, 0.5F * (inner + outer)), glm::vec2(width, outer - inner) * scale_),
                    {.colour = colour, .radius = 0.5F * width * scale_, .turn = turns * kTau + kUnsnapped});
    }

private:
    const Canvas& canvas_;
    glm::vec2 centre_;
    float scale_;
};

float sector_start(std::size_t sector) {
    return kDialLeadIn + kSectorTurns * static_cast<float>(sector);
}

std::optional<Purchase> chosen_on(const Dial& dial, const Rules& rules) {
    return dial.stepped_to ? dial.stepped_to : dial.passed(rules);
}

void draw_sectors(const Canvas& canvas, const DialFace& face, const ToyPortraits& portraits, Team team,
                  const Dial& dial, const Rules& rules) {
    constexpr std::array kIconSides{40.0F, 45.0F, 47.0F, 45.0F, 38.0F};
    const std::optional<Purchase> chosen = chosen_on(dial, rules);
    face.arc(30.0F, 91.0F, 0.0F, kDialLeadIn, tone(0x3C4470), tone(0x3C4470));
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        const auto purchase = static_cast<Purchase>(sector);
        const bool offered = dial.offers(purchase, rules);
        const bool affordable = offered && dial.supplies >= rules.price(purchase);
        std::pair colours =
            affordable ? std::pair(tone(0xFFF8E8), tone(0xC8B088)) : std::pair(tone(0xB4B4C8), tone(0x8080A0));
        if (chosen == purchase) {
            colours = {tone(0xFFE890), tone(0xFF8C00)};
        }
        const float from = sector_start(sector);
        face.arc(30.0F, 91.0F, from, from + kSectorTurns, colours.first, colours.second);
        const float side = kIconSides[sector] * (chosen == purchase ? 1.1F : 1.0F);
        canvas.faded(offered ? 1.0F : 0.25F)
            .picture(face.square_at(from + 0.5F * kSectorTurns, 66.0F, side), portraits.of(team, purchase));
    }
    for (std::size_t sector = 0; sector <= kSectors; ++sector) {
        face.spoke(sector_start(sector), 30.0F, 93.0F, 3.0F, kEnamel);
    }
}

/// Round the rim of a person's dial.
void draw_prices(const Canvas& canvas, glm::vec2 centre, const Dial& dial, const Rules& rules) {
    const DialFace face(canvas, centre, kDialRadius);
    for (std::size_t sector = 0; sector < kSectors; ++sector) {
        if (const auto purchase = static_cast<Purchase>(sector); dial.offers(purchase, rules)) {
            const float price = rules.price(purchase);
            canvas.pill(face.at(sector_start(sector) + 0.5F * kSectorTurns, 103.0F), fmt::format("{:.0f}", price),
                        hud::strong(11.0F, dial.supplies >= price ? kBrightBrass : kPaleEnamel));
        }
    }
}

/// What the choice is good for; or, with none, a warning before income is wasted.
void draw_advice(const Canvas& canvas, glm::vec2 place, const Dial& dial, const Rules& rules) {
    constexpr std::array<std::string_view, kSectors - 1> kUses{"Beat planes and cannons", "Beats soldiers",
                                                               "Beats cannons and tanks", "Beats tanks"};
    constexpr float kNearlyFull = 0.85F;
    if (const std::optional<Purchase> chosen = chosen_on(dial, rules)) {
        canvas.pill(place,
                    *chosen == Purchase::upgrade ? fmt::format("{:.0f} more supplies a second", rules.upgrade_income)
                                                 : std::string(kUses[ordinal(*chosen)]),
                    hud::strong(14.0F, kIvory));
    } else if (dial.supplies > kNearlyFull * rules.most_supplies) {
        canvas.pill(place, dial.supplies < rules.most_supplies ? "Nearly full: spend!" : "Full: spend!",
                    hud::strong(14.0F, hud::kEmber));
    }
}

/// What is chosen and its price, or else what to do, on a plate beside a person's dial.
void draw_order(const Canvas& canvas, glm::vec2 dial_centre, Team team, const Dial& dial, const Rules& rules,
                const Seat& seat) {
    const float side = advance_of(team);
    const Rect plate = Rect::round(dial_centre + glm::vec2(side * 184.0F, 74.0F), {264.0F, 66.0F});
    draw_brass_plate(canvas, plate);
    const float left = plate.corner.x + (team == Team::blue ? 60.0F : 18.0F);
    const float right = left + 186.0F;
    draw_advice(canvas, {0.5F * (left + right) + side * 14.0F, plate.corner.y - 20.0F}, dial, rules);
    const float row = plate.corner.y + 23.0F;
    const std::optional<Purchase> chosen = chosen_on(dial, rules);
    canvas.text({left, row}, chosen ? kPurchaseTitles[ordinal(*chosen)] : "SUPPLIES",
                hud::strong(21.0F, chosen ? kIvory : kPaleEnamel));
    const std::string amount = std::to_string(static_cast<int>(chosen ? rules.price(*chosen) : dial.supplies));
    const TextStyle figures = hud::strong(18.0F, kBrightBrass, 1.0F);
    canvas.text({right, row}, amount, figures);
    const glm::vec2 coin(right - canvas.text_width(std::string(amount.size(), '0'), figures) - 12.0F, row);
    fill_disc(canvas, coin, 8.0F, kBrightBrass, kPlainBrass);
    fill_disc(canvas, coin, 4.5F, kDullBrass, kPlainBrass);

    std::string hint = fmt::format("{} {{{}}} to choose", seat.steps ? "Tap" : "Hold", seat.key);
    if (chosen) {
        hint = seat.steps ? fmt::format("Wait, or tap {{{}}}", seat.key)
                          : fmt::format("Release {{{}}} to build", seat.key);
    }
    TextStyle style = hud::strong(13.0F, kPaleEnamel);
    style.size *= std::min((right - left) / canvas.keyed_width(hint, style), 1.0F);
    canvas.keyed_line({left, row + 25.0F}, hint, style);
}

/// A brass prop in the health bar at what the masons hold, named once the damage has reached it.
void draw_shoring(const Canvas& canvas, const Battle& battle, Team team, glm::vec2 empty_end, float length) {
    const Health& health = battle.headquarters(team);
    const float held = battle.rules().shored_share(battle.state().tick);
    const float above = health.points / health.most - held;
    const Canvas prop = canvas.faded(ramp(0.0F, 0.03F, held) * ramp(1.0F, 0.98F, health.points / health.most));
    const glm::vec2 place = empty_end + glm::vec2(length * held, 0.0F);
    prop.box(Rect::round(place, {3.0F, 20.0F}), {.colour = kBrightBrass, .radius = 1.5F, .foot = kPlainBrass});
    const int until = static_cast<int>(battle.rules().shored_until);
    prop.faded(ramp(0.06F, 0.03F, above))
        .pill(empty_end + glm::vec2(0.56F * length, 32.0F),
              fmt::format("Shored up until {}:{:02}", until / 60, until % 60), hud::strong(12.0F, kBrightBrass));
}

/// Blue and red share it at the place where the armies meet.
void draw_ground_held(const Canvas& canvas, const Battle& battle, glm::vec2 middle) {
    constexpr glm::vec2 kSize{96.0F, 6.0F};
    const float blue_keep = battle.field().headquarters(Team::blue).x;
    const float share = saturate(0.5F - 0.5F * battle.state().front_line / blue_keep);
    const Rect bar = Rect::round(middle, kSize);
    canvas.box(bar.inset(-3.0F), {.colour = kEnamel, .radius = 6.0F});
    canvas.box(bar, {.colour = tone(kTeamMain[ordinal(Team::red)].hex), .radius = 3.0F});
    canvas.box({bar.corner, kSize * glm::vec2(share, 1.0F)},
               {.colour = tone(kTeamMain[ordinal(Team::blue)].hex), .radius = 3.0F});
    canvas.diamond(bar.at(share, 0.5F), 8.0F, kBrightBrass);
}

void draw_standing(const Canvas& canvas, const ToyPortraits& portraits, const Battle& battle) {
    const glm::vec2 middle = canvas.screen().at(0.5F, 0.0F, {0.0F, 32.0F});
    draw_brass_plate(canvas, Rect::round(middle, {472.0F, 36.0F}), 18.0F);
    draw_ground_held(canvas, battle, middle + glm::vec2(0.0F, 21.0F));
    for (const Team team : kTeams) {
        const float side = -advance_of(team);
        const Health& health = battle.headquarters(team);
        const float length = health.dead() ? 0.0F : std::max(164.0F * saturate(health.points / health.most), 6.0F);
        canvas.box(Rect::round(middle + glm::vec2(side * 124.0F, 0.0F), {164.0F, 14.0F}),
                   {.colour = kDeepEnamel, .radius = 7.0F});
        canvas.box(Rect::round(middle + glm::vec2(side * (206.0F - 0.5F * length), 0.0F), {length, 14.0F}),
                   {.colour = tone(kTeamLight[ordinal(team)].hex),
                    .radius = 7.0F,
                    .foot = tone(kTeamMain[ordinal(team)].hex)});
        draw_shoring(canvas, battle, team, middle + glm::vec2(side * 206.0F, 0.0F), -side * 164.0F);
        draw_team_badge(canvas, portraits, middle + glm::vec2(side * 234.0F, 2.0F), 26.0F, team);
    }
    const BattleState& state = battle.state();
    const int seconds = (state.winner ? state.ended_at : state.tick) / kTicksPerSecond;
    const bool barrage = static_cast<float>(seconds) >= battle.rules().barrage_from;
    canvas.text(middle, fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                hud::strong(19.0F, barrage ? hud::kEmber : kIvory, 0.5F));
}

}  // namespace

void draw_brass_plate(const Canvas& canvas, const Rect& rect, float radius) {
    drop_shadow(canvas, rect, radius);
    canvas.box(rect, {.colour = kBrightBrass, .radius = radius, .foot = kDullBrass, .turn = kUnsnapped});
    canvas.box(rect.inset(2.5F),
               {.colour = tone(0x323A64), .radius = radius - 2.5F, .foot = kEnamel, .turn = kUnsnapped});
}

void draw_team_badge(const Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre, float radius, Team team) {
    drop_shadow(canvas, Rect::round(centre, glm::vec2(2.0F * radius)), radius);
    fill_disc(canvas, centre, radius, kBrightBrass, kDullBrass);
    fill_disc(canvas, centre, radius * 0.885F, kIvory, tone(kTeamLight[ordinal(team)].hex));
    canvas.picture(Rect::round(centre, glm::vec2(1.62F * radius)), portraits.badge(team));
}

void draw_dial(const Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre, float radius, Team team,
               const Dial& dial, const Rules& rules) {
    const DialFace face(canvas, centre, radius);
    drop_shadow(canvas, face.square_at(0.0F, 0.0F, 224.0F), 2.0F * radius);
    face.disc(110.0F, tone(0xFFEDB0), kDullBrass);
    face.disc(106.0F, kDullBrass, kBrightBrass);
    face.disc(104.0F, kDeepEnamel, kEnamel);

    // The rim shows the supplies in the side's colour, and what the button has committed in gold.
    const float needle = dial_turns(dial.needle, rules);
    const glm::vec4 stock = tone(kTeamLight[ordinal(team)].hex);
    face.arc(94.0F, 101.0F, 0.0F, 1.0F, tone(0x3C4470), tone(0x3C4470));
    face.arc(94.0F, 101.0F, 0.0F, dial_turns(dial.supplies, rules), stock, stock);
    face.arc(94.0F, 101.0F, 0.0F, needle, kPlainBrass, kPlainBrass);
    for (int step = 0; step < kRimSteps; ++step) {
        face.spoke(static_cast<float>(step) / kRimSteps, 93.0F, 102.5F, 2.0F, kEnamel);
    }
    draw_sectors(canvas, face, portraits, team, dial, rules);

    for (int link = 0; link < 8; ++link) {
        const auto along = static_cast<float>(link);
        face.spoke(needle, 30.0F, 57.0F + 6.0F * along, 10.0F - along, kEnamel);
    }
    face.disc(7.0F, kEnamel, kEnamel, needle, 98.0F);
    face.disc(5.0F, tone(0xFFFFFF), kBrightBrass, needle, 98.0F);

    const std::optional<Purchase> chosen = chosen_on(dial, rules);
    drop_shadow(canvas, face.square_at(0.0F, 0.0F, 78.0F), radius);
    face.disc(41.0F, tone(0xFFEDB0), kDullBrass);
    face.disc(37.0F, tone(0xFFFDF0), chosen ? tone(0xFFD878) : stock);
    if (chosen) {
        canvas.picture(
            face.square_at(0.0F, 0.0F, *chosen == Purchase::soldiers || *chosen == Purchase::upgrade ? 54.0F : 70.0F),
            portraits.of(team, *chosen));
    } else {
        const float scale = radius / kDialRadius;
        const std::string income = fmt::format("+{:.0f}", dial.income(rules));
        canvas.text(face.at(0.0F, scale > 0.7F ? 6.0F : 0.0F), income, hud::strong(25.0F * scale, kEnamel, 0.5F));
        canvas.faded(scale > 0.7F ? 0.8F : 0.0F)
            .text(face.at(0.5F, 14.0F), "a second", hud::strong(11.0F * scale, kEnamel, 0.5F));
    }
}

void draw_battle_hud(const Canvas& canvas, const ToyPortraits& portraits, const Battle& battle,
                     const std::array<Seat, 2>& seats) {
    draw_standing(canvas, portraits, battle);
    for (const Team team : kTeams) {
        const Seat& seat = seats[ordinal(team)];
        const Dial& dial = battle.army(team).dial;
        const bool person = !seat.key.empty();
        const float radius = person ? kDialRadius : kSmallDialRadius;
        const glm::vec2 centre = canvas.screen().at(team == Team::blue ? 0.0F : 1.0F, 1.0F,
                                                    {advance_of(team) * (radius + 18.0F), -radius - 16.0F});
        if (person) {
            draw_order(canvas, centre, team, dial, battle.rules(), seat);
        } else if (!seat.name.empty()) {
            const TextStyle style = hud::strong(14.0F, kIvory, 0.5F);
            const float width = canvas.text_width(seat.name, style);
            const glm::vec2 place = centre + glm::vec2(advance_of(team) * (radius + 0.5F * width), radius - 17.0F);
            draw_brass_plate(
                canvas, Rect::round(place - glm::vec2(advance_of(team) * 14.0F, 0.0F), {width + 60.0F, 32.0F}), 14.0F);
            canvas.text(place, seat.name, style);
        }
        draw_dial(canvas, portraits, centre, radius, team, dial, battle.rules());
        if (person) {
            draw_prices(canvas, centre, dial, battle.rules());
        }
    }
}

}  // namespace wildseed::front
