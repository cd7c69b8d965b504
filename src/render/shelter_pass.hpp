#pragma once

#include <optional>

#include "core/area.hpp"
#include "render/culling.hpp"
#include "render/shader_compiler.hpp"

namespace wildseed {

/// Two slowly changing maps of what shades the ground: the shadows of hills and mountains, and the sky that crowns
/// hide.
class ShelterPass {
public:
    ShelterPass(const Settings& settings, ShaderCompiler& shaders);

    void plan(const Scene& scene, const Culler& culler, bool afresh);
    void apply(const Camera& camera, FrameBlock& frame) const;

    /// Returns the number of draw calls.
    int draw(const Scene& scene);

private:
    int draw_horizon(glm::vec3 light);
    int draw_canopy();

    gl::Program horizon_program_;
    gl::Program canopy_program_;
    gl::Target horizon_;
    gl::Target canopy_;
    Strips quads_;
    RecordWindow window_;
    gl::StreamBuffer buffer_;

    std::optional<glm::vec3> horizon_light_;  ///< When it was last touched.
    int horizon_row_ = 0;
    std::optional<Cell> canopy_cell_;
    std::size_t canopy_groups_ = 0;
    std::uint64_t canopy_revision_ = 0;
    bool canopy_stale_ = false;
    std::vector<InstanceRecord> crowns_;
};

}  // namespace wildseed
