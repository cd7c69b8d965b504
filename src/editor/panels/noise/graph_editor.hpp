#pragma once

#include <optional>
#include <string>

#include "editor/panels/noise/graph_canvas.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {

class Document;
class Inspector;
class Workshop;

/// Edits the noise graph at `path` in a document: on a canvas, and node by node in the inspector.
class GraphEditor {
public:
    /// An empty `path` is a profile that is all graph. Any other is a part whose owner samples its nodes by name.
    explicit GraphEditor(std::string path) : path_(std::move(path)) {}

    /// Fills the current window. `noise` is the document's graph, and `seed` what its owner samples it with.
    void draw(Document& document, const NoiseProfile& noise, Seed seed, Workshop& workshop);
    void inspect(Document& document, Workshop& workshop, Inspector& inspector);

    /// A node's name; empty if none is selected.
    [[nodiscard]] const std::string& selected() const { return selected_; }

private:
    using Pin = GraphCanvas::Pin;
    using Change = std::function<Result<>(Field& graph)>;

    [[nodiscard]] bool has_output() const { return path_.empty(); }
    [[nodiscard]] const Field& graph() const;

    /// Also pins every node where it is, lest a new wire rearrange them all.
    bool change(std::string label, const Change& apply);

    void follow_pointer();
    void press(ImVec2 pointer);
    void drag(ImVec2 pointer);
    void drop_wire(Pin start, ImVec2 pointer);
    void offer_nodes(ImVec2 pointer, std::optional<Pin> wire);
    void add_node(const std::string& type);
    void remove_node(std::size_t node);
    void make_output(std::size_t node);
    void draw_add_menu();
    void draw_node_menu();
    void draw_toolbar(const ImRect& area);

    std::string path_;
    Document* document_ = nullptr;  ///< These two are set by each `draw`.
    Workshop* workshop_ = nullptr;
    GraphCanvas canvas_;
    Preview<std::vector<NodePicture>> pictures_;
    std::string selected_;
    std::optional<Pin> wire_;        ///< Being dragged, or waiting for a node from the menu.
    std::optional<glm::vec2> grip_;  ///< From the dragged node's corner to the pointer.
    bool dragged_ = false;
    glm::vec2 new_place_{0.0F};
};

}  // namespace wildseed::editor
