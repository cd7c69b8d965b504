#include "gen/creature/creature_profile.hpp"

#include <array>

#include "core/heredity.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kShare{0.0F, 1.0F};

}  // namespace

void CreatureProfile::Body::declare(Fields& f) {
    f.number("length", length, {0.4F, 1.3F}, "From shoulder to hip");
    f.number("depth", depth, {0.25F, 0.8F}, "Of the chest; the rest of the height is leg");
    f.number("width", width, {0.2F, 0.8F}, "Of the chest");
    f.number("waist", waist, {0.4F, 1.1F}, "Depth of the loins, as a share of the chest's");
    f.number("rump", rump, {0.7F, 1.25F}, "Height of the hindquarters");
    f.number("haunch", haunch, {0.6F, 1.6F}, "Bulk of the thighs");
    f.number("hump", hump, {0.0F, 0.15F}, "How far the withers stand up");
}

void CreatureProfile::Legs::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 2> kFeet{"hoof", "paw"};
    f.choice("foot", foot, kFeet, "Hooves have long shanks, and paws short ones; a bird has toes");
    f.number("thickness", thickness, {0.01F, 0.08F}, "Radius of a shank");
    f.number("crouch", crouch, kShare, "How far the hind legs are folded; from about a half, it hops");
}

void CreatureProfile::Neck::declare(Fields& f) {
    f.number("length", length, {0.2F, 0.9F}, "From the shoulders to the middle of the skull");
    f.number("thickness", thickness, {0.03F, 0.35F}, "Radius");
    f.number("rise", rise, {-15.0F, 85.0F}, "Degrees above level");
    f.number("curve", curve, {0.0F, 0.8F}, "How far it bends in an S");
}

void CreatureProfile::Head::declare(Fields& f) {
    f.number("size", size, {0.06F, 0.35F}, "Radius of the skull, as a share of height");
    f.number("droop", droop, {-10.0F, 45.0F}, "Degrees by which the nose points down");
    f.number("muzzle", muzzle, {0.1F, 3.5F}, "How far the muzzle or beak stands out");
    f.number("muzzle_width", muzzle_width, {0.2F, 0.85F}, "Its radius at the root");
    f.number("tip", tip, {0.12F, 0.5F}, "A muzzle's radius at the tip");
    f.number("cheeks", cheeks, {0.3F, 0.8F}, "Radius");
    f.number("nose", nose, {0.06F, 0.45F}, "Radius; from 0.3 it is a flat snout with nostrils");
    f.number("fangs", fangs, {0.0F, 0.5F}, "Length");
}

void CreatureProfile::Eyes::declare(Fields& f) {
    f.number("size", size, {0.1F, 0.4F}, "Half the width");
    f.number("openness", openness, {0.3F, 1.1F}, "Height as a share of width");
    f.number("aside", aside, {28.0F, 75.0F}, "Degrees round from the nose");
    f.number("slant", slant, {-20.0F, 35.0F}, "Degrees by which the outer corner rises");
    f.number("pupil", pupil, {0.1F, 0.9F}, "Width, as a share of the iris");
    f.number("scowl", scowl, kShare, "How far the upper lid comes down towards the nose");
    f.colour("colour", colour, "Of the iris");
}

void CreatureProfile::Ears::declare(Fields& f) {
    f.number("length", length, {0.0F, 4.0F}, "0 for none");
    f.number("width", width, {0.15F, 0.7F}, "Half the width");
    f.number("spread", spread, {0.0F, 120.0F}, "Degrees out from upright");
    f.number("widest", widest, {0.15F, 0.7F}, "Where along it: low for a triangle, high for a spoon");
}

void CreatureProfile::Horns::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 4> kForms{"none", "antlers", "curled", "tusks"};
    f.choice("form", form, kForms, "What grows on the head");
    f.number("size", size, {0.3F, 1.6F}, "Of the largest");
    f.number("chance", chance, kShare, "Share of individuals that have them");
    f.colour("colour", colour, "At the tips");
}

void CreatureProfile::Tail::declare(Fields& f) {
    f.number("length", length, {0.08F, 1.3F}, "Of the tail, or of its feathers");
    f.number("thickness", thickness, {0.015F, 0.2F}, "Radius at its fullest, or half the width of a feather");
    f.number("rise", rise, {-80.0F, 70.0F}, "Degrees above level, at the root");
    f.number("curl", curl, {-90.0F, 90.0F}, "Degrees by which it bends up on its way");
    f.number("tip", tip, kShare, "Share that has the belly's colour");
}

