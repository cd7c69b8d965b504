#include "exports/people.hpp"

#include "core/profile.hpp"
#include "core/text.hpp"
#include "formats/figure/read_figure.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostExtraVertices = 200'000;

Result<Figure> read_extra(const Extra& extra, const std::filesystem::path& folder) {
    if (trim(extra.file).empty()) {
        return Figure{};  // A new row in the editor has no file yet.
    }
    return read_figure(folder / extra.file).and_then([&](Figure model) -> Result<Figure> {
        if (model.vertices.size() > kMostExtraVertices) {
            return fail(ErrorCode::out_of_range, "{}: it has {} vertices; the limit for an extra is {}", extra.file,
                        model.vertices.size(), kMostExtraVertices);
        }
        return model;
    });
}

}  // namespace

Result<Troupe> gather_troupe(CharacterProfile profile, std::string_view origin) {
    Troupe troupe{std::move(profile)};
    for (const Extra& extra : troupe.profile.extras) {
        Result<Figure> model = read_extra(extra, std::filesystem::path(origin).parent_path());
        if (!model) {
            return fail(model.error().code, "{}: extra.{}.file: {}", origin, troupe.extras.size(),
                        model.error().message);
        }
        troupe.extras.push_back(std::move(*model));
    }
    return troupe;
}

Result<Troupe> load_troupe(std::string_view name_or_path, std::span<const std::string> overrides) {
    return find_profile(CharacterProfile::kKind, name_or_path).and_then([&](const ProfileText& text) {
        return read_profile<CharacterProfile>(text, overrides).and_then([&](CharacterProfile profile) {
            return gather_troupe(std::move(profile), text.origin);
        });
    });
}

Result<Figure> read_humanoid(const std::string& path) {
    return read_figure(path).and_then([&](Figure figure) -> Result<Figure> {
        if (!figure.rig.is_humanoid() || figure.vertices.empty()) {
            return fail(ErrorCode::unsupported, "{}: it has no {}; expected a VRM model", path,
                        figure.vertices.empty() ? "mesh" : "humanoid bones");
        }
        return figure;
    });
}

Result<Motion> read_motion(const std::string& path) {
    return read_figure(path).and_then([&](Figure source) -> Result<Motion> {
        if (source.clips.empty()) {
            return fail(ErrorCode::not_found, "{}: it holds no clip", path);
        }
        source.name = path;
        return motion_of(source, source.clips.front());
    });
}

}  // namespace wildseed
