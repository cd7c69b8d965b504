#include "cli/talk.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "cli/json_output.hpp"
#include "core/text.hpp"
#include "game/story/cues.hpp"
#include "sim/dialogue/script_file.hpp"

namespace wildseed::cli {
namespace {

OrderedJson event_of(const yarn::Beat& beat) {
    if (const auto* line = std::get_if<yarn::Line>(&beat)) {
        return {{"line", line->text}};
    }
    if (const auto* command = std::get_if<yarn::Command>(&beat)) {
        return {{"command", command->text}};
    }
    if (const auto* options = std::get_if<yarn::Options>(&beat)) {
        OrderedJson list = OrderedJson::array();
        for (const yarn::Option& option : *options) {
            list.push_back({{"text", option.line.text}, {"available", option.available}});
        }
        return {{"options", list}};
    }
    return {{"stop", true}};
}

std::string transcript_of(const yarn::Beat& beat) {
    if (const auto* line = std::get_if<yarn::Line>(&beat)) {
        return line->text + "\n";
    }
    if (const auto* command = std::get_if<yarn::Command>(&beat)) {
        return "<<" + command->text + ">>\n";
    }
    std::string text;
    if (const auto* options = std::get_if<yarn::Options>(&beat)) {
        int number = 0;
        for (const yarn::Option& option : *options) {
            text += fmt::format("  {}. {}{}\n", ++number, option.line.text, option.available ? "" : " (not available)");
        }
        text += std::ranges::none_of(*options, &yarn::Option::available) ? "  0. Go on\n" : "";
    }
    return text;
}

/// Counting from 0, or none if none is available.
Result<std::optional<int>> choice_in(std::string_view answer, const yarn::Options& options) {
    const int number = parse_number<int>(trim(answer)).value_or(-1);
    if (std::ranges::none_of(options, &yarn::Option::available)) {
        if (number != 0) {
            return fail(ErrorCode::bad_value, "no option is available, so the choice must be 0, not \"{}\"",
                        trim(answer));
        }
        return std::optional<int>();
    }
    if (number < 1 || number > static_cast<int>(options.size())) {
        return fail(ErrorCode::bad_value, "expected a choice from 1 to {}, not \"{}\"", options.size(), trim(answer));
    }
    if (!options[number - 1].available) {
        return fail(ErrorCode::bad_value, "option {} is not available", number);
    }
    return std::optional(number - 1);
}

/// Someone at a terminal is asked again after a slip; a program is not.
Result<std::optional<int>> ask_choice(const yarn::Options& options) {
    while (true) {
        std::array<char, 256> answer{};
        if (!std::cin.getline(answer.data(), answer.size())) {
            return fail(ErrorCode::io, "expected a choice, but {}",
                        std::cin.eof() ? "the input has ended" : "the line of input is too long");
        }
        auto choice = choice_in(answer.data(), options);
        if (choice || isatty(STDIN_FILENO) == 0) {
            return choice;
        }
        say(choice.error().message);
    }
}

}  // namespace

Result<> run_talk(const TalkOptions& options) {
    const yarn::Vocabulary vocabulary{.functions = stage_vocabulary().functions};
    const Result<yarn::Script> script = yarn::load_script(options.file, vocabulary);
    if (!script) {
        return fail(script);
    }
    Result<yarn::Cursor> cursor = script->start(options.start);
    if (!cursor) {
        return fail(cursor.error().code, "{}: {}", options.file, cursor.error().message);
    }
    const yarn::Host host = yarn::idle_host(vocabulary);
    yarn::Memory memory{.dice = options.seed.value().derive("dice").value};
    while (true) {
        const Result<yarn::Beat> beat = script->advance(*cursor, memory, host);
        Result<> going = beat.and_then([&](const yarn::Beat& one) {
            return options.json ? print_json(event_of(one)) : print(transcript_of(one));
        });
        if (const auto* offered = going ? std::get_if<yarn::Options>(&*beat) : nullptr) {
            going = ask_choice(*offered).and_then(
                [&](std::optional<int> choice) { return script->choose(*cursor, choice); });
        }
        if (!going || std::holds_alternative<yarn::Stop>(*beat)) {
            return going;
        }
    }
}

}  // namespace wildseed::cli
