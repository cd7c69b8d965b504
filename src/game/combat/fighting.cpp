#include "game/combat/fighting.hpp"

#include <map>

#include "game/depths/sleepers.hpp"
#include "game/wilds/aim.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/vitals.hpp"
#include "game/wilds/wildlife/quarry.hpp"

namespace wildseed {
namespace {

/// Metres, seconds and ticks.
struct FightTuning {
    int hit_stop = 4;
    int parry_stop = 8;
    int critical_stop = 11;
    double parry_push = 3.5;  ///< On the player; the foe goes further.
    double parried_push = 4.6;
    int parry_grace = 24;
    double bite = 0.55;  ///< The share of the way to a body's middle at which a hit is shown.
    double hit_noise = 8.0;

    double range = 45.0;
    double shot_noise = 26.0;
    double knock_per_point = 0.12;
    double hardest_knock = 10.0;
};
constexpr FightTuning kFight;

class Fight {
public:
    explicit Fight(Realm& realm)
        : realm_(realm),
          player_(realm.state.player),
          weapon_(realm.rules->item(player_.held().item)),
          foes_(realm.is_below() ? sleepers_as_foes(realm) : creatures_as_foes(realm)),
          walls_([this](glm::dvec3 from, glm::dvec3 direction, double length) {
              return foes_->clear_distance(from, direction, length);
          }) {}

    void advance(MeleeSwing& swing) {
        const bool had_struck = !swing.struck.empty();
        bool parried = false;
        for (const RayHit& hit : advance_swing(swing, wielder(), weapon_.reach, foes_->hurtboxes(), walls_)) {
            if (hit.id != 0) {
                parried = meet(swing, hit) || parried;
            } else if (foes_->rings(hit.point)) {
                tell(Event::Kind::clanged, hit, swing.stopped ? 1 : 0);
                foes_->hear(player_.body.feet, swing.stopped ? kFight.hit_noise : 0.0);
            }
        }
        if (parried) {
            swing.stopped = true;
            swing.stopped_at = swing.tick;
        }
        if (!had_struck && !swing.struck.empty()) {
            player_.stroke = 0;
            foes_->hear(player_.body.feet, kFight.hit_noise);
            wear_tool(realm_);
        }
    }

    void fire() {
        const Wielder from = wielder();
        const std::vector<Hurtbox> bodies = foes_->hurtboxes();
        std::map<EntityId, std::pair<RayHit, float>> wounds;
        Rng rng = realm_.dice("pellets");
        tell(Event::Kind::fired, {0, from.eye, from.direction({0.0F, 0.0F})}, 0);
        for (int pellet = 0; pellet < weapon_.pellets; ++pellet) {
            const glm::vec2 stray = flat(rng.direction()) * weapon_.spread;
            const glm::dvec3 direction = from.direction(stray);
            const auto hit = shoot_ray(from.eye, direction, kFight.range, bodies, walls_);
            tell(Event::Kind::shot_flew, {0, from.eye, hit ? hit->point - from.eye : direction * kFight.range},
                 hit && hit->id == 0 ? 1 : 0);
            if (hit && hit->id != 0) {
                wounds.try_emplace(hit->id, *hit, 0.0F).first->second.second += weapon_.damage;
            }
        }
        for (const auto& [id, wound] : wounds) {
            const double knock = std::min(wound.second * kFight.knock_per_point, kFight.hardest_knock);
            const float lost = foes_->hit(id, {wound.second, push_on(id, knock), false, true, kFight.hit_stop / 2});
            tell(Event::Kind::struck, wound.first, static_cast<int>(lost));
        }
        foes_->hear(player_.body.feet, kFight.shot_noise);
    }

private:
    [[nodiscard]] Wielder wielder() const { return {gaze_of(realm_, 0.0).from, player_.yaw, player_.pitch}; }

    [[nodiscard]] glm::dvec3 push_on(EntityId id, double speed) const {
        return knock_back(player_.body.feet, foes_->body(id).feet, speed);
    }

