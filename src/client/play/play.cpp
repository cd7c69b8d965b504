#include "client/play/play.hpp"

#include "client/play/game_screen.hpp"
#include "client/play/title_screen.hpp"

namespace wildseed {
namespace {

Result<PlayOutcome> play_from_title(Shell& shell) {
    while (true) {
        auto outcome = run_title_screen(shell);
        if (!outcome) {
            return fail(outcome);
        }
        std::optional<Session>& session = outcome->session;
        if (!session) {
            return PlayOutcome{outcome->editor};
        }
        if (const Result<WayOut> way = run_game_screen(shell, *session, WayOut::title); way != WayOut::title) {
            return way.map([](WayOut /*quit*/) { return PlayOutcome{}; });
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
