#include "sim/animation/face_player.hpp"

#include "sim/animation/clip_player.hpp"

namespace wildseed {
namespace {

constexpr float kLettersPerSecond = 13.0F;
constexpr float kBlinkSeconds = 0.2F;
constexpr glm::vec2 kWidestGaze{80.0F, 45.0F};
constexpr float kHeadShare = 0.62F;
constexpr float kEyeQuickness = 24.0F;
constexpr float kHeadQuickness = 6.0F;

float through(const Gaze::Range& range, float degrees) {
    return saturate(degrees / std::max(range.degrees, 0.01F)) * range.output;
}

glm::quat facing(glm::vec2 degrees) {
    return rotation_about(kUp, degrees.x * kRadiansPerDegree) * rotation_about(kUnitX, -degrees.y * kRadiansPerDegree);
}

float held_back(Expression::Override rule, float weight) {
    if (rule == Expression::Override::block) {
        return weight > 0.0F ? 1.0F : 0.0F;
    }
    return rule == Expression::Override::blend ? weight : 0.0F;
}

/// Scales a run of keys so that together they are no more than `room` of a whole one.
void limit(FaceWeights& face, FaceKey first, FaceKey last, float room, bool shared) {
    const auto keys = std::span(&face[first], &face[last] + 1);
    float sum = 0.0F;
    for (const float weight : keys) {
        sum += weight;
    }
    for (float& weight : keys) {
        weight *= saturate(room) / (shared ? std::max(sum, 1.0F) : 1.0F);
    }
}

}  // namespace

void FacePlayer::say(std::string_view text) {
    constexpr std::string_view kVowels = "aiueoAIUEO";
    constexpr std::string_view kClosed = "mbpMBP .,;:!?\n";
    sounds_.clear();
    spoken_ = 0.0F;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const auto vowel = [](std::size_t index) {
            return static_cast<FaceKey>(static_cast<std::size_t>(FaceKey::aa) + index % 5);
        };
        if (const std::size_t found = kVowels.find(letter); found != std::string_view::npos) {
            sounds_.push_back({vowel(found), 0.95F});
        } else if (byte < 0x80) {
            sounds_.push_back({FaceKey::ih, kClosed.find(letter) == std::string_view::npos ? 0.45F : 0.0F});
        } else {  // In other scripts, any changing shapes will do; a character's first byte is a consonant.
            sounds_.push_back({vowel(byte), byte >= 0xc0 ? 0.2F : 0.85F});
        }
    }
}

void FacePlayer::advance(float seconds, glm::vec2 wanted) {
    until_blink_ -= seconds;
    if (until_blink_ < -kBlinkSeconds) {
        until_blink_ = rng_.chance(0.15F) ? 0.12F : rng_.range(2.0F, 5.5F);
    }
    wanted = glm::clamp(wanted, -kWidestGaze, kWidestGaze);
    eyes_ += (wanted - eyes_) * saturate(kEyeQuickness * seconds);
    head_ += (wanted * kHeadShare - head_) * saturate(kHeadQuickness * seconds);
    spoken_ += speaking() ? seconds * kLettersPerSecond : 0.0F;
}

