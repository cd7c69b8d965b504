#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "core/image.hpp"
#include "core/quality.hpp"
#include "gen/world/world.hpp"
#include "render/actor.hpp"
#include "render/camera.hpp"
#include "render/frame_report.hpp"

namespace wildseed {

/// When and from where the world is seen.
struct Moment {
    Camera camera;
    float hour = 12.0F;     ///< Of the day, 0 to 24.
    double seconds = 0.0;   ///< Game time; moves wind, water and clouds.
    int forced_level = -1;  ///< As in `Scene`.
    bool wireframe = false;
    std::vector<Actor> actors;
};

/// Streams a world round a camera and draws it. Needs a current OpenGL 4.5 context for all its life.
class WorldView {
public:
    [[nodiscard]] static Result<std::unique_ptr<WorldView>> create(const std::shared_ptr<const World>& world,
                                                                   Quality quality, glm::ivec2 size);

    /// With `models` already grown: one for each of the world's specimens, with impostors of the quality's size.
    [[nodiscard]] static Result<std::unique_ptr<WorldView>> create(const std::shared_ptr<const World>& world,
                                                                   std::vector<Model> models, Quality quality,
                                                                   glm::ivec2 size);

    /// Starts on another world, keeping the shaders, the clouds and the last picture. Unless `new_models`, `models` are
    /// those of the last world, and are not sent to the GPU again.
    void replace_world(const std::shared_ptr<const World>& world, std::span<const Model> models, bool new_models);

    void resize(glm::ivec2 size);

    /// A frame's work, drawing aside: asks for chunks, takes in finished ones and culls. It never waits.
    void update(const Moment& moment);

    /// As `update`, but waits until everything in sight is there. For pictures and the first frame.
    void settle(const Moment& moment);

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