    void tell(Event::Kind kind, const RayHit& hit, int count) {
        realm_.tell({.kind = kind,
                     .place = hit.point,
                     .text = weapon_.name,
                     .count = count,
                     .id = hit.id,
                     .way = hit.direction});
    }

    /// Returns true for a parry.
    bool meet(MeleeSwing& swing, RayHit hit) {
        // A sweep meets the rim of a hurtbox, where sparks would seem to hang in the air.
        const glm::dvec3 feet = foes_->body(hit.id).feet;
        hit.point = glm::mix(hit.point, glm::dvec3(feet.x, hit.point.y, feet.z), kFight.bite);
        if (const auto due = foes_->ticks_until_blow(hit.id); due && *due <= kMelee.parry_ticks) {
            player_.body.velocity = knock_back(feet, player_.body.feet, kFight.parry_push);
            player_.body.on_ground = false;
            player_.health.grace = std::max(player_.health.grace, kFight.parry_grace);
            player_.needs.stamina = std::min(player_.needs.stamina + shape_of(swing.arc).stamina, 100.0F);
            swing.frozen = kFight.parry_stop;
            foes_->parry(hit.id, push_on(hit.id, kFight.parried_push), kFight.parry_stop);
            realm_.count("parried");
            tell(Event::Kind::parried, hit, 0);
            return true;
        }
        const Impact impact = impact_of(weapon_.damage, closing_speed(player_.body, foes_->body(hit.id)));
        swing.frozen = std::max(swing.frozen, impact.critical ? kFight.critical_stop : kFight.hit_stop);
        const float lost = foes_->hit(
            hit.id, {impact.damage, push_on(hit.id, shape_of(swing.arc).knock), impact.critical, false, swing.frozen});
        if (impact.critical) {
            realm_.count("criticals");
        }
        tell(impact.critical ? Event::Kind::critical : Event::Kind::struck, hit, static_cast<int>(lost));
        return false;
    }

    Realm& realm_;
    Player& player_;
    const Item& weapon_;
    std::unique_ptr<Foes> foes_;
    WallProbe walls_;
};

void pull_trigger(Realm& realm, const Item& gun) {
    const std::array round{Amount{gun.ammunition}};
    if (!check_needs(realm, round)) {
        realm.tell({Event::Kind::dry_fired, realm.state.player.body.feet, gun.name});
        realm.refuse("Nothing to load it with");
        return;
    }
    pay(realm, round);
    realm.perform(Gesture::shoot, gun.reload);
    realm.count("fired");
    Fight(realm).fire();
    wear_tool(realm);
}

}  // namespace

void wield(Realm& realm, bool pressed) {
    Player& player = realm.state.player;
    const Item& held = realm.rules->item(player.held().item);
    if (held.is_gun()) {
        if (pressed) {
            pull_trigger(realm, held);
        }
        return;
    }
    if (player.needs.winded) {
        if (pressed) {
            realm.tell({Event::Kind::winded, player.body.feet});
        }
        return;
    }
    const ArcShape shape = shape_of(held.arc);
    const Gesture armed = held.arc == Arc::chop || held.arc == Arc::smash ? Gesture::chop : Gesture::slash;
    spend_stamina(realm, shape.stamina);
    realm.perform(held.arc == Arc::jab || held.arc == Arc::thrust ? Gesture::punch : armed, shape.ticks());
    player.stroke = shape.middle();
    player.swing = MeleeSwing{held.arc};
    realm.tell({Event::Kind::swung, player.body.feet, held.name});
}

void tend_swing(Realm& realm) {
    Player& player = realm.state.player;
    if (!player.swing) {
        return;
    }
    const Item& held = realm.rules->item(player.held().item);
    if (player.swing->is_over() || player.building || held.arc != player.swing->arc || held.is_gun()) {
        player.swing.reset();
        player.stroke = 0;
        return;
    }
    player.busy += player.swing->frozen > 0 ? 1 : 0;
    Fight(realm).advance(*player.swing);
}

}  // namespace wildseed
