#include "client/hud/hud.hpp"

#include "client/hud/floor_chart.hpp"
#include "client/hud/gauges.hpp"
#include "client/hud/run_cards.hpp"
#include "client/story/quest_marks.hpp"
#include "game/towns/settlements.hpp"
#include "game/wilds/hints.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "game/wilds/vitals.hpp"

namespace wildseed::hud {
namespace {

constexpr float kHintDoneSeconds = 1.6F;
constexpr float kTrailPerSecond = 22.0F;

void draw_prompt(const Canvas& canvas, const GameSight& sight, const Prompt& prompt) {
    const glm::vec2 centre = canvas.screen().centre();
    canvas.box(Rect::round(centre, glm::vec2(7.0F)), {.colour = with_opacity(kNight, 0.4F), .radius = 4.0F});
    canvas.box(Rect::round(centre, glm::vec2(4.0F)), {.colour = prompt.title.empty() ? kInk : kAmber, .radius = 2.0F});
    if (prompt.done > 0.0F) {
        canvas.box(Rect::round(centre, glm::vec2(32.0F)),
                   {.colour = with_opacity(kNight, 0.5F), .radius = 16.0F, .line = 6.0F});
        canvas.box(Rect::round(centre, glm::vec2(30.0F)),
                   {.colour = kAmber, .radius = 15.0F, .line = 4.0F, .sweep = prompt.done});
    }
    const bool plants = sight.realm.rules->item(sight.player().held().item).use == Item::Use::seed;
    const std::string_view attack =
        plants && prompt.attack.empty() && prompt.use.empty() ? "Plant" : std::string_view(prompt.attack);
    std::vector<std::string> lines;
    if (!prompt.use.empty()) {
        lines.push_back(sight.spell("{use} ") + prompt.use);
    }
    if (!attack.empty() && !sight.player().building) {
        lines.push_back(sight.spell("{attack} ") + std::string(attack));
    }
    if (prompt.target.kind == Target::Kind::planting) {
        lines.push_back(sight.spell("{export} Save as a 3D model"));
    }
    if (prompt.title.empty() && lines.empty()) {
        return;
    }
    glm::vec2 size(
        std::max(canvas.text_width(prompt.title, strong(16.0F)), canvas.text_width(prompt.note, plain(13.0F))),
        (prompt.title.empty() ? 0.0F : 24.0F) + (prompt.note.empty() ? 0.0F : 19.0F));
    for (const std::string& line : lines) {
        size = {std::max(size.x, canvas.keyed_width(line, plain(15.0F))), size.y + 25.0F};
    }
    Rect body{centre + glm::vec2(62.0F, 14.0F), size};
    canvas.box({body.corner - glm::vec2(12.0F, 6.0F), size + glm::vec2(24.0F, 12.0F)},
               {.colour = with_opacity(kNight, 0.74F), .radius = 12.0F});
    if (!prompt.title.empty()) {
        canvas.text(body.take_top(24.0F).at(0.0F, 0.5F), prompt.title, strong(16.0F, kAmber));
    }
    if (!prompt.note.empty()) {
        canvas.text(body.take_top(19.0F).at(0.0F, 0.3F), prompt.note, plain(13.0F, kSoftInk));
    }
    for (const std::string& line : lines) {
        canvas.keyed_line(body.take_top(25.0F).at(0.0F, 0.5F), line, plain(15.0F));
    }
}

void draw_repose(const Canvas& canvas, const GameSight& sight) {
    constexpr std::array<std::string_view, kCauseNames.size()> kEnds{"Something had teeth.",
                                                                     "It was a long way down.",
                                                                     "The fire was too close.",
                                                                     "You went too long without food.",
                                                                     "You went too long without water.",
                                                                     "The cold crept in.",
                                                                     "You stayed under too long."};
    const Player& player = sight.player();
    const bool dead = player.posture == Posture::dead;
    const std::string_view end =
        sight.realm.is_below() ? "They only wanted company." : kEnds[static_cast<std::size_t>(player.last_harm)];
    const glm::vec2 centre = canvas.screen().at(0.5F, 0.36F);
    canvas.shadowed_text(centre, dead ? "The dream lets go" : sight.realm.state.clock.text(),
                         strong(44.0F, kInk, 0.5F));
    canvas.diamond(centre + glm::vec2(0.0F, 44.0F), 8.0F, kGold);
    canvas.shadowed_text(centre + glm::vec2(0.0F, 76.0F), dead ? end : "Sleeping until morning. Move to get up.",
                         plain(19.0F, kInk, 0.5F));
}

}  // namespace

void Hud::notice(const Event& event, Messages& messages) {
    fight_.notice(event);
    banners_.notice(event);
    if (event.kind == Event::Kind::notice || event.kind == Event::Kind::refusal) {
        messages.say(event.text, event.kind == Event::Kind::refusal);
    } else if (event.kind == Event::Kind::got) {
        messages.got({event.text, event.count, 0, event.strain});
    } else if (event.kind == Event::Kind::quest_begun || event.kind == Event::Kind::quest_advanced) {
        new_task_ = 1.0F;
    } else if (event.kind == Event::Kind::hurt) {
        hurt_ = 1.0F;
    } else if (event.kind == Event::Kind::descended || event.kind == Event::Kind::surfaced) {
        darkness_ = 1.0F;
        started_ = false;
    }
}

bool Hud::advance(const Realm& realm, float seconds) {
    const Player& player = realm.state.player;
    seconds_ = std::fmod(seconds_ + seconds, 1000.0F);
    fight_.advance(seconds);
    banners_.advance(realm.state.story.credits ? 0.0F : seconds);
    new_task_ = saturate(new_task_ - (realm.state.story.conversation ? 0.0F : 0.4F * seconds));
    cut_ = saturate(cut_ - 1.1F * seconds);
    hurt_ = std::max(hurt_ - 1.2F * seconds, 0.0F);
    health_trail_ = std::max(player.health.points, health_trail_ - (hurt_ > 0.0F ? 0.0F : kTrailPerSecond * seconds));
    const bool out = player.posture == Posture::asleep || player.posture == Posture::dead;
    darkness_ = saturate(darkness_ + (out ? 0.7F : -1.2F) * seconds);

    const Hint* current = current_hint(realm);
    if (hint_ == nullptr || !is_heeded(realm, *hint_)) {
        hint_ = current;  // Only what was done is ticked off.
    }
    const bool fulfilled = started_ && hint_ != current && hint_done_ == 0.0F;
    hint_done_ = hint_ != current ? hint_done_ + seconds + 1e-4F : 0.0F;
    if (!std::exchange(started_, true) || hint_done_ > kHintDoneSeconds) {
        hint_ = current;
        hint_done_ = 0.0F;
    }
    return fulfilled;
}

void Hud::draw_hint(const Canvas& canvas, const GameSight& sight, glm::vec2 corner) const {
    constexpr float kWidth = 300.0F;
    const bool dreams = sight.realm.hardship().dreams;
    if (hint_ == nullptr || !sight.preferences.hints ||
        (dreams && (sight.realm.state.ticks > 900 || sight.realm.is_below()))) {
        return;
    }
    // After the first, they are about living off the land.
    if (!dreams && hint_done_ == 0.0F && hint_->until != "walked" && hint_->when == Hint::Occasion::any &&
        !sight.realm.is_below() && is_in_town(sight.realm, flat(sight.player().body.feet))) {
        return;
    }
    const std::string text = sight.spell(
        dreams ? "Walk with {move}. {fly} flies, {earlier} and {later} wind the clock, and {build} builds for free."
               : hint_->text);
    const float height = canvas.faded(0.0F).paragraph({}, kWidth - 32.0F, text, plain(14.5F), true);
    const Rect panel{corner, {kWidth, height + 54.0F}};
    const bool done = hint_done_ > 0.0F && !dreams;
    canvas.panel(panel);
    if (done) {
        canvas.symbol(panel.at(0.0F, 0.0F, {23.0F, 24.0F}), symbol::kCheck, 16.0F, kLeaf);
    } else {
        canvas.diamond(panel.at(0.0F, 0.0F, {22.0F, 24.0F}), 9.0F, kGold);
    }
    canvas.text(panel.at(0.0F, 0.0F, {38.0F, 24.0F}), dreams ? "You are dreaming" : hint_->title,
                strong(17.0F, done ? kLeaf : kAmber));
    if (!dreams && hint_->count > 1 && hint_->when == Hint::Occasion::any) {
        canvas.text(panel.at(1.0F, 0.0F, {-14.0F, 24.0F}),
                    fmt::format("{}/{}", std::min(sight.realm.tally(hint_->until), hint_->count), hint_->count),
                    strong(14.0F, kSoftInk, 1.0F));
    }
    canvas.faded(done ? 0.5F : 1.0F)
        .paragraph(panel.at(0.0F, 0.0F, {16.0F, 41.0F}), kWidth - 32.0F, text, plain(14.5F), true);
}

void Hud::draw_veils(const Canvas& canvas, const GameSight& sight) const {
    const Player& player = sight.player();
    const float pain =
        std::max(0.8F * hurt_, ramp(45.0F, 10.0F, player.health.points) * (0.4F + 0.1F * sine(seconds_ * 5.0F)));
    for (const glm::vec4 colour : {tone(0xd8ecff, 0.75F * ramp(kVitals.low, 0.0F, player.needs.warmth)),
                                   tone(0xc02828, pain * (1.0F - darkness_))}) {
        if (colour.a > 0.01F) {
            canvas.box(canvas.screen(), {.colour = colour, .radius = 260.0F, .blur = 130.0F, .hollow = true});
        }
    }
    if (darkness_ > 0.0F) {
        canvas.box(canvas.screen(),
                   {.colour = with_opacity(kVeil, darkness_ * (player.posture == Posture::asleep ? 0.3F : 0.75F))});
    }
}

void Hud::draw(const Canvas& canvas, const GameSight& sight, const Prompt& prompt) const {
    const Posture posture = sight.player().posture;
    draw_veils(canvas, sight);
    if (sight.realm.is_below() && sight.realm.descent().ending != Ending::none) {
        draw_run_ending(canvas, sight);
        return;
    }
    if (posture == Posture::asleep || posture == Posture::dead) {
        draw_repose(canvas.faded(darkness_), sight);
        return;
    }
    if (sight.realm.is_below()) {
        draw_minimap(canvas, sight);
        draw_floor_title(canvas, sight.realm);
    } else {
        draw_compass(canvas, sight);
        draw_almanac(canvas, sight);
    }
    fight_.draw(canvas, sight);
    const Canvas notes = canvas.faded(sight.realm.is_below() ? after_floor_title(sight.realm) : 1.0F);
    const glm::vec2 corner(kMargin, kMargin + (canvas.screen().size.x > 1060.0F ? 0.0F : 56.0F));
    const float task = draw_task(notes, corner, sight, new_task_);
    constexpr float kRoomForBoth = 480.0F;
    if (task == 0.0F || canvas.screen().size.y > kRoomForBoth || sight.realm.hardship().dreams) {
        draw_hint(notes, sight, corner + glm::vec2(0.0F, task > 0.0F ? task + 10.0F : 0.0F));
    }
    if (!sight.realm.hardship().dreams) {
        draw_vitals(canvas, sight, health_trail_, seconds_);
    }
    draw_hotbar(canvas, sight);
    draw_prompt(canvas, sight, prompt);
    draw_news(canvas, sight);
}

void Hud::draw_news(const Canvas& canvas, const GameSight& sight) const {
    canvas.faded(ramp(0.0F, 1.0F, cut_)).box(canvas.screen(), {kVeil});
    if (!sight.realm.state.story.credits) {
        banners_.draw(canvas, sight);
    }
}

}  // namespace wildseed::hud
