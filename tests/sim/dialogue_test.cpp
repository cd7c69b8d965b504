#include "sim/dialogue/dialogue.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "public_data.hpp"
#include "scratch_folder.hpp"
#include "sim/dialogue/limits.hpp"
#include "sim/dialogue/script_file.hpp"

namespace wildseed::yarn {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;

Result<Script> script_of(std::string text, const Vocabulary& vocabulary = {}) {
    const Source source{"a.yarn", std::move(text)};
    return Script::compile(std::span(&source, 1), vocabulary);
}

/// Its body begins on line 3.
std::string node_of(std::string_view body) {
    return fmt::format("title: Start\n---\n{}\n===\n", body);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

/// Its lines, apart by "|", with the last option always chosen; or its error.
std::string played(const Result<Script>& script, Memory memory = {}) {
    Result<Cursor> cursor = script.and_then([](const Script& one) { return one.start("Start"); });
    std::string said;
    for (int beats = 0; cursor && beats < 2000; ++beats) {
        const Result<Beat> beat = script->advance(*cursor, memory);
        if (!beat || std::holds_alternative<Stop>(*beat)) {
            return beat ? said : beat.error().message;
        }
        if (const auto* line = std::get_if<Line>(&*beat)) {
            said += (said.empty() ? "" : "|") + line->text;
        } else if (const auto* options = std::get_if<Options>(&*beat)) {
            EXPECT_TRUE(script->choose(*cursor, static_cast<int>(options->size()) - 1));
        }
    }
    return cursor ? said : cursor.error().message;
}

std::string said_by(std::string_view body) {
    return played(script_of(node_of(body)));
}

template <class Kind>
Kind first_of(std::string_view body) {
    const Script script = script_of(node_of(body)).value();
    Cursor cursor = script.start("Start").value();
    Memory memory;
    return std::get<Kind>(script.advance(cursor, memory).value());
}

/// The text, and then each mark's name with the text that it covers.
std::string marked(std::string_view body) {
    const auto line = first_of<Line>(body);
    std::string text = line.text;
    for (const Mark& mark : line.marks) {
        text += fmt::format(" {}@{}({})", mark.name, mark.from, line.text.substr(mark.from, mark.to - mark.from));
    }
    return text;
}

Vocabulary harness_vocabulary() {
    return {.functions = {{"assert", {{Type::flag}, Type::flag}},
                          {"add_three_operands", {std::vector(3, Type::number), Type::number}},
                          {"dummy_bool", {{}, Type::flag}},
                          {"dummy_number", {{}, Type::number}},
                          {"dummy_string", {{}, Type::text}}}};
}

Result<Value> harness_answer(const std::string& name, std::span<const Value> given) {
    if (name == "assert" && given[0].number == 0.0) {
        return fail(ErrorCode::bad_value, "an assertion failed");
    }
    if (name == "add_three_operands") {
        return Value::of_number(given[0].number + given[1].number + given[2].number);
    }
    if (name == "dummy_string") {
        return Value::of_text("string");
    }
    return name == "dummy_number" ? Value::of_number(1.0) : Value::of_flag(true);
}

/// As a test plan would put it.
std::string plan_words(const Result<Beat>& beat) {
    if (!beat) {
        return beat.error().message;
    }
    if (const auto* line = std::get_if<Line>(&*beat)) {
        return "line: `" + line->text + "`";
    }
    if (const auto* command = std::get_if<Command>(&*beat)) {
        return "command: `" + command->text + "`";
    }
    std::string text;
    if (const auto* options = std::get_if<Options>(&*beat)) {
        for (const Option& option : *options) {
            text += "option: `" + option.line.text + (option.available ? "`" : "` [disabled]");
        }
    }
    return text.empty() ? "stop" : text;
}

struct PlanFollower {
    Script script;
    Cursor cursor = script.start("Start").value();
    Memory memory;
    std::string options;
    int checked = 0;

    std::string next() { return plan_words(script.advance(cursor, memory, harness_answer)); }

    void follow(std::string_view step) {
        if (step == "---") {
            cursor = script.start("Start").value();
        } else if (step.starts_with("set: ")) {
            const std::string_view value = step.substr(step.find("= ") + 2);
            const std::optional<double> number = parse_number<double>(value);
            memory.variables[std::string(step.substr(5, step.find(" =") - 5))] =
                number ? Value::of_number(*number) : Value::of_flag(value == "true");
        } else if (step.starts_with("option: ")) {
            options += step;
            ++checked;
        } else if (step.starts_with("select: ")) {
            EXPECT_EQ(next(), std::exchange(options, {}));
            const int number = parse_number<int>(step.substr(8)).value_or(-1);
            EXPECT_TRUE(script.choose(cursor, number == 0 ? std::nullopt : std::optional(number - 1)));
        } else if (step == "line: *") {
            EXPECT_THAT(next(), StartsWith("line: "));
            ++checked;
        } else if (!step.empty()) {
            EXPECT_EQ(next(), step);
            checked += step == "stop" ? 0 : 1;
        }
    }
};

TEST(Yarn, PassesYarnSpinnersOwnCases) {
    SKIP_WITHOUT_PUBLIC_DATA();
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(public_data() / "yarn/cases")) {
        if (entry.path().extension() != ".yarn") {
            continue;
        }
        SCOPED_TRACE(entry.path().filename().string());
        const Result<Script> script = load_script(entry.path(), harness_vocabulary());
        ASSERT_TRUE(script) << script.error().message;
        PlanFollower follower{*script};
        std::ifstream plan(std::filesystem::path(entry.path()).replace_extension(".testplan"));
        for (std::string line; std::getline(plan, line);) {
            const std::size_t comment = line.find('#', line.starts_with('#') ? 0 : line.rfind('`') + 1);
            follower.follow(trim(std::string_view(line).substr(0, comment)));
        }
        checked += follower.checked;
    }
    EXPECT_EQ(checked, 285);
}

TEST(Yarn, RefusesWhatYarnSpinnerRefuses) {
    SKIP_WITHOUT_PUBLIC_DATA();
    std::map<std::string, std::string> lines;
    for (const auto& entry : std::filesystem::directory_iterator(public_data() / "yarn/must-fail")) {
        const Result<Script> script = load_script(entry.path(), {});
        ASSERT_FALSE(script) << entry.path();
        lines[entry.path().stem()] = script.error().message.substr(entry.path().string().size(), 3);
    }
    EXPECT_THAT(lines, testing::ElementsAre(Pair(StartsWith("Commands"), ":3:"), Pair(StartsWith("Decl"), ":4:"),
                                            Pair(StartsWith("Jumps"), ":5:"), Pair(HasSubstr("Body"), ":1:"),
                                            Pair(HasSubstr("Unique"), ":5:"), Pair(StartsWith("Option"), ":4:"),
                                            Pair(StartsWith("Set"), ":3:"), Pair(StartsWith("Variables"), ":6:")));
}

TEST(Yarn, TakesTheFirstBranchThatHolds) {
    for (const auto& [n, said] : {std::pair{1, "one|end"}, {2, "few|end"}, {3, "few|three|end"}, {9, "many|end"}}) {
        EXPECT_EQ(said_by(fmt::format("<<set $n = {}>>\n<<if $n == 1>>\none\n<<elseif $n < 4>>\nfew\n<<if $n is 3>>\n"
                                      "three\n<<endif>>\n<<elseif $n < 5>>\nnever\n<<else>>\nmany\n<<endif>>\nend",
                                      n)),
                  said);
    }
    EXPECT_EQ(said_by("a <<if false>>\nb <<if true>>\n<<stop>>\nc"), "b");
}

TEST(Yarn, OperatorsBindAsInYarnSpinner) {
    EXPECT_EQ(said_by("{true or true and false} {true or (true and false)} {false and false || true}"),
              "False True True");
    EXPECT_EQ(said_by("{true xor true} {true ^ false} {not true and false} {!(1 > 2) == true}"),
              "False True False True");
    EXPECT_EQ(said_by("{2 + 3 * 4 - 6 / 3 % 4} {10 - 3 - 2} {-2 * -3} {1 < 2 == 2 gte 3} {-7 % 3}"), "12 5 6 False -1");
    EXPECT_EQ(said_by("{0.1 + 0.2} {0.1 + 0.2 == 0.3} {0.1 + 0.2 > 0.3} {-0} {1000000 * 1000000}"),
              "0.3 True False 0 1000000000000");
    EXPECT_EQ(said_by("<<set $n to 17>><<set $n %= 5>>\n<<set $s += \"a\\\"\">>\n{$n} {$s + $s}"), "2 a\"a\"");
    EXPECT_EQ(said_by("{false and 1 / 0 > 1}"), "False");
}

TEST(Yarn, HasTheBuiltInFunctions) {
    EXPECT_EQ(said_by("{round(2.6)} {round(-2.4)} {round_places(3.14159, 2)} {floor(-1.5)} {ceil(-1.5)} {int(-1.7)}"),
              "3 -2 3.14 -2 -1 -1");
    EXPECT_EQ(said_by("{inc(2)} {inc(2.2)} {dec(2)} {dec(2.2)} {decimal(4.51)} {min(3, 2)} {max(3, 2)}"),
              "3 3 1 2 0.51 2 3");
    EXPECT_EQ(said_by(R"({string(1) + string(true)} {number("2.5") * 2} {number(true)} {bool("False")} {bool(3)} )"
                      R"({format_invariant(4.51)} {visited("Nowhere")})"),
              "1True 5 1 False True 4.51 False");
}

TEST(Yarn, DiceCoverTheirRangeAndFollowTheMemory) {
    const auto script =
        script_of(node_of("{dice(3)} {random_range(-1, 0)} {floor(random() * 2)} "
                          "{floor(random_range_float(4, 6))}"));
    std::set<std::string> seen;
    for (std::uint64_t dice = 0; dice < 400; ++dice) {
        const std::string said = played(script, {.dice = dice});
        EXPECT_THAT(said, ContainsRegex("^[123] (-1|0) [01] [45]$"));
        EXPECT_EQ(said, played(script, {.dice = dice}));
        seen.insert(said);
    }
    EXPECT_EQ(seen.size(), 24);
}

TEST(Yarn, MarkupCoversRanges) {
    EXPECT_EQ(marked("é [a]b [c]d[/a] e[/c]"), "é b d e a@3(b d) c@5(d e)");
    EXPECT_EQ(marked("[a]x[b]y[/]z"), "xyz a@0(xy) b@1(y)");
    EXPECT_EQ(marked("[a]x[a]y[/a]z[/a]"), "xyz a@0(xyz) a@1(y)");
    EXPECT_EQ(marked("a [p/] b[q/] c [r trimwhitespace=false/] d [s/] #t"), "a b c  d p@2() q@3() r@6() s@8()");
    EXPECT_EQ(marked("[nomarkup][a]{1}[/b][/nomarkup] [c]d[/c]"), "[a]1[/b] d c@9(d)");
    EXPECT_THAT(
        first_of<Line>(R"([wave=2 size={1 + 1} name="a \"b\" #{3}" on=true/]x)").marks.at(0).properties,
        testing::ElementsAre(Pair("name", "a \"b\" #3"), Pair("on", "true"), Pair("size", "2"), Pair("wave", "2")));
}

