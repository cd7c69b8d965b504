#include "client/depths/sleeper_view.hpp"

#include "client/stage/combat_styles.hpp"
#include "core/bearing.hpp"
#include "game/depths/sleeper_mind.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Seconds, metres and degrees.
struct ShowTuning {
    float stands_below = 0.25F;
    float runs_above = 2.7F;
    float turning = 22.0F;
    float flash = 0.16F;
    float shudder = 0.035F;
    float dissolves_from = 0.55F;  ///< Of its dying.
    float spins = 2.25F;           ///< Turns, in flight.
    float lift = 0.9F;
    float glint = 0.3F;
    int time_to_swing = 18;  ///< Ticks from seeing the glint to a blow's landing, for the quick.

    // Each second.
    float moths = 70.0F;
    float feathers = 50.0F;
    float zeds = 0.8F;
};
constexpr ShowTuning kShow;

constexpr glm::vec3 kAlarmColour{5.0F, 0.9F, 0.25F};

/// It cartwheels away, and swells just before it bursts.
Transform whirl_of(float share, float hips, float way) {
    const glm::quat turn = rotation_about(glm::normalize(glm::vec3(-0.35F, 0.3F, way)), kShow.spins * kTau * share);
    const float swelling = ramp(0.78F, 1.0F, share);
    const glm::vec3 scale(1.0F + 0.7F * swelling, 1.0F - 0.3F * swelling, 1.0F + 1.2F * swelling);
    return {kUp * (hips + kShow.lift * sine(0.62F * kPi * share) / hips) - turn * (scale * kUp * hips), turn, scale};
}

}  // namespace

SleeplessClip clip_for(const Sleeper& sleeper, float speed) {
    using enum SleeplessClip;
    constexpr std::array<SleeplessClip, kStirNames.size()> kClips{doze,  wake,    shamble, shamble, wind_up,
                                                                  lunge, recover, stagger, reel,    death};
    const SleeplessClip clip = kClips[static_cast<std::size_t>(sleeper.stir)];
    if (clip == shamble && speed > kShow.runs_above) {
        return run;
    }
    if (clip == shamble && speed < kShow.stands_below) {
        return stand;
    }
    if (clip == death && sleeper.burst) {
        return sleeper.frozen > 0 ? stagger : tumble;
    }
    return clip;
}

SleeperView::Performer* SleeperView::cast(const Realm& realm, const Sleeper& sleeper, bool wait) {
    if (const auto found = performers_.find(sleeper.id); found != performers_.end()) {
        return &found->second;
    }
    const SleeperKind& kind = realm.rules->sleeper(sleeper.kind);
    const auto figure_of = [&](const SleeperKind& one, int variant, bool now) {
        return figures_.get({one.look, variant}, now,
                            [look = one.look, variant] { return make_sleeper_figure(look, Seed{1}.at(variant)); });
    };
    auto figure = figure_of(kind, kind.boss ? 0 : static_cast<int>(wrap_index(sleeper.id, kFiguresOfEachKind)), wait);
    if (!figure) {
        return nullptr;
    }
    Animator animator(figure->puppet, Seed{1}.at(sleeper.id));
    animator.face.blinks = false;
    return &performers_
                .emplace(sleeper.id, Performer{.figure = std::move(figure),
                                               .animator = std::move(animator),
                                               .health = sleeper.health.points,
                                               .yaw = sleeper.yaw})
                .first->second;
}

/// A clip that has an end is stretched to its stir, so that the picture never runs ahead of the rules.
void SleeperView::direct(const Turn& turn) {
    using enum SleeplessClip;
    const Sleeper& sleeper = turn.sleeper;
    Performer& performer = turn.performer;
    const auto speed = static_cast<float>(glm::length(flat(sleeper.body.velocity)));
    const float stride = performer.animator.puppet().skeleton.stride_scale;
    const SleeplessClip clip = clip_for(sleeper, performer.clip == run ? 1.15F * speed : speed);
    const Motion& motion = sleepless_motion(performer.figure->manner, clip);
    Layer& body = performer.animator.mixer[Mixer::Use::body];
    const bool again = std::exchange(performer.ticks, sleeper.ticks) > sleeper.ticks && !motion.loops;
    if (const auto before = std::exchange(performer.clip, clip); before != clip || again) {
        const bool sudden = !before || clip == stagger || clip == reel || clip == death;
        body.play(motion, sudden ? 0.0F : mix(0.06F, 0.25F, motion.loops && clip != tumble ? 1.0F : 0.0F));
        if (!before && motion.loops) {
            body.seek(motion.seconds * Rng(Seed{1}.at(sleeper.id)).unit());
        }
    }
    if (motion.loops) {
        body.rate = motion.speed > 0.0F ? speed / (motion.speed * stride) : 1.0F;
        return;
    }
    const bool own_pace = clip == death || clip == lunge;  // A lunge's length changes when it lands.
    const float wanted = own_pace ? turn.ticks / kTicksPerSecond : motion.seconds * turn.share();
    if (turn.seconds > 0.0F) {
        body.rate = std::max(wanted - body.time(), 0.0F) / turn.seconds;
    } else if (wanted > body.time() + Layer::kUsualFade) {
        body.seek(wanted);
    }
}

