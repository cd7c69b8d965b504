#include "cli/front.hpp"

#include "cli/output.hpp"
#include "client/front/battle_camera.hpp"
#include "client/front/play/front_screen.hpp"
#include "client/front/play/match_snapshots.hpp"
#include "client/play/session.hpp"
#include "game/front/staging.hpp"
#include "platform/graphics_device.hpp"
#include "platform/headless_context.hpp"
#include "platform/window.hpp"
#include "sim/tick.hpp"

namespace wildseed::cli {
namespace {

constexpr double kFrontShotSeconds = 45.0;
constexpr int kFrontShotWatches = 60 * kTicksPerSecond;  ///< Long enough for the field to scar.

Result<> check_front_flags(const GameOptions& options) {
    if (options.mode && *options.mode != Mode::front) {
        return fail(ErrorCode::bad_value, "{}: it is a saved battle; open it with --mode front",
                    options.world.value_or(""));
    }
    if (options.avatar || options.at || options.time || options.weather || options.floor) {
        say("the Front makes no use of --avatar, --at, --time, --weather or --floor");
    }
    return {};
}

/// `--difficulty` stands in for `--opponent`.
front::Opponent opponent_of(const GameOptions& options) {
    if (options.opponent || !options.difficulty || *options.difficulty == Difficulty::normal) {
        return options.opponent.value_or(front::Opponent::captain);
    }
    return *options.difficulty == Difficulty::harsh ? front::Opponent::marshal : front::Opponent::recruit;
}

void aim_camera(front::BattleCamera& camera, const ShotOptions& options) {
    VoxelCamera view = camera.view();
    if (const auto at = options.game.at) {
        view.target = glm::clamp(glm::vec3(at->x, 0.0, at->y), -2000.0F, 2000.0F);
    }
    view.yaw = static_cast<float>(options.yaw.value_or(view.yaw));
    view.pitch = std::clamp(static_cast<float>(-options.pitch.value_or(-view.pitch)), 12.0F, 89.0F);
    if (options.altitude) {
        view.range = std::max(static_cast<float>(*options.altitude) / sine(view.pitch * kRadiansPerDegree), 150.0F);
    }
    camera.hold(view);
}

}  // namespace

bool wants_front(const GameOptions& options) {
    return options.mode == Mode::front || (options.world && front::is_match_file(*options.world));
}

Result<front::KeptMatch> open_match(const GameOptions& options, const std::string& usual_seed) {
    const front::MatchRecord fresh{.seed = Seed::parse(options.seed.text.value_or(usual_seed)),
                                   .opponent = opponent_of(options)};
    auto kept = check_front_flags(options).and_then(
        [&] { return front::KeptMatch::open({fresh, options.world, options.seed.text.has_value()}); });
    if (kept && !kept->notice.empty()) {
        say(kept->notice);
    }
    if (kept && options.opponent && kept->match.record().opponent != *options.opponent) {
        say(fmt::format("{}: it keeps its own opponent", options.world.value_or("")));
    }
    return kept;
}

Result<> play_at_front(const GameOptions& options) {
    // The window first, so that with no display no file is made.
    const auto window = Window::open("Wildseed", options.size.value_or(kDefaultPictureSize));
    auto kept = window.and_then([&](const auto& /*open*/) { return open_match(options, fresh_seed()); });
    if (!kept) {
        return fail(kept);
    }
    say(fmt::format("drawing on {}", renderer_name()));
    front::Visit visit{.lobby = !options.opponent && kept->match.record().ticks == 0};
    if (kept->has_file()) {
        visit.save = [&] { return kept->save(); };
    }
    return front::play_front(**window, kept->match, visit, options.quality, options.size.has_value());
}

Result<Image> shoot_front(const ShotOptions& options) {
    if (options.file || !options.overrides.empty() || options.level) {
        return fail(ErrorCode::bad_value,
                    "--mode front takes no file, --set or --level; try: wildseed shot voxel/blue-tank");
    }
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const auto ticks = static_cast<int>(options.figure.seconds.value_or(kFrontShotSeconds) * kTicksPerSecond);
    front::Exhibition fight(options.game.seed.value(), ticks - kFrontShotWatches);
    return front::MatchSnapshots::create(fight.battle(), options.game.quality.value_or(Quality::high),
                                         options.game.size.value_or(kDefaultPictureSize))
        .map([&](const std::unique_ptr<front::MatchSnapshots>& snapshots) {
            while (fight.battle().state().tick < ticks) {
                fight.tick();
                snapshots->follow(fight.battle());
            }
            aim_camera(snapshots->view->camera(), options);
            return snapshots->take(fight.battle(), nullptr);
        });
}

}  // namespace wildseed::cli
