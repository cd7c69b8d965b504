#include <fmt/core.h>

#include "sim/animation/clips/manners.hpp"
#include "sim/animation/clips/repertoire.hpp"

namespace wildseed {
namespace clips {
namespace {

const Arm kFlungOut{{0.36F, 0.1F, 0.2F}, {0.3F, -1.0F, -0.6F}, {40.0F, -20.0F, 0.0F}, kOpen, 0.22F, 0.0F, 0.5F};

/// Makes the clips of one manner.
class Choreographer {
public:
    explicit Choreographer(Manner manner) : manner_(manner), habits_(habits_of(manner)) {}

    /// In the order of `SleeplessClip`.
    [[nodiscard]] std::vector<Motion> all() const {
        return {doze(),
                wake(),
                stand(),
                travel(SleeplessClip::shamble, walking_stride(), habits_.prowling),
                travel(SleeplessClip::run, running_stride(), habits_.charging),
                wind_up(),
                lunge(),
                recover(),
                stagger(),
                reel(),
                death(),
                tumble()};
    }

private:
    [[nodiscard]] Motion named(SleeplessClip clip, Motion motion = {}) const {
        motion.name = fmt::format("{}-{}", kMannerNames[static_cast<std::size_t>(manner_)],
                                  kSleeplessClipNames[static_cast<std::size_t>(clip)]);
        return motion;
    }

    [[nodiscard]] Motion keyed(SleeplessClip clip, std::vector<Key> keys, bool grounded = true) const {
        for (Key& key : keys) {
            if (habits_.carries) {
                key.stance.arms[static_cast<std::size_t>(*habits_.carries)].curls = kGrip;
            }
        }
        return perform(named(clip, {.grounded = grounded}), keys);
    }

    /// The head snaps from one angle to another, and holds each.
    void twitch(Stance& stance, float turn) const {
        stance.head_turn += glm::vec3(0.0F, std::clamp(6.0F * sine(turn + 1.0F), -1.0F, 1.0F),
                                      std::clamp(8.0F * sine(2.0F * turn), -1.0F, 1.0F)) *
                            habits_.twitch;
    }

    /// Asleep on its feet: it sways, sags, and catches itself.
    [[nodiscard]] Motion doze() const {
        constexpr float kSeconds = 4.4F;
        return perform(named(SleeplessClip::doze, {.seconds = kSeconds, .loops = true}), [&](float time) {
            const float share = time / kSeconds;
            const float sag = ramp(0.0F, 0.8F, share) * ramp(0.93F, 0.84F, share);
            const float sway = sine(share * kTau);
            Stance stance = habits_.drowsy;
            stance.hips += glm::vec3(0.025F * sway, -0.03F * sag, 0.0F);
            stance.chest_turn += glm::vec3(7.0F * sag - 1.5F * sine(2.0F * share * kTau), 0.0F, -4.0F * sway);
            stance.head_turn += glm::vec3(10.0F * sag, 0.0F, -5.0F * sway);
            return stance.wear({{FaceKey::oh, 0.45F + 0.35F * sine(2.0F * share * kTau)}});
        });
    }

    /// A jolt, as if a string had been pulled, and then the head comes round.
    [[nodiscard]] Motion wake() const {
        Stance jolted = habits_.drowsy;
        jolted.hips.y *= 0.4F;
        jolted.chest_turn.x -= 24.0F;
        jolted.head_turn = {-34.0F, 0.0F, 0.0F};
        jolted.arms.fill(
            {{0.24F, -0.35F, -0.04F}, {0.5F, 0.0F, -1.0F}, {40.0F, -35.0F, 0.0F}, kOpen, 0.25F, 0.0F, 0.9F});
        jolted.face = {};
        jolted.wear({{FaceKey::surprised, 1.0F}, {FaceKey::aa, 1.0F}});
        Stance staring = jolted;
        staring.chest_turn.x = habits_.prowling.chest_turn.x;
        staring.head_turn = {4.0F, 0.0F, -1.4F * habits_.prowling.head_turn.z};
        return keyed(
            SleeplessClip::wake,
            {{0.0F, habits_.drowsy}, {0.12F, jolted}, {0.3F, jolted}, {0.5F, staring}, {0.8F, habits_.prowling}});
    }

    [[nodiscard]] Motion stand() const {
        constexpr float kSeconds = 2.6F;
        return perform(named(SleeplessClip::stand, {.seconds = kSeconds, .loops = true}), [&](float time) {
            const float turn = time / kSeconds * kTau;
            Stance stance = habits_.prowling;
            stance.hips.x += 0.003F * habits_.roll * sine(turn);
            stance.chest_turn += glm::vec3(2.0F * sine(2.0F * turn), 0.0F, -0.6F * habits_.roll * sine(turn));
            twitch(stance, turn);
            return stance;
        });
    }

