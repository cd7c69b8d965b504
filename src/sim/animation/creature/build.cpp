#include "sim/animation/creature/build.hpp"

namespace wildseed::beast {

Build::Build(const Figure& figure) : bird(figure.morphs.size() > kSpreadMorph) {
    const std::vector<glm::mat4> matrices = figure.rig.rest_matrices();
    for (int joint = 0; joint < kJoints; ++joint) {
        rest[joint] = matrices.at(joint)[3];
        parents[joint] = figure.rig.joints[joint].parent;
    }
    const auto rise = [&](Limb from, Limb to) {
        return arc_tangent(at(to).y - at(from).y, std::abs(at(to).z - at(from).z));
    };
    leg = at(Limb::thigh).y;
    trunk = at(Limb::arm).z - at(Limb::hips).z;
    wing = glm::distance(at(Limb::arm), at(Limb::fore_foot));
    neck_rise = rise(Limb::neck, Limb::head);
    nose_droop = -rise(Limb::head, Limb::muzzle);
    tail_rise = rise(Limb::tail, Limb::tail_tip);
    // Birds hop if their legs are short for their width, and beasts if their heels are near the ground.
    hops = bird ? at(Limb::flank).y < 1.2F * at(Limb::flank).x : rise(Limb::hind_foot, Limb::hock) < 0.7F;
    kneels =
        glm::distance(at(Limb::wrist), at(Limb::fore_foot)) > 0.6F * glm::distance(at(Limb::forearm), at(Limb::wrist));
}

}  // namespace wildseed::beast
