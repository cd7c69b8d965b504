#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <sstream>

#include "core/profile.hpp"
#include "core/text.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::ptrdiff_t kMaxDotsInLine = 1000;
constexpr std::ptrdiff_t kMaxDotsInKeys = 5000;

/// toml++ recurses once for each part of a dotted key, with no limit of its own, and nested tables add their keys up.
Result<> check_dots(std::string_view text, std::string_view origin) {
    std::ptrdiff_t in_keys = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (std::ranges::count(line, '.') > kMaxDotsInLine) {
            return fail(ErrorCode::too_large, "{}:{}: more than {} dots in one line", origin, number, kMaxDotsInLine);
        }
        const std::size_t equals = line.rfind('=');
        in_keys += equals == std::string_view::npos ? 0 : std::ranges::count(line.substr(0, equals), '.');
        if (in_keys > kMaxDotsInKeys) {
            return fail(ErrorCode::too_large, "{}:{}: more than {} dots in keys and inline tables", origin, number,
                        kMaxDotsInKeys);
        }
    }
    return {};
}

Result<toml::table> parse_toml(std::string_view text, std::string_view origin) {
    if (const auto checked = check_dots(text, origin); !checked) {
        return fail(checked);
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const bool wide = text.find('\0') != std::string_view::npos;
        return fail(ErrorCode::syntax, "{}:{}: {}", origin, error.source().begin.line,
                    wide ? "this is not UTF-8 text; save it as UTF-8" : error.description());
    }
}

std::string quote(const toml::node& node) {
    if (node.is_table() || node.is_array()) {
        return node.is_table() ? "a table" : fmt::format("a list of {}", node.as_array()->size());
    }
    if (const auto* number = node.as_floating_point()) {
        return fmt::format("{}", number->get());
    }
    std::ostringstream stream;
    stream << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return stream.str().substr(0, kLongestQuote);
}

/// One `--set`. Its value is read as TOML, or as bare text where that suits the field better.
struct Override {
    std::string key;
    toml::table parsed;
    toml::value<std::string> bare;
    bool used = false;
};

/// What the readers of all the tables in one profile share.
struct Reading {
    std::string_view origin;
    std::vector<Override> overrides;
    std::vector<std::string> paths;  ///< Every key that `--set` would accept.
    std::optional<Error> error;

    void report(ErrorCode code, std::string message) {
        if (!error) {
            // Messages quote the profile's keys and names, which may hold line breaks.
            std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, ' ');
            error = Error{code, std::move(message)};
        }
    }
};

class TableReader final : public Fields {
public:
    /// A list element has two `prefixes`: its name and its index.
    TableReader(Reading& reading, const toml::table& table, std::vector<std::string> prefixes)
        : reading_(reading), table_(table), prefixes_(std::move(prefixes)) {}

    void read(const Declare& declare) {
        declare(*this);
        const toml::key* stranger = nullptr;  // The table is sorted by name, not by line.
        for (const auto& [key, node] : table_) {
            if (std::ranges::find(keys_, key.str()) == keys_.end() &&
                (stranger == nullptr || key.source().begin < stranger->source().begin)) {
                stranger = &key;
            }
        }
        if (stranger != nullptr) {
            reading_.report(ErrorCode::unknown_key,
                            fmt::format("{}:{}: unknown key {}; the nearest valid one is {}", reading_.origin,
                                        stranger->source().begin.line, path(stranger->str().substr(0, kLongestQuote)),
                                        path(nearest_word(stranger->str(), keys_))));
        }
    }

    void number(Text key, float& value, Limits<float> limits, Text /*help*/) override {
        read_number(key, value, limits);
    }
    void number(Text key, double& value, Limits<double> limits, Text /*help*/) override {
        read_number(key, value, limits);
    }
    void integer(Text key, int& value, Limits<int> limits, Text /*help*/) override { read_number(key, value, limits); }

    void flag(Text key, bool& value, Text /*help*/) override {
        if (const toml::node* node = find(key)) {
            assign(value, node->value_exact<bool>(), key, *node, "true or false");
        }
    }

    void text(Text key, std::string& value, Text /*help*/) override {
        if (const toml::node* node = find(key, true)) {
            assign(value, node->value_exact<std::string>(), key, *node, "text in quotes");
        }
    }

    void colour(Text key, Colour& value, Text /*help*/) override {
        if (const toml::node* node = find(key, true)) {
            Text digits = trim(node->value_or(Text{}));
            digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
            const auto hex = digits.size() == 6 ? parse_number<std::uint32_t>(digits, 16) : std::nullopt;
            assign(value.hex, hex, key, *node, "a colour such as \"#72a844\"");
        }
    }

