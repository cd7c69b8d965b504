#include "client/play/snapshots.hpp"

#include "client/player_view.hpp"
#include "client/story/quest_marks.hpp"
#include "game/towns/settlements.hpp"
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
    auto snapshots = std::make_unique<Snapshots>(wilds, std::move(*context), std::move(*overlay),
                                                 quality.value_or(suggested_quality()), size);
    return snapshots->prepare().map([&] { return std::move(snapshots); });
}

Snapshots::Snapshots(const Wilds& wilds, std::unique_ptr<HeadlessContext> context, Overlay overlay, Quality quality,
                     glm::ivec2 size)
    : wilds_(wilds),
      context_(std::move(context)),
      overlay_(std::move(overlay)),
      quality_(quality),
      size_(size),
      theatre_(std::make_unique<Theatre>(wilds)) {}

Result<> Snapshots::prepare() {
    if (wilds_.realm().is_below() && !floor_) {
        return DungeonView::create(quality_, size_).map([&](std::unique_ptr<DungeonView> view) {
            floor_ = std::make_unique<FloorView>(std::move(view));
        });
    }
    if (!wilds_.realm().is_below() && !view_) {
        return WorldView::create(wilds_.world(), quality_, size_).map([&](std::unique_ptr<WorldView> view) {
            view_ = std::move(view);
            theatre_ = std::make_unique<Theatre>(wilds_, *view_);
        });
    }
    return {};
}

Moment Snapshots::stage(Avatar& avatar, const Target& target, float seconds) {
    Moment moment = avatar.view(wilds_);
    story_.direct(moment, {wilds_.realm(), avatar, *theatre_}, hud::Canvas(overlay_, size_, 1.0F, hud::kMenuPoints),
                  Preferences::Pace::normal, seconds);
    theatre_->show(moment, story_.has_camera() ? nullptr : &avatar, target, seconds, 1.0, true);
    return moment;
}

void Snapshots::follow(Avatar& avatar, std::span<const Event> events, float seconds) {
    if (wilds_.realm().is_below() || view_) {
        stage(avatar, {}, seconds);
    }
    if (wilds_.realm().is_below() && floor_) {
        floor_->follow(wilds_.realm(), seconds);
    }
    hud_.advance(wilds_.realm(), seconds);
    messages_.advance(seconds);
    for (const Event& event : events) {
        theatre_->notice(event);
        hud_.notice(event, messages_);
    }
}

void Snapshots::draw(const Moment& moment) {
    if (wilds_.realm().is_below()) {
        floor_->follow(wilds_.realm(), 0.0F);
        floor_->view().settle(moment);
        floor_->view().draw();
    } else {
        view_->settle(moment);
        view_->draw();
    }
}

Image Snapshots::picture() const {
    return wilds_.realm().is_below() ? floor_->view().read_picture() : view_->read_picture();
}

Result<Image> Snapshots::take_bare() {
    return prepare().map([&] {
        Moment moment = player_view(wilds_);
        theatre_->show(moment, nullptr, {}, 0.0F, 1.0, true);
        draw(moment);
        return picture();
    });
}

Result<Image> Snapshots::take(Avatar& avatar, std::optional<hud::PackMenu::Tab> menu) {
    return prepare().map([&] {
        const Prompt prompt = prompt_of(wilds_.realm());
        stage(avatar, prompt.target, 0.0F);  // So that there is somebody to frame.
        story_.hurry();
        const Moment moment = stage(avatar, prompt.target, 0.0F);
        hud_.advance(wilds_.realm(), 0.0F);
        draw(moment);
        draw_overlay(prompt, moment.camera, menu);
        return picture();
    });
}

void Snapshots::draw_overlay(const Prompt& prompt, const Camera& camera, std::optional<hud::PackMenu::Tab> menu) {
    const Preferences usual;
    const hud::GameSight sight{wilds_.realm(), usual, icons_};
    const hud::Canvas canvas(overlay_, size_);
    const auto draw_menu = [&](const auto& draw_on) {
        hud::UiMemory memory{.by_pointer = true};
        for (const float opacity : {0.0F, 1.0F}) {  // The first time round finds what has the focus.
            hud::Ui ui(hud::Canvas(overlay_, size_, 1.0F, hud::kMenuPoints).faded(opacity), {}, memory);
            draw_on(ui, [](const Order& /*order*/) { return false; });
        }
    };
    hud::PackMenu pack;
    if (menu) {
        pack.open(*menu, wilds_.realm());
        draw_menu([&](hud::Ui& ui, const auto& obey) { pack.draw(ui, sight, obey, true); });
    } else if (stands_still(wilds_.state())) {
        hud_.draw_news(canvas, sight);
        messages_.draw_gains(canvas, sight);
        draw_menu([&](hud::Ui& ui, const auto& obey) { story_.draw(ui, sight, obey); });
        messages_.draw_lines(canvas, canvas.screen().at(0.5F, 1.0F, {0.0F, -12.0F - story_.height()}));
    } else {
        if (!wilds_.realm().is_below()) {
            hud::draw_world_marks(canvas, sight, camera, theatre_->folk());
        }
        hud_.draw(canvas, sight, prompt);
        messages_.draw_gains(canvas, sight);
        messages_.draw_lines(canvas, canvas.screen().at(0.5F, 1.0F, {0.0F, -hud::kMessagesAbove}));
    }
    overlay_.draw(size_);
}

}  // namespace wildseed
