#include "exports/kinds.hpp"

#include <algorithm>

#include "exports/building_export.hpp"
#include "exports/dungeon_export.hpp"
#include "exports/exporters.hpp"
#include "exports/town_export.hpp"
#include "exports/voxel/voxel_files.hpp"

namespace wildseed {
namespace {

constexpr glm::dvec2 kOrigin{0.0};

/// Fills in all that follows from the profile's type.
template <class Profile>
Kind kind_of(Kind kind) {
    kind.profile_kind = Profile::kKind;
    kind.name = kind.name.empty() ? kind.profile_kind : kind.name;
    kind.type = ProfileType::of<Profile>();
    return kind;
}

/// `make` takes the profile and the job.
template <class Profile, class Make>
Kind kind_of(Make make, Kind kind) {
    kind.exporter = [make](const ProfileText& text, const ExportRequest& request) {
        return read_profile<Profile>(text, request.overrides).map([&](const Profile& profile) -> Exporter {
            return [make, profile](const ExportJob& job) { return make(profile, job); };
        });
    };
    return kind_of<Profile>(std::move(kind));
}

Result<Exporter> character_exporter(const ProfileText& text, const ExportRequest& request) {
    return read_profile<CharacterProfile>(text, request.overrides)
        .and_then([&](const CharacterProfile& profile) { return gather_troupe(profile, text.origin); })
        .map([](Troupe troupe) -> Exporter {
            return [troupe = std::move(troupe)](const ExportJob& job) { return export_character(troupe, job); };
        });
}

}  // namespace

std::span<const Kind> kinds() {
    static const std::vector<Kind> kKinds{
        kind_of<NoiseProfile>(
            export_noise, {.summary = "A graph of noise sources and operators",
                           .usual_profile = "perlin-fbm",
                           .formats = {".png", ".exr", ".r32"},
                           .flags = {"--samples", "--at", "--range"},
                           .usual_extent = {.samples = kUsualNoiseSamples, .at = kOrigin, .range = kUsualNoiseRange}}),
        kind_of<TerrainProfile>(export_terrain, {.summary = "A tile of the endless land, as a mesh or a height map",
                                                 .usual_profile = "wilds",
                                                 .formats = {".glb", ".png", ".exr", ".r16", ".r32"},
                                                 .flags = {"--samples", "--at", "--size", "--range", "--no-masks"},
                                                 .usual_extent = {kUsualTerrainSamples, kOrigin, kUsualTerrainMetres}}),
        kind_of<WorldProfile>({.summary = "What grows where; the profile of a region", .usual_profile = "wilds"}),
        kind_of<WorldProfile>(export_region, {.name = "region",
                                              .summary = "A tile of the land with all that stands on it",
                                              .usual_profile = "wilds",
                                              .formats = {".glb"},
                                              .flags = {"--samples", "--at", "--size", "--level"},
                                              .usual_extent = {.at = kOrigin, .size = kUsualRegionMetres}}),
        kind_of<TreeProfile>(
            export_model,
            {.summary = "A tree or other plant", .usual_profile = "oak", .formats = {".glb"}, .flags = {"--level"}}),
        kind_of<RockProfile>(
            export_model, {.summary = "A rock", .usual_profile = "boulder", .formats = {".glb"}, .flags = {"--level"}}),
        kind_of<PropProfile>(export_prop,
                             {.summary = "An item, a piece of furniture or a part of a building, or its icon",
                              .usual_profile = "chest",
                              .formats = {".glb", ".png"},
                              .flags = {"--samples", "--level"}}),
        kind_of<BuildingProfile>(export_building, {.summary = "A furnished house, shop or inn",
                                                   .usual_profile = "timber",
                                                   .formats = {".glb"},
                                                   .flags = {"--level"}}),
        kind_of<TownProfile>(export_town, {.summary = "A town, village, camp, base or ruin on its own ground",
                                           .usual_profile = "town",
                                           .formats = {".glb"},
                                           .flags = {"--level"}}),
        kind_of<CharacterProfile>({.summary = "A dressed and rigged person",
                                   .usual_profile = "human",
                                   .formats = {".glb", ".vrm"},
                                   .flags = {"--level"},
                                   .exporter = character_exporter}),
        kind_of<CreatureProfile>(export_creature, {.summary = "A rigged and animated beast or bird",
                                                   .usual_profile = "deer",
                                                   .formats = {".glb"},
                                                   .flags = {"--level"}}),
        kind_of<DungeonProfile>(export_dungeon, {.summary = "A furnished floor of the Depths",
                                                 .usual_profile = "depths",
                                                 .formats = {".json", ".png", ".tmx", ".glb"}}),
        kind_of<VoxelProfile>(export_voxel, {.summary = "A toy of the Front: a unit, a building or scenery",
                                             .usual_profile = "blue-tank",
                                             .formats = {".vox", ".glb"}}),
        kind_of<MusicProfile>(export_music, {.summary = "The music of a place",
                                             .usual_profile = "meadow",
                                             .formats = {".wav"},
                                             .flags = {"--seconds"},
                                             .usual_extent = {.seconds = kUsualMusicSeconds}}),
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
