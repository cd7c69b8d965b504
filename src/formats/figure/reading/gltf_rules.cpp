#include "formats/figure/reading/gltf_rules.hpp"

#include <algorithm>
#include <array>

#include "formats/figure/reading/limits.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

constexpr auto kMostBytes = static_cast<std::int64_t>(kMostFileBytes);

/// Blender marks its lights as required, though a model is whole without them.
constexpr spelling::Names<11> kKnownExtensions{"KHR_lights_punctual",   "KHR_materials_emissive_strength",
                                               "KHR_materials_unlit",   "KHR_mesh_quantization",
                                               "KHR_texture_transform", "VRM",
                                               "VRMC_materials_mtoon",  "VRMC_node_constraint",
                                               "VRMC_springBone",       "VRMC_vrm",
                                               "VRMC_vrm_animation"};

class Rules {
public:
    explicit Rules(JsonPlace root) : root_(std::move(root)) {}

    void check() const {
        check_version();
        if (root_["nodes"].size() > kMostNodes) {
            refuse(ErrorCode::too_large, "nodes", "over the limit of {} nodes", kMostNodes);
        }
        each("buffers", &Rules::check_buffer);
        each("bufferViews", &Rules::check_view);
        each("accessors", &Rules::check_accessor);
        each("images", &Rules::check_image);
        each("textures", &Rules::check_texture);
        each("meshes", &Rules::check_mesh);
        each("skins", &Rules::check_skin);
        each("nodes", &Rules::check_node);
        each("scenes", &Rules::check_scene_roots);
        each("animations", &Rules::check_animation);
        may_name(root_["scene"], "scenes");
    }

private:
    void each(std::string_view list, void (Rules::*check_one)(const JsonPlace&) const) const {
        for (const JsonPlace& element : root_[list].elements()) {
            element["name"].text();
            (this->*check_one)(element);
        }
    }

    void must_name(const JsonPlace& place, std::string_view list) const { place.index(root_[list].size(), list); }

    void may_name(const JsonPlace& place, std::string_view list) const {
        if (place) {
            must_name(place, list);
        }
    }

    void all_name(const JsonPlace& places, std::string_view list) const {
        for (const JsonPlace& place : places.elements()) {
            must_name(place, list);
        }
    }

    void check_version() const {
        const JsonPlace version = root_["asset"]["version"].required();
        if (!version.text().starts_with("2.")) {
            refuse(ErrorCode::unsupported, version.name(), "glTF {} is not read, only 2.0", short_name(version.text()));
        }
        if (const JsonPlace least = root_["asset"]["minVersion"]; least && least.text() != "2.0") {
            refuse(ErrorCode::unsupported, least.name(), "it needs glTF {}, and only 2.0 is read",
                   short_name(least.text()));
        }
        for (const JsonPlace& extension : root_["extensionsRequired"].elements()) {
            if (extension.text() == "KHR_draco_mesh_compression") {
                refuse(ErrorCode::unsupported, extension.name(),
                       "Draco (KHR_draco_mesh_compression) is not read; export the model without compression");
            }
            if (std::ranges::find(kKnownExtensions, extension.text()) == kKnownExtensions.end()) {
                refuse(ErrorCode::unsupported, extension.name(), "{} is not read; export the model without it",
                       short_name(extension.text()));
            }
        }
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): `each` takes members.
    void check_buffer(const JsonPlace& buffer) const { buffer["byteLength"].required().whole(1, kMostBytes); }

    void check_view(const JsonPlace& view) const {
        const JsonPlace buffers = root_["buffers"];
        const std::int64_t room =
            buffers.element(view["buffer"].index(buffers.size(), "buffers"))["byteLength"].whole(1, kMostBytes);
        const std::int64_t end =
            view["byteOffset"].whole(0, kMostBytes) + view["byteLength"].required().whole(1, kMostBytes);
        if (end > room) {
            refuse(ErrorCode::out_of_range, view.name(), "it ends at byte {} of a buffer of {}", end, room);
        }
        if (view["byteStride"].whole(0, 252) % 4 != 0) {
            refuse(ErrorCode::bad_value, view["byteStride"].name(), "expected a multiple of 4");
        }
    }

