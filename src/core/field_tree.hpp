#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/fields.hpp"
#include "core/result.hpp"

namespace wildseed {

enum class FieldType : std::uint8_t { number, integer, flag, text, colour, points, choice, group, list };

using Points = std::vector<glm::vec2>;

/// A choice holds its name. A float is held as the double of its shortest decimal, so 0.1F is 0.1.
using FieldValue = std::variant<std::monostate, double, bool, std::string, Colour, Points>;

/// A profile, or a part of one, as plain data: what is declared about each field, and its value. Writing, breeding,
/// the reference page and the editor work on this, and so serve every kind of profile.
struct Field {
    FieldType type = FieldType::group;
    std::string key;  ///< Empty for the root and for a list's elements.
    FieldValue value;
    FieldValue fallback;  ///< The value when a file leaves the field out.
    std::string help;
    std::string note;  ///< The author's own comment, without its # marks.
    Limits<double> limits{};
    Limits<int> count{};  ///< Of points, or of a list's elements.
    std::vector<std::string> choices;
    bool fixed = false;           ///< Breeding leaves it alone.
    std::vector<Field> children;  ///< A group's fields in declared order, or a list's elements, which are groups.

    [[nodiscard]] bool is_leaf() const { return type != FieldType::group && type != FieldType::list; }

    /// By a dotted path of keys and indices, such as "biome.2.colour". Null if there is none.
    [[nodiscard]] const Field* find(std::string_view path) const;
    [[nodiscard]] Field* find(std::string_view path);

    /// What a list's element goes by: the value of its first text field.
    [[nodiscard]] std::string_view title() const;

    /// Such as "0.1 to 120".
    [[nodiscard]] std::string accepted() const;
};

/// A value as TOML, which is also what `--set` takes.
std::string to_toml(const FieldValue& value, FieldType type);

bool same_values(const Field& a, const Field& b);

/// The profile as it is. Its values stand in for the fallbacks.
Field describe_fields(const Fields::Declare& declare);

/// Fills a profile that holds its defaults from `values`, where only keys, values, notes and children count, and
/// describes it. Fails with the path of the first value that breaks a limit or a rule.
[[nodiscard]] Result<Field> fill_fields(const Field& values, const Fields::Declare& declare);

/// Describes a default profile with one element in each list, which has every field that any element can have. Where
/// the element's first choice decides that, a field's note lists the choices that bring it. Spoils the profile.
Field outline_fields(const Fields::Declare& declare);

}  // namespace wildseed
