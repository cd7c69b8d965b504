#include "formats/gltf_writer.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <span>
#include <sstream>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "formats/gltf_check.hpp"
#include "formats/png.hpp"

namespace wildseed {
namespace {

using Bytes = std::vector<std::byte>;

template <class T>
int add(std::vector<T>& list, T element) {
    return static_cast<int>(append(list, std::move(element)));
}

/// JSON must be UTF-8, and a name may come from a file name, which need not be.
std::string as_utf8(const std::string& text) {
    const std::string quoted = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return nlohmann::json::parse(quoted).get<std::string>();
}

std::vector<double> rotation_of(float yaw) {
    const float half = yaw * kRadiansPerDegree / 2.0F;
    const glm::dvec2 turn = glm::normalize(glm::dvec2(sine(half), cosine(half)));
    return {0.0, std::clamp(turn.x, -1.0, 1.0), 0.0, std::clamp(turn.y, -1.0, 1.0)};
}

class GlbBuilder {
public:
    explicit GlbBuilder(const std::string& name) {
        gltf_.asset.version = "2.0";
        gltf_.asset.generator = "Wildseed";
        gltf_.buffers.emplace_back();
        gltf_.scenes.emplace_back().name = as_utf8(name);
        gltf_.defaultScene = 0;
    }

    /// `png` is the material's texture, if it has one.
    void add_material(const GltfMaterial& source, const Bytes& png) {
        using Alpha = GltfMaterial::Alpha;
        tinygltf::Material material;
        material.name = as_utf8(source.name);
        tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
        surface.baseColorFactor = {1.0, 1.0, 1.0, source.alpha == Alpha::invisible ? 0.0 : 1.0};
        surface.metallicFactor = source.metallic;
        surface.roughnessFactor = source.roughness;
        if (!png.empty()) {
            surface.baseColorTexture.index = add_texture(png, material.name, source.repeats);
        }
        material.emissiveFactor = {source.glow.r, source.glow.g, source.glow.b};
        material.doubleSided = source.two_sided;
        if (source.alpha == Alpha::blended) {
            material.alphaMode = "BLEND";
        } else if (source.alpha != Alpha::opaque) {
            material.alphaMode = "MASK";
            material.alphaCutoff = source.cut_off;
        }
        gltf_.materials.push_back(std::move(material));
    }

    void add_mesh(const GltfMesh& source) {
        tinygltf::Mesh mesh;
        mesh.name = as_utf8(source.name);
        for (const GltfPrimitive& part : source.primitives) {
            tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.material = static_cast<int>(part.material);
            add_attribute(primitive, "POSITION", part.positions);
            bound_last_accessor(part.positions);
            add_attribute(primitive, "NORMAL", part.normals);
            add_attribute(primitive, "TEXCOORD_0", part.uvs);
            add_attribute(primitive, "TEXCOORD_1", part.winds);
            add_attribute(primitive, "COLOR_0", part.tints);
            primitive.indices = add_indices(part);
        }
        gltf_.meshes.push_back(std::move(mesh));
    }

    void add_node(const GltfNode& source) {
        tinygltf::Node node;
        node.name = as_utf8(source.name);
        node.mesh = source.mesh ? static_cast<int>(*source.mesh) : -1;
        // Every node gets a place, since tinygltf writes one that has nothing to say as null.
        node.translation = {source.position.x, source.position.y, source.position.z};
        if (source.rotation) {
            const glm::dvec4 turn = glm::clamp(glm::normalize(glm::dvec4(*source.rotation)), -1.0, 1.0);
            node.rotation = {turn.x, turn.y, turn.z, turn.w};
        } else if (source.yaw != 0.0F) {
            node.rotation = rotation_of(source.yaw);
        }
        if (source.scale != 1.0F) {
            node.scale.assign(3, source.scale);
        }
        if (!source.extras.empty()) {
            node.extras = tinygltf::Value(tinygltf::Value::Object(source.extras.begin(), source.extras.end()));
        }
        const int index = add(gltf_.nodes, std::move(node));
        if (source.parent) {
            gltf_.nodes[*source.parent].children.push_back(index);
        } else if (source.spare) {
            gltf_.scenes.resize(2);
            gltf_.scenes[1].name = gltf_.scenes[0].name + "_spares";
            gltf_.scenes[1].nodes.push_back(index);
        } else {
            gltf_.scenes[0].nodes.push_back(index);
        }
    }

