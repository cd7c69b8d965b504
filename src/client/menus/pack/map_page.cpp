#include "client/menus/pack/map_page.hpp"

#include "game/towns/settlements.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed::hud {
namespace {

constexpr Limits<double> kMetresPerPoint{0.25, 5.0};
constexpr double kMetresInTown = 0.3;
constexpr double kHousesShowWithin = 2.0;  // Metres to a point.
constexpr double kRoofShare = 0.8;         // Of a lot.
constexpr float kPanSpeed = 420.0F;
constexpr float kClickSlack = 5.0F;
constexpr float kMarkerReach = 16.0F;
constexpr glm::vec4 kMapInk = tone(0x5c4830);
constexpr glm::vec4 kRoofRed = tone(0xc85c38);

Rect sign_button(const Rect& view, std::size_t index) {
    return Rect::round(view.at(0.0F, 0.0F, {30.0F + 38.0F * static_cast<float>(index), 30.0F}), glm::vec2(32.0F));
}

void draw_bearing(const Canvas& canvas, const Rect& map, glm::vec2 point, const Bearing& bearing) {
    if (bearing.leads) {
        draw_quest_pin(canvas, point, 17.0F);
        return;
    }
    const Rect disc = Rect::round(point, glm::vec2(26.0F));
    canvas.box(disc, {.colour = kNight, .radius = 13.0F});
    canvas.box(disc, {.colour = kGold, .radius = 13.0F, .line = 1.2F});
    canvas.symbol(point, bearing.symbol, 13.0F, bearing.colour);
    if (bearing.has_waystone) {
        canvas.diamond(point + glm::vec2(12.0F, -10.0F), 12.0F, kNight);
        canvas.diamond(point + glm::vec2(12.0F, -10.0F), 8.0F, tone(0x70e8f0));
    }
    if (!bearing.name.empty()) {
        const TextStyle style = strong(12.5F);
        const glm::vec2 half(canvas.text_width(bearing.name, style) / 2.0F, 0.0F);
        const glm::vec2 label = point + glm::vec2(0.0F, point.y > map.at(0.0F, 1.0F).y - 26.0F ? -26.0F : 26.0F);
        canvas.pill(glm::clamp(label, map.corner + half, map.at(1.0F, 1.0F) - half), bearing.name, style);
    }
}

}  // namespace

void MapPage::open(const Realm& realm) {
    centre_ = flat(realm.state.player.body.feet);
    if (const bool in_town = is_in_town(realm, centre_); in_town != std::exchange(opened_in_town_, in_town)) {
        metres_ = in_town ? kMetresInTown : kUsualMetres;
    }
}

glm::vec2 MapPage::point_of(const Rect& view, glm::dvec2 place) const {
    return view.centre() + glm::vec2((place - centre_) / metres_);
}

void MapPage::steer(const Page& page, const Rect& view) {
    const MenuInput& input = page.ui.input;
    const Buttons& held = input.raw.held;
    const float seconds = std::clamp(page.ui.seconds() - std::exchange(last_seconds_, page.ui.seconds()), 0.0F, 0.25F);
    const glm::vec2 keys = glm::vec2(held[SDL_SCANCODE_RIGHT] ? 1 : 0, held[SDL_SCANCODE_DOWN] ? 1 : 0) -
                           glm::vec2(held[SDL_SCANCODE_LEFT] ? 1 : 0, held[SDL_SCANCODE_UP] ? 1 : 0);
    glm::vec2 pan = (keys + input.raw.left_stick * glm::vec2(1.0F, -1.0F)) * kPanSpeed * seconds;
    metres_ = std::clamp(metres_ * std::pow(1.5, -input.wheel), kMetresPerPoint.min, kMetresPerPoint.max);

    const glm::vec2 pointer = page.ui.pointer();
    bool over_sign = false;
    for (std::size_t i = 0; i < kSignNames.size(); ++i) {
        over_sign = over_sign || sign_button(view, i).holds(pointer);
        sign_ = input.raw.pressed[kLeftClick] && sign_button(view, i).holds(pointer) ? static_cast<Sign>(i) : sign_;
    }
    sign_ = static_cast<Sign>((static_cast<std::size_t>(sign_) + (input.third ? 1 : 0)) % kSignNames.size());
    if (input.raw.pressed[kLeftClick] && view.inset(4.0F).holds(pointer) && !over_sign) {
        grip_ = pointer;
        dragged_ = 0.0F;
    }
    bool marks = input.accept;
    if (grip_) {
        pan += *grip_ - pointer;
        dragged_ += glm::distance(*grip_, pointer);
        marks = !held[kLeftClick] && dragged_ < kClickSlack;
        grip_ = held[kLeftClick] ? std::optional(pointer) : std::nullopt;
    }
    centre_ = glm::clamp(centre_ + glm::dvec2(pan) * metres_, -kWorldLimit / 1.05, kWorldLimit / 1.05);

    const glm::dvec2 aimed =
        centre_ + (page.ui.by_pointer() ? glm::dvec2(pointer - view.centre()) * metres_ : glm::dvec2(0.0));
    const bool on_marker = std::ranges::any_of(page.realm().state.markers, [&](const Marker& marker) {
        return glm::distance(marker.place, aimed) < kMarkerReach * metres_;
    });
    if (on_marker ? marks || input.second || input.raw.pressed[kRightClick] : marks) {
        page.obey({.verb = on_marker ? Order::Verb::unmark : Order::Verb::mark, .marker = {aimed, sign_}});
        page.ui.sound(on_marker ? Effect::ui_back : Effect::ui_accept);
    }
}

