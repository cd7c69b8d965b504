#include "sim/dialogue/scanner.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "sim/dialogue/limits.hpp"

namespace wildseed::yarn {
namespace {

struct Operator {
    std::string_view spelling;
    Expression::Kind kind;
    int rank;  ///< Higher binds tighter. As in Yarn Spinner, `and`, `or` and `xor` share theirs.
};

constexpr int kTightestRank = 4;

// A spelling comes before any that it starts with.
constexpr auto kOperators = [] {
    using enum Expression::Kind;
    return std::to_array<Operator>({
        {"*", multiply, 4},   {"/", divide, 4},    {"%", remainder, 4}, {"+", add, 3},      {"-", subtract, 3},
        {"<=", at_most, 2},   {"lte", at_most, 2}, {"<", less, 2},      {"lt", less, 2},    {">=", at_least, 2},
        {"gte", at_least, 2}, {">", greater, 2},   {"gt", greater, 2},  {"==", equal, 1},   {"is", equal, 1},
        {"eq", equal, 1},     {"!=", unequal, 1},  {"neq", unequal, 1}, {"&&", both, 0},    {"and", both, 0},
        {"||", either, 0},    {"or", either, 0},   {"^", one_of, 0},    {"xor", one_of, 0},
    });
}();

bool is_figure(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_of_name(char byte) {
    return is_figure(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
           static_cast<unsigned char>(byte) >= 0x80U;
}

Expression applied(Expression::Kind kind, std::string_view name, Expression operand) {
    Expression result{.kind = kind, .name = std::string(name)};
    result.operands.push_back(std::move(operand));
    return result;
}

}  // namespace

void refuse_version_3(std::string_view what) {
    object(ErrorCode::unsupported, "{} is from version 3 of Yarn, and is not supported", what);
}

void append(Pattern& pattern, char byte) {
    if (pattern.empty() || pattern.back().kind != Expression::Kind::constant ||
        pattern.back().value.type != Type::text) {
        pattern.push_back({.value = Value::of_text({})});
    }
    pattern.back().value.text += byte;
}

Scanner& Scanner::skip() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
    return *this;
}

char Scanner::take_byte() {
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return byte;
}

bool Scanner::take(std::string_view text) {
    const bool seen = sees(text);
    rest_.remove_prefix(seen ? text.size() : 0);
    return seen;
}

bool Scanner::take_word(std::string_view word) {
    return (rest_.size() <= word.size() || !is_of_name(rest_[word.size()])) && take(word);
}

std::string Scanner::take_name() {
    std::string name(rest_.begin(), std::ranges::find_if_not(rest_, is_of_name));
    rest_.remove_prefix(name.size());
    return name;
}

void Scanner::expect(std::string_view text) {
    if (!skip().take(text)) {
        expected(text);
    }
}

void Scanner::expected(std::string_view what) const {
    if (rest_.empty()) {
        object(ErrorCode::syntax, "expected {} before the end of the line", what);
    }
    std::size_t shown = std::min<std::size_t>(rest_.size(), 20);
    while (shown < rest_.size() && (static_cast<unsigned char>(rest_[shown]) & 0xc0U) == 0x80U) {
        ++shown;
    }
    object(ErrorCode::syntax, "expected {} at \"{}\"", what, rest_.substr(0, shown));
}

std::string Scanner::variable() {
    if (!skip().sees("$") || rest_.size() < 2 || !is_of_name(rest_[1]) || is_figure(rest_[1])) {
        expected("a variable, such as $name,");
    }
    take_byte();
    return fmt::format("${}", take_name());
}

Expression Scanner::expression() {
    return binary(0);
}

Expression Scanner::blank() {
    Expression inside = expression();
    expect("}");
    return inside;
}

Expression Scanner::binary(int rank) {
    const auto operand = [&] { return rank == kTightestRank ? unary() : binary(rank + 1); };
    Expression left = operand();
    while (!skip().sees(">>")) {
        const auto* found = std::ranges::find_if(kOperators, [&](const Operator& one) {
            return one.rank == rank && (is_of_name(one.spelling[0]) ? take_word(one.spelling) : take(one.spelling));
        });
        if (found == kOperators.end()) {
            break;
        }
        left = applied(found->kind, found->spelling, std::move(left));
        left.operands.push_back(operand());
    }
    return left;
}

Expression Scanner::unary() {
    if (++depth_ > kMostNesting) {
        object(ErrorCode::too_large, "an expression is nested more than {} deep", kMostNesting);
    }
    Expression result;
    if (skip().take("-")) {
        result = applied(Expression::Kind::negate, "-", unary());
    } else if (take("!") || take_word("not")) {
        result = applied(Expression::Kind::invert, "not", unary());
    } else {
        result = primary();
    }
    --depth_;
    return result;
}

Expression Scanner::primary() {
    if (take("(")) {
        Expression inside = expression();
        expect(")");
        return inside;
    }
    if (sees("$")) {
        return {.kind = Expression::Kind::variable, .name = variable()};
    }
    if (take("\"")) {
        return quoted();
    }
    if (!rest_.empty() && is_figure(rest_[0])) {
        return number();
    }
    std::string name = take_name();
    if (name == "true" || name == "false") {
        return {.value = Value::of_flag(name == "true")};
    }
    if (sees(".") && rest_.size() > 1 && is_of_name(rest_[1]) && !is_figure(rest_[1])) {
        refuse_version_3("an enum's case");
    }
    if (name.empty()) {
        expected("a value");
    }
    if (!skip().take("(")) {
        object(ErrorCode::syntax, R"({0} is not a value; a variable is written ${0}, and a string "{0}")", name);
    }
    return call(std::move(name));
}

Expression Scanner::number() {
    const std::string_view written = rest_.substr(0, rest_.find_first_not_of("0123456789."));
    const std::optional<double> value = parse_number<double>(written);
    if (!value || written.ends_with('.')) {
        expected("a number that can be held");
    }
    rest_.remove_prefix(written.size());
    return {.value = Value::of_number(*value)};
}

Expression Scanner::quoted() {
    std::string text;
    while (!take("\"")) {
        if (take("\\") && !sees("\"") && !sees("\\")) {
            expected(R"(" or \ after a string's \)");
        }
        if (rest_.empty()) {
            expected("a closing \"");
        }
        text += take_byte();
    }
    return {.value = Value::of_text(std::move(text))};
}

Expression Scanner::call(std::string name) {
    Expression result{.kind = Expression::Kind::call, .name = std::move(name)};
    if (!skip().take(")")) {
        do {
            result.operands.push_back(expression());
        } while (skip().take(","));
        expect(")");
    }
    return result;
}

}  // namespace wildseed::yarn
