#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "client/bench/scene_run.hpp"
#include "core/quality.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "exports/export.hpp"
#include "game/wilds/wilds.hpp"

// What each subcommand is given, already checked flag by flag. An empty optional is a flag that was left out.
namespace wildseed::cli {

constexpr glm::ivec2 kDefaultPictureSize{1280, 720};

enum class Mode : std::uint8_t { wilds, depths, front };
constexpr std::array<std::string_view, 3> kModeNames{"wilds", "depths", "front"};

struct SeedOption {
    std::optional<std::string> text;

    [[nodiscard]] Seed value() const { return text ? Seed::parse(*text) : Seed{1}; }
};

struct GameOptions {
    SeedOption seed;
    std::optional<Mode> mode;
    std::optional<std::string> world;
    std::optional<std::string> avatar;
    std::optional<glm::dvec2> at;
    std::optional<int> floor;
    std::optional<front::Opponent> opponent;
    std::optional<DayClock> time;
    std::optional<Difficulty> difficulty;
    std::optional<Sky> weather;
    std::optional<glm::ivec2> size;
    std::optional<Quality> quality;

    [[nodiscard]] WildsStart start() const {
        return {at, time.value_or(WildsStart{}.clock), difficulty.value_or(Difficulty::normal),
                weather.value_or(Sky::changing),
                mode == Mode::depths ? std::optional(RunStart{.depth = floor.value_or(1)}) : std::nullopt};
    }

    /// Refuses the flags of one mode in another.
    [[nodiscard]] Result<> check_supported() const {
        if (opponent && mode != Mode::front) {
            return fail(ErrorCode::bad_value, "--opponent needs --mode front");
        }
        if (floor && mode != Mode::depths) {
            return fail(ErrorCode::bad_value, "--floor needs --mode depths");
        }
        return {};
    }
};

struct FigureShotOptions {
    std::vector<std::string> clips;
    std::optional<double> seconds;
    std::optional<int> frames;
    std::optional<int> sides;
    std::optional<int> count;
    bool face = false;
    bool no_subsurface = false;

    bool operator==(const FigureShotOptions&) const = default;
};

struct ShotOptions {
    GameOptions game;
    std::optional<std::string> file;
    std::string out;
    std::vector<std::string> overrides;
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<double> altitude;
    std::optional<int> level;
    std::optional<int> cutaway;  ///< The storey of a building to look down into, from 1.
    std::optional<int> town;     ///< The settlement to stand in, as `wildseed towns` numbers them.
    FigureShotOptions figure;
};

struct EditOptions {
    SeedOption seed;
    std::optional<std::string> file;
    std::optional<glm::ivec2> size;
    std::optional<Quality> quality;
    std::optional<double> scale;
};

struct ExportOptions {
    SeedOption seed;
    std::string kind;
    std::string out;
    std::optional<std::string> profile;
    std::vector<std::string> overrides;
    std::optional<int> count;
    ExportExtent extent;
};

struct ListOptions {
    std::optional<std::string> kind;
    std::optional<std::string> profile;
    bool toml = false;
    bool markdown = false;
};

struct InfoOptions {
    std::string file;
    bool json = false;
};

struct DuelsOptions {
    SeedOption seed;
    std::optional<int> matches;
};

struct BenchOptions {
    SeedOption seed;
    std::optional<BenchScene> scene;
    std::optional<glm::ivec2> size;
    std::optional<Quality> quality;
    std::optional<int> seconds;
    bool json = false;
};

[[nodiscard]] Result<> run_title(const GameOptions& options);
[[nodiscard]] Result<> run_play(const GameOptions& options);
[[nodiscard]] Result<> run_edit(const EditOptions& options);
[[nodiscard]] Result<> run_shot(const ShotOptions& options);
[[nodiscard]] Result<> run_drive(const GameOptions& options);
[[nodiscard]] Result<> run_export(const ExportOptions& options);
[[nodiscard]] Result<> run_list(const ListOptions& options);
[[nodiscard]] Result<> run_info(const InfoOptions& options);
[[nodiscard]] Result<> run_bench(const BenchOptions& options);

}  // namespace wildseed::cli
