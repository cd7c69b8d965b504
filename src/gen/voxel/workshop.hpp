#pragma once

#include <algorithm>
#include <string>

#include "core/random.hpp"
#include "core/voxel/voxel_toy.hpp"
#include "gen/voxel/canvas.hpp"
#include "gen/voxel/voxel_profile.hpp"

namespace wildseed::toybox {

constexpr float kThinToyScale = 1.25F;  ///< Planes and cannons are thin, so they get bigger voxels.

struct Livery {
    Ink main;
    Ink light;
    Ink dark;
};

/// One toy in the making.
struct Workshop {
    const VoxelProfile& profile;
    Seed seed;
    Livery inks;
    Rng rng{seed.derive("shape")};
    Canvas body;
    VoxelToy toy;  ///< With every part but the body, so far.

    [[nodiscard]] bool red() const { return profile.team == VoxelTeam::red; }

    /// The profile's length or height, made no less than `least`; or `usual` if it has none.
    [[nodiscard]] int length(int usual, int least) const {
        return profile.length == 0 ? usual : std::max(profile.length, least);
    }
    [[nodiscard]] int height(int usual, int least) const {
        return profile.height == 0 ? usual : std::max(profile.height, least);
    }

    /// One of a few even steps from 0 to 1, fixed for a place. Few, because each shade takes a type of the palette.
    [[nodiscard]] float speckle(int a, int b) const {
        constexpr int kSteps = 6;
        return (static_cast<float>(Rng{seed.at(a, b)}.below(kSteps)) + 0.5F) / kSteps;
    }

    /// Adds a moving part. `hub` is the point of `canvas` that becomes its origin.
    void add_part(VoxelPart part, const Canvas& canvas, glm::vec3 hub = glm::vec3(0.0F));

    /// Adds the body, and gives all parts one palette.
    VoxelToy finish() &&;
};

// Each draws a shape, or a family of them.
void make_soldier(Workshop& shop);
void make_tank(Workshop& shop);
void make_cannon(Workshop& shop);
void make_plane(Workshop& shop);
void make_headquarters(Workshop& shop);

void make_house(Workshop& shop);
void make_barn(Workshop& shop);
void make_church(Workshop& shop);
void make_windmill(Workshop& shop);
void make_well(Workshop& shop);

void make_round_tree(Workshop& shop);
void make_poplar(Workshop& shop);
void make_pine(Workshop& shop);
void make_stump(Workshop& shop);
void make_bush(Workshop& shop);
void make_tuft(Workshop& shop);
void make_flower(Workshop& shop);
void make_hedge(Workshop& shop);

void make_fence(Workshop& shop);
void make_sandbags(Workshop& shop);
void make_wire(Workshop& shop);
void make_hay(Workshop& shop);
void make_sheep(Workshop& shop);
void make_crate(Workshop& shop);
void make_crater(Workshop& shop);

/// The team's roundel or diamond at (u, v) from its middle, on a `field`.
Ink emblem(const Workshop& shop, int u, int v, Ink field);

/// A flag on a pole that stands on `foot`. It flies towards -X, or `sideways` along Z.
void raise_flag(Workshop& shop, glm::ivec3 foot, int pole, bool sideways);

}  // namespace wildseed::toybox
