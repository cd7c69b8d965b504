#include "render/model_store.hpp"

#include <cstddef>
#include <functional>

namespace wildseed {
namespace {

// Room for a few models to be added before anything has to grow.
constexpr std::size_t kSpareVertices = 300'000;
constexpr std::size_t kSpareIndices = 900'000;
constexpr int kSpareLayers = 12;

/// How far the model reaches from its axis.
float half_width(const Model& model) {
    float widest = 0.0F;
    for (const Vertex& vertex : model.levels[1].vertices) {
        widest = std::max(widest, glm::length(flat(vertex.position)) + static_cast<float>(vertex.card_size) / 100.0F);
    }
    return std::min(widest, model.radius);
}

DrawCommand append_triangles(const Mesh& mesh, bool foliage, GLint base_vertex, std::vector<std::uint32_t>& indices) {
    const auto first = static_cast<GLuint>(indices.size());
    std::ranges::copy_if(mesh.indices, std::back_inserter(indices), [&](std::uint32_t index) {
        const Surface surface = mesh.vertices[index].surface;
        return (surface == Surface::card || surface == Surface::leaf) == foliage;
    });
    return {static_cast<GLuint>(indices.size()) - first, 1, first, base_vertex, 0};
}

std::size_t count_in_meshes(std::span<const Model> models, const auto& list) {
    std::size_t count = 0;
    for (const Model& model : models) {
        for (const Mesh& mesh : model.levels) {
            count += (mesh.*list).size();
        }
    }
    return count;
}

/// An array with room for each run of equal pictures. It has the shape of the first, or else `usual`.
PictureArray array_for(std::span<const Model> models, const auto& picture_of, PictureArray::Shape usual) {
    const Image* last = nullptr;
    int layers = kSpareLayers;
    for (const Model& model : models) {
        const Image& picture = picture_of(model);
        if (!picture.pixels.empty() && (last == nullptr || last->pixels != picture.pixels)) {
            usual.size = last == nullptr ? glm::ivec2(picture.width, picture.height) : usual.size;
            last = &picture;
            ++layers;
        }
    }
    return {usual, layers};
}

/// The layer that `picture` has, added unless it is empty or the same as the last.
int layer_of(const Image& picture, const Image*& last, int& count, PictureArray& array) {
    if (!picture.pixels.empty() && (last == nullptr || last->pixels != picture.pixels)) {
        array.put(count++, picture);
        last = &picture;
    }
    return picture.pixels.empty() ? -1 : count - 1;
}

GLint picture_filter(const Settings& settings) {
    return settings.detail > 0 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
}

gl::VertexArray make_mesh_array() {
    gl::VertexArray array = gl::make_vertex_array();
    glVertexArrayBindingDivisor(array.id(), 1, 1);
    GLuint location = 0;
    const auto attribute = [&](GLuint binding, int size, GLenum type, bool normalised, std::size_t offset) {
        glEnableVertexArrayAttrib(array.id(), location);
        glVertexArrayAttribFormat(array.id(), location, size, type, normalised ? GL_TRUE : GL_FALSE, offset);
        glVertexArrayAttribBinding(array.id(), location++, binding);
    };
    attribute(0, 3, GL_FLOAT, false, offsetof(Vertex, position));
    attribute(0, 4, GL_BYTE, false, offsetof(Vertex, normal));  // With occlusion: attributes like whole words.
    attribute(0, 4, GL_BYTE, false, offsetof(Vertex, axis));    // With the surface.
    attribute(0, 2, GL_FLOAT, false, offsetof(Vertex, uv));
    attribute(0, 4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, card_size));
    attribute(1, 4, GL_FLOAT, false, offsetof(InstanceRecord, position));
    attribute(1, 4, GL_FLOAT, false, offsetof(InstanceRecord, yaw));
    attribute(1, 3, GL_FLOAT, false, offsetof(MeshRecord, lean));
    return array;
}

}  // namespace

gl::Texture make_picture_array(std::span<const Image* const> pictures, int mips) {
    if (pictures.empty()) {
        return gl::make_texture({.layers = 1});
    }
    const Image& first = *pictures.front();
    const bool two_channels = first.channels == 2;
    gl::Texture array = gl::make_texture({static_cast<GLenum>(two_channels ? GL_RG8 : GL_RGBA8),
                                          {first.width, first.height},
                                          static_cast<int>(pictures.size()),
                                          mips});
    for (int layer = 0; layer < std::ssize(pictures); ++layer) {
        glTextureSubImage3D(array.id(), 0, 0, 0, layer, first.width, first.height, 1, two_channels ? GL_RG : GL_RGBA,
                            GL_UNSIGNED_BYTE, pictures[layer]->pixels.data());
    }
    glGenerateTextureMipmap(array.id());
    return array;
}

