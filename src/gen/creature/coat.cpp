#include "core/spline.hpp"
#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

constexpr float kDecalLift = 0.003F;

struct Patch {
    Colour colour;
    Clay region;
    float softness = 0.0F;  ///< Half the width of its edge; 0 is crisp.
};

Lump head_patch(const Anatomy& a, glm::vec3 from, float from_radius, glm::vec3 to, float to_radius, float slim = 1.0F) {
    const float size = a.profile.head.size;
    return {a.on_head(from), from_radius * size, a.on_head(to), to_radius * size, Limb::head, size * 0.1F, slim};
}

Patch saddle(const Anatomy& a) {
    const float reach = a.ribs * a.profile.pattern.saddle;
    const glm::vec3 withers = a.breast + kUp * a.ribs;
    const glm::vec3 loins = a.croup + kUp * a.croup_radius;
    const glm::vec3 crown = a.on_head({0.0F, 1.0F, 0.1F});
    return {a.profile.colours.back,
            {{{withers, reach, loins, reach * 0.9F},
              {withers, reach * 0.8F, a.on_head({0.0F, 0.4F, -1.0F}), reach * 0.4F},
              {crown, reach * 0.45F, a.on_head(a.snout() + kUp * a.profile.head.tip), reach * 0.15F},
              {loins, reach * 0.6F, a.along_tail(0.5F) + kUp * a.profile.tail.thickness, reach * 0.4F}}},
            a.ribs * 0.4F};
}

/// The belly, throat, cheeks, rump and the tip of the tail.
Patch underside(const Anatomy& a) {
    const CreatureProfile::Pattern& pattern = a.profile.pattern;
    const float r = a.ribs;
    Patch patch{a.profile.colours.belly};
    std::vector<Lump>& lumps = patch.region.lumps;
    if (pattern.belly > 0.0F && a.profile.is_bird()) {
        lumps.push_back({a.breast + glm::vec3(0.0F, -0.8F, 0.25F) * r, r * 1.3F * pattern.belly,
                         a.croup - kUp * a.croup_radius, r * pattern.belly});
    } else if (pattern.belly > 0.0F) {
        const float reach = r * mix(0.3F, 0.9F, pattern.belly);
        const float loin = r * a.profile.body.waist;
        lumps.push_back({a.along_trunk(0.25F) - kUp * r * 1.2F, reach, a.along_trunk(0.62F) - kUp * loin * 1.15F, reach,
                         Limb::hips, 0.02F, a.slim * 1.6F});
    }
    if (pattern.throat > 0.0F) {
        const float width = mix(0.45F, 1.05F, pattern.throat);
        const auto throat = [&](float t) {
            const glm::vec3 along = a.along_neck(t + 0.05F) - a.along_neck(t - 0.05F);
            return a.along_neck(t) + glm::normalize(glm::cross(kUnitX, along)) * a.neck_radius(t) * 1.05F;
        };
        lumps.push_back({a.breast + glm::vec3(0.0F, -0.45F, 1.1F) * r, r * width * 0.45F, throat(0.2F), a.neck_radius(0.2F) * width});
        for (const float t : {0.2F, 0.45F, 0.7F}) {
            lumps.push_back({throat(t), a.neck_radius(t) * width, throat(t + 0.25F), a.neck_radius(t + 0.25F) * width});
        }
        const float tip = a.profile.head.tip;
        const glm::vec3 lip = a.profile.is_bird() ? glm::vec3(0.0F, -0.6F, 0.8F) : a.snout() - kUp * tip * 0.8F;
        lumps.push_back(head_patch(a, {0.0F, -1.0F, 0.1F}, width * 0.85F, lip, tip * 0.95F, 1.9F));
    }
    if (pattern.rump > 0.0F) {
        const glm::vec3 under = a.croup + glm::vec3(0.0F, -0.15F, -1.15F) * a.croup_radius;
        lumps.push_back({under, r * 0.7F * pattern.rump, under - kUp * r * 0.5F, r * 0.4F * pattern.rump});
    }
    if (a.profile.tail.tip > 0.0F) {
        const float reach = a.profile.tail.length * a.profile.tail.tip;
        lumps.push_back({a.along_tail(1.0F), reach, a.along_tail(1.0F), reach});
    }
    return patch;
}

Patch legwear(const Anatomy& a, Colour colour, float height, float softness) {
    const float x = a.at(Limb::fore_foot).x;
    const float deep = 4.0F;  // So large a lump has a nearly level top.
    const glm::vec3 front(x, height - deep, a.at(Limb::fore_foot).z);
    const glm::vec3 back(x, height - deep, a.at(Limb::hock).z);
    return {colour, {{{front, deep, back, deep}}}, softness};
}

