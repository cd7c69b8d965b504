#include "render/model_pass.hpp"

namespace wildseed {
namespace {

/// While it lives, alpha softens the edges of what is drawn into a multisampled view, and is not stored.
class Cutouts {
public:
    explicit Cutouts(const View& view) {
        if (view.multisampled > 0.0F) {
            glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
            glEnable(GL_SAMPLE_ALPHA_TO_ONE);
        }
    }
    Cutouts(const Cutouts&) = delete;
    Cutouts& operator=(const Cutouts&) = delete;
    ~Cutouts() {
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        glDisable(GL_SAMPLE_ALPHA_TO_ONE);
    }
};

/// Draws a point for each quad of the commands.
int draw_points(std::span<const DrawCommand> quads) {
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (const DrawCommand& command : quads) {
        firsts.push_back(command.base_vertex / 4);
        counts.push_back(static_cast<GLsizei>(command.index_count / 6));
    }
    glEnable(GL_PROGRAM_POINT_SIZE);
    glMultiDrawArrays(GL_POINTS, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
    glDisable(GL_PROGRAM_POINT_SIZE);
    return 1;
}

}  // namespace

ModelPass::ModelPass(const Settings& settings, const ModelStore& models, ShaderCompiler& shaders)
    : detailed_(settings.detail > 0),
      models_(&models),
      solids_(shaders, "solids.glsl"),
      solids_depth_(shaders.build("solids.glsl", "DEPTH")),
      leaves_(shaders, "leaves.glsl"),
      leaves_depth_(shaders.build("leaves.glsl", "DEPTH")),
      wires_(shaders.build("wires.glsl")),
      impostor_(shaders, detailed_ ? "impostor.glsl" : "sprite.glsl"),
      impostor_shadow_(shaders.build("impostor_shadow.glsl")),
      far_points_(detailed_ ? EffectsProgram() : EffectsProgram(shaders, "sprite.glsl", "POINT")) {}

void ModelPass::prepare(const Scene& scene) {
    weather_ = scene.has_weather();
    effects_ = weather_ || scene.has_fires();
}

void ModelPass::use_meshes(const DrawList& list) {
    instances_.fill(list.meshes);
    models_->bind_meshes(instances_.id());
}

int ModelPass::draw_meshes(const DrawList& list, const View& view) {
    const bool shadow = view.orthographic > 0.0F;
    use_meshes(list);
    glUseProgram((shadow ? solids_depth_ : solids_.with(effects_)).id());
    glFrontFace(view.mirrored > 0.0F ? GL_CW : GL_CCW);
    glEnable(GL_CULL_FACE);
    int draws = draw_commands(commands_, list.solids);
    glDisable(GL_CULL_FACE);

    const Cutouts cutouts(view);
    const GLboolean coloured = shadow || detailed_ ? GL_FALSE : GL_TRUE;
    glUseProgram((coloured == GL_TRUE ? leaves_.with(effects_) : leaves_depth_).id());
    glColorMask(coloured, coloured, coloured, coloured);
    draws += draw_commands(commands_, list.leaves);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return draws;
}

int ModelPass::colour_leaves(const DrawList& list) {
    if (!detailed_) {
        return 0;
    }
    use_meshes(list);
    glUseProgram(leaves_.with(effects_).id());
    glDepthFunc(GL_EQUAL);
    glDepthMask(GL_FALSE);
    const int draws = draw_commands(commands_, list.leaves);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    return draws;
}

int ModelPass::draw_wires(const DrawList& list) {
    use_meshes(list);
    glUseProgram(wires_.id());
    return draw_commands(commands_, list.solids) + draw_commands(commands_, list.leaves);
}

void ModelPass::use_impostors(const gl::Program& program, GLuint records, bool far) {
    window_.show(records);
    quads_.bind();
    glUseProgram(program.id());
    glUniform1i(0, far ? 1 : 0);
}

int ModelPass::draw_impostors(const DrawList& list, const View& view) {
    if (list.impostors.empty()) {
        return 0;
    }
    instances_.fill(list.impostors);
    use_impostors(view.orthographic > 0.0F ? impostor_shadow_ : impostor_.with(effects_), instances_.id(), false);
    const Cutouts cutouts(view);
    return quads_.draw(list.impostors.size());
}

int ModelPass::draw_far(const FarForest& forest, std::span<const DrawCommand> commands, const View& view) {
    const bool shadow = view.orthographic > 0.0F;
    if (!shadow && !detailed_) {
        use_impostors(far_points_.with(weather_), forest.buffer(), true);
        return draw_points(commands);
    }
    use_impostors(shadow ? impostor_shadow_ : impostor_.with(weather_), forest.buffer(), true);
    const Cutouts cutouts(view);
    return draw_commands(commands_, commands);
}

}  // namespace wildseed
