#include "editor/document/document_content.hpp"

#include "core/hash.hpp"
#include "editor/document/voxel_edits.hpp"
#include "exports/kinds.hpp"
#include "exports/voxel/voxel_files.hpp"
#include "formats/vox/vox_file.hpp"

namespace wildseed::editor {
namespace {

Result<VoxScene> scene_of_voxels(const VoxelModel& model, const std::filesystem::path& file) {
    if (model.voxel_count() == 0) {
        return fail(ErrorCode::bad_value, "{}: not written, because the model has no voxels", file.string());
    }
    return vox_scene_of(model, file.stem().string());
}

Result<std::string> profile_bytes(const AnyProfile& profile, const std::string& origin) {
    std::string toml = profile.toml();
    return AnyProfile::read(profile.type(), {origin, toml}).and_then([&](const AnyProfile&) -> Result<std::string> {
        if (toml.size() > kMaxProfileBytes) {
            return fail(ErrorCode::too_large, "{}: larger than the limit of {} bytes", origin, kMaxProfileBytes);
        }
        return std::move(toml);
    });
}

}  // namespace

std::string DocumentContent::identity() const {
    if (!voxels) {
        return profile.toml();
    }
    const std::string_view cells(reinterpret_cast<const char*>(voxels->cells().data()), voxels->cells().size());
    Hasher hasher;
    hasher.add(std::hash<std::string_view>{}(cells)).add(voxels->size()).add(voxels->pivot);
    for (const VoxelType& type : voxels->palette) {
        hasher.add(type.colour.hex).add(type.material).add(type.strength).add(type.roughness);
    }
    return fmt::format("voxels {:x}", hasher.value());
}

Result<std::string> DocumentContent::bytes(const std::string& origin) const {
    if (!voxels) {
        return profile_bytes(profile, origin);
    }
    return scene_of_voxels(*voxels, origin).and_then(encode_vox).map([](const std::vector<std::byte>& encoded) {
        return std::string(reinterpret_cast<const char*>(encoded.data()), encoded.size());
    });
}

bool holds_voxels(std::string_view bytes) {
    return bytes.starts_with("VOX ");
}

Result<DocumentContent> read_voxel_content(std::string_view bytes, const std::string& origin) {
    const Result<VoxScene> scene = decode_vox(bytes, origin);
    const Result<VoxelModel> model = scene.and_then(flatten_vox);
    if (!model) {
        return fail(model);
    }
    return find_kind(VoxelProfile::kKind)
        .and_then([&](const Kind* kind) { return AnyProfile::read(kind->type, {origin, ""}); })
        .map([&](const AnyProfile& usual) {
            return DocumentContent{usual, std::make_shared<const VoxelModel>(stood_up(*model)),
                                   scene->models.size() > 1 || scene->instances.size() > 1};
        });
}

Result<> export_voxels(const VoxelModel& model, const std::filesystem::path& file) {
    return scene_of_voxels(model, file).and_then([&](const VoxScene& scene) { return convert_vox(scene, file); });
}

}  // namespace wildseed::editor
