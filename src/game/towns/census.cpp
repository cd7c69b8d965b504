#include "game/towns/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>
#include <sstream>

#include "core/bearing.hpp"
#include "core/random.hpp"
#include "game/story/lore.hpp"

namespace wildseed {
namespace {

using SpotKind = town::Spot::Kind;

constexpr int kQuartersInDay = 96;
using Hours = std::bitset<kQuartersInDay>;  ///< A bit for each quarter of an hour.

constexpr int kSquare = -1;  ///< In place of a lot.

Hours hours_between(float from, float to) {
    const auto first = static_cast<int>(from * 4.0F);
    const auto count = wrap_index(static_cast<int>(to * 4.0F) - first - 1, kQuartersInDay) + 1;
    Hours hours;
    for (int i = 0; i <= count; ++i) {
        hours.set((first + i) % kQuartersInDay);
    }
    return hours;
}

SpotKind spot_for(Pastime doing) {
    constexpr std::array kSpots{SpotKind::stand, SpotKind::stand, SpotKind::work,
                                SpotKind::seat,  SpotKind::bed,   SpotKind::stand};
    return kSpots[static_cast<std::size_t>(doing)];
}

class CensusTaker {
public:
    CensusTaker(const town::Settlement& settlement, const town::Layout& layout, const Lore& lore)
        : settlement_(settlement), layout_(layout), rng_(settlement.seed.derive("census")) {
        std::istringstream names(lore.names);
        names_.assign(std::istream_iterator<std::string>(names), {});
    }

    void settle(const Resident& resident, bool named) {
        for (int number = 0; number < (named ? 1 : resident.most); ++number) {
            const int post = take_lot(resident.needs);
            if (post == kSquare && !named) {
                return;
            }
            const std::vector<std::string> looks = words_of_list(resident.looks);
            Citizen citizen{resident.name, resident.title, resident.role, looks.front(),
                            Seed{static_cast<std::uint64_t>(resident.seed)}};
            if (!named) {
                citizen.id = fmt::format("{}@{},{}#{}", resident.name, settlement_.cell.x, settlement_.cell.z, number);
                citizen.name = take_name();
                citizen.look = looks[rng_.below(static_cast<int>(looks.size()))];
                citizen.seed = {rng_.bits()};
            }
            plan_day(citizen, resident, post, named ? 0.0F : rng_.range(-kHabit, kHabit));
            census_.push_back(std::move(citizen));
        }
    }

    Census finish() && { return std::move(census_); }

private:
    static constexpr float kHabit = 0.7F;  ///< Hours by which someone is early or late for everything.
    static constexpr float kElbowRoom = 2.0F;

    [[nodiscard]] std::vector<int> lots_of(std::string_view role) const {
        std::vector<int> lots;
        for (int lot = 0; lot < std::ssize(layout_.lots); ++lot) {
            if (layout_.lots[lot].role == role && layout_.lots[lot].junction >= 0) {
                lots.push_back(lot);
            }
        }
        std::ranges::stable_sort(lots, {}, [&](int lot) { return glm::length(layout_.lots[lot].at); });
        return lots;
    }

    /// The one nearest the square that is nobody's yet.
    int take_lot(std::string_view role) {
        for (const int lot : lots_of(role)) {
            if (owned_.insert(lot).second) {
                return lot;
            }
        }
        return kSquare;
    }

    std::string take_name() {
        if (names_.empty()) {
            return "Stranger";
        }
        std::swap(names_.back(), names_[rng_.below(static_cast<int>(names_.size()))]);
        std::string name = std::move(names_.back());
        names_.pop_back();
        return name;
    }

    bool claim(int lot, int spot, const Hours& hours) {
        Hours& claimed = claims_[{lot, spot}];
        const bool free = (claimed & hours).none();
        claimed |= free ? hours : Hours{};
        return free;
    }

    std::optional<Berth> claim_spot(const std::vector<int>& lots, SpotKind kind, const Hours& hours) {
        for (const int lot : lots) {
            const std::vector<town::Spot>& spots = layout_.lots[lot].blueprint.spots;
            for (int spot = 0; spot < std::ssize(spots); ++spot) {
                if (spots[spot].kind == kind && claim(lot, spot, hours)) {
                    return berth_at(layout_.lots[lot], spots[spot]);
                }
            }
        }
        return std::nullopt;
    }

