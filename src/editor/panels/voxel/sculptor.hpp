#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/voxel_edits.hpp"

namespace wildseed::editor {

enum class SculptTool : std::uint8_t { add, erase, paint, pick, select };

/// What a stroke that adds, erases or paints covers.
enum class SculptShape : std::uint8_t { brush, box, line, fill };

/// From the eye through the pointer, in places.
struct SculptRay {
    glm::vec3 from;
    glm::vec3 direction;
};

/// The voxel editor's tools. Each change makes a new model, which `take_edit` hands over.
class Sculptor {
public:
    static constexpr int kLargestBrush = 16;
    static constexpr int kDeepestBox = 64;

    /// A place that a tool would work on, and the way that the surface faces there.
    struct Aim {
        glm::ivec3 place;
        glm::ivec3 normal;
    };

    SculptTool tool = SculptTool::add;
    SculptShape shape = SculptShape::brush;
    int brush_size = 1;  ///< Of brushes and lines.
    int box_depth = 1;   ///< Out of the surface when adding, and otherwise into it.

    /// Call first, and whenever the model may have changed, as by an undo. Another model drops the selection.
    void follow(const std::shared_ptr<const VoxelModel>& model);
    [[nodiscard]] const std::shared_ptr<const VoxelModel>& model() const { return model_; }

    /// The name of the change since the last call, or why it was refused; empty if there was none.
    [[nodiscard]] Result<std::string> take_edit();

    [[nodiscard]] std::optional<Aim> aim(const SculptRay& ray) const;

    /// The places that a click there would touch, or the box that is being dragged.
    [[nodiscard]] PlaceBox reach(const Aim& aim) const;

    /// One stroke. With the select tool, a stroke that starts on the selection moves it along the face that it holds.
    void press(const SculptRay& ray);
    void drag(const SculptRay& ray);
    void release() { stroke_.reset(); }
    [[nodiscard]] bool in_stroke() const { return stroke_.has_value(); }

    /// Strokes are repeated across the plane through the model's present middle.
    void set_mirror(int axis, bool on);

    /// Place p is mirrored at this minus p.
    [[nodiscard]] std::optional<int> mirror(int axis) const { return mirrors_[axis]; }

    [[nodiscard]] const std::vector<Voxel>& selection() const { return selection_; }
    void select(const std::function<bool(const Voxel&)>& wanted, bool keep_selected = false);
    void select_patch(const SculptRay& ray, bool keep_selected);

    /// These work on the selection, or on the whole model if there is none. What the selection passes over comes back.
    void move(glm::ivec3 by);
    void flip(int axis);
    void turn();  ///< A quarter, anticlockwise from above.

    void copy_selection();
    void paint_selection();
    void erase_selection();

    /// The type that is added and painted. At first it is the model's commonest.
    [[nodiscard]] std::uint8_t type() const { return type_; }
    void choose_type(int type);

    /// Changes every voxel of the chosen type.
    void change_type(const VoxelType& changed);

    /// Chooses a copy of the chosen type, in a new entry or one that no voxel uses.
    void add_type();

private:
    struct Stroke {
        std::shared_ptr<const VoxelModel> before;  ///< Aiming at this keeps new voxels from piling up towards the eye.
        Aim start;
        glm::ivec3 last;
        std::vector<glm::ivec3> trail;
    };

    [[nodiscard]] std::optional<Aim> aim_in_stroke(const Stroke& stroke, const SculptRay& ray) const;
    [[nodiscard]] std::vector<glm::ivec3> covered_by(const Stroke& stroke) const;
    void apply(const Stroke& stroke);
    void carry(const std::function<glm::ivec3(glm::ivec3, const PlaceBox&)>& moved, std::string label);
    bool commit(Result<VoxelModel> made, std::string label);

    std::shared_ptr<const VoxelModel> model_;
    Result<std::string> edit_;
    std::optional<Stroke> stroke_;
    std::array<std::optional<int>, 3> mirrors_;
    std::vector<Voxel> selection_;
    std::optional<VoxelModel> under_selection_;  ///< Once it has been lifted.
    std::uint8_t type_ = 1;
};

}  // namespace wildseed::editor
