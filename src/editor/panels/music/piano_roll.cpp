#include "editor/panels/music/piano_roll.hpp"

#include <array>

namespace wildseed::editor {
namespace {

constexpr std::array<std::string_view, 7> kSectionNames{"Opening", "Theme", "Contrast", "Interlude",
                                                        "Ending",  "Rest",  "Chase"};
constexpr std::array<std::string_view, 7> kRoleNames{"Tune", "Descant", "Accompaniment", "Pad",
                                                     "Bass", "Sparkle", "Drums"};
constexpr std::array<std::uint32_t, 7> kRoleInks{0xf2cf7e, 0xf0a0b4, 0x9bd183, 0x3f6470, 0x6f92d8, 0xe6eae7, 0xd9705f};
constexpr std::uint32_t kRollPaper = 0x171c20;

/// A plucked note is drawn no longer than this, or it would hide the next.
constexpr float kLongestPluckSeconds = 0.35F;

void paint_block(Image& image, glm::ivec2 from, glm::ivec2 to, std::uint32_t colour) {
    for (int y = std::max(from.y, 0); y < std::min(to.y, image.height); ++y) {
        for (int x = from.x; x < std::min(to.x, image.width); ++x) {
            for (int channel = 0; channel < 4; ++channel) {
                image.at(x, y)[channel] = static_cast<std::uint8_t>((colour << 8U | 0xffU) >> (24 - 8 * channel));
            }
        }
    }
}

}  // namespace

std::uint32_t ink_of(music::Role role) {
    return kRoleInks[static_cast<std::size_t>(role)];
}

std::string_view name_of(music::Role role) {
    return kRoleNames[static_cast<std::size_t>(role)];
}

void PianoRoll::extend(float seconds) {
    using music::Role;
    while (composed_ < seconds) {
        music::Bar bar = composer_.next_bar(mood_);
        if (bar.plan.place == 0) {
            headings_.push_back({kSectionNames[static_cast<std::size_t>(bar.plan.section)], composed_});
        }
        std::ranges::stable_partition(bar.notes, [](const music::Note& note) { return note.role == Role::pad; });
        for (const music::Note& note : bar.notes) {
            const bool plucked = note.role == Role::accompaniment || note.role == Role::sparkle;
            const float length = plucked ? std::min(note.seconds, kLongestPluckSeconds) : note.seconds;
            if (note.gain_in(mood_) > 0.0F) {
                const float start = composed_ + note.start;
                strokes_.push_back({note.role, std::min(note.pitch, kHighestPitch), start, start + length});
            }
        }
        composed_ += bar.seconds;
    }
}

Image PianoRoll::picture(float seconds, int side) {
    extend(seconds);
    Image image = Image::blank(side, side, 4);
    paint_block(image, {0, 0}, {side, side}, kRollPaper);
    const auto across = [&](float time) { return static_cast<int>(time / seconds * static_cast<float>(side)); };
    for (const Stroke& stroke : strokes_) {
        const int y = (kHighestPitch - stroke.pitch) * side / (kHighestPitch - kLowestPitch + 1);
        paint_block(image, {across(stroke.start), y},
                    {std::max(across(stroke.end), across(stroke.start) + 1), y + 1 + side / 48}, ink_of(stroke.role));
    }
    return image;
}

}  // namespace wildseed::editor
