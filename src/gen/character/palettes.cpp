#include "gen/character/palettes.hpp"

#include <span>

#include "core/image.hpp"
#include "core/random.hpp"

namespace wildseed {
namespace {

using Hex = std::uint32_t;
using Complexion = Colouring::Complexion;

struct HairColours {
    Hex root;
    Hex tip;
};

/// Two or three colours and one accent.
struct Dyes {
    Hex shirt;
    Hex outer;
    Hex skirt;
    Hex trousers;
    Hex leather;
    Hex accent;
    Hex trim;
};

struct Stock {
    std::span<const Hex> skins;
    std::span<const HairColours> hairs;
    std::span<const Hex> eyes;
};

constexpr auto kNaturalSkins =
    std::to_array<Hex>({0xffe9dc, 0xffe4d0, 0xffe2cc, 0xfadcc4, 0xf2cca8, 0xe6b48c, 0xcf9670, 0xb07a58, 0x8e5e44});
constexpr auto kSylvanSkins = std::to_array<Hex>({0xffe9dc, 0xfff0e4, 0xfbe6d0, 0xf0d4b0, 0xc99874, 0xb8a0b8});
constexpr auto kEmberSkins = std::to_array<Hex>({0xf4b4a0, 0xe08c78, 0xffdcd0, 0xc8b0dc, 0xa8b4dc, 0xc4785c});
constexpr auto kAshenSkins = std::to_array<Hex>({0xc4d0c4, 0xbcc8cc, 0xc8c8d4, 0xa8b4a4, 0x98a0a4});

constexpr auto kNaturalHair = std::to_array<HairColours>({{0x343a58, 0x46567e},
                                                          {0xd8663c, 0xf6a458},
                                                          {0xe8c078, 0xf6dea4},
                                                          {0x4a2c48, 0x8c4470},
                                                          {0x6c4430, 0xa4704c},
                                                          {0x2e2a36, 0x504658},
                                                          {0x9c6840, 0xd4a068},
                                                          {0xa83438, 0xe06858},
                                                          {0xf0a8b8, 0xfcd4cc},
                                                          {0x44302c, 0x745044},
                                                          {0x3c6c78, 0x78b8b0}});
constexpr auto kSylvanHair = std::to_array<HairColours>({{0xdcd8f2, 0xa9b4ee},
                                                         {0xf0dca0, 0xfcf0cc},
                                                         {0x78a878, 0xc8e0a0},
                                                         {0xe8ecf0, 0xb8dce4},
                                                         {0x2c3450, 0x5870a8},
                                                         {0xd89858, 0xf4d088}});
constexpr auto kEmberHair = std::to_array<HairColours>(
    {{0x2e2634, 0x783848}, {0xece4e8, 0xe8b0b8}, {0x8c2838, 0xf07848}, {0x44346c, 0x9068c0}, {0x283c58, 0x48a0b0}});
constexpr auto kAshenHair = std::to_array<HairColours>(
    {{0x40444c, 0x6c7478}, {0x9ca0a8, 0xc8ccc8}, {0x584c48, 0x847868}, {0x383448, 0x646080}});

constexpr auto kBrightEyes =
    std::to_array<Hex>({0x8a5ce0, 0xe09a30, 0x2cb08c, 0x3c8ee0, 0xf0b030, 0x9c6038, 0x68a838, 0xd85870, 0x58b8d0});
constexpr auto kEmberEyes = std::to_array<Hex>({0xf0b030, 0xe84838, 0xf07828, 0xc060e0});
constexpr auto kAshenEyes = std::to_array<Hex>({0xd8e070, 0xa8e0d8, 0xe0b858});

constexpr auto kDyes = std::to_array<Dyes>({
    {0xfbf6ee, 0x3c4a86, 0x5a6cb0, 0x37334a, 0x6a4a44, 0xc8486a, 0xecc878},
    {0xe6e0d4, 0x44606c, 0x8c9ca0, 0x45404c, 0x64463a, 0xcc4440, 0xd8c8a0},
    {0xf8f0de, 0x4c8468, 0xf0e4c8, 0x54444a, 0x84563a, 0xf2c252, 0xf0dca8},
    {0x4c4858, 0xe8e2d4, 0x4c4858, 0x625658, 0x74503c, 0x3a62a0, 0xd0a450},
    {0xf6ecdc, 0xa83c48, 0x463a50, 0x302a38, 0x5c4038, 0xf0e4cc, 0xd8a048},
    {0xf4ead8, 0xc88438, 0x4c6470, 0x484454, 0x684434, 0x3c8488, 0xf4e0b0},
    {0xf8f0f0, 0x6c4c8c, 0x443c60, 0x38344c, 0x584048, 0xe8b858, 0xe8d0a0},
    {0xfcf4e8, 0x88b4d0, 0x3c5480, 0x4c5068, 0x8c6448, 0xf08c74, 0xfcf0d8},
    {0xe8dcc4, 0x6c7844, 0x9c5840, 0x584c40, 0x5c4030, 0xc85c38, 0xe0c888},
    {0xd8dce4, 0x383c50, 0x883040, 0x484858, 0x484040, 0xb83848, 0xc8ccd8},
    {0xfcf4ec, 0xe498a4, 0x80485c, 0x504058, 0x784c44, 0x68a890, 0xfce8c8},
    {0xf0e8d4, 0x845840, 0x48705c, 0x6c6458, 0x50382c, 0x589470, 0xe0c080},
    {0xfcf8f0, 0x2c8088, 0x2c4860, 0x38404c, 0x704c38, 0xf49848, 0xf0e0b0},
    {0xfcf8f4, 0xf0e8dc, 0xc43c3c, 0x40384c, 0x604038, 0xc43c3c, 0xd8a848},
});

constexpr auto kNightDyes = std::to_array<Dyes>({
    {0xc0ccdc, 0x6c6488, 0x8890b0, 0x8c9cb8, 0x6c5860, 0x9c6478, 0xe4e0d8},
    {0xe0d8c4, 0x845054, 0xa89888, 0xa09888, 0x5c4c48, 0x687c88, 0x94a0ac},
    {0xc4d4c0, 0x486464, 0x788c80, 0x7c9488, 0x585048, 0xb09858, 0xe0dcc8},
    {0xdcc4cc, 0x585470, 0x90788c, 0x988ca0, 0x645058, 0x7888b0, 0xece4e0},
});

Stock stock_of(Complexion complexion) {
    const std::array<Stock, 4> stocks{{{kNaturalSkins, kNaturalHair, kBrightEyes},
                                       {kSylvanSkins, kSylvanHair, kBrightEyes},
                                       {kEmberSkins, kEmberHair, kEmberEyes},
                                       {kAshenSkins, kAshenHair, kAshenEyes}}};
    return stocks[static_cast<std::size_t>(complexion)];
}

Colour colour_of(glm::vec3 encoded) {
    return {Hex{to_byte(encoded.r)} << 16U | Hex{to_byte(encoded.g)} << 8U | to_byte(encoded.b)};
}

/// One of `choices`, drawn again a few times while `clashes`.
template <class T, class Clashes>
const T& draw(std::span<const T> choices, Seed seed, const Clashes& clashes) {
    constexpr int kTries = 6;
    Rng rng(seed);
    const T* choice = nullptr;
    for (int attempt = 0; attempt < kTries && (choice == nullptr || clashes(*choice)); ++attempt) {
        choice = &choices[rng.below(static_cast<int>(choices.size()))];
    }
    return *choice;
}

bool alike(Colour a, Colour b) {
    return glm::distance(a.encoded(), b.encoded()) < 0.24F;
}

void fill(Colour& colour, Colour drawn) {
    colour = colour == kAnyColour ? drawn : colour;
}

void fill_hair(Colouring& colours, const HairColours& drawn, float age) {
    constexpr glm::vec3 kSilver{0.84F, 0.84F, 0.88F};
    const auto aged = [&](Hex hex) {
        return colour_of(glm::mix(Colour{hex}.encoded(), kSilver, ramp(44.0F, 68.0F, age)));
    };
    if (colours.hair_root != kAnyColour) {
        fill(colours.hair_tip, colour_of(colours.hair_root.encoded() * 1.1F + 0.1F));
    }
    fill(colours.hair_root, aged(drawn.root));
    fill(colours.hair_tip, aged(drawn.tip));
}

}  // namespace

void fill_colours(CharacterProfile& person, Seed seed) {
    Colouring& colours = person.colours;
    const Stock stock = stock_of(colours.complexion);
    const auto never = [](Hex) { return false; };
    fill(colours.skin, {draw(stock.skins, seed.derive("skin"), never)});
    fill(colours.eyes, {draw(stock.eyes, seed.derive("eyes"), never)});
    const auto lost_on_skin = [&](const HairColours& hair) { return alike({hair.root}, colours.skin); };
    fill_hair(colours, draw(stock.hairs, seed.derive("hair"), lost_on_skin), person.body.age);

    const bool night = person.outfit.family == Outfit::Family::night;
    const Dyes& dyes =
        draw(night ? std::span<const Dyes>(kNightDyes) : kDyes, seed.derive("dyes"), [&](const Dyes& drawn) {
            return alike({drawn.outer}, colours.hair_root) || alike({drawn.accent}, colours.hair_root);
        });
    fill(colours.shirt, {dyes.shirt});
    fill(colours.outer, {dyes.outer});
    fill(colours.skirt, {dyes.skirt});
    fill(colours.trousers, {dyes.trousers});
    fill(colours.leather, {dyes.leather});
    fill(colours.accent, {dyes.accent});
    fill(colours.trim, {dyes.trim});
}

}  // namespace wildseed
