#include "cli/building_shot.hpp"
#include "cli/commands.hpp"
#include "cli/dungeon_shot.hpp"
#include "cli/feature_shot.hpp"
#include "cli/figure_shot.hpp"
#include "cli/front.hpp"
#include "cli/output.hpp"
#include "cli/prop_shot.hpp"
#include "cli/session_plan.hpp"
#include "cli/town_shot.hpp"
#include "cli/towns.hpp"
#include "cli/voxel_shot.hpp"
#include "client/play/snapshots.hpp"
#include "client/player_view.hpp"
#include "client/portrait.hpp"
#include "client/stage/theatre.hpp"
#include "exports/kinds.hpp"
#include "formats/figure/read_figure.hpp"
#include "formats/vox/vox_file.hpp"
#include "gen/world/usual_world.hpp"
#include "platform/headless_context.hpp"
#include "render/settings.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kNoon{12, 0};
constexpr double kPortraitPitch = -5.0;
constexpr int kImpostorLevel = kDetailLevels;

/// A file of that name comes before a built-in KIND/NAME.
Result<ProfileText> find_subject(const std::string& file) {
    std::error_code ignored;
    const std::filesystem::path path = file;
    const std::string kind = path.parent_path().string();
    const bool built_in = !std::filesystem::exists(path, ignored) && !profile_names(kind).empty();
    return built_in ? find_profile(kind, path.filename().string()) : find_profile(TreeProfile::kKind, file);
}

Result<AnyProfile> read_subject(const ProfileText& text, std::span<const std::string> overrides) {
    return profile_kind(text).and_then([&](const std::string& name) -> Result<AnyProfile> {
        const auto kind = find_kind(name);
        if (!kind || name == NoiseProfile::kKind) {
            return fail(ErrorCode::unsupported,
                        "{}: its kind is {:.60}; shot draws trees, rocks, props, buildings, towns, characters, "
                        "creatures, dungeons, "
                        "terrains and worlds{}",
                        text.origin, name, kind ? ", and export noise makes pictures" : "");
        }
        return AnyProfile::read((*kind)->type, text, overrides);
    });
}

