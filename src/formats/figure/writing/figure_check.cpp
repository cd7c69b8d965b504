#include "formats/figure/writing/figure_check.hpp"

#include <algorithm>
#include <functional>

#include "formats/figure/spellings.hpp"

namespace wildseed::writing {
namespace {

constexpr std::size_t kMostJoints = 65'535;

template <int Size>
bool finite(glm::vec<Size, float> value) {
    return !glm::any(glm::isnan(value)) && !glm::any(glm::isinf(value));
}

bool finite(const glm::mat4& matrix) {
    return finite(matrix[0]) && finite(matrix[1]) && finite(matrix[2]) && finite(matrix[3]);
}

Result<> check_joints(const Figure& figure) {
    if (figure.rig.joints.size() > kMostJoints) {
        return fail(ErrorCode::too_large, "{}: more than the {} joints that a skin holds", figure.name, kMostJoints);
    }
    const std::vector<glm::mat4> matrices = figure.rig.rest_matrices();
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        if (!finite(glm::inverse(matrices[i]))) {
            return fail(ErrorCode::bad_value, "{}: joint {} ({}) is not finite, or is scaled to nothing", figure.name,
                        i, figure.rig.joints[i].name);
        }
    }
    if (!std::ranges::all_of(figure.bindings, [](const SkinBinding& binding) { return finite(binding.to_joint); })) {
        return fail(ErrorCode::bad_value, "{}: a skin binding is not finite", figure.name);
    }
    return {};
}

Result<> check_part(const Figure& figure, const FigurePart& part, int level) {
    const std::vector<std::uint32_t>& indices = indices_at(part, level);
    if (!indices.empty() && figure.materials[part.material].shading == FigureMaterial::Shading::painted) {
        return fail(ErrorCode::unsupported, "{}: part {} is painted, and must be baked first", figure.name, part.name);
    }
    constexpr std::array<std::size_t, 3> kCorners{3, 2, 1};
    if (indices.size() % spelling::of(part.topology, kCorners) != 0) {
        return fail(ErrorCode::bad_value, "{}: part {} has indices left over", figure.name, part.name);
    }
    for (const std::uint32_t index : indices) {
        const FigureVertex& vertex = figure.vertices[index];
        if (!finite(vertex.position) || !finite(vertex.normal) || !finite(vertex.colour) ||
            !finite(glm::vec2(vertex.uv)) || !finite(vertex.weights)) {
            return fail(ErrorCode::bad_value, "{}: vertex {} of part {} is not finite", figure.name, index, part.name);
        }
    }
    return {};
}

bool sound(const Track& track) {
    const std::size_t values_a_key = track.interpolation == Track::Interpolation::cubic ? 3 : 1;
    const auto valid_time = [](float time) { return time >= 0.0F && std::isfinite(time); };
    return !track.times.empty() && track.values.size() == track.times.size() * values_a_key &&
           std::ranges::all_of(track.times, valid_time) &&
           std::ranges::adjacent_find(track.times, std::greater_equal{}) == track.times.end() &&
           std::ranges::all_of(track.values, finite<4>);
}

Result<> check_motion(const Figure& figure) {
    for (const Morph& morph : figure.morphs) {
        const auto sound_delta = [](const MorphDelta& delta) { return finite(delta.position) && finite(delta.normal); };
        if (!std::ranges::all_of(morph.deltas, sound_delta)) {
            return fail(ErrorCode::bad_value, "{}: morph {} is not finite", figure.name, morph.name);
        }
    }
    for (const Clip& clip : figure.clips) {
        if (!std::isfinite(clip.seconds) || !std::ranges::all_of(clip.tracks, sound)) {
            return fail(ErrorCode::bad_value, "{}: clip {} needs times that rise from 0 on, each with finite values",
                        figure.name, clip.name);
        }
    }
    return {};
}

}  // namespace

Result<> check_figure(const Figure& figure, int level) {
    if (level < 0) {
        return fail(ErrorCode::out_of_range, "{}: there is no level {}", figure.name, level);
    }
    if (std::ranges::all_of(figure.parts, [&](const FigurePart& part) { return indices_at(part, level).empty(); })) {
        return fail(ErrorCode::bad_value, "{}: there is nothing to show", figure.name);
    }
    for (const FigurePart& part : figure.parts) {
        if (auto checked = check_part(figure, part, level); !checked) {
            return checked;
        }
    }
    return check_joints(figure).and_then([&] { return check_motion(figure); });
}

Result<> check_required_bones(const Figure& figure) {
    for (const Bone bone : spelling::kRequiredBones) {
        for (const Side side : kSides) {
            if (figure.rig.human[on_side(bone, side)] == kNoJoint) {
                return fail(ErrorCode::bad_value, "{}: a VRM needs the bone {}", figure.name,
                            human_bone_name(on_side(bone, side)));
            }
        }
    }
    return {};
}

}  // namespace wildseed::writing
