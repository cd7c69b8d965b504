#include "render/model_pass.hpp"

namespace wildseed {

ModelPass::ModelPass(const ModelStore& models, ShaderCompiler& shaders)
    : models_(&models),
      mesh_(shaders.build("model.glsl")),
      mesh_shadow_(shaders.build("model.glsl", "SHADOW")),
      impostor_(shaders.build("impostor.glsl")),
      impostor_shadow_(shaders.build("impostor.glsl", "SHADOW")) {}

int ModelPass::draw_meshes(const DrawList& list, const View& view) {
    if (list.meshes.empty()) {
        return 0;
    }
    instances_.fill(list.meshes);
    models_->bind_meshes(instances_.id());
    glUseProgram((view.orthographic > 0.0F ? mesh_shadow_ : mesh_).id());
    return draw_commands(commands_, list.commands);
}

void ModelPass::use_impostors(const View& view, GLuint records, bool far) {
    window_.show(records);
    quads_.bind();
    glUseProgram((view.orthographic > 0.0F ? impostor_shadow_ : impostor_).id());
    glUniform1i(0, far ? 1 : 0);
}

int ModelPass::draw_impostors(const DrawList& list, const View& view) {
    if (list.impostors.empty()) {
        return 0;
    }
    instances_.fill(list.impostors);
    use_impostors(view, instances_.id(), false);
    return quads_.draw(list.impostors.size());
}

int ModelPass::draw_far(const FarForest& forest, std::span<const DrawCommand> commands, const View& view) {
    use_impostors(view, forest.buffer(), true);
    return draw_commands(commands_, commands);
}

}  // namespace wildseed
