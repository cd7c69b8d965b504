#pragma once

#include "render/culling.hpp"
#include "render/effects_program.hpp"
#include "render/far_forest.hpp"

namespace wildseed {

/// Draws plants and rocks, in colour or, for an orthographic view, into a shadow map. Each returns its draw calls.
class ModelPass {
public:
    static constexpr int kMostQuads = 32768;

    ModelPass(const Settings& settings, const ModelStore& models, ShaderCompiler& shaders);

    /// Picks the shaders that the scene needs.
    void prepare(const Scene& scene);

    /// Solids, and the leaves or, if there is a depth pass, only their depth.
    int draw_meshes(const DrawList& list, const View& view);

    /// Colours the leaves that `draw_meshes` left as depth, and that nothing has hidden since.
    int colour_leaves(const DrawList& list);
    int draw_wires(const DrawList& list);
    int draw_impostors(const DrawList& list, const View& view);
    int draw_far(const FarForest& forest, std::span<const DrawCommand> commands, const View& view);

private:
    void use_meshes(const DrawList& list);
    void use_impostors(const gl::Program& program, GLuint records, bool far);

    bool detailed_;
    bool weather_ = false;
    bool effects_ = false;
    const ModelStore* models_;
    EffectsProgram solids_;
    gl::Program solids_depth_;
    EffectsProgram leaves_;
    gl::Program leaves_depth_;
    gl::Program wires_;
    EffectsProgram impostor_;
    gl::Program impostor_shadow_;
    EffectsProgram far_points_;  ///< Only on low quality.
    Strips quads_{4, kMostQuads};
    RecordWindow window_;
    gl::StreamBuffer instances_;
    gl::StreamBuffer commands_;
};

}  // namespace wildseed
