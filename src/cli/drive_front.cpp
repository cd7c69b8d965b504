#include "cli/drive_front.hpp"

#include "client/front/play/match_snapshots.hpp"
#include "core/hash.hpp"
#include "platform/graphics_device.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

using front::ordinal;

OrderedJson purchase_name(std::optional<front::Purchase> purchase) {
    return purchase ? OrderedJson(front::kPurchaseNames[ordinal(*purchase)]) : OrderedJson();
}

OrderedJson describe_army(const front::Battle& battle, front::Team team) {
    const front::Army& army = battle.army(team);
    OrderedJson answer{
        {"headquarters", rounded(100.0F * battle.headquarters(team).points / battle.headquarters(team).most)},
        {"supplies", rounded(army.dial.supplies)},
        {"income", rounded(army.dial.income(battle.rules()))},
        {"needle", rounded(army.dial.needle)},
        {"choice", purchase_name(army.dial.passed(battle.rules()))},
        {"lost", army.lost}};
    for (std::size_t kind = 0; kind < army.alive.size(); ++kind) {
        answer["alive"][std::string(front::kUnitNames[kind])] = army.alive[kind];
    }
    for (std::size_t sector = 0; sector < front::kSectors; ++sector) {
        answer["bought"][std::string(front::kPurchaseNames[sector])] = army.bought[sector];
    }
    return answer;
}

/// What is on offer to blue, and how long a hold would buy it now.
OrderedJson describe_dial(const front::Battle& battle) {
    const front::Rules& rules = battle.rules();
    const front::Dial& dial = battle.army(front::Team::blue).dial;
    OrderedJson sectors = OrderedJson::array();
    for (std::size_t sector = 0; sector < front::kSectors; ++sector) {
        const auto purchase = static_cast<front::Purchase>(sector);
        if (!dial.offers(purchase, rules)) {
            continue;
        }
        int ticks = 0;
        for (front::Dial held = dial; held.needle < rules.price(purchase); ++ticks) {
            held.turn({.down = true}, rules);
        }
        sectors.push_back(
            {{"buys", purchase_name(purchase)}, {"price", rounded(rules.price(purchase))}, {"ticks", ticks}});
    }
    return sectors;
}

}  // namespace

MatchDriver::MatchDriver(front::Match& match, const GameOptions& options) : match_(match), options_(options) {}
MatchDriver::~MatchDriver() = default;

Result<> MatchDriver::prepare(const DriveRequest& request, bool has_context) {
    if (request.order || (request.menu && *request.menu)) {
        return fail(ErrorCode::unsupported,
                    R"({}: the Front hears only its button, as in {{"hold": ["button"], "ticks": 60}})",
                    request.order ? "do" : "menu");
    }
    // Put off until the first shot, so that a game without pictures needs no graphics driver.
    if (!request.shot || snapshots_) {
        return {};
    }
    if (!has_context && !context_) {
        auto context = HeadlessContext::create();
        if (!context) {
            return fail(context);
        }
        context_ = std::move(*context);
    }
    // The match is fought again from a while back, so that smoke hangs and the field is scarred.
    constexpr std::uint64_t kWatchedAgain = std::uint64_t{30} * kTicksPerSecond;
    const auto fought = static_cast<std::uint64_t>(match_.battle().state().tick);
    front::MatchRecord earlier = match_.record();
    earlier.ticks = fought - std::min(fought, kWatchedAgain);
    std::erase_if(earlier.presses,
                  [&](const front::Press& press) { return std::cmp_greater_equal(press.tick, earlier.ticks); });
    front::Match again(earlier);
    return front::MatchSnapshots::create(again.battle(), options_.quality.value_or(suggested_quality()),
                                         options_.size.value_or(kDefaultPictureSize))
        .map([&](std::unique_ptr<front::MatchSnapshots> made) {
            snapshots_ = std::move(made);
            again.catch_up(match_.record(), [&] { snapshots_->follow(again.battle()); });
        });
}