void MapPage::draw_land(const Page& page, const Rect& view, bool wait) {
    const Canvas& canvas = page.canvas();
    const glm::dvec2 half = glm::dvec2(view.size) * metres_ / 2.0;
    const Area shown{centre_ - half, centre_ + half};
    sheets_.keep_only(shown.grown(4.0 * kMapSheet));
    shown.for_each_cell(kMapSheet, [&](Cell sheet) {
        const glm::vec2 low = point_of(view, sheet.corner(kMapSheet));
        const glm::vec2 high = point_of(view, sheet.corner(kMapSheet) + kMapSheet);
        const glm::vec2 from = glm::max(low, view.corner);
        const glm::vec2 to = glm::min(high, view.at(1.0F, 1.0F));
        if (const OverlayPicture* picture = sheets_.picture(page.realm(), sheet, wait);
            picture != nullptr && to.x > from.x + 1.0F && to.y > from.y + 1.0F) {
            canvas.picture({from, to - from}, *picture, {(from - low) / (high - low), (to - low) / (high - low)});
        }
        canvas.box({from, {low.x < view.corner.x ? 0.0F : 1.0F, to.y - from.y}}, {with_opacity(kMapInk, 0.1F)});
        canvas.box({from, {low.y < view.corner.y ? 0.0F : to.x - from.x, 1.0F}}, {with_opacity(kMapInk, 0.1F)});
    });
}

void MapPage::draw_houses(const Page& page, const Rect& view) const {
    const Realm& realm = page.realm();
    const Atlas& atlas = realm.world->atlas();
    const double reach = metres_ < kHousesShowWithin ? glm::length(view.size) * metres_ / 2.0 : 0.0;
    for (const KnownPlace& known : realm.state.story.places) {
        if (glm::distance(known.place, centre_) >= reach) {
            continue;
        }
        for (const town::Settlement& settlement : atlas.near(known.place, 0.0)) {
            const std::shared_ptr<const town::Layout> layout = atlas.layout(settlement);
            for (const town::Lot& lot : layout->lots) {
                const glm::vec2 point = point_of(view, flat(settlement.centre) + glm::dvec2(flat(lot.at)));
                const glm::vec2 size = lot.blueprint.half * static_cast<float>(kRoofShare * 2.0 / metres_);
                if (!lot.blueprint.rooms.empty() && view.inset(glm::length(size) / 2.0F).holds(point)) {
                    const float turn = -lot.yaw * kRadiansPerDegree;
                    page.canvas().box(Rect::round(point, size + 2.0F),
                                      {.colour = kMapInk, .radius = 1.5F, .turn = turn});
                    page.canvas().box(Rect::round(point, size), {.colour = kRoofRed, .radius = 1.0F, .turn = turn});
                }
            }
        }
    }
}

