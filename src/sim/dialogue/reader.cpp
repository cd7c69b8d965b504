#include <algorithm>
#include <array>
#include <bit>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "sim/dialogue/limits.hpp"
#include "sim/dialogue/scanner.hpp"

// From a file's lines to nodes of steps.
namespace wildseed::yarn {
namespace {

constexpr int kTabColumns = 8;

/// A line that is neither blank nor a comment.
struct Row {
    std::string_view text;
    int line = 0;
    int indent = 0;
    bool after_blank = false;
};

/// Of the well-formed letter that `text` starts with, or 0.
std::size_t letter_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length < 2 || length > 4 || length > text.size()) {
        return length == 0 ? 1 : 0;
    }
    std::uint32_t code = first & (0x7fU >> length);
    for (const char part : text.substr(1, length - 1)) {
        if ((static_cast<unsigned char>(part) & 0xc0U) != 0x80U) {
            return 0;
        }
        code = code << 6U | (static_cast<unsigned char>(part) & 0x3fU);
    }
    constexpr std::array<std::uint32_t, 3> kLeast{0x80, 0x800, 0x10000};
    return code >= kLeast[length - 2] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length : 0;
}

void check_letters(std::string_view line) {
    if (line.size() > kMostLineBytes) {
        object(ErrorCode::too_large, "the line is longer than {} bytes", kMostLineBytes);
    }
    while (!line.empty()) {
        const std::size_t length = letter_length(line);
        if (length == 0) {
            object(ErrorCode::syntax, "this is not UTF-8; save the file in that encoding");
        }
        if (const auto first = static_cast<unsigned char>(line[0]); first < 0x20U && first != '\t') {
            object(ErrorCode::syntax, "the control character {:#04x} is not text", first);
        }
        line.remove_prefix(length);
    }
}

/// Negative numbers are read as an operator and a constant.
Expression as_constant(Expression expression) {
    if (expression.kind == Expression::Kind::negate && expression.operands[0].kind == Expression::Kind::constant &&
        expression.operands[0].value.type == Type::number) {
        return {.value = Value::of_number(-expression.operands[0].value.number)};
    }
    if (expression.kind != Expression::Kind::constant) {
        refuse_version_3("a smart variable, declared with more than a constant,");
    }
    return expression;
}

Step read_declaration(Scanner& in) {
    Step step{.kind = Step::Kind::declare, .variable = in.variable()};
    if (!in.skip().take_word("to")) {
        in.expect("=");
    }
    step.pattern.push_back(as_constant(in.expression()));
    if (in.skip().take_word("as")) {
        const Type type = step.pattern[0].value.type;
        const std::string name = lower_case(in.skip().take_name());
        if ("a " + name != type_phrase(type) && (type != Type::flag || name != "boolean")) {
            object(ErrorCode::bad_value, "{} is declared as \"{}\", but its value is {}", step.variable, name,
                   type_phrase(type));
        }
    }
    return step;
}

Step read_assignment(Scanner& in) {
    using enum Expression::Kind;
    constexpr std::array<std::pair<std::string_view, Expression::Kind>, 5> kCompounds{
        {{"+=", add}, {"-=", subtract}, {"*=", multiply}, {"/=", divide}, {"%=", remainder}}};
    Step step{.kind = Step::Kind::set, .variable = in.variable()};
    for (const auto& [spelling, kind] : kCompounds) {
        if (in.skip().take(spelling)) {
            Expression& change = step.pattern.emplace_back();
            change.kind = kind;
            change.name = spelling;
            change.operands.resize(2);
            change.operands[0].kind = variable;
            change.operands[0].name = step.variable;
            change.operands[1] = in.expression();
            return step;
        }
    }
    if (!in.take_word("to")) {
        in.expect("=");
    }
    step.pattern.push_back(in.expression());
    return step;
}

Step read_jump(Scanner& in) {
    if (in.skip().take("{")) {
        return {.kind = Step::Kind::jump, .pattern = {in.blank()}};
    }
    std::string title = in.take_name();
    if (title.empty()) {
        in.expected("a node's title");
    }
    return {.kind = Step::Kind::jump, .pattern = {{.value = Value::of_text(std::move(title))}}};
}

Step read_own_command(Scanner& in) {
    Step step{.kind = Step::Kind::command};
    while (!in.sees(">>") && !in.rest().empty()) {
        if (in.take("{")) {
            step.pattern.push_back(in.blank());
        } else {
            append(step.pattern, in.take_byte());
        }
    }
    if (step.pattern.empty()) {
        in.expected("a command");
    }
    return step;
}

/// Passes over the word only if it is the whole command.
bool take_alone(Scanner& in, std::string_view word) {
    Scanner ahead = in;
    return ahead.take_word(word) && ahead.skip().sees(">>") && in.take(word);
}

