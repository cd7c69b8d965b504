#include "formats/figure/reading/half_turn.hpp"

namespace wildseed::reading {
namespace {

constexpr glm::vec3 kHalfTurn{-1.0F, 1.0F, -1.0F};

void turn_rig(Rig& rig) {
    for (Joint& joint : rig.joints) {
        const glm::quat turn = joint.rest.rotation;
        joint.rest.translation *= kHalfTurn;
        joint.rest.rotation = {turn.w, glm::vec3(turn.x, turn.y, turn.z) * kHalfTurn};
    }
    for (Follower& follower : rig.followers) {
        follower.axis *= kHalfTurn;
    }
    for (Collider& collider : rig.colliders) {
        collider.from *= kHalfTurn;
        collider.to *= kHalfTurn;
    }
    for (SpringChain& chain : rig.springs) {
        for (SpringLink& link : chain.links) {
            link.down *= kHalfTurn;
        }
    }
}

void turn_clip(Clip& clip) {
    for (Track& track : clip.tracks) {
        if (track.path == Track::Path::translation || track.path == Track::Path::rotation) {
            for (glm::vec4& value : track.values) {
                value *= glm::vec4(kHalfTurn, 1.0F);
            }
        }
    }
}

}  // namespace

void give_half_turn(Figure& figure) {
    turn_rig(figure.rig);
    const glm::mat4 turn = Transform{.scale = kHalfTurn}.matrix();
    for (SkinBinding& binding : figure.bindings) {
        binding.to_joint = turn * binding.to_joint * turn;
    }
    for (FigureVertex& vertex : figure.vertices) {
        vertex.position *= kHalfTurn;
        vertex.normal *= kHalfTurn;
        vertex.hull *= kHalfTurn;
    }
    for (Morph& morph : figure.morphs) {
        for (MorphDelta& delta : morph.deltas) {
            delta.position *= kHalfTurn;
            delta.normal *= kHalfTurn;
        }
    }
    figure.gaze.eyes *= kHalfTurn;
    for (Clip& clip : figure.clips) {
        turn_clip(clip);
    }
}

}  // namespace wildseed::reading
