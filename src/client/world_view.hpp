#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <set>

#include "core/image.hpp"
#include "core/quality.hpp"
#include "core/sprite.hpp"
#include "game/wilds/weather.hpp"
#include "gen/world/world.hpp"
#include "render/fixture.hpp"
#include "render/footprint.hpp"
#include "render/frame_report.hpp"
#include "render/scene.hpp"
#include "render/settings.hpp"

namespace wildseed {

/// A model that is not one of the world's specimens, such as a bred tree. It is remembered by its pointer.
struct Guest {
    std::shared_ptr<const Model> model;  ///< With impostors of `WorldView::impostor_size`.
    Instance instance;                   ///< Its `model` is ignored.
};

/// When and from where the world is seen.
struct Moment {
    Camera camera;
    float hour = 12.0F;     ///< Of the day, 0 to 24.
    double seconds = 0.0;   ///< Game time; moves wind, water and clouds.
    int forced_level = -1;  ///< As in `Scene`.
    bool wireframe = false;
    std::vector<Actor> actors;
    Weather weather;
    std::vector<Fixture> fixtures;
    std::vector<Lamp> lamps;
    std::vector<Sprite> sprites;
    std::vector<Footprint> footprints;
    std::vector<Instance> instances;  ///< More of the world's own specimens.
    std::vector<Guest> guests;
    /// `spot_of` all that is felled or cleared, or null. It must be a new pointer whenever it changes.
    std::shared_ptr<const std::set<Cell>> gone;
};

/// Streams a world round a camera and draws it. Needs a current OpenGL 4.5 context for all its life.
class WorldView {
public:
    [[nodiscard]] static Result<std::unique_ptr<WorldView>> create(const std::shared_ptr<const World>& world,
                                                                   Quality quality, glm::ivec2 size,
                                                                   float view_distance = kViewDistance);

    /// With `models` already grown: one for each of the world's specimens, with impostors of the quality's size.
    [[nodiscard]] static Result<std::unique_ptr<WorldView>> create(const std::shared_ptr<const World>& world,
                                                                   std::vector<Model> models, Quality quality,
                                                                   glm::ivec2 size,
                                                                   float view_distance = kViewDistance);

    /// Starts on another world, keeping the shaders, the clouds and the last picture. Unless `new_models`, `models` are
    /// those of the last world, and are not sent to the GPU again.
    void replace_world(const std::shared_ptr<const World>& world, std::span<const Model> models, bool new_models);

    void resize(glm::ivec2 size);

    /// A frame's work, drawing aside: asks for chunks, takes in finished ones and culls. It never waits.
    void update(const Moment& moment);

    /// As `update`, but waits until everything in sight is there. For pictures and the first frame.
    void settle(const Moment& moment);

    /// While they are put off, the trees of the horizon and the detail of far ground are not made, so that play can
    /// begin without them.
    void put_off_horizon(bool put_off);

    /// Wall time that went on making the renderer, nearly all of it in the driver's shader compiler.
    [[nodiscard]] double milliseconds_compiling() const;

    /// Draws weather and fire once, unseen. A driver that compiles a shader when it is first used, as llvmpipe does,
    /// would otherwise stall for seconds at the first shower. Settle afterwards.
    void warm_up(Moment moment);

    /// Draws what the last update saw, and leaves the picture's framebuffer bound, with its viewport, for overlays.
    void draw();

    /// As `draw`, but waits for each pass to measure it.
    FrameReport draw_measured();

    /// Copies the picture to the window's framebuffer, scaled to fit.
    void present(glm::ivec2 window_size);

    /// As `Renderer::picture_texture`.
    [[nodiscard]] unsigned picture_texture() const;

    /// The picture, as RGB.
    [[nodiscard]] Image read_picture() const;

    [[nodiscard]] int chunks_pending() const;

    /// What to grow a guest's model with.
    [[nodiscard]] int impostor_size() const;

    /// Metres within which bushes and rocks are drawn.
    [[nodiscard]] float undergrowth_reach() const;

    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;
    ~WorldView();

private:
    struct Parts;

    explicit WorldView(std::unique_ptr<Parts> parts);
    void prepare(const Moment& moment, bool afresh);

    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed
