#include "client/hud/gauges.hpp"

#include "core/bearing.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/vitals.hpp"

namespace wildseed::hud {
namespace {

constexpr float kSlotPitch = 64.0F;
constexpr float kRoomyWidth = 1170.0F;  // Below it, the vitals and the hotbar do not fit side by side.

void draw_bar(const Canvas& canvas, Rect row, std::string_view glyph, glm::vec4 colour, glm::vec2 points,
              float height) {
    canvas.symbol(row.take_left(22.0F, 8.0F).centre(), glyph, 16.0F, colour);
    canvas.text(row.take_right(38.0F).at(1.0F, 0.5F), fmt::format("{:.0f}", std::ceil(points.x)),
                height > 10.0F ? strong(17.0F, kInk, 1.0F) : plain(15.0F, kSoftInk, 1.0F));
    const Rect bar = Rect::round(row.centre(), {row.size.x, height});
    canvas.box(bar, {.colour = kWell, .radius = height});
    canvas.box({bar.corner, bar.size * glm::vec2(points.y / 100.0F, 1.0F)},
               {.colour = tone(0xd8d0bc), .radius = height});
    canvas.box({bar.corner, bar.size * glm::vec2(points.x / 100.0F, 1.0F)},
               {.colour = glm::mix(colour, kInk, 0.18F), .radius = height, .foot = colour});
}

void draw_ring(const Canvas& canvas, glm::vec2 centre, std::string_view glyph, glm::vec4 colour, float points,
               float seconds) {
    const Rect disc = Rect::round(centre, glm::vec2(46.0F));
    const float alarm = points < kVitals.low ? 0.5F + 0.5F * sine(seconds * 5.0F) : 0.0F;
    canvas.box(
        disc,
        {.colour = glm::mix(tone(0x0a0c18, 0.3F), with_opacity(kCoral, 0.9F), alarm), .radius = 23.0F, .blur = 6.0F});
    canvas.box(disc, {.colour = kPanel, .radius = 23.0F});
    canvas.box(disc.inset(3.5F), {.colour = kFaint, .radius = 23.0F, .line = 4.5F});
    canvas.box(disc.inset(3.5F), {.colour = colour, .radius = 23.0F, .line = 4.5F, .sweep = points / 100.0F});
    canvas.symbol(centre, glyph, 17.0F, points < kVitals.low ? kCoral : colour);
}

std::string_view weather_symbol(const Weather& weather, const DayClock& clock) {
    const std::string_view name = weather.name();
    if (name == "clear") {
        return clock.is_night() ? symbol::kMoon : symbol::kSun;
    }
    if (name == "rain" || name == "snow") {
        return name == "rain" ? symbol::kUmbrella : symbol::kFrost;
    }
    return symbol::kCloud;
}

void draw_building(const Canvas& canvas, const GameSight& sight, Part part) {
    const Plan& plan = sight.realm.rules->plan(part);
    const Rect panel = Rect::round(canvas.screen().at(0.5F, 1.0F, {0.0F, -kMargin - 40.0F}), {540.0F, 80.0F});
    canvas.panel(panel);
    Rect body = panel.inset(10.0F);
    sight.icons.draw(canvas, body.take_left(60.0F, 12.0F), plan.look);
    const Rect top = body.take_top(32.0F);
    canvas.text(top.at(0.0F, 0.5F), plan.title, strong(19.0F, kAmber));
    draw_needs(canvas, top.at(0.0F, 0.5F, {canvas.text_width(plan.title, strong(19.0F)) + 16.0F, 0.0F}), plan.needs,
               sight);
    canvas.keyed_line(top.at(1.0F, 0.5F, {-4.0F, 0.0F}), sight.spell("{build} Stop"), plain(13.0F, kSoftInk, 1.0F));
    canvas.keyed_line(body.at(0.0F, 0.5F),
                      sight.spell("{attack} Place   {turn} Turn   {remove} Take down   {next} Next"),
                      plain(13.0F, kSoftInk));
    if (const Ghost ghost = ghost_of(sight.realm, part); !ghost.problem.empty()) {
        canvas.pill(panel.at(0.5F, 0.0F, {0.0F, -22.0F}), ghost.problem, plain(15.0F, tone(0xffa090)));
    }
}

/// What the attack key would do with what is in the hand, if that needs no aim.
std::string_view use_in_hand(const GameSight& sight) {
    const Item& held = sight.realm.rules->item(sight.player().held().item);
    switch (held.use) {
        case Item::Use::food:
            if (held.food <= 0.0F && held.water <= 0.0F) {
                return "Use";
            }
            return held.water > 2.0F * held.food ? "Drink" : "Eat";
        case Item::Use::clothes:
            return "Put on";
        default:
            return {};
    }
}

std::string caption_of_held(const GameSight& sight) {
    const Item& held = sight.realm.rules->item(sight.player().held().item);
    const std::string title = title_of(sight.player().held(), sight.realm);
    return held.is_gun() ? fmt::format("{}  ·  {} left", title, count_carried(sight.player(), held.ammunition)) : title;
}

void draw_held(const Canvas& canvas, glm::vec2 centre, const GameSight& sight) {
    const std::string_view use = use_in_hand(sight);
    const std::string keys = use.empty() ? "" : sight.spell("   {attack} ") + std::string(use);
    const std::string caption = caption_of_held(sight);
    const TextStyle style = plain(14.0F);
    const float caption_width = canvas.text_width(caption, style);
    const Rect plate = Rect::round(centre, {caption_width + canvas.keyed_width(keys, style) + 22.0F, 27.0F});
    canvas.box(plate, {.colour = kPanel, .radius = plate.size.y});
    canvas.text(plate.at(0.0F, 0.5F, {11.0F, 0.0F}), caption, style);
    canvas.keyed_line(plate.at(0.0F, 0.5F, {11.0F + caption_width, 0.0F}), keys, plain(14.0F, kSoftInk));
}

}  // namespace

void draw_vitals(const Canvas& canvas, const GameSight& sight, float trail, float seconds) {
    const Player& player = sight.player();
    const Needs& needs = player.needs;
    const bool roomy = canvas.screen().size.x >= kRoomyWidth;
    const Rect panel{canvas.screen().at(0.0F, 1.0F, {kMargin, -kMargin - (roomy ? 60.0F : 158.0F)}), {288.0F, 60.0F}};
    canvas.panel(panel);
    Rect body = panel.inset(7.0F);
    body.take_left(4.0F);
    body.take_right(7.0F);
    draw_bar(canvas, body.take_top(24.0F), symbol::kHeart, kCoral,
             {player.health.points, std::max(trail, player.health.points)}, 12.0F);
    draw_bar(canvas, body, symbol::kLeaf, needs.winded ? kAmber : kLeaf, {needs.stamina, 0.0F}, 8.0F);
    if (sight.realm.is_below()) {
        return;
    }

    glm::vec2 centre = panel.at(0.0F, 0.0F, {25.0F, -32.0F});
    const bool chilled = player.exposure.felt < kVitals.comfort;
    draw_ring(canvas, centre, symbol::kFood, kAmber, needs.food, seconds);
    draw_ring(canvas, centre += glm::vec2(54.0F, 0.0F), symbol::kDrop, kWater, needs.water, seconds);
    draw_ring(canvas, centre += glm::vec2(54.0F, 0.0F), chilled ? symbol::kFrost : symbol::kFire,
              chilled ? tone(0xc0dcff) : kEmber, needs.warmth, seconds);
    centre += glm::vec2(34.0F, 8.0F);
    const std::string_view cover = player.exposure.shelter < 1.0F ? "Roofed" : "Indoors";
    for (const auto& [holds, text, colour] :
         {std::tuple{player.exposure.shelter > 0.0F, cover, kLeaf}, {needs.wetness > 0.15F, "Wet", kWater}}) {
        if (holds) {
            const float width = canvas.text_width(text, plain(13.0F)) + 26.0F;
            canvas.pill(centre + glm::vec2(width / 2.0F, 0.0F), text, plain(13.0F, colour));
            centre.x += width;
        }
    }
}

void draw_compass(const Canvas& canvas, const GameSight& sight) {
    constexpr float kHalfSpan = 80.0F;
    constexpr std::array<std::string_view, 8> kPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const Player& player = sight.player();
    const Rect strip = Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, kMargin + 14.0F}), {380.0F, 28.0F});
    const auto offset_of = [&](float yaw) { return std::remainder(player.yaw - yaw, 360.0F) / kHalfSpan; };
    const auto place_of = [&](float offset) { return strip.at(0.5F + offset * 0.46F, 0.5F); };
    canvas.box(strip, {.colour = with_opacity(kNight, 0.66F), .radius = 14.0F});
    canvas.box(strip, {.colour = with_opacity(kGold, 0.5F), .radius = 14.0F, .line = 1.0F});
    for (int mark = 0; mark < 24; ++mark) {
        const float offset = offset_of(-15.0F * static_cast<float>(mark));
        const Canvas faded = canvas.faded(ramp(1.0F, 0.75F, std::abs(offset)));
        if (mark % 3 != 0) {
            faded.box(Rect::round(place_of(offset), {1.2F, 6.0F}), {.colour = with_opacity(kInk, 0.45F)});
        } else {
            faded.text(place_of(offset), kPoints[mark / 3],
                       mark % 6 == 0 ? strong(15.0F, mark == 0 ? kAmber : kInk, 0.5F) : plain(11.0F, kSoftInk, 0.5F));
        }
    }
    canvas.diamond(strip.at(0.5F, 0.0F), 7.0F, kGold);
    std::optional<std::pair<float, double>>
        labelled;  // The offset and the metres of one: urgent, or else most central.
    for (const Bearing& bearing : bearings_of(sight.realm)) {
        const double metres = glm::distance(bearing.place, flat(player.body.feet));
        const float offset = offset_of(yaw_towards(flat(player.body.feet), bearing.place));
        if (metres < bearing.arrival || (!bearing.urgent && (std::abs(offset) > 1.0F || metres > bearing.reach))) {
            continue;
        }
        const glm::vec2 place = place_of(std::clamp(offset, -1.0F, 1.0F));
        if (bearing.leads) {
            draw_quest_pin(canvas, place, 15.0F);
        } else {
            canvas.box(Rect::round(place, glm::vec2(24.0F)), {.colour = kNight, .radius = 12.0F});
            canvas.symbol(place, bearing.symbol, 14.0F, bearing.colour);
        }
        if (std::abs(offset) < 0.2F && (bearing.urgent || !labelled || std::abs(offset) < std::abs(labelled->first))) {
            labelled = {offset, metres};
        }
    }
    if (labelled) {
        canvas.faded(ramp(0.2F, 0.12F, std::abs(labelled->first)))
            .pill(place_of(labelled->first) + glm::vec2(0.0F, 28.0F), distance_text(labelled->second), strong(12.0F));
    }
}

