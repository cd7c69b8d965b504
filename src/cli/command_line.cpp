#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <functional>
#include <new>

#include "cli/commands.hpp"
#include "cli/flow.hpp"
#include "cli/front.hpp"
#include "cli/output.hpp"
#include "cli/talk.hpp"
#include "cli/towns.hpp"
#include "cli/values.hpp"
#include "cli/voxel_commands.hpp"
#include "core/content.hpp"
#include "core/model.hpp"
#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "core/text.hpp"
#include "editor/editor.hpp"
#include "exports/kinds.hpp"

namespace wildseed::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongUsage = 2;

constexpr int kMostThreads = 1024;
constexpr int kMostBenchSeconds = 3600;
constexpr int kMostDuelMatches = 1000;

struct Arguments {
    GameOptions game;
    EditOptions edit;
    ShotOptions shot;
    ExportOptions exports;
    ListOptions list;
    InfoOptions info;
    ConvertOptions convert;
    ShatterOptions shatter;
    BenchOptions bench;
    FlowOptions flow;
    TalkOptions talk;
    DuelsOptions duels;
    TownsOptions towns;
    std::string content;
    int threads = 0;
    SimdLevel simd = SimdLevel::best;
    std::function<Result<>()> run = [this] { return run_title(game); };
};

/// `parse` turns text into a result that can be assigned to `target`.
template <class Target, class Parse>
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& shape, Target& target,
                       Parse parse, const std::string& help) {
    const auto read = [name, parse, &target](const CLI::results_t& given) {
        const auto value = parse(given.back());
        if (!value) {
            throw CLI::ValidationError(fmt::format("{} {}: {}", name, given.back(), value.error().message));
        }
        target = *value;
        return true;
    };
    return command.add_option(name, read, help)->type_name(shape);
}

Result<std::string> some_text(std::string_view text) {
    if (trim(text).empty()) {
        return fail(ErrorCode::bad_value, "expected some text, not an empty value");
    }
    return std::string(text);
}

auto whole(int least, int most) {
    return [=](std::string_view text) { return parse_whole(text, least, most); };
}

auto real(double least, double most) {
    return [=](std::string_view text) { return parse_real(text, least, most); };
}

template <class Enum, class Target>
void add_choice(CLI::App& command, const std::string& name, std::span<const std::string_view> names, Target& target,
                const std::string& help) {
    const auto parse = [names](std::string_view text) {
        return parse_choice(text, names).map([](std::size_t index) { return static_cast<Enum>(index); });
    };
    add_value(command, name, fmt::format("{}", fmt::join(names, "|")), target, parse, help);
}

Result<std::string> kind_name(std::string_view text) {
    const std::vector<std::string_view> names = kind_names();
    const Result<std::size_t> index = parse_choice(text, names);
    for (const Kind& kind : index ? std::span<const Kind>() : kinds()) {
        if (std::ranges::count(profile_names(kind.profile_kind), lower_case(trim(text))) > 0) {
            return fail(ErrorCode::bad_value, "that is a profile; write {} --profile {}", kind.name, text);
        }
    }
    return index.map([&](std::size_t found) { return std::string(names[found]); });
}

Result<std::string> listed_name(std::string_view text) {
    return lower_case(trim(text)) == Rules::kKind ? std::string(Rules::kKind) : kind_name(text);
}

void add_repeated(CLI::App& command, const std::string& name, const std::string& shape,
                  std::vector<std::string>& values, const std::string& help) {
    const auto read = [&values](const CLI::results_t& given) {
        values = given;
        return true;
    };
    command.add_option(name, read, help + "; may be repeated")->type_name(shape)->take_all();
}

void add_overrides(CLI::App& command, std::vector<std::string>& overrides) {
    add_repeated(command, "--set", "KEY=VALUE", overrides, "Change one field of the profile");
}

template <class Options>
CLI::App& add_command(CLI::App& app, Arguments& arguments, const std::string& name, const Options& options,
                      Result<> (*run)(const Options&), const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help)->callback([&arguments, &options, run] {
        arguments.run = [&options, run] { return run(options); };
    });
    add_value(command, "--content", "DIR", arguments.content, some_text,
              "DIR/KIND/NAME.toml replaces or adds to the built-in profiles");
    return command;
}

