#include "formats/figure/writing/morph_keys.hpp"

#include <algorithm>

namespace wildseed::writing {
namespace {

constexpr float kSamplesASecond = 30.0F;
constexpr int kMostSamples = 18'000;

/// Seconds that a linear sampler is given to make a step.
constexpr float kStepSeconds = 0.001F;

float weight_at(const Track& track, float time) {
    const bool cubic = track.interpolation == Track::Interpolation::cubic;
    const auto value = [&](std::size_t key) { return track.values[cubic ? key * 3 + 1 : key].x; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0) {
        return value(0);
    }
    if (next == track.times.size() || track.interpolation == Track::Interpolation::step) {
        return value(next - 1);
    }
    const float span = track.times[next] - track.times[next - 1];
    const float t = (time - track.times[next - 1]) / span;
    if (!cubic) {
        return mix(value(next - 1), value(next), t);
    }
    const float leaving = track.values[next * 3 - 1].x * span;
    const float arriving = track.values[next * 3].x * span;
    return mix(value(next - 1), value(next), ramp(0.0F, 1.0F, t)) +
           t * (1.0F - t) * (leaving * (1.0F - t) - arriving * t);
}

/// Which of another expression's overrides can hold this one back; null for none.
Expression::Override Expression::* override_over(const Expression& expression) {
    const auto key = static_cast<FaceKey>(std::ranges::find(kFaceKeyNames, expression.name) - kFaceKeyNames.begin());
    if (key >= FaceKey::aa && key <= FaceKey::oh) {
        return &Expression::mouth;
    }
    if (key >= FaceKey::blink && key <= FaceKey::blink_right) {
        return &Expression::blink;
    }
    return key >= FaceKey::look_up && key <= FaceKey::look_right ? &Expression::gaze : nullptr;
}

/// What is left of an expression's weight once the others have had their say.
float after_overrides(const std::vector<Expression>& expressions, const std::vector<float>& weights,
                      std::size_t index) {
    const auto kind = override_over(expressions[index]);
    float held = 0.0F;
    for (std::size_t other = 0; kind != nullptr && other < expressions.size(); ++other) {
        const Expression::Override rule = expressions[other].*kind;
        if (weights[other] > 0.0F && rule != Expression::Override::none && override_over(expressions[other]) != kind) {
            held += rule == Expression::Override::block || expressions[index].binary ? 1.0F : weights[other];
        }
    }
    return weights[index] * (1.0F - saturate(held));
}

std::vector<float> morphs_at(const Figure& figure, const std::vector<const Track*>& tracks, float time) {
    std::vector<float> morphs(figure.morphs.size());
    std::ranges::transform(figure.morphs, morphs.begin(), &Morph::rest_weight);
    std::vector<float> expressions(figure.expressions.size());
    for (const Track* track : tracks) {
        const float weight = weight_at(*track, time);
        if (track->path == Track::Path::morph) {
            morphs[track->target] = weight;
        } else if (figure.expressions[track->target].binary) {
            expressions[track->target] = weight > 0.5F ? 1.0F : 0.0F;
        } else {
            expressions[track->target] = saturate(weight);
        }
    }
    for (std::size_t i = 0; i < expressions.size(); ++i) {
        const float weight = after_overrides(figure.expressions, expressions, i);
        for (const Expression::MorphShare& share : figure.expressions[i].morphs) {
            morphs[share.morph] += share.weight * weight;
        }
    }
    return morphs;
}

/// Whether the weights that a track gives can curve or jump between its keys.
bool bends_between_keys(const Figure& figure, const Track& track) {
    if (track.interpolation == Track::Interpolation::cubic) {
        return true;
    }
    if (track.path == Track::Path::morph) {
        return false;
    }
    constexpr auto kNone = Expression::Override::none;
    const Expression& expression = figure.expressions[track.target];
    return expression.binary || expression.blink != kNone || expression.gaze != kNone || expression.mouth != kNone;
}

std::vector<float> sample_times(const Figure& figure, const std::vector<const Track*>& tracks) {
    std::vector<float> times;
    for (const Track* track : tracks) {
        for (const float time : track->times) {
            times.push_back(time);
            if (track->interpolation == Track::Interpolation::step) {
                times.push_back(std::max(time - kStepSeconds, 0.0F));
            }
        }
    }
    if (std::ranges::any_of(tracks, [&](const Track* track) { return bends_between_keys(figure, *track); })) {
        const float end = std::ranges::max(times);
        for (int i = 0; i < kMostSamples && static_cast<float>(i) / kSamplesASecond < end; ++i) {
            times.push_back(static_cast<float>(i) / kSamplesASecond);
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

}  // namespace

MorphKeys morph_keys(const Figure& figure, const Clip& clip) {
    std::vector<const Track*> tracks;
    for (const Track& track : clip.tracks) {
        if (track.path == Track::Path::morph || track.path == Track::Path::expression) {
            tracks.push_back(&track);
        }
    }
    MorphKeys keys{sample_times(figure, tracks)};
    for (const float time : keys.times) {
        std::ranges::copy(morphs_at(figure, tracks, time), std::back_inserter(keys.weights));
    }
    return keys;
}

}  // namespace wildseed::writing
