#include "exports/kinds.hpp"

#include <algorithm>

#include "exports/exporters.hpp"
#include "gen/world/world_profile.hpp"

namespace wildseed {
namespace {

/// Fills in all that follows from the profile's type.
template <class Profile>
Kind kind_of(Kind kind) {
    kind.profile_kind = Profile::kKind;
    kind.name = kind.name.empty() ? kind.profile_kind : kind.name;
    kind.type = ProfileType::of<Profile>();
    return kind;
}

/// `make` takes the profile, a seed and the request.
template <class Profile, class Make>
Kind kind_of(Make make, Kind kind) {
    kind.exporter = [make](const ProfileText& text, const ExportRequest& request) {
        return read_profile<Profile>(text, request.overrides).map([&](const Profile& profile) -> Exporter {
            return [make, profile, &request](Seed seed) { return make(profile, seed, request); };
        });
    };
    return kind_of<Profile>(std::move(kind));
}

}  // namespace

std::span<const Kind> kinds() {
    static const std::vector<Kind> kKinds{
        kind_of<NoiseProfile>(export_noise, {.summary = "A graph of noise sources and operators",
                                             .usual_profile = "perlin-fbm",
                                             .formats = {".r32"},
                                             .flags = {"--samples", "--at"}}),
        kind_of<TerrainProfile>(export_terrain, {.summary = "A tile of the endless land, as heights in metres",
                                                 .usual_profile = "wilds",
                                                 .formats = {".r32"},
                                                 .flags = {"--samples", "--at", "--size"}}),
        kind_of<WorldProfile>({.summary = "What grows where; the profile of a region", .usual_profile = "wilds"}),
        kind_of<TreeProfile>(export_flora,
                             {.summary = "A tree or other plant", .usual_profile = "oak", .formats = {".glb"}}),
        kind_of<RockProfile>(export_flora, {.summary = "A rock", .usual_profile = "boulder", .formats = {".glb"}}),
    };
    return kKinds;
}

std::vector<std::string_view> kind_names() {
    std::vector<std::string_view> names(kinds().size());
    std::ranges::transform(kinds(), names.begin(), &Kind::name);
    return names;
}

Result<const Kind*> find_kind(std::string_view name) {
    if (const auto kind = std::ranges::find(kinds(), name, &Kind::name); kind != kinds().end()) {
        return &*kind;
    }
    return fail(ErrorCode::not_found, "{}: no such kind; see wildseed list", name);
}

}  // namespace wildseed
