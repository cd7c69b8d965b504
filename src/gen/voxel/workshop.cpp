#include "gen/voxel/workshop.hpp"

#include <cstdlib>
#include <utility>

namespace wildseed::toybox {
namespace {

VoxelPalette palette_so_far(const VoxelToy& toy) {
    return toy.parts.empty() ? VoxelPalette(1) : toy.parts.back().model.palette;
}

}  // namespace

void Workshop::add_part(VoxelPart part, const Canvas& canvas, glm::vec3 hub) {
    part.model = canvas.model(palette_so_far(toy));
    part.model.pivot += hub;
    toy.parts.push_back(std::move(part));
}

VoxelToy Workshop::finish() && {
    toy.parts.insert(toy.parts.begin(), {"body", body.model(palette_so_far(toy))});
    // What was drawn below the ground, such as a plane's wheels, lifts the whole toy.
    VoxelModel& whole = toy.parts.front().model;
    const float lift = std::exchange(whole.pivot.y, 0.0F);
    for (std::size_t i = 1; i < toy.parts.size(); ++i) {
        toy.parts[i].model.palette = whole.palette;
        toy.parts[i].rest.translation.y += lift;
    }
    for (VoxelMuzzle& muzzle : toy.muzzles) {
        muzzle.position.y += lift;
    }
    toy.scale *= profile.size;
    return std::move(toy);
}

Ink emblem(const Workshop& shop, int u, int v, Ink field) {
    const int diamond = std::abs(u) + std::abs(v);
    if (shop.red() ? diamond < 3 : radial(u, v) < 1.5F) {
        return shop.red() ? kBrass : shop.inks.dark;
    }
    const bool on_border = shop.red() ? diamond < 4 : radial(u, v) < 3.4F;
    return on_border ? kCream : field;
}

void raise_flag(Workshop& shop, glm::ivec3 foot, int pole, bool sideways) {
    shop.body.box(foot.x, {foot.y, foot.y + pole}, foot.z, kCream);
    shop.body.set(foot + glm::ivec3(0, pole + 1, 0), kBrass);
    for (int u = 1; u <= 13; ++u) {
        const int wave = nearest_whole(sine(static_cast<float>(u) * 0.42F) * 0.9F);
        const int side = shop.red() ? -u : u;
        const glm::ivec3 column = foot + (sideways ? glm::ivec3(wave, pole - 4, side) : glm::ivec3(-u, pole - 4, wave));
        for (int v = -4; v <= 4; ++v) {
            const bool cut_away = shop.red() ? u - 10 > std::abs(v) : u + std::abs(v) > 16;
            if (!cut_away) {
                shop.body.set(column + glm::ivec3(0, v, 0), emblem(shop, u - 5, v, shop.inks.main));
            }
        }
    }
}

}  // namespace wildseed::toybox
