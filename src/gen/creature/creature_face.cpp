#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

constexpr glm::vec3 kLiner{0.13F, 0.08F, 0.1F};
constexpr glm::vec3 kGums{0.5F, 0.15F, 0.24F};
constexpr glm::vec3 kIvory{0.98F, 0.96F, 0.9F};

/// An oval on the eye, which is the unit circle with +x towards the ear.
struct Disc {
    glm::vec2 centre;
    glm::vec2 radius;
    glm::vec3 top;
    glm::vec3 bottom;
    int layer;  ///< 0 is the liner, which is all that shows when the eye is shut.
};

/// Lays discs on the skin as a low dome.
class EyePainter {
public:
    explicit EyePainter(const Fitting& fitting) : fitting_(&fitting), eyes_(fitting.anatomy.profile.eyes) {
        const Anatomy& a = fitting.anatomy;
        outwards_ = a.head_way(heading(180.0F + eyes_.aside, 11.0F));
        const glm::vec3 level = glm::normalize(glm::cross(a.head_way(kUp), outwards_));
        across_ = rotation_about(outwards_, eyes_.slant * kRadiansPerDegree) * level;
        up_ = glm::cross(outwards_, across_);
        size_ = eyes_.size * a.profile.head.size;
    }

    void paint(Pelt& pelt, const Disc& disc, int corners) const {
        const auto first = static_cast<int>(pelt.vertices.size());
        pelt.add(vertex(disc, {0.0F, 0.0F}));
        int corner = 0;
        for (const glm::vec2 place : round_section(corners)) {
            pelt.add(vertex(disc, place));
            pelt.triangles.push_back({first, first + 1 + corner, first + 1 + (corner + 1) % corners});
            ++corner;
        }
    }

private:
    [[nodiscard]] glm::vec3 on_skin(glm::vec2 place, float lift) const {
        const Anatomy& a = fitting_->anatomy;
        const glm::vec3 inside = a.skull + (across_ * place.x + up_ * place.y) * size_;
        const auto skin = fitting_->skin_from(inside, outwards_, a.profile.head.size * 1.7F);
        return (skin ? skin->position : inside + outwards_ * a.profile.head.size) + outwards_ * size_ * lift;
    }

    [[nodiscard]] PeltVertex vertex(const Disc& disc, glm::vec2 place) const {
        const glm::vec2 at = disc.centre + place * disc.radius;
        // The narrower the eye, the more its corners come to points.
        const float almond = 1.0F - (1.1F - eyes_.openness) * 0.6F * std::min(square(at.x), 1.0F);
        const float flick = disc.layer == 0 ? 0.3F * ramp(0.75F, 1.15F, at.x) * saturate(2.0F - 2.0F * eyes_.openness) : 0.0F;
        const float lift = 0.05F + 0.035F * static_cast<float>(disc.layer) + 0.16F * saturate(1.0F - glm::dot(at, at));
        PeltVertex made = fur(glm::mix(disc.bottom, disc.top, ramp(-0.9F, 0.5F, place.y)), Limb::head);
        made.paint = Paint::ink;
        made.normal = made.hull = outwards_;
        made.position = on_skin({at.x + flick, at.y * eyes_.openness * almond + flick * 0.4F}, lift);
        const glm::vec2 shut(at.x, at.y * 0.13F - 0.3F * eyes_.openness * (1.0F - square(at.x)));
        made.shift = on_skin(shut, disc.layer == 0 ? 0.1F : -0.3F) - made.position;
        return made;
    }

    const Fitting* fitting_;
    CreatureProfile::Eyes eyes_;
    glm::vec3 outwards_{};
    glm::vec3 across_{};
    glm::vec3 up_{};
    float size_ = 0.0F;
};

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
             head_rod(a, root, tip, radius, {{1.0F, 0.0F}, {0.6F, 0.75F}, {0.0F, 1.0F}, {-0.6F, 0.75F}, {-1.0F, 0.0F}}, segments));
    pelt.add(fur(colour * glm::vec3(0.92F, 0.84F, 0.8F), Limb::jaw),
             head_rod(a, root, glm::mix(root, tip, 0.94F), radius, {{-0.9F, 0.0F}, {-0.5F, -0.65F}, {0.5F, -0.65F}, {0.9F, 0.0F}}, segments));
}

