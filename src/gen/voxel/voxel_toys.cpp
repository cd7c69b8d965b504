#include "gen/voxel/voxel_toys.hpp"

#include <utility>

#include "gen/voxel/catalogue.hpp"
#include "gen/voxel/workshop.hpp"

namespace wildseed {
namespace {

toybox::Livery livery_of(const VoxelProfile& profile, Seed seed) {
    toybox::ToyColours own = toybox::usual_colours(profile);
    if (profile.shape == VoxelShape::house && !profile.main && !profile.light && !profile.dark) {
        const auto schemes = toybox::house_schemes();
        own = schemes[Rng{seed.derive("scheme")}.below(static_cast<int>(schemes.size()))];
    }
    return {{profile.main.value_or(own[0])}, {profile.light.value_or(own[1])}, {profile.dark.value_or(own[2])}};
}

}  // namespace

VoxelToy make_voxel_toy(const VoxelProfile& profile, Seed seed) {
    toybox::Workshop shop{profile, seed, livery_of(profile, seed)};
    toybox::toy_recipes()[static_cast<std::size_t>(profile.shape)].make(shop);
    return std::move(shop).finish();
}

}  // namespace wildseed