/// Between the << and the >>. Not a part of an <<if>>.
Step read_statement(Scanner& in) {
    for (const std::string_view word : {"detour", "once", "endonce", "enum", "case", "endenum", "local"}) {
        if (in.take_word(word)) {
            refuse_version_3(fmt::format("<<{}>>", word));
        }
    }
    if (take_alone(in, "return")) {
        refuse_version_3("<<return>>");
    }
    if (take_alone(in, "stop")) {
        return {};
    }
    if (in.take_word("declare")) {
        return read_declaration(in);
    }
    if (in.take_word("set")) {
        return read_assignment(in);
    }
    if (in.take_word("jump")) {
        return read_jump(in);
    }
    if (!in.take_word("call")) {
        return read_own_command(in);
    }
    Step step{.kind = Step::Kind::call, .pattern = {in.expression()}};
    if (step.pattern[0].kind != Expression::Kind::call) {
        object(ErrorCode::syntax, "expected a function after <<call");
    }
    return step;
}

class FileReader {
public:
    FileReader(const Source& source, Program& program) : source_(source), program_(program) {}

    void read() {
        split_rows();
        while (at_ < rows_.size()) {
            read_node();
        }
    }

    [[nodiscard]] int line() const { return line_; }

private:
    void split_rows() {
        std::string_view text = source_.text;
        text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
        for (bool blank = false; !text.empty(); ++line_) {
            const auto is_break = [](char byte) { return byte == '\r' || byte == '\n'; };
            const std::string_view whole(text.begin(), std::ranges::find_if(text, is_break));
            text.remove_prefix(whole.size());
            text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
            check_letters(whole);
            Row row{trim(whole), line_, 0, blank};
            for (const char byte : whole.substr(0, whole.find_first_not_of(" \t"))) {
                row.indent += byte == '\t' ? kTabColumns : 1;
            }
            if (row.text.empty()) {
                blank = true;
            } else if (!row.text.starts_with("//")) {
                rows_.push_back(row);
                blank = false;
            }
        }
    }

    [[nodiscard]] bool at_marker(std::string_view marker) const {
        Scanner in(at_ < rows_.size() ? rows_[at_].text : "");
        return in.take(marker) && in.skip().done();
    }

    /// Of the next row, which mistakes are now laid to.
    Scanner scan() {
        line_ = rows_[at_].line;
        return Scanner(rows_[at_].text);
    }

    void read_title(Scanner& in) {
        if (!node_.title.empty()) {
            object(ErrorCode::syntax, "the node has two titles; a line of --- must follow the first");
        }
        node_.title = in.skip().take_name();
        node_.line = line_;
        if (node_.title.empty() || !in.skip().done()) {
            object(ErrorCode::syntax, "a title is one word of letters, digits and underscores");
        }
    }

    void read_headers() {
        for (; at_ < rows_.size() && !at_marker("---"); ++at_) {
            Scanner in = scan();
            if (in.sees("#")) {
                continue;
            }
            const std::string key = in.take_name();
            if (key.empty() || !in.skip().take(":")) {
                object(ErrorCode::syntax, "expected a header such as \"title: Start\", or the --- that follows them");
            }
            if (key == "when") {
                refuse_version_3("a node group's \"when\"");
            }
            if (key == "title") {
                read_title(in);
            }
            node_.counts_visits = node_.counts_visits && (key != "tracking" || !in.skip().take_word("never"));
        }
        if (at_ == rows_.size()) {
            object(ErrorCode::syntax, "expected a line of --- and the node's body");
        }
        line_ = rows_[at_++].line;
        if (node_.title.empty()) {
            object(ErrorCode::syntax, "the node has no title");
        }
        if (const Node* other = program_.find(node_.title)) {
            line_ = node_.line;
            object(ErrorCode::bad_value, "there is already a node {}, at {}:{}", node_.title, other->origin,
                   other->line);
        }
    }

    void read_node() {
        node_ = {.origin = source_.origin};
        read_headers();
        Hasher version;
        for (std::size_t i = at_; i < rows_.size() && !rows_[i].text.starts_with("==="); ++i) {
            version.add_text(rows_[i].text).add(rows_[i].indent).add(rows_[i].after_blank);
        }
        node_.version = version.value();
        read_block(-1);
        refuse_stray_branch(-1);
        if (at_ == rows_.size()) {
            line_ = node_.line;
            object(ErrorCode::syntax, "the node {} has no line of === at its end", node_.title);
        }
        line_ = rows_[at_++].line;
        add({});
        program_.by_title[node_.title] = program_.nodes.size();
        program_.nodes.push_back(std::move(node_));
    }

    [[nodiscard]] int next_step() const { return static_cast<int>(node_.steps.size()); }

