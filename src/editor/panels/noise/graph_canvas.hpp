#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/field_tree.hpp"
#include "editor/panels/noise/noise_pictures.hpp"
#include "editor/ui/texture.hpp"

namespace wildseed::editor {

/// The look of a noise graph on a canvas that pans and zooms, and what lies under the pointer. It edits nothing.
class GraphCanvas {
public:
    /// An input of a node, or with no `input` its output.
    struct Pin {
        std::size_t node;
        std::optional<std::size_t> input;
    };

    struct Marks {
        std::optional<std::size_t> selected;
        std::optional<std::size_t> output;
        std::optional<Pin> loose_wire;  ///< Is drawn from there to the pointer.
    };

    void set_pictures(const std::vector<NodePicture>& pictures);

    /// Before anything else in a frame.
    void lay_out(const Field& graph, const ImRect& area);

    /// Brings every node into view, and keeps them so as the area changes, until the user pans or zooms.
    void fit() { fitted_to_.reset(); }
    void pan(ImVec2 pixels);
    void zoom(float steps, ImVec2 anchor);

    [[nodiscard]] const std::vector<glm::vec2>& places() const { return places_; }
    [[nodiscard]] glm::vec2 from_screen(ImVec2 point) const;
    [[nodiscard]] std::optional<std::size_t> node_at(ImVec2 point) const;
    [[nodiscard]] std::optional<Pin> pin_at(const Field& graph, ImVec2 point) const;

    /// The input of `node` that is nearest, if it has any.
    [[nodiscard]] std::optional<Pin> nearest_input(const Field& graph, std::size_t node, ImVec2 point) const;

    void paint(const Field& graph, const Marks& marks) const;

private:
    struct Picture {
        ui::Texture texture;
        Limits<float> range;
    };

    [[nodiscard]] float scale() const;
    [[nodiscard]] ImVec2 to_screen(glm::vec2 place) const;
    [[nodiscard]] ImRect box_of(std::size_t node) const;
    [[nodiscard]] ImVec2 place_of(const Field& graph, Pin pin) const;
    void paint_dots() const;
    void paint_wire(ImVec2 from, ImVec2 to, ImU32 colour) const;
    void paint_node(const Field& graph, std::size_t node, const Marks& marks) const;
    void paint_pins(const Field& graph, std::size_t node) const;
    void paint_words(ImRect box, const std::string& words, ImU32 colour, float align, ui::Font face) const;

    ImRect area_;
    std::vector<glm::vec2> places_;
    glm::vec2 centre_{0.0F};
    float zoom_ = 1.0F;
    std::optional<glm::vec2> fitted_to_;
    bool moved_by_hand_ = false;
    std::map<std::string, Picture, std::less<>> pictures_;
};

}  // namespace wildseed::editor