void add_generator_flags(CLI::App& command, Arguments& arguments, SeedOption& seed, std::string_view usual = "1") {
    add_value(command, "--seed", "TEXT", seed.text, some_text,
              fmt::format("A number or any text (default: {})", usual));
    add_value(command, "--threads", "N", arguments.threads, whole(0, kMostThreads),
              "Never changes the result (default: 0, one for each core)");
    add_choice<SimdLevel>(command, "--simd", kSimdLevelNames, arguments.simd, "Never changes the result");
}

void add_game_flags(CLI::App& command, GameOptions& game, std::string_view time, std::string_view quality) {
    add_value(command, "--at", "X,Z", game.at, parse_place, "Where to stand, in metres (default: the spawn)");
    add_value(command, "--time", "HH:MM", game.time, parse_time, fmt::format("Time of day (default: {})", time));
    add_value(command, "--size", "WxH", game.size, parse_size, "In pixels (default: 1280x720)");
    add_choice<Quality>(command, "--quality", kQualityNames, game.quality, fmt::format("Default: {}", quality));
    add_choice<Sky>(command, "--weather", kSkyNames, game.weather, "Holds the weather (default: changing)");
    add_choice<Mode>(command, "--mode", kModeNames, game.mode, "Which game (default: wilds)");
    add_value(command, "--floor", "N", game.floor, whole(1, 99),
              "The Depths: the floor that a run starts on (default: 1)");
}

void add_playing(CLI::App& command, Arguments& arguments, std::string_view usual_seed) {
    add_generator_flags(command, arguments, arguments.game.seed, usual_seed);
    add_game_flags(command, arguments.game, "10:00", "as in the settings, or chosen for the graphics device");
    add_value(command, "--avatar", "NAME|FILE", arguments.game.avatar, some_text,
              "Who you are: a race, a character profile or a .vrm (default: human)");
    add_choice<Difficulty>(command, "--difficulty", kDifficultyNames, arguments.game.difficulty,
                           "Default: normal; a dreamer can fly");
    add_choice<front::Opponent>(command, "--opponent", front::kOpponentNames, arguments.game.opponent,
                                "The Front: who leads red; it skips the lobby (default: captain)");
    add_value(command, "--world", "FILE", arguments.game.world, some_text,
              "A save to open, or to make; without one nothing is stored");
}

void add_edit(CLI::App& app, Arguments& arguments) {
    EditOptions& edit = arguments.edit;
    CLI::App& command = add_command(app, arguments, "edit", edit, run_edit, "Shape profiles in a window");
    add_value(command, "FILE", "", edit.file, some_text, "A profile, a built-in one such as tree/oak, or a .vox");
    add_generator_flags(command, arguments, edit.seed);
    add_value(command, "--size", "WxH", edit.size, parse_size, "Of the window (default: most of the display)");
    add_value(command, "--scale", "FACTOR", edit.scale, real(editor::kLeastScale, editor::kMostScale),
              "Of text and controls (default: the display's)");
    add_choice<Quality>(command, "--quality", kQualityNames, edit.quality, "Default: chosen for the graphics device");
}

