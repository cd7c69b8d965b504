#include "render/grass_pass.hpp"

#include "core/area.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kSproutBytes = 48;
constexpr int kGroupSide = 8;
constexpr float kEarliestHandover = 0.57F;  // Of a ring's reach; sow.glsl starts the next ring no nearer.
constexpr float kLean = 0.7F;
constexpr float kTallest = 1.5F;
constexpr float kSteepestTurf = 1.2F;

}  // namespace

GrassPass::GrassPass(const Settings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      sow_program_(shaders, "sow.glsl", {}, ShaderCompiler::Stages::compute),
      blade_program_(shaders.build("grass.glsl")),
      flower_program_(shaders.build("grass.glsl", "FLOWER")),
      commands_(gl::make_buffer(sizeof(Commands))),
      blades_(gl::make_buffer(kSproutBytes * settings.max_blades())),
      flowers_(gl::make_buffer(kSproutBytes * settings.max_flowers())),
      blade_strips_(settings.blade_segments * 2 + 1, settings.max_blades()),
      flower_quads_(4, settings.max_flowers()) {}

void GrassPass::sow(const Scene& scene, const View& view) {
    const bool disturbed = scene.atmosphere.gale > 0.0F || !scene.footprints.empty();
    glUseProgram(sow_program_.with(disturbed || scene.has_weather() || scene.has_fires()).id());
    const glm::dvec2 eye = flat(scene.camera.position);
    const float ground = view.eye.y - scene.altitude;
    std::vector<GLuint> plots;
    for (int ring = 0; ring < settings_->grass_rings; ++ring) {
        const float reach = settings_->grass_reach(ring);
        const double cell_size = 2.0 * reach / settings_->grass_cells;
        const Cell first = Cell::containing(eye - double{reach}, cell_size);
        const glm::vec2 corner = first.corner(cell_size) - eye;
        glUniform2i(ring, static_cast<GLint>(first.x), static_cast<GLint>(first.z));  // Only hashed, so it may wrap.
        glUniform4f(4 + ring, corner.x, corner.y, static_cast<float>(cell_size), reach);

        const float side = static_cast<float>(cell_size) * kGroupSide;
        const float inner = ring > 0 ? reach / kGrassRingRatio * kEarliestHandover : 0.0F;
        const int across = settings_->grass_cells / kGroupSide;
        for (int i = 0; i < across * across; ++i) {
            const glm::ivec2 plot{i % across, i / across};
            const glm::vec2 middle = corner + (glm::vec2(plot) + 0.5F) * side;
            const float level = glm::length(middle);
            const float distance = glm::length(glm::vec2(level, scene.altitude));
            const glm::vec3 half{side / 2.0F + kLean, kTallest + (level + side) * kSteepestTurf, side / 2.0F + kLean};
            const glm::vec3 centre{middle.x, ground, middle.y};
            if (distance - side < reach && distance + side > inner && view.sees(centre - half, centre + half)) {
                plots.push_back(plot.x | plot.y << 8 | ring << 16);
            }
        }
    }
    if (plots.empty()) {
        return;
    }
    plots_.fill(plots);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 3, plots_.id());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, commands_.id());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, blades_.id());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, flowers_.id());
    glDispatchCompute(plots.size(), 1, 1);
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
}

int GrassPass::draw(const Scene& scene, const View& view) {
    constexpr Commands kEmpty;
    glNamedBufferSubData(commands_.id(), 0, sizeof(kEmpty), &kEmpty);
    if (scene.altitude > settings_->grass_reach(settings_->grass_rings - 1)) {
        return 0;
    }
    sow(scene, view);

    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.id());
    const auto draw_sprouts = [&](const gl::Program& program, const gl::Buffer& sprouts, const Strips& strips,
                                  std::size_t command) {
        glUseProgram(program.id());
        window_.show(sprouts.id());
        strips.bind();
        glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, gl::byte_offset(command));
    };
    draw_sprouts(blade_program_, blades_, blade_strips_, offsetof(Commands, blades));
    draw_sprouts(flower_program_, flowers_, flower_quads_, offsetof(Commands, flowers));
    return 3;
}

int GrassPass::blade_count() const {
    Commands commands;
    glGetNamedBufferSubData(commands_.id(), 0, sizeof(commands), &commands);
    return static_cast<int>(commands.blades.index_count) / blade_strips_.indices_each();
}

}  // namespace wildseed
