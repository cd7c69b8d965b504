#pragma once

#include "core/figure/figure.hpp"
#include "gen/character/head/skull.hpp"
#include "gen/character/mesh/draft.hpp"

namespace wildseed::person {

/// The skin of the head with all that is drawn on it, in head space, and a morph of its points for each `Look`.
struct Face {
    Draft draft;
    std::vector<Morph> morphs;
};

Face make_face(const Skull& skull, const Colouring& colours);

/// VRM's presets and the winks, in the order of `FaceKey`, made of a face's morphs.
std::vector<Expression> face_expressions();

}  // namespace wildseed::person
