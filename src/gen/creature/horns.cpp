#include "core/spline.hpp"
#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

/// In the head's space.
using Curve = std::function<glm::vec3(float)>;

struct Prong {
    Curve curve;
    float radius;
    int corners;
    int segments;
    float from = 0.0F;    ///< How far it already is, at its root, from dark to pale.
    float ridges = 0.0F;  ///< How much every other ring stands out.
};

void add_prong(const Anatomy& a, Pelt& pelt, const Prong& prong) {
    const glm::vec3 pale = a.profile.horns.colour.encoded();
    const auto ridge = [&](float t) { return prong.ridges * cosine(kPi * t * static_cast<float>(prong.segments)); };
    pelt.add(fur(pale, Limb::head),
             {[&](float t) { return a.on_head(prong.curve(t)); },
              [&](float t) {
                  return prong.radius * a.profile.head.size * (1.0F - t * (0.4F + 0.6F * t * t * t)) *
                         (1.0F + ridge(t));
              },
              a.head_way({0.7F, 0.0F, 0.7F}), round_section(prong.corners), prong.segments,
              [&](PeltVertex& vertex, float t, int /*corner*/) {
                  vertex.dye(glm::mix(pale * glm::vec3(0.7F, 0.58F, 0.5F), pale, mix(prong.from, 1.0F, t)) *
                             (1.0F + ridge(t) * 1.5F));
                  vertex.outline = mix(0.9F, 0.5F, t);
              }});
}

void add_antler(const Fitting& fitting, Pelt& pelt, float size, Rng& build, Rng& quirks) {
    const glm::vec3 root(0.36F, 0.62F, 0.05F);
    const float wide = build.range(1.3F, 1.9F);
    const float hook = build.range(-0.5F, 0.3F);
    const Curve beam = [=](float t) {
        return root + bezier(glm::vec3(0.0F), {0.3F, 1.1F, -0.6F}, {wide * 1.3F, 1.5F, -2.6F},
                             {wide * 0.85F, 3.9F, hook - 1.5F}, t) *
                          size;
    };
    const float radius = 0.1F + 0.08F * size;
    add_prong(fitting.anatomy, pelt, {beam, radius, fitting.by_level(6, 4, 3), fitting.by_level(8, 5, 2)});
    const int tines = std::clamp(static_cast<int>(size * 4.6F), 1, 5);
    for (int tine = 0; tine < tines; ++tine) {
        const float at =
            mix(0.16F, 0.88F, (static_cast<float>(tine) + quirks.range(0.0F, 0.3F)) / static_cast<float>(tines));
        const float length = size * quirks.range(1.1F, 1.5F) * (1.1F - 0.3F * at);
        const glm::vec3 out =
            glm::normalize(tine % 2 == 0 ? glm::vec3(0.25F, 0.3F, 1.0F) : glm::vec3(-0.6F, 0.6F, 0.6F));
        const Curve curve = [=](float t) {
            return beam(at) + (out * t * (1.0F - 0.3F * t) + kUp * 0.5F * t * t) * length;
        };
        if (fitting.level < 2 || tine % 2 == 0) {
            add_prong(fitting.anatomy, pelt,
                      {curve, radius * (0.85F - 0.3F * at), fitting.by_level(5, 3, 3), fitting.by_level(3, 2, 1), at});
        }
    }
}

}  // namespace

Pelt make_horn(const Fitting& fitting, Rng build, Rng quirks) {
    using Form = CreatureProfile::Horns::Form;
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Horns& horns = a.profile.horns;
    Pelt pelt;
    if (!build.chance(horns.chance)) {
        return pelt;
    }
    const float size = horns.size * build.range(0.62F, 1.0F);
    if (horns.form == Form::antlers) {
        add_antler(fitting, pelt, size, build, quirks);
    } else if (horns.form == Form::curled) {
        const Curve spiral = [=](float t) {
            const float angle = 0.75F + t * (2.6F + 3.6F * size);
            const float radius = mix(0.92F, 0.52F, t);
            return glm::vec3(0.3F + 1.15F * t * (1.5F - 0.5F * t), 0.02F + radius * sine(angle),
                             radius * cosine(angle) - 0.42F);
        };
        add_prong(a, pelt,
                  {spiral, 0.2F + 0.17F * size, fitting.by_level(7, 5, 3), fitting.by_level(20, 9, 5), 0.2F,
                   fitting.level == 0 ? 0.04F : 0.0F});
    } else if (horns.form == Form::tusks) {
        const glm::vec3 root = a.snout() + glm::vec3(0.75F, -0.6F, -0.7F) * a.profile.head.tip;
        const Curve tusk = [=](float t) {
            return root +
                   bezier(glm::vec3(0.0F), {0.35F, -0.05F, 0.12F}, {0.48F, 0.3F, 0.2F}, {0.38F, 0.72F, 0.0F}, t) * size;
        };
        add_prong(a, pelt, {tusk, 0.11F * size, fitting.by_level(6, 4, 3), fitting.by_level(5, 3, 2), 0.8F});
    }
    return pelt;
}

}  // namespace wildseed::beast
