#include "gen/character/casting.hpp"

#include <utility>

#include "core/random.hpp"
#include "gen/character/palettes.hpp"
#include "gen/character/wardrobe/catalogue.hpp"

namespace wildseed {
namespace {

using Sex = BodyTraits::Sex;
using Style = HairTraits::Style;
using Fringe = HairTraits::Fringe;

constexpr float kHeightBySex = 0.035F;

/// The choice that each weight stands for is its place in the list.
template <class Enum>
Enum weighted(Rng& rng, std::initializer_list<float> weights) {
    float total = 0.0F;
    for (const float weight : weights) {
        total += weight;
    }
    float left = rng.unit() * total;
    int index = 0;
    for (const float weight : weights) {
        if (left < weight) {
            break;
        }
        left -= weight;
        ++index;
    }
    return static_cast<Enum>(std::min(index, static_cast<int>(weights.size()) - 1));
}

/// Kept to hundredths, so that a saved person reads well.
void stray(float& value, Rng& rng, float reach, Limits<float> limits = {-1.0F, 1.0F}) {
    const float offset = rng.range(-reach, reach);
    if (reach > 0.0F) {
        value = std::clamp(std::round((value + offset) * 100.0F) / 100.0F, limits.min, limits.max);
    }
}

void cast_body(BodyTraits& body, Rng rng) {
    const bool male = rng.chance(0.5F);
    if (body.sex == Sex::any) {
        body.sex = male ? Sex::male : Sex::female;
        body.height = std::clamp(body.height * (male ? 1.0F + kHeightBySex : 1.0F - kHeightBySex), 1.4F, 2.15F);
    }
    const float variety = std::exchange(body.variety, 0.0F);
    stray(body.height, rng, 0.09F * variety, {1.4F, 2.15F});
    stray(body.build, rng, 0.8F * variety);
    stray(body.shoulders, rng, 0.6F * variety);
    stray(body.legs, rng, 0.5F * variety);
    stray(body.head, rng, 0.3F * variety);
    const float lot = rng.unit();  // Most people are young, and a few are old.
    if (variety > 0.0F) {
        body.age = std::clamp(
            std::round(body.age + variety * (12.0F * lot + 38.0F * square(square(square(lot))) - 11.0F)), 20.0F, 80.0F);
    }
}

void cast_face(FaceTraits& face, const BodyTraits& body, Rng rng) {
    const float variety = std::exchange(face.variety, 0.0F);
    for (float* trait : {&face.length, &face.jaw, &face.chin, &face.cheeks, &face.nose, &face.nose_bridge,
                         &face.eye_size, &face.eye_opening, &face.eye_tilt, &face.eye_spacing, &face.lid_droop,
                         &face.brow_weight, &face.brow_slant, &face.brow_arch, &face.mouth, &face.ear_size}) {
        stray(*trait, rng, 0.85F * variety);
    }
    stray(face.ear_point, rng, 0.35F * face.ear_point * variety, {0.0F, 1.6F});
    if (rng.chance(0.2F * variety)) {
        face.freckles = std::max(face.freckles, 0.8F);
    }
    const bool bearded =
        body.sex == Sex::male && face.ear_point < 0.7F && rng.chance(mix(0.25F, 0.8F, ramp(26.0F, 50.0F, body.age)));
    stray(face.beard, rng, bearded ? variety : 0.0F, {-1.0F, 1.0F});
    face.beard = std::abs(face.beard);
}

Fringe fringe_for(Style style, bool male, Rng& rng) {
    if (style == Style::spiky || style == Style::crop) {
        return weighted<Fringe>(rng, {0, 3, 0, 0, 2});
    }
    if (style == Style::parted) {
        return Fringe::curtains;
    }
    return male ? weighted<Fringe>(rng, {0, 1, 0, 3, 2})
                : weighted<Fringe>(rng, {0, 3, style == Style::bob ? 4.0F : 1.5F, 1.5F, 2});
}

void cast_hair(HairTraits& hair, const BodyTraits& body, Rng rng) {
    const bool male = body.sex == Sex::male;
    const float young = body.age < 40.0F ? 1.0F : 0.0F;
    const Style style =
        male ? weighted<Style>(rng, {0, 0.5, 0, 0.7, 3, 2.5, 0, 0.6, 0.4, 3, 0.8})
             : weighted<Style>(rng, {0, 2, 2, 2, 0.2, 0.3F, 1.4F * young, 4.0F - 2.6F * young, 1.6F, 0.5, 1.8});
    hair.style = hair.style == Style::any ? style : hair.style;
    stray(hair.sweep, rng, 0.9F * std::exchange(hair.variety, 0.0F));
    if (hair.fringe == Fringe::any) {
        hair.fringe = fringe_for(hair.style, male, rng);
    }
}

void cast_features(Features& features, Rng rng) {
    const auto horns = weighted<Features::Horns>(rng, {0, 0, 1, 1.4, 1.2});
    const auto beast = weighted<Features::Beast>(rng, {0, 0, 1.2, 1.2, 0.7});
    features.horns = features.horns == Features::Horns::any ? horns : features.horns;
    features.beast = features.beast == Features::Beast::any ? beast : features.beast;
}

void cast_outfit(CharacterProfile& person, Seed seed) {
    Outfit& outfit = person.outfit;
    Rng rng(seed);
    const auto family = weighted<Outfit::Family>(rng, {0, 4, 3, 2, 1.5});
    outfit.family = outfit.family == Outfit::Family::any ? family : outfit.family;
    const float variety = std::exchange(outfit.variety, 0.0F);
    stray(outfit.hem, rng, 0.8F * variety);
    stray(outfit.fullness, rng, 0.8F * variety);
    fill_slots(person, seed.derive("slots"));
}

}  // namespace

CharacterProfile cast_person(CharacterProfile profile, Seed seed) {
    // So that one seed does not give the same person in every race.
    seed =
        seed.at(static_cast<int>(profile.colours.complexion), profile.features.beast == Features::Beast::none ? 0 : 1);
    cast_body(profile.body, Rng(seed.derive("body")));
    cast_face(profile.face, profile.body, Rng(seed.derive("face")));
    cast_hair(profile.hair, profile.body, Rng(seed.derive("hair")));
    cast_features(profile.features, Rng(seed.derive("features")));
    cast_outfit(profile, seed.derive("outfit"));
    fill_colours(profile, seed.derive("colours"));
    return profile;
}

CharacterProfile mannequin(Sex sex) {
    return {.body = {.sex = sex, .height = sex == Sex::male ? 1.77F : 1.65F, .variety = 0.0F},
            .face = {.variety = 0.0F}};
}

void dress_like(CharacterProfile& person, const CharacterProfile& other) {
    const Colouring own = std::exchange(person.colours, other.colours);
    person.colours.complexion = own.complexion;
    person.colours.skin = own.skin;
    person.colours.hair_root = own.hair_root;
    person.colours.hair_tip = own.hair_tip;
    person.colours.eyes = own.eyes;
    person.outfit = other.outfit;
}

CharacterProfile change_clothes(CharacterProfile person, Seed seed) {
    dress_like(person, {.outfit = {.tatters = person.outfit.tatters}});
    return cast_person(std::move(person), seed);
}

}  // namespace wildseed
