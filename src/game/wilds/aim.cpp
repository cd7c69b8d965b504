#include "game/wilds/aim.hpp"

#include "game/towns/encounters.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/shelter.hpp"
#include "game/wilds/doors.hpp"
#include "game/wilds/fronts.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "sim/camera_boom.hpp"

namespace wildseed {
namespace {

struct AimTuning {
    double reach = 2.6;  ///< Metres from the body to the thing's surface.
    double sight = 5.0;
    double widest_miss = 0.85;
    double upright_miss = 0.4;  ///< A miss above or below counts for this share.
    double per_metre = 0.12;    ///< Of two that are hit alike, the nearer wins.
    double ray = 0.06;
    double per_metre_building = 0.01;  ///< What is taken down must be what is under the crosshair.
};
constexpr AimTuning kAim;

/// Keeps the best of what is offered.
class Chooser {
public:
    explicit Chooser(const Realm& realm) : realm_(realm), gaze_(gaze_of(realm, kAim.sight)) {}

    /// `favour` is metres of miss that are forgiven, or if negative, added.
    void offer(Target target, const Obstacle& shape, double favour, double reach = kAim.reach) {
        constexpr int kSamples = 12;
        const glm::dvec3 feet = realm_.state.player.body.feet;
        if (!may_be_within(shape, flat(feet), reach)) {
            return;
        }
        const bool exact = realm_.state.player.building.has_value();
        const glm::dvec3 weights(1.0, exact ? 1.0 : kAim.upright_miss, 1.0);
        const double distance = -contact_with(shape, feet, 0.0, kPlayerTuning.height).depth;
        for (int i = 1; i <= kSamples && distance < reach; ++i) {
            const glm::dvec3 point =
                gaze_.from + gaze_.direction * (std::min(gaze_.length + 0.1, reach + 1.0) * i / kSamples);
            const Contact contact = contact_with(shape, point, 0.0, 0.0);
            const glm::dvec3 miss = contact.normal * std::max(-contact.depth, 0.0);
            const double score =
                glm::length(miss * weights) + (exact ? kAim.per_metre_building : kAim.per_metre) * distance - favour;
            target.point = point + contact.normal * contact.depth;
            if (score < least_ && glm::dot(flat(target.point - feet), flat(gaze_.direction)) > -0.1 &&
                !is_walled_off(walls_, feet + glm::dvec3(0.0, 1.2, 0.0), target.point, target.id)) {
                least_ = score;
                best_ = target;
            }
        }
    }

    [[nodiscard]] const Sightline& gaze() const { return gaze_; }
    [[nodiscard]] const Target& best() const { return best_; }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return walls_; }

private:
    const Realm& realm_;
    Sightline gaze_;
    std::vector<Piece> walls_ = pieces_near(realm_.state.pieces, gaze_.from, kAim.sight + kBay);
    Target best_;
    double least_ = kAim.widest_miss;
};

Obstacle ball_on(glm::dvec3 foot, double radius) {
    const glm::dvec3 centre = foot + glm::dvec3(0.0, radius, 0.0);
    return {centre, centre, radius};
}

void offer_things(const Realm& realm, Chooser& chooser) {
    const Tool tool = realm.rules->item(realm.state.player.held().item).tool;
    const glm::dvec3 feet = realm.state.player.body.feet;
    for (const Thing& thing : realm.nature.near(flat(feet))) {
        if (glm::distance(flat(thing.placement.position), flat(feet)) > Nature::kReach || !realm.shows(thing)) {
            continue;
        }
        const bool ripe = !thing.source->bears.empty() && !realm.is_picked(thing);
        const bool workable = tool != Tool::none && tool == thing.source->tool;
        const double favour = (thing.is_forage() && ripe ? 0.2 : 0.0) + (workable ? 0.2 : 0.0) -
                              (!ripe && !realm.nature.is_solid(thing) ? 0.45 : 0.0);
        for (const Obstacle& shape : realm.nature.shape(thing)) {
            chooser.offer({.kind = Target::Kind::thing, .thing = thing}, shape, favour);
        }
    }
}

void offer_pieces(const Realm& realm, Chooser& chooser) {
    const bool building = realm.state.player.building.has_value();
    for (Piece piece : chooser.pieces()) {
        const glm::dvec3 middle = piece.position + glm::dvec3(0.0, is_deck(piece.part) ? 0.0 : kStorey / 2.0, 0.0);
        if ((!building && !is_furniture(piece.part) && piece.part != Part::door) ||
            glm::distance(chooser.gaze().nearest_to(middle), middle) > kStorey + 2.0 * kAim.widest_miss) {
            continue;
        }
        piece.open = false;
        const double favour = is_furniture(piece.part) && !building ? 0.1 : 0.0;
        const std::vector<Obstacle> solids = solids_of(piece, chooser.pieces());
        // A door is used by its leaf, not by the wall round it.
        for (const Obstacle& shape :
             std::span{solids}.last(piece.part == Part::door && !building ? 1 : solids.size())) {
            chooser.offer({.kind = Target::Kind::piece, .id = piece.id}, shape, favour,
                          building ? kAim.sight - 1.0 : kAim.reach);
        }
    }
}

std::optional<glm::dvec3> water_at_hand(const Realm& realm) {
    const Player& player = realm.state.player;
    for (const double ahead : {1.6, 0.8, 2.4, 0.0}) {
        const glm::dvec2 place = flat(player.body.feet) + glm::dvec2(flat(heading(player.yaw))) * ahead;
        if (player.body.feet.y < kWaterLevel + 1.3 && realm.surroundings.ground_height(place) < kWaterLevel - 0.02 &&
            realm.floor_under({place.x, player.body.feet.y + 0.1, place.y}) <= kWaterLevel) {
            return glm::dvec3(place.x, kWaterLevel, place.y);
        }
    }
    return std::nullopt;
}

}  // namespace