Patch mask(const Anatomy& a) {
    const float share = a.profile.pattern.mask;
    if (a.profile.is_bird()) {
        return {a.profile.colours.mask, {{head_patch(a, {0.0F, 0.95F, 0.45F}, share * 1.2F, {0.0F, 0.6F, -0.7F}, share * 1.4F, 1.3F)}}};
    }
    const float whole = ramp(0.5F, 1.0F, share);
    return {a.profile.colours.mask,
            {{head_patch(a, glm::mix(glm::vec3(0.0F, 0.3F, 0.9F), glm::vec3(0.0F, -0.2F, 0.3F), whole), share * 1.2F,
                         a.snout() + kUp * a.profile.head.tip * (1.0F - whole), share * 0.8F)}},
            a.profile.head.size * 0.3F * (1.0F - whole)};
}

/// Later ones lie over earlier ones.
std::vector<Patch> patches(const Anatomy& a) {
    const CreatureProfile& p = a.profile;
    std::vector<Patch> all;
    if (p.pattern.saddle > 0.0F) {
        all.push_back(saddle(a));
    }
    if (p.pattern.socks > 0.0F && !p.is_bird()) {
        const float height = a.at(Limb::forearm).y * p.pattern.socks;
        all.push_back(legwear(a, p.colours.socks, height, p.fur.fleece > 0.0F ? 0.0F : height * 0.3F));
    }
    if (p.pattern.mask > 0.0F) {
        all.push_back(mask(a));
    }
    all.push_back(underside(a));
    if (p.is_bird()) {
        const glm::vec3 cheek(0.8F, -0.3F, 0.1F);
        all.push_back({p.colours.ears, {{head_patch(a, cheek, 0.36F, cheek - kUnitZ * 0.2F, 0.3F)}}, p.head.size * 0.2F});
    } else {
        const bool hoofed = p.legs.foot == CreatureProfile::Legs::Foot::hoof;
        all.push_back(legwear(a, p.colours.feet, p.legs.thickness * 1.6F, hoofed ? 0.0F : p.legs.thickness));
    }
    return all;
}

/// A point of a marking on the flank: `at.x` runs along the trunk, and `at.y` is radians down from the spine.
std::optional<PeltVertex> on_flank(const Fitting& fitting, glm::vec2 at, glm::vec3 colour) {
    const Anatomy& a = fitting.anatomy;
    auto vertex = fitting.skin_from(a.along_trunk(at.x), {sine(at.y), cosine(at.y), 0.0F}, a.ribs * 1.8F);
    if (vertex) {
        vertex->position += vertex->hull * kDecalLift * static_cast<float>(1 + fitting.level);
        vertex->outline = 0.0F;
        vertex->dye(colour);
    }
    return vertex;
}

using Placer = std::function<std::optional<PeltVertex>(glm::vec2)>;

/// A strip that swells and tapers along a curve. It is left out if any of it misses the skin.
void add_stroke(Pelt& pelt, const std::array<glm::vec2, 4>& curve, glm::vec2 width, int segments, const Placer& place) {
    Pelt stroke;
    for (int row = 0; row <= segments; ++row) {
        const float t = static_cast<float>(row) / static_cast<float>(segments);
        const auto point = [&](float share) { return bezier(curve[0], curve[1], curve[2], curve[3], share); };
        const glm::vec2 along = glm::normalize((point(t + 0.01F) - point(t - 0.01F)) / width);
        const glm::vec2 across = glm::vec2(along.y, -along.x) * width * (0.04F + sine(kPi * t * (1.4F - 0.4F * t)));
        const auto left = place(point(t) - across);
        const auto right = place(point(t) + across);
        if (!left || !right) {
            return;
        }
        const int at = stroke.add(*left);
        stroke.add(*right);
        if (row > 0) {
            stroke.triangles.insert(stroke.triangles.end(), {{at - 2, at - 1, at + 1}, {at - 2, at + 1, at}});
        }
    }
    for (auto& [a, b, c] : stroke.triangles) {
        const PeltVertex& first = stroke.vertices[a];
        const glm::vec3 area = glm::cross(stroke.vertices[b].position - first.position, stroke.vertices[c].position - first.position);
        if (glm::dot(area, first.hull) < 0.0F) {
            std::swap(b, c);
        }
    }
    pelt.add(stroke, Side::left);
}

}  // namespace