    int add(Step step) {
        step.line = line_;
        node_.steps.push_back(std::move(step));
        return next_step() - 1;
    }

    /// `margin` is the indent of the option whose body this is.
    [[nodiscard]] bool within(int margin) const {
        return at_ < rows_.size() && rows_[at_].indent > margin && !at_marker("===");
    }

    /// "elseif", "else" or "endif", if the next row is one.
    [[nodiscard]] std::string branch(int margin) const {
        Scanner in(within(margin) ? rows_[at_].text : "");
        const std::string word = in.take("<<") ? in.skip().take_name() : "";
        return word == "elseif" || word == "else" || word == "endif" ? word : "";
    }

    void refuse_stray_branch(int margin) {
        if (const std::string word = branch(margin); !word.empty()) {
            line_ = rows_[at_].line;
            object(ErrorCode::syntax, "<<{}>> has no <<if>>{}", word, margin < 0 ? "" : " inside this option");
        }
    }

    /// Whatever follows the command on its line is read next.
    void end_command(Scanner& in) {
        in.expect(">>");
        if (in.skip().done() || in.sees("#")) {
            read_hashtags(in);
            ++at_;
        } else {
            rows_[at_].text = in.rest();
        }
    }

    void read_block(int margin) {
        if (++depth_ > kMostNesting) {
            object(ErrorCode::too_large, "options and <<if>> are nested more than {} deep", kMostNesting);
        }
        while (within(margin) && branch(margin).empty()) {
            Scanner in = scan();
            if (at_marker("---")) {
                object(ErrorCode::syntax, "another node begins, but {} has no line of === at its end", node_.title);
            } else if (in.sees("=>")) {
                refuse_version_3("a line group's =>");
            } else if (in.sees("->")) {
                read_options();
            } else if (!in.take("<<")) {
                add({.kind = Step::Kind::line, .wordings = {read_row(in)}});
            } else if (in.skip().take_word("if")) {
                read_branches(in, margin);
            } else {
                add(read_statement(in));
                end_command(in);
            }
        }
        --depth_;
    }

    Wording read_row(Scanner& in) {
        Wording wording = read_wording(in.skip());
        wording.line = rows_[at_++].line;
        return wording;
    }

    void land(std::span<const int> skips) {
        for (const int skip : skips) {
            node_.steps[skip].target = next_step();
        }
    }

    /// After the word `if`.
    void read_branches(Scanner in, int margin) {
        const int opened = line_;
        std::vector<int> exits;
        for (std::string word = "if"; word != "endif";) {
            const bool last = word == "else";
            std::vector<int> failures;
            if (!last) {
                failures.push_back(add({.kind = Step::Kind::unless, .pattern = {in.expression()}}));
            } else if (in.skip().take_word("if")) {
                object(ErrorCode::syntax, "<<elseif>> is written as one word");
            }
            end_command(in);
            read_block(margin);
            word = branch(margin);
            if (word.empty()) {
                line_ = opened;
                object(ErrorCode::syntax, "this <<if>> has no <<endif>>{}", margin < 0 ? "" : " inside its option");
            }
            in = scan();
            in.take("<<");
            in.expect(word);
            if (last && word != "endif") {
                object(ErrorCode::syntax, "<<{}>> cannot follow <<else>>", word);
            }
            exits.push_back(add({.kind = Step::Kind::skip}));
            land(failures);
        }
        end_command(in);
        land(exits);
    }

    void read_options() {
        const int indent = rows_[at_].indent;
        const int group = add({.kind = Step::Kind::options});
        std::vector<int> exits{group};
        do {
            Scanner in = scan();
            if (exits.size() > kMostOptions) {
                object(ErrorCode::too_large, "a group has more than {} options", kMostOptions);
            }
            in.take("->");
            Wording option = read_row(in);
            option.target = next_step();
            node_.steps[group].wordings.push_back(std::move(option));
            read_block(indent);
            refuse_stray_branch(indent);
            exits.push_back(add({.kind = Step::Kind::skip}));
        } while (within(indent - 1) && !rows_[at_].after_blank && rows_[at_].text.starts_with("->"));
        land(exits);
    }

    const Source& source_;
    Program& program_;
    std::vector<Row> rows_;
    std::size_t at_ = 0;
    int line_ = 1;
    int depth_ = -1;
    Node node_;
};

}  // namespace

Result<> read_nodes(const Source& source, Program& program) {
    if (source.text.size() > kMostFileBytes) {
        return fail(ErrorCode::too_large, "{}: it is larger than {} bytes", source.origin, kMostFileBytes);
    }
    FileReader reader(source, program);
    try {
        reader.read();
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}:{}: {}", source.origin, reader.line(), mistake.cause);
    }
    return {};
}

}  // namespace wildseed::yarn
