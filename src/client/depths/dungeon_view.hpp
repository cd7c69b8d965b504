#pragma once

#include <memory>

#include "client/world_view.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// Draws a floor of the Depths from within. Needs a current OpenGL 4.5 context for all its life.
/// Of a `Moment` it uses the camera, seconds, actors, fixtures, lamps and sprites, in the dungeon's own coordinates.
/// Nothing is clipped that is 0.04 m or more before the eye. From above the ceilings it shows the rooms without them.
class DungeonView {
public:
    [[nodiscard]] static Result<std::unique_ptr<DungeonView>> create(Quality quality, glm::ivec2 size);

    /// Starts on a floor, with its doors shut and its coffers full. A worker meshes it, outwards from where it is
    /// first seen.
    void enter(std::shared_ptr<const Dungeon> dungeon);

    /// 0 is shut, 1 swung wide into the room and -1 into the hallway. An arch has no door, and is left alone.
    void set_door(std::size_t doorway, float openness);

    /// Shows a coffer open and empty. Other furnishings are left alone.
    void set_opened(std::size_t furnishing);

    void resize(glm::ivec2 size);

    /// Takes in a frame's share of the finished meshes. It never waits.
    void furnish(const Camera& camera);

    /// Culls, and chooses the lamps.
    void look(const Moment& moment);

    /// A frame's work, drawing aside.
    void update(const Moment& moment) {
        furnish(moment.camera);
        look(moment);
    }

    /// As `update`, but waits for all that is in sight. For pictures, the first frame, and after a jump.
    void settle(const Moment& moment);

    /// Draws what the last update saw, and leaves the picture's framebuffer bound, with its viewport, for overlays.
    void draw();

    /// As `draw`, but waits for each pass to measure it.
    FrameReport draw_measured();

    /// Copies the picture to the window's framebuffer, scaled to fit.
    void present(glm::ivec2 window_size);

    /// sRGB values, bottom row first. `resize` replaces it.
    [[nodiscard]] unsigned picture_texture() const;

    /// The picture, as RGB.
    [[nodiscard]] Image read_picture() const;

    /// How many of the floor's meshes are still to come.
    [[nodiscard]] int meshes_pending() const;

    DungeonView(const DungeonView&) = delete;
    DungeonView& operator=(const DungeonView&) = delete;
    ~DungeonView();

private:
    struct Parts;

    explicit DungeonView(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed
