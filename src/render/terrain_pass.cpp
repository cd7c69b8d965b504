#include "render/terrain_pass.hpp"

#include "core/area.hpp"

namespace wildseed {
namespace {

constexpr float kRootSize = 2048.0F;
constexpr float kLowestGround = -100.0F;
constexpr float kHighestGround = 4000.0F;
// llvmpipe 22.3 leaves holes when one draw tessellates to more than 65,535 vertices.
constexpr int kPatchesPerDraw = 128;

}  // namespace

TerrainPass::TerrainPass(const Settings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      program_(shaders, "terrain.glsl", {}, ShaderCompiler::Stages::tessellated),
      array_(gl::make_vertex_array()) {
    glEnableVertexArrayAttrib(array_.id(), 0);
    glVertexArrayAttribFormat(array_.id(), 0, 3, GL_FLOAT, GL_FALSE, 0);
}

int TerrainPass::draw(const Scene& scene, const View& view, float reach, float detail) {
    const glm::dvec2 eye = flat(scene.camera.position);
    const glm::vec2 origin = Cell::containing(eye, kRootSize).corner(kRootSize) - eye;
    auto spacing_reach = settings_->spacing_reach;
    for (float& metres : spacing_reach) {
        metres *= detail;
    }

    // Corner and size. Squares are split until a patch's largest tessellation is fine enough for them.
    std::vector<glm::vec3> open;
    std::vector<std::pair<float, glm::vec3>> found;
    Area::around(-glm::dvec2(origin), reach).for_each_cell(kRootSize, [&](Cell cell) {
        open.emplace_back(cell.corner(kRootSize), kRootSize);
    });
    while (!open.empty()) {
        const glm::vec3 square = open.back();
        open.pop_back();
        const glm::vec2 low = origin + glm::vec2(square);
        const glm::vec2 high = low + square.z;
        const float level_distance = glm::length(glm::clamp(glm::vec2(0.0F), low, high));
        if (level_distance > reach || !view.sees({low.x, kLowestGround, low.y}, {high.x, kHighestGround, high.y})) {
            continue;
        }
        const float distance = glm::length(glm::vec2(level_distance, scene.altitude)) * 0.999F;
        const auto coarsenings = std::ranges::count_if(spacing_reach, [&](float metres) { return distance >= metres; });
        if (square.z <= static_cast<float>(settings_->patch_segments << coarsenings)) {
            found.emplace_back(distance, square);
            continue;
        }
        const float half = square.z / 2.0F;
        for (const glm::vec2 quarter : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            open.emplace_back(glm::vec2(square) + quarter * half, half);
        }
    }
    if (found.empty()) {
        return 0;
    }

    std::ranges::sort(found, {}, &std::pair<float, glm::vec3>::first);
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (int first = 0; first < std::ssize(found); first += kPatchesPerDraw) {
        firsts.push_back(first);
        counts.push_back(std::min(kPatchesPerDraw, static_cast<int>(found.size()) - first));
    }
    std::vector<glm::vec3> patches(found.size());
    std::ranges::transform(found, patches.begin(), &std::pair<float, glm::vec3>::second);
    buffer_.fill(patches);

    glUseProgram(program_.with(scene.has_weather() || scene.has_fires()).id());
    glUniform2f(0, origin.x, origin.y);
    glUniform1fv(1, spacing_reach.size(), spacing_reach.data());
    glVertexArrayVertexBuffer(array_.id(), 0, buffer_.id(), 0, sizeof(glm::vec3));
    glBindVertexArray(array_.id());
    glPatchParameteri(GL_PATCH_VERTICES, 1);
    glFrontFace(view.mirrored > 0.0F ? GL_CW : GL_CCW);
    glEnable(GL_CULL_FACE);
    glMultiDrawArrays(GL_PATCHES, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
    glDisable(GL_CULL_FACE);
    return 1;
}

}  // namespace wildseed
