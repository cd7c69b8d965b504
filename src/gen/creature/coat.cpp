#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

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
        lumps.push_back({a.along_trunk(0.25F) - kUp * r * 1.2F, reach, a.along_trunk(0.56F) - kUp * loin * 1.1F,
                         reach * 0.85F, Limb::hips, 0.02F, a.slim * 1.6F});
    }
    if (pattern.throat > 0.0F) {
        const float width = mix(0.45F, 1.05F, pattern.throat);
        const auto throat = [&](float t) {
            const glm::vec3 along = a.along_neck(t + 0.05F) - a.along_neck(t - 0.05F);
            return a.along_neck(t) + glm::normalize(glm::cross(kUnitX, along)) * a.neck_radius(t) * 1.05F;
        };
        lumps.push_back({a.breast + glm::vec3(0.0F, -0.45F, 1.1F) * r, r * width * 0.45F, throat(0.2F),
                         a.neck_radius(0.2F) * width});
        for (const float t : {0.2F, 0.45F, 0.7F}) {
            lumps.push_back({throat(t), a.neck_radius(t) * width, throat(t + 0.25F), a.neck_radius(t + 0.25F) * width});
        }
        const float tip = a.profile.head.tip;
        const glm::vec3 lip = a.profile.is_bird() ? glm::vec3(0.0F, -0.6F, 0.8F) : a.snout() - kUp * tip * 0.8F;
        lumps.push_back(head_patch(a, {0.0F, -1.0F, 0.1F}, width * 0.92F, lip, tip * 0.95F, 1.9F));
    }
    if (pattern.muzzle > 0.0F) {
        const glm::vec3 pad = a.snout() + glm::vec3(0.35F, -0.35F, 0.45F) * a.profile.head.tip;
        const float radius = a.profile.head.tip * 1.4F * pattern.muzzle;
        lumps.push_back(head_patch(a, pad, radius, pad - kUp * 0.1F, radius));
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
        return {a.profile.colours.mask,
                {{head_patch(a, {0.0F, 1.0F, 0.2F}, share * 1.15F, {0.0F, 0.55F, -0.75F}, share * 1.45F, 1.3F),
                  head_patch(a, {0.0F, 0.7F, 0.7F}, share * 0.75F, {0.0F, 0.1F, 1.0F}, share * 0.25F)}}};
    }
    const float whole = ramp(0.5F, 1.0F, share);
    return {a.profile.colours.mask,
            {{head_patch(a, glm::mix(glm::vec3(0.0F, 0.3F, 0.9F), glm::vec3(0.0F, -0.2F, 0.3F), whole), share * 1.2F,
                         a.snout() + kUp * a.profile.head.tip * (1.0F - whole), share * 0.8F)}},
            a.profile.head.size * 0.3F * (1.0F - whole)};
}

/// The cap and ruff of wool lie over the colours of the face.
Patch fleece(const Anatomy& a, const Clay& body) {
    Patch patch{a.profile.colours.coat};
    for (Lump lump : body.lumps) {
        if (lump.wool && glm::distance(lump.from, a.skull) < a.profile.head.size * 1.3F) {
            lump.from_radius = lump.to_radius = lump.to_radius + 0.006F;
            patch.region.lumps.push_back(lump);
        }
    }
    return patch;
}

/// Wool is shaded as one cloud, with its puffs told apart by the tint of the hollows between them.
void fluff(PeltVertex& vertex, const Anatomy& a, const Clay& body) {
    const float puff = std::max(a.profile.fur.fleece, 0.05F);
    const glm::vec3 broad = body.normal(vertex.position, puff * 1.3F);
    const float openness = body.distance(vertex.position + broad * puff) / puff;
    vertex.normal = glm::normalize(glm::mix(vertex.normal, broad, 0.6F));
    vertex.dye(
        glm::mix(a.profile.colours.back.encoded(), a.profile.colours.coat.encoded(), ramp(0.62F, 0.98F, openness)));
}

/// Later ones lie over earlier ones.
std::vector<Patch> patches(const Anatomy& a, const Clay& body) {
    const CreatureProfile& p = a.profile;
    std::vector<Patch> all;
    const bool woolly = p.fur.fleece > 0.0F;
    if (p.pattern.saddle > 0.0F && !woolly) {
        all.push_back(saddle(a));
    }
    if (p.pattern.socks > 0.0F && !p.is_bird()) {
        const float height = a.at(Limb::forearm).y * p.pattern.socks;
        all.push_back(legwear(a, p.colours.socks, height, height * (woolly ? 0.08F : 0.3F)));
    }
    if (p.pattern.mask > 0.0F) {
        all.push_back(mask(a));
    }
    if (p.pattern.spectacles > 0.0F) {
        const glm::vec3 eye = a.eye_way() * 0.92F;
        const float radius = p.eyes.size * (1.0F + 0.7F * p.pattern.spectacles);
        all.push_back({p.colours.belly,
                       {{head_patch(a, eye, radius, eye + kUnitZ * 0.06F, radius * 0.9F)}},
                       p.head.size * 0.13F});
    }
    if (woolly) {
        all.push_back(fleece(a, body));
    }
    all.push_back(underside(a));
    if (p.is_bird()) {
        const glm::vec3 cheek(0.8F, -0.3F, 0.1F);
        all.push_back(
            {p.colours.ears, {{head_patch(a, cheek, 0.36F, cheek - kUnitZ * 0.2F, 0.3F)}}, p.head.size * 0.2F});
    } else {
        const bool hoofed = p.legs.foot == CreatureProfile::Legs::Foot::hoof;
        all.push_back(legwear(a, p.colours.feet, p.legs.thickness * 1.6F, hoofed ? 0.0F : p.legs.thickness));
    }
    return all;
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
        if (under.wool) {
            fluff(vertex, anatomy, body);
        }
        body.bind(vertex);
        half.add(vertex);
    }
    for (const Patch& patch : patches(anatomy, body)) {
        const glm::vec3 colour = patch.colour.encoded();
        if (patch.softness == 0.0F && level < 2) {
            half.stain(patch.region, colour);
            continue;
        }
        const float soft = std::max(patch.softness, 0.02F);
        for (PeltVertex& vertex : half.vertices) {
            vertex.dye(
                glm::mix(glm::vec3(vertex.colour), colour, ramp(soft, -soft, patch.region.distance(vertex.position))));
        }
    }
    Pelt skin;
    for (const Side side : kSides) {
        skin.add(half, side);
    }
    return skin;
}

}  // namespace wildseed::beast