TEST(Yarn, MarkupChoosesWords) {
    for (const auto& [n, said] : {std::pair{1, "1st pie"},
                                  {2, "2nd pies"},
                                  {11, "11th pies"},
                                  {113, "113th pies"},
                                  {23, "23rd pies"},
                                  {101, "101st pies"}}) {
        EXPECT_EQ(said_by(fmt::format(R"([ordinal value={0} one="%st" two="%nd" few="%rd" other="%th"/] )"
                                      R"([plural value={{{0}}} one="pie" other="pies"/])",
                                      n)),
                  said);
    }
    EXPECT_EQ(said_by(R"([select value={1 < 2} true="yes" false="no"/] [select value=z a="x" other="%!"/])"), "yes z!");
}

TEST(Yarn, WhatFillsABlankStaysText) {
    const auto line = first_of<Line>("<<set $s = \"x: [b]{1} #t // <<c>>\">>\n{$s}");
    EXPECT_EQ(line.text, "x: [b]{1} #t // <<c>>");
    EXPECT_TRUE(line.marks.empty() && line.tags.empty() && line.speaker.empty());
}

TEST(Yarn, LinesHaveSpeakersAndTags) {
    const auto line = first_of<Line>("Old {\"Ζωή\"}:  Привет: мир #a:1#b  #c // d");
    EXPECT_EQ(line.speaker, "Old Ζωή");
    EXPECT_EQ(line.text.substr(line.body), "Привет: мир");
    EXPECT_THAT(line.tags, testing::ElementsAre("a:1", "b", "c"));
    EXPECT_EQ(first_of<Line>("It is 10:30").speaker, "");
    EXPECT_EQ(first_of<Line>("Note\\: this").speaker, "");
    EXPECT_THAT(first_of<Options>("-> a <<if true>> #x").at(0).line.tags, testing::ElementsAre("x"));
    const auto command = first_of<Command>(R"(<<give  "old key" {1 + 1} "">>)");
    EXPECT_THAT(command.words, testing::ElementsAre("give", "old key", "2", ""));
    EXPECT_EQ(command.where, "a.yarn:3");
}

