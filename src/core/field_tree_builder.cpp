#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/field_tree.hpp"
#include "core/heredity.hpp"
#include "core/text.hpp"

namespace wildseed {
namespace {

double as_written(float value) {
    return parse_number<double>(fmt::to_string(value)).value_or(value);
}

template <class Number>
double as_written(Number value) {
    return value;
}

bool within(double value, Limits<double> limits) {
    return value >= limits.min && value <= limits.max;
}

bool admits(const Field& field, const FieldValue& value) {
    if (value.index() != field.fallback.index()) {
        return false;
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return within(*number, field.limits) && (field.type == FieldType::number || *number == std::floor(*number));
    }
    if (const auto* points = std::get_if<Points>(&value)) {
        const auto inside = [&](glm::vec2 point) {
            return within(as_written(point.x), field.limits) && within(as_written(point.y), field.limits);
        };
        return std::ssize(*points) >= field.count.min && std::ssize(*points) <= field.count.max &&
               std::ranges::all_of(*points, inside);
    }
    return field.type != FieldType::choice ||
           std::ranges::find(field.choices, std::get<std::string>(value)) != field.choices.end();
}

/// What the builders of all the groups in one profile share.
struct Building {
    bool outline = false;
    std::optional<Error> error;
};

/// Visits one group: notes each field's default, gives it the wanted value if there is one, and records it.
class TreeBuilder final : public Fields, public Heredity {
public:
    static Field build(Building& building, const Field* wanted, std::string prefix, const Declare& declare) {
        TreeBuilder builder(building, wanted, std::move(prefix));
        declare(builder);
        return std::move(builder.group_);
    }

    void number(Text key, float& value, Limits<float> limits, Text help) override { ranged(key, value, limits, help); }
    void number(Text key, double& value, Limits<double> limits, Text help) override {
        ranged(key, value, limits, help);
    }
    void integer(Text key, int& value, Limits<int> limits, Text help) override { ranged(key, value, limits, help); }
    void flag(Text key, bool& value, Text help) override { settle(add(FieldType::flag, key, help), value); }
    void text(Text key, std::string& value, Text help) override { settle(add(FieldType::text, key, help), value); }
    void colour(Text key, Colour& value, Text help) override { settle(add(FieldType::colour, key, help), value); }

    void points(Text key, Points& value, Limits<int> count, Limits<float> limits, Text help) override {
        Field& field = add(FieldType::points, key, help);
        field.count = count;
        field.limits = {as_written(limits.min), as_written(limits.max)};
        settle(field, value);
    }

    void choice_index(Text key, int& index, std::span<const Text> names, Text help) override {
        Field& field = add(FieldType::choice, key, help);
        field.choices.assign(names.begin(), names.end());
        std::string name(names[index]);
        settle(field, name);
        index = static_cast<int>(std::ranges::find(names, name) - names.begin());
    }

    void group(Text key, Text help, const Declare& declare) override {
        add(FieldType::group, key, help).children =
            build(building_, wanted(key), fmt::format("{}{}.", prefix_, key), declare).children;
    }

    void erased_list(Text key, const List& list, Text help) override {
        Field& field = add(FieldType::list, key, help);
        field.count = {0, static_cast<int>(list.max_size)};
        if (building_.outline) {
            field.children.push_back(outline_element(list));
            return;
        }
        const Field* given = wanted(key);
        const std::size_t size = given != nullptr ? given->children.size() : list.size;
        if (size > list.max_size) {
            require(false, key, fmt::format("expected at most {} of them", list.max_size));
            return;
        }
        if (given != nullptr) {
            list.reset(size);
        }
        for (std::size_t i = 0; i < size; ++i) {
            field.children.push_back(build(building_, given != nullptr ? &given->children[i] : nullptr,
                                           fmt::format("{}{}.{}.", prefix_, key, i),
                                           [&](Fields& inner) { list.declare(i, inner); }));
        }
    }

    void require(bool holds, Text key, Text problem) override {
        if (!holds && !building_.error) {
            building_.error = Error{ErrorCode::bad_value, fmt::format("{}{}: {}", prefix_, key, problem)};
        }
    }

    void fix(Text key) override {
        if (Field* field = group_.find(key)) {
            field->fixed = true;
        }
    }

private:
    TreeBuilder(Building& building, const Field* wanted, std::string prefix)
        : building_(building), wanted_(wanted), prefix_(std::move(prefix)) {
        group_.note = wanted != nullptr ? wanted->note : "";
    }

    [[nodiscard]] const Field* wanted(Text key) const { return wanted_ != nullptr ? wanted_->find(key) : nullptr; }

    Field& add(FieldType type, Text key, Text help) {
        const Field* given = wanted(key);
        help.remove_suffix(help.ends_with('.') ? 1 : 0);
        return group_.children.emplace_back(Field{.type = type,
                                                  .key = std::string(key),
                                                  .help = std::string(help),
                                                  .note = given != nullptr ? given->note : ""});
    }

    template <class Value>
    void settle(Field& field, Value& value) {
        field.fallback = value;
        if (const Field* given = wanted(field.key); given != nullptr && given->value != field.fallback) {
            if (admits(field, given->value)) {
                value = std::get<Value>(given->value);
            } else {
                require(
                    false, field.key,
                    fmt::format("expected {}, not {}", field.accepted(), to_toml(given->value, FieldType::integer)));
            }
        }
        field.value = value;
    }

    template <class Number>
    void ranged(Text key, Number& value, Limits<Number> limits, Text help) {
        Field& field = add(std::is_integral_v<Number> ? FieldType::integer : FieldType::number, key, help);
        field.limits = {as_written(limits.min), as_written(limits.max)};
        double number = as_written(value);
        settle(field, number);
        value = static_cast<Number>(number);
        field.value = as_written(value);
    }

    /// An element's first choice may decide which fields it has, as a noise node's type does, so try each value.
    Field outline_element(const List& list) {
        const auto element_with = [&](const Field* given) {
            list.reset(1);
            return build(building_, given, "", [&](Fields& inner) { list.declare(0, inner); });
        };
        Field merged = element_with(nullptr);
        const auto first_choice = std::ranges::find(merged.children, FieldType::choice, &Field::type);
        if (first_choice == merged.children.end()) {
            return merged;
        }
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `merged` is about to grow.
        const Field choice = *first_choice;
        for (const std::string& name : choice.choices) {
            const Field given{.children = {{.key = choice.key, .value = name}}};
            for (const Field& field : element_with(&given).children) {
                const auto known = std::ranges::find_if(merged.children, [&](const Field& other) {
                    return other.key == field.key && other.help == field.help;
                });
                std::string& note =
                    (known != merged.children.end() ? *known : merged.children.emplace_back(field)).note;
                note += note.empty() ? name : ", " + name;
            }
        }
        for (Field& field : merged.children) {
            field.note = field.note == choice.accepted() ? "" : field.note;
        }
        return merged;
    }

    Building& building_;
    const Field* wanted_;
    std::string prefix_;
    Field group_;
};

}  // namespace

Field describe_fields(const Fields::Declare& declare) {
    Building building;
    return TreeBuilder::build(building, nullptr, "", declare);
}

Result<Field> fill_fields(const Field& values, const Fields::Declare& declare) {
    Building building;
    Field filled = TreeBuilder::build(building, &values, "", declare);
    if (building.error) {
        return tl::unexpected(*building.error);
    }
    return filled;
}

Field outline_fields(const Fields::Declare& declare) {
    Building building{.outline = true};
    return TreeBuilder::build(building, nullptr, "", declare);
}

}  // namespace wildseed
