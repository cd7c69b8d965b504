#pragma once

#include "client/portrait.hpp"
#include "sim/animation/human_pose.hpp"

namespace wildseed {

/// A sheet of pictures of figures: for each, a row of moments or of sides; or, with one of each, a line-up.
struct FigureSheet {
    std::vector<std::shared_ptr<const Figure>> figures;
    std::vector<const Motion*> motions;  ///< Played together, on humanoids.
    std::optional<std::size_t> clip;     ///< One of the figure's own, in their place.
    std::optional<float> seconds;        ///< The moment, or with several frames the last; else the clip decides.
    int frames = 1;
    int sides = 1;
    bool close_up = false;  ///< Of the face.
    bool subsurface = true;
};

/// The options' yaw turns the figures, and not the light. Needs a current OpenGL 4.5 context.
[[nodiscard]] Result<Image> draw_figure_sheet(const FigureSheet& sheet, const PortraitOptions& options);

/// What a camera has to take in: so many metres across and up, round a point.
struct Framing {
    static constexpr float kLens = 16.0F;  ///< Degrees; a long lens flatters faces.
    glm::vec3 centre;
    glm::vec2 size;

    static Framing of_face(const Figure& figure, const FigurePose& pose);
    static Framing of_whole(const Actor& actor);
    [[nodiscard]] float distance(glm::ivec2 picture) const;
    [[nodiscard]] Camera camera(float pitch, glm::ivec2 picture) const;
};

/// A humanoid at ease, at the origin.
Actor standing_actor(const std::shared_ptr<const Figure>& figure);

}  // namespace wildseed
