#include "render/prop_store.hpp"

#include <bit>

namespace wildseed {
namespace {

gl::Texture upload_layers(std::span<const FinishMaps> finishes, Image FinishMaps::* map, GLenum format, GLenum layout) {
    const int size = finishes.empty() ? 1 : (finishes.front().*map).width;
    const auto mips = static_cast<int>(std::bit_width(static_cast<unsigned>(size)));
    gl::Texture texture = gl::make_texture({format, glm::ivec2(size), kFinishCount, mips, GL_REPEAT});
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int layer = 0; layer < std::ssize(finishes); ++layer) {
        glTextureSubImage3D(texture.id(), 0, 0, 0, layer, size, size, 1, layout, GL_UNSIGNED_BYTE,
                            (finishes[layer].*map).pixels.data());
    }
    glGenerateTextureMipmap(texture.id());
    return texture;
}

StoredProp::Level append_level(const PropMesh& mesh, std::vector<PropVertex>& vertices,
                               std::vector<std::uint32_t>& indices) {
    const auto base = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    const auto append = [&](bool two_sided) {
        const std::size_t before = indices.size();
        for (const std::uint32_t index : mesh.indices) {
            if (is_two_sided(mesh.vertices[index].finish) == two_sided) {
                indices.push_back(base + index);
            }
        }
        return indices.size() - before;
    };
    return {indices.size(), append(false), append(true)};
}

}  // namespace

PropStore::PropStore(std::span<const FinishMaps> finishes)
    : colours_(upload_layers(finishes, &FinishMaps::colour, GL_RGBA8, GL_RGBA)),
      slopes_(upload_layers(finishes, &FinishMaps::slope, GL_RG8, GL_RG)) {}

const StoredProp& PropStore::find(const std::shared_ptr<const Prop>& prop) {
    const auto [entry, is_new] = stored_.try_emplace(prop.get());
    StoredProp& stored = entry->second;
    if (is_new) {
        std::vector<PropVertex> vertices;
        std::vector<std::uint32_t> indices;
        stored.owner = prop;
        stored.fine = append_level(prop->fine, vertices, indices);
        stored.coarse = append_level(prop->coarse, vertices, indices);
        stored.vertices = gl::make_buffer(vertices.size() * sizeof(PropVertex), vertices.data());
        stored.indices = gl::make_buffer(indices.size() * sizeof(std::uint32_t), indices.data());
    }
    return stored;
}

void PropStore::drop_abandoned() {
    std::erase_if(stored_, [](const auto& entry) { return entry.second.owner.expired(); });
}

}  // namespace wildseed
