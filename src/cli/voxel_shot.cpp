#include "cli/voxel_shot.hpp"

#include "client/voxel_exhibit.hpp"
#include "formats/vox/vox_file.hpp"
#include "gen/voxel/voxel_toys.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

// A toy faces +X, and a .vox model +Z.
constexpr double kToyYaw = 42.0;
constexpr double kVoxYaw = 30.0;
constexpr double kVoxelPitch = -24.0;

Result<> check_voxel_flags(const ShotOptions& options) {
    const GameOptions& game = options.game;
    if (game.at || options.altitude || game.time || game.weather || options.level) {
        return fail(ErrorCode::bad_value, "--at, --altitude, --time, --weather and --level do not apply to voxels");
    }
    if (options.figure != FigureShotOptions{.sides = options.figure.sides, .count = options.figure.count}) {
        return fail(ErrorCode::bad_value,
                    "--clip, --seconds, --frames, --face and --no-subsurface do not apply to voxels");
    }
    return {};
}

Result<Image> shoot_exhibits(std::span<const VoxelExhibit> exhibits, double usual_yaw, const ShotOptions& options) {
    return HeadlessContext::create().and_then([&](const auto& /*context*/) {
        return draw_exhibits(exhibits, {.size = options.game.size.value_or(kDefaultPictureSize),
                                        .quality = options.game.quality.value_or(Quality::high),
                                        .yaw = static_cast<float>(options.yaw.value_or(usual_yaw)),
                                        .pitch = static_cast<float>(options.pitch.value_or(kVoxelPitch)),
                                        .sides = options.figure.sides.value_or(1)});
    });
}

}  // namespace

Result<Image> shoot_toys(const VoxelProfile& profile, const ShotOptions& options) {
    return check_voxel_flags(options).and_then([&] {
        std::vector<VoxelExhibit> toys(options.figure.count.value_or(1));
        Seed seed = options.game.seed.value();
        for (VoxelExhibit& toy : toys) {
            toy = VoxelExhibit::of(make_voxel_toy(profile, seed));
            ++seed.value;
        }
        return shoot_exhibits(toys, kToyYaw, options);
    });
}

Result<Image> shoot_vox_file(const std::string& file, const ShotOptions& options) {
    if (options.figure.count || !options.overrides.empty()) {
        return fail(ErrorCode::bad_value, "--count and --set apply to a profile, not to the model {}", file);
    }
    return check_voxel_flags(options)
        .and_then([&] { return read_vox(file); })
        .and_then(lay_out_vox)
        .and_then([&](const VoxLayout& layout) {
            return shoot_exhibits(std::array{VoxelExhibit::of(layout)}, kVoxYaw, options).map_error([&](Error error) {
                error.message.insert(0, error.code == ErrorCode::too_large ? file + ": " : "");
                return error;
            });
        });
}

}  // namespace wildseed::cli
