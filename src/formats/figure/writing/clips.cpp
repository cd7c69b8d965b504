#include <map>

#include "formats/figure/spellings.hpp"
#include "formats/figure/writing/morph_keys.hpp"
#include "formats/figure/writing/steps.hpp"

namespace wildseed::writing {
namespace {

struct Channel {
    Track::Interpolation interpolation = Track::Interpolation::linear;
    std::vector<float> times;
    std::vector<float> values;
    int width = 1;
};

/// By node and path, which glTF allows only once each.
using Channels = std::map<std::pair<int, Track::Path>, Channel>;

Channel joint_channel(Track track) {
    using Interpolation = Track::Interpolation;
    if (track.interpolation == Interpolation::cubic && track.times.size() == 1) {  // A spline needs two keys.
        track.interpolation = Interpolation::linear;
        track.values = {track.values[1]};
    }
    const bool turns = track.path == Track::Path::rotation;
    Channel channel{track.interpolation, std::move(track.times), {}, turns ? 4 : 3};
    for (std::size_t i = 0; i < track.values.size(); ++i) {
        glm::vec4 value = track.values[i];
        if (turns && (track.interpolation != Interpolation::cubic || i % 3 == 1)) {
            value = glm::length(value) > 0.0F ? glm::normalize(value) : glm::vec4(0.0F, 0.0F, 0.0F, 1.0F);
        }
        channel.values.insert(channel.values.end(), &value.x, &value.x + channel.width);
    }
    return channel;
}

/// A glTF animation ends at its last key, so a clip that goes on after that needs one more.
void hold_until(Channel& channel, float seconds) {
    const std::size_t key_size = channel.values.size() / channel.times.size();
    std::vector<float> last(channel.values.end() - static_cast<std::ptrdiff_t>(key_size), channel.values.end());
    if (channel.interpolation == Track::Interpolation::cubic) {
        std::fill_n(channel.values.rbegin(), channel.width, 0.0F);
        std::fill_n(last.begin(), channel.width, 0.0F);
        std::fill_n(last.rbegin(), channel.width, 0.0F);
    }
    channel.times.push_back(seconds);
    channel.values.insert(channel.values.end(), last.begin(), last.end());
}

Channels channels_of(const Figure& figure, const Clip& clip, MorphNode morph_node) {
    Channels channels;
    for (const Track& track : clip.tracks) {
        if (track.path != Track::Path::morph && track.path != Track::Path::expression) {
            channels[{track.target, track.path}] = joint_channel(track);
        }
    }
    if (MorphKeys keys = morph_keys(figure, clip); morph_node && !keys.times.empty()) {
        channels[{*morph_node, Track::Path::morph}] = {.times = std::move(keys.times),
                                                       .values = std::move(keys.weights)};
    }
    if (channels.empty()) {  // An animation needs a channel.
        const glm::vec4 rest(figure.rig.joints.front().rest.translation, 0.0F);
        channels[{0, Track::Path::translation}] =
            joint_channel({.path = Track::Path::translation, .times = {0.0F}, .values = {rest}});
    }
    if (std::ranges::all_of(channels, [&](const auto& entry) { return entry.second.times.back() < clip.seconds; })) {
        hold_until(channels.begin()->second, clip.seconds);
    }
    return channels;
}

}  // namespace

void write_clips(GlbDocument& document, const Figure& figure, MorphNode morph_node) {
    std::map<std::vector<float>, int> inputs;  // Most tracks share their times.
    for (const Clip& clip : figure.clips) {
        Json animation{{"name", clip.name}};
        for (const auto& [target, channel] : channels_of(figure, clip, morph_node)) {
            const auto [input, is_new] = inputs.emplace(channel.times, 0);
            if (is_new) {
                input->second = document.add_floats(channel.times, 1);
            }
            const Json place{{"node", target.first}, {"path", spelling::of(target.second, spelling::kTrackPaths)}};
            animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", place}});
            animation["samplers"].push_back(
                {{"input", input->second},
                 {"output", document.add_floats(channel.values, channel.width)},
                 {"interpolation", spelling::of(channel.interpolation, spelling::kInterpolations)}});
        }
        document.add("animations", std::move(animation));
    }
}

}  // namespace wildseed::writing
