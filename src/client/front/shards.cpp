#include "client/front/shards.hpp"

#include "sim/voxel/fracture.hpp"

namespace wildseed::front {
namespace {

constexpr std::size_t kLeastVoxelsInABody = 14;
constexpr float kLeastLandmarkShare = 0.85F;

std::vector<Shard> shards_of(const VoxelModel& model, float grain, std::span<const VoxelPiece> pieces) {
    std::vector<Shard> shards;
    for (const VoxelPiece& piece : pieces) {
        Shard& shard = shards.emplace_back(Shard{model_of_piece(model, piece), piece.centre_of_mass, {}, {}});
        shard.middles.reserve(piece.voxels.size());
        for (const Voxel& voxel : piece.voxels) {
            shard.middles.push_back(model.centre_of(voxel.cell) - piece.centre_of_mass);
        }
        if (piece.voxels.size() >= kLeastVoxelsInABody) {
            shard.skin = VoxelSkin::of(shard.model, grain, 2);
        }
    }
    return shards;
}

}  // namespace

int PieceAllowance::pieces_for(const Breakage& breakage) const {
    const float share = std::clamp(free, breakage.landmark ? kLeastLandmarkShare : 0.0F, 1.0F);
    return static_cast<int>(std::ceil(std::max(breakage.pieces * fineness * share, 1.0F)));
}

std::vector<Shard> break_evenly(const VoxelModel& model, float grain, int pieces, Seed seed) {
    return shards_of(model, grain, fracture(model, pieces, seed));
}

std::vector<Shard> break_at_blow(const VoxelModel& model, float grain, const Breakage& breakage, int pieces,
                                 Seed seed) {
    const std::vector<Voxel> voxels = model.voxels();
    if (voxels.empty()) {
        return {};
    }
    Rng rng(seed);
    const auto from_blow = [&](glm::ivec3 cell) {
        return glm::distance(glm::vec3(breakage.matrix * glm::vec4(model.centre_of(cell), 1.0F)), breakage.blow);
    };
    const auto any_cell = [&] { return voxels[rng.below(static_cast<int>(voxels.size()))].cell; };
    // Each seed is the nearer of two to the blow, so a steeple far from it topples in one.
    std::vector<glm::ivec3> seeds(pieces);
    std::ranges::generate(seeds, [&] { return std::ranges::min({any_cell(), any_cell()}, {}, from_blow); });
    return shards_of(model, grain, fracture_from(model, seeds));
}

}  // namespace wildseed::front