void SleeperView::animate(const Turn& turn, const Realm& realm, bool near) {
    const Sleeper& sleeper = turn.sleeper;
    Performer& performer = turn.performer;
    if (!near && performer.clip == clip_for(sleeper, 0.0F)) {
        return;
    }
    direct(turn);
    const bool stares = sleeper.stir == Stir::chase || sleeper.stir == Stir::wind_up;
    const glm::dvec3 eye = realm.state.player.body.feet + glm::dvec3(0.0, kPlayerTuning.eye_height, 0.0);
    performer.animator.update(sleeper.frozen > 0 ? 0.0F : turn.seconds,
                              {.position = turn.standing.feet,
                               .yaw = turn.standing.yaw,
                               .looks_at = stares ? std::optional(eye) : std::nullopt});
}

/// They kindle through the wind-up, and glint when it is time to swing.
void SleeperView::add_eyes(const Turn& turn, const Realm& realm, Moment& moment, Actor& body) {
    const Sleeper& sleeper = turn.sleeper;
    std::optional<float>& since_glint = turn.performer.since_glint;
    const std::optional<int> due = ticks_until_blow(realm, sleeper);
    if (!due || (sleeper.stir == Stir::wind_up && sleeper.ticks < 2)) {
        since_glint.reset();
    } else if (since_glint) {
        *since_glint += turn.seconds;
    } else if (*due <= kMelee.parry_ticks + kShow.time_to_swing) {
        since_glint = 0.0F;
    }
    if (!sleeper.is_alive() || sleeper.stir == Stir::doze) {
        return;
    }
    const float kindled =
        sleeper.stir == Stir::wind_up ? turn.share() : static_cast<float>(sleeper.stir == Stir::lunge);
    body.eye_glow = glm::mix(body.eye_glow * (sleeper.is_unaware() ? 0.3F : 1.0F), kAlarmColour, kindled);

    const Animator& animator = turn.performer.animator;
    const glm::quat head = animator.joints()[animator.puppet().skeleton.human[index_of(Bone::head)]].turn;
    const glm::dvec3 between = turn.standing.place_of(eyes_of(animator));
    const glm::dvec3 to_camera = glm::normalize(moment.camera.position - between + glm::dvec3(1e-6));
    const float facing = ramp(0.0F, 0.5F, glm::dot(turn.standing.turn_of(head) * kUnitZ, glm::vec3(to_camera)));
    for (const Side side : kSides) {
        const glm::dvec3 eye = turn.standing.place_of(eyes_of(animator) + head * kUnitX * (0.042F * sign_of(side)));
        moment.sprites.push_back({eye + to_camera * 0.12, glm::vec4(body.eye_glow, 0.22F * facing),
                                  mix(0.065F, 0.11F, kindled), 0.0F, Sprite::Shape::glow});
    }
    if (const float age = since_glint.value_or(kShow.glint) / kShow.glint; age < 1.0F) {
        const glm::dvec3 place = between + to_camera * 0.4;
        const float size = ramp(-0.25F, 0.2F, age) * ramp(1.0F, 0.4F, age);
        moment.sprites.push_back({place, {6.0F, 4.2F, 1.8F, 1.0F}, 0.34F * size, 1.2F * age, Sprite::Shape::spark});
        moment.sprites.push_back(
            {place, {3.0F, 1.2F, 0.3F, 1.0F - age}, mix(0.1F, 0.38F, age), 0.0F, Sprite::Shape::ring});
    }
}

