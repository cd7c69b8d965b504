#include "client/front/toy_portraits.hpp"

#include "client/front/toy_chest.hpp"
#include "render/voxel/voxel_renderer.hpp"

namespace wildseed::front {
namespace {

constexpr int kToyPortraitSide = 256;

/// Two stacks of coins, and an arrow that points up.
VoxelModel upgrade_model(Team team) {
    VoxelModel model({26, 20, 14});
    model.pivot = {13.0F, 0.0F, 7.0F};
    model.palette = {
        {}, {{0xFFC23D}}, {{0xD9912A}}, {{0xFFE590}}, {kTeamMain[ordinal(team)]}, {kTeamLight[ordinal(team)]}};
    const auto stack = [&](glm::ivec2 middle, int height) {
        for (int cell = 0; cell < 81 * height; ++cell) {
            const glm::ivec3 at(cell % 9 - 4, cell / 81, cell / 9 % 9 - 4);
            const float out = glm::length(glm::vec2(flat(at)));
            const std::uint8_t coin = at.y % 2 == 0 ? 1 : 2;
            if (out < 4.6F) {
                model.set(at + glm::ivec3(middle.x, 0, middle.y), at.y == height - 1 && out < 2.9F ? 3 : coin);
            }
        }
    };
    stack({5, 5}, 11);
    stack({11, 9}, 5);
    for (int y = 0; y < 20; ++y) {
        const int half = y < 13 ? 2 : 19 - y;
        for (int cell = 0; cell < 3 * (2 * half + 1); ++cell) {
            model.set({19 - half + cell / 3, y, 3 + cell % 3}, y < 13 ? 4 : 5);
        }
    }
    return model;
}

}  // namespace

ToyPortraits::ToyPortraits(VoxelRenderer& renderer, ToyChest& chest) {
    for (const Team team : kTeams) {
        const auto portrait = [&](const DressedToy& toy, float turn) {
            std::vector<VoxelInstance> parts;
            toy.show({.matrix = toy.matrix({.yaw = team == Team::blue ? -turn : 180.0F + turn})}, {}, parts);
            return OverlayPicture(renderer.portrait(parts, kToyPortraitSide));
        };
        for (const UnitKind kind : kUnitKinds) {
            const VoxelStance stance = kind == UnitKind::soldier ? VoxelStance::aim : VoxelStance::march;
            purchases_.push_back(portrait(chest.unit(kind, team, stance), kind == UnitKind::plane ? 48.0F : 34.0F));
        }
        const SkinPointer coins = VoxelSkin::of(upgrade_model(team), 0.03F);
        const VoxelInstance upgrade{coins.get(), glm::mat4_cast(rotation_about(kUp, 0.2F))};
        purchases_.emplace_back(renderer.portrait({&upgrade, 1}, kToyPortraitSide));
        badges_.push_back(portrait(chest.unit(UnitKind::soldier, team), 60.0F));
    }
}

}  // namespace wildseed::front