void MapPage::draw_signs(const Page& page, const Rect& view) {
    const Canvas& canvas = page.canvas();
    const WildsState& state = page.realm().state;
    const Rect inner = view.inset(14.0F);
    for (const Piece& piece : state.pieces) {
        if (const glm::vec2 point = point_of(view, flat(piece.position));
            piece.part == Part::foundation && inner.holds(point)) {
            canvas.box(Rect::round(point, glm::vec2(std::max(static_cast<float>(3.0 / metres_), 3.0F))), {kRoofRed});
        }
    }
    for (const Bearing& bearing : bearings_of(page.realm())) {
        if (const glm::vec2 point = point_of(view, bearing.place); bearing.urgent || inner.holds(point)) {
            draw_bearing(canvas, inner, glm::clamp(point, inner.corner, inner.at(1.0F, 1.0F)), bearing);
        }
    }
    const glm::vec2 here = glm::clamp(point_of(view, flat(state.player.body.feet)), inner.corner, inner.at(1.0F, 1.0F));
    const float turn = (-state.player.yaw - 45.0F) * kRadiansPerDegree;  // The symbol points north-east.
    canvas.box(Rect::round(here, glm::vec2(22.0F)),
               {.colour = with_opacity(kNight, 0.55F), .radius = 11.0F, .blur = 5.0F});
    canvas.symbol(here, symbol::kPointer, 22.0F, glm::vec4(1.0F), turn);
    for (std::size_t i = 0; i < kSignNames.size(); ++i) {
        const Bearing bearing = bearing_of({.sign = static_cast<Sign>(i)});
        const bool chosen = static_cast<Sign>(i) == sign_;
        canvas.faded(chosen ? 1.0F : 0.7F).box(sign_button(view, i), {.colour = kNight, .radius = 16.0F});
        canvas.faded(chosen ? 1.0F : 0.0F)
            .box(sign_button(view, i).inset(-1.0F), {.colour = kAmber, .radius = 17.0F, .line = 2.5F});
        canvas.symbol(sign_button(view, i).centre(), bearing.symbol, 15.0F, bearing.colour);
    }
}

void MapPage::draw(const Page& page, bool wait) {
    const Canvas& canvas = page.canvas();
    const Rect view = page.body.inset(-8.0F).moved(0.0F, 2.0F);
    steer(page, view);
    canvas.box(view, {.colour = tone(0xeee0bc), .radius = 4.0F, .foot = tone(0xe2d0a4)});
    draw_land(page, view, wait);
    draw_houses(page, view);
    canvas.box(view, {.colour = tone(0x8c6838, 0.45F), .radius = 30.0F, .blur = 34.0F, .hollow = true});
    draw_signs(page, view);
    if (!page.ui.by_pointer()) {
        canvas.box(Rect::round(view.centre(), glm::vec2(34.0F)), {.colour = kMapInk, .radius = 17.0F, .line = 1.5F});
    }
    const glm::vec2 rose = view.at(1.0F, 0.0F, {-34.0F, 28.0F});
    canvas.text(rose, "N", strong(17.0F, kMapInk, 0.5F));
    canvas.diamond(rose + glm::vec2(0.0F, 20.0F), 10.0F, kMapInk);
    const double span = metres_ > 2.5 ? 500.0 : 100.0;
    const Rect rule{view.at(0.0F, 1.0F, {20.0F, -20.0F}), {static_cast<float>(span / metres_), 3.0F}};
    canvas.box(rule, {kMapInk});
    canvas.text(rule.at(0.0F, 0.0F, {0.0F, -12.0F}), fmt::format("{:.0f} m", span), strong(13.0F, kMapInk));
    const glm::dvec2 place = flat(page.sight.player().body.feet);
    canvas.text(view.at(1.0F, 1.0F, {-18.0F, -20.0F}), fmt::format("{:.0f}, {:.0f}", place.x, place.y),
                strong(13.0F, kMapInk, 1.0F));
    legend(page.ui, page.panel, "{Click} Add or remove a marker    Drag to move    {Wheel} Zoom    {Esc} Close",
           "{A} Add or remove a marker    {Y} Sign    {Left stick} Move    {LT}{RT} Zoom    {B} Close");
}

}  // namespace wildseed::hud
