#pragma once

#include <memory>

#include "client/front/front_view.hpp"
#include "game/front/match.hpp"
#include "render/overlay.hpp"

namespace wildseed::front {

/// Pictures of a match as its player would see it, with no window. Needs a current OpenGL context for all its life.
class MatchSnapshots {
public:
    [[nodiscard]] static Result<std::unique_ptr<MatchSnapshots>> create(const Battle& battle, Quality quality,
                                                                        glm::ivec2 size);
    MatchSnapshots(std::unique_ptr<FrontView> made, Overlay overlay, glm::ivec2 size);

    /// After each tick.
    void follow(const Battle& battle) const { view->follow(battle); }

    /// With the HUD, unless there is no match.
    [[nodiscard]] Image take(const Battle& battle, const Match* match);

    std::unique_ptr<FrontView> view;

private:
    Overlay overlay_;
    glm::ivec2 size_;
};

}  // namespace wildseed::front
