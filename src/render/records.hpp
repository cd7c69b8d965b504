#pragma once

#include <span>

#include "render/uniforms.hpp"

// Sprites have no vertex buffers: their shaders read records by vertex number. Instancing a mesh of a few vertices
// wastes most of a GPU's, and of llvmpipe's, width.
namespace wildseed {

/// An instance as shaders read it; see instances.glsl.
struct InstanceRecord {
    glm::vec3 position;  ///< x and z wrap at the world period.
    float scale;
    float yaw;  ///< Radians.
    float model;
    float tone;
    float fade;

    static InstanceRecord of(const Instance& instance, float fade);
};

/// An instance that is drawn as a mesh, which may lean; see mesh.glsl.
struct MeshRecord {
    InstanceRecord instance;
    glm::vec3 lean;  ///< The x, z and w of a quaternion.

    static MeshRecord of(const Instance& instance, float fade);
};

/// Lets shaders read a buffer as a texture of four words a texel.
class RecordWindow {
public:
    /// OpenGL promises only 65,536 texels, and says nothing when a buffer has more than the driver's limit.
    static bool is_wide_enough();

    RecordWindow();
    void show(GLuint buffer, Unit unit = Unit::records) const;

private:
    gl::Texture texture_;
};

/// An index buffer that repeats one small strip of triangles over consecutive vertices.
class Strips {
public:
    Strips(int vertices_each, int count);

    void bind() const { glBindVertexArray(array_.id()); }

    /// Draws the first `count` strips, or as many as there are. Returns the number of draw calls.
    [[nodiscard]] int draw(std::size_t count) const;

    [[nodiscard]] int indices_each() const { return indices_each_; }

private:
    int indices_each_;
    std::size_t count_;
    gl::Buffer indices_;
    gl::VertexArray array_;
};

/// OpenGL's DrawElementsIndirectCommand.
struct DrawCommand {
    GLuint index_count;
    GLuint instance_count;
    GLuint first_index;
    GLint base_vertex;
    GLuint base_instance;
};

/// One multi-draw of triangles from the bound vertex array. Returns the number of draw calls.
int draw_commands(gl::StreamBuffer& buffer, std::span<const DrawCommand> commands);

}  // namespace wildseed