Result<Image> shoot_model(const FloraProfile& profile, const ShotOptions& options) {
    if (options.game.at || options.altitude) {
        return fail(ErrorCode::bad_value, "--at and --altitude apply to land, not to one model");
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
    return draw_portrait(grow_model(profile, options.game.seed.value(), impostor_size), portrait);
}

Moment moment_of(Wilds& wilds, const ShotOptions& options) {
    const std::shared_ptr<const World>& world = wilds.world();
    wilds.look(options.yaw.value_or(wilds.player().yaw), options.pitch.value_or(wilds.player().pitch));
    Moment moment = player_view(wilds);
    if (options.altitude) {
        const glm::dvec2 place = options.game.at.value_or(world->spawn().place);
        const double surface = std::max(world->terrain().height_at(place), kWaterLevel);
        moment.camera.position = {place.x, surface + *options.altitude, place.y};
    }
    return moment;
}

Result<Image> shoot_world(const Result<std::shared_ptr<const World>>& world, const ShotOptions& asked) {
    const auto placed = world.and_then([&](const auto& made) { return placed_in_town(*made, asked); });
    if (!placed) {
        return fail(placed);
    }
    const ShotOptions& options = *placed;
    if (options.level) {
        return fail(ErrorCode::bad_value, "--level needs a tree, a rock or a character, as in: wildseed shot tree/oak");
    }
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const auto view = WorldView::create(*world, options.game.quality.value_or(Quality::high),
                                        options.game.size.value_or(kDefaultPictureSize));
    if (!view) {
        return fail(view);
    }
    const auto rules = Rules::load();
    if (!rules) {
        return fail(rules);
    }
    Wilds wilds(*world, *rules,
                {options.game.at.value_or((*world)->spawn().place), options.game.time.value_or(kNoon),
                 Difficulty::dreamer, options.game.weather.value_or(Sky::changing)});
    if (!options.game.at) {
        wilds.look((*world)->spawn().yaw, (*world)->spawn().pitch);
    }
    Moment moment = moment_of(wilds, options);
    Theatre theatre(wilds, **view);
    theatre.show(moment, nullptr, {}, 0.0F, 1.0, true);
    (*view)->settle(moment);
    (*view)->draw();
    return (*view)->read_picture();
}

Result<Image> shoot_profile(const AnyProfile& profile, const std::string& origin, const ShotOptions& options) {
    if (profile.kind() == BuildingProfile::kKind) {
        return shoot_buildings(profile.as<BuildingProfile>(), options);
    }
    if (options.cutaway) {
        return fail(ErrorCode::bad_value, "--cutaway needs a building, as in: wildseed shot building/timber");
    }
    if (options.town && profile.kind() != WorldProfile::kKind && profile.kind() != TerrainProfile::kKind) {
        return fail(ErrorCode::bad_value, "--town applies to a world or a terrain, not to a {}", profile.kind());
    }
    if (profile.kind() == CharacterProfile::kKind) {
        return gather_troupe(profile.as<CharacterProfile>(), origin).and_then([&](const Troupe& troupe) {
            return shoot_people(troupe, options);
        });
    }
    if (profile.kind() == CreatureProfile::kKind) {
        return shoot_creatures(profile.as<CreatureProfile>(), options);
    }
    if (profile.kind() == VoxelProfile::kKind) {
        return shoot_toys(profile.as<VoxelProfile>(), options);
    }
    if (options.figure != FigureShotOptions{}) {
        return fail(ErrorCode::bad_value,
                    "--clip, --seconds, --frames, --sides, --count, --face and --no-subsurface need a character or a "
                    "model, as in: wildseed shot character/human");
    }
    if (profile.kind() == DungeonProfile::kKind) {
        return shoot_dungeon(profile.as<DungeonProfile>(), options);
    }
    if (profile.kind() == TownProfile::kKind) {
        return shoot_lone_town(profile.as<TownProfile>(), options);
    }
    if (profile.kind() == PropProfile::kKind) {
        return shoot_prop(profile.as<PropProfile>(), options);
    }
    const std::optional<FloraProfile> flora = flora_of(profile);
    return flora ? shoot_model(*flora, options) : shoot_world(world_from(profile, options.game.seed.value()), options);
}

Result<Image> shoot_depths(const ShotOptions& options) {
    if (options.file || !options.overrides.empty() || options.altitude) {
        return fail(ErrorCode::bad_value,
                    "--mode depths takes no file, --set or --altitude; try: wildseed shot dungeon/depths");
    }
    return open_session(plan_of(options.game, "1")).and_then([&](Session session) {
        Wilds& wilds = session.wilds;
        wilds.look(options.yaw.value_or(wilds.player().yaw), options.pitch.value_or(0.0));
        return Snapshots::create(wilds, options.game.quality.value_or(Quality::high),
                                 options.game.size.value_or(kDefaultPictureSize))
            .and_then([](const std::unique_ptr<Snapshots>& snapshots) { return snapshots->take_bare(); });
    });
}

Result<Image> shoot(const ShotOptions& options) {
    if (options.town && options.game.mode.value_or(Mode::wilds) != Mode::wilds) {
        return fail(ErrorCode::bad_value, "--town applies to the Wilds");
    }
    if (options.game.mode == Mode::depths) {
        return shoot_depths(options);
    }
    if (options.game.mode == Mode::front) {
        return shoot_front(options);
    }
    const std::string file = options.file.value_or(fmt::format("{}/{}", WorldProfile::kKind, World::kUsualProfile));
    if (is_figure_file(file)) {
        return shoot_figure_file(options);
    }
    if (is_vox_file(file)) {
        return shoot_vox_file(file, options);
    }
    if (std::error_code ignored; file.starts_with(kFeaturePrefix) && !std::filesystem::exists(file, ignored)) {
        return shoot_features(std::string_view(file).substr(kFeaturePrefix.size()), options);
    }
    return find_subject(file).and_then([&](const ProfileText& text) {
        return read_subject(text, options.overrides).and_then([&](const AnyProfile& profile) {
            return shoot_profile(profile, text.origin, options);
        });
    });
}

}  // namespace

Result<> run_shot(const ShotOptions& options) {
    return options.game.check_supported()
        .and_then([&] { return check_picture_path(options.out); })
        .and_then([&] { return shoot(options); })
        .and_then([&](const Image& picture) { return write_picture(options.out, picture); });
}

}  // namespace wildseed::cli