void add_shot(CLI::App& app, Arguments& arguments) {
    ShotOptions& shot = arguments.shot;
    CLI::App& command =
        add_command(app, arguments, "shot", shot, run_shot, "Render the world or a profile, with no display");
    add_value(command, "FILE", "", shot.file, some_text,
              "A profile; a built-in one, as tree/oak or character/elf; or a .gltf, .glb, .vrm, .vrma or .vox");
    add_value(command, "--out", "F.png", shot.out, some_text, "The picture to write")->required();
    add_generator_flags(command, arguments, shot.game.seed);
    add_game_flags(command, shot.game, "12:00", "high");
    add_value(command, "--yaw", "DEGREES", shot.yaw, real(-36000.0, 36000.0), "0 looks along -Z, 90 along -X");
    add_value(command, "--pitch", "DEGREES", shot.pitch, real(-90.0, 90.0), "Above the horizon");
    add_value(command, "--altitude", "METRES", shot.altitude, real(0.1, 5000.0),
              "Above the ground or water (default: the player's eyes)");
    add_value(command, "--town", "N", shot.town, whole(0, kMostTownsListed - 1),
              "Arrive in a settlement: 0 is Hearth, and wildseed towns lists the rest");
    add_value(command, "--level", "0..3", shot.level, whole(0, 3), "FILE's level of detail; 3 is the impostor");
    add_value(command, "--cutaway", "1..4", shot.cutaway, whole(1, 4), "Buildings: look down into this storey");
    add_overrides(command, shot.overrides);
    FigureShotOptions& figure = shot.figure;
    add_repeated(command, "--clip", "NAME|FILE", figure.clips,
                 "Figures: a built-in clip, one of FILE's own, or a .vrma");
    add_value(command, "--seconds", "S", figure.seconds, real(0.0, 600.0),
              "Figures: the moment in the clip, or of the last frame. The Front: of the battle");
    add_value(command, "--frames", "N", figure.frames, whole(1, 48), "Figures: a strip of N moments of the clip");
    add_value(command, "--sides", "N", figure.sides, whole(1, 12),
              "Figures: from N sides; 3 is front, three-quarter and profile");
    add_value(command, "--count", "N", figure.count, whole(1, 48),
              "Characters and buildings: a line-up of N seeds in a row");
    command.add_flag("--face", figure.face, "Figures: a close-up");
    command.add_flag("--no-subsurface", figure.no_subsurface, "Characters: no light under the skin, for comparison");
}

void add_export(CLI::App& app, Arguments& arguments) {
    ExportOptions& options = arguments.exports;
    CLI::App& command = add_command(app, arguments, "export", options, run_export, "Generate an asset");
    add_value(command, "KIND", fmt::format("{}", fmt::join(kind_names(), "|")), options.kind, kind_name,
              "What to generate")
        ->required();
    add_value(command, "--out", "FILE", options.out, some_text, "Its extension picks the format")->required();
    add_value(command, "--profile", "NAME|FILE", options.profile, some_text, "See wildseed list KIND");
    add_overrides(command, options.overrides);
    add_value(command, "--count", "N", options.count, whole(1, kMostExports),
              "Export N seeds in a row; {} in --out becomes each seed");
    add_generator_flags(command, arguments, options.seed);
    ExportExtent& extent = options.extent;
    add_value(command, "--at", "X,Z", extent.at, parse_place, "Noise, terrain and region: the corner (default: 0,0)");
    add_value(command, "--size", "METRES", extent.size, real(1.0, kMostExportMetres),
              "Terrain and region: the side (default: 512 and 256)");
    add_value(command, "--samples", "N", extent.samples, whole(1, kMostExportSamples),
              "Noise, terrain and region: along each side (default: 512, 513, one a metre)");
    add_value(command, "--level", "0..2", extent.level, whole(0, kDetailLevels - 1),
              "Models and regions: only this level of detail");
    add_value(command, "--range", "MIN,MAX", extent.range, parse_range, ".png and .r16: what 0 and 65535 stand for");
    add_value(command, "--seconds", "S", extent.seconds, real(kLeastExportSeconds, kMostExportSeconds),
              "Music: the length, up to 3600 (default: 120)");
    command.add_flag("--no-masks", extent.no_masks, "Terrain: leave out a height map's ground masks");
}

void add_list(CLI::App& app, Arguments& arguments) {
    ListOptions& list = arguments.list;
    CLI::App& command =
        add_command(app, arguments, "list", list, run_list, "List kinds, or a kind's profiles and fields");
    CLI::Option* kind = add_value(command, "KIND", "", list.kind, listed_name, "Leave out to list the kinds");
    CLI::Option* profile =
        add_value(command, "--profile", "NAME|FILE", list.profile, some_text, "Show this profile's values");
    command.add_flag("--toml", list.toml, "Print the profile as a file")->needs(profile->needs(kind));
    command.add_flag("--markdown", list.markdown, "Print the reference page of all fields")->excludes(kind);
}

