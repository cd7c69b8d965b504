#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "client/player_view.hpp"
#include "client/portrait.hpp"
#include "core/profile.hpp"
#include "platform/headless_context.hpp"
#include "render/settings.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kNoon{12, 0};
constexpr double kPortraitPitch = -5.0;
constexpr int kImpostorLevel = kDetailLevels;

Result<> check_flags(const ShotOptions& options) {
    if (options.file && (options.game.at || options.altitude)) {
        return fail(ErrorCode::bad_value, "--at and --altitude apply to the world, not to {}", *options.file);
    }
    if (!options.file && (options.level || !options.overrides.empty())) {
        return fail(ErrorCode::bad_value, "--level and --set need a profile, as in: wildseed shot tree/oak");
    }
    return options.game.check_supported();
}

/// A file of that name comes before a built-in KIND/NAME.
Result<ProfileText> find_subject(const std::string& file) {
    std::error_code ignored;
    const std::filesystem::path path = file;
    const std::string kind = path.parent_path().string();
    const bool built_in = !std::filesystem::exists(path, ignored) && !profile_names(kind).empty();
    return built_in ? find_profile(kind, path.filename().string()) : find_profile(TreeProfile::kKind, file);
}

Result<FloraProfile> read_subject(const ProfileText& text, std::span<const std::string> overrides) {
    const auto kind = profile_kind(text);
    if (!kind) {
        return fail(kind);
    }
    if (*kind == TreeProfile::kKind) {
        return read_profile<TreeProfile>(text, overrides);
    }
    if (*kind == RockProfile::kKind) {
        return read_profile<RockProfile>(text, overrides);
    }
    return fail(ErrorCode::unsupported, "{}: its kind is {}; shot draws tree and rock profiles", text.origin, *kind);
}

Result<Image> shoot_subject(const std::string& file, const ShotOptions& options) {
    const auto profile =
        find_subject(file).and_then([&](const ProfileText& text) { return read_subject(text, options.overrides); });
    if (!profile) {
        return fail(profile);
    }
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    PortraitOptions portrait{};
    portrait.size = options.game.size.value_or(kDefaultPictureSize);
    portrait.quality = options.game.quality.value_or(Quality::high);
    portrait.hour = options.game.time.value_or(kNoon).hour();
    portrait.yaw = static_cast<float>(options.yaw.value_or(0.0));
    portrait.pitch = static_cast<float>(options.pitch.value_or(kPortraitPitch));
    portrait.level = options.level.value_or(0);
    const int impostor_size = portrait.level == kImpostorLevel ? Settings::of(portrait.quality).impostor_size : 0;
    return draw_portrait(grow_model(*profile, options.game.seed.value(), impostor_size), portrait);
}

Moment moment_of(const std::shared_ptr<const World>& world, const ShotOptions& options) {
    Wilds wilds(world, {options.game.at, options.game.time.value_or(kNoon)});
    wilds.look(options.yaw.value_or(wilds.player().yaw), options.pitch.value_or(wilds.player().pitch));
    Moment moment = player_view(wilds);
    if (options.altitude) {
        const glm::dvec2 place = options.game.at.value_or(world->spawn().place);
        const double surface = std::max(world->terrain().height_at(place), kWaterLevel);
        moment.camera.position = {place.x, surface + *options.altitude, place.y};
    }
    return moment;
}

Result<Image> shoot_world(const ShotOptions& options) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const auto world = World::create(options.game.seed.value());
    if (!world) {
        return fail(world);
    }
    const auto view = WorldView::create(*world, options.game.quality.value_or(Quality::high),
                                        options.game.size.value_or(kDefaultPictureSize));
    if (!view) {
        return fail(view);
    }
    (*view)->settle(moment_of(*world, options));
    (*view)->draw();
    return (*view)->read_picture();
}

}  // namespace

Result<> run_shot(const ShotOptions& options) {
    return check_flags(options)
        .and_then([&] { return check_picture_path(options.out); })
        .and_then([&] { return options.file ? shoot_subject(*options.file, options) : shoot_world(options); })
        .and_then([&](const Image& picture) { return write_picture(options.out, picture); });
}

}  // namespace wildseed::cli
