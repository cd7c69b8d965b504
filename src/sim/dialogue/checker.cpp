#include <algorithm>

#include "core/text.hpp"
#include "sim/dialogue/functions.hpp"
#include "sim/dialogue/program.hpp"

namespace wildseed::yarn {
namespace {

/// Stands for a blank in a command. No script can hold it.
constexpr char kBlank = '\x01';

struct Site {
    std::string_view origin;
    int line = 0;  ///< 0 if the origin says it all.

    [[nodiscard]] std::string text() const {
        return line > 0 ? fmt::format("{}:{}", origin, line) : std::string(origin);
    }
};

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    return known.empty() ? "" : fmt::format("; did you mean {}?", nearest_word(word, known));
}

Vocabulary::Word known_text(const Expression& expression) {
    return expression.kind == Expression::Kind::constant ? std::optional(text_of(expression.value)) : std::nullopt;
}

std::string outline_of(const Pattern& pattern) {
    std::string text;
    for (const Expression& part : pattern) {
        text += known_text(part).value_or(std::string(1, kBlank));
    }
    return text;
}

void heed(const std::string& problem) {
    if (!problem.empty()) {
        object(ErrorCode::bad_value, "{}", problem);
    }
}

/// Infers types by joining the sets of things that must share one. The first three sets are the types themselves.
class Checker {
public:
    Checker(Program& program, const Vocabulary& vocabulary) : program_(program), vocabulary_(vocabulary) {}

    void check() {
        for (const bool declarations : {true, false}) {
            for (const Node& node : program_.nodes) {
                for (const Step& step : node.steps) {
                    site_ = {node.origin, step.line};
                    if (declarations == (step.kind == Step::Kind::declare)) {
                        check_step(step);
                    }
                }
            }
        }
        for (const Test& test : program_.tests) {
            site_ = {test.where};
            require(test.expression, Type::flag, "a condition");
        }
        settle();
    }

    [[nodiscard]] const Site& site() const { return site_; }

private:
    using Set = std::size_t;

    struct Use {
        Set set;
        Site site;
    };

    static Set set_of(Type type) { return static_cast<Set>(type); }
    static bool is_known(Set set) { return set < kTypeNames.size(); }
    static std::string_view phrase(Set set) { return type_phrase(static_cast<Type>(set)); }

    Set root(Set set) {
        while (parents_[set] != set) {
            parents_[set] = parents_[parents_[set]];
            set = parents_[set];
        }
        return set;
    }

    /// False if they have different types.
    bool join(Set one, Set other) {
        const Set low = std::min(root(one), root(other));
        const Set high = std::max(root(one), root(other));
        if (low != high && is_known(high)) {
            return false;
        }
        parents_[high] = low;
        return true;
    }

    Set variable_set(const std::string& name) {
        const auto [entry, is_new] = variables_.try_emplace(name, Use{parents_.size(), site_});
        if (is_new) {
            parents_.push_back(parents_.size());
        }
        return entry->second.set;
    }

    void require(const Expression& expression, Type type, std::string_view what) {
        if (const Set found = infer(expression); !join(found, set_of(type))) {
            object(ErrorCode::bad_value, "{} needs {}, but {} is {}", what, type_phrase(type),
                   expression.kind == Expression::Kind::variable ? expression.name : "this", phrase(root(found)));
        }
    }

    Set infer_alike(const Expression& expression) {
        const Set left = infer(expression.operands[0]);
        if (const Set right = infer(expression.operands[1]); !join(left, right)) {
            object(ErrorCode::bad_value, "\"{}\" cannot mix {} with {}; string(), number() and bool() convert",
                   expression.name, phrase(root(left)), phrase(root(right)));
        }
        return left;
    }

    Set infer_from(const Expression& expression, Type takes, Type gives) {
        for (const Expression& operand : expression.operands) {
            require(operand, takes, "\"" + expression.name + "\"");
        }
        return set_of(gives);
    }

    [[noreturn]] void refuse_function(const std::string& name) const {
        std::vector<std::string> known;
        for (const BuiltIn& function : built_ins()) {
            known.emplace_back(function.name);
        }
        for (const auto& function : vocabulary_.functions) {
            known.push_back(function.first);
        }
        object(ErrorCode::unknown_key, "there is no function {}{}", name, suggestion(name, known));
    }

    Set infer_call(const Expression& call) {
        const BuiltIn* built_in = find_built_in(call.name);
        const auto added = vocabulary_.functions.find(call.name);
        if (built_in == nullptr && added == vocabulary_.functions.end()) {
            refuse_function(call.name);
        }
        const std::size_t arity = built_in != nullptr ? built_in->arity : added->second.parameters.size();
        if (call.operands.size() != arity) {
            object(ErrorCode::bad_value, "{} takes {} argument{}, not {}", call.name, arity, arity == 1 ? "" : "s",
                   call.operands.size());
        }
        std::vector<Vocabulary::Word> arguments;
        for (std::size_t i = 0; i < arity; ++i) {
            if (const auto type = built_in != nullptr ? built_in->takes : added->second.parameters[i]) {
                require(call.operands[i], *type, call.name);
            } else {
                infer(call.operands[i]);
            }
            arguments.push_back(known_text(call.operands[i]));
        }
        if (built_in == nullptr && vocabulary_.check_call) {
            heed(vocabulary_.check_call(call.name, arguments));
        }
        return set_of(built_in != nullptr ? built_in->gives : added->second.result);
    }

