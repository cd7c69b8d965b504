#include "game/depths/sleeper_mind.hpp"

#include "core/bearing.hpp"
#include "game/depths/fittings.hpp"
#include "game/depths/stairs.hpp"
#include "game/depths/waking.hpp"
#include "game/wilds/vitals.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Metres, degrees and ticks.
struct SleeperTuning {
    double stirs_within = 30.0;
    int senses_every = 6;
    float dozing_sight = 0.45F;  ///< Of its sight, as is the next.
    float sneaking_sight = 0.55F;
    float half_view = 70.0F;
    double cry = 6.0;  ///< How far its waking is heard.

    float strays = 0.002F;  ///< The chance, each tick.
    float strays_to = 3.0F;
    double straying_speed = 0.55;

    double routes_reach = 20.0;
    double trail_ends_within = 0.8;
    double surrounds_within = 8.0;
    double leans = 0.3;  ///< Beyond its reach.
    float widest_berth = 120.0F;
    float steepest_flank = 50.0F;
    double waits_at = 0.8;  ///< Of the distance from which it attacks.
    double eager_at = 0.55;
    float turn = 9.0F;  ///< In a tick.

    double creeping = 0.6;  ///< Of its speed, while it winds up.
    int committed = 16;     ///< The end of a wind-up, through which its aim is fixed.
    int earliest_blow = 4;  ///< Into a lunge.
    float half_blow = 50.0F;
    double blow_knock = 4.5;
    int player_grace = 30;
};
constexpr SleeperTuning kSleeper;

class SleeperMind {
public:
    SleeperMind(Realm& realm, Sleeper& sleeper)
        : realm_(realm),
          self_(sleeper),
          kind_(realm.rules->sleeper(sleeper.kind)),
          player_(realm.state.player),
          here_(flat(sleeper.body.feet)),
          prey_(flat(player_.body.feet)),
          distance_(glm::distance(here_, prey_)) {}

    void think() {
        ++self_.ticks;
        if (self_.is_alive() && (realm_.state.ticks + self_.id) % kSleeper.senses_every == 0 && sees_player()) {
            alert(realm_, self_);
        }
        if (self_.is_hunting()) {
            self_.chased = std::min(self_.chased + 1, 3600 * kTicksPerSecond);
            self_.memory = std::max(self_.memory - 1, 0);
        }
        if (self_.lasts > 0 && self_.ticks >= self_.lasts) {
            go_on();
        }
        switch (self_.stir) {
            case Stir::doze:
                doze();
                break;
            case Stir::wander:
                walk_to(self_.goal, kSleeper.straying_speed);
                break;
            case Stir::wake:
                face(prey_);
                break;
            case Stir::chase:
                chase();
                break;
            case Stir::wind_up:
                take_aim();
                break;
            case Stir::lunge:
                lunge();
                break;
            default:
                break;
        }
        move();
    }

private:
    void tell(Event::Kind kind) {
        realm_.tell({.kind = kind,
                     .place = on_floor(here_, 0.9 * kind_.height),
                     .text = self_.kind,
                     .id = self_.id,
                     .way = heading(self_.yaw)});
    }

    [[nodiscard]] bool in_sight(double height) const {
        return realm_.floor->in_sight(on_floor(here_, height), on_floor(prey_, height));
    }

    [[nodiscard]] bool sees_player() const {
        float sight = kind_.sight;
        if (self_.is_unaware()) {
            const bool before_it = std::abs(turn_between(self_.yaw, yaw_towards(here_, prey_))) < kSleeper.half_view;
            sight *= before_it ? 1.0F : 0.0F;
            sight *= self_.stir == Stir::doze ? kSleeper.dozing_sight : 1.0F;
            sight *= player_.sneaking ? kSleeper.sneaking_sight : 1.0F;
        }
        return player_.posture == Posture::up && distance_ < sight && in_sight(kPlayerTuning.eye_height);
    }

    /// What follows a stir that has run its time.
    void go_on() {
        if (self_.stir == Stir::wander) {
            bestir(self_, Stir::doze);
        } else if (self_.stir == Stir::wind_up) {
            self_.yaw = yaw_towards(here_, self_.goal);
            bestir(self_, Stir::lunge, kind_.lunge);
            tell(Event::Kind::lunged);
        } else if (self_.stir == Stir::lunge && ++self_.lunges < kind_.lunges) {
            wind_up(kind_.wind_up * 2 / 3);
        } else if (self_.stir == Stir::lunge) {
            bestir(self_, Stir::recover, kind_.recovery);
        } else if (self_.is_alive()) {
            bestir(self_, Stir::chase);
        }
    }

