#include "gen/town/features/retouching.hpp"

#include "core/colour.hpp"
#include "core/math.hpp"

namespace wildseed::town::features {
namespace {

void tone_vertex(PropVertex& vertex, glm::vec3 tone) {
    for (int i = 0; i < 3; ++i) {
        vertex.colour[i] = to_byte(static_cast<float>(vertex.colour[i]) / 255.0F * tone[i]);
    }
}

}  // namespace

void stain_porcelain(PropMesh& mesh) {
    constexpr glm::vec3 kGrime{0.74F, 0.76F, 0.74F};
    constexpr glm::vec3 kAlgae{0.56F, 0.72F, 0.42F};
    for (PropVertex& vertex : mesh.vertices) {
        if (vertex.glow > 0.0F || (vertex.finish != Finish::glass && vertex.finish != Finish::metal)) {
            continue;
        }
        const glm::vec3 p = vertex.position;
        const float streak = 0.5F + 0.5F * sine(p.x * 2.1F + p.y * 0.3F) * sine(p.z * 1.7F + p.y * 0.45F + 1);
        const float damp =
            std::max(ramp(1.2F + 3 * streak, -0.2F, p.y), ramp(80.0F, 150.0F, vertex.normal[1]) * streak * 1.3F);
        const glm::vec3 tone = glm::mix(glm::mix(glm::vec3(0.97F), kGrime, streak * streak), kAlgae, saturate(damp));
        tone_vertex(vertex, tone);
    }
}

void darken_hollow(PropMesh& mesh) {
    constexpr glm::vec3 kGloom{0.55F, 0.56F, 0.62F};
    constexpr float kLeastInnerRadius = 2.4F;
    for (PropVertex& vertex : mesh.vertices) {
        const glm::vec2 facing = glm::vec2(vertex.normal[0], vertex.normal[2]) / 127.0F;
        if (vertex.finish == Finish::masonry && glm::dot(facing, flat(vertex.position)) < -kLeastInnerRadius) {
            tone_vertex(vertex, glm::mix(kGloom, glm::vec3(0.9F), ramp(4.0F, 22.0F, vertex.position.y)));
        }
    }
}

}  // namespace wildseed::town::features
