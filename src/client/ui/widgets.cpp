#include "client/ui/widgets.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::hud {
namespace {

constexpr float kLabelSize = 16.0F;
constexpr std::size_t kLongestText = 48;

struct Setting {
    Touch touch;
    Rect value;
};

Setting setting_row(Ui& ui, Rect rect, std::string_view label) {
    const Touch touch = row_plate(ui, std::string(label), rect);
    ui.canvas.text(rect.at(0.0F, 0.5F, {14.0F, 0.0F}), label, plain(kLabelSize, touch.focused ? kInk : kSoftInk));
    rect.take_right(10.0F);
    return {touch, rect.take_right(rect.size.x * 0.6F)};
}

/// -1, 0 or 1, by key, or by a click on either half.
int turn_of(Ui& ui, const Setting& row) {
    const bool on_left = ui.input.raw.pressed[kLeftClick] && ui.pointer().x < row.value.at(0.25F, 0.0F).x &&
                         ui.pointer().x > row.value.corner.x;
    int turn = row.touch.focused ? ui.take_sideways() : 0;
    if (row.touch.activated) {
        turn = on_left ? -1 : 1;
    }
    if (turn != 0) {
        ui.sound(Effect::ui_move);
    }
    return turn;
}

}  // namespace

bool button(Ui& ui, const Rect& rect, std::string_view label, bool enabled) {
    const Touch touch = ui.touch(std::string(label), rect);
    const Canvas canvas = ui.canvas.faded(enabled ? 1.0F : 0.5F);
    const float radius = rect.size.y / 2.0F;
    canvas.box(rect, {.colour = touch.focused ? kInk : tone(0x2c3350, 0.86F), .radius = radius});
    canvas.box(rect, {.colour = touch.focused ? kGold : tone(0xf8f0dc, 0.3F),
                      .radius = radius,
                      .line = touch.focused ? 2.0F : 1.0F});
    const float size = std::clamp(rect.size.y * 0.43F, kLabelSize, 20.0F);
    canvas.text(rect.centre(), label, touch.focused ? strong(size, kNight, 0.5F) : plain(size, kInk, 0.5F));
    if (touch.focused && rect.size.x > canvas.text_width(label, strong(size)) + 80.0F) {
        canvas.diamond(rect.at(1.0F, 0.5F, {-radius - 2.0F, 0.0F}), 7.0F, tone(0x2c8c7c));
    }
    if (touch.activated) {
        ui.sound(enabled ? Effect::ui_accept : Effect::ui_refuse);
    }
    return touch.activated && enabled;
}

Touch row_plate(Ui& ui, std::string id, const Rect& rect) {
    const Touch touch = ui.touch(std::move(id), rect);
    ui.canvas.box(rect, {.colour = touch.focused ? kRaised : tone(0x10131f, 0.3F), .radius = 10.0F});
    if (touch.focused) {
        ui.canvas.box(rect, {.colour = kAmber, .radius = 10.0F, .line = 1.5F});
    }
    return touch;
}

bool chooser(Ui& ui, const Rect& rect, std::string_view label, int& index, std::span<const std::string_view> names) {
    const Setting row = setting_row(ui, rect, label);
    const int turn = turn_of(ui, row);
    index = static_cast<int>(wrap_index(index + turn, std::ssize(names)));
    const glm::vec4 arrows = row.touch.focused ? kAmber : with_opacity(kSoftInk, 0.6F);
    ui.canvas.symbol(row.value.at(0.0F, 0.5F, {10.0F, 0.0F}), symbol::kLeft, 12.0F, arrows);
    ui.canvas.symbol(row.value.at(1.0F, 0.5F, {-10.0F, 0.0F}), symbol::kRight, 12.0F, arrows);
    std::string name(names[index]);
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    const TextStyle style = strong(kLabelSize, kInk, 0.5F);
    ui.canvas.text(row.value.centre(), ui.canvas.fitted(name, row.value.size.x - 48.0F, style), style);
    return turn != 0;
}

