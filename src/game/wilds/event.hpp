#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <string>

#include "core/colour.hpp"

namespace wildseed {

/// Something that has just happened, for the player to see, hear or read. The game never reads these back.
struct Event {
    enum class Kind : std::uint8_t {
        notice,   ///< `text` is for the player.
        refusal,  ///< Likewise.
        got,      ///< `count` of the item that `text` names; `strain` if it is a seed.
        jumped,
        landed,
        splashed,
        swung,
        chopped,
        mined,
        picked,
        creaked,
        crashed,
        shattered,
        dropped,
        ate,
        drank,
        crafted,
        cooked,
        equipped,
        tool_broke,
        built,
        dismantled,
        door_opened,
        door_closed,
        chest_opened,
        fed_fire,
        planted,
        crossed,
        struck,
        hurt,
        died,
        slept,
        startled,  ///< `text` names the kind of creature, for this and the next three.
        took_wing,
        howled,
        growled,
        bit,
        vanished,
    };

    Kind kind = Kind::notice;
    glm::dvec3 place{0.0};
    std::string text;
    int count = 0;
    int strain = -1;
    Colour colour{0xffffff};  ///< Of whatever flies about.
};

}  // namespace wildseed
