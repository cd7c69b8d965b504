#pragma once

#include <optional>

#include "render/figure_pass.hpp"
#include "render/model_pass.hpp"
#include "render/prop_pass.hpp"

namespace wildseed {

/// Cascaded shadow maps of plants, rocks, props and figures. Far cascades are kept for several frames.
class ShadowPass {
public:
    explicit ShadowPass(const Settings& settings);

    /// Picks the cascades to redraw, and culls for them.
    void plan(const Scene& scene, const Culler& culler, const FarForest& forest, bool afresh);

    /// Gives the frame each cascade's matrix. From here on the planned ones count as drawn.
    void apply(const Camera& camera, FrameBlock& frame);

    /// Returns the number of draw calls.
    int draw(Uniforms& uniforms, ModelPass& models, FigurePass& figures, PropPass& props, const FarForest& forest);

private:
    struct Box {
        glm::dvec3 centre;
        glm::vec3 light;
        glm::vec3 half_size;

        [[nodiscard]] View view(const Camera& camera) const {
            return View::box(relative_to(camera, centre), -light, half_size);
        }
    };

    struct Layer {
        gl::Framebuffer framebuffer;
        std::optional<Box> drawn;
        std::optional<Box> planned;
        View view;
        DrawList casters;
        std::vector<DrawCommand> far_casters;
        int age = 0;
    };

    [[nodiscard]] Box fit(const Scene& scene, float radius, const std::optional<Box>& last) const;

    const Settings* settings_;
    gl::Texture maps_;
    std::vector<Layer> layers_;
    std::uint64_t revision_ = 0;
};

}  // namespace wildseed
