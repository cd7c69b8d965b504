#pragma once

#include <functional>
#include <optional>

#include "editor/ui/texture.hpp"
#include "editor/views/plan.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {

class Workshop;

/// Something endless seen from above, to pan and zoom. It is painted roughly at once, and finely when it rests.
class PlanView {
public:
    using Painter = std::function<Result<Plan>(const PlanRegion&, const std::stop_token&)>;

    /// Widths are metres across the view's shorter side.
    PlanView(double width, double least_width, double most_width)
        : width_(width), least_width_(least_width), most_width_(most_width) {}

    /// Fills the current window. `content` stands for what `painter`, which runs on a worker, shows. Returns the place
    /// that was clicked.
    std::optional<glm::dvec2> draw(std::uint64_t content, const Painter& painter, Workshop& workshop);

    void look_at(glm::dvec2 centre, double width) {
        centre_ = centre;
        width_ = width;
    }

    [[nodiscard]] const ImRect& area() const { return area_; }
    [[nodiscard]] ImVec2 to_screen(glm::dvec2 place) const;

    /// Marks where a 3D view stands, and which way it looks.
    void paint_camera(glm::dvec2 at, float yaw) const;

    /// The best picture so far; null before the first.
    [[nodiscard]] const Plan* plan() const;

    struct Spot {
        glm::dvec2 place;
        std::size_t pixel;  ///< Of `plan`.
    };

    /// What is under the pointer.
    [[nodiscard]] std::optional<Spot> spot() const;

private:
    struct Layer {
        Preview<Plan> preview;
        ui::Texture texture;
    };

    [[nodiscard]] double spacing() const;
    [[nodiscard]] glm::dvec2 from_screen(ImVec2 point) const;
    std::optional<glm::dvec2> follow_pointer();
    void update(Layer& layer, std::uint64_t key, double coarseness, const Painter& painter, Workshop& workshop) const;
    void paint(const Layer& layer) const;
    void paint_scale() const;

    glm::dvec2 centre_{0.0};
    double width_;
    double least_width_;
    double most_width_;
    ImRect area_;
    bool hovered_ = false;
    bool dragged_ = false;
    Layer rough_;
    Layer fine_;
    std::uint64_t fine_content_ = 0;
    bool fine_on_top_ = false;
};

/// "350 m" or "1.2 km".
std::string spoken_length(double metres);

}  // namespace wildseed::editor
