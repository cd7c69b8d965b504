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

}  // namespace wildseed
