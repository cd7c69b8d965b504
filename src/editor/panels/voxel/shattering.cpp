#include "editor/panels/voxel/shattering.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

#include "core/image.hpp"
#include "core/random.hpp"
#include "sim/tick.hpp"
#include "sim/voxel/fracture.hpp"

namespace wildseed::editor {
namespace {

constexpr DebrisTuning kPreviewDebris{.most_pieces = Shards::kMostBodies, .cube_seconds = 1e6F, .piece_seconds = 1e6F};
constexpr double kLongestFrameSeconds = 0.1;
constexpr int kLongestBurstTicks = 12 * kTicksPerSecond;
constexpr float kShardGrain = 0.03F;
constexpr std::uint32_t kFaintestGlow = 1U << 24U;  // It keeps the battlefield's dust off a cube's paint.

/// Hues a golden angle apart, so that neighbours in the list differ.
Colour tint_of(std::size_t piece) {
    const float hue = static_cast<float>(piece % 987) * 0.381966F;
    const auto channel = [&](float offset) -> std::uint32_t {
        return to_byte(0.66F + 0.3F * cosine((hue + offset - std::floor(hue)) * kTau));
    };
    return {channel(0.0F) << 16U | channel(0.33F) << 8U | channel(0.67F)};
}

}  // namespace

Shards Shards::of(const VoxelModel& model, int count, Seed seed, bool tinted) {
    const glm::vec3 shift = glm::fract(model.pivot);
    const glm::vec3 size(model.size());
    Shards made{.middle = (size / 2.0F - model.pivot + shift) * glm::vec3(1.0F, 0.0F, 1.0F),
                .radius = glm::length(size) / 2.0F};
    std::vector<VoxelPiece> pieces = fracture(model, count, seed);
    std::ranges::stable_sort(pieces, std::greater{}, [](const VoxelPiece& piece) { return piece.voxels.size(); });
    for (const VoxelPiece& piece : pieces) {
        const Colour tint = tint_of(made.shards.size());
        Shard& shard = made.shards.emplace_back(Shard{piece.centre_of_mass + shift});
        for (const Voxel& voxel : piece.voxels) {
            shard.voxels.push_back(model.centre_of(voxel.cell) - piece.centre_of_mass);
            shard.colours.push_back((tinted ? tint : model.palette[voxel.type].colour).hex | kFaintestGlow);
        }
        if (piece.voxels.size() > 1 && made.shards.size() <= kMostBodies) {
            VoxelModel own = model_of_piece(model, piece);
            if (tinted) {
                std::ranges::fill(own.palette, VoxelType{tint});
            }
            shard.skin = VoxelSkin::of(own, kShardGrain);
        }
    }
    return made;
}

void Shards::show(float spread, VoxelScene& scene) const {
    for (const Shard& shard : shards) {
        const glm::vec3 centre = shard.centre + (shard.centre - middle) * spread;
        if (shard.skin != nullptr) {
            scene.movers.push_back({shard.skin.get(), glm::translate(glm::mat4(1.0F), centre)});
            continue;
        }
        for (std::size_t i = 0; i < shard.voxels.size(); ++i) {
            scene.cubes.push_back({centre + shard.voxels[i], 1.0F, {1.0F, 0.0F, 0.0F, 0.0F}, shard.colours[i]});
        }
    }
}

ShardBurst::ShardBurst(std::shared_ptr<const Shards> shards)
    : shards_(std::move(shards)), cubes_(kPreviewDebris), pieces_(kPreviewDebris) {
    // Enough to throw a piece about as far as the model is wide.
    const float speed = std::sqrt(kPreviewDebris.gravity * shards_->radius);
    Rng rng(Seed{1});
    for (const Shards::Shard& shard : shards_->shards) {
        const glm::vec3 way = (shard.centre - shards_->middle) / shards_->radius + rng.direction() * 0.2F;
        const glm::vec3 velocity = (way * 0.75F + kUp * 0.6F) * speed;
        if (shard.skin != nullptr) {
            pieces_.add({.voxels = shard.voxels,
                         .position = shard.centre,
                         .velocity = velocity,
                         .spin = rng.direction() * 3.0F});
            continue;
        }
        for (std::size_t i = 0; i < shard.voxels.size(); ++i) {
            cubes_.add({{.position = shard.centre + shard.voxels[i], .colour = shard.colours[i]},
                        velocity + rng.direction() * speed * 0.05F,
                        rng.direction() * 9.0F});
        }
    }
}

void ShardBurst::advance(double seconds) {
    owed_ += std::min(seconds, kLongestFrameSeconds);
    while (owed_ >= kTickSeconds && !at_rest()) {
        cubes_.step();
        pieces_.step();
        owed_ -= kTickSeconds;
        ++tick_;
    }
}

bool ShardBurst::at_rest() const {
    return tick_ >= kLongestBurstTicks ||
           (cubes_.awake_count() == 0 && std::ranges::all_of(pieces_.poses(), &PiecePose::asleep));
}

void ShardBurst::show(VoxelScene& scene) const {
    for (const PiecePose& pose : pieces_.poses()) {
        const glm::mat4 matrix = glm::translate(glm::mat4(1.0F), pose.position) * glm::mat4_cast(pose.rotation);
        scene.movers.push_back({shards_->shards[pose.id - 1].skin.get(), matrix});
    }
    std::vector<CubePose> poses;
    cubes_.write_poses(poses);
    for (const CubePose& pose : poses) {
        scene.cubes.push_back(pose);
    }
}

}  // namespace wildseed::editor
