#include "client/story/reveal.hpp"

#include <algorithm>
#include <utility>

namespace wildseed {
namespace {

// In letters' worth of time.
constexpr float kFullStopRest = 11.0F;
constexpr float kCommaRest = 4.0F;

constexpr float kSyllableSeconds = 0.085F;
constexpr float kLongestCuedPause = 10.0F;
constexpr std::size_t kBytesMouthed = 7;

}  // namespace

std::size_t after_letter(std::string_view text, std::size_t at) {
    do {
        ++at;
    } while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U);
    return at;
}

Reveal::Reveal(Speech speech) : speech_(std::move(speech)), stressed_(speech_.text.size()) {
    std::vector<int> changes(stressed_.size() + 1);
    for (Cue& cue : speech_.cues) {
        cue.at = std::clamp(cue.at, 0, static_cast<int>(stressed_.size()));
        changes[cue.at] += (cue.kind == Cue::Kind::stress ? 1 : 0) - (cue.kind == Cue::Kind::plain ? 1 : 0);
    }
    int depth = 0;
    for (std::size_t byte = 0; byte < stressed_.size(); ++byte) {
        depth += changes[byte];
        stressed_[byte] = depth > 0;
    }
}

bool Reveal::has_cue() const {
    if (next_cue_ == speech_.cues.size()) {
        return false;
    }
    // One that falls between two pages belongs to the second.
    const auto at = static_cast<std::size_t>(speech_.cues[next_cue_].at);
    return at <= shown_ && (at < limit_ || limit_ == speech_.text.size());
}

void Reveal::take_cue() {
    const Cue& cue = speech_.cues[next_cue_++];
    if (cue.kind == Cue::Kind::pause) {
        wait_ += cue.seconds > 0.0F ? std::min(cue.seconds, kLongestCuedPause) : 0.0F;
    } else if (cue.kind < Cue::Kind::pause) {
        reached_.push_back(cue);
    }
}

void Reveal::take_letter(float letters_per_second, Direction& direction) {
    const std::string& text = speech_.text;
    const char letter = text[shown_];
    if (direction.words.empty() && std::string_view(" .,!?").find(letter) == std::string_view::npos) {
        direction.words = text.substr(shown_, kBytesMouthed);
    }
    shown_ = after_letter(text, shown_);
    float letters = 1.0F;
    if (shown_ < limit_ && text[shown_] == ' ') {
        letters += letter == '.' || letter == '!' || letter == '?' ? kFullStopRest : 0.0F;
        letters += letter == ',' || letter == ';' || letter == ':' ? kCommaRest : 0.0F;
    }
    wait_ += letters / letters_per_second;
}

void Reveal::skip() {
    shown_ = std::max(shown_, limit_);
    while (has_cue()) {
        take_cue();
    }
    wait_ = 0.0F;
}

Direction Reveal::advance(float seconds, float letters_per_second) {
    Direction direction{.speaker = speech_.who};
    if (letters_per_second <= 0.0F) {
        direction.words = shown_ < limit_ ? speech_.text.substr(shown_, 3 * kBytesMouthed) : "";
        skip();
    }
    for (wait_ -= seconds; wait_ <= 0.0F && !rests();) {
        has_cue() ? take_cue() : take_letter(letters_per_second, direction);
    }
    wait_ = std::max(wait_, 0.0F);
    until_murmur_ -= seconds;
    direction.murmurs = !direction.words.empty() && until_murmur_ <= 0.0F;
    until_murmur_ = direction.murmurs ? kSyllableSeconds : until_murmur_;
    direction.cues = std::exchange(reached_, {});
    return direction;
}

}  // namespace wildseed
