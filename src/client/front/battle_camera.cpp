#include "client/front/battle_camera.hpp"

#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

// Halves of the width of ground that is seen.
constexpr float kClosestFraming = 270.0F;
constexpr float kWidestFraming = 420.0F;
constexpr float kVictoryFraming = 215.0F;
constexpr float kClosestZoom = 70.0F;
constexpr float kFramingMargin = 95.0F;

constexpr float kOpeningSeconds = 16.0F;
constexpr float kOpeningMiddle = -22.0F;  ///< Blue's end of the field is the nearer to the eye, and needs more room.
constexpr glm::vec2 kBehindTheRuin{0.0F, -22.0F};  ///< Looking there puts it below the result's placard.

constexpr float kUsualAspect = 16.0F / 9.0F;
constexpr float kCameraEasing = 0.016F;  ///< Of the way, each tick, and twice over: so it starts and stops gently.
constexpr int kTicksByHand = 6 * kTicksPerSecond;
constexpr int kHotTicks = 4 * kTicksPerSecond;
constexpr float kIdleWeight = 0.12F;
constexpr float kZoomStep = 5.0F / 6.0F;

}  // namespace

BattleCamera::Framing BattleCamera::wanted(const Battle& battle) const {
    const BattleState& state = battle.state();
    const Battlefield& field = battle.field();
    if (state.winner) {
        return {field.headquarters(enemy_of(*state.winner)) + kBehindTheRuin, kVictoryFraming * zoom_};
    }
    // The mean and spread of the armies, where those in action count most. Empty, the field is seen from end to end.
    glm::vec2 sum(0.0F);
    float squares = 0.0F;
    float weights = 0.0F;
    const auto count = [&](glm::vec2 place, float weight) {
        sum += place * weight;
        squares += square(place.x) * weight;
        weights += weight;
    };
    for (const Team team : kTeams) {
        count(field.headquarters(team), kIdleWeight);
    }
    for (const Unit& unit : state.units) {
        const bool hot = state.tick - std::max(unit.fired_at, unit.hurt_at) < kHotTicks;
        count(unit.place(),
              (hot ? 1.0F : kIdleWeight) * (unit.kind == UnitKind::soldier || unit.flies() ? 0.6F : 1.5F));
    }
    const glm::vec2 mean = sum / weights;
    const float spread = std::sqrt(std::max(squares / weights - square(mean.x), 0.0F));
    // Both gates stay in view while the first toys come out.
    const float opening =
        ramp(kOpeningSeconds, 0.5F * kOpeningSeconds, static_cast<float>(state.tick) / kTicksPerSecond);
    const float half =
        mix(std::clamp(1.45F * spread + kFramingMargin, kClosestFraming, kWidestFraming), kWidestFraming, opening);
    // There is nothing to see behind a headquarters, and a wide view already holds the field's whole depth.
    const float room = std::max(field.half.x + 50.0F - half * zoom_, 0.0F);
    return {mix(std::clamp(mean.x, -room, room), kOpeningMiddle, opening),
            mean.y * mix(0.45F, 1.0F, ramp(1.0F, 0.5F, zoom_)), half * zoom_};
}

BattleCamera::Framing BattleCamera::within_ground(Framing framing) const {
    const float half = std::clamp(framing.z, kClosestZoom, kWidestFraming);
    const glm::vec2 room = glm::max(ground_half_ - half * glm::vec2(1.42F, 1.2F), 0.0F);
    return {glm::clamp(glm::vec2(framing), -room, room), half};
}

void BattleCamera::reset(const Battle& battle) {
    ground_half_ = battle.field().ground_half;
    ticks_by_hand_ = 0;
    shake_ = 0.0F;
    aim_ = now_ = before_ = within_ground(wanted(battle));
}

void BattleCamera::follow(const Battle& battle) {
    tick_ = battle.state().tick;
    before_ = now_;
    shake_ *= 0.9F;
    for (const BattleEvent& event : battle.events()) {
        if (event.kind == BattleEvent::Kind::fell) {
            const SceneryKind kind = battle.field().scenery[event.scenery].kind;
            const float jolt = kind == SceneryKind::headquarters ? 4.0F : 1.2F;
            shake_ = std::max(shake_, shape_of(kind).bulk == Bulk::building ? jolt : 0.0F);
        }
    }
    if (ticks_by_hand_ > 0) {
        --ticks_by_hand_;
        return;
    }
    const float easing = battle.state().winner ? 3.0F * kCameraEasing : kCameraEasing;
    aim_ = glm::mix(aim_, within_ground(wanted(battle)), easing);
    now_ = glm::mix(now_, aim_, 1.5F * easing);
}

void BattleCamera::pan(glm::vec2 by) {
    if (by == glm::vec2(0.0F)) {
        return;
    }
    const VoxelCamera camera = view();
    const float height = 2.0F * now_.z / kUsualAspect;
    const glm::vec3 way =
        heading(camera.yaw - 90.0F) * by.x + heading(camera.yaw) * (by.y / sine(camera.pitch * kRadiansPerDegree));
    aim_ = now_ = before_ = within_ground(now_ + Framing(flat(way) * height, 0.0F));
    ticks_by_hand_ = kTicksByHand;
}

void BattleCamera::zoom(float steps) {
    const float factor = std::clamp(now_.z * power(kZoomStep, steps), kClosestZoom, kWidestFraming) / now_.z;
    zoom_ = std::clamp(zoom_ * factor, kClosestZoom / kWidestFraming, kWidestFraming / kClosestFraming);
    for (Framing* framing : {&aim_, &now_, &before_}) {
        *framing = within_ground({framing->x, framing->y, framing->z * factor});
    }
}

void BattleCamera::release() {
    zoom_ = 1.0F;
    ticks_by_hand_ = 0;
    held_.reset();
}

VoxelCamera BattleCamera::view(float blend) const {
    if (held_) {
        return *held_;
    }
    const Framing framing = glm::mix(before_, now_, blend);
    const float closeness = ramp(kClosestFraming, 1.5F * kClosestZoom, framing.z);
    const float beat = static_cast<float>(tick_ % 600) + blend;
    VoxelCamera camera;
    camera.target = glm::vec3(framing.x, 0.0F, framing.y) +
                    shake_ * glm::vec3(sine(std::fmod(1.3F * beat, kTau)), sine(std::fmod(1.9F * beat, kTau)), 0.0F);
    camera.target.y += 10.0F * closeness;
    camera.pitch = mix(camera.pitch, 28.0F, closeness);
    camera.blur *= mix(1.0F, 1.4F, closeness);
    // A narrow window sees more of the field's depth rather than less of its width, up to a point.
    const float half_height = framing.z / std::clamp(aspect_, 1.4F, 2.0F);
    camera.range = half_height / std::tan(0.5F * camera.field_of_view * kRadiansPerDegree);
    return camera;
}

}  // namespace wildseed::front
