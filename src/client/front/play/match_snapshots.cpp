#include "client/front/play/match_snapshots.hpp"

#include "client/front/play/placards.hpp"

namespace wildseed::front {

Result<std::unique_ptr<MatchSnapshots>> MatchSnapshots::create(const Battle& battle, Quality quality, glm::ivec2 size) {
    auto overlay = hud::make_overlay();
    if (!overlay) {
        return fail(overlay);
    }
    return FrontView::create(battle, quality, size).map([&](std::unique_ptr<FrontView> made) {
        return std::make_unique<MatchSnapshots>(std::move(made), std::move(*overlay), size);
    });
}

MatchSnapshots::MatchSnapshots(std::unique_ptr<FrontView> made, Overlay overlay, glm::ivec2 size)
    : view(std::move(made)), overlay_(std::move(overlay)), size_(size) {}

Image MatchSnapshots::take(const Battle& battle, const Match* match) {
    view->update(battle);
    view->draw();
    if (match != nullptr) {
        draw_match(hud::Canvas(overlay_, size_), view->portraits(), *match,
                   seats_of(*match, {Seat{"Space"}, Seat{"L"}}));
        overlay_.draw(size_);
    }
    return view->read_picture();
}

}  // namespace wildseed::front
