#include "game/wilds/wildlife/quarry.hpp"

#include "game/wilds/aim.hpp"
#include "game/wilds/wildlife/mind.hpp"
#include "sim/camera_boom.hpp"

namespace wildseed {
namespace {

struct QuarryTuning {
    float unawares = 2.0F;  ///< Times the damage.
    int hurt_ticks = 21;
    int reeling_ticks = 70;
    int dead_ticks = 110;
    double launch = 2.0;  ///< Times the push, for a critical hit.
    double ray = 0.06;
    double turf = 0.25;  ///< Metres above the ground, within which a blow only thuds.
};
constexpr QuarryTuning kQuarry;

class CreatureFoes final : public Foes {
public:
    explicit CreatureFoes(Realm& realm) : realm_(realm) {}

    [[nodiscard]] std::vector<Hurtbox> hurtboxes() const override {
        std::vector<Hurtbox> boxes;
        for (const Creature& creature : realm_.state.creatures) {
            const Beast* beast = realm_.rules->beast(creature.kind);
            if (beast != nullptr && creature.mood != Mood::dead) {
                boxes.push_back({creature.id, creature.body.feet, std::max(beast->radius, beast->height / 2.0F),
                                 std::max<double>(beast->height, kLeastHurtbox)});
            }
        }
        return boxes;
    }

    [[nodiscard]] double clear_distance(glm::dvec3 from, glm::dvec3 direction, double length) const override {
        return wildseed::clear_distance(realm_.surroundings, from, direction, length, kQuarry.ray);
    }

    /// Trees and rocks answer for themselves.
    [[nodiscard]] bool rings(glm::dvec3 point) const override {
        const Target::Kind aimed = target_of(realm_).kind;
        return aimed != Target::Kind::thing && aimed != Target::Kind::planting &&
               point.y > realm_.surroundings.ground_height(flat(point)) + kQuarry.turf;
    }

    [[nodiscard]] const Character& body(EntityId id) const override { return creature(id).body; }
    [[nodiscard]] std::optional<int> ticks_until_blow(EntityId id) const override {
        return ticks_until_bite(creature(id));
    }

    void parry(EntityId id, glm::dvec3 push, int stop) override {
        Creature& parried = creature(id);
        parried.body.velocity = push;
        parried.body.on_ground = false;
        parried.mood = Mood::hurt;
        parried.patience = kQuarry.reeling_ticks + stop;
    }

    float hit(EntityId id, const Hit& hit) override {
        Creature& victim = creature(id);
        const bool unaware = victim.mood == Mood::graze || victim.mood == Mood::wander || victim.mood == Mood::sleep;
        const float lost = strike(victim.health, victim.body,
                                  {hit.damage * (unaware ? kQuarry.unawares : 1.0F), Cause::blow,
                                   hit.push * (hit.critical ? kQuarry.launch : 1.0)});
        victim.provoked = !victim.health.dead();
        victim.mood = victim.health.dead() ? Mood::dead : Mood::hurt;
        victim.patience = victim.health.dead() ? kQuarry.dead_ticks : kQuarry.hurt_ticks;
        if (victim.health.dead()) {
            realm_.count("slew " + victim.kind);
        }
        return lost;
    }

    void hear(glm::dvec3 place, double radius) override {
        for (Creature& creature : realm_.state.creatures) {
            const Beast* beast = realm_.rules->beast(creature.kind);
            creature.provoked =
                creature.provoked || (beast != nullptr && beast->temper == Beast::Temper::shy &&
                                      creature.mood != Mood::dead && glm::distance(creature.body.feet, place) < radius);
        }
    }

private:
    [[nodiscard]] Creature& creature(EntityId id) const { return *find_entity(realm_.state.creatures, id); }

    Realm& realm_;
};

}  // namespace

std::unique_ptr<Foes> creatures_as_foes(Realm& realm) {
    return std::make_unique<CreatureFoes>(realm);
}

}  // namespace wildseed
