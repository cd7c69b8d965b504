#include "editor/panels/noise/graph_layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "editor/panels/noise/graph_edits.hpp"

namespace wildseed::editor::graph {
namespace {

constexpr std::string_view kPlaceMark = "canvas ";
constexpr float kLooseStep = kNodeSize.x + 22.0F;  // Between nodes that have no wires.

std::string_view last_line(std::string_view text) {
    return text.substr(text.rfind('\n') + 1);  // With no line break, npos + 1 is 0.
}

std::optional<glm::vec2> chosen_place(const Field& node) {
    std::string_view line = last_line(node.note);
    const std::size_t comma = line.find(',');
    if (!line.starts_with(kPlaceMark) || comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto x = parse_number<int>(trim(line.substr(kPlaceMark.size(), comma - kPlaceMark.size())));
    const auto y = parse_number<int>(trim(line.substr(comma + 1)));
    return x && y ? std::optional(glm::vec2(*x, *y)) : std::nullopt;
}

/// Gives each node a column, counted from the right, and a row: level with its inputs, where that is free.
class Columns {
public:
    explicit Columns(const Field& graph) : inputs_(nodes(graph).size()), column_(inputs_.size()), row_(inputs_.size()) {
        for (std::size_t node = 0; node < inputs_.size(); ++node) {
            for (const InputField& input : inputs_of(nodes(graph)[node])) {
                if (const auto from = find_node(graph, text_of(nodes(graph)[node], input.key))) {
                    inputs_[node].push_back(*from);
                }
            }
        }
        for (std::size_t node = 0; node < inputs_.size(); ++node) {
            push_inputs_left(node);
        }
        for (std::size_t node = 0; node < inputs_.size(); ++node) {
            if (column_[node] == 0 && !is_loose(node)) {
                find_row(node);
            }
        }
    }

    [[nodiscard]] bool is_loose(std::size_t node) const { return column_[node] == 0 && inputs_[node].empty(); }

    [[nodiscard]] glm::vec2 place(std::size_t node) const {
        return glm::vec2(std::ranges::max(column_) - column_[node], row_[node].value_or(0.0F)) * kNodeStep;
    }

private:
    void push_inputs_left(std::size_t node) {
        for (const std::size_t input : inputs_[node]) {
            if (column_[input] <= column_[node]) {
                column_[input] = column_[node] + 1;
                push_inputs_left(input);
            }
        }
    }

    float find_row(std::size_t node) {
        if (const std::optional<float> known = row_[node]) {
            return *known;
        }
        float level = 0.0F;
        for (const std::size_t input : inputs_[node]) {
            level += find_row(input) / static_cast<float>(inputs_[node].size());
        }
        const float row = std::max(std::round(level * 2.0F) / 2.0F, free_row_[column_[node]]);
        free_row_[column_[node]] = row + 1.0F;
        row_[node] = row;
        return row;
    }

    std::vector<std::vector<std::size_t>> inputs_;
    std::vector<int> column_;
    std::vector<std::optional<float>> row_;
    std::map<int, float> free_row_;
};

}  // namespace

std::vector<glm::vec2> places(const Field& graph) {
    const Columns columns(graph);
    std::vector<glm::vec2> all(nodes(graph).size());
    std::vector<std::size_t> loose;
    float below = 0.0F;
    for (std::size_t node = 0; node < all.size(); ++node) {
        const std::optional<glm::vec2> chosen = chosen_place(nodes(graph)[node]);
        if (!chosen && columns.is_loose(node)) {
            loose.push_back(node);
            continue;
        }
        all[node] = chosen.value_or(columns.place(node));
        below = std::max(below, all[node].y + kNodeStep.y);
    }
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(2.5 * static_cast<double>(loose.size()))));
    for (std::size_t i = 0; i < loose.size(); ++i) {
        const glm::vec2 cell(i % across, i / across);
        all[loose[i]] = {cell.x * kLooseStep, below + cell.y * kNodeStep.y};
    }
    return all;
}

std::string remark_of(const Field& node) {
    const std::string_view note = node.note;
    return std::string(chosen_place(node) ? trim(note.substr(0, note.size() - last_line(note).size())) : note);
}

void set_places(Field& graph, std::span<const glm::vec2> chosen) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        Field& node = nodes(graph)[i];
        const std::string remark = remark_of(node);
        node.note = fmt::format("{}{}{}{}, {}", remark, remark.empty() ? "" : "\n", kPlaceMark,
                                std::lround(chosen[i].x), std::lround(chosen[i].y));
    }
}

void forget_places(Field& graph) {
    for (Field& node : nodes(graph)) {
        node.note = remark_of(node);
    }
}

}  // namespace wildseed::editor::graph
