#include "core/profile_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/profile.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kHelpColumn = 26;

class Writer {
public:
    std::string profile(std::string_view kind, const Field& root) {
        note(root);
        text_ += fmt::format("format = {}\nkind = \"{}\"\n", kProfileFormat, kind);
        table(root, "", false);
        return std::move(text_);
    }

private:
    /// An empty list must be spelled out too, or it would read back as the default one.
    static bool is_inline(const Field& field, bool in_list) {
        const auto flat = [](const Field& element) { return std::ranges::all_of(element.children, &Field::is_leaf); };
        return field.type == FieldType::list &&
               (field.children.empty() || (in_list && std::ranges::all_of(field.children, flat)));
    }

    void note(const Field& field, std::string_view indent = "") {
        for (std::string_view rest = field.note; !rest.empty();) {
            const std::string_view row = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(row.size() + 1, rest.size()));
            text_ += fmt::format("{}#{}{}\n", indent, row.empty() ? "" : " ", row);
        }
    }

    void line(std::string_view code, std::string_view help) {
        text_ += help.empty() ? fmt::format("{}\n", code) : fmt::format("{:<{}}  # {}\n", code, kHelpColumn, help);
    }

    void leaf(const Field& field) {
        const bool limited =
            field.type == FieldType::number || field.type == FieldType::integer || field.type == FieldType::choice;
        constexpr std::size_t kMostChoicesShown = 8;
        const bool shows_range = limited && !field.help.empty() && field.choices.size() <= kMostChoicesShown;
        note(field);
        line(fmt::format("{} = {}", field.key, to_toml(field.value, field.type)),
             shows_range ? fmt::format("{} ({})", field.help, field.accepted()) : field.help);
    }

    void inline_list(const Field& list) {
        note(list);
        line(fmt::format("{} = [{}", list.key, list.children.empty() ? "]" : ""), list.help);
        for (const Field& element : list.children) {
            note(element, "    ");
            std::vector<std::string> pairs;
            for (const Field& field : element.children) {
                note(field, "    ");
                if (field.value != field.fallback) {
                    pairs.push_back(fmt::format("{} = {}", field.key, to_toml(field.value, field.type)));
                }
            }
            text_ += fmt::format("    {{ {} }},\n", fmt::join(pairs, ", "));
        }
        text_ += list.children.empty() ? "" : "]\n";
    }

    void table(const Field& group, const std::string& prefix, bool in_list) {
        for (const Field& field : group.children) {
            if (field.is_leaf()) {
                leaf(field);
            } else if (is_inline(field, in_list)) {
                inline_list(field);
            }
        }
        for (const Field& field : group.children) {
            const std::string path = prefix + field.key;
            if (field.type == FieldType::group) {
                text_ += '\n';
                note(field);
                line(fmt::format("[{}]", path), field.help);
                table(field, path + ".", in_list);
            } else if (field.type == FieldType::list && !is_inline(field, in_list)) {
                table_list(field, path);
            }
        }
    }

    void table_list(const Field& list, const std::string& path) {
        for (const Field& element : list.children) {
            const bool first = &element == &list.children.front();
            text_ += '\n';
            if (first) {
                note(list);
            }
            note(element);
            line(fmt::format("[[{}]]", path), first ? list.help : "");
            table(element, path + ".", true);
        }
    }

    std::string text_;
};

}  // namespace

std::string write_profile(std::string_view kind, const Field& fields) {
    return Writer{}.profile(kind, fields);
}

}  // namespace wildseed
