#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace wildseed {

/// Stable, and never used twice in a world. 0 is nothing.
using EntityId = std::int64_t;
constexpr int kNoStrain = -1;

/// Null if there is none.
template <class Entities>
auto* find_entity(Entities& entities, EntityId id) {
    const auto found = std::ranges::find_if(entities, [id](const auto& entity) { return entity.id == id; });
    return found != entities.end() ? &*found : nullptr;
}

struct Stack {
    std::string item;
    int count = 0;
    int wear = 0;            ///< Durability spent, or sips drunk.
    int strain = kNoStrain;  ///< Of a wildseed.

    [[nodiscard]] bool empty() const { return count <= 0; }
    bool operator==(const Stack&) const = default;
};

/// Things lying on the ground.
struct Drop {
    EntityId id = 0;
    glm::dvec3 position{0.0};
    std::vector<Stack> stacks;
    std::uint64_t tick = 0;
    bool is_pack = false;   ///< Left by a death. It never vanishes, and is marked on the map.
    bool set_down = false;  ///< By the player, so it does not jump back into their hands.
};

}  // namespace wildseed
