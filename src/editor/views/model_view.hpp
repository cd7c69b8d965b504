#pragma once

#include <memory>

#include "core/model.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {

/// One model on the stage.
class ModelView {
public:
    struct Framing {
        float yaw = 0.0F;
        float pitch = 0.0F;
        float room = 1.08F;    ///< The share of the bounding sphere that must fit.
        bool to_scale = true;  ///< Its metres mean something.
    };

    explicit ModelView(const Framing& framing);

    /// Fills the current window.
    void draw(const Preview<Model>& preview, Workshop& workshop);

private:
    void frame(const Model& model);

    Framing framing_;
    Viewport viewport_{false};
    float framed_distance_ = 0.0F;
    std::shared_ptr<const Model> shown_;
    std::uint64_t models_shown_ = 0;
    glm::vec3 extent_{0.0F};
};

}  // namespace wildseed::editor
