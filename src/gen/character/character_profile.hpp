#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

namespace wildseed {

/// In a profile, black leaves a colour to the seed.
constexpr Colour kAnyColour{0};

struct BodyTraits {
    enum class Sex : std::uint8_t { any, female, male };

    Sex sex = Sex::any;
    float height = 1.71F;
    float build = 0.0F;
    float shoulders = 0.0F;
    float legs = 0.0F;
    float head = 0.0F;
    float age = 32.0F;
    float variety = 1.0F;

    void declare(Fields& f);
};

/// Unless said otherwise, each runs from -1 to 1.
struct FaceTraits {
    float length = 0.0F;
    float jaw = 0.0F;
    float chin = 0.0F;
    float cheeks = 0.0F;
    float nose = 0.0F;
    float nose_bridge = 0.0F;
    float eye_size = 0.0F;
    float eye_opening = 0.0F;
    float eye_tilt = 0.2F;
    float eye_spacing = 0.0F;
    float lid_droop = 0.0F;
    float brow_weight = 0.0F;
    float brow_slant = 0.0F;
    float brow_arch = 0.0F;
    float mouth = 0.0F;
    float ear_size = 0.0F;
    float ear_point = 0.0F;  ///< From 0, as are the next three.
    float beard = 0.0F;
    float freckles = 0.0F;
    float weariness = 0.0F;
    float variety = 1.0F;

    void declare(Fields& f);
};

struct HairTraits {
    enum class Style : std::uint8_t { any, flowing, bob, ponytail, spiky, parted, twin_tails, bun, braid, crop, wavy };
    static constexpr std::array<std::string_view, 11> kStyleNames{
        "any", "long", "bob", "ponytail", "spiky", "parted", "twin-tails", "bun", "braid", "crop", "wavy"};
    enum class Fringe : std::uint8_t { any, pointed, blunt, curtains, swept };

    Style style = Style::any;
    Fringe fringe = Fringe::any;
    float sweep = 0.0F;
    float variety = 1.0F;

    void declare(Fields& f);
};

struct Features {
    enum class Horns : std::uint8_t { any, none, nubs, swept, curled };
    enum class Beast : std::uint8_t { any, none, cat, fox, hare };

    Horns horns = Horns::none;
    Beast beast = Beast::none;

    void declare(Fields& f);
};

struct Colouring {
    enum class Complexion : std::uint8_t { natural, sylvan, ember, ashen };

    Complexion complexion = Complexion::natural;
    Colour skin;
    Colour hair_root;
    Colour hair_tip;
    Colour eyes;
    Colour shirt;
    Colour outer;
    Colour skirt;
    Colour trousers;
    Colour leather;
    Colour accent;
    Colour trim;

    void declare(Fields& f);
};

/// In the order of putting on.
enum class Slot : std::uint8_t { feet, legs, top, outer, waist, neck, back, head };
constexpr std::array<std::string_view, 8> kSlotNames{"feet", "legs", "top", "outer", "waist", "neck", "back", "head"};

struct Outfit {
    enum class Family : std::uint8_t { any, adventurer, village, shrine, knight, night };
    static constexpr int kAny = 0;

    Family family = Family::any;
    std::array<int, kSlotNames.size()> garments{};  ///< For each slot, a place in `garment_names`.
    float hem = 0.0F;
    float fullness = 0.0F;
    float tatters = 0.0F;
    float variety = 1.0F;

    void declare(Fields& f);
};

/// A model from a file, worn by a generated body.
struct Extra {
    enum class Use : std::uint8_t { garment, hair, prop };
    enum class Stance : std::uint8_t { t_pose, a_pose };

    std::string file;
    Use use = Use::garment;
    BodyTraits::Sex made_for = BodyTraits::Sex::female;
    Stance stance = Stance::t_pose;
    int bone = 0;
    Colour colour;
    float scale = 1.0F;
    glm::vec3 offset{0.0F};
    glm::vec3 turn{0.0F};

    void declare(Fields& f);
};

/// A race, or one person: whatever says "any", is black, or has some `variety` is left to the seed.
struct CharacterProfile {
    static constexpr std::string_view kKind = "character";

    BodyTraits body;
    FaceTraits face;
    HairTraits hair;
    Features features;
    Colouring colours;
    Outfit outfit;
    std::vector<Extra> extras;

    void declare(Fields& f);
};

}  // namespace wildseed