Sightline gaze_of(const Realm& realm, double reach) {
    const Player& player = realm.state.player;
    glm::dvec3 from =
        player.body.feet + glm::dvec3(0.0, player.first_person ? kPlayerTuning.eye_height : kShoulderHeight, 0.0);
    if (!player.first_person) {
        const glm::dvec3 right = heading(player.yaw - 90.0F);
        from += right * clear_distance(realm.space(), from, right, kShoulderOffset, 2.0 * kAim.ray);
    }
    const glm::dvec3 direction = heading(player.yaw, player.pitch);
    if (from.y > kWaterLevel && direction.y < 0.0) {
        reach = std::min(reach, (kWaterLevel - from.y) / direction.y);
    }
    return {from, direction, clear_distance(realm.space(), from, direction, reach, kAim.ray)};
}

Target target_of(const Realm& realm) {
    const WildsState& state = realm.state;
    if (state.player.posture != Posture::up || realm.is_below() || stands_still(state)) {
        return {};
    }
    Chooser chooser(realm);
    offer_pieces(realm, chooser);
    if (state.player.building) {
        return chooser.best();
    }
    offer_things(realm, chooser);
    for (const Planting& planting : state.plantings) {
        chooser.offer({.kind = Target::Kind::planting, .id = planting.id}, trunk_room(planting), 0.1);
    }
    for (const Drop& drop : state.drops) {
        chooser.offer({.kind = Target::Kind::drop, .id = drop.id}, ball_on(drop.position, 0.3),
                      drop.is_pack ? 0.6 : 0.3);
    }
    for (const LoneDoor& door : realm.doors_near(flat(state.player.body.feet), kAim.sight)) {
        chooser.offer({.kind = Target::Kind::lone_door}, solid_of(door), 0.4);
    }
    for (const ToyFront& toys : realm.fronts_near(flat(state.player.body.feet), 2.0 * ToyFront::kHalf.x)) {
        chooser.offer({.kind = Target::Kind::toy_front}, solid_of(toys), 0.4);
    }
    for (const auto& [target, shape] : encounters_near(realm)) {
        chooser.offer(target, shape, target.kind == Target::Kind::water ? 0.0 : 0.5);
    }
    for (const Creature& creature : state.creatures) {
        const Beast* beast = realm.rules->beast(creature.kind);
        if (beast != nullptr && creature.mood != Mood::dead) {
            chooser.offer({.kind = Target::Kind::creature, .id = creature.id},
                          ball_on(creature.body.feet, std::max(beast->radius, beast->height / 2.0F)), 0.7,
                          realm.rules->item(state.player.held().item).reach);
        }
    }
    const auto water = chooser.best().kind == Target::Kind::none ? water_at_hand(realm) : std::nullopt;
    return water ? Target{Target::Kind::water, *water} : chooser.best();
}

}  // namespace wildseed
