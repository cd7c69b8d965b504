#include "core/profile_notes.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"

namespace wildseed {
namespace {

struct Line {
    bool has_code = false;
    std::optional<std::string_view> comment;  ///< Until a field takes it.
};

Line split_line(std::string_view text) {
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (quote == '"' && letter == '\\') {
            ++i;
        } else if (quote != 0) {
            quote = letter == quote ? '\0' : quote;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == '#') {
            return {!trim(text.substr(0, i)).empty(), trim(text.substr(i + 1))};
        }
    }
    return {!trim(text).empty(), std::nullopt};
}

class Comments {
public:
    explicit Comments(std::string_view text) {
        constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
        text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        while (!text.empty()) {
            const std::string_view row = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(row.size() + 1, text.size()));
            lines_.push_back(split_line(row));
        }
    }

    void give_all(const toml::table& table, Field& root) {
        for (std::size_t i = 0; i < lines_.size() && !lines_[i].has_code; ++i) {
            take(i, root);
        }
        give_children(table, root);
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            take(i, root);
        }
    }

private:
    void take(std::size_t line, Field& field) {
        if (const auto comment = std::exchange(lines_[line].comment, std::nullopt)) {
            field.note.append(field.note.empty() ? "" : "\n").append(*comment);
        }
    }

    void give(const toml::node& node, Field& field, std::string_view help) {
        const std::size_t line = std::clamp<std::size_t>(node.source().begin.line, 1, lines_.size()) - 1;
        if (!help.empty() && lines_[line].comment.value_or("").starts_with(help)) {
            lines_[line].comment.reset();
        }
        std::size_t first = line;
        while (first > 0 && !lines_[first - 1].has_code) {
            --first;
        }
        for (std::size_t i = first; i <= line; ++i) {
            take(i, field);
        }
    }

    void give_children(const toml::table& table, Field& group) {
        for (Field& field : group.children) {
            const toml::node* node = table.get(field.key);
            if (node == nullptr) {
                continue;
            }
            if (field.type == FieldType::list) {
                give_elements(*node->as_array(), field);
            } else if (field.type == FieldType::group) {
                give_children(*node->as_table(), field);  // First, as an implied table shares its first child's line.
            }
            give(*node, field, field.help);
        }
    }

    void give_elements(const toml::array& array, Field& list) {
        for (std::size_t i = 0; i < std::min(array.size(), list.children.size()); ++i) {
            give(array[i], list.children[i], list.help);
            give_children(*array[i].as_table(), list.children[i]);
        }
    }

    std::vector<Line> lines_;
};

}  // namespace

void read_notes(std::string_view text, Field& root) {
    Comments(text).give_all(toml::parse(text), root);
}

}  // namespace wildseed
