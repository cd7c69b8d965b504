#include <algorithm>
#include <glm/common.hpp>

#include "formats/vox/vox_file.hpp"
#include "formats/vox/vox_palette.hpp"

namespace wildseed {
namespace {

constexpr int kWrittenVoxVersion = 150;  ///< Version 200 adds nothing that we write, and older readers refuse it.

class VoxBytes {
public:
    VoxBytes& raw(std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return *this;
    }
    VoxBytes& letters(std::string_view text) { return raw(std::as_bytes(std::span{text})); }

    VoxBytes& whole(auto value) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            bytes.push_back(static_cast<std::byte>(static_cast<std::uint32_t>(value) >> shift));
        }
        return *this;
    }

    VoxBytes& dictionary(const VoxDictionary& entries) {
        whole(entries.size());
        for (const auto& [key, value] : entries) {
            whole(key.size()).letters(key).whole(value.size()).letters(value);
        }
        return *this;
    }

    void chunk(std::string_view id, const VoxBytes& content) {
        letters(id).whole(content.bytes.size()).whole(0).raw(content.bytes);
    }

    std::vector<std::byte> bytes;
};

void write_vox_transform(VoxBytes& out, std::size_t id, const VoxInstance& instance) {
    VoxDictionary attributes;
    if (!instance.name.empty()) {
        attributes["_name"] = instance.name;
    }
    if (instance.hidden) {
        attributes.emplace("_hidden", "1");
    }
    VoxDictionary frame;
    if (instance.shift != glm::ivec3(0)) {
        frame["_t"] = fmt::format("{} {} {}", instance.shift.x, instance.shift.y, instance.shift.z);
    }
    if (instance.turn != VoxTurn{}) {
        frame["_r"] = std::to_string(instance.turn.packed());
    }
    VoxBytes node;
    node.whole(id).dictionary(attributes).whole(id + 1).whole(-1).whole(instance.layer).whole(1).dictionary(frame);
    out.chunk("nTRN", node);
}

/// A root transform over one group, which holds a transform and a shape for each instance.
void write_vox_graph(VoxBytes& out, const VoxScene& scene) {
    write_vox_transform(out, 0, {.layer = -1});
    VoxBytes group;
    group.whole(1).dictionary({}).whole(scene.instances.size());
    for (std::size_t i = 0; i < scene.instances.size(); ++i) {
        group.whole(2 + 2 * i);
    }
    out.chunk("nGRP", group);
    std::map<int, VoxDictionary> layers = scene.layers;
    for (std::size_t i = 0; i < scene.instances.size(); ++i) {
        const VoxInstance& instance = scene.instances[i];
        write_vox_transform(out, 2 + 2 * i, instance);
        out.chunk("nSHP", VoxBytes().whole(3 + 2 * i).dictionary({}).whole(1).whole(instance.model).dictionary({}));
        if (instance.layer >= 0 && scene.layers.empty()) {
            layers.try_emplace(0);
        }
    }
    for (const auto& [id, attributes] : layers) {
        out.chunk("LAYR", VoxBytes().whole(id).dictionary(attributes).whole(-1));
    }
}

void write_vox_palette(VoxBytes& out, const VoxScene& scene) {
    constexpr Colour kUnusedColour{0x4B4B4B};
    VoxBytes colours;
    for (std::size_t type = 1; type <= kMostVoxelTypes + 1; ++type) {
        const std::uint32_t rgb = (type < scene.palette.size() ? scene.palette[type].colour : kUnusedColour).hex;
        colours.whole(0xFF000000U | ((rgb & 0xFFU) << 16U) | (rgb & 0xFF00U) | (rgb >> 16U));
    }
    out.chunk("RGBA", colours);
    for (int type = 1; type < static_cast<int>(scene.palette.size()); ++type) {
        const VoxelType& own = scene.palette[type];
        if (const auto kept = scene.materials.find(type); kept != scene.materials.end()) {
            out.chunk("MATL", VoxBytes().whole(type).dictionary(kept->second));
        } else if (own != VoxelType{own.colour}) {
            out.chunk("MATL", VoxBytes().whole(type).dictionary(vox_material_of(own)));
        }
    }
}

Result<> check_vox_scene(const VoxScene& scene) {
    if (scene.models.empty() || scene.models.size() > kMostVoxModels || scene.instances.size() > kMostVoxInstances) {
        return fail(ErrorCode::too_large, "{}: {} models in {} places; a .vox takes 1 to {} of each", scene.origin,
                    scene.models.size(), scene.instances.size(), kMostVoxModels);
    }
    for (const VoxInstance& instance : scene.instances) {
        if (glm::clamp(instance.shift, -kMostVoxShift, kMostVoxShift) != instance.shift) {
            return fail(ErrorCode::out_of_range, "{}: model {} lies more than {} voxels from the origin", scene.origin,
                        instance.model, kMostVoxShift);
        }
    }
    return {};
}

}  // namespace

Result<std::vector<std::byte>> encode_vox(const VoxScene& scene) {
    if (const auto sound = check_vox_scene(scene); !sound) {
        return fail(sound);
    }
    VoxBytes chunks;
    for (const VoxModel& model : scene.models) {
        chunks.chunk("SIZE", VoxBytes().whole(model.size.x).whole(model.size.y).whole(model.size.z));
        chunks.chunk("XYZI", VoxBytes().whole(model.voxels.size()).raw(std::as_bytes(std::span{model.voxels})));
    }
    write_vox_graph(chunks, scene);
    write_vox_palette(chunks, scene);
    VoxBytes file;
    file.letters("VOX ").whole(kWrittenVoxVersion).letters("MAIN").whole(0).whole(chunks.bytes.size());
    if (file.bytes.size() + chunks.bytes.size() > kMostVoxBytes) {
        return fail(ErrorCode::too_large, "{}: as a .vox it would pass the limit of {} MiB", scene.origin,
                    kMostVoxBytes >> 20U);
    }
    return std::move(file.raw(chunks.bytes).bytes);
}

}  // namespace wildseed
