#include "sim/animation/mixer.hpp"

#include "sim/animation/lanes.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostTakes = 4;

bool is_gait(const Motion* motion) {
    return motion != nullptr && motion->speed > 0.0F;
}

}  // namespace

void Layer::begin(const Motion* motion, float time, float fade) {
    if (fade <= 0.0F) {
        takes_.clear();
    } else if (takes_.size() == kMostTakes) {
        takes_.erase(takes_.begin());
        takes_.front().presence = 1.0F;
    }
    takes_.push_back({motion, time, fade > 0.0F ? 0.0F : 1.0F, fade});
}

void Layer::play(const Motion& motion, float fade) {
    const Motion* before = playing();
    if (before != &motion || !motion.loops) {
        begin(&motion, is_gait(before) && is_gait(&motion) ? time() / before->seconds * motion.seconds : 0.0F, fade);
    }
}

void Layer::stop(float fade) {
    if (playing() != nullptr) {
        begin(nullptr, 0.0F, fade);
    }
}

void Layer::seek(float time) {
    begin(playing(), time, 0.0F);
}

void Layer::advance(float seconds) {
    const Motion* current = playing();
    for (Take& take : takes_) {
        const bool in_step = is_gait(take.motion) && is_gait(current);
        take.time += seconds * rate * (in_step ? take.motion->seconds / current->seconds : 1.0F);
        if (take.motion != nullptr && take.motion->loops) {
            take.time -= take.motion->seconds * std::floor(take.time / take.motion->seconds);
        }
        take.presence = take.fade > 0.0F ? std::min(take.presence + seconds / take.fade, 1.0F) : 1.0F;
    }
    while (takes_.size() > 1 && takes_[1].presence >= 1.0F) {
        takes_.erase(takes_.begin());
    }
    if (current != nullptr && !current->loops && !holds_end && time() >= current->seconds - kUsualFade) {
        stop();
    }
}

void Layer::apply(HumanPose& pose) const {
    // Each take gets what the later ones leave, and the layers beneath get what all of them leave.
    std::array<float, kMostTakes> shares{};
    float left = saturate(weight);
    float beneath = 1.0F;
    for (std::size_t i = takes_.size(); i-- > 0;) {
        const float share = left * ramp(0.0F, 1.0F, takes_[i].presence);
        left -= share;
        shares[i] = takes_[i].motion == nullptr ? 0.0F : share;
        beneath -= shares[i];
    }
    for (std::size_t i = 0; i < takes_.size(); ++i) {
        if (shares[i] <= 0.0F) {
            continue;
        }
        const Motion& motion = *takes_[i].motion;
        const FaceWeights face = motion.face_at(takes_[i].time);
        beneath += shares[i];
        if (const Mask used = mask.value_or(motion.mask); used != Mask::face) {
            blend_bones(pose, motion.at(takes_[i].time), saturate(shares[i] / beneath), weights_of(used));
        }
        for (std::size_t key = 0; key < face.values.size(); ++key) {
            pose.face.values[key] += face.values[key] * shares[i];
        }
    }
}

Mixer::Mixer() : layers(4) {
    layers.front().mask = Mask::whole_body;
    layers.front().holds_end = true;
}

Layer& Mixer::play(const Motion& motion, float fade) {
    Use use = motion.mask == Mask::whole_body ? Use::body : Use::gesture;
    if (motion.mask == Mask::face) {
        use = motion.loops ? Use::mood : Use::eyes;
    }
    (*this)[use].play(motion, fade);
    return (*this)[use];
}

void Mixer::advance(float seconds) {
    for (Layer& layer : layers) {
        layer.advance(seconds);
    }
}

HumanPose Mixer::pose() const {
    HumanPose pose;
    for (const Layer& layer : layers) {
        layer.apply(pose);
    }
    for (glm::quat& turn : pose.turns) {
        const lanes::Four four = lanes::of(turn);
        turn = lanes::turn(four / std::sqrt(lanes::dot(four, four)[0]));
    }
    return pose;
}

}  // namespace wildseed