void draw_almanac(const Canvas& canvas, const GameSight& sight) {
    const DayClock& clock = sight.realm.state.clock;
    const Exposure& exposure = sight.player().exposure;
    const Rect panel{canvas.screen().at(1.0F, 0.0F, {-kMargin - 196.0F, kMargin}), {196.0F, 56.0F}};
    canvas.panel(panel);
    Rect body = panel.inset(8.0F);
    canvas.symbol(body.take_left(40.0F, 6.0F).centre(), weather_symbol(exposure.weather, clock), 23.0F, kAmber);
    body.take_right(6.0F);
    const Rect top = body.take_top(22.0F);
    canvas.text(top.at(0.0F, 0.5F), clock.text(), strong(18.0F));
    canvas.text(top.at(1.0F, 0.5F), fmt::format("Day {}", clock.day()), plain(14.0F, kSoftInk, 1.0F));
    canvas.text(body.at(0.0F, 0.5F), canvas.fitted(title_of_model(exposure.biome), 90.0F, plain(13.0F)),
                plain(13.0F, kSoftInk));
    const glm::vec4 warm = exposure.felt > kVitals.sweats_above ? kEmber : kInk;
    canvas.text(body.at(1.0F, 0.5F), fmt::format("{}°", std::lround(exposure.felt)),
                strong(14.0F, exposure.felt < kVitals.comfort ? kWater : warm, 1.0F));
}