void add_nose(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Head& head = a.profile.head;
    const glm::vec3 colour = a.profile.colours.nose.encoded();
    const float flat = head.nose >= 0.3F ? 1.0F : 0.0F;
    const glm::vec3 centre = a.snout() + glm::vec3(0.0F, 0.42F * (1.0F - flat), 0.82F) * head.tip;
    const glm::vec3 reach = kUnitZ * head.nose * mix(0.75F, 0.5F, flat);
    Sweep nose = head_rod(a, centre - reach, centre + reach, [&](float t) { return head.nose * mix(ball(t), std::sqrt(ball(t)), flat); },
                          round_section(fitting.by_level(8, 5, 3), 0.8F), fitting.by_level(5, 3, 2));
    nose.finish = [&](PeltVertex& vertex, float t, int corner) {
        vertex.dye(colour + (corner == 0 && t > 0.5F && t < 1.0F ? 0.22F : 0.0F));
    };
    pelt.add(fur(colour, Limb::head), nose);
    for (const Side side : kSides) {
        if (flat > 0.0F && fitting.level == 0) {
            const glm::vec3 nostril = centre + reach * 0.82F + kUnitX * sign_of(side) * head.nose * 0.38F;
            pelt.add(fur(colour * 0.35F, Limb::head), head_rod(a, nostril - reach * 0.3F, nostril + reach * 0.2F, [&](float t) { return head.nose * 0.2F * ball(t); }, round_section(6, 1.4F), 3));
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
        const glm::vec3 upper = glm::mix(a.snout(), glm::vec3(0.0F, -0.2F, 0.5F), back) + glm::vec3(0.74F, -0.55F, 0.0F) * radius * way;
        const glm::vec3 lower = glm::mix(chin, glm::vec3(0.0F, -0.55F, 0.3F), back + 0.14F) + kUnitX * radius * 0.45F * way;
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
    const glm::vec3 chin = a.snout() + glm::vec3(0.0F, -0.82F, 0.6F) * head.tip;
    const glm::vec3 root(0.0F, -0.2F - head.muzzle_width * 0.68F, 0.2F);
    const auto under = fitting.skin_from(a.on_head(glm::mix(root, chin, 0.6F)), a.head_way(-kUp), head.size * 0.6F);
    const glm::vec3 colour = under ? glm::vec3(under->colour) : a.profile.colours.coat.encoded();
    Sweep jaw = head_rod(a, root, chin, [&](float t) { return mix(head.muzzle_width * 0.85F, head.tip * 0.75F, t) * ramp(1.0F, 0.8F, t); },
                         {{0.0F, 0.1F}, {-0.8F, 0.25F}, {-1.0F, 0.0F}, {-0.6F, -0.6F}, {0.6F, -0.6F}, {1.0F, 0.0F}, {0.8F, 0.25F}},
                         fitting.by_level(5, 3, 1));
    // The last rows crowd together, to round the chin.
    jaw.path = [&](float t) { return a.on_head(glm::mix(root, chin, t * (1.7F - 0.7F * t))); };
    jaw.finish = [&](PeltVertex& vertex, float t, int corner) {
        vertex.dye((corner < 2 || corner == 6) && t < 1.0F ? kGums : colour);
        vertex.outline = ramp(0.1F, 0.5F, t);
    };
    pelt.add(fur(colour, Limb::jaw), jaw);
    if (head.fangs > 0.0F) {
        add_teeth(fitting, pelt, chin);
    }
}

}  // namespace

Eye make_eye(const Fitting& fitting) {
    const CreatureProfile& profile = fitting.anatomy.profile;
    const bool glows = profile.pattern.glow > 0.0F;
    const glm::vec3 colour = profile.eyes.colour.encoded();
    const EyePainter painter(fitting);
    Eye eye;
    if (fitting.level == 2) {
        painter.paint(glows ? eye.iris : eye.ink, {{0.0F, 0.0F}, glm::vec2(1.2F), kLiner, kLiner, 3}, 4);
        return eye;
    }
    painter.paint(eye.ink, {{0.03F, 0.05F}, {1.1F, 1.08F}, kLiner, kLiner, 0}, fitting.by_level(16, 8, 0));
    painter.paint(eye.iris, {{0.0F, -0.04F}, {0.86F, 0.84F}, colour * 0.45F, colour * 1.25F, 1}, fitting.by_level(12, 6, 0));
    const glm::vec2 pupil(profile.eyes.pupil * 0.8F, std::max(profile.eyes.pupil * 0.8F, 0.62F));
    if (fitting.level == 0 || !glows) {
        painter.paint(eye.ink, {{-0.08F, 0.06F}, pupil, kLiner * 0.6F, kLiner, 2}, fitting.by_level(10, 5, 0));
    }
    if (!glows) {
        const glm::vec2 gleam(0.25F, 0.25F / std::max(profile.eyes.openness, 0.7F));
        painter.paint(eye.ink, {{-0.26F, 0.34F}, gleam, glm::vec3(1.0F), glm::vec3(1.0F), 3}, fitting.by_level(8, 4, 0));
    }
    return eye;
}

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

Pelt make_ear(const Fitting& fitting) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile& p = a.profile;
    Pelt pelt;
    if (p.ears.length < 0.1F) {
        return pelt;
    }
    const float spread = p.ears.spread * kRadiansPerDegree;
    const glm::vec3 along = a.head_way(glm::normalize(glm::vec3(sine(spread), cosine(spread), -0.3F)));
    const glm::vec3 front = a.head_way(glm::normalize(glm::vec3(0.6F * cosine(spread), -0.3F * sine(spread), 1.0F)));
    const float length = (p.ears.length + 0.2F) * p.head.size;
    const glm::vec3 outer = (p.pattern.mask > 0.9F ? p.colours.mask : p.colours.coat).encoded();
    const bool cupped = fitting.level < 2;
    // The section is a crescent: the hollow, then a rim, the back, and the other rim.
    const std::vector<glm::vec2> crescent{{0.0F, -0.2F}, {-0.62F, 0.12F}, {-0.74F, 0.3F}, {-1.0F, 0.25F}, {-0.65F, -0.4F},
                                          {0.0F, -0.62F}, {0.65F, -0.4F}, {1.0F, 0.25F},  {0.74F, 0.3F},  {0.62F, 0.12F}};
    pelt.add(fur(outer, Limb::ear),
             {[&](float t) { return a.at(Limb::ear) + (along * t - front * 0.1F * sine(kPi * t)) * length; },
              [&](float t) {
                  const float past = saturate((t - p.ears.widest) / (1.0F - p.ears.widest));
                  return p.ears.width * p.head.size * mix(0.55F, 1.0F, ramp(0.0F, p.ears.widest, t)) *
                         (t < 1.0F ? 1.0F - power(past, 1.2F + 2.5F * p.ears.widest) : 0.0F);
              },
              front, cupped ? crescent : round_section(3, 0.5F), fitting.by_level(7, 3, 2),
              [&](PeltVertex& vertex, float t, int corner) {
                  const bool hollow = cupped && (corner < 2 || corner == 9) && t < 0.9F;
                  const glm::vec3 lining = corner == 0 ? p.colours.ears.encoded() : glm::mix(p.colours.ears.encoded(), p.colours.belly.encoded(), 0.6F);
                  vertex.dye(hollow ? lining : glm::mix(outer, p.colours.socks.encoded(), ramp(0.5F, 0.85F, t)));
                  vertex.outline = hollow ? 0.0F : ramp(0.0F, 0.3F, t);
              }});
    return pelt;
}

}  // namespace wildseed::beast