ModelStore::ModelStore(const Settings& settings, std::span<const Model> models)
    : own_models_(static_cast<int>(models.size())),
      vertices_(sizeof(Vertex), count_in_meshes(models, &Mesh::vertices) + kSpareVertices),
      indices_(sizeof(std::uint32_t), count_in_meshes(models, &Mesh::indices) + kSpareIndices),
      array_(make_mesh_array()),
      cards_(
          array_for(models, std::mem_fn(&Model::card), {glm::ivec2(kCardTextureSize), 2, 6, picture_filter(settings)})),
      impostors_(array_for(
          models, [](const Model& model) -> const Image& { return model.impostor.views; },
          {glm::ivec2(Impostor::kColumns, Impostor::kRows) * settings.impostor_size, 4, 5, picture_filter(settings)})) {
    const Image* last_card = nullptr;
    const Image* last_impostor = nullptr;
    for (const Model& model : models) {
        const int card = layer_of(model.card, last_card, own_cards_, cards_);
        const int impostor = layer_of(model.impostor.views, last_impostor, own_impostors_, impostors_);
        store(static_cast<std::uint32_t>(entries_.size()), model, card, impostor);
    }
    upload_materials();
}

std::uint32_t ModelStore::add(const Model& model) {
    auto number = static_cast<std::uint32_t>(entries_.size());
    if (!free_numbers_.empty()) {
        number = free_numbers_.back();
        free_numbers_.pop_back();
    }
    const int slot = static_cast<int>(number) - own_models_;
    cards_.put(own_cards_ + slot, model.card);
    const bool pictured = impostors_.put(own_impostors_ + slot, model.impostor.views);
    store(number, model, own_cards_ + slot, pictured ? own_impostors_ + slot : -1);
    upload_materials();
    return number;
}

void ModelStore::remove(std::uint32_t model) {
    vertices_.remove(entries_[model].vertices);
    indices_.remove(entries_[model].indices);
    entries_[model] = {};
    free_numbers_.push_back(model);
}

void ModelStore::store(std::uint32_t number, const Model& model, int card_layer, int impostor_layer) {
    // Impostors are lit as foliage, so a rock stays a mesh until it is too small to see.
    const bool stony = std::ranges::count(model.levels[2].vertices, Surface::stone, &Vertex::surface) > 0;
    Entry entry{{}, model.centre.y, model.radius, !stony && impostor_layer >= 0};
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    for (int level = 0; level < kDetailLevels; ++level) {
        const Mesh& mesh = model.levels[level];
        const auto base = static_cast<GLint>(vertices.size());
        entry.levels[level] = {append_triangles(mesh, false, base, indices),
                               append_triangles(mesh, true, base, indices)};
        vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    }
    entry.vertices = vertices_.add(vertices.data(), vertices.size());
    entry.indices = indices_.add(indices.data(), indices.size());
    for (Level& level : entry.levels) {
        for (DrawCommand* part : {&level.solids, &level.leaves}) {
            part->first_index += static_cast<GLuint>(entry.indices.first);
            part->base_vertex += static_cast<GLint>(entry.vertices.first);
        }
    }

    entries_.resize(std::max(entries_.size(), std::size_t{number} + 1));
    rows_.resize(entries_.size());
    entries_[number] = entry;
    const Material& material = model.material;
    rows_[number] = {{{material.leaf[0].linear(), material.petal},
                      {material.leaf[1].linear(), material.moss},
                      {material.leaf[2].linear(), material.bark_bands},
                      {material.bark.linear(), std::max(card_layer, 0)},
                      {material.stone_cool.linear(), 0.0F},
                      {material.stone_warm.linear(), 0.0F},
                      {material.glow.linear(), 0.0F},
                      {model.centre.y, model.radius, half_width(model), std::max(impostor_layer, 0)}}};
    if (stony) {
        // The far forest draws a rock as it would a trunk, which stands in the shade of its crown.
        constexpr float kOutOfTheShade = 1.9F;
        const glm::vec3 stone =
            glm::mix(material.stone_cool.linear(), material.stone_warm.linear(), 0.6F) * kOutOfTheShade;
        for (glm::vec4& colour : std::span(rows_[number]).first(4)) {
            colour = {stone, colour.a};
        }
        rows_[number].front().a = 1.0F;
    }
}

void ModelStore::upload_materials() {
    const glm::ivec2 size(MaterialRow{}.size(), rows_.size());
    materials_ = gl::make_texture({GL_RGBA32F, glm::max(size, 1)});
    glTextureSubImage2D(materials_.id(), 0, 0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, rows_.data());
}

void ModelStore::bind_textures() const {
    bind(Unit::cards, cards_.texture());
    bind(Unit::impostors, impostors_.texture());
    bind(Unit::materials, materials_);
}

void ModelStore::bind_meshes(GLuint instances) const {
    glVertexArrayVertexBuffer(array_.id(), 0, vertices_.id(), 0, sizeof(Vertex));
    glVertexArrayVertexBuffer(array_.id(), 1, instances, 0, sizeof(MeshRecord));
    glVertexArrayElementBuffer(array_.id(), indices_.id());
    glBindVertexArray(array_.id());
}

}  // namespace wildseed
