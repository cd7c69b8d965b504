#include "client/bench/crowd.hpp"

#include "core/parallel.hpp"
#include "gen/character/character.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr int kColumns = 14;
constexpr float kSpacing = 1.25F;
constexpr float kNearest = 4.0F;
constexpr float kCircle = 1.1F;  // The radius that walkers go round.

}  // namespace

Crowd::Crowd(const Wilds& wilds) : ground_(wilds.world()) {
    const Seed seed = wilds.world()->seed().derive("crowd");
    std::vector<std::shared_ptr<const Puppet>> looks(kLooks);
    parallel_for(looks.size(), [&](std::size_t i) {
        looks[i] =
            std::make_shared<Puppet>(std::make_shared<Figure>(make_person({}, seed.at(static_cast<int>(i))).figure));
    });
    constexpr std::array kBodies{"walk", "idle", "dance", "walk", "run", "idle"};
    constexpr std::array kGestures{"wave", "nod", "laugh", "shrug", "point"};
    const Player& player = wilds.player();
    Rng rng(seed);
    for (int i = 0; i < kPeople; ++i) {
        const int row = i / kColumns;
        const glm::vec3 offset =
            heading(player.yaw) * (kNearest + kSpacing * static_cast<float>(row)) +
            heading(player.yaw - 90.0F) * (kSpacing * (static_cast<float>(i % kColumns) - kColumns / 2.0F));
        Member& member = members_.emplace_back(Animator(looks[rng.below(kLooks)], seed.at(i)));
        member.situation.looks_at = wilds.eye();
        member.situation.ground = [this](glm::dvec2 place) { return ground_.ground_height(place); };
        member.home = flat(player.body.feet + glm::dvec3(offset));
        member.gesture = &motion_named(kGestures[i % kGestures.size()]);
        member.angle = rng.range(0.0F, 360.0F);
        member.animator.mixer.play(motion_named(kBodies[i % kBodies.size()]), 0.0F).seek(rng.range(0.0F, 9.0F));
        member.animator.mixer.play(*member.gesture, 0.0F).seek(rng.unit());
        member.animator.mixer.play(motion_named("smile"), 0.0F).weight = rng.unit();
    }
    animate(0.0F);
}

void Crowd::animate(float seconds) {
    for (Member& member : members_) {
        Animator& animator = member.animator;
        const float speed = animator.mixer[Mixer::Use::body].playing()->speed * animator.puppet().skeleton.stride_scale;
        member.angle = std::remainder(member.angle + speed * seconds / kCircle / kRadiansPerDegree, 360.0F);
        const glm::dvec2 place =
            member.home + glm::dvec2(flat(heading(member.angle)) * (speed > 0.0F ? kCircle : 0.0F));
        member.situation.position = {place.x, ground_.ground_height(place), place.y};
        member.situation.yaw = member.angle + 90.0F;
        if (animator.mixer[Mixer::Use::gesture].finished()) {
            animator.mixer.play(*member.gesture);
            animator.face.say("Good morning to you!");
        }
        animator.update(seconds, member.situation);
    }
}

void Crowd::show(std::vector<Actor>& actors) const {
    for (const Member& member : members_) {
        actors.push_back(
            {member.animator.puppet().figure, member.animator.pose(), member.situation.position, member.situation.yaw});
    }
}

}  // namespace wildseed
