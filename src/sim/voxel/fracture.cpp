#include "sim/voxel/fracture.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "core/voxel/voxel_mesh.hpp"
#include "sim/voxel/pieces.hpp"

namespace wildseed {
namespace {

/// Groups bid for the free neighbours of their voxels, and the bid nearest to its seed in a straight line is granted
/// first. In a solid block that gives Voronoi cells; round a gap it gives only what a group can reach.
class VoronoiGrowth {
public:
    explicit VoronoiGrowth(const VoxelModel& model)
        : model_(model), free_(model, 1), best_bids_(free_.types.size(), 0) {}

    void plant(glm::ivec3 cell) {
        if (model_.contains(cell) && free_.types[free_.place_of(cell)] != 0) {
            pieces_.push_back({{{cell, std::exchange(free_.types[free_.place_of(cell)], 0)}}});
        }
    }

    std::vector<VoxelPiece> grow() && {
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            bid_round(pieces_[piece].voxels.front().cell, static_cast<int>(piece), 0);
        }
        for (int reach = 0; reach < static_cast<int>(first_bids_.size()); ++reach) {
            while (first_bids_[reach] != kNoBid) {
                const Bid bid = bids_[first_bids_[reach]];
                first_bids_[reach] = bid.next;
                if (std::uint8_t& type = free_.types[free_.place_of(bid.cell)]; type != 0) {
                    pieces_[bid.piece].voxels.push_back({bid.cell, std::exchange(type, 0)});
                    bid_round(bid.cell, bid.piece, reach);
                }
            }
        }
        for (VoxelPiece& piece : pieces_) {
            weigh_piece(model_, piece);
        }
        take_connected_parts(model_, free_, pieces_);
        return std::move(pieces_);
    }

private:
    static constexpr int kNoBid = -1;

    struct Bid {
        glm::ivec3 cell;
        int piece;
        int next;  ///< Another of the same reach.
    };

    /// A reach is a squared distance. It never falls below the one being granted, so a list for each is a queue.
    void bid_round(glm::ivec3 cell, int piece, int least_reach) {
        const glm::ivec3 from_seed = cell - pieces_[piece].voxels.front().cell;
        const int place = free_.place_of(cell);
        for (const glm::ivec3 step : kVoxelFaceNormals) {
            const int neighbour = place + free_.offset_of(step);
            if (free_.types[neighbour] == 0) {
                continue;
            }
            const glm::ivec3 way = from_seed + step;
            const int reach = std::max(way.x * way.x + way.y * way.y + way.z * way.z, least_reach);
            if (best_bids_[neighbour] != 0 && best_bids_[neighbour] <= reach) {
                continue;
            }
            best_bids_[neighbour] = reach;
            if (reach >= static_cast<int>(first_bids_.size())) {
                first_bids_.resize(static_cast<std::size_t>(reach) + 1, kNoBid);
            }
            bids_.push_back({cell + step, piece, std::exchange(first_bids_[reach], static_cast<int>(bids_.size()))});
        }
    }

    const VoxelModel& model_;
    PaddedCells free_;
    std::vector<int> best_bids_;   ///< For each cell; 0 until it has one.
    std::vector<int> first_bids_;  ///< For each reach.
    std::vector<Bid> bids_;
    std::vector<VoxelPiece> pieces_;
};

}  // namespace

std::vector<VoxelPiece> fracture(const VoxelModel& model, int count, Seed seed) {
    std::vector<Voxel> voxels = model.voxels();
    const int total = static_cast<int>(voxels.size());
    Rng rng{seed.derive("fracture")};
    VoronoiGrowth growth(model);
    for (int picked = 0; picked < std::min(std::max(count, 1), total); ++picked) {
        std::swap(voxels[picked], voxels[picked + rng.below(total - picked)]);
        growth.plant(voxels[picked].cell);
    }
    return std::move(growth).grow();
}

std::vector<VoxelPiece> fracture_from(const VoxelModel& model, std::span<const glm::ivec3> seeds) {
    VoronoiGrowth growth(model);
    for (const glm::ivec3 cell : seeds) {
        growth.plant(cell);
    }
    return std::move(growth).grow();
}

std::vector<VoxelPiece> connected_parts(const VoxelModel& model) {
    PaddedCells cells(model, 1);
    std::vector<VoxelPiece> parts;
    take_connected_parts(model, cells, parts);
    return parts;
}

}  // namespace wildseed
