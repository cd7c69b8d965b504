#include "gen/character/character_profile.hpp"

#include "core/figure/humanoid.hpp"
#include "core/heredity.hpp"
#include "gen/character/wardrobe/catalogue.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kEitherWay{-1.0F, 1.0F};
constexpr Limits<float> kShare{0.0F, 1.0F};
constexpr std::size_t kMostExtras = 16;

void declare_variety(Fields& f, float& variety) {
    f.number("variety", variety, kShare, "How far the seed moves the numbers above; 0 keeps them exactly");
    keep_fixed(f, {"variety"});
}

void declare_colour(Fields& f, Fields::Text key, Colour& colour, Fields::Text help) {
    f.colour(key, colour, help);
    if (colour == kAnyColour) {
        keep_fixed(f, {key});
    }
}

std::array<Fields::Text, kHumanBones> bone_names() {
    std::array<Fields::Text, kHumanBones> names;
    for (int bone = 0; bone < kHumanBones; ++bone) {
        names[bone] = human_bone_name(bone);
    }
    return names;
}

}  // namespace

void BodyTraits::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 3> kSexes{"any", "female", "male"};
    f.choice("sex", sex, kSexes, "With any, men come out a little over the height, and women under");
    f.number("height", height, {1.4F, 2.15F}, "Metres to the top of the skull");
    f.number("build", build, kEitherWay, "From slight to stout");
    f.number("shoulders", shoulders, kEitherWay, "From narrow to broad and strong");
    f.number("legs", legs, kEitherWay, "From short to long");
    f.number("head", head, kEitherWay, "From small to large");
    f.number("age", age, {20.0F, 80.0F}, "Years; they line the face and grey hair that is left to the seed");
    declare_variety(f, variety);
}

void FaceTraits::declare(Fields& f) {
    f.number("length", length, kEitherWay, "Of the lower face");
    f.number("jaw", jaw, kEitherWay, "From tapering to square");
    f.number("chin", chin, kEitherWay, "From pointed to blunt");
    f.number("cheeks", cheeks, kEitherWay, "From hollow to round");
    f.number("nose", nose, kEitherWay, "From small to large");
    f.number("nose_bridge", nose_bridge, kEitherWay, "From scooped to high");
    f.number("eye_size", eye_size, kEitherWay, "From small to large");
    f.number("eye_opening", eye_opening, kEitherWay, "From narrow to round");
    f.number("eye_tilt", eye_tilt, kEitherWay, "The outer corners, from drooping to lifted");
    f.number("eye_spacing", eye_spacing, kEitherWay, "From close to wide");
    f.number("lid_droop", lid_droop, kEitherWay, "The upper lids, from alert to sleepy");
    f.number("brow_weight", brow_weight, kEitherWay, "From fine to heavy");
    f.number("brow_slant", brow_slant, kEitherWay, "From gentle to stern");
    f.number("brow_arch", brow_arch, kEitherWay, "From straight to arched");
    f.number("mouth", mouth, kEitherWay, "From narrow to wide");
    f.number("ear_size", ear_size, kEitherWay, "From small to large");
    f.number("ear_point", ear_point, {0.0F, 1.6F}, "0 is round; 1 is an elf's");
    f.number("beard", beard, kShare, "A tuft on the chin; from 0.4 a moustache too, and from 0.6 stubble");
    f.number("freckles", freckles, kShare, "Across the nose and cheeks");
    f.number("weariness", weariness, kShare, "Dark rings, and no light in the eyes");
    declare_variety(f, variety);
}

void HairTraits::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 5> kFringes{"any", "pointed", "blunt", "curtains", "swept"};
    f.choice("style", style, kStyleNames, "Under a hat, tied hair is worn low");
    f.choice("fringe", fringe, kFringes, "How it falls over the forehead");
    f.number("sweep", sweep, kEitherWay, "Of the fringe, to the right or the left");
    declare_variety(f, variety);
}

void Features::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 5> kHorns{"any", "none", "nubs", "swept", "curled"};
    static constexpr std::array<Fields::Text, 5> kBeasts{"any", "none", "cat", "fox", "hare"};
    f.choice("horns", horns, kHorns, "With any there are always some");
    f.choice("beast", beast, kBeasts, "An animal's ears and tail; with any there are always some");
}

