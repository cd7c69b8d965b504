#pragma once

#include <string>
#include <vector>

#include "game/story/story_state.hpp"

namespace wildseed {

/// What a moment of a speech asks of the people on stage.
struct Direction {
    std::vector<Cue> cues;
    std::string speaker;   ///< As `Speech::who`.
    std::string words;     ///< That they are saying now; empty in a pause, and at the end.
    bool murmurs = false;  ///< A syllable has begun.
};

/// Shows a speech letter by letter, and comes to each of its cues on the way.
class Reveal {
public:
    Reveal() = default;
    explicit Reveal(Speech speech);

    /// It goes no further than this byte until it is given another.
    void stop_at(std::size_t limit) { limit_ = std::min(limit, speech_.text.size()); }

    /// With `letters_per_second` at 0, all that is left comes at once.
    Direction advance(float seconds, float letters_per_second);

    /// To the limit. The cues on the way come with the next `advance`.
    void skip();

    [[nodiscard]] const Speech& speech() const { return speech_; }
    [[nodiscard]] std::size_t shown() const { return shown_; }
    [[nodiscard]] bool is_stressed(std::size_t byte) const { return stressed_[byte]; }

    /// At the limit, with no pause left.
    [[nodiscard]] bool rests() const { return shown_ >= limit_ && wait_ <= 0.0F && !has_cue(); }

private:
    [[nodiscard]] bool has_cue() const;
    void take_cue();
    void take_letter(float letters_per_second, Direction& direction);

    Speech speech_;
    std::vector<bool> stressed_;
    std::size_t shown_ = 0;
    std::size_t limit_ = 0;
    std::size_t next_cue_ = 0;
    float wait_ = 0.0F;  ///< Seconds until the next letter or cue.
    float until_murmur_ = 0.0F;
    std::vector<Cue> reached_;
};

/// The byte after the letter of UTF-8 that starts at `at`.
std::size_t after_letter(std::string_view text, std::size_t at);

}  // namespace wildseed
