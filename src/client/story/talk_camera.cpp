#include "client/story/talk_camera.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/bearing.hpp"
#include "sim/camera_boom.hpp"

namespace wildseed {
namespace {

/// Metres, degrees and seconds.
struct Cinematography {
    double distance = 2.15;
    double below_eyes = 0.14;
    double over_a_counter = 0.45;  ///< Above the eyes instead, clear of the wares.
    double counter_below_eyes = 0.6;
    double clearance = 0.2;
    float lens = 50.0F;
    float widest_lens = 64.0F;  ///< For a small room.
    float aside = 0.42F;        ///< From the middle of the picture to the speaker, as a share of the lens.
    float raised = 0.06F;       ///< Likewise, from their eyes up to the middle.
    float best_angle = 24.0F;   ///< From the way that they face.
    float cost_of_a_degree = 0.007F;
    double body = 0.42;  ///< Someone so near the line of sight is in the way.
    double behind = 2.6;
    float shoulder = 24.0F;
    float move = 0.85F;
};
constexpr Cinematography kCinema;

float pitch_of(glm::dvec3 way) {
    return arc_tangent(static_cast<float>(way.y), static_cast<float>(glm::length(flat(way)))) / kRadiansPerDegree;
}

/// Someone who is all but at the camera does not count, as they are not drawn.
bool stands_between(const Presence& other, glm::dvec3 eyes, glm::dvec2 way, double distance) {
    const glm::dvec2 offset = flat(other.eyes - eyes);
    const double along = glm::dot(offset, way);
    return along > 0.1 && along < distance && glm::length(offset - way * along) < kCinema.body;
}

bool is_behind_a_counter(Surroundings& surroundings, const Presence& speaker) {
    const glm::dvec3 waist = speaker.eyes - glm::dvec3(0.0, kCinema.counter_below_eyes, 0.0);
    const double reach = 0.5 * kCinema.distance;
    return clear_distance(surroundings, waist, heading(speaker.yaw), reach, kCinema.clearance) < reach;
}

}  // namespace

Camera frame_speaker(Surroundings& surroundings, const Presence& speaker, std::span<const Presence> others) {
    glm::dvec3 place = speaker.eyes;
    double best = -1e9;
    const double rise = is_behind_a_counter(surroundings, speaker) ? kCinema.over_a_counter : -kCinema.below_eyes;
    for (const float angle : {24.0F, 38.0F, 10.0F, -24.0F, 55.0F, -40.0F, -58.0F, 75.0F, -80.0F, 110.0F, -110.0F}) {
        const glm::dvec3 way =
            glm::normalize(glm::dvec3(heading(speaker.yaw + angle)) * kCinema.distance + glm::dvec3(0.0, rise, 0.0));
        const double clear = clear_distance(surroundings, speaker.eyes, way, kCinema.distance, kCinema.clearance);
        const bool hidden = std::ranges::any_of(others, [&](const Presence& other) {
            return other.id != speaker.id && stands_between(other, speaker.eyes, flat(way), clear);
        });
        const double worth =
            clear - kCinema.cost_of_a_degree * std::abs(angle - kCinema.best_angle) - (hidden ? 1.2 : 0.0);
        if (worth > best) {
            best = worth;
            // With no room at all, their head is in a beam or a canopy, and the camera may as well be too.
            place = speaker.eyes + way * (clear > kCinema.clearance ? clear : 0.5 * kCinema.distance);
        }
    }
    const glm::dvec3 gaze = speaker.eyes - place;
    const float lens =
        std::min(kCinema.lens * static_cast<float>(kCinema.distance / glm::length(gaze)), kCinema.widest_lens);
    return {place, yaw_of(flat(gaze)) - kCinema.aside * lens, pitch_of(gaze) + kCinema.raised * lens, lens};
}

Camera frame_sight(Surroundings& surroundings, glm::dvec3 eyes, glm::dvec3 sight) {
    const glm::dvec3 back = heading(yaw_of(flat(sight - eyes)) + 180.0F + kCinema.shoulder);
    const glm::dvec3 place = eyes + back * clear_distance(surroundings, eyes, back, kCinema.behind, kCinema.clearance);
    // A little low, since the box takes the foot of the picture.
    const float pitch = std::clamp(pitch_of(sight - place) - 2.0F * kCinema.raised * kCinema.lens, -60.0F, 60.0F);
    return {place, yaw_of(flat(sight - place)), pitch, kCinema.lens};
}

void TalkCamera::aim(const std::optional<Camera>& shot, bool cut) {
    if (shot || shot_) {
        moved_ = !shown_ || (cut && shot && shot_) ? 1.0F : 0.0F;
        from_ = shown_.value_or(Camera{});
        shot_ = shot;
    }
}

void TalkCamera::apply(Camera& camera, Surroundings& surroundings, float seconds) {
    constexpr double kFurthestMove = 12.0;
    camera = shot_.value_or(camera);
    moved_ = std::min(moved_ + seconds / kCinema.move, 1.0F);
    const glm::dvec3 way = camera.position - from_.position;
    if (const double length = glm::length(way);
        moved_ < 1.0F && length > kCinema.clearance &&
        (length > kFurthestMove ||
         clear_distance(surroundings, from_.position, way / length, length, 0.6 * kCinema.clearance) < length)) {
        settle();
    }
    if (moved_ < 1.0F) {
        const float share = ramp(0.0F, 1.0F, moved_);
        camera = {from_.position + way * static_cast<double>(share),
                  from_.yaw + turn_between(from_.yaw, camera.yaw) * share, mix(from_.pitch, camera.pitch, share),
                  mix(from_.field_of_view, camera.field_of_view, share)};
    }
    shown_ = camera;
}

}  // namespace wildseed
