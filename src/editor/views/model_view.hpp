#pragma once

#include <memory>

#include "core/model.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {

/// One model on the stage.
class ModelView {
public:
    explicit ModelView(float pitch);

    /// Fills the current window.
    void draw(const Preview<Model>& preview, Workshop& workshop);

private:
    void frame(const Model& model);

    Viewport viewport_{false};
    float framed_distance_ = 0.0F;
    std::shared_ptr<const Model> shown_;
    std::uint64_t models_shown_ = 0;
    glm::vec3 extent_{0.0F};
};

}  // namespace wildseed::editor
