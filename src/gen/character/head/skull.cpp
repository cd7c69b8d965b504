#include "gen/character/head/skull.hpp"

#include "gen/character/mesh/curves.hpp"

namespace wildseed::person {
namespace {

// clang-format off
/// Height, half width, front, back, squareness of the front.
const Spline kSlices{
    {0.0F, 0.002F, 0.063F, 0.057F, 2.0F},        {0.003F, 0.0125F, 0.0685F, 0.044F, 2.0F},  {0.011F, 0.0275F, 0.073F, 0.020F, 1.9F},
    {0.024F, 0.046F, 0.0755F, -0.010F, 1.95F},  {0.040F, 0.0615F, 0.0805F, -0.036F, 2.1F}, {0.058F, 0.0705F, 0.082F, -0.058F, 2.25F},
    {0.078F, 0.0745F, 0.078F, -0.078F, 2.4F},   {0.100F, 0.077F, 0.0775F, -0.092F, 2.45F}, {0.125F, 0.080F, 0.081F, -0.099F, 2.35F},
    {0.150F, 0.079F, 0.080F, -0.098F, 2.2F},    {0.175F, 0.071F, 0.069F, -0.088F, 2.0F},   {0.195F, 0.055F, 0.050F, -0.069F, 2.0F},
    {0.214F, 0.002F, -0.006F, -0.010F, 2.0F}};

/// Height, and how far the ridge of the nose stands out.
const Spline kNose{
    {0.040F, 0.0F}, {0.046F, 0.0012F}, {0.051F, 0.006F}, {0.056F, 0.0115F}, {0.062F, 0.0098F}, {0.074F, 0.0048F}, {0.090F, 0.0014F}, {0.11F, 0.0F}};
// clang-format on

}  // namespace

Skull::Skull(const CharacterProfile& person, const Physique& physique)
    : traits_(person.face),
      masculinity_(physique.masculinity()),
      aged_(ramp(34.0F, 72.0F, person.body.age)),
      fullness_(person.face.cheeks + 0.7F * person.body.build - 0.5F * aged_),
      scale_(physique.head_scale()),
      chin_height_(physique.chin_height()) {}

glm::vec4 Skull::slice(float height) const {
    glm::vec4 shape = kSlices.at(height);
    const float jaw =
        0.002F * masculinity_ * bump(height, 0.014F, 0.02F) + 0.0042F * traits_.jaw * bump(height, 0.022F, 0.018F);
    const float chin = 0.0036F * traits_.chin * bump(height, 0.004F, 0.008F);
    const float cheeks = (0.0024F * fullness_ - 0.0052F * masculinity_) * bump(height, 0.052F, 0.03F);
    shape.x += (jaw + chin) * ramp(0.0F, 0.004F, height) + cheeks * ramp(0.0F, 0.01F, height);
    shape.y += chin * 0.4F;
    return shape;
}

float Skull::depth(glm::vec2 place) const {
    const glm::vec4 shape = slice(place.y);
    const float across = power(std::min(std::abs(place.x) / shape.x, 1.0F), shape.w);
    const float plain = (shape.y + shape.z) / 2.0F + (shape.y - shape.z) / 2.0F * power(1.0F - across, 1.0F / shape.w);
    if (std::abs(place.x) > 0.03F) {
        return plain;
    }
    const float size = traits_.nose + 0.5F * aged_;
    const float ridge = kNose.at(place.y).x * (1.0F + 0.25F * masculinity_ + 0.28F * size) +
                        0.002F * traits_.nose_bridge * bump(place.y, 0.076F, 0.013F);
    const float lips = 0.0024F * bump(place.y, 0.0355F, 0.006F) + 0.0017F * bump(place.y, 0.027F, 0.005F);
    return plain + ridge * bump(place.x, 0.0F, 0.0078F * (1.0F + 0.1F * size)) + lips * bump(place.x, 0.0F, 0.0105F);
}

glm::vec3 Skull::to_body(glm::vec3 point) const {
    // A shorter lower face reads as softer.
    point.y +=
        (0.002F - 0.006F * masculinity_ - 0.0045F * traits_.length - 0.004F * aged_) * ramp(0.10F, -0.02F, point.y);
    return point * scale_ + glm::vec3(0.0F, chin_height_, -0.006F);
}

}  // namespace wildseed::person
