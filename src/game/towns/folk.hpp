#pragma once

#include "game/towns/pastime.hpp"
#include "game/wilds/realm.hpp"

// The people of the settlements. Where each one is follows from the clock alone, so none is ever lost or stuck.
namespace wildseed {

struct Inhabitant {
    std::string id;  ///< A named person's name, as "marrin"; for others, their settlement and number.
    std::string name;
    std::string role;
    std::string look;  ///< A character profile.
    Seed seed;         ///< With `look`, it makes their figure.
    Pastime pastime = Pastime::stand;
    glm::dvec3 position{0.0};  ///< Their feet; or the middle of the top of what they sit or sleep on.
    float yaw = 0.0F;          ///< The way that they face, or that a sleeper's feet point.
    float speed = 0.0F;        ///< Metres a second.
    bool indoors = false;
};

/// `blend` runs from the tick before (0) to this one (1). Whoever the player talks to is on their feet, facing them.
std::vector<Inhabitant> folk_near(const Realm& realm, glm::dvec2 place, double reach, double blend = 1.0);

/// Among those of the settlement that the player is in, and of Hearth.
std::optional<Inhabitant> inhabitant_named(const Realm& realm, std::string_view id);

/// For a scene in Hearth: they stand before the player, unless they are near already, and afterwards walk back.
void bring_to_player(Realm& realm, const std::string& id);

}  // namespace wildseed