bool slider(Ui& ui, const Rect& rect, std::string_view label, float& value, Limits<float> limits, float step,
            std::string_view shown) {
    Setting row = setting_row(ui, rect, label);
    ui.canvas.text(row.value.take_right(66.0F, 8.0F).at(1.0F, 0.5F, {-4.0F, 0.0F}), shown, strong(15.0F, kInk, 1.0F));
    const Rect track = Rect::round(row.value.centre(), {row.value.size.x - 16.0F, 6.0F});
    const float before = value;
    float wanted = value + (row.touch.focused ? static_cast<float>(ui.take_sideways()) * step : 0.0F);
    if (row.touch.dragged && ui.pointer().x > row.value.corner.x - 20.0F) {
        wanted = mix(limits.min, limits.max, (ui.pointer().x - track.corner.x) / track.size.x);
    }
    if (wanted != value) {
        value = std::clamp(std::round(wanted / step) * step, limits.min, limits.max);
    }
    const float share = saturate((value - limits.min) / (limits.max - limits.min));
    ui.canvas.box(track, {.colour = kWell, .radius = 3.0F});
    ui.canvas.box({track.corner, track.size * glm::vec2(share, 1.0F)}, {.colour = kGold, .radius = 3.0F});
    ui.canvas.box(Rect::round(track.at(share, 0.5F), glm::vec2(16.0F)), {.colour = kInk, .radius = 8.0F});
    if (value != before) {
        ui.sound(Effect::ui_move);
    }
    return value != before;
}

bool toggle(Ui& ui, const Rect& rect, std::string_view label, bool& value) {
    const Setting row = setting_row(ui, rect, label);
    const bool changed = turn_of(ui, row) != 0;
    value = value != changed;
    const Rect track = Rect::round(row.value.at(1.0F, 0.5F, {-26.0F, 0.0F}), {42.0F, 22.0F});
    ui.canvas.box(track, {.colour = value ? tone(0x4cb890) : kWell, .radius = 11.0F});
    ui.canvas.box(Rect::round(track.at(value ? 0.74F : 0.26F, 0.5F), glm::vec2(16.0F)),
                  {.colour = value ? kInk : kSoftInk, .radius = 8.0F});
    return changed;
}

bool swatches(Ui& ui, const Rect& rect, std::string_view label, Colour& value, std::span<const std::uint32_t> choices) {
    const Setting row = setting_row(ui, rect, label);
    const Colour before = value;
    const auto count = static_cast<float>(choices.size());
    if (row.touch.dragged && row.value.holds(ui.pointer())) {
        value.hex = choices[static_cast<std::size_t>((ui.pointer().x - row.value.corner.x) / row.value.size.x *
                                                     (count - 0.01F))];
    } else if (const int turn = turn_of(ui, row); turn != 0) {
        value.hex =
            choices[wrap_index(std::ranges::find(choices, value.hex) - choices.begin() + turn, std::ssize(choices))];
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Rect dot = Rect::round(row.value.at((static_cast<float>(i) + 0.5F) / count, 0.5F), glm::vec2(18.0F));
        ui.canvas.box(dot, {.colour = tone(choices[i]), .radius = 9.0F});
        if (choices[i] == value.hex) {
            ui.canvas.box(dot.inset(-3.0F), {.colour = kInk, .radius = 12.0F, .line = 1.5F});
        }
    }
    return value != before;
}

bool text_field(Ui& ui, const Rect& rect, std::string_view label, std::string& text, std::string_view when_empty) {
    const Setting row = setting_row(ui, rect, label);
    const std::string before = text;
    if (row.touch.focused) {
        ui.want_text();
        for (const char letter : ui.input.raw.typed) {
            const bool continues = (static_cast<unsigned char>(letter) & 0xc0U) == 0x80U;
            if (letter == '\b') {
                drop_last_letter(text);
            } else if (static_cast<unsigned char>(letter) >= ' ' && (text.size() < kLongestText || continues)) {
                text += letter;
            } else if (text.size() >= kLongestText) {
                break;
            }
        }
    }
    const Rect well = Rect::round(row.value.centre(), {row.value.size.x, rect.size.y - 10.0F});
    const TextStyle style = plain(kLabelSize, text.empty() ? with_opacity(kSoftInk, 0.55F) : kInk);
    const std::string shown =
        ui.canvas.fitted(text.empty() ? std::string(when_empty) : text, well.size.x - 20.0F, style);
    ui.canvas.box(well, {.colour = kWell, .radius = 7.0F});
    ui.canvas.text(well.at(0.0F, 0.5F, {10.0F, 0.0F}), shown, style);
    if (row.touch.focused && std::fmod(ui.seconds(), 1.0F) < 0.65F) {
        const float x = 10.0F + (text.empty() ? -1.0F : ui.canvas.text_width(shown, style) + 1.0F);
        ui.canvas.box(Rect::round(well.at(0.0F, 0.5F, {x, 0.0F}), {1.5F, 18.0F}), {.colour = kAmber});
    }
    return text != before;
}