void FacePlayer::apply(HumanPose& pose, const Gaze& gaze) const {
    FaceWeights& face = pose.face;
    if (blinks) {  // A lid drops faster than it lifts.
        const float phase = -until_blink_ / kBlinkSeconds;
        face[FaceKey::blink] = std::max(face[FaceKey::blink], ramp(0.0F, 0.3F, phase) * ramp(1.0F, 0.42F, phase));
    }
    for (int i = std::max(static_cast<int>(spoken_) - 1, 0);
         speaking() && i < std::min(static_cast<int>(spoken_) + 2, static_cast<int>(sounds_.size())); ++i) {
        face[sounds_[i].shape] += sounds_[i].weight *
                                  ramp(1.2F, 0.2F, std::abs(spoken_ - static_cast<float>(i) - 0.5F)) *
                                  ramp(0.0F, 0.5F, spoken_);
    }
    if (eyes_ == glm::vec2(0.0F) && head_ == glm::vec2(0.0F)) {
        return;
    }
    for (const auto& [bone, share] : {std::pair{Bone::neck, 0.4F}, {Bone::head, 0.6F}}) {
        pose.turns[index_of(bone)] *= facing(head_ * share);
    }
    const glm::vec2 left_over = eyes_ - head_;
    const float up = through(gaze.up, left_over.y) - through(gaze.down, -left_over.y);
    if (gaze.by_bones) {
        for (const Side side : kSides) {
            const float outwards = left_over.x * sign_of(side);
            pose.turns[on_side(Bone::eye, side)] *=
                facing({sign_of(side) * (through(gaze.outer, outwards) - through(gaze.inner, -outwards)), up});
        }
        return;
    }
    face[FaceKey::look_left] += through(gaze.outer, left_over.x);
    face[FaceKey::look_right] += through(gaze.outer, -left_over.x);
    face[up > 0.0F ? FaceKey::look_up : FaceKey::look_down] += std::abs(up);
}

void express(const Figure& figure, const Skeleton& skeleton, FaceWeights face, FigurePose& pose) {
    const auto index = [&](FaceKey key) { return skeleton.expressions[static_cast<std::size_t>(key)]; };
    for (const auto& [wink, blink] :
         {std::pair{FaceKey::wink_left, FaceKey::blink_left}, {FaceKey::wink_right, FaceKey::blink_right}}) {
        face[blink] += index(wink) == Skeleton::kNone ? face[wink] : 0.0F;
        face[wink] = saturate(face[wink]) * saturate(1.0F - face[FaceKey::happy]);
        face[FaceKey::blink] *= saturate(1.0F - face[blink]);
    }
    // A smile is often only a habit, so it gives way to any stronger feeling.
    face[FaceKey::relaxed] =
        saturate(face[FaceKey::relaxed]) *
        saturate(1.0F - face[FaceKey::happy] - face[FaceKey::angry] - face[FaceKey::sad] - face[FaceKey::surprised]);
    limit(face, FaceKey::happy, FaceKey::surprised, 1.0F, true);
    glm::vec3 room(1.0F);  // For blinks, gaze and the mouth.
    for (std::size_t key = 0; key < face.values.size(); ++key) {
        if (const int found = skeleton.expressions[key]; found != Skeleton::kNone && face.values[key] > 0.0F) {
            const Expression& expression = figure.expressions[found];
            const float weight = face.values[key] =
                expression.binary ? std::round(saturate(face.values[key])) : saturate(face.values[key]);
            room -= glm::vec3(held_back(expression.blink, weight), held_back(expression.gaze, weight),
                              held_back(expression.mouth, weight));
        }
    }
    limit(face, FaceKey::blink, FaceKey::blink_right, room.x, false);
    limit(face, FaceKey::look_up, FaceKey::look_right, room.y, false);
    limit(face, FaceKey::aa, FaceKey::oh, room.z, true);

    pose.morphs.resize(figure.morphs.size());
    std::ranges::transform(figure.morphs, pose.morphs.begin(), &Morph::rest_weight);
    pose.expressions.assign(figure.expressions.size(), 0.0F);
    for (std::size_t key = 0; key < face.values.size(); ++key) {
        if (skeleton.expressions[key] != Skeleton::kNone) {
            pose.expressions[skeleton.expressions[key]] = face.values[key];
        }
    }
    add_expressions(figure, pose);
    pose.iris = {kIrisTravel * glm::vec2(face[FaceKey::look_left] - face[FaceKey::look_right],
                                         face[FaceKey::look_up] - face[FaceKey::look_down]),
                 1.0F + kSurprisedIris * face[FaceKey::surprised]};
}

}  // namespace wildseed