    void doze() {
        Rng rng = realm_.dice("straying", self_.id);
        if (!kind_.boss && rng.chance(kSleeper.strays)) {
            const glm::dvec2 goal = here_ + glm::dvec2(flat(heading(rng.range(0.0F, 360.0F))) * kSleeper.strays_to);
            if (realm_.floor->is_straight_walk(here_, goal)) {
                self_.goal = goal;
                bestir(self_, Stir::wander,
                       static_cast<int>(0.8 * kSleeper.strays_to / kSleeper.straying_speed / kTickSeconds));
            }
        }
    }

    /// Where the player will be when a lunge from here could meet them, if they keep to their curve.
    [[nodiscard]] glm::dvec2 foreseen() const {
        glm::dvec2 place = prey_;
        glm::vec3 step = player_.body.velocity * kTickSeconds;
        for (int tick = 1 - kSleeper.committed; tick <= kind_.lunge; ++tick) {
            place += flat(step);
            step = turned(step, realm_.storey().veer);
            if (tick >= kSleeper.earliest_blow &&
                glm::distance(here_, place) <= kind_.reach / 2.0 + kind_.lunge_speed * (tick * kTickSeconds)) {
                break;
            }
        }
        return glm::mix(prey_, place, double{kind_.foresight});
    }

    void take_aim() {
        if (self_.lasts - self_.ticks >= kSleeper.committed) {
            self_.goal = foreseen();
        }
        const bool creeps = distance_ > kSleeper.eager_at * kind_.attacks_from;
        walk_to(self_.goal, creeps ? kSleeper.creeping * chasing_speed(kind_, self_) : 0.0);
    }

    void wind_up(int ticks) {
        self_.goal = foreseen();
        bestir(self_, Stir::wind_up, std::max(ticks, 1));
        tell(Event::Kind::wound_up);
    }

    void lunge() {
        const glm::dvec3 way = heading(self_.yaw);
        self_.body.velocity = way * double{kind_.lunge_speed};
        intent_.direction = way;
        speed_ = kind_.lunge_speed;
        if (self_.ticks >= kSleeper.earliest_blow && distance_ <= kind_.reach && player_.posture == Posture::up &&
            std::abs(turn_between(self_.yaw, yaw_towards(here_, prey_))) < kSleeper.half_blow && in_sight(1.4)) {
            // Its own speed is always the same, so only the player's counts; and nothing hits a player critically.
            const double closing = closing_speed(player_.body, {.feet = self_.body.feet});
            const float damage = kind_.damage * plan_of_storey(realm_).harm;
            harm_player(realm_,
                        {impact_of(damage, std::min(closing, kPlayerTuning.walk_speed)).damage, Cause::blow,
                         knock_back(self_.body.feet, player_.body.feet, kSleeper.blow_knock), kSleeper.player_grace},
                        self_.body.feet);
            self_.body.velocity *= 0.25;
            go_on();
        }
    }

    /// Its place on a ring round the player, which it moves along to keep from the others.
    [[nodiscard]] float flanking_turn() const {
        const float own = yaw_towards(prey_, here_);
        std::vector<float> gaps;
        for (const Sleeper& other : realm_.storey().sleepers) {
            if (other.id != self_.id && other.is_hunting() &&
                glm::distance(flat(other.body.feet), prey_) < kSleeper.surrounds_within) {
                const float gap = turn_between(yaw_towards(prey_, flat(other.body.feet)), own);
                gaps.push_back(gap != 0.0F ? gap : std::copysign(0.1F, static_cast<float>(self_.id - other.id)));
            }
        }
        const float berth = std::min(360.0F / static_cast<float>(gaps.size() + 1), kSleeper.widest_berth);
        float turn = 0.0F;
        for (const float gap : gaps) {
            turn += std::copysign(std::max(berth - std::abs(gap), 0.0F), gap);
        }
        return std::clamp(turn, -kSleeper.steepest_flank, kSleeper.steepest_flank);
    }

