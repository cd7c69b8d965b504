#pragma once

#include <memory>
#include <optional>
#include <span>

#include "client/front/stand_in.hpp"
#include "core/image.hpp"
#include "core/quality.hpp"
#include "core/result.hpp"
#include "game/front/battle.hpp"
#include "render/frame_report.hpp"

namespace wildseed::front {

class BattleCamera;
class BattleStage;
class ToyPortraits;
struct EffectBudget;

struct FlowChoice {
    Team team = Team::blue;
    Girth girth = Girth::foot;

    bool operator==(const FlowChoice&) const = default;
};

/// Shows a battle. Needs a current OpenGL 4.5 context for all its life.
///
///     battle.tick(buttons);  view.follow(battle);             // each tick
///     view.update(battle, seconds, blend);  view.draw();      // each frame, and then the HUD
class FrontView {
public:
    /// The battle may be under way: what has fallen or been holed is shown so.
    [[nodiscard]] static Result<std::unique_ptr<FrontView>> create(const Battle& battle, Quality quality,
                                                                   glm::ivec2 size,
                                                                   std::span<const StandIn> stand_ins = {});

    /// Starts on another battle, keeping the shaders and the toys.
    void restart(const Battle& battle);

    /// The same, and from now on with another budget than its quality's.
    void restart(const Battle& battle, const EffectBudget& budget);

    /// Costs nothing if the size is the same.
    void resize(glm::ivec2 size);

    /// Call it after every tick: it hears the events, and moves debris, smoke and the camera on by a tick.
    void follow(const Battle& battle);

    /// A frame's work, drawing aside. `seconds` is the frame's length, even in a pause, and `blend` how far it lies
    /// from the last tick but one to the last.
    void update(const Battle& battle, float seconds = 0.0F, float blend = 1.0F);

    /// Draws what the last update saw, and leaves the picture's framebuffer bound, with its viewport, for overlays.
    void draw();

    /// As `draw`, but waits for each pass to measure it.
    FrameReport draw_measured();

    /// Copies the picture to the window's framebuffer, scaled to fit.
    void present(glm::ivec2 window_size) const;

    /// sRGB values, bottom row first. `resize` replaces it.
    [[nodiscard]] unsigned picture_texture() const;

    /// The picture, as RGB.
    [[nodiscard]] Image read_picture() const;

    /// Lays a flow field's arrows over the ground, or takes them away.
    void show_flow(std::optional<FlowChoice> choice);

    /// For pan and zoom.
    [[nodiscard]] BattleCamera& camera();
    [[nodiscard]] BattleStage& stage();

    /// For the HUD.
    [[nodiscard]] const ToyPortraits& portraits() const;

    FrontView(const FrontView&) = delete;
    FrontView& operator=(const FrontView&) = delete;
    ~FrontView();

private:
    struct Parts;

    explicit FrontView(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::front