    /// A healthy stride's feet under this manner's body. A limp hurries one step and drags the other, and the whole
    /// body lurches to match, so the feet still do not slide.
    [[nodiscard]] Motion travel(SleeplessClip clip, const Stride& stride, const Stance& carriage) const {
        constexpr float kStrides = 2.0F;  // So that the head need not repeat itself at each.
        const Motion motion{.seconds = kStrides * stride.seconds, .loops = true, .speed = stride.speed};
        return perform(named(clip, motion), [&](float time) {
            const float even = time / stride.seconds;
            const float lurch = habits_.limp * sine(even * kTau) / stride.speed;
            const float turn = (even + lurch) * kTau;
            const Stance healthy = stride.at(glm::fract(even + lurch + 1.0F));
            Stance stance = carriage;
            stance.legs = healthy.legs;
            stance.flight.z = lurch * stride.seconds * stride.speed;
            stance.hips +=
                glm::vec3(0.004F * habits_.roll * sine(turn), habits_.bob * (healthy.hips.y + 0.03F) - 0.02F, 0.0F);
            stance.hip_turn.y = healthy.hip_turn.y;
            stance.chest_turn += glm::vec3(2.0F * habits_.bob * cosine(2.0F * turn), 0.6F * habits_.roll * cosine(turn),
                                           -habits_.roll * sine(turn));
            stance.head_turn.z -= 0.8F * habits_.roll * sine(turn - 0.9F);
            twitch(stance, even / kStrides * kTau);
            for (const Side side : kSides) {
                const auto at = static_cast<std::size_t>(side);
                const float swing = habits_.swing * sign_of(side) * (habits_.carries == side ? 0.2F : 1.0F);
                stance.legs[at].ankle.x += habits_.straddle;
                stance.arms[at].wrist += glm::vec3(0.0F, -0.6F * cosine(turn - 0.5F), -0.6F * cosine(turn)) * swing;
            }
            return stance;
        });
    }

    /// It gets to the pose early and strains there, so that there is time to read it.
    [[nodiscard]] Motion wind_up() const {
        Stance strained = habits_.wound;
        strained.hips += glm::vec3(0.0F, -0.04F, -0.05F);
        strained.chest_turn.x -= 6.0F;
        for (Arm& arm : strained.arms) {
            arm.shrug += 0.4F;
            arm.wrist.z -= 0.04F;
        }
        return keyed(SleeplessClip::wind_up, {{0.0F, habits_.prowling}, {0.2F, habits_.wound}, {0.6F, strained}});
    }

    [[nodiscard]] Motion lunge() const {
        Stance landing = habits_.thrown;
        std::swap(landing.legs[0], landing.legs[1]);
        landing.flight.y *= 0.3F;
        Stance bounding = habits_.thrown;
        bounding.flight.y += 0.1F;
        for (Leg& leg : bounding.legs) {
            leg.ankle = {leg.ankle.x, leg.ankle.y + 0.14F, 0.2F * leg.ankle.z - 0.15F};
        }
        return keyed(SleeplessClip::lunge,
                     {{0.0F, habits_.wound}, {0.09F, habits_.thrown}, {0.25F, bounding}, {0.42F, landing}});
    }

    [[nodiscard]] Motion recover() const {
        Stance heaving = habits_.spent;
        heaving.chest_turn.x -= 7.0F;
        heaving.hips.y += 0.03F;
        return keyed(SleeplessClip::recover,
                     {{0.0F, habits_.thrown}, {0.07F, habits_.spent}, {0.42F, heaving}, {0.8F, habits_.prowling}});
    }

    /// Snapped back, by so many degrees.
    [[nodiscard]] Stance rocked(float degrees, float twist) const {
        Stance stance = habits_.prowling;
        stance.hips = {0.0F, 0.5F * stance.hips.y - 0.05F, -0.04F};
        stance.hip_turn = {-0.3F * degrees, 0.4F * twist, 0.0F};
        stance.chest_turn = {0.3F * stance.chest_turn.x - degrees, twist, 0.3F * twist};
        stance.head_turn = {-1.3F * degrees, 1.2F * twist, 0.6F * twist};
        stance.arms.fill(kFlungOut);
        stance.legs[1].ankle.z -= 0.24F;
        stance.face = {};
        return stance.wear({{FaceKey::blink, 1.0F}, {FaceKey::ee, 1.0F}});
    }

    /// It opens on the blow, which is the picture that hit-stop holds.
    [[nodiscard]] Motion stagger() const {
        Stance slumped = rocked(-18.0F, -10.0F);
        slumped.arms = habits_.drowsy.arms;
        return keyed(
            SleeplessClip::stagger,
            {{0.0F, rocked(20.0F, 20.0F)}, {0.08F, rocked(28.0F, 28.0F)}, {0.27F, slumped}, {0.5F, habits_.prowling}});
    }

