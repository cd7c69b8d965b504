#include "game/story/cues.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/story/vocabulary.hpp"

namespace wildseed {
namespace {

using NamedSound = std::pair<std::string_view, Effect>;
constexpr std::array<NamedSound, 21> kStorySounds{{
    {"bell", Effect::matron_bell}, {"birds", Effect::call_bird}, {"cannon", Effect::toy_cannon},
    {"chime", Effect::hint},       {"clang", Effect::clang},     {"creak", Effect::tree_creak},
    {"door", Effect::door_close},  {"fanfare", Effect::fanfare}, {"gasp", Effect::gasp},
    {"howl", Effect::howl},        {"hum", Effect::hum},         {"hush", Effect::matron_hush},
    {"jingle", Effect::buttons},   {"latch", Effect::unlock},    {"lullaby", Effect::sleep},
    {"rustle", Effect::pick},      {"snore", Effect::snore},     {"splash", Effect::splash},
    {"thunder", Effect::thunder},  {"wings", Effect::wings},     {"waystone", Effect::waystone},
}};

}  // namespace

std::set<std::string> sound_names() {
    std::set<std::string> names;
    for (const auto& [name, effect] : kStorySounds) {
        names.emplace(name);
    }
    return names;
}

Effect effect_of(const Cue& cue) {
    const auto* found = std::ranges::find(kStorySounds, cue.what, &NamedSound::first);
    return found != kStorySounds.end() ? found->second : Effect::hint;
}

std::optional<Cue> cue_of(std::span<const std::string> words) {
    constexpr float kLongestPause = 10.0F;
    const std::string verb = words.size() < 2 ? "" : lower_case(words[0]);
    if (verb == "wait") {
        const float seconds = parse_number<float>(words[1]).value_or(0.0F);
        return Cue{.kind = Cue::Kind::pause, .seconds = seconds > 0.0F ? std::min(seconds, kLongestPause) : 0.0F};
    }
    for (const Cue::Kind kind : {Cue::Kind::gesture, Cue::Kind::mood, Cue::Kind::sound}) {
        if (verb == kCueNames[static_cast<std::size_t>(kind)]) {
            return Cue{.kind = kind, .what = lower_case(words[1]), .who = words.size() > 2 ? lower_case(words[2]) : ""};
        }
    }
    return std::nullopt;
}

Speech speech_of(const yarn::Line& line, std::vector<Cue> before) {
    Speech speech{.name = line.speaker, .text = line.text.substr(line.body), .cues = std::move(before)};
    const auto place = [&](std::size_t byte) { return static_cast<int>(std::max(byte, line.body) - line.body); };
    for (const yarn::Mark& mark : line.marks) {
        if (mark.name == "b" || mark.name == "i") {
            speech.cues.push_back({Cue::Kind::stress, place(mark.from)});
            speech.cues.push_back({Cue::Kind::plain, place(mark.to)});
        } else if (std::optional<Cue> cue = cue_of(command_of(mark))) {
            cue->at = place(mark.from);
            speech.cues.push_back(std::move(*cue));
        }
    }
    std::ranges::stable_sort(speech.cues, {}, &Cue::at);
    return speech;
}

}  // namespace wildseed
