#include "sim/animation/springs.hpp"

namespace wildseed {
namespace {

constexpr int kMostSteps = 12;  // Enough for five frames a second; with fewer, hair is flung about.
constexpr int kSettlingSteps = 24;

/// The share of the figure's travel that its springs feel. All of it would blow a runner's skirt flat.
constexpr float kDraught = 0.36F;

glm::vec3 direction_or(glm::vec3 vector, glm::vec3 fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-14F ? vector * (1.0F / std::sqrt(squared)) : fallback;
}

}  // namespace

void Springs::fall_behind(const Skeleton& skeleton, float share) {
    const glm::quat turn = share_of(turn_, share);
    const glm::vec3 shift = shift_ * share;
    turn_ = glm::conjugate(turn) * turn_;
    shift_ -= shift;
    const glm::mat3 back = glm::mat3_cast(glm::conjugate(turn));
    for (std::size_t link = 0; link < tails_.size(); ++link) {
        if (skeleton.links[link].centre == kNoJoint) {
            tails_[link] = {back * tails_[link].place - shift * kDraught, back * tails_[link].last - shift * kDraught};
        }
    }
}

glm::vec3 Springs::pushed_out(const Skeleton& skeleton, const Skeleton::Link& link, glm::vec3 root,
                              glm::vec3 tail) const {
    for (const int collider : std::span(skeleton.link_colliders).subspan(link.first_collider, link.colliders)) {
        const Capsule& capsule = capsules_[collider];
        const glm::vec3 offset = tail - capsule.from;
        const glm::vec3 apart =
            offset - capsule.along * saturate(glm::dot(offset, capsule.along) * capsule.inverse_length_squared);
        const float room = capsule.radius + link.spring.radius;
        if (glm::dot(apart, apart) < room * room) {
            tail = root + direction_or(tail - apart + direction_or(apart, kUnitZ) * room - root, -kUp) * link.length;
        }
    }
    if (const float floor = link.spring.radius;
        tail.y < floor && root.y > floor - link.length) {  // It lies along the ground.
        const float drop = std::clamp(root.y - floor, -link.length, link.length);
        const glm::vec3 level = direction_or({tail.x - root.x, 0.0F, tail.z - root.z}, -kUnitZ);
        tail = root + level * std::sqrt(square(link.length) - square(drop)) - kUp * drop;
    }
    return tail;
}

void Springs::pose(const Skeleton& skeleton, std::span<JointState> states, Pass pass, glm::vec3 wind) {
    for (std::size_t i = 0; i < skeleton.swinging.size(); ++i) {
        JointState state = skeleton.carried(skeleton.swinging[i], states);
        if (const int index = skeleton.link_of[i]; index != Skeleton::kNone) {
            const Skeleton::Link& link = skeleton.links[index];
            const SpringLink& spring = link.spring;
            const glm::vec3 at_rest = lanes::vector(lanes::rotated(lanes::of(state.turn), lanes::of(link.direction)));
            Tail& tail = tails_[index];
            if (pass == Pass::start) {
                tail.last = tail.place = state.place + at_rest * link.length;
            } else if (pass == Pass::step) {
                const glm::vec3 moved =
                    tail.place + (tail.place - tail.last) * (1.0F - spring.drag) +
                    (at_rest * spring.stiffness + spring.down * spring.gravity + wind * spring.drag) * kStep;
                tail.last = tail.place;
                tail.place = pushed_out(skeleton, link, state.place,
                                        state.place + direction_or(moved - state.place, at_rest) * link.length);
            }
            // A step has just left the tail at the link's own length.
            const glm::vec3 reach = tail.place - state.place;
            const glm::vec3 direction =
                pass == Pass::hold ? direction_or(reach, at_rest) : reach * (1.0F / link.length);
            state.turn =
                lanes::turn(lanes::times(lanes::of(rotation_between(at_rest, direction)), lanes::of(state.turn)));
        }
        states[skeleton.swinging[i]] = state;
    }
}

void Springs::swing(const Skeleton& skeleton, std::span<JointState> states, float seconds, glm::vec3 wind) {
    capsules_.clear();
    for (const Collider& collider : skeleton.colliders) {
        const JointState& state = states[collider.joint];
        const glm::vec3 along = state.turn * (collider.to - collider.from);
        capsules_.push_back({state.place + state.turn * collider.from, along,
                             1.0F / std::max(glm::dot(along, along), 1e-12F), collider.radius});
    }
    constexpr float kRounding = 1e-5F;
    owed_ = std::min(owed_ + seconds, kMostSteps * kStep);
    int steps = static_cast<int>((owed_ + kRounding) / kStep);
    owed_ -= static_cast<float>(steps) * kStep;
    if (tails_.size() != skeleton.links.size()) {
        tails_.resize(skeleton.links.size());
        pose(skeleton, states, Pass::start, wind);
        steps = kSettlingSteps;
        shift_ = glm::vec3(0.0F);
        turn_ = kNoTurn;
    }
    if (steps == 0) {
        pose(skeleton, states, Pass::hold, wind);
    }
    for (; steps > 0; --steps) {
        fall_behind(skeleton, 1.0F / (static_cast<float>(steps) + std::max(owed_, 0.0F) / kStep));
        pose(skeleton, states, Pass::step, wind);
    }
}

}  // namespace wildseed
