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

        // Fighting. `text` names the weapon and `id` the victim, and `way` is the blow's direction; so too for `swung`
        // and `struck`. `count` is the damage.
        critical,
        parried,
        clanged,  ///< On a wall. `count` is 1 if that stopped the swing.
        fired,
        shot_flew,  ///< From `place` to `place + way`; one for each pellet. `count` is 1 if it ended on a wall.
        dry_fired,
        winded,

        // The Sleepless. `text` names the kind.
        woke,
        wound_up,
        lunged,
        slain,
        burst,      ///< After a critical hit.
        dissolved,  ///< After any other death.
        called,

        pounded,  ///< On a door.
        rattled,  ///< The locked one.
        unlocked,
        took_key,
        descended,  ///< `count` is the depth.
        surfaced,

        // The story. `text` is for the player.
        quest_begun,     ///< Its title.
        quest_advanced,  ///< The next task.
        quest_finished,  ///< Its title.
        discovered,      ///< The name of a settlement that the player has walked into.
        gifted,          ///< What they can now do, with controls in braces.
        travelled,       ///< By a waystone: the picture cuts.
        leapt,           ///< A second jump.
        traded,
    };

    Kind kind = Kind::notice;
    glm::dvec3 place{0.0};
    std::string text;
    int count = 0;
    int strain = -1;
    Colour colour{0xffffff};  ///< Of whatever flies about.
    std::int64_t id = 0;
    glm::dvec3 way{0.0};
};

}  // namespace wildseed
