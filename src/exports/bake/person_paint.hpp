#pragma once

#include "exports/bake/person_atlas.hpp"

// What the game's shader paints on a person, as textures.
namespace wildseed::bake {

/// The red of the masks, times this, shifts the ramp.
constexpr float kCreaseShift = -1.2F;

/// The green of the masks, times this, scales the outline.
constexpr float kWidestOutline = 1.75F;

/// The eye's texture spans so many radii of the iris.
constexpr float kEyeSpan = 5.2F;

struct PersonTextures {
    Image colour;
    Image shade;
    Image masks;
};

PersonTextures paint_person(const Person& person, const PersonAtlas& atlas);

/// Without the shadow of the lid, so that it can slide.
Image paint_eye(const FigureVertex& of_eye);

/// A ramp of that shadow; `lid_shadow_place` gives u.
Image paint_lid_shadow();
float lid_shadow_place(const FigureVertex& of_eye);

/// In sRGB, as are the next two.
glm::vec3 shadow_of(glm::vec3 colour, Paint paint);
glm::vec3 outline_of(glm::vec3 colour, Paint paint);

/// The cosine of the angle to the sun at which shadow starts.
float ramp_edge_of(Paint paint);

}  // namespace wildseed::bake
