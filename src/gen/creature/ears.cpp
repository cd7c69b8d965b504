#include "gen/creature/fitting.hpp"

namespace wildseed::beast {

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
    const std::vector<glm::vec2> crescent{{0.0F, -0.2F},   {-0.62F, 0.12F}, {-0.74F, 0.3F}, {-1.0F, 0.25F},
                                          {-0.65F, -0.4F}, {0.0F, -0.62F},  {0.65F, -0.4F}, {1.0F, 0.25F},
                                          {0.74F, 0.3F},   {0.62F, 0.12F}};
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
                  const glm::vec3 lining = corner == 0
                                               ? p.colours.ears.encoded()
                                               : glm::mix(p.colours.ears.encoded(), p.colours.belly.encoded(), 0.6F);
                  vertex.dye(hollow ? lining : glm::mix(outer, p.colours.socks.encoded(), ramp(0.5F, 0.85F, t)));
                  vertex.outline = hollow ? 0.0F : ramp(0.0F, 0.3F, t);
              }});
    return pelt;
}

}  // namespace wildseed::beast