    /// A free junction, the nearer to that point the better.
    Berth claim_ground(glm::vec3 near, const Hours& hours) {
        std::vector<std::pair<float, int>> junctions;
        junctions.reserve(layout_.junctions.size());
        for (int i = 0; i < std::ssize(layout_.junctions); ++i) {
            junctions.emplace_back(glm::distance(layout_.junctions[i].at, near) + rng_.range(0.0F, 6.0F), i);
        }
        std::ranges::sort(junctions);
        const auto free = std::ranges::find_if(junctions, [&](const auto& one) {
            const glm::vec3 at = layout_.junctions[one.second].at;
            return glm::distance(at, layout_.arrival) > 2.0F * kElbowRoom &&
                   std::ranges::none_of(standing_, [&](const auto& other) {
                       return glm::distance(other.first, at) < kElbowRoom && (other.second & hours).any();
                   });
        });
        const glm::vec3 feet = layout_.junctions[(free != junctions.end() ? *free : junctions.front()).second].at;
        standing_.emplace_back(feet, hours);
        return berth_near(layout_, feet, yaw_of(-flat(feet)) + rng_.range(-40.0F, 40.0F));
    }

    [[nodiscard]] bool has_bed(int lot) const {
        return lot != kSquare &&
               std::ranges::count(layout_.lots[lot].blueprint.spots, SpotKind::bed, &town::Spot::kind) > 0;
    }

    /// Where a stop is taken, they stand by; where there is no such place, they go to the square.
    Leg leg_for(const Round& round, const std::vector<int>& lots, const Hours& hours) {
        if (std::optional<Berth> berth = claim_spot(lots, spot_for(round.doing), hours)) {
            return {.doing = round.doing, .berth = std::move(*berth)};
        }
        std::optional<Berth> berth = claim_spot(lots, SpotKind::stand, hours);
        return {.doing = round.doing == Pastime::dance ? Pastime::dance : Pastime::stand,
                .berth = berth ? std::move(*berth)
                               : claim_ground(lots.empty() ? glm::vec3(0.0F) : layout_.lots[lots.front()].at, hours)};
    }

    void plan_day(Citizen& citizen, const Resident& resident, int post, float habit) {
        const int home = has_bed(post) ? post : take_lot("home");
        const auto hour_of = [&](std::size_t stop) {
            return std::fmod(resident.rounds[stop % resident.rounds.size()].hour + habit + 24.0F, 24.0F);
        };
        for (std::size_t stop = 0; stop < resident.rounds.size(); ++stop) {
            const Round& round = resident.rounds[stop];
            std::vector<int> lots = lots_of(round.at);
            if (round.nth > 0 && round.nth <= std::ssize(lots)) {
                std::ranges::sort(lots);
                std::swap(lots.front(), lots[round.nth - 1]);
            }
            if (round.at == "home" || round.at == "post") {
                lots = {round.at == "home" ? home : post};
                std::erase(lots, kSquare);
            }
            Leg& leg = citizen.legs.emplace_back(leg_for(round, lots, hours_between(hour_of(stop), hour_of(stop + 1))));
            leg.sets_out = static_cast<int>(hour_of(stop) * 3600.0F);
        }
        std::ranges::stable_sort(citizen.legs, {}, &Leg::sets_out);
        const Berth* before = &citizen.legs.back().berth;
        for (Leg& leg : citizen.legs) {
            leg.walk = walk_between(layout_, *std::exchange(before, &leg.berth), leg.berth);
        }
    }

    const town::Settlement& settlement_;
    const town::Layout& layout_;
    Rng rng_;
    std::vector<std::string> names_;
    std::set<int> owned_;
    std::map<std::pair<int, int>, Hours> claims_;
    std::vector<std::pair<glm::vec3, Hours>> standing_;
    Census census_;
};

}  // namespace

Census take_census(const town::Settlement& settlement, const town::Layout& layout, const Lore& lore) {
    if (layout.junctions.empty()) {
        return {};
    }
    CensusTaker taker(settlement, layout, lore);
    for (const Resident& person : lore.people) {
        if (settlement.kind == town::SettlementKind::hearth) {
            taker.settle(person, true);
        }
    }
    const std::string_view kind = town::kSettlementKindNames[static_cast<std::size_t>(settlement.kind)];
    for (const Resident& calling : lore.callings) {
        if (std::ranges::count(words_of_list(calling.lives), kind) > 0) {
            taker.settle(calling, false);
        }
    }
    return std::move(taker).finish();
}

}  // namespace wildseed
