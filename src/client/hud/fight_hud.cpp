#include "client/hud/fight_hud.hpp"

#include "core/bearing.hpp"
#include "game/depths/fittings.hpp"

namespace wildseed::hud {
namespace {

constexpr std::array<std::string_view, 6> kCriticalCries{"Lights out!",   "Bedtime!",     "Sweet dreams!",
                                                         "Nighty night!", "Forty winks!", "Tucked in!"};
constexpr float kSeenWithinDegrees = 38.0F;

/// An arc round the crosshair, on the side where something is.
void draw_pointer(const Canvas& canvas, float turn, float radius, glm::vec4 colour) {
    const auto arc = [&](float share, float grown, glm::vec4 paint) {
        canvas.box(Rect::round(canvas.screen().centre(), glm::vec2(2.0F * (radius + grown))),
                   {.colour = paint,
                    .radius = radius + grown,
                    .line = 10.0F + 2.0F * grown,
                    .turn = -turn * kRadiansPerDegree - share * kPi,
                    .sweep = share});
    };
    arc(0.107F, 3.0F, with_opacity(kNight, 0.85F * colour.a));  // Or lamplit wood would swallow it.
    arc(0.1F, 0.0F, colour);
}

/// They surround the player, so a blow from out of sight is announced.
void draw_threats(const Canvas& canvas, const Realm& realm) {
    const Player& player = realm.state.player;
    for (const Sleeper& sleeper : realm.storey().sleepers) {
        const float turn = turn_between(player.yaw, yaw_towards(flat(player.body.feet), flat(sleeper.body.feet)));
        if (sleeper.is_attacking() && std::abs(turn) > kSeenWithinDegrees) {
            const float due = sleeper.stir == Stir::lunge
                                  ? 1.0F
                                  : static_cast<float>(sleeper.ticks) / static_cast<float>(std::max(sleeper.lasts, 1));
            draw_pointer(canvas, turn, mix(150.0F, 112.0F, due), with_opacity(kAmber, mix(0.7F, 1.0F, due)));
        }
    }
}

/// Null until one is after the player.
const Sleeper* roused_boss(const Realm& realm) {
    const Sleeper* boss = guardian_of(realm);
    return boss != nullptr && boss->is_hunting() ? boss : nullptr;
}

void draw_boss(const Canvas& canvas, const Realm& realm) {
    const Sleeper* boss = roused_boss(realm);
    if (boss == nullptr) {
        return;
    }
    const bool roomy = canvas.screen().size.x > 1060.0F;
    const Rect panel =
        Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, kMargin + 26.0F}), {roomy ? 400.0F : 300.0F, 52.0F});
    canvas.panel(panel);
    canvas.text(panel.at(0.5F, 0.0F, {0.0F, 17.0F}), realm.rules->sleeper(boss->kind).title,
                strong(16.0F, kAmber, 0.5F));
    const Rect bar = Rect::round(panel.at(0.5F, 1.0F, {0.0F, -15.0F}), {panel.size.x - 36.0F, 10.0F});
    canvas.box(bar, {.colour = kWell, .radius = 5.0F});
    canvas.box({bar.corner, bar.size * glm::vec2(boss->health.points / boss->health.most, 1.0F)},
               {.colour = tone(0xd8b4ff), .radius = 5.0F, .foot = tone(0xa070e8)});
}

}  // namespace

void FightHud::notice(const Event& event) {
    if (event.kind == Event::Kind::struck || event.kind == Event::Kind::critical) {
        since_hit_ = 0.0F;
        victim_ = event.id;
    }
    if (event.kind == Event::Kind::critical || event.kind == Event::Kind::parried) {
        const bool parried = event.kind == Event::Kind::parried;
        cry_ = parried ? "Parry!" : kCriticalCries[criticals_++ % kCriticalCries.size()];
        cry_colour_ = parried ? tone(0xb0ecff) : kAmber;
        since_cry_ = 0.0F;
    } else if (event.kind == Event::Kind::winded) {
        cry_ = "Out of breath";
        cry_colour_ = kLeaf;
        since_cry_ = 0.2F;
    } else if (event.kind == Event::Kind::hurt && event.way != glm::dvec3(0.0)) {
        hurt_from_ = yaw_of(-flat(event.way));
        since_hurt_ = 0.0F;
    }
}

void FightHud::advance(float seconds) {
    for (float* since : {&since_hit_, &since_cry_, &since_hurt_}) {
        *since = std::min(*since + seconds, kLongAgo);
    }
}

void FightHud::draw_hit(const Canvas& canvas, const Realm& realm) const {
    const glm::vec2 centre = canvas.screen().centre();
    for (const float corner : {45.0F, 135.0F, 225.0F, 315.0F}) {
        canvas.faded(ramp(0.3F, 0.1F, since_hit_))
            .box(Rect::round(centre + flat(heading(corner)) * (12.0F + 30.0F * since_hit_), {2.5F, 10.0F}),
                 {.colour = kInk, .radius = 1.2F, .turn = -corner * kRadiansPerDegree});
    }
    const Sleeper* victim = realm.is_below() ? find_entity(realm.storey().sleepers, victim_) : nullptr;
    if (victim != nullptr && victim->is_alive() && roused_boss(realm) == nullptr) {
        const Canvas fading = canvas.faded(ramp(2.0F, 1.4F, since_hit_));
        const Rect bar = Rect::round(canvas.screen().at(0.5F, 0.0F, {0.0F, kMargin + 10.0F}), {120.0F, 7.0F});
        fading.box(bar.inset(-1.5F), {.colour = with_opacity(kNight, 0.7F), .radius = 4.0F});
        fading.box({bar.corner, bar.size * glm::vec2(victim->health.points / victim->health.most, 1.0F)},
                   {.colour = tone(0xd8b4ff), .radius = 2.5F});
    }
}

void FightHud::draw_cry(const Canvas& canvas) const {
    constexpr float kCrySeconds = 1.1F;
    if (since_cry_ < kCrySeconds) {
        const float size = cry_colour_ == kAmber ? 46.0F : 28.0F;
        // Whole sizes only: each one is a set of glyphs to draw.
        const float popped = since_cry_ < 0.1F ? size + 12.0F : size;
        canvas.faded(ramp(kCrySeconds, 0.7F, since_cry_))
            .shadowed_text(canvas.screen().at(0.5F, 0.28F, {0.0F, -26.0F * since_cry_}), cry_,
                           strong(popped, cry_colour_, 0.5F));
    }
}

void FightHud::draw(const Canvas& canvas, const GameSight& sight) const {
    if (sight.realm.is_below()) {
        draw_threats(canvas, sight.realm);
        draw_boss(canvas, sight.realm);
    }
    draw_pointer(canvas, turn_between(sight.player().yaw, hurt_from_), 104.0F,
                 with_opacity(kCoral, ramp(1.0F, 0.4F, since_hurt_)));
    draw_hit(canvas, sight.realm);
    draw_cry(canvas);
}

}  // namespace wildseed::hud