TEST(Yarn, ReadsAnyLineEndsAndAByteOrderMark) {
    for (const std::string_view end : {"\n", "\r\n", "\r"}) {
        EXPECT_EQ(played(script_of(fmt::format("\xef\xbb\xbf#tag{0}title: Start // x{0}---{0}-> a{0}\tb{0}{0}"
                                               "        c{0}d{0}===",
                                               end))),
                  "b|c|d");
    }
}

TEST(Yarn, NamesTheLineOfAMistakeBeforePlay) {
    for (const auto& [body, message] : std::initializer_list<std::pair<std::string, const char*>>{
             {"a\n<<jump Strat>>", ":4: there is no node \"Strat\"; did you mean Start?"},
             {"<<if true>>\na", ":3: this <<if>> has no <<endif>>"},
             {"-> a\n  <<endif>>", ":4: <<endif>> has no <<if>>"},
             {"<<if true>>\n<<else>>\n<<elseif true>>\n<<endif>>", ":5: <<elseif>> cannot follow"},
             {"-> a\n-> b <<if 1>>", ":4: <<if>> needs a bool"},
             {"<<set $a = $b>>\n<<set $b = 1>>\n<<set $a = \"\">>", ":5: $a is a number"},
             {"{1 + \"a\"}", ":3: \"+\" cannot mix"},
             {"{true + true}", ":3: \"+\" needs numbers or strings"},
             {"{$typo}", ":3: nothing shows what $typo holds"},
             {"<<declare $a = 1>>\n<<declare $a = 1>>", ":4: $a is already declared, at a.yarn:3"},
             {"<<declare $a = 1 as string>>", ":3: $a is declared as"},
             {"{dise(6)}", ":3: there is no function dise; did you mean dice?"},
             {"{dice()}", ":3: dice takes 1 argument, not 0"},
             {"[sighs] Well", ":3: [sighs] is never closed"},
             {"a[/b]", ":3: [/b] closes nothing"},
             {"a \\q", ":3: expected one of"},
             {"a\ntitle: B\n---", ":5: another node begins"},
             {"a\ncaf\xe9", ":4: this is not UTF-8"},
             {"\xed\xa0\x80", ":3: this is not UTF-8"},
             {std::string("a\0b", 3), ":3: the control character"},
             {std::string(kMostLineBytes + 1, 'a'), ":3: the line is longer"},
             {"{" + repeated("(", 1000), ":3: an expression is nested"},
             {repeated("<<if true>>\n", 1000), ":67: options and <<if>> are nested"},
             {repeated("-> a\n", 101), ":103: a group has more than 100"},
             {std::string(kMostFileBytes, '\n'), ": it is larger than"}}) {
        const Result<Script> script = script_of(node_of(body));
        EXPECT_THAT(script ? "" : script.error().message, StartsWith(std::string("a.yarn") + message));
    }
}

