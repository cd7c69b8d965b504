#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/image.hpp"
#include "gen/music/composer.hpp"

namespace wildseed::editor {

/// The notes that a `MusicStream` plays, laid out in time.
class PianoRoll {
public:
    static constexpr int kLowestPitch = 33;
    static constexpr int kHighestPitch = 98;

    struct Stroke {
        music::Role role;
        int pitch;
        float start;  ///< Seconds.
        float end;
    };

    struct Heading {
        std::string_view name;
        float start;
    };

    PianoRoll(const MusicProfile& profile, Seed seed) : composer_(profile, seed), mood_(profile.scene) {}

    /// Composes at least so far.
    void extend(float seconds);

    [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
    [[nodiscard]] const std::vector<Heading>& headings() const { return headings_; }

    /// The first `seconds`, in a square.
    [[nodiscard]] Image picture(float seconds, int side);

private:
    music::Composer composer_;
    music::Mood mood_;
    float composed_ = 0.0F;
    std::vector<Stroke> strokes_;
    std::vector<Heading> headings_;
};

/// 0xRRGGBB.
std::uint32_t ink_of(music::Role role);
std::string_view name_of(music::Role role);

}  // namespace wildseed::editor
