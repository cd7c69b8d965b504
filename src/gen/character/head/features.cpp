#include "gen/character/head/features.hpp"

#include "gen/character/body/curtain.hpp"
#include "gen/character/mesh/loft.hpp"
#include "gen/character/wardrobe/eyelets.hpp"

namespace wildseed::person {
namespace {

using Beast = Features::Beast;
using Horns = Features::Horns;

constexpr glm::vec3 kHollowTint{0.95F, 0.78F, 0.76F};
constexpr glm::vec3 kCream{0.98F, 0.95F, 0.9F};
constexpr int kHornSides = 10;
constexpr int kEarSegments = 8;
constexpr Swing kEarSwing{3.0F, 0.35F, 0.0F, 0.01F, Obstacles::none};
constexpr Swing kTailSwing{1.1F, 0.3F, 0.03F, 0.03F, Obstacles::none};

/// A dish: a rolled rim round a groove, an inner ridge and a darker hollow, with a lobe below.
Draft ear(const Workbench& bench, float side) {
    struct Ring {
        float radius;
        float height;
        float hollow;
    };
    static constexpr auto kRings = std::to_array<Ring>({{0.02F, -0.003F, 1.0F},
                                                        {0.3F, -0.002F, 1.0F},
                                                        {0.42F, 0.0012F, 0.0F},
                                                        {0.56F, 0.0012F, 0.0F},
                                                        {0.68F, -0.0005F, 0.8F},
                                                        {0.78F, 0.003F, 0.0F},
                                                        {0.93F, 0.003F, 0.0F},
                                                        {1.0F, -0.001F, 0.0F},
                                                        {0.1F, -0.012F, 0.0F}});
    const FaceTraits& traits = bench.person.face;
    const float size = 1.0F + 0.14F * traits.ear_size;
    const float flare = 0.55F + 0.45F * std::min(traits.ear_point, 1.0F);
    const glm::vec3 back(side * sine(flare), 0.0F, -cosine(flare));
    const glm::vec3 outwards(side * cosine(flare), 0.0F, sine(flare));
    const glm::vec3 root(side * (bench.skull.slice(0.074F).x + 0.0036F), 0.074F, -0.006F);
    const Point skin = stuff(Paint::skin, bench.person.colours.skin.encoded());
    constexpr int kLast = kRings.size() - 1;
    return tube(skin, 14, steps(0.0F, kLast, kLast), [&](Point& point, float u, float row) {
        const Ring& ring = kRings[static_cast<std::size_t>(row + 0.01F)];
        const float angle = u * kTau;
        const float tip =
            traits.ear_point * 0.042F * saturate(1.0F - std::abs(std::remainder(angle - kTau / 7.0F, kTau)) / 1.5F);
        const float lobe = ramp(-0.3F, -0.95F, sine(angle));
        const glm::vec2 place = glm::vec2(0.0115F * cosine(angle) * (1.0F - 0.2F * lobe) + 0.003F * sine(angle) + tip,
                                          0.019F * sine(angle) + tip * 0.45F) *
                                ring.radius * size;
        point.position = root + back * place.x + kUp * place.y +
                         outwards * (ring.height + place.y * 0.15F + tip * 0.4F * ring.radius);
        point.thinness = 1.0F;
        point.outline = ring.radius > 0.9F || row > kLast - 0.5F ? 1.0F : 0.0F;
        point.tint(glm::mix(glm::vec3(1.0F), kHollowTint, ring.hollow * (ring.radius > 0.5F ? 1.0F - lobe : 1.0F)));
    });
}

struct HornShape {
    Spline spine;  ///< Along it; then x, y, z and radius.
    glm::vec3 outwards;
    int segments;
    float ridges;
};

const HornShape& horn_shape(Horns horns) {
    static const HornShape kNub{{{0.0F, 0.04F, 0.178F, 0.05F, 0.015F},
                                 {0.5F, 0.053F, 0.212F, 0.076F, 0.011F},
                                 {1.0F, 0.056F, 0.252F, 0.078F, 0.0F}},
                                kUnitX,
                                8,
                                0.0F};
    static const HornShape kSwept{{{0.0F, 0.052F, 0.178F, 0.035F, 0.019F},
                                   {0.25F, 0.082F, 0.222F, 0.038F, 0.017F},
                                   {0.55F, 0.098F, 0.255F, -0.01F, 0.013F},
                                   {0.8F, 0.098F, 0.272F, -0.06F, 0.007F},
                                   {1.0F, 0.094F, 0.305F, -0.092F, 0.0F}},
                                  kUnitX,
                                  24,
                                  0.07F};
    static const HornShape kCurled{{{0.0F, 0.056F, 0.182F, 0.022F, 0.022F},
                                    {0.18F, 0.098F, 0.212F, 0.002F, 0.022F},
                                    {0.38F, 0.13F, 0.19F, -0.042F, 0.02F},
                                    {0.58F, 0.138F, 0.136F, -0.046F, 0.016F},
                                    {0.76F, 0.136F, 0.108F, -0.004F, 0.012F},
                                    {0.9F, 0.142F, 0.122F, 0.034F, 0.007F},
                                    {1.0F, 0.156F, 0.15F, 0.046F, 0.0F}},
                                   kUnitX,
                                   36,
                                   0.08F};
    if (horns == Horns::nubs) {
        return kNub;
    }
    return horns == Horns::swept ? kSwept : kCurled;
}

Draft horn(const Colouring& colours, const HornShape& shape, float side) {
    const glm::vec3 hair = colours.hair_root.encoded();
    const bool pale_hair = hair.r + hair.g + hair.b > 1.6F;
    const glm::vec3 root = pale_hair ? glm::vec3(0.26F, 0.2F, 0.28F) : glm::vec3(0.78F, 0.66F, 0.56F);
    const glm::vec3 tip = pale_hair ? colours.eyes.encoded() * 0.8F : kCream;
    const auto ridge = [&](float t) { return cosine(t * kTau * static_cast<float>(shape.segments) / 3.0F); };
    Draft draft = rod(stuff(Paint::leather, root), kHornSides, shape.segments, [&](float t) {
        const glm::vec4 at = shape.spine.at(t);
        return PathPoint{glm::vec3(at) * glm::vec3(side, 1.0F, 1.0F), shape.outwards,
                         at.w * (1.0F + shape.ridges * ridge(t))};
    });
    for (Point& point : draft.points) {
        point.dye(glm::mix(root, tip, ramp(0.25F, 1.0F, point.uv.y)) * (1.0F + shape.ridges * ridge(point.uv.y)));
    }
    return draft;
}

struct Fur {
    float ear_length;
    float ear_width;
    float ear_belly;  ///< How far up it is widest.
    float ear_splay;
    float tail_length;  ///< As a share of the longest.
    float tail_radius;
    float pale_tip;
};

Fur fur_of(Beast beast) {
    static constexpr std::array<Fur, 3> kFurs{{{0.088F, 0.037F, 0.05F, 0.5F, 1.0F, 0.017F, 0.0F},
                                               {0.118F, 0.040F, 0.22F, 0.42F, 0.92F, 0.066F, 1.0F},
                                               {0.215F, 0.027F, 0.55F, 0.2F, 0.24F, 0.046F, 1.0F}}};
    return kFurs[static_cast<std::size_t>(beast) - static_cast<std::size_t>(Beast::cat)];
}

/// A pointed scoop of fur, lined with skin, with a pale tuft inside.
void add_beast_ear(Workbench& bench, const Fur& fur, float side) {
    static constexpr std::array<glm::vec2, 10> kScoop{{{-1.0F, 0.0F},
                                                       {-0.72F, 0.16F},
                                                       {-0.5F, -0.1F},
                                                       {0.0F, -0.32F},
                                                       {0.5F, -0.1F},
                                                       {0.72F, 0.16F},
                                                       {1.0F, 0.0F},
                                                       {0.7F, -0.55F},
                                                       {0.0F, -0.8F},
                                                       {-0.7F, -0.55F}}};
    const Colouring& colours = bench.person.colours;
    const glm::vec3 root(side * 0.052F, 0.192F, 0.004F);
    const glm::vec3 along = glm::normalize(glm::vec3(side * fur.ear_splay, 1.0F, 0.06F));
    const glm::vec3 across = glm::normalize(glm::cross(along, glm::vec3(side * 0.35F, 0.0F, 1.0F)));
    const glm::vec3 front = glm::cross(across, along);
    Draft draft = tube(
        stuff(Paint::hair, {}), kScoop.size(), steps(0.0F, 1.0F, kEarSegments), [&](Point& point, float u, float t) {
            const auto corner = static_cast<std::size_t>(u * 10.1F);
            const float width = fur.ear_width * taper(t, fur.ear_belly) *
                                mix(1.0F, 0.6F, fur.ear_belly * 1.6F * ramp(fur.ear_belly, 0.0F, t));
            point.position = root + along * fur.ear_length * t +
                             (across * kScoop[corner].x + front * kScoop[corner].y) * (width + 0.0004F);
            point.dye(glm::mix(colours.hair_root.encoded(), colours.hair_tip.encoded() * (1.0F - 0.35F * fur.pale_tip),
                               ramp(0.3F, 1.0F, t)));
            point.uv = {0.0F, 0.0F, 0.5F, 0.0F};
            point.strand = front;
            point.normal = glm::normalize(front + kUp) * 0.45F;
            if (corner >= 2 && corner <= 4) {
                point.dye(colours.skin.encoded() * glm::vec3(1.0F, 0.76F, 0.78F));
                point.outline = 0.0F;
            }
        });
    add_eyelets(bench, draft, kScoop.size(), kEarSegments + 1);
    for (const float lean : bench.hat.facets.empty() ? std::vector{-0.55F, 0.0F, 0.55F} : std::vector<float>{}) {
        Point tuft = stuff(Paint::cloth, kCream);
        tuft.outline = 0.4F;
        draft.append(clump(tuft, {4, 0.4F}, [&](float t) {
                         return PathPoint{
                             root + (along + across * lean * 0.7F) * mix(0.012F, 0.05F - 0.014F * std::abs(lean), t) +
                                 front * 0.006F,
                             front, 0.008F * taper(t, 0.2F)};
                     }).only_nearer_than(2));
    }
    bench.fix_to_head(draft);
    const std::array places{bench.skull.to_body(root + along * 0.03F),
                            bench.skull.to_body(root + along * fur.ear_length)};
    Curtain chain;
    chain.add(bench.armature, "ear", bench.armature.joint(Bone::head), places, kEarSwing);
    for (Point& point : draft.points) {
        chain.bind(point, 0.0F, glm::dot(point.position - places[0], along) / fur.ear_length);
    }
    bench.pieces.push_back(std::move(draft));
}

void add_tail(Workbench& bench, const Fur& fur) {
    static const Spline kSpine{{0.0F, 0.0F, 0.95F, -0.06F},
                               {0.2F, 0.0F, 0.915F, -0.17F},
                               {0.45F, 0.02F, 0.81F, -0.28F},
                               {0.7F, 0.06F, 0.77F, -0.41F},
                               {1.0F, 0.11F, 0.88F, -0.52F}};
    constexpr int kLocks = 7;
    const Colouring& colours = bench.person.colours;
    const auto centre = [&](float t) { return glm::vec3(kSpine.at(t * fur.tail_length)); };
    const bool bushy = fur.pale_tip > 0.0F;
    const auto radius = [&](float t) {
        return fur.tail_radius *
               (bushy ? mix(0.25F, 1.0F, ramp(0.0F, 0.55F, t)) * taper(t, 0.55F) : std::sqrt(taper(t, 0.9F)));
    };
    Draft draft =
        rod(stuff(Paint::hair, {}), 8, 16, [&](float t) { return PathPoint{centre(t), kUnitX, radius(t) * 0.9F}; });
    for (Point& point : draft.points) {
        point.uv.x = 0.0F;
    }
    for (int lock = 0; lock < kLocks && bushy; ++lock) {
        const float end = lock % 2 == 0 ? 0.97F : 0.74F;
        Draft strip = clump(stuff(Paint::hair, {}), {10, 0.4F, 6.0F, static_cast<float>(lock) / kLocks}, [&](float t) {
            const glm::vec3 along = glm::normalize(centre(t * end + 0.02F) - centre(t * end - 0.02F));
            const glm::vec3 outwards = rotation_about(along, static_cast<float>(lock) * kTau / kLocks) *
                                       glm::normalize(glm::cross(along, kUnitX));
            return PathPoint{centre(t * end) + outwards * (radius(t * end) * 0.88F + 0.012F * t * t * t), outwards,
                             (radius(t * end) * 0.6F + 0.003F) * taper(t, 0.7F)};
        });
        for (Point& point : strip.points) {
            point.uv.y *= end;
        }
        draft.append(strip);
    }
    Curtain chain;
    const int hips = bench.armature.joint(Bone::hips);
    chain.add(bench.armature, "tail", hips, std::array{centre(0.16F), centre(0.44F), centre(0.72F), centre(1.0F)},
              kTailSwing);
    for (Point& point : draft.points) {
        const float t = point.uv.y;
        point.dye(glm::mix(glm::mix(colours.hair_root.encoded(), colours.hair_tip.encoded(), t), kCream,
                           fur.pale_tip * ramp(0.62F, 0.8F, t)));
        point.region = kApart;
        bind_chain(point, hips);
        chain.bind(point, 0.0F, (t - 0.16F) / 0.84F);
    }
    bench.pieces.push_back(std::move(draft));
}

}  // namespace

void add_features(Workbench& bench) {
    const Features& features = bench.person.features;
    for (const Side side : kSides) {
        if (features.beast == Beast::none) {
            bench.add_to_head(ear(bench, sign_of(side)));
        } else {
            add_beast_ear(bench, fur_of(features.beast), sign_of(side));
        }
        if (features.horns != Horns::none) {
            const HornShape& shape = horn_shape(features.horns);
            Draft draft = horn(bench.person.colours, shape, sign_of(side));
            add_eyelets(bench, draft, kHornSides, shape.segments + 1);
            bench.add_to_head(std::move(draft));
        }
    }
    if (features.beast != Beast::none) {
        add_tail(bench, fur_of(features.beast));
    }
}

}  // namespace wildseed::person
