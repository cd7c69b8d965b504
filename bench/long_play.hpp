#pragma once

#include "game/wilds/base/building.hpp"
#include "game/wilds/wilds.hpp"

namespace wildseed {

inline WildsState after_long_play(const Wilds& wilds, int felled, int pieces) {
    Realm realm(wilds.world(), wilds.realm().rules, wilds.state());
    const glm::dvec3 home = wilds.player().body.feet;
    Rng rng(Seed{1});
    for (int i = 0; i < felled; ++i) {
        const glm::dvec3 root = home + glm::dvec3(rng.direction() * glm::vec3(900.0F, 20.0F, 900.0F));
        realm.state.gone[spot_of(root)] = {root, rng.range(0.2F, 0.6F)};
    }
    for (int i = 0; i < pieces; ++i) {
        Piece piece{realm.new_id(), i % 40 == 0 ? Part::chest : Part::wall, home + glm::dvec3(i % 45, 0, i / 45) * 3.0};
        piece.contents.resize(piece.part == Part::chest ? kChestSlots : 0, {"wood", 30});
        keep_ground(realm, flat(piece.position));
        realm.state.pieces.push_back(std::move(piece));
    }
    return realm.state;
}

}  // namespace wildseed
