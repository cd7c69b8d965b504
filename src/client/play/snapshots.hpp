#pragma once

#include "client/depths/floor_view.hpp"
#include "client/hud/hud.hpp"
#include "client/menus/pack/pack_menu.hpp"
#include "client/stage/theatre.hpp"
#include "client/story/story_stage.hpp"
#include "platform/headless_context.hpp"

namespace wildseed {

/// Pictures of a game as its player would see it, with no window.
class Snapshots {
public:
    /// Without a quality, it is chosen for the graphics device. The game must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Snapshots>> create(const Wilds& wilds, std::optional<Quality> quality,
                                                                   glm::ivec2 size);
    Snapshots(const Wilds& wilds, std::unique_ptr<HeadlessContext> context, Overlay overlay, Quality quality,
              glm::ivec2 size);

    /// Lets smoke rise, creatures move and messages fade, without drawing.
    void follow(Avatar& avatar, std::span<const Event> events, float seconds);

    /// A speech is shown to the end of its first page, and the camera has arrived.
    [[nodiscard]] Result<Image> take(Avatar& avatar, std::optional<hud::PackMenu::Tab> menu);

    /// From the player's eyes, without their hands or the HUD.
    [[nodiscard]] Result<Image> take_bare();

private:
    /// Makes the view of the place that the player is in, if there is none yet.
    [[nodiscard]] Result<> prepare();
    Moment stage(Avatar& avatar, const Target& target, float seconds);
    void draw(const Moment& moment);
    void draw_overlay(const Prompt& prompt, const Camera& camera, std::optional<hud::PackMenu::Tab> menu);
    [[nodiscard]] Image picture() const;

    const Wilds& wilds_;
    std::unique_ptr<HeadlessContext> context_;  ///< Declared first, as it must outlive the rest.
    std::unique_ptr<WorldView> view_;
    std::unique_ptr<FloorView> floor_;
    Overlay overlay_;
    Quality quality_;
    glm::ivec2 size_;
    std::unique_ptr<Theatre> theatre_;
    StoryStage story_;
    hud::Icons icons_{true};
    hud::Hud hud_;
    hud::Messages messages_;
};

}  // namespace wildseed