    /// Thrown wide open, on one heel, and then dizzy.
    [[nodiscard]] Motion reel() const {
        Stance teetering = rocked(34.0F, -12.0F);
        teetering.legs[0] = {{0.14F, 0.3F, 0.36F}, {-30.0F, 15.0F, 0.0F}};
        teetering.left().wrist = {0.3F, 0.33F, 0.0F};
        teetering.right().wrist = {0.38F, 0.2F, -0.12F};
        const auto dizzy = [&](float lean, float side) {
            Stance stance = rocked(lean, 0.0F);
            stance.hips.x = 0.05F * side;
            stance.chest_turn.z = -13.0F * side;
            stance.head_turn.z = -28.0F * side;
            stance.arms.fill({{0.2F, -0.39F, 0.04F}});
            stance.face = {};
            return stance.wear({{FaceKey::oh, 0.8F}, {FaceKey::look_up, 1.0F}});
        };
        return keyed(SleeplessClip::reel, {{0.0F, rocked(22.0F, -8.0F)},
                                           {0.16F, teetering},
                                           {0.42F, dizzy(8.0F, 1.0F)},
                                           {0.68F, dizzy(-12.0F, -1.0F)},
                                           {0.94F, dizzy(4.0F, 0.7F)},
                                           {1.2F, habits_.prowling}});
    }

    /// Asleep at last: it goes over like a plank, bounces, and lies smiling.
    [[nodiscard]] Motion death() const {
        const auto tipped = [](float degrees, float drop, const Arm& arm) {
            Stance stance = standing();
            stance.tumble.x = -degrees;
            stance.flight = {0.0F, -drop, -0.002F * degrees};
            stance.arms.fill(arm);
            return stance.wear({{FaceKey::blink, 1.0F}, {FaceKey::relaxed, degrees / 90.0F}});
        };
        const Arm trailing{{0.14F, 0.05F, 0.42F}, {0.6F, -1.0F, 0.0F}, {50.0F, 30.0F, 0.0F}};
        const Arm sprawled{{0.3F, 0.2F, -0.03F}, {1.0F, -0.7F, 0.0F}, {60.0F, 0.0F, 0.0F}};
        Stance still = tipped(90.0F, 0.85F, sprawled);
        still.head_turn.y = 30.0F;
        return keyed(SleeplessClip::death,
                     {{0.0F, rocked(22.0F, 18.0F)},
                      {0.2F, tipped(16.0F, 0.03F, trailing)},
                      {0.4F, tipped(50.0F, 0.32F, trailing)},
                      {0.55F, tipped(91.0F, 0.85F, trailing)},
                      {0.67F, tipped(99.0F, 0.75F, kFlungOut)},
                      {0.82F, still},
                      {1.0F, still}},
                     false);
    }

    /// A flailing star.
    [[nodiscard]] Motion tumble() const {
        constexpr float kSeconds = 0.36F;
        return perform(named(SleeplessClip::tumble, {.seconds = kSeconds, .loops = true, .grounded = false}),
                       [](float time) {
                           Stance stance{.head_turn = {-15.0F, 0.0F, 0.0F}};
                           for (const Side side : kSides) {
                               const float kick = sign_of(side) * sine(time / kSeconds * kTau);
                               const auto at = static_cast<std::size_t>(side);
                               stance.arms[at] = kFlungOut;
                               stance.arms[at].wrist = {0.36F, 0.24F + 0.08F * kick, -0.06F * kick};
                               stance.legs[at] = {{0.42F, 0.27F, 0.16F * kick}, {25.0F, 30.0F, 0.0F}};
                           }
                           return stance.wear({{FaceKey::surprised, 1.0F}, {FaceKey::oh, 1.0F}});
                       });
    }

    Manner manner_;
    Habits habits_;
};

}  // namespace
}  // namespace clips

Manner manner_of(std::string_view look) {
    const auto* name = std::ranges::find_if(kMannerNames, [&](std::string_view one) { return look.ends_with(one); });
    return name == kMannerNames.end() ? Manner::shambler : static_cast<Manner>(name - kMannerNames.begin());
}

std::span<const Motion> sleepless_motions() {
    static const std::vector<Motion> kAll = [] {
        std::vector<Motion> all;
        for (std::size_t manner = 0; manner < kMannerNames.size(); ++manner) {
            std::ranges::move(clips::Choreographer(static_cast<Manner>(manner)).all(), std::back_inserter(all));
        }
        return all;
    }();
    return kAll;
}

const Motion& sleepless_motion(Manner manner, SleeplessClip clip) {
    return sleepless_motions()[static_cast<std::size_t>(manner) * kSleeplessClipNames.size() +
                               static_cast<std::size_t>(clip)];
}

}  // namespace wildseed
