#pragma once

#include <span>
#include <vector>

#include "render/pools.hpp"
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
        BufferPool::Run vertices;
        BufferPool::Run indices;
    };

    ModelStore(const Settings& settings, std::span<const Model> models);

    /// Adds a model without sending the others again, and returns its number. Impostors of another size are not used.
    std::uint32_t add(const Model& model);

    /// Frees the number and the room of a model that `add` returned.
    void remove(std::uint32_t model);

    const Entry& operator[](std::uint32_t model) const { return entries_[model]; }

    void bind_textures() const;

    /// Binds the meshes, with a buffer of MeshRecord.
    void bind_meshes(GLuint instances) const;

private:
    /// One row of the material map; instances.glsl names the columns.
    using MaterialRow = std::array<glm::vec4, 8>;

    void store(std::uint32_t number, const Model& model, int card_layer, int impostor_layer);
    void upload_materials();

    std::vector<Entry> entries_;
    std::vector<MaterialRow> rows_;
    std::vector<std::uint32_t> free_numbers_;
    int own_models_;  ///< Those given at the start. Later ones take the layers after theirs.
    int own_cards_ = 0;
    int own_impostors_ = 0;
    BufferPool vertices_;
    BufferPool indices_;
    gl::VertexArray array_;
    PictureArray cards_;
    PictureArray impostors_;
    gl::Texture materials_;
};

/// A mipmapped array of equal pictures, with 2 or 4 channels.
gl::Texture make_picture_array(std::span<const Image* const> pictures, int mips);

}  // namespace wildseed
