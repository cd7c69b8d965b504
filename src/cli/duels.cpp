#include "cli/front.hpp"
#include "cli/output.hpp"
#include "core/parallel.hpp"
#include "game/front/staging.hpp"

namespace wildseed::cli {
namespace {

using front::Strength;

std::string counters_as_text(Seed seed) {
    std::string table = fmt::format(
        "Equal-cost fights of {:.0f} supplies: the share of the row's force that is left, "
        "less the share of the column's\n\n{:8}",
        front::kDuelBudget, "");
    for (const std::string_view name : front::kUnitNames) {
        table += fmt::format("{:>9}", name);
    }
    const front::CounterTable margins = front::table_of_counters(seed);
    for (std::size_t row = 0; row < margins.size(); ++row) {
        table += fmt::format("\n{:8}", front::kUnitNames[row]);
        for (std::size_t column = 0; column < margins.size(); ++column) {
            table += row == column ? fmt::format("{:9}", "") : fmt::format("{:>+8.0f}%", 100.0F * margins[row][column]);
        }
    }
    return table + "\n";
}

std::string series_of(Seed first, int matches, Strength blue, Strength red) {
    std::vector<front::MatchResult> results(matches);
    parallel_for(results.size(),
                 [&](std::size_t index) { results[index] = front::computer_match({first.value + index}, blue, red); });
    std::ranges::sort(results, {}, &front::MatchResult::seconds);
    const auto clock = [&](std::size_t index) {
        const auto seconds = static_cast<int>(results[index].seconds);
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    };
    const auto wins = [&](front::Team team) {
        return std::ranges::count(results, std::optional(team), &front::MatchResult::winner);
    };
    return fmt::format("{:9}{:9}{:>10}{:>10}{:>10}{:>10}{:>10}\n", front::kStrengthNames[front::ordinal(blue)],
                       front::kStrengthNames[front::ordinal(red)], wins(front::Team::blue), wins(front::Team::red),
                       clock(0), clock(results.size() / 2), clock(results.size() - 1));
}

}  // namespace

Result<> run_duels(const DuelsOptions& options) {
    Result<> printed = print(counters_as_text(options.seed.value()));
    if (!options.matches) {
        return printed;
    }
    constexpr std::array<std::pair<Strength, Strength>, 6> kPairings{{{Strength::marshal, Strength::marshal},
                                                                      {Strength::captain, Strength::captain},
                                                                      {Strength::recruit, Strength::recruit},
                                                                      {Strength::marshal, Strength::captain},
                                                                      {Strength::captain, Strength::recruit},
                                                                      {Strength::marshal, Strength::recruit}}};
    printed = printed.and_then([] {
        return print(fmt::format("\n{:9}{:9}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "blue", "red", "blue won", "red won",
                                 "shortest", "median", "longest"));
    });
    for (const auto& pairing : kPairings) {
        printed = printed.and_then(
            [&] { return print(series_of(options.seed.value(), *options.matches, pairing.first, pairing.second)); });
    }
    return printed;
}

}  // namespace wildseed::cli
