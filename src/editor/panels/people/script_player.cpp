#include "editor/panels/people/script_player.hpp"

#include <algorithm>

#include "core/content_texts.hpp"
#include "game/story/cues.hpp"
#include "sim/dialogue/script_file.hpp"

namespace wildseed::editor {
namespace {

constexpr std::size_t kCommandsNoted = 12;

Result<yarn::Script> own_dialogue() {
    return content_texts("dialogue", ".yarn").and_then([](const std::vector<ProfileText>& texts) {
        std::vector<yarn::Source> sources;
        sources.reserve(texts.size());
        for (const ProfileText& text : texts) {
            sources.push_back({text.origin, text.toml});
        }
        return yarn::Script::compile(sources, stage_vocabulary());
    });
}

Speech actors_speech(const yarn::Line& line, std::vector<Cue> before) {
    Speech speech = speech_of(line, std::move(before));
    speech.who = speech.name.empty() ? "" : ScriptPlayer::kActor;
    for (Cue& cue : speech.cues) {
        cue.who = ScriptPlayer::kActor;
    }
    return speech;
}

}  // namespace

void ScriptPlayer::load(const std::string& file) {
    if (file != file_) {
        const std::uint64_t turns = turns_;
        *this = {};
        turns_ = turns;
        file_ = file;
    }
    const Result<yarn::Script> loaded = file.empty() ? own_dialogue() : yarn::load_script(file, stage_vocabulary());
    if (!loaded) {
        problem_ = loaded.error().message;
        return;
    }
    script_ = *loaded;
    nodes_ = script_.nodes();
    std::erase_if(nodes_, [&](const std::string& node) { return !file.empty() && script_.origin_of(node) != file; });
    for (const std::string& node : {conversation_ ? conversation_->cursor.node : node_, std::string("Start"),
                                    nodes_.empty() ? std::string() : nodes_.front()}) {
        if (std::ranges::count(nodes_, node) > 0) {
            start(node);
            return;
        }
    }
    conversation_.reset();
    problem_ = fmt::format("{}: it has no nodes", file);
}

void ScriptPlayer::start(const std::string& node) {
    if (const Result<yarn::Cursor> cursor = script_.start(node)) {
        node_ = node;
        problem_.clear();
        commands_.clear();
        go_on(conversation_.emplace(Conversation{.cursor = *cursor, .turn = ++turns_}));
    }
}

void ScriptPlayer::answer(int reply) {
    if (conversation_ &&
        (reply == 0 ? conversation_->replies.empty() : script_.choose(conversation_->cursor, reply - 1).has_value())) {
        go_on(*conversation_);
    }
}

void ScriptPlayer::note(const yarn::Command& command, std::vector<Cue>& cues) {
    if (std::optional<Cue> cue = cue_of(command.words)) {
        cues.push_back(std::move(*cue));
    }
    commands_.push_back(command.text);
    if (commands_.size() > kCommandsNoted) {
        commands_.erase(commands_.begin());
    }
}

void ScriptPlayer::go_on(Conversation& talk) {
    const yarn::Host host = yarn::idle_host(stage_vocabulary());
    talk.replies.clear();
    std::vector<Cue> cues;
    for (bool spoken = false; talk.replies.empty() && (!spoken || script_.offers_next(talk.cursor));) {
        const Result<yarn::Beat> beat = script_.advance(talk.cursor, memory, host);
        if (!beat || std::holds_alternative<yarn::Stop>(*beat)) {
            problem_ = beat ? problem_ : beat.error().message;
            conversation_.reset();
            return;
        }
        if (const auto* command = std::get_if<yarn::Command>(&*beat)) {
            note(*command, cues);
        } else if (const auto* line = std::get_if<yarn::Line>(&*beat)) {
            talk.speech = actors_speech(*line, std::exchange(cues, {}));
            talk.turn = ++turns_;
            spoken = true;
        } else {
            // Any may be taken, since no game is here to make its condition true.
            for (const yarn::Option& option : std::get<yarn::Options>(*beat)) {
                talk.replies.push_back({option.line.text + (option.available ? "" : " (not available)")});
            }
        }
    }
}

}  // namespace wildseed::editor
