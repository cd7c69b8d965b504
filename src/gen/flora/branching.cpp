#include "gen/flora/branching.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"
#include "gen/flora/shoot.hpp"
#include "gen/flora/tube.hpp"

namespace wildseed::flora {
namespace {

/// No more shoots are grown than the budget could draw at this many triangles each.
constexpr int kTrianglesPerShoot = 8;

/// A tube that is yet to grow. It has its own seed, so it grows the same whatever else is grown.
struct Bud {
    Shoot shoot;
    Seed seed;
    float scale = 1.0F;
    float importance = kEssential;
    Ring parent{};  ///< The section that a branch leaves from.
};

float crown_width(std::span<const glm::vec2> crown, float height) {
    for (std::size_t i = 1; i < crown.size(); ++i) {
        if (height < crown[i].x) {
            const float span = std::max(crown[i].x - crown[i - 1].x, 1e-6F);
            return mix(crown[i - 1].y, crown[i].y, saturate((height - crown[i - 1].x) / span));
        }
    }
    return crown.back().y;
}

int count_shoots(const TreeProfile& profile) {
    int total = 1;
    int generation = profile.branches.on_trunk + 1;
    for (int depth = 0; depth < profile.branches.depth; ++depth) {
        total += generation;
        generation *= profile.branches.on_limb + 1;
    }
    return total * profile.trunk.stems;
}

/// The proportions of one individual of the kind, pruned until the budget can draw it.
TreeProfile individual(TreeProfile profile, Seed seed) {
    Rng rng{seed.derive("proportions")};
    const auto vary = [&](float amount) { return 1.0F + profile.variation * amount * rng.range(-1.0F, 1.0F); };
    BranchProfile& branches = profile.branches;
    const float size = vary(1.0F);
    profile.trunk.length *= size;
    profile.trunk.radius *= size * vary(0.6F);
    branches.ceiling *= size;
    branches.spread *= vary(1.0F);
    branches.reach *= vary(0.6F);

    const int most_shoots = profile.triangle_budget / kTrianglesPerShoot;
    profile.trunk.stems = std::min(profile.trunk.stems, most_shoots);
    while (count_shoots(profile) > most_shoots) {
        --branches.depth;
    }
    return profile;
}

std::vector<Bud> plant_stems(const TrunkProfile& trunk, Seed seed) {
    Rng rng{seed.derive("stems")};
    const float phase = rng.range(0.0F, kTau);
    std::vector<Bud> buds;
    for (int i = 0; i < trunk.stems; ++i) {
        const float angle = phase + kTau * ratio(i, std::max(trunk.stems - 1, 1)) + rng.range(-0.5F, 0.5F);
        const glm::vec3 outward = level_direction(angle);
        const float scale = i == 0 ? 1.0F : trunk.stem_size * rng.range(0.65F, 1.2F);
        const float lean = (i == 0 ? trunk.lean : trunk.stem_splay) * kRadiansPerDegree * rng.range(0.6F, 1.1F);
        Shoot shoot{.position = outward * (i == 0 ? 0.0F : trunk.stem_spacing * rng.range(0.7F, 1.2F)),
                    .direction = kUp * cosine(lean) + outward * sine(lean),
                    .length = trunk.length * scale,
                    .radius = trunk.radius * scale};
        if (trunk.fallen) {
            shoot.position += glm::vec3(-shoot.length / 2.0F, shoot.radius * 0.6F, 0.0F);
            shoot.direction = unit({shoot.length, -shoot.radius * trunk.taper * 0.6F, 0.0F});
        }
        buds.push_back({shoot, seed.derive("stem").at(i), scale, i == 0 ? kEssential : shoot.radius * 4.0F});
    }
    return buds;
}

class Grower {
public:
    Grower(const TreeProfile& profile, Seed seed)
        : profile_(individual(profile, seed)), buds_(plant_stems(profile_.trunk, seed)) {}

    Skeleton grow_all() && {
        // Growing a bud adds more to the end of the list.
        for (std::size_t next = 0; next < buds_.size();) {
            grow_tube(buds_[next++]);
        }
        return std::move(skeleton_);
    }

    Skeleton grow_trunks() && {
        for (const Bud& bud : buds_) {
            Rng rng{bud.seed};
            Shoot shoot = bud.shoot;
            shoot.last = generations() == 0;
            rings_.clear();
            extend_trunk(profile_, shoot, rng, rings_);
            add_tube(skeleton_, {}, rings_);
        }
        return std::move(skeleton_);
    }

private:
    [[nodiscard]] bool has_whorls() const { return profile_.branches.pattern == BranchProfile::Pattern::whorls; }
    [[nodiscard]] int generations() const { return has_whorls() ? 0 : profile_.branches.depth; }

