#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

constexpr glm::vec3 kLiner{0.13F, 0.08F, 0.1F};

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
        outwards_ = a.head_way(a.eye_way());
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
        const float flick =
            disc.layer == 0 ? 0.3F * ramp(0.75F, 1.15F, at.x) * saturate(2.0F - 2.0F * eyes_.openness) : 0.0F;
        const float lift = 0.03F + 0.025F * static_cast<float>(disc.layer) + 0.13F * saturate(1.0F - glm::dot(at, at));
        PeltVertex made = fur(glm::mix(disc.bottom, disc.top, ramp(-0.9F, 0.5F, place.y)), Limb::head);
        made.paint = Paint::ink;
        made.normal = made.hull = outwards_;
        const float lid = 1.3F - eyes_.scowl * (0.95F - 0.6F * at.x) + (disc.layer == 0 ? 0.3F : 0.0F);
        made.position = on_skin({at.x + flick, std::min(at.y * almond, lid) * eyes_.openness + flick * 0.4F}, lift);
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

}  // namespace

Eye make_eye(const Fitting& fitting) {
    const CreatureProfile& profile = fitting.anatomy.profile;
    const bool glows = profile.pattern.glow > 0.0F;
    const glm::vec3 colour = profile.eyes.colour.encoded();
    const EyePainter painter(fitting);
    Eye eye;
    if (fitting.level == 2) {
        painter.paint(glows ? eye.iris : eye.ink, {{0.0F, 0.0F}, glm::vec2(glows ? 1.9F : 1.0F), kLiner, kLiner, 5}, 5);
        return eye;
    }
    painter.paint(eye.ink, {{0.03F, 0.08F}, {1.06F, 1.04F}, kLiner, kLiner, 0}, fitting.by_level(16, 8, 0));
    painter.paint(eye.iris, {{0.0F, -0.04F}, {0.9F, 0.88F}, colour * 0.3F, colour * 1.3F, 1},
                  fitting.by_level(12, 6, 0));
    const glm::vec2 pupil(profile.eyes.pupil * 0.8F, std::max(profile.eyes.pupil * 0.8F, 0.62F));
    if (fitting.level == 0 || !glows) {
        painter.paint(eye.ink, {{-0.08F, 0.06F}, pupil, kLiner * 0.6F, kLiner, 2}, fitting.by_level(10, 5, 0));
    }
    if (!glows) {
        const glm::vec2 gleam(0.25F, 0.25F / std::max(profile.eyes.openness, 0.7F));
        painter.paint(eye.ink, {{-0.26F, 0.34F}, gleam, glm::vec3(1.0F), glm::vec3(1.0F), 4},
                      fitting.by_level(8, 4, 0));
    }
    if (!glows && fitting.level == 0) {
        painter.paint(eye.ink, {{0.32F, -0.36F}, glm::vec2(0.11F), glm::vec3(0.95F), glm::vec3(0.95F), 4}, 5);
    }
    return eye;
}

}  // namespace wildseed::beast
