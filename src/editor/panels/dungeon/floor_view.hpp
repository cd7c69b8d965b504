#pragma once

#include <memory>

#include "editor/views/viewport.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed::editor {

/// The game's view of a dungeon floor, from within or from above.
class FloorView {
public:
    void go_to_start(const Dungeon& dungeon);

    /// Stands as near as a body fits. A place far from any floor is ignored.
    void stand_at(const Dungeon& dungeon, glm::vec2 place);

    /// Fills the current window. `content` stands for the floor.
    void draw(const std::shared_ptr<const Dungeon>& dungeon, std::uint64_t content, Workshop& workshop);

    [[nodiscard]] glm::vec2 place() const { return place_; }
    [[nodiscard]] float yaw() const { return viewport_.camera.yaw; }

private:
    void set_height(bool above);
    void steer(const Dungeon& dungeon);

    Viewport viewport_{true};
    glm::vec2 place_{0.0F};
    bool above_ = false;
    glm::ivec2 picture_size_{0};
};

}  // namespace wildseed::editor