void MatchDriver::run_ticks(const DriveRequest& request) {
    for (int left = request.ticks; left > 0; --left) {
        const bool moves = !match_.is_at_rest();
        match_.tick({front::Button{request.hold.has(Action::button)}, front::Button{}});
        if (snapshots_ && moves) {
            snapshots_->follow(match_.battle());
        }
    }
    match_.let_go();
}

void MatchDriver::restart() {
    if (snapshots_) {
        snapshots_->view->restart(match_.battle());
    }
}

Result<> MatchDriver::shoot(const std::string& file) {
    return write_picture(file, snapshots_->take(match_.battle(), &match_));
}

OrderedJson MatchDriver::describe() const {
    const front::Battle& battle = match_.battle();
    const front::BattleState& state = battle.state();
    const double seconds = (state.winner ? state.ended_at : state.tick) * kTickSeconds;
    OrderedJson answer{
        {"place", "front"},
        {"winner", state.winner ? OrderedJson(front::kTeamNames[ordinal(*state.winner)]) : OrderedJson()},
        {"units", OrderedJson::object()},
        {"opponent", front::kOpponentNames[ordinal(match_.record().opponent)]},
        {"seconds", rounded(seconds)},
        {"front_line", rounded(state.front_line)},
        {"barrage", seconds >= battle.rules().barrage_from},
        {"dial", describe_dial(battle)}};
    for (const front::Team team : front::kTeams) {
        const std::string name(front::kTeamNames[ordinal(team)]);
        answer["units"][name] = battle.army(team).units();
        answer["armies"][name] = describe_army(battle, team);
    }
    return answer;
}

Result<OrderedJson> FrontDriver::obey(const DriveRequest& request) {
    if (request.save && !kept_.has_file()) {
        return fail(ErrorCode::unsupported, "save: there is no file to save to; start with --world FILE");
    }
    front::Match& match = kept_.match;
    return driver_.prepare(request)
        .and_then([&] {
            if (match.winner() && request.hold.has(Action::use) && request.ticks > 0) {
                match = front::Match(front::rematch_of(match.record()));
                driver_.restart();
            }
            driver_.run_ticks(request);
            return request.save ? kept_.save() : Result<>{};
        })
        .and_then([&] { return request.shot ? driver_.shoot(*request.shot) : Result<>{}; })
        .map([&] {
            const glm::vec2 home = match.battle().field().headquarters(front::Team::blue);
            const Health& health = match.battle().headquarters(front::Team::blue);
            OrderedJson answer{{"tick", match.record().earlier_ticks + match.record().ticks},
                               {"position", {rounded(home.x), 0.0, rounded(home.y)}},
                               {"health", rounded(100.0F * health.points / health.most)},
                               {"hash", fmt::format("{:016x}", match.hash())}};
            answer.update(driver_.describe());
            return answer;
        });
}

SortieDriver::SortieDriver(Wilds& wilds, const GameOptions& options)
    : wilds_(wilds), match_(wilds.state().sortie.value_or(Sortie{}).match), driver_(match_, options) {}

bool SortieDriver::is_ended_by(const DriveRequest& request) const {
    return request.ticks > 0 && !request.order &&
           (request.hold.has(Action::back) || (match_.winner() && request.hold.has(Action::use)));
}

Result<OrderedJson> SortieDriver::obey(const DriveRequest& request, bool has_context,
                                       const std::function<Result<>()>& save) {
    return driver_.prepare(request, has_context)
        .and_then([&] {
            driver_.run_ticks(request);
            wilds_.keep_sortie(match_);
            return request.save ? save() : Result<>{};
        })
        .and_then([&] { return request.shot ? driver_.shoot(*request.shot) : Result<>{}; })
        .map([&] {
            const glm::dvec3 feet = wilds_.player().body.feet;
            OrderedJson answer{{"tick", wilds_.ticks() + match_.record().ticks},
                               {"position", {rounded(feet.x), rounded(feet.y), rounded(feet.z)}},
                               {"health", rounded(wilds_.player().health.points)},
                               {"hash", fmt::format("{:016x}", combine_hashes(wilds_.hash(), match_.hash()))}};
            answer.update(driver_.describe());
            return answer;
        });
}

}  // namespace wildseed::cli