    Result<Bytes> finish() {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);  // The pictures are in the buffer already.
        if (!writer.WriteGltfSceneToStream(&gltf_, stream, false, true) || !stream) {
            return fail(ErrorCode::io, "{}: could not encode it as glTF", gltf_.scenes[0].name);
        }
        const auto bytes = std::as_bytes(std::span{stream.view()});
        if (bytes.size() > std::numeric_limits<std::uint32_t>::max()) {
            return fail(ErrorCode::too_large, "{}: more than the 4 GiB that a .glb holds", gltf_.scenes[0].name);
        }
        return Bytes(bytes.begin(), bytes.end());
    }

private:
    int add_view(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = gltf_.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
        std::ranges::copy(bytes, std::as_writable_bytes(std::span{data}).subspan(view.byteOffset).begin());
        return add(gltf_.bufferViews, std::move(view));
    }

    template <class T>
    int add_accessor(const std::vector<T>& values, int type, int component) {
        const int target =
            type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER;
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view(std::as_bytes(std::span{values}), target);
        accessor.componentType = component;
        accessor.count = values.size();
        accessor.type = type;
        return add(gltf_.accessors, std::move(accessor));
    }

    template <int Size>
    void add_attribute(tinygltf::Primitive& primitive, const std::string& name,
                       const std::vector<glm::vec<Size, float>>& values) {
        if (!values.empty()) {
            primitive.attributes[name] = add_accessor(values, Size == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3,
                                                      TINYGLTF_COMPONENT_TYPE_FLOAT);
        }
    }

    int add_indices(const GltfPrimitive& part) {
        if (part.positions.size() > std::numeric_limits<std::uint16_t>::max()) {
            return add_accessor(part.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        }
        return add_accessor(std::vector<std::uint16_t>(part.indices.begin(), part.indices.end()), TINYGLTF_TYPE_SCALAR,
                            TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    }

    void bound_last_accessor(const std::vector<glm::vec3>& positions) {
        glm::vec3 low = positions.front();
        glm::vec3 high = low;
        for (const glm::vec3 position : positions) {
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
        gltf_.accessors.back().minValues = {low.x, low.y, low.z};
        gltf_.accessors.back().maxValues = {high.x, high.y, high.z};
    }

    int add_texture(std::span<const std::byte> png, const std::string& name, bool repeats) {
        tinygltf::Image image;
        image.name = name;
        image.mimeType = "image/png";
        image.bufferView = add_view(png, 0);
        tinygltf::Sampler sampler;
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = repeats ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        sampler.wrapT = sampler.wrapS;
        tinygltf::Texture texture;
        texture.source = add(gltf_.images, std::move(image));
        texture.sampler = add(gltf_.samplers, std::move(sampler));
        return add(gltf_.textures, std::move(texture));
    }

    tinygltf::Model gltf_;
};

}  // namespace

Result<Bytes> encode_glb(const GltfScene& scene) {
    if (const auto sound = check_scene(scene); !sound) {
        return fail(sound);
    }
    std::vector<Result<Bytes>> textures(scene.materials.size());
    parallel_for(textures.size(), [&](std::size_t i) {
        if (!scene.materials[i].colour.pixels.empty()) {
            textures[i] = encode_png(scene.materials[i].colour);
        }
    });
    GlbBuilder builder(scene.name);
    for (std::size_t i = 0; i < textures.size(); ++i) {
        if (!textures[i]) {
            return textures[i];
        }
        builder.add_material(scene.materials[i], *textures[i]);
    }
    for (const GltfMesh& mesh : scene.meshes) {
        builder.add_mesh(mesh);
    }
    for (const GltfNode& node : scene.nodes) {
        builder.add_node(node);
    }
    return builder.finish();
}

}  // namespace wildseed
