#include "client/ui/ui.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wildseed::hud {

Ui::Ui(const Canvas& surface, MenuInput heard, UiMemory& memory)
    : canvas(surface), input(std::move(heard)), memory_(memory) {
    memory_.typing = false;
    memory_.by_pointer = input.raw.pointer_moved || input.raw.pressed[kLeftClick] ||
                         (memory_.by_pointer && input.step == glm::ivec2(0) && !input.pad);
}

Ui::~Ui() {
    const auto focused = std::ranges::find(places_, memory_.focus, &Place::id);
    if (focused != places_.end() && input.step != glm::ivec2(0)) {
        step_focus(*focused);
    } else if (focused == places_.end() && !places_.empty()) {
        memory_.focus = places_.front().id;
    }
    if (!input.raw.held[kLeftClick]) {
        memory_.grabbed.clear();
    }
}

void Ui::step_focus(const Place& from) {
    constexpr float kAsideCost = 4.0F;
    const int axis = input.step.y != 0 ? 1 : 0;
    const Place* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Place& place : places_) {
        const glm::vec2 offset = place.rect.centre() - from.rect.centre();
        const glm::vec2 gap = glm::abs(offset) - (place.rect.size + from.rect.size) / 2.0F;
        const float cost = gap[axis] + kAsideCost * std::max(gap[1 - axis], 0.0F) + 0.05F * std::abs(offset[1 - axis]);
        if (offset[axis] * static_cast<float>(input.step[axis]) > 0.0F && gap[axis] > -1.0F && cost < least) {
            least = cost;
            best = &place;
        }
    }
    if (best != nullptr) {
        focus(best->id);
        sound(Effect::ui_move);
    }
}

void Ui::focus(std::string id) {
    memory_.focus = std::move(id);
}

Touch Ui::touch(std::string id, const Rect& rect) {
    const Input& raw = input.raw;
    const bool under = !hidden_ && rect.holds(pointer());
    const bool clicked = under && raw.pressed[kLeftClick];
    const bool right_clicked = under && raw.pressed[kRightClick];
    if (((under && raw.pointer_moved) || clicked || right_clicked) && memory_.focus != id) {
        memory_.focus = id;
        sound(Effect::ui_move);
    }
    memory_.grabbed = clicked ? id : memory_.grabbed;
    const bool shifted = raw.held[SDL_SCANCODE_LSHIFT] || raw.held[SDL_SCANCODE_RSHIFT];
    const bool focused = memory_.focus == id;
    // A press is heard once, though it may move the focus to a control that is drawn later.
    const Touch touch{.focused = focused,
                      .activated = (clicked && !shifted) || (focused && std::exchange(input.accept, false)),
                      .second = right_clicked || (focused && std::exchange(input.second, false)),
                      .third = (clicked && shifted) || (focused && std::exchange(input.third, false)),
                      .dragged = memory_.grabbed == id && (clicked || raw.held[kLeftClick]),
                      .released = under && !raw.held[kLeftClick] && !memory_.grabbed.empty() && memory_.grabbed != id};
    places_.push_back({std::move(id), rect});
    return touch;
}

int Ui::take_sideways() {
    return std::exchange(input.step.x, 0);
}

bool Ui::take_back() {
    if (input.back) {
        sound(Effect::ui_back);
    }
    return std::exchange(input.back, false);
}

void Ui::list(Rect area, float pitch, int count, int& first, const std::function<void(int, Rect)>& row) {
    constexpr float kBar = 5.0F;
    constexpr int kRowsPerNotch = 2;
    const int shown = static_cast<int>(area.size.y / pitch);
    const int last_first = std::max(count - shown, 0);
    if (last_first > 0) {
        const Rect track = area.take_right(kBar, 8.0F);
        first -= area.holds(pointer()) || input.pad ? input.wheel * kRowsPerNotch : 0;
        if (input.raw.held[kLeftClick] && memory_.grabbed.empty() && track.inset(-7.0F).holds(pointer())) {
            first =
                static_cast<int>((pointer().y - track.corner.y) / track.size.y * static_cast<float>(count)) - shown / 2;
        }
        const float each = track.size.y / static_cast<float>(count);
        canvas.box(track, {.colour = kWell, .radius = kBar});
        canvas.box({track.at(0.0F, 0.0F, {0.0F, each * static_cast<float>(std::clamp(first, 0, last_first))}),
                    {kBar, each * static_cast<float>(shown)}},
                   {.colour = with_opacity(kGold, 0.7F), .radius = kBar});
    }
    first = std::clamp(first, 0, last_first);
    const Canvas visible = canvas;
    const int top = first;
    // A row beyond each end is there unseen, so that the focus can step onto it.
    for (int index = std::max(top - 1, 0); index < std::min(top + shown + 1, count); ++index) {
        hidden_ = index < top || index >= top + shown;
        canvas = visible.faded(hidden_ ? 0.0F : 1.0F);
        const auto before = std::ssize(places_);
        const float y = pitch * static_cast<float>(index - top);
        row(index, hidden_ ? Rect{area.at(0.0F, 0.0F, {0.0F, index < top ? -2.0F : y - 3.0F}), {area.size.x, 1.0F}}
                           : Rect{area.at(0.0F, 0.0F, {0.0F, y}), {area.size.x, pitch - 4.0F}});
        if (hidden_ && std::any_of(places_.begin() + before, places_.end(),
                                   [&](const Place& place) { return is_focused(place.id); })) {
            first += index < top ? -1 : 1;
        }
    }
    hidden_ = false;
    canvas = visible;
}

}  // namespace wildseed::hud
