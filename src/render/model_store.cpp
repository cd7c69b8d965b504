#include "render/model_store.hpp"

#include <cstddef>

namespace wildseed {
namespace {

/// One row of the material map; instances.glsl names the columns.
using MaterialRow = std::array<glm::vec4, 8>;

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

/// The layer that `picture` will have, added unless it is empty or the same as the last.
float layer_of(const Image& picture, std::vector<const Image*>& layers) {
    if (!picture.pixels.empty() && (layers.empty() || layers.back()->pixels != picture.pixels)) {
        layers.push_back(&picture);
    }
    return static_cast<float>(std::max<std::size_t>(layers.size(), 1) - 1);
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

ModelStore::ModelStore(const Settings& settings, std::span<const Model> models) : array_(gl::make_vertex_array()) {
    upload_meshes(models);
    upload_textures(models);
    if (settings.detail == 0) {
        for (const gl::Texture* pictures : {&cards_, &impostors_}) {
            glTextureParameteri(pictures->id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        }
    }
}

void ModelStore::upload_meshes(std::span<const Model> models) {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const Model& model : models) {
        // Impostors are lit as foliage, so a rock stays a mesh until it is too small to see.
        const bool stony = std::ranges::count(model.levels[2].vertices, Surface::stone, &Vertex::surface) > 0;
        Entry entry{{}, model.centre.y, model.radius, !stony && !model.impostor.views.pixels.empty()};
        for (int level = 0; level < kDetailLevels; ++level) {
            const Mesh& mesh = model.levels[level];
            const auto base = static_cast<GLint>(vertices.size());
            entry.levels[level] = {append_triangles(mesh, false, base, indices),
                                   append_triangles(mesh, true, base, indices)};
            vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        }
        entries_.push_back(entry);
    }
    vertices_ = gl::make_buffer(vertices.size() * sizeof(Vertex), vertices.data());
    indices_ = gl::make_buffer(indices.size() * sizeof(std::uint32_t), indices.data());
    glVertexArrayVertexBuffer(array_.id(), 0, vertices_.id(), 0, sizeof(Vertex));
    glVertexArrayElementBuffer(array_.id(), indices_.id());
    glVertexArrayBindingDivisor(array_.id(), 1, 1);

    GLuint location = 0;
    const auto attribute = [&](GLuint binding, int size, GLenum type, bool normalised, std::size_t offset) {
        glEnableVertexArrayAttrib(array_.id(), location);
        glVertexArrayAttribFormat(array_.id(), location, size, type, normalised ? GL_TRUE : GL_FALSE, offset);
        glVertexArrayAttribBinding(array_.id(), location++, binding);
    };
    attribute(0, 3, GL_FLOAT, false, offsetof(Vertex, position));
    attribute(0, 4, GL_BYTE, false, offsetof(Vertex, normal));  // With occlusion: attributes like whole words.
    attribute(0, 4, GL_BYTE, false, offsetof(Vertex, axis));    // With the surface.
    attribute(0, 2, GL_FLOAT, false, offsetof(Vertex, uv));
    attribute(0, 4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, card_size));
    attribute(1, 4, GL_FLOAT, false, offsetof(InstanceRecord, position));
    attribute(1, 4, GL_FLOAT, false, offsetof(InstanceRecord, yaw));
}

void ModelStore::upload_textures(std::span<const Model> models) {
    std::vector<const Image*> cards;
    std::vector<const Image*> impostors;
    std::vector<MaterialRow> rows;
    for (const Model& model : models) {
        const Material& material = model.material;
        rows.push_back(
            {{{material.leaf[0].linear(), material.petal},
              {material.leaf[1].linear(), material.moss},
              {material.leaf[2].linear(), material.bark_bands},
              {material.bark.linear(), layer_of(model.card, cards)},
              {material.stone_cool.linear(), 0.0F},
              {material.stone_warm.linear(), 0.0F},
              {material.glow.linear(), 0.0F},
              {model.centre.y, model.radius, half_width(model), layer_of(model.impostor.views, impostors)}}});
    }
    cards_ = make_picture_array(cards, 6);
    impostors_ = make_picture_array(impostors, 5);
    const glm::ivec2 size(MaterialRow{}.size(), rows.size());
    materials_ = gl::make_texture({GL_RGBA32F, glm::max(size, 1)});
    glTextureSubImage2D(materials_.id(), 0, 0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, rows.data());
}

void ModelStore::bind_textures() const {
    bind(Unit::cards, cards_);
    bind(Unit::impostors, impostors_);
    bind(Unit::materials, materials_);
}

void ModelStore::bind_meshes(GLuint instances) const {
    glVertexArrayVertexBuffer(array_.id(), 1, instances, 0, sizeof(InstanceRecord));
    glBindVertexArray(array_.id());
}

}  // namespace wildseed
