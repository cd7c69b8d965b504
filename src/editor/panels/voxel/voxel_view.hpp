#pragma once

#include <functional>
#include <glm/mat4x4.hpp>
#include <optional>

#include "editor/panels/voxel/sculptor.hpp"
#include "editor/views/viewport.hpp"

namespace wildseed {
struct VoxelScene;
}

namespace wildseed::editor {

/// A view of voxels on a cutting mat, drawn by the Front's renderer, with lines laid over it.
class VoxelView {
public:
    VoxelView();

    /// Fills the current window. With `tools`, the left button is theirs.
    void begin(bool tools);

    /// `fill` is called if it is time to draw; `content` stands for what it adds.
    void draw(std::uint64_t content, Workshop& workshop, const std::function<void(VoxelScene&)>& fill);

    void frame(const PlaceBox& box, float margin = 1.0F);

    [[nodiscard]] SculptRay ray_through(ImVec2 pixel) const;

    /// Nothing if it is behind the eye.
    [[nodiscard]] std::optional<ImVec2> pixel_of(glm::vec3 point) const;

    void outline(glm::vec3 low, glm::vec3 high, ImU32 colour) const;
    void outline(const PlaceBox& box, ImU32 colour) const { outline(box.low, box.high + 1, colour); }
    void draw_compass() const;

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }

private:
    void update_projection();

    Viewport viewport_{false};
    glm::mat4 to_clip_{1.0F};
};

}  // namespace wildseed::editor
