#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "core/math.hpp"
#include "render/gl.hpp"
#include "render/scene.hpp"
#include "render/settings.hpp"
#include "render/view.hpp"

// The C++ side of common.glsl.
namespace wildseed {

enum class Unit : std::uint8_t {
    noise = 0,
    heights = 1,
    shapes = 2,
    swards = 3,
    blends = 4,
    canopy = 5,
    horizon = 6,
    shadows = 7,
    cards = 8,
    impostors = 9,
    materials = 10,
    clouds = 11,
    records = 12,
    source0 = 13,
    source1 = 14,
    source2 = 15,
    actors = 32,  // From here on, as in actors.glsl and skinning.glsl.
    poses = 33,
    actor_lights = 34,
    deltas = 35,
};

inline void bind(Unit unit, const gl::Texture& texture) {
    glBindTextureUnit(static_cast<GLuint>(unit), texture.id());
}

struct FrameBlock {
    static constexpr int kMaxLamps = 8;

    std::array<glm::mat4, kMaxCascades> cascades{};
    std::array<glm::vec4, 8> ground_reach{};  ///< Metres, and their inverse.
    std::array<glm::vec4, kMaxLamps> lamp_places{};
    std::array<glm::vec4, kMaxLamps> lamp_colours{};
    glm::vec2 eye_metres{0.0F};
    glm::vec2 eye_fraction{0.0F};
    glm::vec2 canopy_centre{0.0F};
    glm::vec2 footprint_corner{0.0F};
    float time = 0.0F;
    float eye_height = 0.0F;
    float eye_altitude = 0.0F;
    float near_reach = 0.0F;
    int lamp_count = 0;
    int great_lamps = 0;
    glm::vec2 padding{0.0F};
};

/// A world position in the frame's space.
inline glm::vec3 relative_to(const Camera& camera, glm::dvec3 position) {
    return position - glm::dvec3(camera.position.x, 0.0, camera.position.z);
}

inline glm::dvec2 wrap_to_period(glm::dvec2 place) {
    const glm::dvec2 whole{floor_to_int(place.x / kWorldPeriod), floor_to_int(place.y / kWorldPeriod)};
    return place - whole * kWorldPeriod;
}

/// The three uniform blocks. Setting one also binds it.
class Uniforms {
public:
    void set(const Atmosphere& atmosphere) { upload(0, atmosphere); }
    void set(const FrameBlock& frame) { upload(1, frame); }
    void set(const View& view) { upload(2, view); }

private:
    template <class Block>
    void upload(GLuint binding, const Block& block) {
        buffers_[binding].fill(std::span{&block, 1});
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffers_[binding].id());
    }

    std::array<gl::StreamBuffer, 3> buffers_;
};

}  // namespace wildseed
