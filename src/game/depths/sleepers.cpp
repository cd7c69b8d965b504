#include "game/depths/sleepers.hpp"

#include "core/bearing.hpp"
#include "game/depths/sleeper_mind.hpp"
#include "game/depths/waking.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "sim/separation.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Metres, seconds and ticks.
struct HordeTuning {
    double sneaking_noise = 1.0;
    double walking_noise = 5.0;
    double sprinting_noise = 11.0;
    std::uint64_t steps_every = 18;
    std::uint64_t scents_every = 15;
    float veer_memory = 0.15F;  ///< The share of each tick's bend that is taken in.
    float steepest_veer = 4.0F;

    float unawares = 2.0F;  ///< Times the damage, as is the next.
    float reeling = 1.75F;
    float steady_from = 2.0F;  ///< A weight.
    float winded_by = 45.0F;   ///< Points of one shot that stagger anything.
    int stagger = 17;
    int long_stagger = 40;
    int reel = 110;
    int dying = 130;
    int flying = 36;
    double launch = 10.0;
    double bowls_within = 1.0;
};
constexpr HordeTuning kHorde;

glm::dvec3 chest_of(const Realm& realm, const Sleeper& sleeper) {
    return sleeper.body.feet + glm::dvec3(0.0, 0.65 * realm.rules->sleeper(sleeper.kind).height, 0.0);
}

class SleeperFoes final : public Foes {
public:
    explicit SleeperFoes(Realm& realm) : realm_(realm) {}

    [[nodiscard]] std::vector<Hurtbox> hurtboxes() const override {
        std::vector<Hurtbox> boxes;
        for (const Sleeper& sleeper : realm_.storey().sleepers) {
            const SleeperKind& kind = realm_.rules->sleeper(sleeper.kind);
            if (sleeper.is_alive()) {
                boxes.push_back(
                    {sleeper.id, sleeper.body.feet, kind.radius, std::max<double>(kind.height, kLeastHurtbox)});
            }
        }
        return boxes;
    }

    [[nodiscard]] double clear_distance(glm::dvec3 from, glm::dvec3 direction, double length) const override {
        return realm_.floor->clear_distance(from, direction, length);
    }

    [[nodiscard]] bool rings(glm::dvec3 /*point*/) const override { return true; }
    [[nodiscard]] const Character& body(EntityId id) const override { return sleeper(id).body; }

    [[nodiscard]] std::optional<int> ticks_until_blow(EntityId id) const override {
        return wildseed::ticks_until_blow(realm_, sleeper(id));
    }

    void parry(EntityId id, glm::dvec3 push, int stop) override {
        Sleeper& parried = sleeper(id);
        // Nothing is so heavy that a parry does not move it.
        parried.body.velocity = push / std::sqrt(double{realm_.rules->sleeper(parried.kind).weight});
        parried.body.on_ground = false;
        parried.frozen = stop;
        bestir(parried, Stir::reel, kHorde.reel);
        ++realm_.descent().score.parries;
    }

    float hit(EntityId id, const Hit& hit) override {
        Sleeper& victim = sleeper(id);
        const SleeperKind& kind = realm_.rules->sleeper(victim.kind);
        const float opening = victim.stir == Stir::reel ? kHorde.reeling : 1.0F;
        const float damage = hit.damage * (victim.is_unaware() ? kHorde.unawares : opening);
        const bool crushing = hit.critical || (hit.shot && hit.damage >= kHorde.winded_by);
        const bool staggers = crushing || (!victim.is_attacking() && kind.weight < kHorde.steady_from);
        if (staggers) {
            victim.body.velocity = glm::dvec3(0.0);
        }
        const glm::dvec3 push = victim.is_attacking() && !staggers ? glm::dvec3(0.0) : hit.push / double{kind.weight};
        const float lost = strike(victim.health, victim.body, {damage, Cause::blow, push});
        victim.frozen = hit.stop;
        realm_.descent().score.criticals += hit.critical ? 1 : 0;
        if (victim.health.dead()) {
            slay(victim, hit);
        } else if (staggers && victim.stir != Stir::reel) {
            bestir(victim, Stir::stagger, crushing ? kHorde.long_stagger : kHorde.stagger);
        }
        alert(realm_, victim);
        return lost;
    }