bool tabs(Ui& ui, const Rect& panel, int& index, std::span<const std::string_view> names) {
    static constexpr glm::vec2 kTab{116.0F, 36.0F};
    const int before = index;
    index = static_cast<int>(wrap_index(index + std::exchange(ui.input.tab, 0), std::ssize(names)));
    const auto place = [&](float i) {
        return panel.at(0.5F, 0.0F, {(i - static_cast<float>(names.size() - 1) / 2.0F) * (kTab.x + 8.0F), 0.0F});
    };
    for (int i = 0; i < std::ssize(names); ++i) {
        const Rect rect = Rect::round(place(static_cast<float>(i)), kTab);
        const bool under = rect.holds(ui.pointer());
        index = under && ui.input.raw.pressed[kLeftClick] ? i : index;
        ui.canvas.box(rect,
                      {.colour = i == index ? kInk : with_opacity(under ? kRaised : kNight, 1.0F), .radius = kTab.y});
        ui.canvas.box(rect, {.colour = with_opacity(kGold, i == index ? 1.0F : 0.62F),
                             .radius = kTab.y,
                             .line = i == index ? 2.0F : 1.2F});
        ui.canvas.text(rect.centre(), names[i], i == index ? strong(17.0F, kNight, 0.5F) : plain(17.0F, kInk, 0.5F));
    }
    if (!ui.by_pointer()) {
        ui.canvas.keyed_line(place(-0.55F), ui.input.pad ? "{LB}" : "{PgUp}", plain(14.0F, kInk, 1.0F));
        ui.canvas.keyed_line(place(static_cast<float>(names.size()) - 0.45F), ui.input.pad ? "{RB}" : "{PgDn}",
                             plain(14.0F));
    }
    if (index != before) {
        ui.sound(Effect::ui_move);
    }
    return index != before;
}

void heading(const Canvas& canvas, const Rect& panel, std::string_view title) {
    const TextStyle style = strong(20.0F, kNight);
    const Rect plate{panel.at(0.0F, 0.0F, {28.0F, -18.0F}), {canvas.text_width(title, style) + 62.0F, 36.0F}};
    canvas.box(plate, {.colour = kInk, .radius = 18.0F});
    canvas.box(plate, {.colour = kGold, .radius = 18.0F, .line = 2.0F});
    canvas.symbol(plate.at(0.0F, 0.5F, {24.0F, 0.0F}), symbol::kLeaf, 17.0F, tone(0x2c8c7c));
    canvas.text(plate.at(0.0F, 0.5F, {42.0F, 0.0F}), title, style);
}

void dim(const Canvas& canvas, float amount) {
    canvas.box(canvas.screen(), {.colour = tone(0x10142a, amount)});
}

void legend(const Ui& ui, const Rect& panel, std::string_view with_keys, std::string_view with_pad) {
    const std::string_view text = ui.input.pad ? with_pad : with_keys;
    const TextStyle style = plain(14.0F, kInk, 0.5F);
    const Rect plate =
        Rect::round(panel.at(0.5F, 1.0F, {0.0F, 20.0F}), {ui.canvas.keyed_width(text, style) + 28.0F, 28.0F});
    ui.canvas.box(plate, {.colour = with_opacity(kNight, 0.7F), .radius = 14.0F});
    ui.canvas.keyed_line(plate.centre(), text, style);
}

std::optional<int> dialog(Ui& ui, std::string_view title, std::string_view text,
                          std::span<const std::string_view> answers) {
    constexpr float kWidth = 560.0F;
    const TextStyle style = plain(17.0F);
    const float height = ui.canvas.faded(0.0F).paragraph({}, kWidth - 64.0F, text, style);
    const Rect panel = Rect::round(ui.canvas.screen().centre(), {kWidth, height + 128.0F});
    dim(ui.canvas);
    ui.canvas.panel(panel, 18.0F);
    heading(ui.canvas, panel, title);
    Rect body = panel.inset(32.0F);
    ui.canvas.paragraph(body.corner + glm::vec2(0.0F, 4.0F), body.size.x, text, style);
    Rect buttons = body.take_bottom(kRowHeight).moved(0.0F, 6.0F);
    std::optional<int> chosen;
    // The last answer, which does least, comes first and so has the focus.
    for (int i = static_cast<int>(answers.size()) - 1; i >= 0; --i) {
        chosen = button(ui, buttons.take_right(158.0F, 10.0F), answers[i]) ? std::optional(i) : chosen;
    }
    return ui.take_back() ? static_cast<int>(answers.size()) - 1 : chosen;
}

}  // namespace wildseed::hud
