#include "cli/voxel_commands.hpp"

#include <csignal>

#include "exports/voxel/voxel_files.hpp"
#include "formats/vox/vox_file.hpp"

namespace wildseed::cli {
namespace {

Result<VoxScene> read_vox_input(const ConvertOptions& options) {
    if (!is_vox_file(options.in)) {
        return fail(ErrorCode::unsupported, "{}: the name of the file to read must end in .vox", options.in);
    }
    if (std::error_code ignored; std::filesystem::equivalent(options.in, options.out, ignored)) {
        return fail(ErrorCode::bad_value,
                    "{}: writing over it would lose its groups and animation; choose another name", options.in);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files then fails a write, as a full disk does.
    return read_vox(options.in);
}

float voxel_metres(const ConvertOptions& options) {
    return static_cast<float>(options.voxel_size.value_or(kUsualVoxelMetres));
}

}  // namespace

Result<> run_convert(const ConvertOptions& options) {
    return read_vox_input(options).and_then(
        [&](const VoxScene& scene) { return convert_vox(scene, options.out, voxel_metres(options)); });
}

Result<> run_shatter(const ShatterOptions& options) {
    return read_vox_input(options.files).and_then([&](const VoxScene& scene) {
        return shatter_vox(scene, options.pieces, options.seed.value(), options.files.out, voxel_metres(options.files));
    });
}

}  // namespace wildseed::cli