    /// A limb and the shoots that continue it are one tube, so the only joints are where branches leave its side.
    void grow_tube(Bud bud) {
        Rng rng{bud.seed};
        Shoot& shoot = bud.shoot;
        const bool is_trunk = shoot.generation == 0;
        rings_.clear();
        if (!is_trunk) {
            start_branch(bud);
        }
        const std::size_t first_twig = skeleton_.twigs.size();
        for (;; ++shoot.generation) {
            shoot.last = shoot.generation >= generations();
            const std::size_t first = rings_.empty() ? static_cast<std::size_t>(!profile_.trunk.fallen)  // Buried.
                                                     : rings_.size() - 1;
            const glm::vec3 heading = shoot.generation == 0 ? extend_trunk(profile_, shoot, rng, rings_)
                                                            : extend_branch(profile_, shoot, rng, rings_);
            if (bears_foliage(shoot)) {
                skeleton_.twigs.push_back({static_cast<std::uint32_t>(first),
                                           static_cast<std::uint32_t>(rings_.size() - 1), bud.scale, bud.importance});
            }
            if (shoot.last) {
                break;
            }
            sprout(bud, std::span{rings_}.subspan(first), rng);
            continue_shoot(shoot, heading, rng);
        }
        finish_tube(bud, is_trunk, first_twig);
        if (has_whorls() && profile_.branches.depth > 0) {
            grow_whorls(bud, rng);
        }
    }

    /// The last two generations bear clumps, which fills the inside of the crown.
    [[nodiscard]] bool bears_foliage(const Shoot& shoot) const {
        const bool clumps = profile_.foliage.style == FoliageProfile::Style::clumps;
        return shoot.last || (clumps && shoot.generation > 0 && shoot.generation + 1 == generations());
    }

    /// A branch starts inside its parent and below the fork, and curves out through the surface in a swollen collar.
    void start_branch(Bud& bud) {
        Shoot& shoot = bud.shoot;
        const Ring& parent = bud.parent;
        const float swollen = std::min(shoot.radius * (profile_.trunk.flesh ? 0.8F : 1.22F), parent.radius * 0.86F);
        const float lead = std::min(parent.radius, shoot.length * 0.15F);
        Ring ring = parent;
        ring.centre -= parent.direction * (lead * 1.5F);
        ring.direction = unit(parent.direction + shoot.direction * 0.5F);
        ring.radius = swollen;
        ring.along -= lead * 1.5F;
        ring.ribs = profile_.trunk.fluting;
        rings_.push_back(ring);

        shoot.position += shoot.direction * (lead * 0.9F);
        shoot.length -= lead * 0.9F;
        ring.centre = shoot.position;
        ring.along = shoot.along += lead * 0.9F;
        rings_.push_back(ring);
    }

    void continue_shoot(Shoot& shoot, glm::vec3 heading, Rng& rng) const {
        const BranchProfile& branches = profile_.branches;
        const float swerve = std::min(branches.spread * kRadiansPerDegree * 0.25F, branches.curl * 1.5F);
        shoot.direction = tilted(heading, swerve, rng.range(0.0F, kTau));
        shoot.length *= (shoot.generation == 0 ? branches.leader : branches.shrink) * rng.range(0.85F, 1.15F);
        shoot.position = rings_.back().centre;
        shoot.radius = rings_.back().radius * 0.95F;
        shoot.along = rings_.back().along;
    }

    void sprout(const Bud& parent, std::span<const Ring> rings, Rng& rng) {
        const BranchProfile& branches = profile_.branches;
        const bool on_trunk = parent.shoot.generation == 0;
        const int count = on_trunk ? branches.on_trunk : branches.on_limb;

        const float phase = rng.range(0.0F, kTau);
        for (int i = 0; i < count; ++i) {
            const float height = (static_cast<float>(i) + rng.unit()) / static_cast<float>(count);
            const Ring from = ring_at(rings, on_trunk ? mix(branches.start, branches.end, height)  //
                                                      : mix(0.5F, 1.0F, height));
            // A few branches fan out evenly; many wind round the trunk.
            const float azimuth = phase + (count > 5 ? golden_turn(i) : kTau * ratio(i, count));
            const float tilt = std::min(branches.spread * kRadiansPerDegree * rng.range(0.8F, 1.3F), 1.75F);
            glm::vec3 direction = tilted(from.direction, tilt, azimuth + rng.range(-0.5F, 0.5F));
            direction.y = std::max(direction.y, on_trunk ? branches.least_rise : branches.least_rise - 0.38F);

            const float width = on_trunk ? std::max(crown_width(branches.crown, height), 0.05F) : 1.0F;
            const float share = (on_trunk ? branches.reach * width : branches.shrink) * rng.range(0.85F, 1.15F);
            const Shoot shoot{.position = from.centre,
                              .direction = unit(direction),
                              .length = parent.shoot.length * share,
                              .radius = from.radius * (on_trunk ? branches.thickness : branches.twig_thickness),
                              .along = from.along,
                              .generation = parent.shoot.generation + 1};
            const float importance = std::min(importance_of(shoot.radius, shoot.length), parent.importance);
            buds_.push_back({shoot, Seed{rng.bits()}, parent.scale, importance, from});
        }
    }

