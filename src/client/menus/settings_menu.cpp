#include "client/menus/settings_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wildseed::hud {
namespace {

constexpr float kListensFor = 6.0F;
constexpr float kKeyColumn = 130.0F;

std::string percent(float share) {
    return fmt::format("{:.0f}%", share * 100.0F);
}

Rect next_row(Rect& body) {
    return body.take_top(kRowHeight - 2.0F, 4.0F);
}

void draw_picture(Ui& ui, Rect body, Preferences& set) {
    chooser(ui, next_row(body), "Quality", set.quality, Preferences::kDetailNames);
    slider(ui, next_row(body), "Resolution scale", set.resolution, Preferences::kResolutions, 0.05F,
           percent(set.resolution));
    slider(ui, next_row(body), "View distance", set.view_distance, Preferences::kViewDistances, 500.0F,
           fmt::format("{:g} km", set.view_distance / 1000.0F));
    slider(ui, next_row(body), "Field of view", set.field_of_view, Preferences::kFieldsOfView, 1.0F,
           fmt::format("{:.0f}°", set.field_of_view));
    // A slider would move under the pointer that drags it.
    constexpr std::array kScales{0.7F, 0.85F, 1.0F, 1.15F, 1.3F, 1.5F};
    constexpr std::array<std::string_view, kScales.size()> kScaleNames{"70%", "85%", "100%", "115%", "130%", "150%"};
    auto scale = static_cast<int>(
        std::ranges::min_element(kScales, {}, [&](float one) { return std::abs(one - set.ui_scale); }) -
        kScales.begin());
    if (chooser(ui, next_row(body), "Interface scale", scale, kScaleNames)) {
        set.ui_scale = kScales[scale];
    }
    toggle(ui, next_row(body), "Full screen", set.fullscreen);
    toggle(ui, next_row(body), "Vertical sync", set.vsync);
    toggle(ui, next_row(body), "Camera bob", set.camera_bob);
    toggle(ui, next_row(body), "Camera shake", set.camera_shake);
    toggle(ui, next_row(body), "First-steps hints", set.hints);
}

void draw_sound(Ui& ui, Rect body, Volumes& volumes) {
    for (const auto& [label, volume] : {std::pair{"Everything", &volumes.master},
                                        {"Music", &volumes.music},
                                        {"Effects", &volumes.effects},
                                        {"Wind, water and birds", &volumes.ambience}}) {
        slider(ui, next_row(body), label, *volume, {0.0F, 1.0F}, 0.05F, percent(*volume));
    }
}

void draw_feel(Ui& ui, Rect body, Preferences& set) {
    slider(ui, next_row(body), "Mouse sensitivity", set.mouse_sensitivity, Preferences::kSensitivities, 0.05F,
           percent(set.mouse_sensitivity));
    slider(ui, next_row(body), "Stick sensitivity", set.stick_sensitivity, Preferences::kSensitivities, 0.05F,
           percent(set.stick_sensitivity));
    toggle(ui, next_row(body), "Invert up and down", set.invert_y);
    toggle(ui, next_row(body), "Invert left and right", set.invert_x);
    chooser(ui, next_row(body), "Sprint", set.sprint, Preferences::kLatchNames);
    chooser(ui, next_row(body), "Sneak and dive", set.sneak, Preferences::kLatchNames);
    chooser(ui, next_row(body), "Swing a tool", set.swing, Preferences::kLatchNames);
    chooser(ui, next_row(body), "The Front: blue's dial", set.dials[0], Preferences::kDialUseNames);
    chooser(ui, next_row(body), "The Front: red's dial", set.dials[1], Preferences::kDialUseNames);
    chooser(ui, next_row(body), "Text speed", set.text_speed, Preferences::kPaceNames);
}

}  // namespace

void SettingsMenu::listen(Ui& ui, Bindings& bindings) {
    const Buttons pressed = ui.input.raw.pressed;
    ui.input = {.pad = ui.input.pad};
    if (!listening_) {
        return;
    }
    const Cell cell = *listening_;
    for (Button button = kNoButton + 1; button < kButtonCount; ++button) {
        const bool cancels = button == SDL_SCANCODE_ESCAPE && cell.control != Control::pause;
        if (pressed[button] && !cancels && is_on_pad(button) == (cell.column == kPadColumn)) {
            bindings.bind(cell.control, cell.column, button);
            ui.sound(Effect::ui_accept);
            break;
        }
    }
    if (pressed.any() || std::abs(ui.seconds() - cell.since) > kListensFor) {
        listening_.reset();
    }
}

void SettingsMenu::draw_keys(Ui& ui, Rect body, Bindings& bindings) {
    constexpr std::array<std::string_view, 3> kColumns{"Key", "Or", "Gamepad"};
    const Rect head = body.take_top(20.0F, 4.0F);
    const auto cell_in = [&](const Rect& row, std::size_t column) {
        return Rect{
            {head.at(1.0F, 0.0F).x - 13.0F - (kKeyColumn + 4.0F) * static_cast<float>(3 - column), row.corner.y},
            {kKeyColumn, row.size.y}};
    };
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
        ui.canvas.text(cell_in(head, column).centre(), kColumns[column], strong(14.0F, kGold, 0.5F));
    }
    ui.list(body, 34.0F, kControlCount, first_key_, [&](int index, const Rect& row) {
        const auto control = static_cast<Control>(index);
        ui.canvas.text(row.at(0.0F, 0.5F, {8.0F, 0.0F}), facts_of(control).title, plain(15.0F));
        for (std::size_t column = 0; column < kColumns.size(); ++column) {
            const Rect rect = cell_in(row, column);
            const Touch touch = row_plate(ui, fmt::format("key {} {}", index, column), rect);
            if (touch.activated) {
                listening_ = {control, column, ui.seconds()};
            } else if (touch.second || (touch.focused && ui.input.discard)) {
                bindings.bind(control, column, kNoButton);
            }
            const Button button = bindings[control][column];
            if (listening_ && listening_->control == control && listening_->column == column) {
                ui.canvas.text(rect.centre(), "Press one…", strong(14.0F, kAmber, 0.5F));
            } else if (button != kNoButton) {
                ui.canvas.keyed_line(rect.centre(), fmt::format("{{{}}}", button_label(button)),
                                     plain(15.0F, kInk, 0.5F));
            }
        }
    });
}

bool SettingsMenu::draw(Ui& ui, Preferences& preferences) {
    constexpr std::array<std::string_view, 4> kTabs{"Picture", "Sound", "Controls", "Keys"};
    if (listening_) {
        listen(ui, preferences.bindings);
    }
    const Rect panel = Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {740.0F, 506.0F});
    dim(ui.canvas, 0.25F);
    ui.canvas.panel(panel, 18.0F);
    tabs(ui, panel, tab_, kTabs);
    Rect body = panel.inset(24.0F);
    body.take_top(10.0F);
    Rect foot = body.take_bottom(kRowHeight, 6.0F).moved(0.0F, 4.0F);
    if (tab_ == 0) {
        draw_picture(ui, body, preferences);
    } else if (tab_ == 1) {
        draw_sound(ui, body, preferences.volumes);
    } else if (tab_ == 2) {
        draw_feel(ui, body, preferences);
    } else {
        draw_keys(ui, body, preferences.bindings);
        if (button(ui, foot.take_left(200.0F), "Usual keys")) {
            preferences.bindings = {};
        }
        legend(ui, panel, "{Click} Change    {Right click} Clear    {Esc} Back", "{A} Change    {X} Clear    {B} Back");
    }
    return button(ui, foot.take_right(160.0F), "Done") || ui.take_back();
}

}  // namespace wildseed::hud