    void close_in() {
        const bool has_turn =
            std::ranges::count_if(realm_.storey().sleepers, &Sleeper::is_attacking) < plan_of_storey(realm_).attackers;
        const double gained =
            closing_speed(player_.body, {.feet = self_.body.feet}) * kind_.wind_up * kTickSeconds / 2.0;
        const bool faces = std::abs(turn_between(self_.yaw, yaw_towards(here_, prey_))) < 90.0F;
        if (has_turn && faces && distance_ - gained < kind_.attacks_from) {
            self_.lunges = 0;
            wind_up(kind_.wind_up);
            return;
        }
        const double ring =
            std::max(distance_ - 2.0, kind_.attacks_from * (has_turn ? kSleeper.eager_at : kSleeper.waits_at));
        glm::dvec2 goal = prey_ + glm::dvec2(flat(heading(yaw_towards(prey_, here_) + flanking_turn()))) * ring;
        if (!realm_.floor->is_straight_walk(here_, goal) || !realm_.floor->is_straight_walk(goal, prey_)) {
            goal = prey_;
        }
        const bool arrived = glm::distance(here_, goal) < 0.4 || (!faces && distance_ < kind_.attacks_from && has_turn);
        walk_to(arrived ? prey_ : goal, arrived ? 0.0 : chasing_speed(kind_, self_));
    }

    /// No nook is safe: what it cannot walk into, it reaches into.
    [[nodiscard]] bool can_get_at_player() const {
        return distance_ < kSleeper.surrounds_within &&
               (distance_ < kind_.reach + kSleeper.leans || realm_.floor->is_straight_walk(here_, prey_)) &&
               in_sight(1.4);
    }

    void chase() {
        if (self_.memory == 0 || player_.posture != Posture::up) {
            self_.chased = 0;
            bestir(self_, Stir::doze);
        } else if (can_get_at_player()) {
            close_in();
        } else if (!pound_on_door(realm_, self_)) {
            const LocalRoutes& routes = realm_.floor->kept_routes_to(realm_.storey().scent, kSleeper.routes_reach);
            const auto waypoint = routes.waypoint(here_, 2.5);
            if (waypoint && glm::distance(here_, realm_.storey().scent) > kSleeper.trail_ends_within) {
                walk_to(*waypoint, chasing_speed(kind_, self_));
            } else if (distance_ < kSleeper.surrounds_within || in_sight(kPlayerTuning.eye_height)) {
                walk_to(prey_, chasing_speed(kind_, self_));
            }
        }
    }

    void face(glm::dvec2 place) { self_.yaw = turned_towards(self_.yaw, yaw_towards(here_, place), kSleeper.turn); }

    void walk_to(glm::dvec2 place, double speed) {
        face(place);
        const float yaw = yaw_towards(here_, place);
        intent_.direction = heading(yaw) * mix(1.0F, 0.3F, ramp(30.0F, 110.0F, std::abs(turn_between(self_.yaw, yaw))));
        speed_ = speed;
    }

    /// Whatever its size, it fits wherever the player does.
    void move() {
        if (!self_.body.on_ground || self_.body.velocity != glm::dvec3(0.0) || speed_ > 0.0) {
            move_character(self_.body, intent_, *realm_.floor,
                           {.walk_speed = speed_, .ground_acceleration = 26.0, .air_acceleration = 6.0});
        }
    }

    Realm& realm_;
    Sleeper& self_;
    const SleeperKind& kind_;
    const Player& player_;
    glm::dvec2 here_;
    glm::dvec2 prey_;
    double distance_;
    Intent intent_;
    double speed_ = 0.0;
};

}  // namespace

void think(Realm& realm, Sleeper& sleeper) {
    if (sleeper.frozen > 0) {
        --sleeper.frozen;
    } else if (sleeper.stir != Stir::doze ||
               glm::distance(sleeper.body.feet, realm.state.player.body.feet) < kSleeper.stirs_within) {
        SleeperMind(realm, sleeper).think();
    }
    if (sleeper.stir == Stir::wake && sleeper.ticks == sleeper.lasts - 1) {
        make_noise(realm, flat(sleeper.body.feet), kSleeper.cry);
    }
}

std::optional<int> ticks_until_blow(const Realm& realm, const Sleeper& sleeper) {
    if (!sleeper.is_attacking()) {
        return std::nullopt;
    }
    const SleeperKind& kind = realm.rules->sleeper(sleeper.kind);
    const Character& player = realm.state.player.body;
    const double speed = std::max(kind.lunge_speed + closing_speed(player, {.feet = sleeper.body.feet}), 1.0);
    const auto travel = static_cast<int>((glm::distance(flat(sleeper.body.feet), flat(player.feet)) - kind.reach) /
                                         speed / kTickSeconds);
    return sleeper.stir == Stir::lunge ? std::max({travel, kSleeper.earliest_blow - sleeper.ticks, 0})
                                       : sleeper.lasts - sleeper.ticks + std::max(travel, kSleeper.earliest_blow);
}

float chasing_speed(const SleeperKind& kind, const Sleeper& sleeper) {
    return mix(kind.walk, kind.run, saturate(static_cast<float>(sleeper.chased) / (kind.quickens * kTicksPerSecond)));
}

}  // namespace wildseed
