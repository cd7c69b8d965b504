#include "editor/panels/noise/graph_edits.hpp"

#include <algorithm>

namespace wildseed::editor::graph {
namespace {

void set_text(Field& group, std::string_view key, const std::string& text) {
    Field* field = group.find(key);
    (field != nullptr ? *field : group.children.emplace_back(Field{.type = FieldType::text, .key = std::string(key)}))
        .value = text;
}

const std::string& name_of(const Field& graph, std::size_t node) {
    return text_of(nodes(graph)[node], "name");
}

std::string free_name(const Field& graph, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; find_node(graph, name); ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

/// An empty output means the last node, which is about to change.
void pin_output(Field& graph) {
    set_text(graph, "output", name_of(graph, output_node(graph)));
}

/// The node on its main input, or else on its first, other than `shunned`.
std::string main_input(const Field& node, std::string_view shunned) {
    std::string found;
    for (const InputField& input : inputs_of(node)) {
        const std::string& name = text_of(node, input.key);
        if (!name.empty() && name != shunned && (found.empty() || input.key == "input")) {
            found = name;
        }
    }
    return found;
}

bool reaches(const Field& graph, std::size_t node, std::size_t source, std::vector<bool>& seen) {
    if (node == source || seen[node]) {
        return node == source;
    }
    seen[node] = true;
    return std::ranges::any_of(inputs_of(nodes(graph)[node]), [&](const InputField& input) {
        const auto from = find_node(graph, text_of(nodes(graph)[node], input.key));
        return from && reaches(graph, *from, source, seen);
    });
}

void feed_inputs(Field& node, const std::string& feed) {
    for (const InputField& input : inputs_of(node)) {
        if (input.required && text_of(node, input.key).empty()) {
            set_text(node, input.key, feed);
        }
    }
}

/// Something for a node to read that does not read it: what it read before, if anything.
std::string spare_feed(const Field& graph, std::size_t node) {
    for (const std::string_view key : {"input", "a"}) {
        if (const std::string& name = text_of(nodes(graph)[node], key); !name.empty()) {
            return name;
        }
    }
    for (std::size_t other = 0; other < nodes(graph).size(); ++other) {
        if (!depends_on(graph, other, node)) {
            return name_of(graph, other);
        }
    }
    return {};
}

}  // namespace

std::vector<Field>& nodes(Field& graph) {
    return graph.find("node")->children;
}

const std::vector<Field>& nodes(const Field& graph) {
    return graph.find("node")->children;
}

const std::string& text_of(const Field& group, std::string_view key) {
    static const std::string kNone;
    const Field* field = group.find(key);
    return field != nullptr ? std::get<std::string>(field->value) : kNone;
}

std::span<const InputField> inputs_of(const Field& node) {
    const std::vector<std::string>& types = node.find("type")->choices;
    return input_fields(static_cast<NoiseType>(std::ranges::find(types, text_of(node, "type")) - types.begin()));
}

std::optional<std::size_t> find_node(const Field& graph, std::string_view name) {
    const auto node = std::ranges::find(nodes(graph), name, &Field::title);
    return node == nodes(graph).end() ? std::nullopt : std::optional<std::size_t>(node - nodes(graph).begin());
}

std::size_t output_node(const Field& graph) {
    return find_node(graph, text_of(graph, "output")).value_or(nodes(graph).size() - 1);
}

bool depends_on(const Field& graph, std::size_t user, std::size_t source) {
    std::vector<bool> seen(nodes(graph).size());
    return reaches(graph, user, source, seen);
}

void add_node(Field& graph, const std::string& type, std::size_t feed) {
    pin_output(graph);
    const std::string name = free_name(graph, type);
    Field node;
    set_text(node, "name", name);
    node.children.push_back({.type = FieldType::choice,
                             .key = "type",
                             .value = type,
                             .choices = nodes(graph).front().find("type")->choices});
    feed_inputs(node, name_of(graph, feed));
    if (!inputs_of(node).empty() && feed == output_node(graph)) {
        set_text(graph, "output", name);
    }
    nodes(graph).push_back(std::move(node));
}

void duplicate_node(Field& graph, std::size_t node) {
    pin_output(graph);
    Field copy = nodes(graph)[node];
    set_text(copy, "name", free_name(graph, name_of(graph, node)));
    nodes(graph).push_back(std::move(copy));
}

Result<> remove_node(Field& graph, std::size_t node) {
    const std::string name = name_of(graph, node);
    if (nodes(graph).size() == 1) {
        return fail(ErrorCode::bad_value, "{} is the only node; add another first", name);
    }
    const std::string heir = main_input(nodes(graph)[node], name);
    Field edited = graph;
    for (Field& user : nodes(edited)) {
        const std::string stand_in = heir.empty() ? main_input(user, name) : heir;
        for (const InputField& input : inputs_of(user)) {
            if (text_of(user, input.key) != name) {
                continue;
            }
            if (input.required && stand_in.empty()) {
                return fail(ErrorCode::bad_value, "{} needs {}; connect another node to it first", user.title(), name);
            }
            set_text(user, input.key, input.required ? stand_in : heir);
        }
    }
    if (output_node(graph) == node) {
        set_text(edited, "output", heir);
    }
    nodes(edited).erase(nodes(edited).begin() + static_cast<std::ptrdiff_t>(node));
    graph = std::move(edited);
    return {};
}

Result<> connect(Field& graph, std::size_t from, std::size_t to, std::string_view input) {
    if (depends_on(graph, from, to)) {
        return fail(ErrorCode::bad_value, "that would make a cycle: {} depends on {}", name_of(graph, from),
                    name_of(graph, to));
    }
    set_text(nodes(graph)[to], input, name_of(graph, from));
    return {};
}

void mend_node(Field& graph, std::size_t node, const std::string& old_name) {
    const std::string name = name_of(graph, node);
    for (Field& user : nodes(graph)) {
        for (const InputField& input : inputs_of(user)) {
            if (text_of(user, input.key) == old_name) {
                set_text(user, input.key, name);
            }
        }
    }
    if (text_of(graph, "output") == old_name) {
        set_text(graph, "output", name);
    }
    feed_inputs(nodes(graph)[node], spare_feed(graph, node));
}

}  // namespace wildseed::editor::graph
