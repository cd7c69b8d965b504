#include "formats/vox/vox_file.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

namespace wildseed {

bool is_vox_file(const std::filesystem::path& path) {
    return lower_case(path.extension().string()) == ".vox";
}

Result<VoxScene> read_vox(const std::filesystem::path& path) {
    return read_file(path, kMostVoxBytes).and_then([&](const std::string& bytes) {
        return decode_vox(bytes, path.string());
    });
}

Result<VoxelModel> read_vox_model(const std::filesystem::path& path) {
    return read_vox(path).and_then(flatten_vox);
}

Result<> write_vox_model(const std::filesystem::path& path, const VoxelModel& model) {
    VoxScene scene = vox_scene_of(model, path.stem().string());
    scene.origin = path.string();
    return encode_vox(scene).and_then([&](const std::vector<std::byte>& bytes) { return write_file(path, bytes); });
}

}  // namespace wildseed
