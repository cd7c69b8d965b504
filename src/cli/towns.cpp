#include "cli/towns.hpp"

#include "cli/json_output.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed::cli {
namespace {

constexpr double kFirstSearch = 500.0;
constexpr double kWidestSearch = 8000.0;
constexpr double kArrivalPitch = 8.0;
constexpr double kBehindThePlayer = 3.6;
constexpr double kStandBack = 0.9;  // For each metre of altitude.
constexpr double kMiddleAhead = 16.0;
constexpr double kMiddleHeight = 4.0;

std::vector<town::Settlement> nearest_settlements(const World& world, std::optional<glm::dvec2> at, int count) {
    const glm::dvec2 place = at.value_or(flat(world.atlas().hearth().centre));
    std::vector<town::Settlement> found;
    for (double reach = kFirstSearch; reach <= kWidestSearch && std::ssize(found) < count;) {
        found = world.atlas().near(place, reach);
        // A large one counts from its edge, and may be further off than a small one that is not yet in reach.
        std::erase_if(found,
                      [&](const town::Settlement& one) { return glm::distance(flat(one.centre), place) > reach; });
        reach *= 2.0;
    }
    found.resize(std::min<std::size_t>(found.size(), count));
    return found;
}

glm::dvec2 arrival_in(const town::Settlement& settlement, const town::Layout& layout) {
    return flat(settlement.centre) + glm::dvec2(flat(layout.arrival));
}

}  // namespace

Result<> run_towns(const TownsOptions& options) {
    return World::create(options.seed.value()).and_then([&](const std::shared_ptr<const World>& world) {
        OrderedJson all = OrderedJson::array();
        std::string text =
            fmt::format("{:>3}  {:<24}{:<9}{:<11}{:>5}  {}\n", "", "name", "sort", "biome", "lots", "at");
        for (const town::Settlement& settlement : nearest_settlements(*world, options.at, options.count)) {
            const auto layout = world->atlas().layout(settlement);
            const glm::dvec2 at = arrival_in(settlement, *layout);
            const std::string_view sort = town::kSettlementKindNames[static_cast<std::size_t>(settlement.kind)];
            const std::string_view biome = world->terrain().biome_at(flat(settlement.centre));
            text += fmt::format("{:>3}  {:<24}{:<9}{:<11}{:>5}  {:.0f},{:.0f}\n", all.size(), settlement.name, sort,
                                biome, layout->lots.size(), at.x, at.y);
            OrderedJson lots = OrderedJson::array();
            for (const town::Lot& lot : layout->lots) {
                const glm::dvec3 place = settlement.centre + glm::dvec3(lot.at);
                lots.push_back(
                    {{"role", lot.role}, {"at", {rounded(place.x), rounded(place.z)}}, {"yaw", rounded(lot.yaw)}});
            }
            all.push_back({{"name", settlement.name},
                           {"sort", sort},
                           {"biome", biome},
                           {"at", {rounded(at.x), rounded(at.y)}},
                           {"yaw", rounded(layout->arrival_yaw)},
                           {"lots", std::move(lots)}});
        }
        return options.json ? print_json(all) : print(text);
    });
}

Result<ShotOptions> placed_in_town(const World& world, ShotOptions options) {
    if (!options.town) {
        return options;
    }
    const int number = *options.town;
    const std::vector<town::Settlement> found = nearest_settlements(world, options.game.at, number + 1);
    if (std::ssize(found) <= number) {
        return fail(ErrorCode::not_found, "--town {}: there are only {} settlements within {} m", number, found.size(),
                    kWidestSearch);
    }
    const auto layout = world.atlas().layout(found.back());
    const double yaw = options.yaw.value_or(layout->arrival_yaw);
    const double altitude = options.altitude.value_or(0.0);
    const double back = kBehindThePlayer + altitude * kStandBack;
    const double down = std::atan2(kMiddleHeight - altitude, back + kMiddleAhead) / kRadiansPerDegree;
    options.game.at = arrival_in(found.back(), *layout) - glm::dvec2(flat(heading(static_cast<float>(yaw)))) * back;
    options.yaw = yaw;
    options.pitch = options.pitch.value_or(options.altitude ? down : kArrivalPitch);
    return options;
}

}  // namespace wildseed::cli