void SleeperView::add_trimmings(const Turn& turn, Moment& moment, float dissolved) {
    const Sleeper& sleeper = turn.sleeper;
    const Animator& animator = turn.performer.animator;
    const auto place_of = [&](int bone) {
        return turn.standing.place_of(animator.joints()[animator.puppet().skeleton.human[bone]].place);
    };
    const glm::dvec3 crown = turn.standing.place_of(eyes_of(animator)) + glm::dvec3(0.0, 0.24, 0.0);
    if (sleeper.is_unaware()) {
        particles_.emit(kZeds, crown, kShow.zeds * turn.seconds);
    } else if (sleeper.stir == Stir::reel) {
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
            const glm::vec3 round = heading(360.0F * share + 7.0F * turn.ticks);
            const float size = 0.075F * ramp(1.0F, 0.85F, turn.share());
            moment.sprites.push_back({crown + glm::dvec3(round * 0.27F + kUp * 0.05F * round.x), kStars.young, size,
                                      0.1F * turn.ticks, Sprite::Shape::star});
        }
    } else if (sleeper.burst && sleeper.frozen == 0) {
        particles_.spray(kFeathers, place_of(index_of(Bone::chest)), kShow.feathers * turn.seconds, {},
                         kSettlingHeight);
        for (const Side side : kSides) {
            particles_.emit(kStardust, place_of(on_side(Bone::foot, side)), kShow.feathers * turn.seconds);
        }
    } else if (dissolved > 0.0F) {
        constexpr std::array kBones{Bone::head, Bone::chest, Bone::hips, Bone::lower_leg, Bone::foot};
        for (const Bone bone : kBones) {
            particles_.emit(kMoths, place_of(index_of(bone)), kShow.moths * turn.seconds / kBones.size());
        }
        moment.lamps.push_back({crown, 3.5F, glm::vec3(0.4F, 0.6F, 0.9F) * sine(kPi * dissolved)});
    }
    if ((sleeper.stir == Stir::reel || sleeper.burst) && turn.ticks < 10.0F) {
        const glm::dvec3 before = place_of(index_of(Bone::chest)) + glm::dvec3(heading(turn.standing.yaw)) * 0.7;
        moment.lamps.push_back({before, 6.0F, glm::vec3(1.6F, 1.3F, 0.8F) * (1.0F - turn.ticks / 10.0F)});
    }
}

void SleeperView::show(const Realm& realm, Moment& moment, float seconds, double blend, bool wait) {
    if (!realm.is_below()) {
        performers_.clear();
        return;
    }
    const Storey& storey = realm.storey();
    if (std::exchange(storey_, storey.seed) != storey.seed) {
        performers_.clear();
        particles_ = Particles(storey.seed);
    }
    std::erase_if(performers_, [&](const auto& entry) { return find_entity(storey.sleepers, entry.first) == nullptr; });
    particles_.advance(seconds, {});
    for (const Sleeper& sleeper : storey.sleepers) {
        const double distance = glm::distance(sleeper.body.feet, moment.camera.position);
        Performer* performer = cast(realm, sleeper, wait && distance < kShownWithin);
        if (performer == nullptr || distance > kShownWithin) {
            continue;
        }
        const double behind = sleeper.frozen > 0 || performer->frozen ? 0.0 : 1.0 - blend;
        performer->frozen = sleeper.frozen > 0 || (performer->frozen && performer->ticks == sleeper.ticks);
        performer->yaw += turn_between(performer->yaw, sleeper.yaw) * (1.0F - exponential(-kShow.turning * seconds));
        const bool wounded = std::exchange(performer->health, sleeper.health.points) > sleeper.health.points;
        performer->since_hit = wounded ? 0.0F : performer->since_hit + seconds;

        Turn turn{sleeper,
                  *performer,
                  {sleeper.body.feet - sleeper.body.velocity * (behind * kTickSeconds), performer->yaw},
                  std::max(static_cast<float>(sleeper.ticks - behind), 0.0F),
                  seconds};
        animate(turn, realm, distance < kAnimatedWithin);
        const float flash = square(ramp(kShow.flash, 0.0F, performer->since_hit));
        if (sleeper.burst) {
            const float hips = performer->figure->puppet->skeleton.rest_place(index_of(Bone::hips)).y;
            turn.standing.whirl = whirl_of(turn.share(), hips, sleeper.id % 2 == 0 ? 1.0F : -1.0F);
        }
        const float shaking = std::max(flash, static_cast<float>(sleeper.frozen > 0));
        turn.standing.whirl.translation.x +=
            kShow.shudder * shaking * sine(static_cast<float>(std::fmod(moment.seconds, 60.0)) * 150.0F);

        const float dying = sleeper.is_alive() || sleeper.burst ? 0.0F : turn.share();
        const float dissolved = saturate((dying - kShow.dissolves_from) / (1.0F - kShow.dissolves_from));
        Actor& body = add_sleeper_body(moment, *performer->figure, performer->animator, turn.standing, dissolved);
        body.flash = {1.1F, 1.0F, 0.9F, 0.6F * flash};
        if (distance < kAnimatedWithin) {
            add_eyes(turn, realm, moment, body);
            add_trimmings(turn, moment, dissolved);
        }
    }
    particles_.show(moment.sprites);
}

}  // namespace wildseed
