#pragma once

#include "client/hud/hud.hpp"
#include "client/menus/pack/pack_menu.hpp"
#include "client/stage/theatre.hpp"
#include "platform/headless_context.hpp"

namespace wildseed {

/// Pictures of a game as its player would see it, with no window.
class Snapshots {
public:
    /// Without a quality, it is chosen for the graphics device. The game must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Snapshots>> create(const Wilds& wilds, std::optional<Quality> quality,
                                                                   glm::ivec2 size);
    Snapshots(const Wilds& wilds, std::unique_ptr<HeadlessContext> context, std::unique_ptr<WorldView> view,
              Overlay overlay, glm::ivec2 size);

    /// Lets smoke rise, creatures move and messages fade, without drawing.
    void follow(const Avatar& avatar, std::span<const Event> events, float seconds);

    [[nodiscard]] Image take(const Avatar& avatar, std::optional<hud::PackMenu::Tab> menu);

private:
    const Wilds& wilds_;
    std::unique_ptr<HeadlessContext> context_;  ///< Declared first, as it must outlive the rest.
    std::unique_ptr<WorldView> view_;
    Overlay overlay_;
    glm::ivec2 size_;
    Theatre theatre_;
    hud::Icons icons_{true};
    hud::Hud hud_;
    hud::Messages messages_;
};

}  // namespace wildseed