Pelt make_skin(const Anatomy& anatomy, const Clay& body, const Shell& shell, int level) {
    Pelt half{.triangles = shell.triangles};
    for (const glm::vec3 point : shell.points) {
        PeltVertex vertex = fur(anatomy.profile.colours.coat.encoded());
        vertex.position = {point.x, std::max(point.y, 0.0F), point.z};
        const Lump& under = body.nearest(point);
        vertex.hull = body.normal(point, 0.008F);
        vertex.normal = body.normal(point, 0.3F * std::min(under.from_radius, under.to_radius));
        body.bind(vertex);
        half.add(vertex);
    }
    for (const Patch& patch : patches(anatomy)) {
        const glm::vec3 colour = patch.colour.encoded();
        if (patch.softness == 0.0F && level < 2) {
            half.stain(patch.region, colour);
            continue;
        }
        const float soft = std::max(patch.softness, 0.02F);
        for (PeltVertex& vertex : half.vertices) {
            vertex.dye(glm::mix(glm::vec3(vertex.colour), colour, ramp(soft, -soft, patch.region.distance(vertex.position))));
        }
    }
    Pelt skin;
    for (const Side side : kSides) {
        skin.add(half, side);
    }
    return skin;
}

Pelt make_spots(const Fitting& fitting, Rng rng) {
    const Anatomy& a = fitting.anatomy;
    const glm::vec2 unit(1.0F / glm::distance(a.breast, a.croup), 1.0F / a.ribs);
    const int corners = fitting.by_level(6, 4, 0);
    Pelt pelt;
    std::vector<glm::vec2> taken;
    for (int i = 0; i < 400 && corners > 0 && std::ssize(taken) < a.profile.pattern.spots; ++i) {
        const glm::vec2 at{rng.range(0.05F, 1.08F), rng.range(0.25F, 1.35F)};
        const float radius = a.ribs * rng.range(0.065F, 0.1F) * (1.15F - at.y * 0.3F);
        if (std::ranges::any_of(taken, [&](glm::vec2 other) { return glm::length((other - at) / unit) < a.ribs * 0.36F; })) {
            continue;
        }
        taken.push_back(at);
        Pelt spot;
        for (const glm::vec2 corner : round_section(corners, 0.8F)) {
            if (const auto vertex = on_flank(fitting, at + corner * unit * radius, a.profile.colours.belly.encoded())) {
                spot.add(*vertex);
            }
        }
        for (int corner = 2; corner < std::ssize(spot.vertices); ++corner) {
            spot.triangles.push_back({0, corner, corner - 1});
        }
        pelt.add(spot, Side::left);
    }
    return pelt;
}

Pelt make_streaks(const Fitting& fitting, Rng rng) {
    const Anatomy& a = fitting.anatomy;
    const int count = a.profile.pattern.streaks;
    const glm::vec3 colour = a.profile.eyes.colour.encoded();
    const glm::vec2 width = glm::vec2(a.ribs / glm::distance(a.breast, a.croup), 1.0F) * (0.05F + 0.015F * static_cast<float>(fitting.level));
    Pelt pelt;
    for (int i = 0; i < count; ++i) {
        const float x = mix(0.0F, 1.08F, (static_cast<float>(i) + rng.range(0.35F, 0.65F)) / static_cast<float>(count));
        const float low = rng.range(1.9F, 2.25F) - 0.5F * bump(x, 0.7F, 0.15F);
        const float sway = rng.range(0.09F, 0.15F);
        add_stroke(pelt, {{{x - sway * 0.5F, 0.5F}, {x + sway, 0.9F}, {x - sway, low - 0.5F}, {x + sway * 0.5F, low}}}, width,
                   fitting.by_level(9, 5, 2), [&](glm::vec2 at) { return on_flank(fitting, at, colour); });
    }
    if (count > 0 && fitting.level < 2) {
        const auto on_face = [&](glm::vec2 at) {
            auto vertex = fitting.skin_from(a.skull, a.head_way(heading(180.0F + at.x, at.y)), a.profile.head.size * 2.0F);
            if (vertex) {
                vertex->position += vertex->hull * kDecalLift;
                vertex->dye(colour);
            }
            return vertex;
        };
        const int segments = fitting.by_level(5, 3, 0);
        add_stroke(pelt, {{{7.0F, 20.0F}, {8.0F, 35.0F}, {14.0F, 48.0F}, {34.0F, 58.0F}}}, glm::vec2(3.2F), segments, on_face);
        add_stroke(pelt, {{{38.0F, -9.0F}, {52.0F, -14.0F}, {66.0F, -10.0F}, {84.0F, 2.0F}}}, glm::vec2(2.8F), segments, on_face);
    }
    return pelt;
}

}  // namespace wildseed::beast