TEST(Yarn, SaysWhatIsOfVersion3) {
    for (const char* body : {"<<detour A>>", "<<once>>", "a <<once>>", "<<enum Food>>", "<<return>>", "=> a",
                             "{Food.Apple}", "{.Apple}", "<<declare $a = 1 + $b>>", "a #shadow:b"}) {
        EXPECT_THAT(said_by(body), ContainsRegex("^a.yarn:3: .*version 3.*not supported")) << body;
    }
    EXPECT_THAT(played(script_of("title: A\nwhen: always\n---\n===")), ContainsRegex("^a.yarn:2: .*not supported"));
}

TEST(Yarn, StopsWithTheLineOfAMistakeInPlay) {
    for (const auto& [body, message] : {std::pair{"a\n{1 / 0}", ":4: division by zero"},
                                        {"-> a\n-> {1 % 0}", ":4: division by zero"},
                                        {R"(<<jump {"A" + "B"}>>)", ":3: there is no node \"AB\""},
                                        {"{number(\"x\")}", ":3: \"x\" is not a number"},
                                        {"{dice(0)}", ":3: there is no whole number"},
                                        {"<<jump Start>>", ":3: the script goes round and round"},
                                        {"<<wave>>\n<<jump Start>>", ":3: the script goes round and round"},
                                        {"<<set $s = $s + $s + \"a\">>\n<<jump Start>>", ":3: some text has grown"},
                                        {"<<set $n = $n * $n + 2>>\n<<jump Start>>", ":3: a number has grown"}}) {
        EXPECT_THAT(said_by(body), StartsWith(std::string("a.yarn") + message));
    }
    EXPECT_EQ(said_by("<<set $n += 1>>\n<<if $n < 20000>>\n<<jump Start>>\n<<endif>>\n{$n}"), "20000");
}