    /// A branch is worth drawing for its area, so a long thin one outlasts a stub.
    static float importance_of(float radius, float length) { return 0.3F * std::sqrt(radius * length); }

    void finish_tube(const Bud& bud, bool is_trunk, std::size_t first_twig) {
        close_tip(profile_.trunk.tip, rings_);
        const std::size_t before = rings_.size();
        if (is_trunk && profile_.trunk.fallen) {
            break_foot(rings_);
        }
        const auto offset = static_cast<std::uint32_t>(skeleton_.rings.size() + rings_.size() - before);
        for (Twig& twig : std::span{skeleton_.twigs}.subspan(first_twig)) {
            twig.first_ring += offset;
            twig.last_ring += offset;
        }
        const bool ribbed = profile_.trunk.fluting > 0.0F || (is_trunk && profile_.trunk.flare > 0.0F);
        add_tube(skeleton_,
                 {.surface = profile_.trunk.flesh ? Surface::flesh : Surface::bark,
                  .ribs = ribbed ? profile_.trunk.ribs : 0,
                  .importance = bud.importance},
                 rings_);
    }

    /// Rings of boughs, closer and fewer towards the top. The trunk keeps only its very tip as a twig.
    void grow_whorls(const Bud& stem, Rng& rng) {
        const BranchProfile& branches = profile_.branches;
        const Twig whole = skeleton_.twigs.back();
        const std::vector<Ring> trunk(skeleton_.rings.begin() + whole.first_ring,
                                      skeleton_.rings.begin() + whole.last_ring + 1);
        skeleton_.twigs.back().first_ring = whole.last_ring - 1;

        const float length = stem.shoot.length;
        const float span = std::max(branches.end - branches.start, 1e-3F);
        const int most_boughs = profile_.triangle_budget / kTrianglesPerShoot / profile_.trunk.stems;
        // The mean whorl has about 0.75 of the lowest one's boughs, at 0.6 of its gap.
        const float least_gap = 1.3F * span * length * ratio(branches.on_trunk, most_boughs);
        const float gap = std::max(branches.whorl_gap, least_gap) / length;
        for (float t = branches.start; t < branches.end;) {
            const float reach = length * branches.reach * crown_width(branches.crown, (t - branches.start) / span);
            const auto count = static_cast<int>(static_cast<float>(branches.on_trunk) * mix(1.0F, 0.45F, t));
            const float phase = rng.range(0.0F, kTau);
            for (int i = 0; i < count; ++i) {
                const glm::vec3 outward = level_direction(phase + kTau * ratio(i, count) + rng.range(-0.2F, 0.2F));
                const Ring from = ring_at(trunk, t + rng.range(-0.09F, 0.09F) * gap);
                grow_bough(stem, from, outward, (reach + 0.05F) * rng.range(0.68F, 1.12F));
            }
            t += gap * mix(1.0F, 0.34F, t);
        }
    }

    /// It sags from the trunk and turns up again at its tip.
    void grow_bough(const Bud& stem, const Ring& from, glm::vec3 outward, float length) {
        constexpr int kSteps = 4;
        const float sag = profile_.branches.gravity;
        const float rise = profile_.branches.lift;
        const float radius = std::max(from.radius * profile_.branches.thickness, 0.004F);
        rings_.clear();
        for (int i = 0; i <= kSteps; ++i) {
            const float s = ratio(i, kSteps);
            rings_.push_back({.centre = from.centre + (outward + kUp * (rise * s - sag)) * (length * s),
                              .radius = radius * (1.0F - s),
                              .direction = unit(outward + kUp * (2.0F * rise * s - sag)),
                              .along = from.along + length * s,
                              .occlusion = 0.5F});
        }
        const auto first = static_cast<std::uint32_t>(skeleton_.rings.size());
        const float importance = std::min(importance_of(radius, length) * 0.3F, stem.importance);
        skeleton_.twigs.push_back({first, first + kSteps, stem.scale, importance});
        add_tube(skeleton_, {.surface = skeleton_.tubes.front().surface, .importance = importance}, rings_);
    }

    TreeProfile profile_;
    std::vector<Bud> buds_;
    std::vector<Ring> rings_;  ///< Of the tube that is growing.
    Skeleton skeleton_;
};

}  // namespace

Skeleton grow_wood(const TreeProfile& profile, Seed seed) {
    return Grower(profile, seed).grow_all();
}

Skeleton grow_trunks(const TreeProfile& profile, Seed seed) {
    return Grower(profile, seed).grow_trunks();
}

}  // namespace wildseed::flora