void Colouring::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 4> kComplexions{"natural", "sylvan", "ember", "ashen"};
    f.choice("complexion", complexion, kComplexions, "The palettes from which the seed fills in whatever is black");
    declare_colour(f, "skin", skin, "In full light");
    declare_colour(f, "hair_root", hair_root, "At the crown");
    declare_colour(f, "hair_tip", hair_tip, "At the ends");
    declare_colour(f, "eyes", eyes, "The iris");
    declare_colour(f, "shirt", shirt, "The top");
    declare_colour(f, "outer", outer, "Coats, vests and hats");
    declare_colour(f, "skirt", skirt, "Skirts and wide trousers");
    declare_colour(f, "trousers", trousers, "Trousers and stockings");
    declare_colour(f, "leather", leather, "Boots, belts and bags");
    declare_colour(f, "accent", accent, "Scarves, capes and ribbons");
    declare_colour(f, "trim", trim, "Hems and buckles");
}

void Outfit::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 6> kFamilies{"any", "adventurer", "village", "shrine", "knight", "night"};
    f.choice("family", family, kFamilies, "Fills the slots that say any; by itself it never picks night");
    for (std::size_t slot = kSlotNames.size(); slot-- > 0;) {
        f.choice_index(kSlotNames[slot], garments[slot], garment_names(static_cast<Slot>(slot)), "What is worn there");
    }
    f.number("hem", hem, kEitherWay, "Of skirts, coats and boots, from short to long");
    f.number("fullness", fullness, kEitherWay, "Of breeches, from close to baggy");
    f.number("tatters", tatters, kShare, "Torn hems and faded dyes");
    declare_variety(f, variety);
}

void Extra::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 3> kUses{"garment", "hair", "prop"};
    static constexpr std::array<Fields::Text, 2> kBodies{"female", "male"};
    static constexpr std::array<Fields::Text, 2> kStances{"t-pose", "a-pose"};
    static const std::array<Fields::Text, kHumanBones> kBones = bone_names();
    constexpr Limits<float> kOffset{-3.0F, 3.0F};
    constexpr Limits<float> kTurn{-180.0F, 180.0F};
    f.choice("use", use, kUses, "A garment bends with the body; hair replaces the person's own; a prop is rigid");
    f.text("file", file, "A .glb, .gltf or .vrm, relative to this profile");
    if (use == Use::prop) {
        f.choice_index("bone", bone, kBones, "The model's origin goes here");
    } else {
        int body = made_for == BodyTraits::Sex::male ? 1 : 0;
        f.choice_index("made_for", body, kBodies, "The mannequin that it was modelled on");
        made_for = body == 1 ? BodyTraits::Sex::male : BodyTraits::Sex::female;
    }
    if (use == Use::garment) {
        f.choice("stance", stance, kStances, "How the mannequin held its arms");
    }
    declare_colour(f, "colour", colour, "Dyes it, keeping its pattern; black keeps its own colours");
    f.number("scale", scale, {0.001F, 100.0F}, "Applied first");
    f.number("pitch", turn.x, kTurn, "Degrees about X");
    f.number("yaw", turn.y, kTurn, "Degrees about Y");
    f.number("roll", turn.z, kTurn, "Degrees about Z");
    f.number("x", offset.x, kOffset, "Metres to the person's left");
    f.number("y", offset.y, kOffset, "Metres up");
    f.number("z", offset.z, kOffset, "Metres forwards");
    keep_fixed(f, {"scale", "pitch", "yaw", "roll", "x", "y", "z"});
}

void CharacterProfile::declare(Fields& f) {
    f.part("body", body, "Size and shape");
    f.part("face", face, "The skull, and what is drawn on it");
    f.part("hair", hair, "The cut");
    f.part("features", features, "Horns, and animals' ears and tails");
    f.part("outfit", outfit, "A garment for each slot");
    f.part("colours", colours, "Black leaves a colour to the seed");
    f.list("extra", extras, kMostExtras, "Garments, hair and props from files");
}

}  // namespace wildseed
