#include "gen/character/body/physique.hpp"

#include "gen/character/mesh/curves.hpp"

namespace wildseed::person {
namespace {

constexpr float kSkullHeight = 0.214F;

// clang-format off
/// Height, half width, front, back.
const Spline kFemaleTorso{
    {0.80, 0.141, 0.068, -0.080},  {0.86, 0.139, 0.072, -0.088},  {0.93, 0.121, 0.070, -0.076},
    {1.03, 0.087, 0.063, -0.052},  {1.10, 0.094, 0.073, -0.057},  {1.17, 0.105, 0.096, -0.066},
    {1.22, 0.108, 0.088, -0.071},  {1.27, 0.109, 0.063, -0.070},  {1.303, 0.102, 0.042, -0.061},
    {1.325, 0.056, 0.027, -0.052}, {1.345, 0.034, 0.019, -0.044}, {1.375, 0.029, 0.018, -0.041},
    {1.46, 0.030, 0.022, -0.042}};
const Spline kMaleTorso{
    {0.80, 0.138, 0.070, -0.078},  {0.86, 0.131, 0.073, -0.084},  {0.93, 0.120, 0.073, -0.074},
    {1.03, 0.109, 0.073, -0.063},  {1.10, 0.114, 0.080, -0.068},  {1.17, 0.124, 0.088, -0.076},
    {1.22, 0.131, 0.086, -0.081},  {1.27, 0.134, 0.071, -0.079},  {1.303, 0.126, 0.051, -0.070},
    {1.326, 0.074, 0.035, -0.060}, {1.348, 0.043, 0.026, -0.051}, {1.375, 0.036, 0.025, -0.047},
    {1.46, 0.036, 0.027, -0.046}};
const Spline kLeg{
    {0.0, 0.028, 0.128, -0.042},   {0.022, 0.029, 0.130, -0.045}, {0.042, 0.029, 0.112, -0.045},
    {0.062, 0.027, 0.070, -0.041}, {0.088, 0.024, 0.037, -0.035}, {0.125, 0.021, 0.022, -0.030},
    {0.20, 0.027, 0.025, -0.040},  {0.32, 0.041, 0.035, -0.060},  {0.41, 0.037, 0.038, -0.047},
    {0.47, 0.038, 0.046, -0.037},  {0.54, 0.045, 0.052, -0.043},  {0.66, 0.060, 0.066, -0.060},
    {0.78, 0.068, 0.070, -0.075}};

/// Distance from the shoulder, outward radius, forward radius.
const Spline kArm{
    {0.05, 0.031, 0.034},    {0.13, 0.028, 0.031},   {0.235, 0.023, 0.025}, {0.30, 0.025, 0.028},
    {0.38, 0.019, 0.023},    {0.452, 0.0138, 0.019}, {0.48, 0.0142, 0.027}, {0.51, 0.0125, 0.033},
    {0.535, 0.0100, 0.0335}, {0.545, 0.006, 0.029},  {0.548, 0.0005, 0.020}};

/// Height, and how much wider and deeper the stoutest torso is there.
const Spline kStoutness{
    {0.80, 0.10, 0.10}, {0.93, 0.13, 0.19}, {1.03, 0.20, 0.26}, {1.17, 0.09, 0.13}, {1.27, 0.06, 0.08}, {1.46, 0.07, 0.07}};
// clang-format on

}  // namespace

Physique::Physique(const BodyTraits& traits)
    : masculinity_(traits.sex == BodyTraits::Sex::male ? 1.0F : 0.0F),
      build_(traits.build * (traits.build < 0.0F ? 0.6F : 1.2F + 1.1F * traits.build * traits.build)),
      strength_(traits.shoulders * (0.6F + 0.4F * masculinity_)),
      stance_(0.072F * girth()),
      leg_stretch_(0.045F + 0.035F * traits.legs),
      // A tall person's head is not larger in proportion.
      head_scale_((1.11F - 0.07F * masculinity_) * (1.0F + 0.05F * traits.head) *
                  power(mix(1.65F, 1.77F, masculinity_) / traits.height, 0.45F)),
      scale_(traits.height / (chin_height() + kSkullHeight * head_scale_ + leg_stretch_)),
      shoulder_(0.118F + 0.030F * masculinity_ + 0.0075F * build_ + 0.011F * strength_, 1.262F + 0.008F * masculinity_,
                -0.012F) {}

glm::vec3 Physique::torso_slice(float height) const {
    glm::vec3 slice = (masculinity_ > 0.0F ? kMaleTorso : kFemaleTorso).at(height);
    const glm::vec4 stout = kStoutness.at(height) * build_;
    slice *= glm::vec3(1.0F + stout.x, 1.0F + stout.y, 1.0F + stout.y * 0.6F);
    slice.x += 0.010F * strength_ * ramp(1.05F, 1.24F, height) * ramp(1.37F, 1.3F, height);
    return slice;
}

glm::vec3 Physique::torso(float height, float angle, float ease) const {
    glm::vec3 point =
        ring_point(torso_slice(height), height, angle, ease, mix(0.88F, 1.0F, ramp(1.29F, 1.34F, height)));
    const float slope = 0.009F * (1.0F - 0.8F * masculinity_) * ramp(0.05F, 0.12F, std::abs(point.x));
    point.y += ease * 0.75F * bump(height, 1.315F, 0.035F) - slope * ramp(1.15F, 1.28F, height);
    return point;
}

glm::vec3 Physique::torso_normal(float height, float angle) const {
    constexpr float kRise = 0.008F;
    constexpr float kTurn = 0.1F;
    return glm::normalize(glm::cross(torso(height, angle + kTurn, 0.0F) - torso(height, angle - kTurn, 0.0F),
                                     torso(height + kRise, angle, 0.0F) - torso(height - kRise, angle, 0.0F)));
}

glm::vec3 Physique::arm(Side side, float distance, float angle, float ease) const {
    const float thickness = (1.0F + 0.2F * masculinity_) * (1.0F + 0.13F * build_ + 0.09F * strength_);
    const glm::vec4 radii = kArm.at(distance) * mix(thickness, hand_scale(), ramp(0.42F, 0.48F, distance));
    const float roundness = mix(1.0F, 0.7F, ramp(kWrist, 0.52F, distance));
    if (distance > kWrist) {
        distance = kWrist + (distance - kWrist) * hand_scale() -
                   0.008F * ramp(0.5F, 0.54F, distance) * square(sine(angle) - 0.3F);
    }
    return shoulder(side) + arm_direction(side) * distance +
           arm_outwards(side) * (radii.x + ease) * signed_power(cosine(angle), roundness) +
           kUnitZ * (radii.y + ease) * signed_power(sine(angle), roundness);
}

glm::vec3 Physique::leg(Side side, float height, float angle, float ease) const {
    const glm::vec3 slice = kLeg.at(height) * mix(1.0F, girth(), ramp(0.06F, 0.25F, height));
    glm::vec3 point = ring_point(slice, height, angle, ease + 0.004F * masculinity_ * ramp(0.8F, 0.6F, height));
    point.x *= 1.0F + 0.22F * ramp(0.07F, 0.02F, height) * cosine(angle);
    return {sign_of(side) * (point.x + stance_), point.y, point.z};
}

float Physique::along_arm(glm::vec3 point) const {
    return glm::dot(point - shoulder(side_of(point)), arm_direction(side_of(point)));
}

glm::vec3 Physique::knuckle(Side side, int finger) const {
    static constexpr std::array<glm::vec2, kFingers> kKnuckles{
        {{0.016, 0.011}, {0.074, 0.0235}, {0.077, 0.0078}, {0.074, -0.0078}, {0.068, -0.0228}}};
    const glm::vec3 in_hand = arm_direction(side) * kKnuckles[finger].x + kUnitZ * kKnuckles[finger].y -
                              arm_outwards(side) * (finger == 0 ? 0.004F : 0.0F);
    return shoulder(side) + arm_direction(side) * kWrist + in_hand * hand_scale();
}

glm::vec3 Physique::finger_direction(Side side, int finger) {
    if (finger == 0) {
        return glm::normalize(arm_direction(side) * 0.75F + kUnitZ * 0.6F - arm_outwards(side) * 0.3F);
    }
    return glm::normalize(arm_direction(side) + kUnitZ * (0.055F * (2.4F - static_cast<float>(finger))));
}

float Physique::finger_length(int finger) const {
    static constexpr std::array<float, kFingers> kLengths{0.078, 0.072, 0.079, 0.073, 0.059};
    return kLengths[finger] * hand_scale();
}

glm::vec3 Physique::sized(glm::vec3 point) const {
    point.y += leg_stretch_ * saturate((point.y - 0.1F) / 0.6F);
    return point * scale_;
}

}  // namespace wildseed::person
