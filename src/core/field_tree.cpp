#include "core/field_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wildseed {
namespace {

std::string in_quotes(std::string_view text) {
    std::string out = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || byte == 0x7f) {
            out += fmt::format("\\u{:04x}", byte);
            continue;
        }
        if (letter == '"' || letter == '\\') {
            out += '\\';
        }
        out += letter;
    }
    return out + '"';
}

std::string with_point(std::string number) {
    return number.find_first_of(".en") == std::string::npos ? number + ".0" : std::move(number);
}

}  // namespace

const Field* Field::find(std::string_view path) const {
    if (path.empty()) {
        return this;
    }
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    const std::size_t index =
        type == FieldType::list
            ? parse_number<std::size_t>(step).value_or(children.size())
            : static_cast<std::size_t>(std::ranges::find(children, step, &Field::key) - children.begin());
    return index < children.size() ? children[index].find(path) : nullptr;
}

Field* Field::find(std::string_view path) {
    return const_cast<Field*>(std::as_const(*this).find(path));
}

std::string_view Field::title() const {
    const auto text = std::ranges::find(children, FieldType::text, &Field::type);
    return text == children.end() ? std::string_view{} : std::get<std::string>(text->value);
}

std::string Field::accepted() const {
    switch (type) {
        case FieldType::number:
        case FieldType::integer:
            return fmt::format("{} to {}", limits.min, limits.max);
        case FieldType::flag:
            return "true or false";
        case FieldType::text:
            return "text";
        case FieldType::colour:
            return "a colour";
        case FieldType::points:
            return fmt::format("{} to {} points within {} to {}", count.min, count.max, limits.min, limits.max);
        case FieldType::choice:
            return fmt::format("{}", fmt::join(choices, ", "));
        case FieldType::list:
            return fmt::format("at most {}", count.max);
        case FieldType::group:
            break;
    }
    return {};
}

std::string to_toml(const FieldValue& value, FieldType type) {
    if (const auto* number = std::get_if<double>(&value)) {
        return type == FieldType::integer ? fmt::to_string(*number) : with_point(fmt::to_string(*number));
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return fmt::to_string(*flag);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return in_quotes(*text);
    }
    if (const auto* colour = std::get_if<Colour>(&value)) {
        return fmt::format("\"#{:06x}\"", colour->hex);
    }
    if (const auto* points = std::get_if<Points>(&value)) {
        std::vector<std::string> pairs(points->size());
        std::ranges::transform(*points, pairs.begin(), [](glm::vec2 p) { return fmt::format("[{}, {}]", p.x, p.y); });
        return fmt::format("[{}]", fmt::join(pairs, ", "));
    }
    return {};
}

bool same_values(const Field& a, const Field& b) {
    return a.key == b.key && a.value == b.value && std::ranges::equal(a.children, b.children, same_values);
}

}  // namespace wildseed
