#pragma once

#include "game/towns/pastime.hpp"
#include "game/towns/streets.hpp"

namespace wildseed {

struct Lore;

/// A stop of someone's day, and the walk to it from the stop before.
struct Leg {
    int sets_out = 0;  ///< Seconds since midnight.
    Pastime doing = Pastime::stand;
    Berth berth;
    std::vector<glm::vec3> walk;
};

struct Citizen {
    std::string id;
    std::string name;
    std::string role;
    std::string look;
    Seed seed;
    std::vector<Leg> legs;  ///< At least one, by the hour.
};

using Census = std::vector<Citizen>;

/// Who lives in a settlement, and how each spends the day. No two are given one spot at one time.
Census take_census(const town::Settlement& settlement, const town::Layout& layout, const Lore& lore);

}  // namespace wildseed