void add_info(CLI::App& app, Arguments& arguments) {
    InfoOptions& info = arguments.info;
    CLI::App& command = add_command(app, arguments, "info", info, run_info, "Load a model and print its facts");
    add_value(command, "FILE", "", info.file, some_text, "A .gltf, .glb, .vrm, .vrma or .vox")->required();
    command.add_flag("--json", info.json, "Print one JSON object");
}

void add_voxel_commands(CLI::App& app, Arguments& arguments) {
    const auto add_files = [](CLI::App& command, ConvertOptions& files, const std::string& out,
                              const std::string& help) {
        add_value(command, "IN", "", files.in, some_text, "A MagicaVoxel .vox")->required();
        add_value(command, out, "FILE", files.out, some_text, help)->required();
        add_value(command, "--voxel-size", "METRES", files.voxel_size, real(kLeastVoxelMetres, kMostVoxelMetres),
                  "In a .glb (default: 0.1)");
    };
    add_files(add_command(app, arguments, "convert", arguments.convert, run_convert, "Turn a .vox into .glb or .vox"),
              arguments.convert, "OUT", "A .glb or .vox");
    ShatterOptions& shatter = arguments.shatter;
    CLI::App& command = add_command(app, arguments, "shatter", shatter, run_shatter, "Fracture a .vox into pieces");
    add_files(command, shatter.files, "--out", "A .glb, .vox or .json");
    add_value(command, "--pieces", "N", shatter.pieces, whole(1, kMostShatterSeeds),
              "Seeds to grow pieces from; parts that none reaches are pieces too")
        ->required();
    add_generator_flags(command, arguments, shatter.seed);
}

void add_bench(CLI::App& app, Arguments& arguments) {
    BenchOptions& bench = arguments.bench;
    CLI::App& command = add_command(app, arguments, "bench", bench, run_bench, "Measure fixed scenes of the real game");
    add_choice<BenchScene>(command, "SCENE", kBenchSceneNames, bench.scene, "Default: all of them");
    add_value(command, "--size", "WxH", bench.size, parse_size, "Default: 1920x1080, or 640x360 in software");
    add_choice<Quality>(command, "--quality", kQualityNames, bench.quality, "Default: chosen for the graphics device");
    add_value(command, "--seconds", "S", bench.seconds, whole(1, kMostBenchSeconds),
              "Of game time (default: 300; 240 for match; 20 for town; 10 for view, crowd and front)");
    command.add_flag("--json", bench.json, "Print one JSON object");
    add_generator_flags(command, arguments, bench.seed);
}

void add_flow(CLI::App& app, Arguments& arguments) {
    FlowOptions& flow = arguments.flow;
    CLI::App& command =
        add_command(app, arguments, "flow", flow, run_flow, "Build a flow field on a map and follow it");
    add_value(command, "FILE", "", flow.file, some_text, "A Moving AI .map")->required();
    add_value(command, "--from", "X,Y", flow.from, parse_cell, "The start; 0,0 is the top left")->required();
    add_value(command, "--to", "X,Y", flow.to, parse_cell, "The goal")->required();
    add_value(command, "--radius", "CELLS", flow.radius, real(0.0, 64.0), "Of the walker (default: it fits one cell)");
    command.add_flag("--json", flow.json, "Print one JSON object");
    add_value(command, "--out", "F.png", flow.out, some_text, "A picture of the field and the path");
    add_generator_flags(command, arguments, arguments.game.seed);
}

void add_talk(CLI::App& app, Arguments& arguments) {
    TalkOptions& talk = arguments.talk;
    CLI::App& command = add_command(app, arguments, "talk", talk, run_talk, "Play a dialogue in the terminal");
    add_value(command, "FILE", "", talk.file, some_text, "A .yarn script")->required();
    add_value(command, "--start", "NODE", talk.start, some_text, "The first node (default: Start)");
    command.add_flag("--json", talk.json, "Print one JSON object for each line, command and choice");
    add_generator_flags(command, arguments, talk.seed);
}

