#pragma once

#include "client/later.hpp"
#include "client/stage/scene_work.hpp"
#include "client/story/reveal.hpp"
#include "game/towns/folk.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed {

/// The people of the settlements round the camera.
class FolkView {
public:
    struct Member {
        Inhabitant who;
        Animator animator;
        float yaw;
        float presence;  ///< They come into sight, rather than being there all at once.
        glm::dvec3 eyes{0.0};
        bool acting = false;
    };

    /// From how far a view draws its bushes, which says how many triangles it has room for.
    void suit(float undergrowth_reach);

    /// For the next `show`, during a conversation.
    void direct(Direction direction) { direction_ = std::move(direction); }

    void show(const SceneWork& work);

    /// By id, as of the last `show`.
    [[nodiscard]] const std::map<std::string, Member>& members() const { return members_; }

private:
    Member* cast(const Inhabitant& who, bool wait);
    void perform(Member& member, const SceneWork& work);
    [[nodiscard]] Situation situation_of(Member& member, const SceneWork& work) const;
    void forget_all_but(std::span<const Inhabitant> folk);

    double reach_ = 0.0;
    int most_ = 0;  ///< In the picture at once.
    Direction direction_;
    Later<std::pair<std::string, std::uint64_t>, Puppet> puppets_;
    std::map<std::string, Member> members_;
};

}  // namespace wildseed