    Set infer(const Expression& expression) {
        using enum Expression::Kind;
        switch (expression.kind) {
            case constant:
                return set_of(expression.value.type);
            case variable:
                return variable_set(expression.name);
            case call:
                return infer_call(expression);
            case add: {
                const Set sum = infer_alike(expression);
                sums_.push_back({sum, site_});
                return sum;
            }
            case equal:
            case unequal:
                infer_alike(expression);
                return set_of(Type::flag);
            case less:
            case at_most:
            case greater:
            case at_least:
                return infer_from(expression, Type::number, Type::flag);
            case invert:
            case both:
            case either:
            case one_of:
                return infer_from(expression, Type::flag, Type::flag);
            default:
                return infer_from(expression, Type::number, Type::number);
        }
    }

    void check_pattern(const Pattern& pattern) {
        for (const Expression& part : pattern) {
            infer(part);
        }
    }

    void check_piece(const Piece& piece) {
        check_pattern(piece.text);
        Mark mark{.name = piece.name};
        for (const auto& [key, pattern] : piece.properties) {
            check_pattern(pattern);
            const std::string outline = outline_of(pattern);
            mark.properties[key] = outline.find(kBlank) == std::string::npos ? outline : "";
        }
        if (piece.kind == Piece::Kind::choice && piece.name != "select") {
            if (const Pattern& value = piece.properties.at("value");
                value.size() == 1 && value[0].kind != Expression::Kind::constant) {
                require(value[0], Type::number, "[" + piece.name + "]");
            }
        } else if ((piece.kind == Piece::Kind::open || piece.kind == Piece::Kind::point) && vocabulary_.check_mark) {
            heed(vocabulary_.check_mark(mark));
        }
    }

    void check_command(const Pattern& pattern) {
        check_pattern(pattern);
        std::vector<Vocabulary::Word> words;
        for (const std::string& word : words_of_command(outline_of(pattern))) {
            words.push_back(word.find(kBlank) == std::string::npos ? std::optional(word) : std::nullopt);
        }
        if (words.empty()) {
            object(ErrorCode::syntax, "the command is empty");
        }
        if (vocabulary_.check_command) {
            heed(vocabulary_.check_command(words));
        }
    }

    void check_assignment(const Step& step) {
        if (step.kind == Step::Kind::declare &&
            !program_.variables.try_emplace(step.variable, step.pattern[0].value).second) {
            object(ErrorCode::bad_value, "{} is already declared, at {}", step.variable,
                   variables_.at(step.variable).site.text());
        }
        const Set variable = variable_set(step.variable);
        if (const Set value = infer(step.pattern[0]); !join(variable, value)) {
            object(ErrorCode::bad_value, "{} is {}, and cannot be set to {}", step.variable, phrase(root(variable)),
                   phrase(root(value)));
        }
    }

    void check_step(const Step& step) {
        for (const Wording& wording : step.wordings) {
            site_.line = wording.line;
            for (const Piece& piece : wording.pieces) {
                check_piece(piece);
            }
            if (wording.condition) {
                require(*wording.condition, Type::flag, "<<if>>");
            }
        }
        if (step.kind == Step::Kind::command) {
            check_command(step.pattern);
        } else if (step.kind == Step::Kind::declare || step.kind == Step::Kind::set) {
            check_assignment(step);
        } else if (step.kind == Step::Kind::unless) {
            require(step.pattern[0], Type::flag, "<<if>>");
        } else if (step.kind == Step::Kind::jump) {
            require(step.pattern[0], Type::text, "<<jump>>");
            if (const Vocabulary::Word title = known_text(step.pattern[0])) {
                node_titled(program_, *title);
            }
        } else {
            check_pattern(step.pattern);
        }
    }

    void settle() {
        for (const auto& [name, use] : variables_) {
            site_ = use.site;
            if (!is_known(root(use.set))) {
                object(ErrorCode::not_found,
                       "nothing shows what {0} holds; check its spelling, or <<declare {0} = ...>>", name);
            }
            program_.variables.try_emplace(name, Value{static_cast<Type>(root(use.set))});
        }
        for (const Use& sum : sums_) {
            site_ = sum.site;
            if (root(sum.set) == set_of(Type::flag)) {
                object(ErrorCode::bad_value, "\"+\" needs numbers or strings, not bools");
            }
        }
    }

    Program& program_;
    const Vocabulary& vocabulary_;
    std::vector<Set> parents_{0, 1, 2};
    std::map<std::string, Use> variables_;
    std::vector<Use> sums_;
    Site site_;
};

}  // namespace

std::string_view type_phrase(Type type) {
    constexpr std::array<std::string_view, kTypeNames.size()> kPhrases{"a number", "a string", "a bool"};
    return kPhrases[static_cast<std::size_t>(type)];
}

const Node& node_titled(const Program& program, std::string_view title) {
    if (const Node* node = program.find(title)) {
        return *node;
    }
    std::vector<std::string> known(program.nodes.size());
    std::ranges::transform(program.nodes, known.begin(), &Node::title);
    object(ErrorCode::not_found, "there is no node \"{}\"{}", title, suggestion(title, known));
}

Result<> check_program(Program& program, const Vocabulary& vocabulary) {
    Checker checker(program, vocabulary);
    try {
        checker.check();
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}: {}", checker.site().text(), mistake.cause);
    }
    return {};
}

}  // namespace wildseed::yarn
