#include "exports/voxel/voxel_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/files.hpp"
#include "core/voxel/voxel_mesh.hpp"
#include "exports/output_path.hpp"
#include "formats/gltf_writer.hpp"
#include "formats/vox/vox_file.hpp"
#include "gen/voxel/voxel_toys.hpp"
#include "sim/voxel/fracture.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostShatteredVoxels = std::size_t{1} << 24U;
constexpr std::size_t kMostShatteredNodes = kMostVoxInstances;

std::string name_of_scene(const VoxScene& scene) {
    return std::filesystem::path(scene.origin).stem().string();
}

/// In the model's own cells if the file places one model once, and otherwise in the scene's.
Bytes pieces_as_json(const VoxScene& scene, const VoxelModel& whole, std::span<const VoxelPiece> pieces) {
    const auto shows = [&](const VoxInstance& instance) { return scene.shows(instance); };
    const bool alone = std::ranges::count_if(scene.instances, shows) == 1;
    const VoxInstance frame = alone ? *std::ranges::find_if(scene.instances, shows) : VoxInstance{};
    const glm::ivec3 pivot = alone ? scene.models[frame.model].pivot() : glm::ivec3(0);
    const VoxTurn back = frame.turn.inverse();
    std::string text = "{\"pieces\": [";
    for (const VoxelPiece& piece : pieces) {
        text += &piece == pieces.data() ? "\n[" : ",\n[";
        for (const Voxel& voxel : piece.voxels) {
            const glm::ivec3 cell = back.of_cell(cell_in_vox(whole, voxel.cell) - frame.shift) + pivot;
            fmt::format_to(std::back_inserter(text), "{}[{},{},{},{}]", &voxel == piece.voxels.data() ? "" : ",",
                           cell.x, cell.y, cell.z, voxel.type);
        }
        text += ']';
    }
    text += "\n]}\n";
    const auto bytes = std::as_bytes(std::span{text});
    return {bytes.begin(), bytes.end()};
}

Result<Bytes> pieces_as_vox(const VoxScene& scene, const VoxelModel& whole, std::span<const VoxelPiece> pieces) {
    VoxScene broken{.origin = scene.origin, .palette = scene.palette, .materials = scene.materials};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        broken.add(fmt::format("piece_{}", i), whole, pieces[i].voxels);
    }
    return encode_vox(broken);
}

Result<Bytes> encode_pieces(const VoxScene& scene, const VoxelModel& whole, std::span<const VoxelPiece> pieces,
                            std::string_view format, float metres) {
    if (format == ".json") {
        return pieces_as_json(scene, whole, pieces);
    }
    if (pieces.size() > kMostShatteredNodes) {
        return fail(ErrorCode::too_large, "{}: it breaks into {} pieces; a {} takes {}, and a .json any number",
                    scene.origin, pieces.size(), format, kMostShatteredNodes);
    }
    if (format == ".vox") {
        return pieces_as_vox(scene, whole, pieces);
    }
    if (count_exposed_faces(whole) > kMostMeshedFaces) {
        return fail(ErrorCode::too_large, "{}: too much to mesh; the limit is {} bare faces", scene.origin,
                    kMostMeshedFaces);
    }
    return encode_glb(gltf_of_pieces(whole, pieces, name_of_scene(scene), metres));
}

}  // namespace

Result<ExportedFiles> export_voxel(const VoxelProfile& profile, const ExportJob& job) {
    const VoxelToy toy = make_voxel_toy(profile, job.seed);
    const std::string name(voxel_shape_names()[static_cast<std::size_t>(profile.shape)]);
    return job.only(job.format == ".vox" ? encode_vox(vox_scene_of(merge_parts(toy), name))
                                         : encode_glb(gltf_of_toy(toy, name, kUsualVoxelMetres)));
}

Result<> convert_vox(const VoxScene& scene, const std::filesystem::path& out, float metres) {
    const std::string format = extension_of(out);
    if (format != ".glb" && format != ".vox") {
        return fail(ErrorCode::unsupported, "{}: the name must end in .glb or .vox", out.string());
    }
    const auto as_glb = [&](const VoxLayout& layout) {
        return encode_glb(gltf_of_layout(layout, name_of_scene(scene), metres));
    };
    return check_output_path(out)
        .and_then([&] { return format == ".vox" ? encode_vox(scene) : lay_out_vox(scene).and_then(as_glb); })
        .and_then([&](const Bytes& bytes) { return write_file(out, bytes); });
}

Result<> shatter_vox(const VoxScene& scene, int seeds, Seed seed, const std::filesystem::path& out, float metres) {
    const std::string format = extension_of(out);
    if (format != ".glb" && format != ".vox" && format != ".json") {
        return fail(ErrorCode::unsupported, "{}: the name must end in .glb, .vox or .json", out.string());
    }
    return check_output_path(out)
        .and_then([&] { return flatten_vox(scene); })
        .and_then([&](const VoxelModel& whole) -> Result<Bytes> {
            if (const std::size_t voxels = whole.voxel_count(); voxels > kMostShatteredVoxels) {
                return fail(ErrorCode::too_large, "{}: it has {} voxels, and at most {} can be shattered", scene.origin,
                            voxels, kMostShatteredVoxels);
            }
            return encode_pieces(scene, whole, fracture(whole, seeds, seed), format, metres);
        })
        .and_then([&](const Bytes& bytes) { return write_file(out, bytes); });
}

}  // namespace wildseed
