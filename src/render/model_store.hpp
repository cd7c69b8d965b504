#pragma once

#include <span>
#include <vector>

#include "render/records.hpp"
#include "render/settings.hpp"

namespace wildseed {

/// Every model's meshes in one pair of buffers, with their textures and materials, so that one draw covers them all.
class ModelStore {
public:
    /// Foliage and the rest have different shaders.
    struct Level {
        DrawCommand solids;
        DrawCommand leaves;
    };

    struct Entry {
        std::array<Level, kDetailLevels> levels;
        float centre_height;
        float radius;
        bool has_impostor;
    };

    ModelStore(const Settings& settings, std::span<const Model> models);

    const Entry& operator[](std::uint32_t model) const { return entries_[model]; }

    void bind_textures() const;

    /// Binds the meshes, with a buffer of InstanceRecord.
    void bind_meshes(GLuint instances) const;

private:
    void upload_meshes(std::span<const Model> models);
    void upload_textures(std::span<const Model> models);

    std::vector<Entry> entries_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::VertexArray array_;
    gl::Texture cards_;
    gl::Texture impostors_;
    gl::Texture materials_;
};

/// A mipmapped array of equal pictures, with 2 or 4 channels.
gl::Texture make_picture_array(std::span<const Image* const> pictures, int mips);

}  // namespace wildseed
