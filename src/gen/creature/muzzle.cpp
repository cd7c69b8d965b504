#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

constexpr glm::vec3 kGums{0.5F, 0.15F, 0.24F};
constexpr glm::vec3 kIvory{0.98F, 0.96F, 0.9F};

float ball(float t) {
    return std::sqrt(std::max(4.0F * t * (1.0F - t), 0.0F));
}

/// A straight sweep between two places on the head, with radii in its units.
Sweep head_rod(const Anatomy& a, glm::vec3 from, glm::vec3 to, const std::function<float(float)>& radius,
               std::vector<glm::vec2> section, int segments) {
    return {[&a, from, to](float t) { return a.on_head(glm::mix(from, to, t)); },
            [&a, radius](float t) { return radius(t) * a.profile.head.size; },
            a.head_way(std::abs(to.y - from.y) > std::abs(to.z - from.z) ? kUnitZ : kUp), std::move(section), segments};
}

void add_beak(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Head& head = a.profile.head;
    const glm::vec3 colour = a.profile.colours.nose.encoded();
    const auto radius = [&](float t) { return head.muzzle_width * 1.1F * (1.0F - t * (0.45F + 0.55F * t)); };
    const glm::vec3 root(0.0F, -0.14F, 0.72F + head.muzzle * 0.1F);
    const glm::vec3 tip(0.0F, -0.26F, 1.1F + head.muzzle);
    const int segments = fitting.by_level(4, 2, 1);
    pelt.add(fur(colour, Limb::head),
             head_rod(a, root, tip, radius, {{1.0F, 0.0F}, {0.6F, 0.75F}, {0.0F, 1.0F}, {-0.6F, 0.75F}, {-1.0F, 0.0F}},
                      segments));
    pelt.add(fur(colour * glm::vec3(0.92F, 0.84F, 0.8F), Limb::jaw),
             head_rod(a, root, glm::mix(root, tip, 0.94F), radius,
                      {{-0.9F, 0.0F}, {-0.5F, -0.65F}, {0.5F, -0.65F}, {0.9F, 0.0F}}, segments));
}

void add_nose(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Head& head = a.profile.head;
    const glm::vec3 colour = a.profile.colours.nose.encoded();
    const float flat = head.nose >= 0.3F ? 1.0F : 0.0F;
    const glm::vec3 centre = a.snout() + glm::vec3(0.0F, 0.42F * (1.0F - flat), 0.86F) * head.tip;
    const glm::vec3 reach = kUnitZ * head.nose * mix(0.62F, 0.5F, flat);
    Sweep nose = head_rod(
        a, centre - reach, centre + reach, [&](float t) { return head.nose * mix(ball(t), std::sqrt(ball(t)), flat); },
        round_section(fitting.by_level(8, 5, 3), 0.8F), fitting.by_level(5, 3, 2));
    for (glm::vec2& corner : nose.section) {
        corner.x *= 1.0F + (1.0F - flat) * (0.15F + 0.6F * corner.y);  // Broad above, and pointed below.
    }
    nose.finish = [&](PeltVertex& vertex, float t, int corner) {
        vertex.dye(colour + (corner == 0 && t > 0.5F && t < 1.0F ? 0.22F : 0.0F));
    };
    pelt.add(fur(colour, Limb::head), nose);
    for (const Side side : kSides) {
        if (flat > 0.0F && fitting.level == 0) {
            const glm::vec3 nostril = centre + reach * 0.82F + kUnitX * sign_of(side) * head.nose * 0.38F;
            pelt.add(fur(colour * 0.35F, Limb::head),
                     head_rod(
                         a, nostril - reach * 0.3F, nostril + reach * 0.2F,
                         [&](float t) { return head.nose * 0.2F * ball(t); }, round_section(6, 1.4F), 3));
        }
    }
}

void add_teeth(const Fitting& fitting, Pelt& pelt, glm::vec3 chin) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Head& head = a.profile.head;
    for (int tooth = 0; tooth < 2 * fitting.by_level(4, 1, 0); ++tooth) {
        const int row = tooth / 2;
        const float back = static_cast<float>(row) * 0.17F + 0.04F;
        const float length = head.fangs * (row == 0 ? 1.0F : 0.55F);
        const float radius = mix(head.tip, head.muzzle_width, back);
        const glm::vec3 way(sign_of(kSides[tooth % 2]), 1.0F, 1.0F);
        const glm::vec3 upper =
            glm::mix(a.snout(), glm::vec3(0.0F, -0.29F, 0.5F), back) + glm::vec3(0.74F, -0.55F, 0.0F) * radius * way;
        const glm::vec3 lower =
            glm::mix(chin, glm::vec3(0.0F, -0.55F, 0.3F), back + 0.14F) + kUnitX * radius * 0.45F * way;
        const auto point = [length](float t) { return length * 0.26F * (1.0F - t); };
        PeltVertex enamel = fur(kIvory, Limb::head);
        enamel.outline = 0.3F;
        enamel.shade = -1.0F;
        pelt.add(enamel, head_rod(a, upper, upper - kUp * length * 1.2F, point, round_section(3), 1));
        enamel.follow(Limb::jaw);
        pelt.add(enamel, head_rod(a, lower, lower + kUp * length, point, round_section(3), 1));
    }
}

void add_jaw(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Head& head = a.profile.head;
    const glm::vec3 chin = a.snout() + glm::vec3(0.0F, -0.74F, 0.42F) * head.tip;
    const glm::vec3 root(0.0F, -0.29F - head.muzzle_width * 0.62F, 0.2F);
    const auto under = fitting.skin_from(a.on_head(glm::mix(root, chin, 0.6F)), a.head_way(-kUp), head.size * 0.6F);
    const glm::vec3 colour = under ? glm::vec3(under->colour) : a.profile.colours.coat.encoded();
    Sweep jaw = head_rod(
        a, root, chin,
        [&](float t) { return mix(head.muzzle_width * 0.8F, head.tip * 0.68F, t) * ramp(1.0F, 0.8F, t); },
        {{0.0F, 0.1F}, {-0.8F, 0.25F}, {-1.0F, 0.0F}, {-0.6F, -0.6F}, {0.6F, -0.6F}, {1.0F, 0.0F}, {0.8F, 0.25F}},
        fitting.by_level(5, 3, 1));
    // The last rows crowd together, to round the chin.
    jaw.path = [&](float t) { return a.on_head(glm::mix(root, chin, t * (1.7F - 0.7F * t))); };
    jaw.finish = [&](PeltVertex& vertex, float t, int corner) {
        const bool lip = (corner == 1 || corner == 6) && head.fangs > 0.0F;
        vertex.dye((corner == 0 || lip) && t < 0.7F ? kGums : colour);
        vertex.outline = ramp(0.1F, 0.5F, t);
    };
    pelt.add(fur(colour, Limb::jaw), jaw);
    if (head.fangs > 0.0F) {
        add_teeth(fitting, pelt, chin);
    }
}

}  // namespace

Pelt make_mouth(const Fitting& fitting) {
    Pelt pelt;
    if (fitting.anatomy.profile.is_bird()) {
        add_beak(fitting, pelt);
    } else if (fitting.level < 2) {
        add_nose(fitting, pelt);
        add_jaw(fitting, pelt);
    }
    return pelt;
}

}  // namespace wildseed::beast
