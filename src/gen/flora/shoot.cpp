#include "gen/flora/shoot.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"

namespace wildseed::flora {
namespace {

/// The profile's bending strengths are per sixth of a shoot.
constexpr float kBendsPerShoot = 6.0F;
/// How far a trunk reaches below the origin, so that it sits on slopes. A thin stem needs only a few of its radii.
constexpr float kRootDepth = 0.5F;
constexpr float kRootRadii = 5.0F;
constexpr int kTrunkSteps = 14;
constexpr int kBranchSteps = 6;
constexpr float kStepsPerTurn = 14.0F;
/// A shoot that ends in a point thins at least this much first, so that the cone is slender.
constexpr float kConeTaper = 0.72F;

/// Branches stand in the shade of their own leaves, if they have any.
float branch_occlusion(const TreeProfile& profile) {
    return profile.foliage.style == FoliageProfile::Style::none ? 0.88F : 0.6F;
}

float taper_of(const TreeProfile& profile, const Shoot& shoot) {
    const float taper = shoot.generation == 0 ? profile.trunk.taper : profile.branches.taper;
    return shoot.last && profile.trunk.tip == TrunkProfile::Tip::cone ? std::max(taper, kConeTaper) : taper;
}

/// Bends one way and then back, so that a shoot ends much as it began.
float s_bend(float t) {
    return 1.4F * cosine(kPi * t);
}

/// Points the rings from `first` on along the path through their centres.
void aim(std::vector<Ring>& rings, std::size_t first) {
    for (std::size_t i = first; i < rings.size(); ++i) {
        const glm::vec3 chord = rings[std::min(i + 1, rings.size() - 1)].centre - rings[i > 0 ? i - 1 : 0].centre;
        rings[i].direction = unit(chord, rings[i].direction);
    }
}

Ring wood_ring(const TreeProfile& profile, glm::vec3 centre, float radius, float along) {
    return {.centre = centre,
            .radius = radius,
            .along = along,
            .ribs = profile.trunk.fluting,
            .occlusion = branch_occlusion(profile),
            .paleness = 0.3F,
            .rib_paleness = 0.3F};
}

/// The two rings that close a broken end: the inside of the splinters, and the hollow heart. `outward` is 1 or -1.
std::array<Ring, 2> splinter(Ring& end, float outward) {
    end.jag = end.radius * 0.9F * outward;
    Ring inside = end;
    inside.centre -= end.direction * (end.radius * 0.1F * outward);
    inside.radius *= 0.7F;
    inside.jag *= 0.35F;
    inside.along += end.radius * 0.3F * outward;
    Ring heart = inside;
    heart.radius = 0.0F;
    heart.jag = 0.0F;
    heart.along += end.radius * 0.7F * outward;
    heart.occlusion *= 0.6F;
    return {inside, heart};
}

}  // namespace

glm::vec3 extend_trunk(const TreeProfile& profile, const Shoot& shoot, Rng& rng, std::vector<Ring>& rings) {
    const TrunkProfile& trunk = profile.trunk;
    const int steps = kTrunkSteps + (trunk.spiral > 0.0F ? static_cast<int>(trunk.spiral_turns * kStepsPerTurn) : 0);
    // A fallen trunk bends only sideways, so that it stays on the ground.
    const glm::vec3 freedom = trunk.fallen ? glm::vec3(0.0F, 0.0F, 1.0F) : glm::vec3(1.0F);
    const glm::vec3 curl = rng.direction() * trunk.curl;
    const float phase = rng.range(0.0F, kTau);
    const float winding = rng.sign() * trunk.spiral_turns * kTau;
    const float taper = taper_of(profile, shoot);
    const float lift = std::min(profile.branches.lift, 0.1F);

    glm::vec3 position = shoot.position;
    glm::vec3 direction = shoot.direction;
    float t = 0.0F;
    for (int i = 0; i <= steps; ++i) {
        const float height = t * shoot.length;
        // A long swelling, and within it the quick spread of the roots.
        const float swelling = exponential(-height / (2.4F * shoot.radius));
        const float roots = trunk.flare * (0.45F * swelling + 0.8F * square(square(swelling)));
        const float radius = shoot.radius * (1.0F - taper * t) * (1.0F + roots);
        const glm::vec3 corkscrew =
            level_direction(phase + winding * t) * (trunk.spiral * sine(kPi * t) * ramp(1.0F, 0.7F, t));
        Ring ring = wood_ring(profile, position + corkscrew * freedom, radius, height);
        ring.ribs += std::min(trunk.flare, 0.7F) * swelling * mix(0.25F, 0.5F, swelling);
        ring.occlusion = mix(0.9F, ring.occlusion, t * t);
        rings.push_back(ring);
        if (i == steps) {
            break;
        }
        // Short steps at first, where the roots curve.
        const float next = ratio(i + 1, steps) * mix(0.15F, 1.0F, ratio(i + 1, steps));
        const glm::vec3 kink = rng.direction() * std::min(profile.branches.gnarl, trunk.curl);
        const glm::vec3 bend = (curl * s_bend(t) + kink + kUp * lift) * freedom;
        direction = unit(direction + bend * (kBendsPerShoot * (next - t)));
        position += direction * (shoot.length * (next - t));
        t = next;
    }
    aim(rings, 0);
    if (!trunk.fallen) {
        rings.front().direction = kUp;
        Ring buried = rings.front();
        const float depth = std::min(kRootDepth, shoot.radius * kRootRadii);
        buried.centre.y = -depth;
        buried.along = -depth;
        buried.radius += std::min(buried.radius, depth) * trunk.flare;
        rings.insert(rings.begin(), buried);
    }
    return direction;
}

glm::vec3 extend_branch(const TreeProfile& profile, const Shoot& shoot, Rng& rng, std::vector<Ring>& rings) {
    const BranchProfile& branches = profile.branches;
    const float coil = shoot.last ? branches.coil : 0.0F;
    // Branches that turn sharply upwards need more rings to stay round.
    const int steps = kBranchSteps + static_cast<int>(coil * kStepsPerTurn + branches.lift * 6.0F);
    const float stride = 1.0F / static_cast<float>(steps);
    const glm::vec3 curl = rng.direction() * branches.curl;
    const glm::vec3 coil_axis = across(shoot.direction);
    const float sag = branches.gravity * ratio(shoot.generation, std::max(branches.depth, 1));
    const float taper = taper_of(profile, shoot);
    const std::size_t first = rings.size();

    glm::vec3 position = shoot.position;
    glm::vec3 direction = shoot.direction;
    float along = shoot.along;
    for (int i = 1; i <= steps; ++i) {
        const float t = ratio(i, steps);
        const glm::vec3 kink = rng.direction() * branches.gnarl;
        const glm::vec3 bend = curl * s_bend(t - stride / 2.0F) + kink + kUp * (branches.lift - sag * 2.0F * t);
        direction = unit(direction + bend * (kBendsPerShoot * stride));
        if (coil > 0.0F) {
            const float turn = coil * kTau * 2.0F * t * stride;
            direction = unit(direction * cosine(turn) + glm::cross(coil_axis, direction) * sine(turn));
        }
        if (branches.ceiling > 0.0F) {
            const float steepest = std::max((1.0F - position.y / branches.ceiling) * 3.0F, 0.0F);
            direction = unit({direction.x, std::clamp(direction.y, 0.0F, steepest), direction.z}, coil_axis);
        }
        const float step = shoot.length * stride * (coil > 0.0F ? mix(1.6F, 0.6F, t) : 1.0F);
        position += direction * step;
        along += step;
        rings.push_back(wood_ring(profile, position, shoot.radius * (1.0F - taper * t), along));
    }
    aim(rings, first - 1);
    return direction;
}

void close_tip(TrunkProfile::Tip tip, std::vector<Ring>& rings) {
    const Ring end = rings.back();
    switch (tip) {
        case TrunkProfile::Tip::cone:
            rings.back().radius = 0.0F;
            break;
        case TrunkProfile::Tip::dome:
            for (const glm::vec2 point : {glm::vec2(0.88F, 0.48F), glm::vec2(0.52F, 0.85F), glm::vec2(0.0F, 1.0F)}) {
                Ring ring = end;
                ring.radius *= point.x;
                ring.centre += end.direction * (end.radius * point.y);
                ring.along += end.radius * point.y;
                ring.paleness += 0.3F * point.y;
                rings.push_back(ring);
            }
            break;
        case TrunkProfile::Tip::broken:
            for (const Ring& ring : splinter(rings.back(), 1.0F)) {
                rings.push_back(ring);
            }
            break;
    }
}

void break_foot(std::vector<Ring>& rings) {
    const auto [inside, heart] = splinter(rings.front(), -1.0F);
    rings.insert(rings.begin(), {heart, inside});
}

}  // namespace wildseed::flora