    static void check_component(const JsonPlace& type) {
        constexpr int kSignedInt = 5124;
        if (type.required().whole(5120, 5126) == kSignedInt) {
            refuse(ErrorCode::bad_value, type.name(), "glTF has no component type {}", kSignedInt);
        }
    }

    void check_accessor(const JsonPlace& accessor) const {
        constexpr spelling::Names<7> kTypes{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};
        may_name(accessor["bufferView"].unless_minus_one(), "bufferViews");
        accessor["byteOffset"].whole(0, kMostBytes);
        accessor["normalized"].flag();
        accessor["type"].required().choice(kTypes);
        check_component(accessor["componentType"]);
        const std::int64_t count = accessor["count"].required().whole(1, kMostElements);
        if (const JsonPlace sparse = accessor["sparse"]) {
            sparse["count"].required().whole(0, count);
            check_component(sparse["indices"]["componentType"]);
            for (const JsonPlace& half : {sparse["indices"], sparse["values"]}) {
                must_name(half["bufferView"], "bufferViews");
                half["byteOffset"].whole(0, kMostBytes);
            }
        }
    }

    void check_image(const JsonPlace& image) const {
        may_name(image["bufferView"], "bufferViews");
        if (static_cast<bool>(image["bufferView"]) == static_cast<bool>(image["uri"])) {
            refuse(ErrorCode::bad_value, image.name(), "expected either a uri or a bufferView");
        }
    }

    void check_texture(const JsonPlace& texture) const {
        may_name(texture["source"], "images");
        may_name(texture["sampler"].unless_minus_one(), "samplers");
    }

    void check_attributes(const JsonPlace& attributes) const {
        for (const auto& [name, accessor] : attributes.required().members()) {
            may_name(accessor.unless_minus_one(), "accessors");
        }
    }

    static void check_weights(const JsonPlace& weights) {
        for (const JsonPlace& weight : weights.elements()) {
            weight.number(0.0F);
        }
    }

    void check_mesh(const JsonPlace& mesh) const {
        check_weights(mesh["weights"]);
        for (const JsonPlace& primitive : mesh["primitives"].required().elements()) {
            for (const auto& [name, accessor] : primitive["attributes"].required().members()) {
                must_name(accessor, "accessors");
            }
            may_name(primitive["indices"], "accessors");
            may_name(primitive["material"].unless_minus_one(), "materials");
            primitive["mode"].whole(0, 6);
            for (const JsonPlace& target : primitive["targets"].elements()) {
                check_attributes(target);
            }
        }
    }

    void check_skin(const JsonPlace& skin) const {
        may_name(skin["inverseBindMatrices"], "accessors");
        all_name(skin["joints"], "nodes");
        if (skin["joints"].size() == 0) {
            refuse(ErrorCode::bad_value, skin.name(), "it has no joints");
        }
    }

    void check_node(const JsonPlace& node) const {
        may_name(node["mesh"].unless_minus_one(), "meshes");
        may_name(node["skin"].unless_minus_one(), "skins");
        all_name(node["children"], "nodes");
        node["translation"].vector(glm::vec3(0.0F));
        node["rotation"].vector(glm::vec4(0.0F));
        node["scale"].vector(glm::vec3(0.0F));
        std::array<float, 16> matrix{};
        node["matrix"].read_numbers(matrix);
        check_weights(node["weights"]);
    }

    void check_scene_roots(const JsonPlace& scene) const { all_name(scene["nodes"], "nodes"); }

    void check_animation(const JsonPlace& animation) const {
        for (const JsonPlace& sampler : animation["samplers"].elements()) {
            must_name(sampler["input"], "accessors");
            must_name(sampler["output"], "accessors");
            sampler["interpolation"].choice(spelling::kInterpolations);
        }
        for (const JsonPlace& channel : animation["channels"].elements()) {
            channel["sampler"].index(animation["samplers"].size(), "samplers");
            may_name(channel["target"]["node"], "nodes");
            const JsonPlace path = channel["target"]["path"].required();
            if (channel["target"]["node"]) {
                path.choice(spelling::kTrackPaths);
            }
        }
    }

    JsonPlace root_;
};

}  // namespace

void check_gltf_rules(const JsonPlace& root) {
    Rules(root).check();
}

}  // namespace wildseed::reading
