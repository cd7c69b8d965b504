#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/dialogue/dialogue.hpp"

// A script as it is compiled. No step leans on the one before, so a cursor may stand at any.
namespace wildseed::yarn {

/// Thrown inside this folder alone. `Script` gives it a file and a line, and returns it as an error.
struct Mistake {
    ErrorCode code;
    std::string cause;
};

template <class... Args>
[[noreturn]] void object(ErrorCode code, fmt::format_string<Args...> format, Args&&... args) {
    throw Mistake{code, fmt::format(format, std::forward<Args>(args)...)};
}

struct Expression {
    enum class Kind : std::uint8_t {
        constant,
        variable,
        call,
        negate,
        invert,
        multiply,
        divide,
        remainder,
        add,
        subtract,
        less,
        at_most,
        greater,
        at_least,
        equal,
        unequal,
        both,
        either,
        one_of,
    };

    Kind kind = Kind::constant;
    Value value;
    std::string name;  ///< Of the variable, the function or the operator.
    std::vector<Expression> operands;
};

/// Text with blanks: strings and {expressions}, to be joined.
using Pattern = std::vector<Expression>;

/// A part of a line. Markup is read before any blank is filled, so what fills one is never taken for markup.
struct Piece {
    enum class Kind : std::uint8_t {
        text,
        colon,  ///< The one that ends the speaker's name.
        open,
        close,
        point,  ///< A mark that closes itself.
        choice  ///< [select], [plural] or [ordinal].
    };

    Kind kind = Kind::text;
    Pattern text;
    std::string name;
    std::map<std::string, Pattern> properties;
    std::size_t mark = 0;  ///< Which of the line's marks it closes.
};

/// A line or an option.
struct Wording {
    std::vector<Piece> pieces;
    std::optional<Expression> condition;
    std::vector<std::string> tags;
    int line = 0;
    int target = 0;  ///< The step that an option leads to.
};

struct Step {
    enum class Kind : std::uint8_t { line, options, command, declare, set, call, unless, skip, jump, stop };

    Kind kind = Kind::stop;
    int line = 0;
    std::vector<Wording> wordings;
    Pattern pattern;       ///< A command's text; otherwise the one expression that the step needs.
    std::string variable;  ///< That it declares or sets.
    int target = 0;        ///< The step that it skips to, or that follows the options.
};

struct Node {
    std::string title;
    std::string origin;
    int line = 0;
    bool counts_visits = true;
    std::uint64_t version = 0;
    std::vector<Step> steps;  ///< The last is a stop.
};

struct Test {
    std::string where;
    Expression expression;
};

struct Program {
    std::vector<Node> nodes;
    std::map<std::string, std::size_t, std::less<>> by_title;
    std::map<std::string, Value> variables;  ///< As they begin.
    std::map<std::string, Signature> functions;
    std::vector<Test> tests;

    [[nodiscard]] const Node* find(std::string_view title) const {
        const auto found = by_title.find(title);
        return found == by_title.end() ? nullptr : &nodes[found->second];
    }
};

/// Adds a file's nodes.
[[nodiscard]] Result<> read_nodes(const Source& source, Program& program);

/// Gives every variable its type, and finds all the mistakes that can be known before play.
[[nodiscard]] Result<> check_program(Program& program, const Vocabulary& vocabulary);

/// Objects, with the nearest title, if there is no such node.
const Node& node_titled(const Program& program, std::string_view title);

/// As Yarn names it, with "a".
std::string_view type_phrase(Type type);

/// Apart by spaces; quotes keep one together.
std::vector<std::string> words_of_command(std::string_view text);

}  // namespace wildseed::yarn
