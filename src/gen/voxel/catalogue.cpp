#include "gen/voxel/catalogue.hpp"

#include "gen/voxel/workshop.hpp"

namespace wildseed::toybox {
namespace {

constexpr ToyColours toy_colours(std::uint32_t main, std::uint32_t light, std::uint32_t dark) {
    return {{{main}, {light}, {dark}}};
}

constexpr ToyColours kBlueLivery = toy_colours(0x2F7DF0, 0x7DBBFF, 0x2149A8);
constexpr ToyColours kRedLivery = toy_colours(0xE8382F, 0xFF7D62, 0x9E2030);

constexpr std::array<ToyColours, 4> kHouseSchemes{
    toy_colours(0xFFF3D8, 0xE88A48, 0x3F9E80),
    toy_colours(0xFFDC98, 0x86789A, 0x4F9860),
    toy_colours(0xFFF8EC, 0xE6B858, 0xB9783F),
    toy_colours(0xFFD6C0, 0xD98050, 0x58A8A0),
};

constexpr std::array<ToyRecipe, kVoxelShapeCount> kToyRecipes{{
    {"soldier", make_soldier},
    {"tank", make_tank},
    {"cannon", make_cannon},
    {"plane", make_plane},
    {"headquarters", make_headquarters},
    {"house", make_house, kHouseSchemes[0]},
    {"barn", make_barn, toy_colours(0xB9783F, 0xE6B858, 0x734630)},
    {"church", make_church, toy_colours(0xFFEBC8, 0xC8683E, 0xD2B48E)},
    {"windmill", make_windmill, toy_colours(0xFFF3D8, 0xD88A48, 0xC8B098)},
    {"well", make_well, toy_colours(0xD2C2A8, 0xE88A48, 0x734630)},
    {"oak", make_round_tree, toy_colours(0x2F8A4C, 0x9CD04C, 0x734630)},
    {"fruit_tree", make_round_tree, toy_colours(0x3C9848, 0xB8DA55, 0x734630)},
    {"poplar", make_poplar, toy_colours(0x257A55, 0x7CC050, 0x734630)},
    {"autumn_tree", make_round_tree, toy_colours(0xD88030, 0xFFD450, 0x734630)},
    {"blossom_tree", make_round_tree, toy_colours(0xE488A8, 0xFFDCE4, 0x734630)},
    {"pine", make_pine, toy_colours(0x1F6E58, 0x6CB860, 0x734630)},
    {"stump", make_stump, toy_colours(0x54403C, 0x54403C, 0x54403C)},
    {"bush", make_bush, toy_colours(0x459A48, 0x68B44A, 0x388A4A)},
    {"tuft", make_tuft, toy_colours(0x84C04C, 0x7CB548, 0x78AF45)},
    {"poppy", make_flower, toy_colours(0xFF5A3C, 0x2B2738, 0x4C9A40)},
    {"daisy", make_flower, toy_colours(0xFFFFFF, 0xFFC23D, 0x4C9A40)},
    {"buttercup", make_flower, toy_colours(0xFFDC4C, 0xFFC23D, 0x4C9A40)},
    {"hedge", make_hedge, toy_colours(0x459A48, 0x68B44A, 0x388A4A)},
    {"fence", make_fence, toy_colours(0xFFF3D8, 0xFFF3D8, 0xE6D5B5)},
    {"sandbags", make_sandbags, toy_colours(0xE9CF98, 0xF8E6B8, 0x9C8068)},
    {"wire", make_wire, toy_colours(0xC4CAD8, 0xB9783F, 0x734630)},
    {"hay", make_hay, toy_colours(0xFFD866, 0xDCA840, 0xC89040)},
    {"sheep", make_sheep, toy_colours(0xFFFFF6, 0xF0ECE0, 0x454358)},
    {"crate", make_crate, toy_colours(0xE9CF98, 0xFFC23D, 0xB9783F)},
    {"crater", make_crater, toy_colours(0xB08C60, 0xD2B07E, 0x7C5638)},
}};

}  // namespace

std::span<const ToyRecipe> toy_recipes() {
    return kToyRecipes;
}

ToyColours usual_colours(const VoxelProfile& profile) {
    if (belongs_to_team(profile.shape)) {
        return profile.team == VoxelTeam::red ? kRedLivery : kBlueLivery;
    }
    return kToyRecipes[static_cast<std::size_t>(profile.shape)].colours;
}

std::span<const ToyColours> house_schemes() {
    return kHouseSchemes;
}

}  // namespace wildseed::toybox
