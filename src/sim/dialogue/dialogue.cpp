#include "sim/dialogue/dialogue.hpp"

#include <algorithm>
#include <limits>

#include "core/text.hpp"
#include "sim/dialogue/evaluator.hpp"
#include "sim/dialogue/limits.hpp"
#include "sim/dialogue/scanner.hpp"

namespace wildseed::yarn {
namespace {

Result<Test> read_test(const Condition& condition) {
    try {
        if (condition.text.size() > kMostLineBytes) {
            object(ErrorCode::too_large, "the condition is longer than {} bytes", kMostLineBytes);
        }
        Scanner in(trim(condition.text));
        Test test{condition.where, in.expression()};
        if (!in.skip().done()) {
            in.expected("an operator");
        }
        return test;
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}: {}", condition.where, mistake.cause);
    }
}

/// Takes a cursor from one beat to the next. Past a node's last step, the dialogue is over.
class Runner {
public:
    Runner(const Evaluator& evaluator, Cursor& cursor, const Node& node)
        : evaluator_(evaluator), cursor_(cursor), node_(&node) {}

    Beat run() {
        while (cursor_.step < static_cast<int>(node_->steps.size())) {
            const Step& step = node_->steps[cursor_.step];
            line_ = step.line;
            evaluator_.spend(1);
            if (std::optional<Beat> beat = take(step)) {
                cursor_.silence = step.kind == Step::Kind::command ? cursor_.silence : 0;
                return std::move(*beat);
            }
        }
        cursor_.silence = 0;
        return Stop{};
    }

    [[nodiscard]] std::string where() const { return fmt::format("{}:{}", node_->origin, line_); }

private:
    [[nodiscard]] bool allows(const Wording& wording) const {
        return !wording.condition || evaluator_.holds(*wording.condition);
    }

    void leave_node() {
        if (node_->counts_visits) {
            int& visits = evaluator_.memory.visits[node_->title];
            visits = std::clamp(visits, 0, std::numeric_limits<int>::max() - 1) + 1;
        }
    }

    Options options_of(const Step& step) {
        Options options;
        for (const Wording& wording : step.wordings) {
            line_ = wording.line;
            options.push_back({evaluator_.line(wording), allows(wording)});
        }
        return options;
    }

    [[nodiscard]] Command command_of(const Step& step) const {
        evaluator_.spend(kCommandWork);
        Command command{.text = std::string(trim(evaluator_.text(step.pattern))), .where = where()};
        command.words = words_of_command(command.text);
        if (command.words.empty()) {
            object(ErrorCode::bad_value, "the command is empty");
        }
        return command;
    }

    void enter(const Node& to) {
        leave_node();
        node_ = &to;
        cursor_ = {to.title, 0, to.version, cursor_.silence};
    }

    std::optional<Beat> take(const Step& step) {
        using enum Step::Kind;
        if (step.kind == options) {
            return options_of(step);
        }
        ++cursor_.step;
        if (step.kind == line && allows(step.wordings[0])) {
            return evaluator_.line(step.wordings[0]);
        }
        if (step.kind == command) {
            return command_of(step);
        }
        if (step.kind == set) {
            evaluator_.memory.variables.insert_or_assign(step.variable, evaluator_.value(step.pattern[0]));
        } else if (step.kind == call) {
            static_cast<void>(evaluator_.value(step.pattern[0]));
        } else if (step.kind == skip || (step.kind == unless && !evaluator_.holds(step.pattern[0]))) {
            cursor_.step = step.target;
        } else if (step.kind == jump) {
            enter(node_titled(evaluator_.program, evaluator_.value(step.pattern[0]).text));
        } else if (step.kind == stop) {
            leave_node();
            cursor_.step = static_cast<int>(node_->steps.size());
        }
        return std::nullopt;
    }

    Evaluator evaluator_;
    Cursor& cursor_;
    const Node* node_;
    int line_ = 0;
};

/// Whichever way its conditions fall. It gives up after so many steps.
bool leads_to_options(const Program& program, const Node& node, int index, int& patience) {
    using enum Step::Kind;
    if (--patience < 0 || index >= static_cast<int>(node.steps.size())) {
        return false;
    }
    const Step& step = node.steps[index];
    switch (step.kind) {
        case options:
            return true;
        case declare:
        case set:
            return leads_to_options(program, node, index + 1, patience);
        case skip:
            return leads_to_options(program, node, step.target, patience);
        case unless:
            return leads_to_options(program, node, index + 1, patience) &&
                   leads_to_options(program, node, step.target, patience);
        case jump: {
            const Node* next = program.find(step.pattern[0].value.text);
            return next != nullptr && leads_to_options(program, *next, 0, patience);
        }
        default:
            return false;
    }
}

auto lost(const Cursor& cursor) {
    return fail(ErrorCode::not_found, "the node \"{}\" has changed or gone", cursor.node);
}

}  // namespace

