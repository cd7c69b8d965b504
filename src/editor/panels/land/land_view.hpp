#pragma once

#include <memory>
#include <optional>

#include "client/world_view.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "gen/world/world.hpp"

namespace wildseed::editor {

/// A world in the game's renderer, seen from a camera that circles a point on the ground.
class LandView {
public:
    LandView();

    /// Fills the current window. Until there are `models`, which must be the world's, it shows only its toolbar.
    void draw(const std::shared_ptr<const World>& world, const std::shared_ptr<const Models>& models,
              std::string_view problem, Workshop& workshop);

    void go_to_spawn(const World& world);
    void fly_to(glm::dvec2 place);

    /// The point that the camera circles, and the way that it looks.
    [[nodiscard]] Viewpoint viewpoint() const;

private:
    struct Flight {
        glm::dvec2 from;
        glm::dvec2 to;
        double start;
    };

    /// Moves the target along the flight and onto the ground, and keeps the eye out of the hills.
    Camera steer(const Terrain& terrain, bool at_once);
    void take_in_chunks(WorldView& view, const Moment& moment);
    void render(WorldView& view, const Camera& camera, Workshop& workshop);

    Viewport viewport_{true};
    std::optional<Flight> flight_;
    std::shared_ptr<const World> shown_;
    glm::ivec2 picture_size_{0};
    std::uint64_t arrivals_ = 0;  ///< Times that all the land in sight has come in.
    bool replacing_ = false;      ///< The picture is of the last world, and stays until this one is all there.
    int pending_ = 0;
    int most_pending_ = 0;
    std::uint64_t triangles_ = 0;
    double measured_at_ = -1.0;
};

}  // namespace wildseed::editor