void draw_hotbar(const Canvas& canvas, const GameSight& sight) {
    const Player& player = sight.player();
    if (player.building) {
        draw_building(canvas, sight, *player.building);
        return;
    }
    for (int slot = 0; slot < kHotbarSlots; ++slot) {
        const bool chosen = slot == player.selected;
        const glm::vec2 offset((static_cast<float>(slot) - (kHotbarSlots - 1) / 2.0F) * kSlotPitch,
                               -kMargin - (chosen ? 32.0F : 28.0F));
        const Rect rect = Rect::round(canvas.screen().at(0.5F, 1.0F, offset), glm::vec2(chosen ? 60.0F : 56.0F));
        draw_slot(canvas, rect, player.slots[slot], sight, chosen);
        if (!sight.pad) {
            const Button key =
                sight.preferences.bindings[static_cast<Control>(static_cast<int>(Control::slot_1) + slot)][0];
            canvas.text(rect.at(0.0F, 0.0F, {7.0F, 11.0F}), canvas.fitted(button_label(key), 40.0F, plain(11.0F)),
                        plain(11.0F, kSoftInk));
        }
        if (chosen && !player.held().empty()) {
            draw_held(canvas, rect.at(0.5F, 0.0F, {0.0F, -19.0F}), sight);
        }
    }
}

}  // namespace wildseed::hud
