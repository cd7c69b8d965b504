#include "cli/kinds.hpp"

#include <algorithm>

#include "cli/exporters.hpp"

namespace wildseed::cli {
namespace {

/// Fills in all that follows from the profile's type. `make` takes the profile, a seed and the options.
template <class Profile, class Make>
Kind kind_of(Make make, Kind kind) {
    kind.name = Profile::kKind;
    kind.visit = [](const ProfileText* text, Fields& visitor) {
        Result<Profile> profile = text != nullptr ? read_profile<Profile>(*text) : Profile{};
        return profile.map([&](Profile& read) { read.declare(visitor); });
    };
    kind.with_exporter = [make](const ProfileText& text, const ExportOptions& options, const UseExporter& use) {
        return read_profile<Profile>(text, options.overrides).and_then([&](const Profile& profile) {
            return use([&](Seed seed) { return make(profile, seed, options); });
        });
    };
    return kind;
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

}  // namespace wildseed::cli
