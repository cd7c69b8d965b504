#include "client/play/play.hpp"

#include "client/front/play/front_screen.hpp"
#include "client/play/game_screen.hpp"
#include "client/play/title_screen.hpp"

namespace wildseed {
namespace {

/// Returns whether the player has come back to the title.
Result<bool> play_choice(Shell& shell, std::optional<Session>& session) {
    if (session) {
        return run_game_screen(shell, *session, WayOut::title).map([](WayOut way) { return way == WayOut::title; });
    }
    front::Match match({.seed = Seed::parse(fresh_seed())});
    return front::run_front_screen(shell, match, {.from = front::Doorway::title}).map([](front::Departure way) {
        return way == front::Departure::back;
    });
}

Result<PlayOutcome> play_from_title(Shell& shell) {
    while (true) {
        auto outcome = run_title_screen(shell);
        if (!outcome) {
            return fail(outcome);
        }
        if (!outcome->session && !outcome->battle) {
            return PlayOutcome{outcome->editor};
        }
        if (const Result<bool> back = play_choice(shell, outcome->session); !back.value_or(false)) {
            return back.map([](bool /*quit*/) { return PlayOutcome{}; });
        }
    }
}

Result<PlayOutcome> play_as_planned(Shell& shell, const SessionPlan& plan, const PlaySettings& settings) {
    auto session = shell.await("Raising the land", plan.card.name, 0.05F, [&] { return open_session(plan); });
    if (!session) {
        return fail(session);
    }
    if (settings.log) {
        std::ranges::for_each(session->notices, settings.log);
    }
    return run_game_screen(shell, *session, settings.from_editor ? WayOut::editor : WayOut::quit)
        .map([&](WayOut /*way*/) {
            return PlayOutcome{.left_at = session->file ? std::nullopt
                                                        : std::optional(flat(session->wilds.player().body.feet))};
        });
}

}  // namespace

Result<PlayOutcome> play_in_window(Window& window, const PlaySettings& settings) {
    return Shell::create(window, {settings.quality, settings.exact_size})
        .and_then([&](const std::unique_ptr<Shell>& shell) {
            return settings.plan ? play_as_planned(*shell, *settings.plan, settings) : play_from_title(*shell);
        });
}

}  // namespace wildseed
