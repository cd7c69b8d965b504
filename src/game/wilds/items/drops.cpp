#include "game/wilds/items/drops.hpp"

#include "game/wilds/items/inventory.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

struct DropTuning {
    double gathered_within = 2.0;
    std::uint64_t settles_for = 30;  ///< Ticks, so that it is seen before it is gathered.
    std::uint64_t lasts = std::uint64_t{3600} * kTicksPerSecond;
    float strewn_over = 0.9F;
    double clearance = 0.05;
};
constexpr DropTuning kDrops;

}  // namespace

Drop& lay_down(Realm& realm, glm::dvec3 place, std::vector<Stack> stacks) {
    place.y = realm.floor_under(place + glm::dvec3(0.0, kPlayerTuning.step_height, 0.0));
    return realm.drops().emplace_back(Drop{realm.new_id(), place, std::move(stacks), realm.state.ticks});
}

void strew(Realm& realm, glm::dvec3 place, std::vector<Stack> stacks) {
    for (Stack& stack : stacks) {
        const glm::vec3 way = heading(realm.dice("strewing", realm.state.last_id).range(0.0F, 360.0F));
        lay_down(realm, place + glm::dvec3(way * kDrops.strewn_over), {std::move(stack)});
    }
}

void settle_drops(Realm& realm, glm::dvec3 place, double reach) {
    for (Drop& drop : realm.state.drops) {
        if (!Area::around(flat(place), reach).contains(flat(drop.position))) {
            continue;
        }
        glm::dvec3 from = drop.position + glm::dvec3(0.0, kDrops.clearance, 0.0);
        for (const Obstacle& solid : realm.surroundings.obstacles_near(flat(from))) {
            if (solid.thickness > 0.0 && contact_with(solid, from, 0.0, 0.0).depth > 0.0) {
                from.y = std::max(solid.from.y, solid.to.y) + kDrops.clearance;
            }
        }
        drop.position.y = realm.floor_under(from);
    }
}

void pick_up(Realm& realm, EntityId id) {
    Drop* drop = find_entity(realm.drops(), id);
    for (Stack& stack : drop->stacks) {
        const Item& item = realm.rules->item(stack.item);
        Stack& worn = realm.state.player.slots[kPackSlots + static_cast<int>(item.worn)];
        if (drop->is_pack && item.use == Item::Use::clothes && worn.empty()) {
            std::swap(worn, stack);
        } else {
            stack = pocket(realm, stack);
        }
    }
    std::erase_if(drop->stacks, std::mem_fn(&Stack::empty));
    std::erase_if(realm.drops(), [](const Drop& one) { return one.stacks.empty(); });
}

void tend_drops(Realm& realm) {
    WildsState& state = realm.state;
    std::erase_if(realm.drops(),
                  [&](const Drop& drop) { return !drop.is_pack && state.ticks > drop.tick + kDrops.lasts; });
    std::vector<EntityId> underfoot;
    for (const Drop& drop : realm.drops()) {
        if (!drop.is_pack && !drop.set_down && state.ticks >= drop.tick + kDrops.settles_for &&
            state.player.posture == Posture::up &&
            glm::distance(drop.position, state.player.body.feet) < kDrops.gathered_within) {
            underfoot.push_back(drop.id);
        }
    }
    for (const EntityId id : underfoot) {
        pick_up(realm, id);
    }
}

}  // namespace wildseed