void CreatureProfile::Fur::declare(Fields& f) {
    constexpr Limits<float> kLock{0.0F, 0.5F};
    f.number("mane", mane, kLock, "Length of the locks round the neck");
    f.number("ridge", ridge, kLock, "Length of the bristles along the spine");
    f.number("bib", bib, kLock, "Length of the locks on the breast");
    f.number("cheeks", cheeks, {0.0F, 1.2F}, "Length of the tufts on the cheeks, in radii of the skull");
    f.number("crest", crest, {0.0F, 3.5F}, "Length of the forelock or plumes, in radii of the skull");
    f.number("shag", shag, kLock, "Length of the tufts on elbows, belly, thighs and tail");
    f.number("fleece", fleece, {0.0F, 0.2F}, "Radius of the puffs of wool");
}

void CreatureProfile::Wings::declare(Fields& f) {
    f.number("span", span, {0.6F, 2.0F}, "Length of one");
    f.number("chord", chord, {0.25F, 0.9F}, "From its front edge to its back");
    f.colour("colour", colour, "Of the shoulder");
    f.colour("bar", bar, "Of the middle row of feathers");
    f.colour("tips", tips, "Of the flight feathers and the tail");
}

void CreatureProfile::Colours::declare(Fields& f) {
    f.colour("coat", coat, "Wherever no other lies");
    f.colour("back", back, "Of the saddle, or the hollows of a fleece");
    f.colour("belly", belly, "Also of the throat, rump, spots and the tip of the tail");
    f.colour("socks", socks, "Also of the tips of the ears");
    f.colour("mask", mask, "Of the face, or a bird's cap");
    f.colour("mane", mane, "Also of the ridge and crest");
    f.colour("ears", ears, "Inside them; a bird's cheeks");
    f.colour("nose", nose, "Or beak");
    f.colour("feet", feet, "Hooves, paws, or a bird's legs");
    f.colour("streaks", streaks, "Also of the wisps");
}

void CreatureProfile::Pattern::declare(Fields& f) {
    f.number("belly", belly, kShare, "How far the pale belly reaches up");
    f.number("throat", throat, kShare, "Width of the pale throat and cheeks");
    f.number("saddle", saddle, kShare, "How far the dark back reaches down");
    f.number("socks", socks, kShare, "How far they reach up the legs");
    f.number("mask", mask, kShare, "From a blaze on the nose to the whole head");
    f.number("rump", rump, kShare, "Size of the pale patch under the tail");
    f.number("muzzle", muzzle, kShare, "Size of the pale muzzle");
    f.number("spectacles", spectacles, kShare, "Width of the pale rings round the eyes");
    f.integer("spots", spots, {0, 40}, "Most on each flank");
    f.integer("streaks", streaks, {0, 8}, "Curved stripes on each flank, with marks on the face");
    f.number("glow", glow, {0.0F, 8.0F}, "Light given off by the eyes, the streaks and wisps of the mane");
}

void CreatureProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 2> kPlans{"four_legged", "bird"};
    f.choice("plan", plan, kPlans, "The body plan");
    f.number("height", height, {0.05F, 4.0F}, "Metres from the ground to the top of the shoulders");
    f.number("variation", variation, kShare, "How far individuals differ in build and tint");
    f.integer("skin_triangles", skin_triangles, {600, 8000}, "In the finest level, before markings, fur and horns");
    keep_fixed(f, {"skin_triangles"});
    f.part("body", body, "The trunk, in shares of height");
    f.part("legs", legs, "In shares of height");
    f.part("neck", neck, "In shares of height");
    f.part("head", head, "In radii of the skull");
    f.part("eyes", eyes, "In radii of the skull");
    f.part("ears", ears, "In radii of the skull");
    f.part("horns", horns, "Antlers, horns or tusks");
    f.part("tail", tail, "In shares of height");
    f.part("fur", fur, "In shares of height; 0 for none");
    f.part("wings", wings, "A bird's, in shares of height");
    f.part("colours", colours, "Of the coat");
    f.part("pattern", pattern, "Where the colours lie; 0 for none");
}

}  // namespace wildseed
