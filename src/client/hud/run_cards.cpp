#include "client/hud/run_cards.hpp"

#include "game/depths/stairs.hpp"
#include "sim/tick.hpp"

namespace wildseed::hud {
namespace {

float seconds_since(const Realm& realm, std::uint64_t tick) {
    return static_cast<float>(realm.state.ticks - tick) / kTicksPerSecond;
}

/// Of the ways to fight, the first that the run made no use of.
std::string_view advice_after(const Score& score) {
    if (score.parries == 0) {
        return "Swing as their eyes glint, and you parry.";
    }
    return score.criticals == 0 ? "Sprint at one that is coming, for a critical hit."
                                : "A door shut behind you holds them for a moment.";
}

}  // namespace

float after_floor_title(const Realm& realm) {
    return ramp(2.6F, 3.6F, seconds_since(realm, realm.storey().entered));
}

void draw_floor_title(const Canvas& canvas, const Realm& realm) {
    const float seconds = seconds_since(realm, realm.storey().entered);
    const Canvas fading = canvas.faded(ramp(0.0F, 0.5F, seconds) * (1.0F - after_floor_title(realm)));
    const glm::vec2 centre = canvas.screen().at(0.5F, 0.3F);
    fading.box(Rect::round(centre + glm::vec2(0.0F, 14.0F), {400.0F, 96.0F}),
               {.colour = tone(0x0c1024, 0.65F), .radius = 60.0F, .blur = 50.0F});
    fading.shadowed_text(centre, plan_of_storey(realm).name, strong(38.0F, kInk, 0.5F));
    fading.pill(centre + glm::vec2(0.0F, 46.0F),
                fmt::format("Floor {} of {}", realm.descent().depth, realm.descent().last_depth),
                strong(15.0F, kAmber));
}

void draw_run_ending(const Canvas& canvas, const GameSight& sight) {
    const Descent& descent = sight.realm.descent();
    const Score& score = descent.score;
    const bool woken = descent.ending == Ending::woken;
    const float seconds = seconds_since(sight.realm, sight.player().posture_tick);
    if (woken) {
        canvas.box(canvas.screen(), {tone(0xfff0d0, 0.85F * ramp(0.0F, 1.2F, seconds))});
    }
    const Canvas fading = canvas.faded(ramp(0.6F, 1.4F, seconds));
    const Rect panel = Rect::round(canvas.screen().centre(), {460.0F, woken ? 356.0F : 392.0F});
    fading.panel(panel, 18.0F);
    Rect body = panel.inset(28.0F);
    fading.text(body.take_top(40.0F).centre(), woken ? "You wake" : "The dream lets go", strong(32.0F, kAmber, 0.5F));
    fading.text(
        body.take_top(28.0F, 14.0F).centre(),
        woken ? "It is morning, and the house is quiet."
              : fmt::format("{}, floor {} of {}", plan_of_storey(sight.realm).name, descent.depth, descent.last_depth),
        plain(16.0F, kSoftInk, 0.5F));
    const std::uint64_t whole = score.ticks / kTicksPerSecond;
    for (const auto& [label, value] : {std::pair{"Time", fmt::format("{}:{:02}", whole / 60, whole % 60)},
                                       {"Put to rest", std::to_string(score.slain)},
                                       {"Parries", std::to_string(score.parries)},
                                       {"Critical hits", std::to_string(score.criticals)},
                                       {"Coffers", std::to_string(score.coffers)}}) {
        const Rect row = body.take_top(33.0F);
        fading.text(row.at(0.1F, 0.5F), label, plain(17.0F));
        fading.text(row.at(0.9F, 0.5F), value, strong(17.0F, kInk, 1.0F));
        fading.box({row.at(0.1F, 1.0F), {0.8F * row.size.x, 1.0F}}, {kFaint});
    }
    if (!woken) {
        fading.text(body.take_top(36.0F).at(0.5F, 0.75F), advice_after(score), plain(15.0F, kLeaf, 0.5F));
    }
    canvas.faded(ramp(1.9F, 2.2F, seconds))
        .keyed_line(body.at(0.5F, 0.8F), sight.spell("{use} Another run     {pause} Menu"), plain(16.0F, kInk, 0.5F));
}

}  // namespace wildseed::hud