TEST(Yarn, AProgramChecksItsOwnWordsBeforePlay) {
    const Vocabulary vocabulary{
        .functions = {{"has", {{Type::text}, Type::flag}}},
        .check_command = [](auto words) { return words.size() == 2 && words[1] == "axe" ? "no such item" : ""; },
        .check_call = [](const auto&, auto given) { return given[0] == "axe" ? "no such thing" : ""; },
        .check_mark = [](const Mark& mark) { return mark.name == "b" ? "" : "no such mark"; }};
    EXPECT_EQ(played(script_of(node_of("<<give axe>>"), vocabulary)), "a.yarn:3: no such item");
    EXPECT_EQ(played(script_of(node_of("{has(\"axe\")}"), vocabulary)), "a.yarn:3: no such thing");
    EXPECT_EQ(played(script_of(node_of("[c/]x"), vocabulary)), "a.yarn:3: no such mark");
    EXPECT_EQ(played(script_of(node_of("<<give ax{1 + 1}>>\n[b]x[/b]"), vocabulary)), "x");

    const std::array sources{Source{"a.yarn", node_of("<<declare $met = true>>")}};
    const Script script = Script::compile(sources, vocabulary, {{{"b.toml:4", "$met and not has(\"key\")"}}}).value();
    Memory memory;
    EXPECT_EQ(script.holds(0, memory, idle_host(vocabulary)), true);
    EXPECT_FALSE(script.holds(1, memory));
    EXPECT_THAT(Script::compile(sources, {}, {{{"b.toml:4", "$met + 1"}}}).error().message, StartsWith("b.toml:4: "));
}