struct Script::Compiled : Program {};

std::vector<std::string> words_of_command(std::string_view text) {
    std::vector<std::string> words;
    Scanner in(text);
    while (!in.skip().rest().empty()) {
        std::string& word = words.emplace_back();
        for (bool quoted = false; !in.rest().empty() && (quoted || (!in.sees(" ") && !in.sees("\t")));) {
            if (quoted && (in.sees("\\\"") || in.sees("\\\\"))) {
                in.take_byte();
                word += in.take_byte();
            } else if (in.take("\"")) {
                quoted = !quoted;
            } else {
                word += in.take_byte();
            }
        }
    }
    return words;
}

Result<Script> Script::compile(std::span<const Source> sources, const Vocabulary& vocabulary,
                               std::span<const Condition> conditions) {
    std::size_t bytes = 0;
    for (const Source& source : sources) {
        bytes += std::min(source.text.size(), kMostFileBytes);
        if (bytes > kMostScriptBytes) {
            return fail(ErrorCode::too_large, "{}: with it, the scripts are larger than {} bytes in all", source.origin,
                        kMostScriptBytes);
        }
    }
    auto program = std::make_shared<Compiled>();
    program->functions = vocabulary.functions;
    for (const Source& source : sources) {
        if (const Result<> read = read_nodes(source, *program); !read) {
            return fail(read);
        }
    }
    for (const Condition& condition : conditions) {
        Result<Test> test = read_test(condition);
        if (!test) {
            return fail(test);
        }
        program->tests.push_back(std::move(*test));
    }
    return check_program(*program, vocabulary).map([&] {
        Script script;
        script.compiled_ = std::move(program);
        return script;
    });
}

const Script::Compiled& Script::program() const {
    static const Compiled none;
    return compiled_ ? *compiled_ : none;
}

std::vector<std::string> Script::nodes() const {
    std::vector<std::string> titles(program().nodes.size());
    std::ranges::transform(program().nodes, titles.begin(), &Node::title);
    return titles;
}

std::string Script::origin_of(std::string_view node) const {
    const Node* found = program().find(node);
    return found != nullptr ? found->origin : "";
}

Result<Cursor> Script::start(std::string_view node) const {
    try {
        const Node& first = node_titled(program(), node);
        return Cursor{first.title, 0, first.version};
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}", mistake.cause);
    }
}

bool Script::fits(const Cursor& cursor) const {
    const Node* node = program().find(cursor.node);
    return node != nullptr && node->version == cursor.version && cursor.step >= 0 &&
           cursor.step <= static_cast<int>(node->steps.size());
}

Result<Beat> Script::advance(Cursor& cursor, Memory& memory, const Host& host) const {
    if (!fits(cursor)) {
        return lost(cursor);
    }
    Runner runner({program(), memory, host, cursor.silence}, cursor, *program().find(cursor.node));
    try {
        return runner.run();
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}: {}", runner.where(), mistake.cause);
    }
}

Result<> Script::choose(Cursor& cursor, std::optional<int> option) const {
    if (!fits(cursor)) {
        return lost(cursor);
    }
    const std::vector<Step>& steps = program().find(cursor.node)->steps;
    if (cursor.step == static_cast<int>(steps.size()) || steps[cursor.step].kind != Step::Kind::options) {
        return fail(ErrorCode::bad_value, "there is nothing to choose now");
    }
    const Step& group = steps[cursor.step];
    if (option && (*option < 0 || *option >= static_cast<int>(group.wordings.size()))) {
        return fail(ErrorCode::out_of_range, "there are only {} options", group.wordings.size());
    }
    cursor.step = option ? group.wordings[*option].target : group.target;
    return {};
}

bool Script::offers_next(const Cursor& cursor) const {
    int patience = 500;
    return fits(cursor) && leads_to_options(program(), *program().find(cursor.node), cursor.step, patience);
}

Result<bool> Script::holds(std::size_t condition, Memory& memory, const Host& host) const {
    if (condition >= program().tests.size()) {
        return fail(ErrorCode::out_of_range, "there is no condition {}", condition);
    }
    const Test& test = program().tests[condition];
    try {
        int work = 0;
        return Evaluator{program(), memory, host, work}.holds(test.expression);
    } catch (const Mistake& mistake) {
        return fail(mistake.code, "{}: {}", test.where, mistake.cause);
    }
}

}  // namespace wildseed::yarn
