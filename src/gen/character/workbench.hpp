#pragma once

#include "gen/character/body/armature.hpp"
#include "gen/character/head/skull.hpp"
#include "gen/character/mesh/draft.hpp"
#include "gen/character/mesh/weights.hpp"

namespace wildseed::person {

/// One person in the making: what every part of the generator works from, and adds to.
struct Workbench {
    explicit Workbench(const CharacterProfile& cast)
        : person(cast), physique(cast.body), skull(cast, physique), armature(physique) {}
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// Takes a piece from head space to the body's, and binds it to the head.
    void fix_to_head(Draft& piece) const {
        const auto head = static_cast<std::uint16_t>(armature.joint(Bone::head));
        for (Point& point : piece.points) {
            point.position = skull.to_body(point.position);
            point.bindings = {head, 0, 0, 0};
            point.region = kApart;
        }
    }

    void add_to_head(Draft piece) {
        fix_to_head(piece);
        pieces.push_back(std::move(piece));
    }

    const CharacterProfile& person;
    Physique physique;
    Skull skull;
    Armature armature;
    std::vector<Draft> pieces;  ///< Bound, in the body's space.
    Draft hat;                  ///< Its crown and brim, in head space, for whatever has to come through them.
};

}  // namespace wildseed::person
