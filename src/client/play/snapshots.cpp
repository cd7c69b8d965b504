#include "client/play/snapshots.hpp"

#include "platform/graphics_device.hpp"

namespace wildseed {

Result<std::unique_ptr<Snapshots>> Snapshots::create(const Wilds& wilds, std::optional<Quality> quality,
                                                     glm::ivec2 size) {
    auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    auto overlay = hud::make_overlay();
    if (!overlay) {
        return fail(overlay);
    }
    return WorldView::create(wilds.world(), quality.value_or(suggested_quality()), size)
        .map([&](std::unique_ptr<WorldView> view) {
            return std::make_unique<Snapshots>(wilds, std::move(*context), std::move(view), std::move(*overlay), size);
        });
}

Snapshots::Snapshots(const Wilds& wilds, std::unique_ptr<HeadlessContext> context, std::unique_ptr<WorldView> view,
                     Overlay overlay, glm::ivec2 size)
    : wilds_(wilds),
      context_(std::move(context)),
      view_(std::move(view)),
      overlay_(std::move(overlay)),
      size_(size),
      theatre_(wilds, *view_) {}

void Snapshots::follow(const Avatar& avatar, std::span<const Event> events, float seconds) {
    Moment moment = avatar.view(wilds_);
    theatre_.show(moment, &avatar, {}, seconds, 1.0, true);
    hud_.advance(wilds_.realm(), seconds);
    messages_.advance(seconds);
    for (const Event& event : events) {
        theatre_.notice(event);
        hud_.notice(event, messages_);
    }
}

Image Snapshots::take(const Avatar& avatar, std::optional<hud::PackMenu::Tab> menu) {
    const Prompt prompt = prompt_of(wilds_.realm());
    Moment moment = avatar.view(wilds_);
    theatre_.show(moment, &avatar, prompt.target, 0.0F, 1.0, true);
    hud_.advance(wilds_.realm(), 0.0F);
    view_->settle(moment);
    view_->draw();

    const Preferences usual;
    const hud::GameSight sight{wilds_.realm(), usual, icons_};
    const hud::Canvas canvas(overlay_, size_);
    hud::PackMenu pack;
    if (menu) {
        pack.open(*menu, wilds_.realm());
        hud::UiMemory memory{.by_pointer = true};
        for (const float opacity : {0.0F, 1.0F}) {  // The first time round finds what has the focus.
            hud::Ui ui(hud::Canvas(overlay_, size_, 1.0F, hud::kMenuPoints).faded(opacity), {}, memory);
            pack.draw(ui, sight, [](const Order& /*order*/) { return false; }, true);
        }
    } else {
        hud_.draw(canvas, sight, prompt);
        messages_.draw_gains(canvas, sight);
        messages_.draw_lines(canvas, canvas.screen().at(0.5F, 1.0F, {0.0F, -hud::kMessagesAbove}));
    }
    overlay_.draw(size_);
    return view_->read_picture();
}

}  // namespace wildseed
