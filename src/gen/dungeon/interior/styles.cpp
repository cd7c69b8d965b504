#include "gen/dungeon/interior/styles.hpp"

#include "core/math.hpp"

namespace wildseed::decor {
namespace {

// clang-format off
// Each has: floor, low, middle, frieze, ceiling, beams, trim and pillar; cloth, its trim, enamel and the two lights;
// ambient light and haze.
constexpr std::array<Style, kThemeNames.size() * kStylesPerTheme> kStyles{{
    {RoomTheme::parlour, 0,  // Teal wallpaper.
     {0xa07450}, {0x744c36}, {0xffffff}, {0x90acb8}, {0x806858}, {0x744c36}, {0xa87448}, {0x566470},
     {0xa8404c}, {0x33406b}, {0x3c8070}, {0xffbc78}, {0x70d8ff},
     {0.065F, 0.09F, 0.175F}, {0.03F, 0.085F, 0.14F}},
    {RoomTheme::parlour, 1,  // Rose stripes.
     {0x94684c}, {0x5c4038}, {0xa85060}, {0xd8c4a4}, {0x8c7464}, {0x684434}, {0x906040}, {0x7c5038},
     {0x2c7c78}, {0x7c3c48}, {0xb04850}, {0xffc488}, {0x78c8ff},
     {0.075F, 0.09F, 0.18F}, {0.05F, 0.07F, 0.14F}},
    {RoomTheme::parlour, 2,  // Midnight blue, with stars.
     {0xa07450}, {0x486c70}, {0x44589c}, {0xb8c0c0}, {0x786c68}, {0x744c36}, {0x689490}, {0x845838},
     {0xa85838}, {0x2c5c68}, {0xd8a848}, {0xffb870}, {0x88e8e0},
     {0.075F, 0.09F, 0.165F}, {0.035F, 0.07F, 0.15F}},
    {RoomTheme::washhouse, 0,  // Blue and cream.
     {0xffffff}, {0x4884b4}, {0xe0d8c0}, {0x90acb8}, {0x98acb0}, {0x54748c}, {0x34587c}, {0x566470},
     {0xd8a848}, {0x4870a8}, {0x3c6ca0}, {0xffc890}, {0x70d8ff},
     {0.045F, 0.085F, 0.165F}, {0.04F, 0.11F, 0.17F}},
    {RoomTheme::washhouse, 1,  // Sea green.
     {0xf0fff0}, {0x348c80}, {0xc8dcc8}, {0x84a8a0}, {0x90a8a0}, {0x40706c}, {0xc89440}, {0x406064},
     {0xc86860}, {0x3c8c84}, {0xc06050}, {0x90f0e8}, {0xffb068},
     {0.045F, 0.09F, 0.15F}, {0.03F, 0.115F, 0.14F}},
    {RoomTheme::washhouse, 2,  // Coral.
     {0xfff0e8}, {0xc06860}, {0xe8d4bc}, {0x9ca0b8}, {0xa8a0ac}, {0x5c6488}, {0x3c6c74}, {0x545c7c},
     {0x58a098}, {0xb04850}, {0x58a098}, {0xffcc98}, {0x80c0ff},
     {0.06F, 0.08F, 0.17F}, {0.06F, 0.09F, 0.17F}},
    {RoomTheme::works, 0,  // Blue plate.
     {0x7c8894}, {0x48647c}, {0x84a0b0}, {0x687c8c}, {0x687480}, {0x985038}, {0xd8a840}, {0x985038},
     {0xd8a840}, {0x303444}, {0xc06050}, {0xffac58}, {0x58e0e8},
     {0.055F, 0.085F, 0.155F}, {0.075F, 0.07F, 0.095F}},
    {RoomTheme::works, 1,  // Brick.
     {0x748488}, {0x407068}, {0xc87050}, {0x789090}, {0x607074}, {0x3c645c}, {0xd8a840}, {0x3c645c},
     {0xd8a840}, {0x303444}, {0x3c8070}, {0xffbc70}, {0x60d8ff},
     {0.055F, 0.09F, 0.16F}, {0.07F, 0.075F, 0.1F}},
    {RoomTheme::works, 2,  // Copper and verdigris.
     {0x887c7c}, {0x3c7c7c}, {0xc88860}, {0x5c9490}, {0x6c6870}, {0x485470}, {0xc85040}, {0x485470},
     {0xe8dcc0}, {0xb04038}, {0xd8a848}, {0x98e8f0}, {0xff9848},
     {0.065F, 0.08F, 0.15F}, {0.04F, 0.09F, 0.12F}},
    {RoomTheme::undercroft, 0,  // Blue limestone.
     {0x8890a0}, {0x70788c}, {0x98a0b0}, {0x98a0b0}, {0x8088a0}, {0xa8a8b0}, {0xb4b0ac}, {0xa8a8b0},
     {0xa03848}, {0xe0b875}, {0x484c60}, {0xffac60}, {0x58e0f0},
     {0.06F, 0.085F, 0.19F}, {0.035F, 0.065F, 0.15F}},
    {RoomTheme::undercroft, 1,  // Sandstone.
     {0x9c8c80}, {0x8c7464}, {0xc0a480}, {0xc0a480}, {0xa08870}, {0xc8b498}, {0xd0bc9c}, {0xc0ac90},
     {0x3c5ca0}, {0xe0b875}, {0x484c60}, {0xffb870}, {0xa890ff},
     {0.07F, 0.08F, 0.19F}, {0.06F, 0.055F, 0.15F}},
    {RoomTheme::undercroft, 2,  // Moss.
     {0x788c98}, {0x507878}, {0x809ca8}, {0x809ca8}, {0x6c8494}, {0x98a8b0}, {0xa8b4b4}, {0x94a4ac},
     {0x80488c}, {0xe0b875}, {0x484c60}, {0xffac70}, {0x68f0d8},
     {0.05F, 0.095F, 0.16F}, {0.025F, 0.09F, 0.115F}},
}};
// clang-format on

}  // namespace

const Style& style_of(int number) {
    return kStyles[number];
}

glm::vec3 light_colour(Colour colour) {
    const glm::vec3 c = colour.encoded();
    return {power(c.r, 2.2F), power(c.g, 2.2F), power(c.b, 2.2F)};
}

}  // namespace wildseed::decor
