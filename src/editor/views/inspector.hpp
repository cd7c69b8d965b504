#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/field_tree.hpp"

namespace wildseed::editor {

class Document;
class Workshop;

/// What a studio knows that the declarations do not. Each may be left out.
struct InspectorHooks {
    std::function<bool(const Field&)> hides;

    /// What a text field may be; with none it is typed.
    std::function<std::vector<std::string>(const Field&)> suggestions;

    /// Draws a points field in place of the usual graph, if it returns a value: whether the points changed.
    std::function<std::optional<bool>(Field&)> points;
};

/// Controls for a profile's declared fields.
class Inspector {
public:
    /// Before and after the fields: the search box, and the help of the field under the pointer.
    void draw_search();
    void draw_help();
    void focus_search() { focus_search_ = true; }
    [[nodiscard]] bool searching() const { return !search_.empty(); }

    /// Draws the fields of `group`, which `--set` calls `path`. Returns a name for the change, if there was one.
    std::optional<std::string> draw(Field& group, const Field* saved, const std::string& path,
                                    const InspectorHooks& hooks = {});

    /// Draws all of a document's fields, and edits it.
    void edit(Document& document, Workshop& workshop, const InspectorHooks& hooks = {});

private:
    /// Where a field is.
    struct Place {
        const Field* saved;
        std::string path;
        std::string words;  ///< What a search looks in.
        int depth;
    };

    static Place inside(const Place& place, const Field& parent, std::size_t index);
    [[nodiscard]] bool shows(const Field& field, const Place& place) const;
    void draw_children(Field& group, const Place& place);
    void draw_leaf(Field& field, const Place& place);
    void draw_list(Field& list, const Place& place);
    bool draw_heading(std::string_view title, const Field& field, const Place& place);
    bool draw_control(Field& field, float width);
    void explain(const Field& field, const Place& place);

    const InspectorHooks* hooks_ = nullptr;
    std::optional<std::string> change_;
    std::string search_;
    bool matched_ = false;  ///< Whether the search has found anything in this frame.
    bool focus_search_ = false;
    bool type_in_first_ = false;
    std::string help_;
    std::string facts_;
};

}  // namespace wildseed::editor
