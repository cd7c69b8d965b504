#include "game/wilds/wildlife/mind.hpp"

#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/shelter.hpp"
#include "game/wilds/vitals.hpp"
#include "game/wilds/wildlife/behaviour.hpp"
#include "game/wilds/wildlife/locomotion.hpp"
#include "game/wilds/wildlife/population.hpp"

namespace wildseed {
namespace {

/// Metres, and ticks.
struct BehaviourTuning {
    double sneaking = 0.18;  ///< Times its wariness.
    double standing = 0.6;
    double sprinting = 1.7;
    double bolts_within = 0.7;  ///< Of the distance at which it notices.
    double fears_hunters_within = 14.0;
    double alarm_spreads = 9.0;
    float wanders = 7.0F;
    float flees = 28.0F;

    double charges_within = 11.0;
    double bites_within = 1.5;
    double bite_reach = 2.3;
    double gives_up_beyond = 24.0;
    double keeps_from_flame = 4.0;
    float braves_flame = 0.04F;  ///< The chance each time that it thinks.
    float circles_at = 9.0F;
    int thinks_every = 24;
    int attack_ticks = 56;
    int bite_tick = 26;  ///< Before the attack's end.
    float backs_off_to = 4.5F;
    int backs_off_for = 55;
    int player_grace = 40;
    double knock = 4.5;
};
constexpr BehaviourTuning kBehaviour;

/// One creature's thinking, for one tick.
class Mind {
public:
    Mind(Realm& realm, Creature& creature, const Beast& beast, std::optional<LocalRoutes>& routes)
        : realm_(realm),
          self_(creature),
          beast_(beast),
          player_(realm.state.player),
          routes_(routes),
          rng_(realm.dice("creatures", creature.id)) {}

    void think() {
        self_.health.tick();
        self_.patience -= self_.patience > 0 ? 1 : 0;
        if (self_.mood == Mood::attack && self_.patience == kBehaviour.bite_tick) {
            bite();
        }
        const bool absorbed = self_.mood == Mood::dead || self_.mood == Mood::fly ||
                              (self_.patience > 0 &&
                               (self_.mood == Mood::attack || self_.mood == Mood::hurt || self_.mood == Mood::flee));
        if (absorbed) {
            return;
        }
        if (self_.provoked && beast_.temper != Beast::Temper::shy) {
            fight();
        } else if (!heed_threats() && self_.patience == 0) {
            idle();
        }
    }

private:
    [[nodiscard]] double player_distance() const { return glm::distance(self_.body.feet, player_.body.feet); }

    void become(Mood mood, int ticks) {
        self_.mood = mood;
        self_.patience = ticks;
    }

    /// Dry land about that far off, as near to that way as there is any.
    glm::dvec2 ground_towards(float yaw, float distance) {
        glm::dvec2 place{0.0};
        for (const float turn : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F, 180.0F}) {
            place = flat(self_.body.feet) + glm::dvec2(flat(heading(yaw + turn)) * distance);
            // Nothing stops a bird, so it must not choose to land in a house.
            if (realm_.surroundings.ground_height(place) > kWaterLevel &&
                (!beast_.flies || pieces_near(realm_.state.pieces, {place.x, 0.0, place.y}, kBay).empty())) {
                break;
            }
        }
        return place;
    }

    void take_off(float yaw) {
        self_.goal = ground_towards(yaw, kBehaviour.flees * rng_.range(0.8F, 1.4F));
        become(Mood::fly, 0);
        realm_.tell({Event::Kind::took_wing, self_.body.feet, beast_.name});
    }

    void run_from(glm::dvec3 threat) {
        const float away = yaw_towards(flat(threat), flat(self_.body.feet)) + rng_.range(-25.0F, 25.0F);
        if (beast_.flies) {
            take_off(away);
            return;
        }
        if (self_.mood != Mood::flee && beast_.temper == Beast::Temper::shy) {
            realm_.tell({Event::Kind::startled, self_.body.feet, beast_.name});
        }
        self_.goal = ground_towards(away, kBehaviour.flees);
        become(Mood::flee, 110 + rng_.below(70));
    }

    [[nodiscard]] double notices_within() const {
        const double speed = glm::length(flat(player_.body.velocity));
        if (player_.sneaking || player_.posture != Posture::up) {
            return beast_.wariness * kBehaviour.sneaking;
        }
        if (speed > kPlayerTuning.walk_speed + 0.5) {
            return beast_.wariness * kBehaviour.sprinting;
        }
        return beast_.wariness * (speed < 0.5 ? kBehaviour.standing : 1.0) * (self_.mood == Mood::sleep ? 0.5 : 1.0);
    }

    bool heed_threats() {
        if (std::exchange(self_.provoked, false) ||
            (beast_.temper == Beast::Temper::shy && player_distance() < notices_within() * kBehaviour.bolts_within)) {
            run_from(player_.body.feet);
            return true;
        }
        for (const Creature& other : realm_.state.creatures) {
            const double distance = glm::distance(other.body.feet, self_.body.feet);
            const bool hunting = other.mood == Mood::stalk || other.mood == Mood::chase;
            const bool alarmed =
                other.kind == self_.kind && other.mood == Mood::flee && other.id != self_.id && other.patience > 100;
            if (beast_.temper == Beast::Temper::shy &&
                ((hunting && distance < kBehaviour.fears_hunters_within) ||
                 (alarmed && distance < kBehaviour.alarm_spreads && self_.mood != Mood::flee))) {
                run_from(hunting ? other.body.feet : player_.body.feet);
                return true;
            }
        }
        if (player_distance() < notices_within()) {
            become(Mood::alert, 70);
            return true;
        }
        return false;
    }

