#include "save/frozen_land.hpp"

#include "core/content.hpp"
#include "core/field_tree.hpp"
#include "core/profile_writer.hpp"
#include "core/text.hpp"
#include "gen/town/town.hpp"
#include "gen/world/atlas.hpp"
#include "save/faults.hpp"

namespace wildseed::save {
namespace {

constexpr std::size_t kMostProfiles = 2000;

/// As `find_profile` looks for it among drafts.
std::string draft_key(std::string_view kind, std::string_view name) {
    return fmt::format("{}/{}", kind, lower_case(trim(name)));
}

std::string_view after_kind(std::string_view reference) {
    return reference.substr(reference.find('/') + 1);
}

/// The writer leaves out some values that equal their defaults, and a later release may change a default.
void forget_defaults(Field& field) {
    field.fallback = {};
    field.help.clear();
    for (Field& child : field.children) {
        forget_defaults(child);
    }
}

template <class Profile>
Field fields_of(Profile profile) {
    return describe_fields([&](Fields& fields) { profile.declare(fields); });
}

template <class Profile>
void freeze(std::string_view name, const Profile& profile, Rows& rows) {
    if (std::string key = draft_key(Profile::kKind, name); !rows.contains(key)) {
        Field fields = fields_of(profile);
        forget_defaults(fields);
        rows.emplace(std::move(key), write_profile(Profile::kKind, fields));
    }
}

Result<FrozenLand> grow_and_freeze(const WorldProfile& profile, Seed seed, const KeptGround& kept) {
    auto world = World::create(profile, seed, {}, kept);
    if (!world) {
        return fail(world);
    }
    FrozenLand land{std::move(*world)};
    freeze(World::kUsualProfile, profile, land.profiles);
    freeze(profile.terrain, land.world->terrain().profile(), land.profiles);
    for (const Specimen& specimen : land.world->specimens()) {
        std::visit([&](const auto& flora) { freeze(after_kind(specimen.reference), flora, land.profiles); },
                   specimen.profile);
    }
    for (const auto& [name, charter] : land.world->atlas().charters()) {
        freeze(name, charter->profile, land.profiles);
        for (std::size_t i = 0; i < charter->styles.size(); ++i) {
            freeze(charter->profile.styles[i].building, charter->styles[i], land.profiles);
        }
    }
    if (land.profiles.size() > kMostProfiles) {
        return fail(ErrorCode::too_large, "a saved world has at most {} profiles", kMostProfiles);
    }
    return land;
}

/// Any other name would be taken for a path, and a save must not make the game read files.
Result<> check_stored(std::string_view kind, std::string_view name, const Drafts& drafts, bool or_built_in) {
    const std::string key = draft_key(kind, name);
    if (drafts.contains(key) ||
        (or_built_in && std::ranges::binary_search(profile_names(kind), after_kind(key), std::less<>{}))) {
        return {};
    }
    return fail(ErrorCode::not_found, "the profile {} is missing", key);
}

/// Only a model that the stored text does not name, which is thus a later release's default, may be a built-in one.
Result<> check_models(const Field& field, const Drafts& drafts, std::string_view stored_text) {
    const auto* text = std::get_if<std::string>(&field.value);
    for (const std::string_view kind : {TreeProfile::kKind, RockProfile::kKind}) {
        if (text != nullptr && text->starts_with(std::string(kind) + '/') &&
            !drafts.contains(draft_key(kind, after_kind(*text)))) {
            return check_stored(kind, after_kind(*text), drafts,
                                stored_text.find(to_toml(field.value, field.type)) == std::string_view::npos);
        }
    }
    Result<> status;
    for (const Field& child : field.children) {
        status = status.and_then([&] { return check_models(child, drafts, stored_text); });
    }
    return status;
}

Result<> check_town(std::string_view name, const Drafts& drafts, bool or_built_in) {
    const auto stored = drafts.find(draft_key(TownProfile::kKind, name));
    if (stored == drafts.end()) {
        return check_stored(TownProfile::kKind, name, drafts, or_built_in);
    }
    return load_profile<TownProfile>(name).and_then([&](const TownProfile& profile) {
        Result<> status;
        for (const town::Style& style : profile.styles) {
            status =
                status.and_then([&] { return check_stored(BuildingProfile::kKind, style.building, drafts, false); });
        }
        return status.and_then([&] { return check_models(fields_of(profile), drafts, stored->second.toml); });
    });
}

Result<> check_towns(const SettlementProfile& settlements, const Drafts& drafts, bool or_built_in) {
    Result<> status = check_town(settlements.hearth, drafts, or_built_in);
    for (const Settling& kind : settlements.kinds) {
        status = status.and_then([&] { return check_town(kind.town, drafts, or_built_in); });
    }
    return status;
}

Result<FrozenLand> grow_from_drafts(const Drafts& drafts, Seed seed, const KeptGround& kept) {
    // A world that was saved before there were settlements gets today's.
    const bool is_unsettled = std::ranges::none_of(
        drafts, [](const auto& draft) { return draft.first.starts_with(draft_key(TownProfile::kKind, "")); });
    const auto today = is_unsettled ? load_profile<WorldProfile>(World::kUsualProfile) : WorldProfile{};
    const DraftScope scope(drafts);
    auto profile = check_stored(WorldProfile::kKind, World::kUsualProfile, drafts, false).and_then([] {
        return load_profile<WorldProfile>(World::kUsualProfile);
    });
    if (!profile) {
        return fail(profile);
    }
    if (is_unsettled && today && profile->settlements.kinds.empty()) {
        profile->settlements.kinds = today->settlements.kinds;
    }
    const std::string& text = drafts.at(draft_key(WorldProfile::kKind, World::kUsualProfile)).toml;
    return check_stored(TerrainProfile::kKind, profile->terrain, drafts, false)
        .and_then([&] { return check_models(fields_of(*profile), drafts, text); })
        .and_then([&] { return check_towns(profile->settlements, drafts, is_unsettled); })
        .and_then([&] { return grow_and_freeze(*profile, seed, kept); });
}

}  // namespace

Result<FrozenLand> freeze_land(Seed seed) {
    return load_profile<WorldProfile>(World::kUsualProfile).and_then([&](const WorldProfile& profile) {
        return grow_and_freeze(profile, seed, {});
    });
}

Result<FrozenLand> regrow_land(const Rows& profiles, Seed seed, const KeptGround& kept) {
    Drafts drafts;
    for (const auto& [key, toml] : profiles) {
        if (toml.size() > kMaxProfileBytes || profiles.size() > kMostProfiles) {
            return damaged("its profiles are too many or too long");
        }
        drafts.emplace(key, ProfileText{key, toml});
    }
    auto land = grow_from_drafts(drafts, seed, kept);
    if (!land) {
        const Error& error = land.error();
        const bool is_news = error.code == ErrorCode::unknown_key || error.code == ErrorCode::unsupported;
        return is_news ? too_new(error.message) : damaged(error.message);
    }
    return land;
}

std::uint64_t mending_of(const World& world, const KeptGround& kept) {
    const Terrain unmended = world.terrain().with_kept({});
    std::uint64_t hash = 0;
    for (const auto& [chunk, old] : kept) {
        if (const std::vector<float> made = unmended.heights(kept_chunk_samples(chunk)); made != old) {
            hash = combine_hashes(hash, Hasher{}.add(chunk).add_all(made).value());
        }
    }
    return hash;
}

}  // namespace wildseed::save
