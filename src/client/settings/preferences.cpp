#include "client/settings/preferences.hpp"

#include "core/any_profile.hpp"
#include "core/files.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kVolume{0.0F, 1.0F};

void declare_buttons(Fields& f, Bindings& bindings, std::size_t column) {
    for (std::size_t i = 0; i < kControlCount; ++i) {
        const ControlFacts& facts = facts_of(static_cast<Control>(i));
        Button& button = bindings[static_cast<Control>(i)][column];
        std::string name = button_name(button);
        f.text(facts.name, name, facts.title);
        const std::optional<Button> named = name == button_name(button) ? button : button_named(name);
        f.require(named.has_value(), facts.name,
                  R"(expected a button such as "W", "Left Shift", "Mouse Left" or "Pad A", or "" for none)");
        button = named.value_or(button);
    }
}

}  // namespace

void Preferences::declare(Fields& f) {
    f.group("picture", "What is drawn", [this](Fields& inner) {
        inner.choice("quality", quality, kDetailNames, "Automatic goes by the graphics device");
        inner.number("resolution", resolution, kResolutions,
                     "The world is drawn at this share of the window's width and height");
        inner.flag("fullscreen", fullscreen, "The window fills the display");
        inner.flag("vsync", vsync, "Frames wait for the display");
        inner.number("view_distance", view_distance, kViewDistances, "Metres");
        inner.number("field_of_view", field_of_view, kFieldsOfView, "Degrees, top to bottom");
        inner.number("ui_scale", ui_scale, kUiScales, "Of the HUD, and of menus as far as they fit");
        inner.flag("camera_bob", camera_bob, "The view sways with each step");
        inner.flag("camera_shake", camera_shake, "The view shakes at blows and falling trees");
        inner.flag("hints", hints, "Show the first steps");
        inner.choice("text_speed", text_speed, kPaceNames, "How fast what people say is revealed");
    });
    f.group("volume", "How loud", [this](Fields& inner) {
        inner.number("master", volumes.master, kVolume, "Everything");
        inner.number("music", volumes.music, kVolume, "Music");
        inner.number("effects", volumes.effects, kVolume, "Steps, tools, creatures and menus");
        inner.number("ambience", volumes.ambience, kVolume, "Wind, rain, water, birds and fire");
    });
    f.group("controls", "How the controls feel", [this](Fields& inner) {
        inner.number("mouse_sensitivity", mouse_sensitivity, kSensitivities, "1 is 0.11 degrees a count");
        inner.number("stick_sensitivity", stick_sensitivity, kSensitivities, "1 is 170 degrees a second");
        inner.flag("invert_x", invert_x, "Looking left and right");
        inner.flag("invert_y", invert_y, "Looking up and down");
        inner.choice("sprint", sprint, kLatchNames,
                     "A toggled sprint ends when you stop; a gamepad's is always toggled");
        inner.choice("sneak", sneak, kLatchNames, "Also diving");
        inner.choice("swing", swing, kLatchNames, "A toggled tool swings until its work is done");
        inner.choice("blue_dial", dials[0], kDialUseNames, "The Front: hold to sweep the needle, or tap to step it");
        inner.choice("red_dial", dials[1], kDialUseNames, "Likewise, for a second player");
    });
    f.group("keys", "By their place on a US keyboard", [this](Fields& inner) { declare_buttons(inner, bindings, 0); });
    f.group("other_keys", "A second for each", [this](Fields& inner) { declare_buttons(inner, bindings, 1); });
    f.group("gamepad", "As on an Xbox pad", [this](Fields& inner) { declare_buttons(inner, bindings, kPadColumn); });
}

Result<Preferences> Preferences::load(const std::filesystem::path& file) {
    std::error_code ignored;
    return exists(file, ignored) ? load_profile<Preferences>(file.string()) : Preferences{};
}

Result<> Preferences::save(const std::filesystem::path& file) const {
    std::error_code ignored;
    create_directories(file.parent_path(), ignored);
    if (!load(file)) {
        rename(file, std::filesystem::path(file) += ".unreadable", ignored);
    }
    return AnyProfile::of(*this).and_then([&](const AnyProfile& profile) {
        const std::string text = profile.toml();
        return write_file(file, std::as_bytes(std::span{text}));
    });
}

}  // namespace wildseed
