#include <algorithm>
#include <limits>

#include "formats/figure/reading/import.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

template <class Enum>
Enum spelled(std::span<const std::string_view> names, std::string_view name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

std::vector<float> read_times(Import& import, int accessor, const std::string& place) {
    std::vector<float> times = import.accessors.floats(accessor, 1, place);
    if (const auto early = std::ranges::is_sorted_until(times); early != times.end()) {
        refuse(ErrorCode::bad_value, place, "time runs backwards at key {}", early - times.begin());
    }
    // Some exporters give two keys one time, for a jump.
    for (std::size_t i = 1; i < times.size(); ++i) {
        times[i] = std::max(times[i], std::nextafter(times[i - 1], std::numeric_limits<float>::max()));
    }
    return times;
}

std::size_t values_a_key(const Track& track) {
    return track.interpolation == Track::Interpolation::cubic ? 3 : 1;
}

/// Quantised rotations are not quite of unit length.
void normalise_rotations(Track& track) {
    for (std::size_t i = values_a_key(track) / 2; i < track.values.size(); i += values_a_key(track)) {
        track.values[i] = unit_or(track.values[i], glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
    }
}

void read_channel(Import& import, const tinygltf::AnimationChannel& channel, const tinygltf::AnimationSampler& sampler,
                  const std::string& place, Clip& clip) {
    const Import::Node& node = import.nodes[channel.target_node];
    Track track{spelled<Track::Path>(spelling::kTrackPaths, channel.target_path), node.joint,
                spelled<Track::Interpolation>(spelling::kInterpolations, sampler.interpolation),
                read_times(import, sampler.input, place + ".input")};
    clip.seconds = std::max(clip.seconds, track.times.back());

    const std::size_t tracks = track.path == Track::Path::morph ? node.morphs : 1;
    if (tracks == 0) {
        return;
    }
    const std::size_t values = track.times.size() * values_a_key(track);
    const std::string output = place + ".output";
    if (import.accessors.count(sampler.output) != values * tracks) {
        refuse(ErrorCode::bad_value, output, "it has {} values, but {} keys need {}",
               import.accessors.count(sampler.output), track.times.size(), values * tracks);
    }
    import.allowed.tracks.spend(tracks, output);
    import.allowed.keys.spend(values * tracks, output);
    if (track.path != Track::Path::morph) {
        track.values = import.accessors.vectors(sampler.output, track.path == Track::Path::rotation ? 4 : 3, output);
        if (track.path == Track::Path::rotation) {
            normalise_rotations(track);
        }
        clip.tracks.push_back(std::move(track));
        return;
    }
    const std::vector<float> weights = import.accessors.floats(sampler.output, 1, output);
    track.values.assign(values, glm::vec4(0.0F));
    for (int morph = 0; morph < node.morphs; ++morph) {
        track.target = node.first_morph + morph;
        for (std::size_t i = 0; i < values; ++i) {
            track.values[i].x = weights[i * tracks + morph];
        }
        clip.tracks.push_back(track);
    }
}

}  // namespace

void read_clips(Import& import) {
    for (std::size_t i = 0; i < import.gltf.animations.size(); ++i) {
        const tinygltf::Animation& animation = import.gltf.animations[i];
        Clip clip{short_name(animation.name)};
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.target_node >= 0) {
                read_channel(import, channel, animation.samplers[channel.sampler],
                             fmt::format("animations[{}].samplers[{}]", i, channel.sampler), clip);
            }
        }
        import.figure.clips.push_back(std::move(clip));
    }
}

}  // namespace wildseed::reading
