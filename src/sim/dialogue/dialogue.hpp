#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/result.hpp"
#include "sim/dialogue/memory.hpp"

// The core of the Yarn language; docs/dialogue.md describes it.
namespace wildseed::yarn {

struct Source {
    std::string origin;  ///< What to call it in messages.
    std::string text;
};

/// Markup, such as [wave size=2]...[/wave] or [pause=500/]. The second has the one property "pause".
struct Mark {
    std::string name;
    std::size_t from = 0;  ///< Bytes of the line's text.
    std::size_t to = 0;
    std::map<std::string, std::string> properties;
};

struct Line {
    std::string text;  ///< With "Speaker: ", and without markup, hashtags or comments.
    std::string speaker;
    std::size_t body = 0;     ///< Where the text goes on after "Speaker: ".
    std::vector<Mark> marks;  ///< By `from`.
    std::vector<std::string> tags;
};

struct Option {
    Line line;
    bool available = true;
};
using Options = std::vector<Option>;

struct Command {
    std::string text;
    std::vector<std::string> words;  ///< Apart by spaces; quotes keep one together.
    std::string where;               ///< As "mill.yarn:12".
};

struct Stop {};
using Beat = std::variant<Line, Options, Command, Stop>;

struct Signature {
    std::vector<Type> parameters;
    Type result = Type::flag;
};

/// What a program adds to the language. Each check returns a problem, or nothing. They are asked when a script is
/// compiled, and a word or an argument that is known only when it is played is then empty.
struct Vocabulary {
    using Word = std::optional<std::string>;

    std::map<std::string, Signature> functions;
    std::function<std::string(std::span<const Word> words)> check_command;
    std::function<std::string(const std::string& function, std::span<const Word> arguments)> check_call;
    std::function<std::string(const Mark& mark)> check_mark;
};

/// Answers a function of the vocabulary.
using Host = std::function<Result<Value>(const std::string& function, std::span<const Value> arguments)>;

/// An expression that is true or false, from outside any node.
struct Condition {
    std::string where;
    std::string text;
};

/// Files compiled together: they share their variables, and may jump to each other's nodes. Copies are cheap.
class Script {
public:
    /// Fails with the file, line and cause of the first mistake.
    [[nodiscard]] static Result<Script> compile(std::span<const Source> sources, const Vocabulary& vocabulary = {},
                                                std::span<const Condition> conditions = {});

    /// In the order of the files.
    [[nodiscard]] std::vector<std::string> nodes() const;
    [[nodiscard]] std::string origin_of(std::string_view node) const;
    [[nodiscard]] Result<Cursor> start(std::string_view node) const;

    /// False if the cursor's node has changed or gone since, or it points at nothing.
    [[nodiscard]] bool fits(const Cursor& cursor) const;

    /// Runs to the next thing that happens. After options, it gives them again until one is chosen.
    [[nodiscard]] Result<Beat> advance(Cursor& cursor, Memory& memory, const Host& host = {}) const;

    /// Counting from 0; none goes on after the group. Whether it was available is for the caller to check.
    [[nodiscard]] Result<> choose(Cursor& cursor, std::optional<int> option) const;

    /// Whether `advance` would give options at once, so that they can be shown with the line before them.
    [[nodiscard]] bool offers_next(const Cursor& cursor) const;

    /// One of the conditions that it was compiled with.
    [[nodiscard]] Result<bool> holds(std::size_t condition, Memory& memory, const Host& host = {}) const;

private:
    struct Compiled;

    [[nodiscard]] const Compiled& program() const;

    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace wildseed::yarn