    void points(Text key, std::vector<glm::vec2>& value, Limits<int> count, Limits<float> limits,
                Text /*help*/) override {
        if (const toml::node* node = find(key)) {
            assign(value, as_points(*node, count, limits), key, *node,
                   fmt::format("{} to {} pairs [x, y] of numbers from {} to {}", count.min, count.max, limits.min,
                               limits.max));
        }
    }

    void choice_index(Text key, int& index, std::span<const Text> names, Text /*help*/) override {
        if (const toml::node* node = find(key, true)) {
            const auto name = std::ranges::find(names, lower_case(trim(node->value_or(Text{}))), lower_case);
            assign(index, name == names.end() ? std::nullopt : std::optional(static_cast<int>(name - names.begin())),
                   key, *node, fmt::format("{}{}", names.size() > 1 ? "one of " : "", fmt::join(names, ", ")));
        }
    }

    void group(Text key, Text /*help*/, const Declare& declare) override {
        keys_.emplace_back(key);
        const toml::node* node = table_.get(key);
        if (node != nullptr && !node->is_table()) {
            reject(ErrorCode::bad_value, key, *node, fmt::format("a table, [{}]", key));
            return;
        }
        const toml::table absent;
        TableReader(reading_, node != nullptr ? *node->as_table() : absent, inner_prefixes(key, {""})).read(declare);
    }

    void erased_list(Text key, const List& list, Text /*help*/) override {
        keys_.emplace_back(key);
        const toml::node* node = table_.get(key);
        const toml::array* array = node != nullptr ? node->as_array() : nullptr;
        if (node != nullptr) {
            if (array == nullptr || (!array->empty() && !array->is_array_of_tables()) ||
                array->size() > list.max_size) {
                reject(ErrorCode::bad_value, key, *node, fmt::format("at most {} tables, [[{}]]", list.max_size, key));
                return;
            }
            list.reset(array->size());
        }
        const toml::table absent;
        for (std::size_t i = 0; i < (array != nullptr ? array->size() : list.size); ++i) {
            const toml::table& element = array != nullptr ? *array->get(i)->as_table() : absent;
            std::vector<std::string> labels{fmt::format("{}.", i)};
            if (const auto name = element["name"].value<std::string>()) {
                labels.insert(labels.begin(), name->substr(0, kLongestQuote) + ".");
            }
            TableReader(reading_, element, inner_prefixes(key, labels)).read([&](Fields& f) { list.declare(i, f); });
        }
    }

    void require(bool holds, Text key, Text problem) override {
        if (!holds) {
            reading_.report(ErrorCode::bad_value, fmt::format("{}: {}: {}", place(key), path(key), problem));
        }
    }

private:
    static std::optional<std::vector<glm::vec2>> as_points(const toml::node& node, Limits<int> count,
                                                           Limits<float> limits) {
        const toml::array* array = node.as_array();
        if (array == nullptr || std::ssize(*array) < count.min || std::ssize(*array) > count.max) {
            return std::nullopt;
        }
        std::vector<glm::vec2> points;
        for (const toml::node& element : *array) {
            const toml::array* pair = element.as_array();
            if (pair == nullptr || pair->size() != 2) {
                return std::nullopt;
            }
            const auto x = within((*pair)[0], limits);
            const auto y = within((*pair)[1], limits);
            if (!x || !y) {
                return std::nullopt;
            }
            points.emplace_back(*x, *y);
        }
        return points;
    }

    template <class Number>
    static std::optional<Number> within(const toml::node& node, Limits<Number> limits) {
        constexpr double kLargest = 1e30;
        const auto* whole = node.as_integer();
        const double given =
            whole != nullptr ? static_cast<double>(whole->get()) : node.value_exact<double>().value_or(kLargest);
        if (std::isnan(given) || std::abs(given) >= kLargest ||
            (std::is_integral_v<Number> && given != std::floor(given))) {
            return std::nullopt;
        }
        // Rounded to the field's precision first, so that a limit of 0.1F admits the text 0.1.
        const double rounded = std::is_same_v<Number, float> ? static_cast<float>(given) : given;
        if (rounded < limits.min || rounded > limits.max) {
            return std::nullopt;
        }
        return static_cast<Number>(given);
    }

    template <class Number>
    void read_number(Text key, Number& value, Limits<Number> limits) {
        const toml::node* node = find(key);
        if (node == nullptr) {
            return;
        }
        if (const auto number = within(*node, limits)) {
            value = *number;
            return;
        }
        reject(node->is_number() ? ErrorCode::out_of_range : ErrorCode::bad_value, key, *node,
               fmt::format("{} from {} to {}", std::is_integral_v<Number> ? "a whole number" : "a number", limits.min,
                           limits.max));
    }