TEST(Yarn, SeesOptionsComingThroughJumpsAndBranches) {
    const auto offers = [](std::string_view body) {
        const Script script =
            script_of(node_of(body) + "title: Hub\n---\n-> a\n===\ntitle: Loop\n---\n<<jump Loop>>\n===").value();
        return script.offers_next(script.start("Start").value());
    };
    EXPECT_TRUE(offers("<<set $a = 1>>\n<<if $a > 1>>\n-> b\n<<endif>>\n<<jump Hub>>"));
    EXPECT_FALSE(offers("<<if true>>\nb\n<<endif>>\n<<jump Hub>>"));
    EXPECT_FALSE(offers("<<wave>>\n-> a"));
    EXPECT_FALSE(offers("<<jump Loop>>"));
}

TEST(Yarn, ACursorAndAMemoryFromASaveMayHoldAnything) {
    const Script script =
        script_of(node_of("<<declare $n = 4>>\n-> a\n  {$n}\n<<if $n > 1>>\n<<b>>\n<<endif>>")).value();
    const Cursor start = script.start("Start").value();
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): as a damaged save may hold.
    const Value of_no_type{static_cast<Type>(9)};
    for (const Value& value : {Value::of_text("x"), Value::of_number(std::nan("")), of_no_type}) {
        const Memory memory{{{"$n", value}}, {{"Start", std::numeric_limits<int>::max()}}};
        EXPECT_EQ(played(script, memory), "4");
        for (int step = -2; step < 12; ++step) {
            Cursor cursor{start.node, step, start.version, std::numeric_limits<int>::min()};
            Memory own = memory;
            const bool fits = script.fits(cursor);
            EXPECT_TRUE(fits || !script.offers_next(cursor));
            EXPECT_FALSE(script.choose(cursor, 1));
            EXPECT_EQ(script.advance(cursor, own).has_value(), fits);
        }
    }
    EXPECT_FALSE(script_of(node_of("changed")).value().fits(start));
    EXPECT_FALSE(Script().fits(start));
}

TEST(Yarn, DamagedScriptsFailCleanlyOrPlay) {
    const std::string whole = node_of(R"(<<declare $n = -1 as number>>
A: [b]é[/b] {$n + max(1, 2)} [plural value={$n} one="%" other="x"/] \# #t // c
-> B [p=1/] <<if not ($n > 2)>>
    <<set $n *= 2>><<wave "a b" {$n}>>
<<if visited("Start")>>
<<elseif $n == 1>>
<<jump {"Start"}>>
<<endif>>)");
    Rng rng(Seed{1});
    for (int round = 0; round < 3000; ++round) {
        std::string text = whole;
        for (int harms = 1 + rng.below(3); harms > 0; --harms) {
            const char byte = whole[rng.below(static_cast<int>(whole.size()))];
            const int at = rng.below(static_cast<int>(text.size()));
            const int cut = rng.below(4);
            text.replace(at, cut, rng.below(2), byte);
        }
        const Result<Script> script = script_of(text);
        EXPECT_TRUE(script || script.error().message.starts_with("a.yarn:")) << text;
        played(script);
    }
}

TEST(Yarn, AFileBorrowsWhatItLacksFromItsFolder) {
    const ScratchFolder folder;
    folder.write("a.yarn", node_of("{$name}\n<<jump Other>>"));
    EXPECT_THAT(played(load_script(folder / "a.yarn", {})), HasSubstr("a.yarn:4: there is no node"));
    folder.write("b.yarn", "title: Other\n---\n<<declare $name = \"Mira\">>\nb\n===");
    EXPECT_EQ(played(load_script(folder / "a.yarn", {})), "Mira|b");
}

}  // namespace
}  // namespace wildseed::yarn
