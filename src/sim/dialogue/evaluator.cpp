#include "sim/dialogue/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "sim/dialogue/functions.hpp"
#include "sim/dialogue/limits.hpp"

namespace wildseed::yarn {
namespace {

/// Rounding aside, so that 0.1 + 0.2 is 0.3.
bool alike(const Value& one, const Value& other) {
    constexpr double kRounding = 1e-13;
    const bool whole = one.number == std::trunc(one.number) && other.number == std::trunc(other.number);
    return one.text == other.text &&
           std::abs(one.number - other.number) <= (whole ? 0.0 : kRounding * std::abs(one.number));
}

void extend(std::string& text, std::string_view more, std::size_t most) {
    if (text.size() + more.size() > most) {
        object(ErrorCode::too_large, "some text has grown longer than {} bytes", most);
    }
    text += more;
}

double divisor(const Value& value) {
    if (value.number == 0.0) {
        object(ErrorCode::out_of_range, "division by zero");
    }
    return value.number;
}

Value operate(Expression::Kind kind, Value left, const Value& right) {
    using enum Expression::Kind;
    switch (kind) {
        case multiply:
            return checked_number(left.number * right.number);
        case divide:
            return checked_number(left.number / divisor(right));
        case remainder:
            return checked_number(std::fmod(left.number, divisor(right)));
        case add:
            extend(left.text, right.text, kMostLineBytes);
            return left.type == Type::text ? left : checked_number(left.number + right.number);
        case subtract:
            return checked_number(left.number - right.number);
        case less:
            return Value::of_flag(left.number < right.number && !alike(left, right));
        case at_most:
            return Value::of_flag(left.number < right.number || alike(left, right));
        case greater:
            return Value::of_flag(left.number > right.number && !alike(left, right));
        case at_least:
            return Value::of_flag(left.number > right.number || alike(left, right));
        case equal:
            return Value::of_flag(alike(left, right));
        default:
            return Value::of_flag(!alike(left, right));
    }
}

/// What a save or a host gives may be anything.
std::optional<Value> made_sound(const Value& value, Type type) {
    if (value.type != type || !std::isfinite(value.number) || value.text.size() > kMostLineBytes) {
        return std::nullopt;
    }
    if (type == Type::text) {
        return Value::of_text(value.text);
    }
    return type == Type::flag ? Value::of_flag(value.number != 0.0) : Value::of_number(value.number);
}

Value recall(const Evaluator& evaluator, const std::string& name) {
    const Value& initial = evaluator.program.variables.at(name);
    const auto kept = evaluator.memory.variables.find(name);
    return kept == evaluator.memory.variables.end() ? initial
                                                    : made_sound(kept->second, initial.type).value_or(initial);
}

Value answer_of(const Evaluator& evaluator, const Expression& call) {
    std::vector<Value> arguments;
    arguments.reserve(call.operands.size());
    for (const Expression& operand : call.operands) {
        arguments.push_back(evaluator.value(operand));
    }
    if (const BuiltIn* built_in = find_built_in(call.name)) {
        return built_in->answer(arguments, evaluator.memory);
    }
    if (!evaluator.host) {
        object(ErrorCode::unsupported, "nothing here answers {}", call.name);
    }
    evaluator.spend(kCommandWork / 10);
    const Result<Value> answer = evaluator.host(call.name, arguments);
    if (!answer) {
        object(answer.error().code, "{}", answer.error().message);
    }
    const Type promised = evaluator.program.functions.at(call.name).result;
    const std::optional<Value> sound = made_sound(*answer, promised);
    if (!sound) {
        object(ErrorCode::bad_value, "{} did not give {}", call.name, type_phrase(promised));
    }
    return *sound;
}

/// Unicode's category of a number, in English.
std::string category_of(const std::string& value, bool ordinal) {
    const std::optional<double> number = parse_number<double>(value);
    if (!number) {
        object(ErrorCode::bad_value, "\"{}\" is not a number, so it has no plural or ordinal", value);
    }
    const double size = std::abs(*number);
    if (!ordinal) {
        return size == 1.0 ? "one" : "other";
    }
    const double tens = std::fmod(size, 100.0);
    const double units = tens > 10.0 && tens < 20.0 ? 0.0 : std::fmod(tens, 10.0);
    if (units == 1.0 || units == 2.0) {
        return units == 1.0 ? "one" : "two";
    }
    return units == 3.0 ? "few" : "other";
}

std::string chosen_text(const Evaluator& evaluator, const Piece& piece) {
    const std::string value = evaluator.text(piece.properties.at("value"));
    const std::string key = piece.name == "select" ? value : category_of(value, piece.name == "ordinal");
    for (const std::string& name : {key, lower_case(key), std::string("other")}) {
        const auto found = piece.properties.find(name);
        if (found == piece.properties.end() || name == "value") {
            continue;
        }
        std::string text;
        for (const Expression& part : found->second) {
            for (const char byte : text_of(evaluator.value(part))) {
                const bool stands_in = byte == '%' && part.kind == Expression::Kind::constant;
                extend(text, stands_in ? std::string_view(value) : std::string_view(&byte, 1), kMostSaidBytes);
            }
        }
        return text;
    }
    object(ErrorCode::not_found, R"([{}] has no text for "{}", and none for "other")", piece.name, key);
}

}  // namespace

void Evaluator::spend(int amount) const {
    work = std::clamp(work, 0, kMostSilence) + amount;
    if (work > kMostSilence) {
        object(ErrorCode::too_large, "the script goes round and round without a line or an option, and is stopped");
    }
}

Value Evaluator::value(const Expression& expression) const {
    using enum Expression::Kind;
    spend(1);
    switch (expression.kind) {
        case constant:
            return expression.value;
        case variable:
            return recall(*this, expression.name);
        case call:
            return answer_of(*this, expression);
        case negate:
            return checked_number(-value(expression.operands[0]).number);
        case invert:
            return Value::of_flag(!holds(expression.operands[0]));
        case both:
            return Value::of_flag(holds(expression.operands[0]) && holds(expression.operands[1]));
        case either:
            return Value::of_flag(holds(expression.operands[0]) || holds(expression.operands[1]));
        default: {
            Value left = value(expression.operands[0]);  // First, as either side may roll the dice.
            return operate(expression.kind, std::move(left), value(expression.operands[1]));
        }
    }
}

std::string Evaluator::text(const Pattern& pattern) const {
    std::string joined;
    for (const Expression& part : pattern) {
        extend(joined, text_of(value(part)), kMostSaidBytes);
    }
    return joined;
}

Line Evaluator::line(const Wording& wording) const {
    Line said{.tags = wording.tags};
    for (const Piece& piece : wording.pieces) {
        if (piece.kind == Piece::Kind::text || piece.kind == Piece::Kind::choice) {
            extend(said.text, piece.kind == Piece::Kind::text ? text(piece.text) : chosen_text(*this, piece),
                   kMostSaidBytes);
        } else if (piece.kind == Piece::Kind::colon) {
            said.speaker = trim(said.text);
            said.text += ':';
            said.body = said.text.size();
        } else if (piece.kind == Piece::Kind::close) {
            said.marks[piece.mark].to = said.text.size();
        } else {
            Mark& mark = said.marks.emplace_back(Mark{piece.name, said.text.size(), said.text.size()});
            for (const auto& [key, pattern] : piece.properties) {
                mark.properties[key] = text(pattern);
            }
        }
    }
    said.text.erase(said.text.find_last_not_of(" \t") + 1);
    said.body = std::min(said.text.find_first_not_of(" \t", said.body), said.text.size());
    for (Mark& mark : said.marks) {
        mark.from = std::min(mark.from, said.text.size());
        mark.to = std::min(mark.to, said.text.size());
    }
    return said;
}

}  // namespace wildseed::yarn
