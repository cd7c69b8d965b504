#include "formats/gltf_writer.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <nlohmann/json.hpp>
#include <span>
#include <sstream>

#include "formats/png.hpp"
#include "formats/static_parts.hpp"
#include "formats/surface_paint.hpp"

namespace wildseed {
namespace {

constexpr std::array<std::string_view, 5> kSurfaceNames{"bark", "foliage", "leaves", "stone", "flesh"};
/// A glow is meant for the night; a viewer shows it all day.
constexpr float kDaytimeGlow = 0.12F;

template <class T>
int append(std::vector<T>& list, T element) {
    list.push_back(std::move(element));
    return static_cast<int>(list.size()) - 1;
}

/// JSON must be UTF-8, and a name may come from a file name, which need not be.
std::string as_utf8(std::string_view text) {
    const std::string quoted = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return nlohmann::json::parse(quoted).get<std::string>();
}

class GlbBuilder {
public:
    explicit GlbBuilder(std::string_view name) : name_(as_utf8(name)) {
        gltf_.asset.version = "2.0";
        gltf_.asset.generator = "Wildseed";
        gltf_.buffers.emplace_back();
        gltf_.meshes.emplace_back().name = name_;
        gltf_.nodes.emplace_back().name = name_;
        gltf_.nodes[0].mesh = 0;
        gltf_.scenes.emplace_back().nodes = {0};
        gltf_.defaultScene = 0;
    }

    Result<> add_part(const Model& model, StaticPart part) {
        tinygltf::Material material = describe(model.material, part);
        tinygltf::Primitive primitive;
        if (const Image texture = surface_texture(model, part.surface); !texture.pixels.empty()) {
            const auto png = encode_png(texture);
            if (!png) {
                return fail(png);
            }
            const bool tiles = part.surface == Surface::bark || part.surface == Surface::stone;
            material.pbrMetallicRoughness.baseColorTexture.index = add_texture(*png, material.name, tiles);
            primitive.attributes["TEXCOORD_0"] = add_accessor(part.uvs, TINYGLTF_TYPE_VEC2);
        }
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = append(gltf_.materials, std::move(material));
        primitive.attributes["POSITION"] = add_positions(part.positions);
        primitive.attributes["NORMAL"] = add_accessor(part.normals, TINYGLTF_TYPE_VEC3);
        primitive.attributes["COLOR_0"] = add_accessor(part.colours, TINYGLTF_TYPE_VEC3);
        primitive.indices = add_accessor(part.indices, TINYGLTF_TYPE_SCALAR);
        gltf_.meshes[0].primitives.push_back(std::move(primitive));
        return {};
    }

    Result<std::vector<std::byte>> finish() {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);  // The pictures are in the buffer already.
        if (!writer.WriteGltfSceneToStream(&gltf_, stream, false, true) || !stream) {
            return fail(ErrorCode::io, "{}: could not encode it as glTF", name_);
        }
        const auto bytes = std::as_bytes(std::span{stream.view()});
        return std::vector<std::byte>(bytes.begin(), bytes.end());
    }

private:
    /// Moves the part's brightest colour into the material, so that it looks right where vertex colours are ignored.
    [[nodiscard]] tinygltf::Material describe(const Material& source, StaticPart& part) const {
        glm::vec3 base{1e-4F};
        for (const glm::vec3 colour : part.colours) {
            base = glm::max(base, colour);
        }
        for (glm::vec3& colour : part.colours) {
            colour /= base;
        }
        base = glm::min(base, 1.0F);
        const bool hard = part.surface == Surface::bark || part.surface == Surface::stone;
        const glm::vec3 glow = repeatable_linear(source.glow) * (hard ? 0.0F : kDaytimeGlow);

        tinygltf::Material material;
        material.name = fmt::format("{} {}", name_, kSurfaceNames.at(static_cast<std::size_t>(part.surface)));
        material.pbrMetallicRoughness.baseColorFactor = {base.r, base.g, base.b, 1.0};
        material.pbrMetallicRoughness.metallicFactor = 0.0;
        material.pbrMetallicRoughness.roughnessFactor = 0.9;
        material.emissiveFactor = {glow.r, glow.g, glow.b};
        material.doubleSided = part.surface == Surface::card || part.surface == Surface::leaf;
        material.alphaMode = part.surface == Surface::card ? "MASK" : "OPAQUE";
        return material;
    }

    int add_view(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = gltf_.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
        std::ranges::copy(bytes, std::as_writable_bytes(std::span{data}).subspan(view.byteOffset).begin());
        return append(gltf_.bufferViews, std::move(view));
    }

    /// Scalars are indices; vectors are attributes, of floats.
    template <class T>
    int add_accessor(const std::vector<T>& values, int type) {
        const bool indices = type == TINYGLTF_TYPE_SCALAR;
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view(std::as_bytes(std::span{values}),
                                       indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = values.size();
        accessor.type = type;
        return append(gltf_.accessors, std::move(accessor));
    }

    int add_positions(const std::vector<glm::vec3>& positions) {
        glm::vec3 low = positions.front();
        glm::vec3 high = low;
        for (const glm::vec3 position : positions) {
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
        const int index = add_accessor(positions, TINYGLTF_TYPE_VEC3);
        gltf_.accessors[index].minValues = {low.x, low.y, low.z};
        gltf_.accessors[index].maxValues = {high.x, high.y, high.z};
        return index;
    }

    int add_texture(std::span<const std::byte> png, const std::string& name, bool tiles) {
        tinygltf::Image image;
        image.name = name;
        image.mimeType = "image/png";
        image.bufferView = add_view(png, 0);
        tinygltf::Sampler sampler;
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = tiles ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        sampler.wrapT = sampler.wrapS;
        tinygltf::Texture texture;
        texture.source = append(gltf_.images, std::move(image));
        texture.sampler = append(gltf_.samplers, std::move(sampler));
        return append(gltf_.textures, std::move(texture));
    }

    std::string name_;
    tinygltf::Model gltf_;
};

Result<> check(const Model& model, std::string_view name) {
    const Mesh& mesh = model.levels[0];
    if (mesh.triangle_count() == 0) {
        return fail(ErrorCode::bad_value, "{}: the model has no triangles", name);
    }
    if (const std::uint32_t last = std::ranges::max(mesh.indices); last >= mesh.vertices.size()) {
        return fail(ErrorCode::out_of_range, "{}: a triangle uses vertex {} of {}", name, last, mesh.vertices.size());
    }
    for (const Vertex& vertex : mesh.vertices) {
        if (!std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z + vertex.uv.x + vertex.uv.y)) {
            return fail(ErrorCode::bad_value, "{}: a vertex is not finite", name);
        }
        if (vertex.surface == Surface::card && (model.card.pixels.empty() || model.card.channels != 2)) {
            return fail(ErrorCode::bad_value, "{}: the model has cards but no picture for them", name);
        }
    }
    return {};
}

}  // namespace

Result<std::vector<std::byte>> model_to_glb(const Model& model, std::string_view name) {
    if (const auto sound = check(model, name); !sound) {
        return fail(sound);
    }
    GlbBuilder builder(name);
    for (StaticPart& part : static_parts(model.levels[0], model.material)) {
        if (const auto added = builder.add_part(model, std::move(part)); !added) {
            return fail(added);
        }
    }
    return builder.finish();
}

}  // namespace wildseed