    void hear(glm::dvec3 place, double radius) override { make_noise(realm_, flat(place), radius); }

private:
    [[nodiscard]] Sleeper& sleeper(EntityId id) const { return *find_entity(realm_.storey().sleepers, id); }

    void slay(Sleeper& victim, const Hit& hit) {
        victim.burst = hit.critical;
        bestir(victim, Stir::dead, hit.critical ? kHorde.flying : kHorde.dying);
        if (hit.critical) {
            victim.body.velocity = knock_back(realm_.state.player.body.feet, victim.body.feet, kHorde.launch);
        }
        ++realm_.descent().score.slain;
        realm_.count("slew " + victim.kind);
        realm_.count("slew sleepers");
        realm_.tell(
            {.kind = Event::Kind::slain, .place = chest_of(realm_, victim), .text = victim.kind, .id = victim.id});
    }

    Realm& realm_;
};

void follow_the_player(Realm& realm) {
    Storey& storey = realm.storey();
    const Player& player = realm.state.player;
    const glm::dvec2 velocity = flat(player.body.velocity);
    const double speed = glm::length(velocity);
    const bool under_way = std::min(speed, glm::length(storey.last_velocity)) > 1.0;
    const float bend = under_way ? turn_between(yaw_of(storey.last_velocity), yaw_of(velocity)) : 0.0F;
    storey.veer = mix(storey.veer, std::clamp(bend, -kHorde.steepest_veer, kHorde.steepest_veer), kHorde.veer_memory);
    storey.last_velocity = velocity;
    if (realm.state.ticks % kHorde.scents_every == 0) {
        storey.scent = flat(player.body.feet);
    }
    if (realm.state.ticks % kHorde.steps_every == 0 && speed > 0.5) {
        const double upright = speed > kPlayerTuning.walk_speed + 0.5 ? kHorde.sprinting_noise : kHorde.walking_noise;
        make_noise(realm, flat(player.body.feet), player.sneaking ? kHorde.sneaking_noise : upright);
    }
}

/// One that a critical hit has sent flying knocks over those in its way.
void bowl(Realm& realm, const Sleeper& flying) {
    for (Sleeper& other : realm.storey().sleepers) {
        const SleeperKind& kind = realm.rules->sleeper(other.kind);
        if (other.is_alive() && other.stir != Stir::stagger && !kind.boss &&
            glm::distance(flat(other.body.feet), flat(flying.body.feet)) < kHorde.bowls_within) {
            other.body.velocity = knock_back(flying.body.feet, other.body.feet, kHorde.launch / 2.0 / kind.weight);
            other.body.on_ground = false;
            bestir(other, Stir::stagger, kHorde.long_stagger);
            alert(realm, other);
        }
    }
}

void call_for_help(Realm& realm, std::size_t index) {
    const Sleeper caller = realm.storey().sleepers[index];
    const SleeperKind& kind = realm.rules->sleeper(caller.kind);
    if (caller.called || kind.calls.empty() || !caller.is_alive() || caller.health.points > caller.health.most / 2.0F) {
        return;
    }
    realm.storey().sleepers[index].called = true;
    realm.tell({.kind = Event::Kind::called, .place = chest_of(realm, caller), .text = caller.kind, .id = caller.id});
    for (const float side : {-110.0F, 110.0F}) {
        const glm::dvec2 here = flat(caller.body.feet);
        const glm::dvec2 beside = here + glm::dvec2(flat(heading(caller.yaw + side))) * 1.5;
        const bool fits = realm.floor->is_straight_walk(here, glm::mix(here, beside, 1.3));
        Sleeper& helper = add_sleeper(realm, realm.rules->sleeper(kind.calls), fits ? beside : here);
        helper.called = true;
        helper.yaw = caller.yaw;
        alert(realm, helper);
    }
}