    template <class T>
    void assign(T& field, std::optional<T> value, Text key, const toml::node& node, Text expected) {
        if (value) {
            field = std::move(*value);
        } else {
            reject(ErrorCode::bad_value, key, node, expected);
        }
    }

    void reject(ErrorCode code, Text key, const toml::node& node, Text expected) {
        reading_.report(code, fmt::format("{}: {} is {}, expected {}", place(key), path(key), quote(node), expected));
    }

    /// The last `--set` of this key, if any.
    Override* override_of(Text key) {
        Override* last = nullptr;
        for (Override& candidate : reading_.overrides) {
            const auto matches = [&](const std::string& prefix) {
                return candidate.key == lower_case(prefix).append(key);
            };
            if (std::ranges::any_of(prefixes_, matches)) {
                candidate.used = true;
                last = &candidate;
            }
        }
        return last;
    }

    const toml::node* find(Text key, bool wants_text = false) {
        keys_.emplace_back(key);
        reading_.paths.push_back(path(key));
        const Override* given = override_of(key);
        if (given == nullptr) {
            return table_.get(key);
        }
        const toml::node* parsed = given->parsed.get("value");
        return parsed != nullptr && (!wants_text || parsed->is_string()) ? parsed : &given->bare;
    }

    std::string place(Text key) {
        if (override_of(key) != nullptr) {
            return "--set";
        }
        const toml::node* node = table_.get(key);
        return fmt::format("{}:{}", reading_.origin,
                           std::max(1U, (node != nullptr ? *node : table_).source().begin.line));
    }

    [[nodiscard]] std::string path(Text key) const { return fmt::format("{}{}", prefixes_.front(), key); }

    [[nodiscard]] std::vector<std::string> inner_prefixes(Text key, const std::vector<std::string>& labels) const {
        std::vector<std::string> inner;
        for (const std::string& prefix : prefixes_) {
            for (const std::string& label : labels) {
                inner.push_back(fmt::format("{}{}.{}", prefix, key, label));
            }
        }
        return inner;
    }

    Reading& reading_;
    const toml::table& table_;
    std::vector<std::string> prefixes_;
    std::vector<std::string> keys_;
};

Result<Override> parse_override(std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        return fail(ErrorCode::syntax, "--set {}: expected key=value", setting);
    }
    const std::string_view value = trim(setting.substr(equals + 1));
    Override given{lower_case(trim(setting.substr(0, equals))), {}, toml::value<std::string>(value)};
    if (const auto number = parse_number<double>(value)) {  // People type .5, which TOML forbids.
        given.parsed.insert("value", *number);
    } else if (auto table = parse_toml(fmt::format("value = {}", value), "--set"); table && table->size() == 1) {
        given.parsed = std::move(*table);
    }
    return given;
}

}  // namespace

Result<std::string> profile_kind(const ProfileText& text) {
    const auto table = parse_toml(text.toml, text.origin);
    if (!table) {
        return fail(table);
    }
    if (const auto kind = (*table)["kind"].value<std::string>()) {
        return lower_case(trim(*kind));
    }
    return fail(ErrorCode::bad_value, "{}:1: the profile does not say what it is; add a line such as kind = \"tree\"",
                text.origin);
}

Result<> read_fields(const ProfileText& text, std::string_view kind, std::span<const std::string> overrides,
                     const Fields::Declare& declare) {
    const auto table = parse_toml(text.toml, text.origin);
    if (!table) {
        return fail(table);
    }
    Reading reading{text.origin};
    for (const std::string& setting : overrides) {
        auto given = parse_override(setting);
        if (!given) {
            return fail(given);
        }
        reading.overrides.push_back(std::move(*given));
    }

    TableReader(reading, *table, {""}).read([&](Fields& fields) {
        int format = kProfileFormat;
        int kind_index = 0;
        fields.integer("format", format, {1, std::numeric_limits<int>::max()}, "");
        fields.require(format <= kProfileFormat, "format", "this profile is from a newer version of Wildseed");
        fields.choice_index("kind", kind_index, std::span{&kind, 1}, "");
        declare(fields);
    });

    for (const Override& given : reading.overrides) {
        if (!given.used) {
            reading.report(ErrorCode::unknown_key, fmt::format("--set: unknown key {}; the nearest valid one is {}",
                                                               given.key, nearest_word(given.key, reading.paths)));
        }
    }
    if (reading.error) {
        return tl::unexpected(*reading.error);
    }
    return {};
}

}  // namespace wildseed
