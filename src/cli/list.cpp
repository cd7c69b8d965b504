#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "exports/kinds.hpp"

namespace wildseed::cli {
namespace {

/// Collects a row for each field: the key that --set takes, its value, what it accepts, and its help.
class FieldTable final : public Fields {
public:
    /// With `outline`, each list shows the fields that any element has, in place of its own elements.
    explicit FieldTable(bool outline) : outline_(outline) {}

    void number(Text key, float& value, Limits<float> limits, Text help) override { ranged(key, value, limits, help); }
    void number(Text key, double& value, Limits<double> limits, Text help) override {
        ranged(key, value, limits, help);
    }
    void integer(Text key, int& value, Limits<int> limits, Text help) override { ranged(key, value, limits, help); }
    void flag(Text key, bool& value, Text help) override { add(key, fmt::to_string(value), "true or false", help); }
    void text(Text key, std::string& value, Text help) override { add(key, fmt::format("{:?}", value), "text", help); }
    void colour(Text key, Colour& value, Text help) override {
        add(key, fmt::format("\"#{:06x}\"", value.hex), "a colour", help);
    }

    void points(Text key, std::vector<glm::vec2>& value, Limits<int> count, Limits<float> limits, Text help) override {
        std::vector<std::string> pairs(value.size());
        std::ranges::transform(value, pairs.begin(), [](glm::vec2 p) { return fmt::format("[{}, {}]", p.x, p.y); });
        add(key, fmt::format("[{}]", fmt::join(pairs, ", ")),
            fmt::format("{} to {} points within {} to {}", count.min, count.max, limits.min, limits.max), help);
    }

    void choice_index(Text key, int& index, std::span<const Text> names, Text help) override {
        add(key, fmt::format("\"{}\"", names[index]), fmt::format("{}", fmt::join(names, ", ")), help);
        if (choices_in_element_ == 0) {
            choices_in_element_ = static_cast<int>(names.size());
            index = forced_choice_;
        }
    }

    void group(Text key, Text help, const Declare& declare) override {
        heading(fmt::format("[{}{}]", prefix_, key), help);
        nested(fmt::format("{}.", key), [&] { declare(*this); });
    }

    void erased_list(Text key, const List& list, Text help) override {
        heading(fmt::format("[[{}{}]]", prefix_, key), fmt::format("{} (at most {})", help, list.max_size));
        if (outline_) {
            nested(fmt::format("{}.N.", key), [&] { outline_element(list); });
            return;
        }
        for (std::size_t index = 0; index < list.size; ++index) {
            nested(fmt::format("{}.{}.", key, index), [&] { list.declare(index, *this); });
        }
    }

    [[nodiscard]] const std::string& lines() const { return lines_; }

private:
    template <class Number>
    void ranged(Text key, Number value, Limits<Number> limits, Text help) {
        add(key, fmt::to_string(value), fmt::format("{} to {}", limits.min, limits.max), help);
    }

    void add(Text key, Text value, Text accepted, Text help) {
        const std::string path = fmt::format("{}{}", prefix_, key);
        if (shown_.insert(fmt::format("{} {}", path, help)).second) {
            lines_ += fmt::format("  {:<40}  {} ({})\n", fmt::format("{} = {}", path, value), help, accepted);
        }
    }

    void heading(Text title, Text help) {
        if (shown_.emplace(title).second) {
            lines_ += fmt::format("\n{}  {}\n", title, help);
        }
    }

    void nested(Text step, const std::function<void()>& visit) {
        const std::string outer = prefix_;
        prefix_ += step;
        visit();
        prefix_ = outer;
    }

    /// An element's first choice may decide which fields it has, as a noise node's type does, so try each value.
    void outline_element(const List& list) {
        const int outer_count = choices_in_element_;
        int count = 1;
        for (int choice = 0; choice < count; ++choice) {
            forced_choice_ = choice;
            choices_in_element_ = 0;
            list.reset(1);
            list.declare(0, *this);
            count = choices_in_element_;
        }
        choices_in_element_ = outer_count == 0 ? kNotForcing : outer_count;
    }

    static constexpr int kNotForcing = -1;

    bool outline_;
    int forced_choice_ = 0;
    int choices_in_element_ = kNotForcing;  ///< 0 until the element's first choice is met.
    std::string prefix_;
    std::string lines_;
    std::set<std::string> shown_;
};

Result<> list_kinds() {
    std::string text;
    for (const Kind& kind : kinds()) {
        text += fmt::format("{:<10}{:<8}{}\n", kind.name, fmt::to_string(fmt::join(kind.formats, " ")), kind.summary);
    }
    return print(text);
}

Result<> list_kind(const Kind& kind, const std::optional<std::string>& profile) {
    FieldTable table(!profile);
    const Result<> visited = profile ? find_profile(kind.profile_kind, *profile).and_then([&](const ProfileText& text) {
        return kind.visit(&text, table);
    })
                                     : kind.visit(nullptr, table);
    if (!visited) {
        return fail(visited);
    }
    if (profile) {
        return print(fmt::format("Fields of {}:\n{}", *profile, table.lines()));
    }
    std::string text = "Profiles:\n";
    for (const std::string& name : profile_names(kind.profile_kind)) {
        text += fmt::format("  {}{}\n", name, name == kind.usual_profile ? " (used when none is named)" : "");
    }
    return print(
        fmt::format("{}\nFields, with the values they have when a profile leaves them out:\n{}", text, table.lines()));
}

}  // namespace

Result<> run_list(const ListOptions& options) {
    if (!options.kind) {
        return list_kinds();
    }
    return find_kind(*options.kind).and_then([&](const Kind* kind) { return list_kind(*kind, options.profile); });
}

}  // namespace wildseed::cli
