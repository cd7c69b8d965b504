#include "client/hud/control_hints.hpp"

#include <span>
#include <string>
#include <vector>

#include "client/play/controls.hpp"
#include "platform/window.hpp"

namespace wildseed::hud {
namespace {

constexpr float kCapHeight = 24.0F;
constexpr float kCapGap = 3.0F;
constexpr float kCapText = 13.0F;
constexpr float kMeaningGap = 6.0F;
constexpr float kMeaningText = 15.0F;

struct Hint {
    std::vector<std::string> caps;
    std::string_view meaning;
};

std::string cap_of(Key key) {
    if (key == SDL_SCANCODE_LSHIFT) {
        return "Shift";
    }
    return key == SDL_SCANCODE_ESCAPE ? "Esc" : key_label(key);
}

Hint action_hint(std::initializer_list<Action> actions, std::string_view meaning) {
    Hint hint{{}, meaning};
    for (const Action action : actions) {
        hint.caps.push_back(cap_of(std::ranges::find(kBindings, action, &Binding::action)->key));
    }
    return hint;
}

Hint key_hint(Key key, std::string_view meaning) {
    return {{cap_of(key)}, meaning};
}

Hint movement_hint(std::string_view meaning) {
    return action_hint({Action::forward, Action::left, Action::back, Action::right}, meaning);
}

float cap_width(const Canvas& canvas, std::string_view cap) {
    return std::max(kCapHeight, canvas.text_width(cap, kCapText) + 14.0F);
}

float caps_width(const Canvas& canvas, const Hint& hint) {
    float width = kMeaningGap;
    for (const std::string& cap : hint.caps) {
        width += cap_width(canvas, cap) + kCapGap;
    }
    return width;
}

float hint_width(const Canvas& canvas, const Hint& hint) {
    return caps_width(canvas, hint) + canvas.text_width(hint.meaning, kMeaningText);
}

/// `pen` is the middle of the left edge.
void draw_hint(const Canvas& canvas, glm::vec2 pen, const Hint& hint) {
    for (const std::string& cap : hint.caps) {
        const float width = cap_width(canvas, cap);
        canvas.box({pen.x, pen.y - kCapHeight / 2.0F}, {width, kCapHeight}, kFaint, 5.0F);
        canvas.text({pen.x + width / 2.0F, pen.y}, cap, {kCapText, kInk, 0.5F});
        pen.x += width + kCapGap;
    }
    canvas.text({pen.x + kMeaningGap, pen.y}, hint.meaning, {kMeaningText, kSoftInk});
}

}  // namespace

void draw_control_strip(const Canvas& canvas, bool flying) {
    constexpr float kSpacing = 22.0F;
    constexpr float kHeight = 44.0F;
    const std::vector<Hint> hints =
        flying ? std::vector{movement_hint("fly"), action_hint({Action::sprint}, "fast"),
                             action_hint({Action::jump}, "up"), action_hint({Action::dive}, "down"),
                             action_hint({Action::fly}, "land")}
               : std::vector{movement_hint("walk"),
                             action_hint({Action::sprint}, "sprint"),
                             action_hint({Action::jump}, "jump"),
                             action_hint({Action::fly}, "fly"),
                             action_hint({Action::view}, "view"),
                             key_hint(kPauseKey, "more")};
    float width = kSpacing;
    for (const Hint& hint : hints) {
        width += hint_width(canvas, hint) + kSpacing;
    }
    const glm::vec2 corner((canvas.size().x - width) / 2.0F, canvas.size().y - kHeight - 28.0F);
    canvas.box(corner, {width, kHeight}, kPanel, 12.0F);
    glm::vec2 pen = corner + glm::vec2(kSpacing, kHeight / 2.0F);
    for (const Hint& hint : hints) {
        draw_hint(canvas, pen, hint);
        pen.x += hint_width(canvas, hint) + kSpacing;
    }
}

void draw_pause_screen(const Canvas& canvas) {
    constexpr float kRow = 31.0F;
    constexpr float kHeading = 78.0F;
    constexpr float kMeaningColumn = 160.0F;
    const std::vector<Hint> hints{movement_hint("walk, swim or fly"),
                                  action_hint({Action::sprint}, "sprint"),
                                  action_hint({Action::jump}, "jump, or go up"),
                                  action_hint({Action::dive}, "dive, or go down"),
                                  action_hint({Action::fly}, "start or stop flying"),
                                  action_hint({Action::view}, "first or third person"),
                                  action_hint({Action::outfit}, "change clothes"),
                                  action_hint({Action::wave, Action::laugh, Action::dance}, "wave, laugh, dance"),
                                  {{"Click"}, "punch"},
                                  action_hint({Action::earlier, Action::later}, "wind the clock"),
                                  key_hint(kStatisticsKey, "frame times and position"),
                                  key_hint(kFullscreenKey, "full screen"),
                                  key_hint(kPauseKey, "go on (or click)"),
                                  key_hint(kQuitKey, "quit")};
    const glm::vec2 size(380.0F, kHeading + kRow * static_cast<float>(hints.size()) + 24.0F);
    const glm::vec2 corner = (canvas.size() - size) / 2.0F;
    canvas.faded(0.45F).box({0.0F, 0.0F}, canvas.size(), kPanel);
    canvas.box(corner, size, kPanel, 16.0F);
    canvas.text(corner + glm::vec2(size.x / 2.0F, 42.0F), "Paused", {26.0F, kInk, 0.5F});
    glm::vec2 pen = corner + glm::vec2(kMeaningColumn, kHeading + kRow / 2.0F);
    for (const Hint& hint : hints) {
        draw_hint(canvas, {pen.x - caps_width(canvas, hint), pen.y}, hint);
        pen.y += kRow;
    }
}

}  // namespace wildseed::hud
