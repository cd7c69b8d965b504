#include "client/menus/loading_screen.hpp"

namespace wildseed::hud {

void draw_loading(const Canvas& canvas, std::string_view stage, std::string_view name, float progress,
                  std::size_t tip) {
    constexpr std::array<std::string_view, 6> kTips{
        "A wildseed is its tree, folded small. Cross two, and grow what never was.",
        "Prowlers keep away from fire, and cannot open doors.",
        "Wet clothes are cold clothes. A straw hat keeps the rain off.",
        "Sneak, and a wild sheep will let you gather its wool.",
        "A bed is where you wake, and a quick way to morning.",
        "The world has no edge. Nobody remembers where it was."};
    const glm::vec2 centre = canvas.screen().centre();
    canvas.box(canvas.screen(), {.colour = tone(0x161b30), .foot = tone(0x2c3858)});
    canvas.symbol(centre + glm::vec2(0.0F, -118.0F), symbol::kLeaf, 44.0F, kLeaf);
    canvas.text(centre + glm::vec2(0.0F, -48.0F), canvas.fitted(std::string(name), 760.0F, strong(48.0F)),
                strong(48.0F, kInk, 0.5F));
    const Rect bar = Rect::round(centre + glm::vec2(0.0F, 14.0F), {380.0F, 10.0F});
    canvas.box(bar.inset(-4.0F), {.colour = with_opacity(kGold, 0.7F), .radius = 9.0F, .line = 1.2F});
    canvas.box({bar.corner, bar.size * glm::vec2(progress, 1.0F)},
               {.colour = kLeaf, .radius = 5.0F, .foot = tone(0x4cb890)});
    canvas.diamond(bar.at(0.0F, 0.5F, {-16.0F, 0.0F}), 8.0F, kGold);
    canvas.diamond(bar.at(1.0F, 0.5F, {16.0F, 0.0F}), 8.0F, kGold);
    canvas.text(centre + glm::vec2(0.0F, 50.0F), stage, plain(16.0F, kSoftInk, 0.5F));
    canvas.text(canvas.screen().at(0.5F, 1.0F, {0.0F, -56.0F}), kTips[tip % kTips.size()], plain(16.0F, kGold, 0.5F));
}

}  // namespace wildseed::hud
