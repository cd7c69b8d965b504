#include "client/avatar/avatar.hpp"

#include "client/player_view.hpp"
#include "client/story/acting.hpp"
#include "core/bearing.hpp"
#include "game/wilds/base/pieces.hpp"
#include "sim/animation/grip.hpp"
#include "sim/animation/motions.hpp"
#include "sim/camera_boom.hpp"

namespace wildseed {
namespace {

struct Tuning {
    // Metres a second.
    float stands_below = 0.3F;
    float treads_below = 0.7F;
    float walks_below = 2.4F;
    float runs_below = 6.2F;
    float soars_above = 5.0F;
    float jumps_above = 2.0F;
    float plummets_above = 7.5F;

    float stumble_seconds = 0.22F;  ///< Off the ground for less, the legs go on running.
    float turning = 13.0F;          ///< The share of a turn that is made in a second.
    float unfurling = 6.0F;         ///< Of the glider, likewise.
    float breeze = 0.5F;
    double on_an_obstacle = 0.12;
    float floating_head = 1.45F;

    double boom = 3.6;
    double boom_return = 2.5;  ///< Metres a second at which it grows again.

    double shoulder = kShoulderOffset;
    double clearance = 0.26;
    glm::vec2 fades_within{1.0F, 0.7F};  ///< Metres of boom, at which the head would fill the picture.
    float pitch_over_bed = -42.0F;
    glm::vec2 fades_between{38.0F, 52.0F};  ///< Degrees of pitch, at which the camera comes in under the body.
};
constexpr Tuning kTuning;

/// In the order of `Arc`.
constexpr std::array<std::string_view, kArcNames.size()> kBlowClips{"punch", "slash", "slash", "backhand",
                                                                    "chop",  "chop",  "thrust"};
constexpr std::uint64_t kBusyHandsTicks = 45;

/// How far through its clip a blow is. Each is wound up at 0.29, lands at 0.37 and is spent at 0.46.
float share_of_blow(const SwingMoment& swing) {
    const ArcShape shape = shape_of(swing.arc);
    const auto passed = [&](int from, int to) {
        return saturate((swing.tick - static_cast<float>(from)) / static_cast<float>(to - from));
    };
    const int spent = shape.wind_up + shape.active;
    return 0.29F * passed(0, shape.wind_up) + 0.08F * passed(shape.wind_up, shape.middle()) +
           0.09F * passed(shape.middle(), spent) + 0.3F * passed(spent, shape.ticks());
}

const Motion& gait_for(float speed) {
    if (speed < kTuning.walks_below) {
        return motion_named("walk");
    }
    return motion_named(speed < kTuning.runs_below ? "run" : "sprint");
}

float head_height(const Animator& animator) {
    return animator.puppet().skeleton.rest_place(index_of(Bone::head)).y;
}

/// A sleeper is seen from above.
float camera_pitch(const Player& player) {
    return player.posture == Posture::asleep ? kTuning.pitch_over_bed : player.pitch;
}

float ground_speed(const Player& player) {
    return static_cast<float>(glm::length(flat(player.body.velocity)));
}

}  // namespace

bool shows_held(const Realm& realm) {
    const Player& player = realm.state.player;
    const Item::Use use = realm.rules->item(player.held().item).use;
    return !player.held().empty() && use != Item::Use::clothes && !player.building && player.posture == Posture::up &&
           !player.body.swimming && !player.flying && !player.gliding && !realm.state.story.conversation;
}

Avatar::Avatar(Looks looks, const Wilds& wilds)
    : looks_(std::move(looks)),
      seed_(wilds.world()->seed().derive("player")),
      dress_(dress_key(wilds.player())),
      animator_(std::make_shared<Puppet>(dressed_figure(looks_, wilds.realm(), seed_)), seed_),
      situation_{.yaw = wilds.player().yaw},
      deed_(wilds.player().deed),
      boom_(kTuning.boom) {
    animator_.mixer.play(motion_named("idle"), 0.0F);
    animator_.mixer.layers.emplace_back();  // The arm that carries.
    follow(wilds, 0.0F);
}

void Avatar::turn(const Player& player, float seconds) {
    const glm::vec2 going = flat(player.body.velocity);
    float wanted = situation_.yaw;
    if (attention_) {
        wanted = facing();
    } else if (ground_speed(player) > kTuning.stands_below && !player.swing) {
        wanted = yaw_of(going);
    } else if (player.first_person || player.busy > 0 || player.building) {
        wanted = player.yaw;
    }
    situation_.yaw +=
        std::remainder(wanted - situation_.yaw, 360.0F) * (1.0F - exponential(-kTuning.turning * seconds));
}

/// Null while the one that is playing will do.
const Motion* Avatar::airborne_motion(const Player& player, bool leaps) const {
    const auto rising = static_cast<float>(player.body.velocity.y);
    if (leaps) {
        return &motion_named("flip");
    }
    if (clip() == "flip" && !animator_.mixer[Mixer::Use::body].finished()) {
        return nullptr;
    }
    if (player.gliding) {
        return &motion_named("glide");
    }
    if (rising > kTuning.jumps_above && !player.leapt) {
        return &motion_named("jump");
    }
    const bool falls = clip() == "jump" ? rising < -kTuning.plummets_above : airborne_ > kTuning.stumble_seconds;
    return falls ? &motion_named("fall") : nullptr;
}

void Avatar::move(const Player& player, float seconds) {
    Layer& body = animator_.mixer[Mixer::Use::body];
    const float speed = ground_speed(player);
    const bool leaps = !std::exchange(leapt_, player.leapt) && player.leapt;
    const bool held = player.body.on_ground || player.body.swimming || player.flying;
    const float was_airborne = std::exchange(airborne_, held ? 0.0F : airborne_ + seconds);
    const auto play = [&](const Motion& motion, float rate = 1.0F, float fade = Layer::kUsualFade) {
        if (body.playing() != &motion) {
            body.play(motion, fade);
        }
        body.rate = rate;
    };
    if (player.flying) {
        play(motion_named(speed > kTuning.soars_above ? "fly" : "fall"), speed > kTuning.soars_above ? 1.0F : 0.35F,
             0.4F);
    } else if (player.body.swimming) {
        play(motion_named(speed > kTuning.treads_below ? "swim" : "tread"), 0.8F + 0.15F * speed, 0.45F);
    } else if (!held) {
        if (const Motion* motion = airborne_motion(player, leaps)) {
            play(*motion, 1.0F, motion->loops ? Layer::kUsualFade : 0.08F);
        }
    } else if (speed > kTuning.stands_below) {
        const Motion& gait = gait_for(speed);
        play(gait, speed / (gait.speed * animator_.puppet().skeleton.stride_scale), 0.14F);
    } else if (was_airborne > 2.0F * kTuning.stumble_seconds) {
        play(motion_named("land"), 1.0F, 0.05F);
    } else if (clip() != "dance" &&
               (body.playing()->loops || !body.playing()->grounded || body.finished() || clip() == "death")) {
        play(motion_named("idle"));
    }
}

/// In bed, on a stool, or dead.
void Avatar::rest(const Wilds& wilds) {
    constexpr std::array<std::string_view, kPostureNames.size()> kClips{"", "sit", "sleep", "death"};
    const Player& player = wilds.player();
    if (player.posture == Posture::up) {
        return;
    }
    Layer& body = animator_.mixer[Mixer::Use::body];
    if (const Motion& motion = motion_named(kClips[static_cast<std::size_t>(player.posture)]);
        body.playing() != &motion) {
        body.play(motion, player.posture == Posture::dead ? 0.1F : 0.0F);
        body.rate = 1.0F;
    }
    if (const Piece* seat = find_entity(wilds.state().pieces, player.seat)) {
        situation_.position =
            point_of(*seat, player.posture == Posture::asleep ? glm::dvec3(0.0, 0.5, 0.0) : glm::dvec3(0.0, 0.0, 0.33));
        situation_.yaw = seat->yaw + 180.0F;
        situation_.ground = nullptr;
    }
}

void Avatar::act(const Wilds& wilds) {
    const Player& player = wilds.player();
    if (const std::uint64_t dress = dress_key(player); std::exchange(dress_, dress) != dress) {
        animator_.swap_puppet(std::make_shared<Puppet>(dressed_figure(looks_, wilds.realm(), seed_)));
    }
    Layer& gesture = animator_.mixer[Mixer::Use::gesture];
    if (std::exchange(deed_, player.deed) != player.deed && player.deed) {
        const Gesture deed = player.deed->gesture;
        const bool is_blow = player.swing && deed >= Gesture::punch && deed <= Gesture::slash;
        const Motion& motion = motion_named(is_blow ? kBlowClips[static_cast<std::size_t>(player.swing->arc)]
                                                    : kGestureNames[static_cast<std::size_t>(deed)]);
        if (deed == Gesture::dance && clip() == "dance") {
            animator_.mixer.play(motion_named("idle"));
        } else if (motion.mask != Mask::whole_body || ground_speed(player) < kTuning.walks_below) {
            animator_.mixer.play(motion, is_blow || deed == Gesture::shoot ? 0.05F : 0.1F).rate =
                deed == Gesture::gather ? 1.7F : 1.0F;
        }
    }
    if (!converses_ && gesture.playing() != nullptr && gesture.playing()->loops &&
        (!player.deed || wilds.ticks() > player.deed->tick + kBusyHandsTicks)) {
        gesture.stop();
    }
    Layer& arm = animator_.mixer.layers.back();
    if (player.gliding) {
        arm.play(motion_named("hang"));
    } else if (shows_held(wilds.realm()) && gesture.finished() && clip() != "dance") {
        arm.play(motion_named("hold"));
    } else if (arm.playing() != nullptr) {
        arm.stop(0.1F);
    }
}

/// The clip keeps to the swing's ticks, so it too stands still through hit-stop. A swing that is stopped lets it go.
void Avatar::pace_blow(float seconds) {
    Layer& gesture = animator_.mixer[Mixer::Use::gesture];
    const std::optional<SwingMoment>& swing = hands_.swing();
    if (gesture.playing() == nullptr || std::ranges::count(kBlowClips, gesture.playing()->name) == 0) {
        return;
    }
    if (!swing) {
        gesture.rate = 1.0F;
    } else if (swing->stopped_at && !swing->frozen) {
        gesture.rate = 0.0F;
        gesture.stop();
    } else if (seconds > 0.0F) {
        gesture.rate = std::max(share_of_blow(*swing) * gesture.playing()->seconds - gesture.time(), 0.0F) / seconds;
    }
}

/// The camera comes in at once when something is in the way, and goes out again gently.
void Avatar::place_camera(const Wilds& wilds, float seconds) {
    const Player& player = wilds.player();
    const bool lying = player.posture == Posture::asleep || player.posture == Posture::dead;
    const glm::dvec3 pivot = situation_.position + glm::dvec3(0, lying ? 0.9F : head_height(animator_), 0);
    const glm::dvec3 back = glm::normalize(glm::dvec3(heading(player.yaw - 90.0F)) * kTuning.shoulder -
                                           glm::dvec3(heading(player.yaw, camera_pitch(player))) * kTuning.boom);
    boom_ = clear_distance(wilds.surroundings(), pivot, back,
                           std::min(boom_ + kTuning.boom_return * seconds, kTuning.boom), kTuning.clearance);
    camera_ = pivot + back * boom_;
    // The surface is a mirror, so the camera dives with the player.
    if (const double ceiling = wilds.surroundings().water_level() - kTuning.clearance;
        pivot.y < ceiling && camera_.y > ceiling) {
        const glm::dvec3 flattened = glm::dvec3(camera_.x, ceiling, camera_.z) - pivot;
        const double length = glm::length(flattened);
        camera_ =
            pivot +
            flattened *
                (clear_distance(wilds.surroundings(), pivot, flattened / length, length, kTuning.clearance) / length);
    }
}

void Avatar::follow(const Wilds& wilds, float seconds, double blend) {
    const Player& player = wilds.player();
    Surroundings& surroundings = wilds.surroundings();
    blend_ = blend;
    glider_open_ = saturate(glider_open_ + (player.gliding ? seconds : -seconds) * kTuning.unfurling);
    if (converses_ && !wilds.state().story.conversation) {
        stop_acting(animator_);
        converses_ = speaks_ = false;
        attention_.reset();
    }
    if (player.posture == Posture::up) {
        turn(player, seconds);
        move(player, seconds);
    }
    act(wilds);
    hands_.follow(wilds.realm(), animator_.puppet().figure, seconds, blend);
    pace_blow(seconds);
    situation_.position = wilds.eye(blend) - glm::dvec3(0, kPlayerTuning.eye_height, 0);
    if (player.body.swimming) {  // Short and tall, all keep their heads above the water.
        situation_.position.y += kTuning.floating_head - head_height(animator_);
    }
    situation_.ground = nullptr;
    if (player.body.feet.y - surroundings.ground_height(flat(player.body.feet)) < kTuning.on_an_obstacle) {
        situation_.ground = [&surroundings](glm::dvec2 place) { return surroundings.ground_height(place); };
    }
    rest(wilds);
    const auto time = static_cast<float>(wilds.ticks() % (std::uint64_t{3600} * kTicksPerSecond)) / kTicksPerSecond;
    situation_.wind = glm::vec3(0.8F, 0.0F, 0.6F) * (kTuning.breeze + 2.0F * square(player.exposure.weather.wind)) *
                      (1.0F - player.exposure.shelter) * (1.0F + sine(time * 1.3F) * sine(time * 0.37F));
    place_camera(wilds, seconds);
    // At rest, the player looks where the camera does, or into it if it has come round to the front.
    const bool faced = glm::dot(heading(situation_.yaw), heading(player.yaw)) < -0.3F;
    const glm::dvec3 sight = faced ? camera_ : camera_ + glm::dvec3(heading(player.yaw, player.pitch)) * 20.0;
    situation_.looks_at = clip() == "idle" ? std::optional(sight) : std::nullopt;
    if (converses_) {
        situation_.looks_at = speaks_ ? watcher_ : attention_;
    }
    animator_.update(seconds, situation_);
}

void Avatar::direct(const Direction& direction) {
    converses_ = true;
    speaks_ = direction.speaker == kPlayerId;
    act_out(direction, kPlayerId, animator_);
}

glm::dvec3 Avatar::eyes() const {
    return situation_.position + glm::dvec3(0.0, eye_height_of(animator_), 0.0);
}

float Avatar::facing() const {
    return attention_ ? yaw_of(flat(*attention_ - situation_.position)) : situation_.yaw;
}

Avatar::Grip Avatar::grip() const {
    const Transform grip = right_grip(animator_);
    const glm::quat facing = rotation_about(kUp, (situation_.yaw - 180.0F) * kRadiansPerDegree);
    return {situation_.position + glm::dvec3(facing * grip.translation), facing * grip.rotation};
}

Moment Avatar::view(const Wilds& wilds) const {
    Moment moment = player_view(wilds, blend_);
    const bool first_person = wilds.player().first_person && wilds.player().posture == Posture::up;
    moment.camera.position = first_person ? moment.camera.position : camera_;
    moment.camera.pitch = camera_pitch(wilds.player());
    const float from_below = ramp(kTuning.fades_between.x, kTuning.fades_between.y, moment.camera.pitch);
    const float from_close = ramp(kTuning.fades_within.x, kTuning.fades_within.y, static_cast<float>(boom_));
    const float faded = attention_ ? std::floor(from_close) : std::max(from_below, from_close);
    moment.actors.push_back({.figure = animator_.puppet().figure,
                             .pose = animator_.pose(),
                             .position = situation_.position,
                             .yaw = situation_.yaw,
                             .only_shadow = first_person || faded == 1.0F,
                             .dissolved = faded < 1.0F ? faded : 0.0F});
    return moment;
}

}  // namespace wildseed
