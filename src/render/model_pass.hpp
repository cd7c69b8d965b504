#pragma once

#include "render/culling.hpp"
#include "render/far_forest.hpp"
#include "render/shader_compiler.hpp"

namespace wildseed {

/// Draws plants and rocks, in colour or, for an orthographic view, into a shadow map. Each returns its draw calls.
class ModelPass {
public:
    static constexpr int kMostQuads = 32768;

    ModelPass(const ModelStore& models, ShaderCompiler& shaders);

    int draw_meshes(const DrawList& list, const View& view);
    int draw_impostors(const DrawList& list, const View& view);
    int draw_far(const FarForest& forest, std::span<const DrawCommand> commands, const View& view);

private:
    void use_impostors(const View& view, GLuint records, bool far);

    const ModelStore* models_;
    gl::Program mesh_;
    gl::Program mesh_shadow_;
    gl::Program impostor_;
    gl::Program impostor_shadow_;
    Strips quads_{4, kMostQuads};
    RecordWindow window_;
    gl::StreamBuffer instances_;
    gl::StreamBuffer commands_;
};

}  // namespace wildseed