void add_towns(CLI::App& app, Arguments& arguments) {
    TownsOptions& towns = arguments.towns;
    CLI::App& command = add_command(app, arguments, "towns", towns, run_towns, "List the settlements of a world");
    add_value(command, "--at", "X,Z", towns.at, parse_place, "List those nearest to here (default: Hearth)");
    add_value(command, "--count", "N", towns.count, whole(1, kMostTownsListed), "Default: 20");
    command.add_flag("--json", towns.json, "Print one JSON array");
    add_generator_flags(command, arguments, towns.seed);
}

void add_duels(CLI::App& app, Arguments& arguments) {
    DuelsOptions& duels = arguments.duels;
    CLI::App& command = add_command(app, arguments, "duels", duels, run_duels, "Print which toy beats which");
    add_value(command, "--matches", "N", duels.matches, whole(1, kMostDuelMatches),
              "Also play the computer against itself on N seeds in a row, at each pair of strengths");
    add_generator_flags(command, arguments, duels.seed);
}

/// CLI11 only lists the words it did not expect, so name the likely slip.
std::string explain(CLI::App& app, const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const std::vector<std::string> extra = app.remaining(true);
    if (!chosen.empty()) {
        const std::string problem = extra.empty() ? error.what() : fmt::format("unexpected argument {}", extra.front());
        return fmt::format("{} (see wildseed {} --help)", problem, chosen.front()->get_name());
    }
    if (extra.empty()) {
        return error.what();
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    return fmt::format("{} is not a command; start with one of {}", extra.front(), fmt::join(names, ", "));
}

/// Last first, as CLI11 wants them. Flags with no command are play's.
std::vector<std::string> words_of(std::span<const char* const> given) {
    std::vector<std::string> words(given.rbegin(), given.rend());
    if (!words.empty() && words.back().starts_with("--") && words.back() != "--help" && words.back() != "--version") {
        words.emplace_back("play");
    }
    return words;
}

int parse_and_run(int argc, const char* const* argv) {
    Arguments arguments;
    CLI::App app("An endless world grown from a seed. With no command, it opens the title screen.", "wildseed");
    app.set_version_flag("--version", "wildseed " WILDSEED_VERSION);
    app.require_subcommand(0, 1);
    app.option_defaults()->take_last();
    app.get_formatter()->column_width(36);
    add_playing(add_command(app, arguments, "play", arguments.game, run_play, "Play in a window"), arguments, "random");
    CLI::App& title = add_command(app, arguments, "title", arguments.game, run_title, "Open the title screen");
    add_value(title, "--size", "WxH", arguments.game.size, parse_size, "In pixels (default: 1280x720)");
    add_choice<Quality>(title, "--quality", kQualityNames, arguments.game.quality, "Default: as in the settings");
    add_edit(app, arguments);
    add_shot(app, arguments);
    add_export(app, arguments);
    add_list(app, arguments);
    add_info(app, arguments);
    add_voxel_commands(app, arguments);
    add_playing(
        add_command(app, arguments, "drive", arguments.game, run_drive, "Play over JSON lines, with no display"),
        arguments, "1");
    add_bench(app, arguments);
    add_flow(app, arguments);
    add_talk(app, arguments);
    add_duels(app, arguments);
    add_towns(app, arguments);
    try {
        app.parse(words_of({argv + std::min(argc, 1), argv + argc}));
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        say(explain(app, error));
        return kWrongUsage;
    }

    set_thread_count(arguments.threads);
    set_simd_level(arguments.simd);
    if (const Result<> done = set_content_folder(arguments.content).and_then(arguments.run); !done) {
        say(done.error().message);
        return kFailure;
    }
    return 0;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    try {
        return parse_and_run(argc, argv);
    } catch (const std::bad_alloc&) {
        say("out of memory");
    } catch (const std::exception& error) {
        say(error.what());
    }
    return kFailure;
}

}  // namespace wildseed::cli
