#pragma once

#include <unordered_map>

#include "render/pools.hpp"
#include "render/voxel/voxel_scene.hpp"

namespace wildseed {

/// Keeps skins on the graphics device, and draws any number of instances of any of them in one call.
class SkinBatch {
public:
    /// A bit for each of `VoxelQuad::face`.
    using Faces = unsigned;

    /// The faces that can be seen from a point, or with w = 0 from a direction.
    static Faces faces_towards(const VoxelInstance& instance, glm::vec4 viewer);
    static std::size_t triangles_of(const VoxelSkin& skin, int level, Faces faces);

    SkinBatch();

    /// `level` is clamped to those that the skin has.
    void add(const VoxelInstance& instance, int level, Faces faces);

    /// Draws all that was added with the program in use, and forgets it. Returns the number of draw calls.
    int draw();

    /// Frees the skins that nobody owns any more.
    void drop_abandoned();
    [[nodiscard]] std::size_t stored_count() const { return stored_.size(); }

private:
    struct Record {
        std::array<glm::vec4, 3> rows;
        glm::vec4 tint;
    };

    struct StoredLevel {
        const VoxelSkin::Level* level = nullptr;
        BufferPool::Run run;
        std::array<std::vector<Record>, 6> waiting;
        bool listed = false;
    };

    struct Stored {
        std::weak_ptr<const VoxelSkin> owner;
        std::array<StoredLevel, VoxelSkin::kMostLevels> levels;
    };

    struct Command {
        GLuint count;
        GLuint instances;
        GLuint first_index;
        GLuint base_vertex;
        GLuint base_instance;
    };

    BufferPool vertices_;
    gl::Buffer indices_;
    gl::VertexArray layout_ = gl::make_vertex_array();
    gl::StreamBuffer record_buffer_;
    gl::StreamBuffer command_buffer_;
    std::unordered_map<const VoxelSkin*, Stored> stored_;
    std::vector<StoredLevel*> listed_;
    std::vector<Record> records_;
    std::vector<Command> commands_;
};

/// Describes attribute `location` of a vertex array. Bytes are read as 0 to 1 if `normalised`.
void describe_attribute(const gl::VertexArray& layout, GLuint slot, GLuint location, GLint size, GLenum type,
                        std::size_t offset, bool normalised = false);

/// Indices for so many quads of four vertices each.
gl::Buffer make_quad_indices(std::uint32_t quads);

}  // namespace wildseed