    void idle() {
        const float yaw = self_.yaw + rng_.range(-110.0F, 110.0F);
        if (!is_about(beast_, realm_.state.clock)) {
            become(Mood::sleep, 300);
        } else if (self_.mood == Mood::wander) {
            become(rng_.chance(0.75F) ? Mood::graze : Mood::alert, 150 + rng_.below(330));
        } else if (beast_.flies && rng_.chance(0.2F)) {
            take_off(yaw);
        } else {
            self_.goal = ground_towards(yaw, kBehaviour.wanders * beast_.walk * rng_.range(0.4F, 1.0F));
            become(Mood::wander, 420);
        }
    }

    [[nodiscard]] bool can_reach_player(double reach) const {
        const glm::dvec3 chest(0.0, 0.8, 0.0);
        return player_distance() < reach &&
               !is_walled_off(realm_.state.pieces, self_.body.feet + chest, player_.body.feet + chest);
    }

    void bite() {
        realm_.tell({Event::Kind::bit, self_.body.feet, beast_.name});
        const float off =
            std::remainder(yaw_towards(flat(self_.body.feet), flat(player_.body.feet)) - self_.yaw, 360.0F);
        if (can_reach_player(kBehaviour.bite_reach) && std::abs(off) < 60.0F) {
            harm_player(realm_,
                        {beast_.damage, Cause::blow, knock_back(self_.body.feet, player_.body.feet, kBehaviour.knock),
                         kBehaviour.player_grace},
                        self_.body.feet);
        }
    }

    void circle(float distance) {
        const float round =
            yaw_towards(flat(player_.body.feet), flat(self_.body.feet)) + (self_.id % 2 == 0 ? 25.0F : -25.0F);
        self_.goal = flat(player_.body.feet) + glm::dvec2(flat(heading(round)) * distance);
        become(Mood::stalk, kBehaviour.thinks_every);
    }

    void close_in() {
        const bool charging = player_distance() < kBehaviour.charges_within;
        self_.goal = flat(player_.body.feet);
        if (player_distance() < LocalRoutes::kReach - 1.0 &&
            !is_straight_walk(realm_.surroundings, flat(self_.body.feet), self_.goal, tuning_of(beast_))) {
            if (!routes_) {
                routes_.emplace(realm_.surroundings, flat(player_.body.feet), tuning_of(beast_));
            }
            const auto waypoint = routes_->waypoint(flat(self_.body.feet), 6.0);
            if (!waypoint && !can_reach_player(2.0 * kBehaviour.bite_reach)) {
                circle(kBehaviour.circles_at);
                return;
            }
            self_.goal = waypoint.value_or(self_.goal);
        }
        if (charging && self_.mood != Mood::chase) {
            realm_.tell({Event::Kind::growled, self_.body.feet, beast_.name});
        }
        become(charging || beast_.temper == Beast::Temper::fierce ? Mood::chase : Mood::stalk, kBehaviour.thinks_every);
    }

    void fight() {
        const bool hunter = beast_.temper == Beast::Temper::hunter;
        if (!is_about(beast_, realm_.state.clock) && hunter) {
            run_from(player_.body.feet);
        } else if (player_.posture == Posture::dead || realm_.hardship().hunters == 0 ||
                   (!hunter && player_distance() > kBehaviour.gives_up_beyond)) {
            self_.provoked = hunter;
            run_from(player_.body.feet);
        } else if (self_.mood == Mood::attack || (hunter && self_.mood == Mood::hurt)) {
            // It backs off between bites, which leaves time to answer.
            circle(kBehaviour.backs_off_to);
            self_.patience = kBehaviour.backs_off_for + rng_.below(kBehaviour.backs_off_for);
        } else if (self_.mood == Mood::chase && can_reach_player(kBehaviour.bites_within + beast_.radius)) {
            become(Mood::attack, kBehaviour.attack_ticks);
        } else if (self_.patience > 0) {
            return;
        } else if (hunter && player_.exposure.fire > 0.3F && player_distance() < 2.0 * kBehaviour.circles_at) {
            circle(kBehaviour.circles_at + 2.0F);
        } else if (hunter && realm_.rules->item(player_.held().item).burns && self_.mood != Mood::chase &&
                   player_distance() < kBehaviour.charges_within + 3.0 && !rng_.chance(kBehaviour.braves_flame)) {
            circle(static_cast<float>(kBehaviour.keeps_from_flame) + 2.0F);
        } else {
            close_in();
        }
    }

    Realm& realm_;
    Creature& self_;
    const Beast& beast_;
    const Player& player_;
    std::optional<LocalRoutes>& routes_;
    Rng rng_;
};

}  // namespace

void think(Realm& realm, Creature& creature, const Beast& beast, std::optional<LocalRoutes>& routes) {
    Mind(realm, creature, beast, routes).think();
}

std::optional<int> ticks_until_bite(const Creature& creature) {
    return creature.mood == Mood::attack && creature.patience > kBehaviour.bite_tick
               ? std::optional(creature.patience - kBehaviour.bite_tick)
               : std::nullopt;
}

}  // namespace wildseed
