#include "client/hud/messages.hpp"

#include "game/wilds/items/inventory.hpp"

namespace wildseed::hud {
namespace {

constexpr std::size_t kMostLines = 3;
constexpr std::size_t kMostGains = 5;
constexpr float kGainSeconds = 3.5F;
constexpr float kFadeSeconds = 0.5F;

}  // namespace

void Messages::say(std::string text, bool bad) {
    std::erase_if(lines_, [&](const Line& line) { return line.text == text; });
    const float seconds = 2.0F + 0.06F * static_cast<float>(text.size());
    lines_.push_front({std::move(text), bad, seconds});
    lines_.resize(std::min(lines_.size(), kMostLines), {});
}

void Messages::got(const Stack& stack) {
    const auto same = std::ranges::find_if(
        gains_, [&](const Gain& gain) { return gain.stack.item == stack.item && gain.stack.strain == stack.strain; });
    if (same != gains_.end()) {
        same->stack.count += stack.count;
        same->left = kGainSeconds;
    } else {
        gains_.push_front({stack, kGainSeconds});
        gains_.resize(std::min(gains_.size(), kMostGains), {});
    }
}

void Messages::advance(float seconds) {
    std::ranges::for_each(lines_, [&](Line& line) { line.left -= seconds; });
    std::ranges::for_each(gains_, [&](Gain& gain) { gain.left -= seconds; });
    std::erase_if(lines_, [](const Line& line) { return line.left <= 0.0F; });
    std::erase_if(gains_, [](const Gain& gain) { return gain.left <= 0.0F; });
}

void Messages::draw_lines(const Canvas& canvas, glm::vec2 foot) const {
    const float widest = std::min(canvas.screen().size.x - 80.0F, 760.0F);
    for (const Line& line : lines_) {
        const TextStyle style = plain(15.0F, line.bad ? tone(0xffa090) : kInk);
        const Canvas faded = canvas.faded(ramp(0.0F, kFadeSeconds, line.left));
        const glm::vec2 size(std::min(canvas.text_width(line.text, style) + 1.0F, widest),
                             canvas.faded(0.0F).paragraph({}, widest, line.text, style));
        const Rect plate{foot - glm::vec2(size.x / 2.0F + 14.0F, size.y + 8.0F), size + glm::vec2(28.0F, 8.0F)};
        faded.box(plate, {.colour = kPanel, .radius = 15.0F});
        faded.paragraph(plate.corner + glm::vec2(14.0F, 4.0F), widest, line.text, style);
        foot.y -= plate.size.y + 5.0F;
    }
}

void Messages::draw_gains(const Canvas& canvas, const GameSight& sight) const {
    // The foot of the screen is the dialogue box's, while there is one.
    const bool from_top = sight.realm.state.story.conversation.has_value();
    glm::vec2 right = canvas.screen().at(1.0F, from_top ? 0.0F : 1.0F, {-kMargin, from_top ? 76.0F : -130.0F});
    for (const Gain& gain : gains_) {
        const Canvas faded = canvas.faded(ramp(0.0F, kFadeSeconds, gain.left));
        const std::string title = title_of(gain.stack, sight.realm);
        const std::string count = fmt::format("+{}", gain.stack.count);
        const float width = canvas.text_width(title + count, strong(15.0F)) + 70.0F;
        const Rect plate{right - glm::vec2(width, 18.0F), {width, 36.0F}};
        faded.box(plate, {.colour = kPanel, .radius = 18.0F});
        sight.icons.draw(faded, Rect::round(plate.at(0.0F, 0.5F, {24.0F, 0.0F}), glm::vec2(30.0F)), gain.stack,
                         sight.realm);
        faded.text(plate.at(0.0F, 0.5F, {45.0F, 0.0F}), title, plain(15.0F));
        faded.text(plate.at(1.0F, 0.5F, {-15.0F, 0.0F}), count, strong(15.0F, kAmber, 1.0F));
        right.y += from_top ? 41.0F : -41.0F;
    }
}

}  // namespace wildseed::hud
