#include "gen/character/wardrobe/garments.hpp"

namespace wildseed::person::garments {
namespace {

constexpr Swing kScarfSwing{0.55F, 0.22F, 0.12F, 0.05F, Obstacles::upper_body};

Point accent_cloth(const Dresser& dresser, Weave weave = Weave::plain, Border border = Border::band) {
    return cloth(dresser.dyes.accent, dresser.dyes.trim, weave, border);
}

struct Roll {
    float height;
    float radius;
    float thickness;
    float dip;  ///< At the front.
    float phase;
};

/// One turn of wrapped cloth.
Draft neck_roll(const Dresser& dresser, const Roll& roll) {
    const float radius = roll.radius + 0.008F * dresser.body.masculinity();
    return tube(accent_cloth(dresser), 12, steps(-kPi, kPi, 22), [&](Point& point, float u, float angle) {
        const float round = u * kTau;
        const float twist = sine(3.0F * round + 2.0F * angle);
        const float thick = roll.thickness * (1.0F + 0.2F * sine(2.0F * angle + roll.phase) + 0.14F * twist);
        const float height =
            roll.height - roll.dip * cosine(angle) + 0.006F * sine(angle + roll.phase) + thick * sine(round);
        const float reach = radius + thick * (0.75F * cosine(round) - 0.3F * sine(round));
        point.position = {reach * sine(angle), height, reach * cosine(angle) - 0.006F};
        point.shade = 0.3F * saturate(-sine(round)) + 0.55F * ramp(0.3F, 1.0F, -twist);
    });
}

void wrap_neck(Dresser& dresser, const Roll& roll) {
    dresser.wear(neck_roll(dresser, roll), kTorso, kDraped);
}

Draft streamer(const Dresser& dresser, const std::array<glm::vec3, 4>& path, glm::vec3 outwards, float root,
               float tip) {
    const glm::vec3 across = glm::normalize(glm::cross(path[3] - path[0], outwards));
    return sheet(accent_cloth(dresser), 6, steps(0.0F, 1.0F, 8), [&](Point& point, float u, float t) {
        const Ease folded = fold(u * 9.0F + t * 3.0F, root * 0.13F);
        const float aside = u * 2.0F - 1.0F;
        point.position = bezier(path[0], path[1], path[2], path[3], t) + across * aside * mix(root, tip, t) +
                         outwards * (folded.distance - tip * 0.35F * aside * aside);
        point.shade = folded.shade * 0.7F;
        point.uv.y = t;
        point.uv.z = (1.0F - t) * glm::distance(path[0], path[3]);
    });
}

}  // namespace

void scarf(Dresser& dresser) {
    const Physique& body = dresser.body;
    const float bulk = std::max(dresser.layers.chest_ease - 0.013F, 0.0F);
    wrap_neck(dresser, {1.354F, 0.044F, 0.015F, 0.012F, 0.0F});
    wrap_neck(dresser, {1.334F, 0.063F, 0.018F, 0.018F, 2.5F});
    dresser.wear(streamer(dresser,
                          {body.torso(1.325F, 0.5F, 0.016F), body.torso(1.28F, 0.55F, 0.045F + bulk),
                           body.torso(1.2F, 0.5F, 0.036F + bulk), body.torso(1.16F, 0.5F, 0.034F + bulk) - kUp * 0.04F},
                          glm::normalize(kUnitZ + kUnitX * 0.3F), 0.02F, 0.032F)
                     .thicken(0.003F),
                 kTorso, kDraped);

    const float back = body.torso_slice(1.22F).z + 0.071F - bulk;
    const std::array<glm::vec3, 4> path{{{-0.02F, 1.34F, -0.075F},
                                         {-0.04F, 1.30F, back - 0.15F},
                                         {-0.06F, 1.14F, back - 0.09F},
                                         {-0.11F, 1.0F, back - 0.15F}}};
    const auto along = [&](float t) { return bezier(path[0], path[1], path[2], path[3], t); };
    const int chest = dresser.bench.armature.joint(Bone::chest);
    Curtain chain;
    chain.add(dresser.bench.armature, "scarf", chest, std::array{along(0.15F), along(0.45F), along(0.72F), along(1.0F)},
              kScarfSwing);
    Draft tail = streamer(dresser, path, -kUnitZ, 0.026F, 0.046F);
    for (Point& point : tail.points) {
        bind_chain(point, chest);
        chain.bind(point, 0.0F, (point.uv.y - 0.15F) / 0.85F);
        point.region = kSkirt;
    }
    dresser.put_on(std::move(tail.thicken(0.003F)));
    dresser.layers.hair.shoulder_bulk = 0.02F;
}

void ribbon(Dresser& dresser) {
    const float male = dresser.body.masculinity();
    dresser.wear(sheet(cloth(dresser.dyes.shirt, dresser.dyes.accent), 24, steps(0.0F, 1.0F, 3),
                       [&](Point& point, float u, float t) {
                           const float angle = mix(0.1F + 0.45F * t, kTau - 0.1F - 0.5F * t, u);
                           const float front = cosine(angle);
                           const glm::vec4 ring = glm::mix(
                               glm::vec4(0.035F, 0.024F, -0.048F, 1.366F),
                               glm::vec4(0.068F, 0.070F, -0.070F, 1.338F - 0.03F * ramp(-0.2F, 1.0F, front)), t);
                           point.position = ring_point(
                               ring, ring.w - 0.008F * saturate(front) * (1.0F - t), angle,
                               0.004F * sine(t * kPi) + 0.008F * male + 0.03F * (dresser.body.girth() - 1.0F) + 0.002F);
                           point.uv.z = 0.009F + (1.0F - t) * 0.04F;
                       })
                     .thicken(0.003F),
                 kTorso);
    const glm::vec3 knot = dresser.body.torso(1.318F, 0.0F, 0.021F);
    const float clear_of_chest = dresser.body.torso(1.246F, 0.0F, dresser.layers.chest_ease + 0.008F).z - knot.z;
    Draft bow = pebble(stuff(Paint::metal, dresser.bench.person.colours.eyes.encoded()), knot + kUnitZ * 0.005F,
                       {{0.008F, 0.01F, 0.006F}});
    for (const float side : {1.0F, -1.0F}) {
        for (const glm::vec4 reach :
             {glm::vec4(0.042F, -0.006F, 0.008F, 0.014F), glm::vec4(0.022F, -0.072F, clear_of_chest, 0.01F)}) {
            bow.append(clump(accent_cloth(dresser), {6, 0.4F}, [&](float t) {
                return PathPoint{knot + glm::vec3(reach) * glm::vec3(side, 1.0F, 1.0F) * t, kUnitZ,
                                 reach.w * (0.25F + t * 0.85F) * taper(t, 0.8F)};
            }));
        }
    }
    dresser.pin(std::move(bow));
}

void capelet(Dresser& dresser) {
    // Along it; then half width, front, back and height.
    static const Spline kDrape{{0.0F, 0.048F, 0.040F, -0.060F, 1.348F},
                               {0.2F, 0.100F, 0.062F, -0.079F, 1.325F},
                               {0.45F, 0.158F, 0.088F, -0.094F, 1.294F},
                               {0.7F, 0.207F, 0.114F, -0.105F, 1.245F},
                               {1.0F, 0.256F, 0.130F, -0.114F, 1.18F}};
    const Physique& body = dresser.body;
    const float bulk =
        0.007F * body.masculinity() + 0.1F * (body.girth() - 1.0F) + std::max(dresser.layers.chest_ease - 0.013F, 0.0F);
    dresser.cover(kTorso | kArms, [&](const Point& point) {
        const glm::vec3 at = point.position;
        if (point.region == kArms) {
            // A raised arm shows its underside.
            const bool on_top = glm::dot(point.hull, Physique::arm_outwards(side_of(at))) > 0.3F;
            return point.paint == Paint::metal || (on_top && body.along_arm(at) < 0.095F);
        }
        return at.y > 1.29F && at.y < 1.335F && (at.z < 0.0F || std::abs(at.x) > 0.06F);
    });
    Draft draft = sheet(
        accent_cloth(dresser, Weave::plain, Border::diamonds), 44, steps(0.0F, 1.0F, 7),
        [&](Point& point, float u, float t) {
            const float gap = 0.05F + 0.42F * t * t;
            const float angle = mix(gap, kTau - gap, u);
            const Ease folded = fold(11.0F * angle, 0.007F * t * t);
            glm::vec4 ring = kDrape.at(t - dresser.tatter(u) * 3.0F * ramp(0.7F, 1.0F, t));
            ring.x += body.breadth() * ramp(0.0F, 0.5F, t) + 0.016F * ramp(0.4F, 1.0F, t);
            point.position = ring_point(ring,
                                        ring.w + 0.006F * body.masculinity() + 0.012F * t * t * square(sine(angle)) -
                                            0.03F * t * std::abs(cosine(angle)),
                                        angle, folded.distance + bulk);
            point.shade = folded.shade * 0.7F;
            point.uv = {angle * 0.2F + 1.0F, t * 0.22F, (1.0F - t) * 0.22F, std::min(u, 1.0F - u) * 1.1F};
            point.guarded = t > 0.4F ? Guarded::arms : Guarded::no;
            point.clearance = 0.006F + dresser.layers.sleeve_bulk;
        });
    draft.thicken(0.004F).append(neck_roll(dresser, {1.346F, 0.052F, 0.015F, 0.012F, 1.0F}));
    // Over the arms it goes with them, and fades evenly into the chest; the skin's own weights would crumple it.
    // A joint that turns half as far keeps it from collapsing under an arm that is raised.
    const Armature& armature = dresser.bench.armature;
    for (Point& point : draft.points) {
        const Side side = side_of(point.position);
        const float outside = std::abs(point.position.x) - body.shoulder(Side::left).x;
        bind_chain(point, armature.joint(Bone::chest),
                   {{armature.joint(Bone::shoulder, side), ramp(-0.09F, 0.0F, outside)},
                    {armature.helper(Helper::cape, side), ramp(-0.02F, 0.06F, outside)},
                    {armature.joint(Bone::upper_arm, side), ramp(0.0F, 0.06F, outside)}});
    }
    dresser.layers.caped = true;
    dresser.put_on(std::move(draft));
    dresser.pin(
        pebble(stuff(Paint::metal, dresser.dyes.trim), {0.0F, 1.305F, 0.074F + bulk}, {{0.013F, 0.013F, 0.006F}}));
    dresser.layers.hair.shoulder_bulk = 0.026F + std::max(dresser.layers.chest_ease - 0.013F, 0.0F);
}

void beads(Dresser& dresser) {
    constexpr int kBeads = 21;
    const float ease = dresser.layers.chest_ease + 0.006F;
    for (int bead = 0; bead < kBeads; ++bead) {
        const float aside = mix(-1.0F, 1.0F, static_cast<float>(bead) / (kBeads - 1));
        const bool middle = bead == kBeads / 2;
        const float height =
            1.232F + 0.104F * std::sqrt(ramp(0.0F, 1.0F, std::abs(aside))) * power(std::abs(aside), 0.5F);
        const float angle = aside * (0.95F + 0.9F * square(square(aside)));
        dresser.pin(
            pebble(stuff(Paint::metal, middle ? dresser.bench.person.colours.eyes.encoded() : dresser.dyes.trim),
                   dresser.body.torso(height, angle, ease), {glm::vec3(middle ? 0.0125F : 0.0072F), 1.0F, 0.0F, 8}));
    }
}

}  // namespace wildseed::person::garments
