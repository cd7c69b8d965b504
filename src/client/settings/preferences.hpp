#pragma once

#include <filesystem>

#include "client/settings/controls.hpp"
#include "client/sound/soundscape.hpp"
#include "core/fields.hpp"
#include "core/result.hpp"

namespace wildseed {

/// The player's settings. Each field's meaning is given where it is declared.
struct Preferences {
    static constexpr std::string_view kKind = "settings";

    enum class Detail : std::uint8_t { automatic, low, medium, high };
    static constexpr std::array<std::string_view, 4> kDetailNames{"automatic", "low", "medium", "high"};
    enum class Latch : std::uint8_t { hold, toggle };
    static constexpr std::array<std::string_view, 2> kLatchNames{"hold", "toggle"};
    enum class DialUse : std::uint8_t { hold, tap };
    static constexpr std::array<std::string_view, 2> kDialUseNames{"hold", "tap"};
    enum class Pace : std::uint8_t { slow, normal, fast, instant };
    static constexpr std::array<std::string_view, 4> kPaceNames{"slow", "normal", "fast", "instant"};

    static constexpr Limits<float> kResolutions{0.25F, 2.0F};
    static constexpr Limits<float> kViewDistances{1000.0F, 7000.0F};
    static constexpr Limits<float> kFieldsOfView{40.0F, 100.0F};
    static constexpr Limits<float> kUiScales{0.7F, 1.5F};
    static constexpr Limits<float> kSensitivities{0.1F, 4.0F};

    Detail quality = Detail::automatic;
    float resolution = 1.0F;
    bool fullscreen = false;
    bool vsync = true;
    float view_distance = kViewDistances.max;
    float field_of_view = 55.0F;
    float ui_scale = 1.0F;
    bool camera_bob = false;
    bool camera_shake = false;
    bool hints = true;
    Pace text_speed = Pace::normal;

    Volumes volumes;

    float mouse_sensitivity = 1.0F;
    float stick_sensitivity = 1.0F;
    bool invert_x = false;
    bool invert_y = false;
    Latch sprint = Latch::hold;
    Latch sneak = Latch::hold;
    Latch swing = Latch::hold;
    std::array<DialUse, 2> dials{};  ///< The Front's, by team.
    Bindings bindings;

    void declare(Fields& f);

    /// The defaults if there is no such file.
    [[nodiscard]] static Result<Preferences> load(const std::filesystem::path& file);

    /// A file there that cannot be read is first renamed, with .unreadable added.
    [[nodiscard]] Result<> save(const std::filesystem::path& file) const;
};

}  // namespace wildseed
