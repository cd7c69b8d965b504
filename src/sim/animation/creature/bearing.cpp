#include "sim/animation/creature/bearing.hpp"

namespace wildseed::beast {
namespace {

glm::quat nod(float radians) {
    return rotation_about(kUnitX, radians);
}

glm::quat swivel(float radians) {
    return rotation_about(kUp, radians);
}

glm::quat lean(float radians) {
    return rotation_about(kUnitZ, radians);
}

/// Hangs a joint from its parent.
void hang(Bearing& bearing, const Build& build, int joint, glm::quat turn) {
    const int parent = build.parents[joint];
    bearing.places[joint] = bearing.places[parent] + bearing.turns[parent] * (build.rest[joint] - build.rest[parent]);
    bearing.turns[joint] = bearing.turns[parent] * turn;
}

/// How far a vector is turned about +X from straight down.
float swing_of(glm::vec3 vector) {
    return arc_tangent(-vector.z, -vector.y);
}

/// The turns about +X after which two bones add up to `target`, still bent the way that they are at rest.
glm::vec2 reach_with(glm::vec3 first, glm::vec3 second, glm::vec3 target, float way) {
    const float a = glm::length(first);
    const float b = glm::length(second);
    const float reach = std::max(glm::length(target), 1e-5F);
    const float opening = arc_cosine(std::clamp((a * a + reach * reach - b * b) / (2.0F * a * reach), -1.0F, 1.0F));
    const float turn = swing_of(target) + way * opening - swing_of(first);
    return {turn, swing_of(target - nod(turn) * first) - swing_of(second)};
}

/// Where the carriage takes a foot, from where it would be.
glm::vec3 carried_foot(const Bearing& bearing, const Build& build, const Carriage& c, const Footing& footing, int leg,
                       glm::vec3 place) {
    const int root = leg_root(leg);
    const bool fore = leg >= 2;
    const glm::vec3 hanging = build.foot(leg) - build.rest[root];
    const auto from_root = [&](glm::vec3 offset) { return bearing.places[root] + bearing.turns[root] * offset; };
    const float length = -hanging.y;
    const float ahead = fore && build.kneels ? -0.1F : 0.42F;
    glm::vec3 folded =
        glm::conjugate(footing.slope) * from_root({hanging.x + build.rest[root].x * 0.3F, 0.0F, length * ahead});
    folded.y = build.foot(leg).y * 0.7F + footing.height;
    place = glm::mix(place, footing.slope * folded, c.lying);
    const float stagger = leg % 2 == 0 ? 0.12F : -0.08F;
    place = glm::mix(place,
                     from_root(glm::vec3(-build.rest[root].x * (leg % 2 == 0 ? 1.6F : 0.0F), 0.0F, length * stagger) +
                               hanging * 0.88F),
                     c.limp);
    if (fore) {
        return glm::mix(place, from_root(glm::vec3(0.0F, -0.55F, 0.6F + stagger) * length), c.pounce);
    }
    const glm::vec3 behind =
        build.bird && build.hops ? glm::vec3(0.0F, -0.42F, -0.4F) : glm::vec3(0.0F, -0.34F, -0.98F);
    return glm::mix(place, from_root(behind * length), c.trailing);
}

}  // namespace

Bearing bear_body(const Build& build, const Carriage& c, const Footing& footing) {
    Bearing bearing;
    const auto set = [&](Limb limb, glm::quat turn, Side side = Side::left) {
        hang(bearing, build, joint_of(limb, side), turn);
    };
    const glm::quat rolled = footing.slope * lean(c.roll);
    const glm::quat flex = nod(c.arch / 2.0F) * swivel(c.bend / 2.0F);
    const glm::vec3 middle = build.at(Limb::spine);
    bearing.turns[0] = rolled * nod(c.pitch) * glm::conjugate(flex);
    bearing.places[0] = footing.slope * (middle + glm::vec3(0.0F, footing.height - c.sink, c.surge)) +
                        bearing.turns[0] * (build.rest[0] - middle);
    set(Limb::spine, flex);
    set(Limb::chest, flex);
    set(Limb::flank, kNoTurn);
    set(Limb::neck, swivel(c.turn * 0.3F) * nod(c.neck * 0.85F));
    set(Limb::nape, swivel(c.turn * 0.25F) * nod(c.neck * 0.3F));
    set(Limb::head, kNoTurn);
    bearing.turns[joint_of(Limb::head)] = rolled * swivel(c.turn + c.bend * 0.3F) * nod(c.head) * lean(c.tilt);
    set(Limb::jaw, nod(c.jaw));
    set(Limb::muzzle, kNoTurn);
    set(Limb::tail, swivel(-c.wag) * nod(c.tail));
    set(Limb::mid_tail, swivel(-c.wag_curl) * nod(c.tail_curl));
    set(Limb::tail_tip, swivel(-c.wag_curl) * nod(c.tail_curl));
    for (const Side side : kSides) {
        const float sign = sign_of(side);
        const float back = side == Side::left ? c.left_ear : c.right_ear;
        set(Limb::ear, swivel(sign * back * 0.6F) * nod(-back * 0.8F), side);
        if (build.bird) {
            // Open wings lie along the line of flight, however steeply the body is built.
            set(Limb::arm, nod(-c.pitch * c.trailing) * lean(sign * c.spread * (kPi / 2.0F + c.flap)), side);
            set(Limb::forearm, lean(sign * c.spread * c.wing_tips), side);
            set(Limb::wrist, kNoTurn, side);
            set(Limb::fore_foot, kNoTurn, side);
        }
    }
    return bearing;
}

void bear_leg(Bearing& bearing, const Build& build, const Carriage& c, const Footing& footing, int leg,
              const Foot& foot, float haste) {
    const int root = leg_root(leg);
    const bool fore = leg >= 2;
    hang(bearing, build, root, kNoTurn);
    const glm::vec3 place = carried_foot(bearing, build, c, footing, leg, foot.place);
    const glm::vec3 target = glm::conjugate(bearing.turns[root]) * (place - bearing.places[root]);
    const float splay = arc_tangent(target.x, std::max(-target.y, build.leg * 0.25F));
    const glm::vec3 in_plane = lean(-splay) * target * glm::vec3(0.0F, 1.0F, 1.0F);

    const float free = saturate(1.0F - c.lying - c.limp - c.trailing);
    const float fold = foot.lift * free * sine(kPi * foot.swing * (1.5F - 0.5F * foot.swing));
    const float flex =
        fore ? fold * mix(1.0F, 1.7F, haste) + c.lying * (build.kneels ? 2.7F : 0.0F) + 0.5F * (c.limp + c.pounce)
             : 0.0F;
    const glm::vec3 upper = build.rest[root + 1] - build.rest[root];
    const glm::vec3 lower = build.rest[root + 2] - build.rest[root + 1];
    const glm::vec3 shank = nod(flex) * (build.rest[root + 3] - build.rest[root + 2]);
    // A foreleg's shank goes with its forearm. A hind leg's stays parallel to its thigh, as in a pantograph.
    const glm::vec2 turns =
        fore ? reach_with(upper, lower + shank, in_plane, 1.0F) : reach_with(upper + shank, lower, in_plane, -1.0F);
    hang(bearing, build, root, lean(splay) * nod(turns.x));
    hang(bearing, build, root + 1, nod(turns.y - turns.x));
    hang(bearing, build, root + 2, nod(fore ? flex : turns.x - turns.y));
    hang(bearing, build, root + 3, kNoTurn);

    // The shoulder or hip slides under the skin to make up what the bones cannot reach.
    const glm::vec3 short_by = place - bearing.places[root + 3];
    const glm::vec3 slide = short_by * std::min(1.0F, build.leg * 0.26F / (glm::length(short_by) + 1e-6F));
    for (int joint = root; joint < root + 4; ++joint) {
        bearing.places[joint] += slide;
    }
    const float loose = saturate(fold * (build.bird ? fold : 1.5F) + c.limp + c.trailing +
                                 (fore ? c.pounce + (build.kneels ? c.lying : 0.0F) : 0.0F));
    const glm::quat dangling = bearing.turns[root + 2] * nod(build.bird ? 1.0F : 0.6F);
    bearing.turns[root + 3] = footing.slope * share_of(glm::conjugate(footing.slope) * dangling, loose);
}

}  // namespace wildseed::beast