/// As a push rather than a move, so that nobody is put inside a wall.
void jostle(Realm& realm) {
    std::vector<Body> bodies;
    std::vector<Sleeper*> owners;
    for (Sleeper& sleeper : realm.storey().sleepers) {
        if (sleeper.is_hunting() || sleeper.stir == Stir::wander) {
            const SleeperKind& kind = realm.rules->sleeper(sleeper.kind);
            bodies.push_back({sleeper.body.feet, kind.radius * 1.15, kind.height, kind.weight});
            owners.push_back(&sleeper);
        }
    }
    separate_bodies(bodies, 4.0);
    for (std::size_t i = 0; i < owners.size(); ++i) {
        if (owners[i]->frozen == 0) {
            owners[i]->body.velocity += (bodies[i].feet - owners[i]->body.feet) * (0.3 * kTicksPerSecond);
        }
    }
}

void clear_away_the_dead(Realm& realm) {
    std::erase_if(realm.storey().sleepers, [&](const Sleeper& sleeper) {
        if (sleeper.is_alive() || sleeper.ticks < sleeper.lasts) {
            return false;
        }
        Rng rng = realm.dice("spoils", sleeper.id);
        for (Stack& stack : roll(realm.rules->sleeper(sleeper.kind).gives, rng)) {
            const glm::dvec3 way = heading(rng.range(0.0F, 360.0F));
            lay_down(realm, sleeper.body.feet + way * (0.8 * kPlayerTuning.radius), {std::move(stack)});
        }
        realm.tell({.kind = sleeper.burst ? Event::Kind::burst : Event::Kind::dissolved,
                    .place = sleeper.burst ? chest_of(realm, sleeper) : sleeper.body.feet,
                    .text = sleeper.kind,
                    .id = sleeper.id});
        return true;
    });
}

}  // namespace

Sleeper& add_sleeper(Realm& realm, const SleeperKind& kind, glm::dvec2 place) {
    return realm.storey().sleepers.emplace_back(Sleeper{.id = realm.new_id(),
                                                        .kind = kind.name,
                                                        .body = {.feet = on_floor(place), .on_ground = true},
                                                        .health = {kind.health, kind.health},
                                                        .goal = place});
}

void tend_sleepers(Realm& realm) {
    follow_the_player(realm);
    std::vector<Sleeper>& sleepers = realm.storey().sleepers;
    for (std::size_t i = 0; i < sleepers.size(); ++i) {  // Some may join them.
        // It moves as a body of the player's size, so the player stands in its way as one of its own.
        realm.floor->set_bodies(
            {pillar_of(realm.state.player.body.feet, realm.rules->sleeper(sleepers[i].kind).radius)});
        think(realm, sleepers[i]);
        if (sleepers[i].burst && sleepers[i].frozen == 0) {
            bowl(realm, sleepers[i]);
        }
        call_for_help(realm, i);
    }
    realm.floor->set_bodies({});
    jostle(realm);
    clear_away_the_dead(realm);
}

std::vector<Obstacle> bodies_of_sleepers(const Realm& realm) {
    std::vector<Obstacle> bodies;
    for (const Sleeper& sleeper : realm.storey().sleepers) {
        // One that stands nearer than its own radius must not shove the player, perhaps through a door.
        const double room =
            glm::distance(flat(sleeper.body.feet), flat(realm.state.player.body.feet)) - kPlayerTuning.radius;
        if (sleeper.is_alive() && room > 0.0) {
            bodies.push_back(
                pillar_of(sleeper.body.feet, std::min<double>(realm.rules->sleeper(sleeper.kind).radius, room)));
        }
    }
    return bodies;
}

std::unique_ptr<Foes> sleepers_as_foes(Realm& realm) {
    return std::make_unique<SleeperFoes>(realm);
}

float danger_below(const Realm& realm) {
    float danger = 0.0F;
    for (const Sleeper& sleeper : realm.storey().sleepers) {
        if (sleeper.is_hunting()) {
            const auto distance = static_cast<float>(glm::distance(sleeper.body.feet, realm.state.player.body.feet));
            danger = std::max(danger, ramp(28.0F, 6.0F, distance));
        }
    }
    return danger;
}

}  // namespace wildseed
