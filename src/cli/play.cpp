#include "client/play/play.hpp"

#include "cli/commands.hpp"
#include "cli/front.hpp"
#include "cli/output.hpp"
#include "cli/session_plan.hpp"
#include "platform/graphics_device.hpp"

namespace wildseed::cli {
namespace {

Result<PlayOutcome> play_with(const PlaySettings& settings, std::optional<glm::ivec2> size) {
    return Window::open("Wildseed", size.value_or(kDefaultPictureSize))
        .and_then([&](const std::unique_ptr<Window>& window) {
            say(fmt::format("drawing on {}", renderer_name()));
            return play_in_window(*window, settings);
        });
}

}  // namespace

Result<> run_play(const GameOptions& options) {
    if (wants_front(options)) {
        return play_at_front(options);
    }
    SessionPlan plan = plan_of(options, fresh_seed());
    // A slip in the avatar's name is reported before any window opens.
    const Result<> ready = options.check_supported().and_then([&] {
        return options.avatar ? load_looks(*options.avatar).map([&](const Looks& looks) { plan.looks = looks; })
                              : Result<>{};
    });
    return ready
        .and_then(
            [&] { return play_with({plan, options.quality, options.size.has_value(), false, say}, options.size); })
        .map([&](const PlayOutcome& outcome) {
            if (outcome.left_at) {
                say(fmt::format("to come back here: play --seed {} --at {:.1f},{:.1f}", plan.card.seed.value,
                                outcome.left_at->x, outcome.left_at->y));
            }
        });
}

Result<> run_title(const GameOptions& options) {
    while (true) {
        const auto outcome =
            play_with({.quality = options.quality, .exact_size = options.size.has_value()}, options.size);
        if (!outcome || !outcome->wants_editor) {
            return outcome.map([](const PlayOutcome& /*outcome*/) {});
        }
        if (Result<> edited = run_edit({.quality = options.quality}); !edited) {
            return edited;
        }
    }
}

}  // namespace wildseed::cli
