#include "game/wilds/fronts.hpp"

#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

constexpr double kFrontNoticedWithin = 150.0;
constexpr double kMetresPerRank = 1200.0;
constexpr int kRanks = 3;
constexpr int kMostFrontFights = 1'000'000;

/// For the first victory over each strength at a board.
struct Spoils {
    int ingots;
    int crystals;
};
constexpr std::array<Spoils, kRanks> kSpoils{{{2, 0}, {3, 1}, {4, 2}}};

int rank_at(const Realm& realm, glm::dvec2 place, int wins) {
    const double ranks_out =
        std::min(glm::distance(place, realm.world->spawn().place) / kMetresPerRank, double{kRanks});
    return std::min(static_cast<int>(ranks_out), kRanks - 1) + std::clamp(wins, 0, kRanks);
}

/// Until it is won, a chapter's front has an opponent of its own, who relents towards a player who keeps losing.
int opponent_at(const Realm& realm, glm::dvec2 place, int wins, int losses) {
    const int chapter = chapter_at(realm, "front", place);
    if (chapter > 0 && realm.tally(fmt::format("won front-{}", chapter)) == 0) {
        return std::max(static_cast<int>(realm.lore->chapters[chapter - 1].opponent) - losses / 2, 0);
    }
    return std::min(rank_at(realm, place, wins), kRanks - 1);
}

void clear_under(Realm& realm, const ToyFront& toys) {
    for (const Thing& thing : realm.nature.things(toys.ground().grown(1.0))) {
        if (!realm.is_gone(thing.placement)) {
            realm.state.gone[thing.spot()] = {thing.placement.position};
            realm.surroundings.refresh(flat(thing.placement.position), thing.landmark);
        }
    }
}

void share_spoils(Realm& realm, int rank) {
    const auto hand_over = [&](const std::string& item, int count) {
        if (count > 0) {
            give(realm, {item, count});
        }
    };
    hand_over("ingot", kSpoils[rank].ingots);
    hand_over("crystal", kSpoils[rank].crystals);
}

}  // namespace

Obstacle solid_of(const ToyFront& toys) {
    const glm::dvec3 along =
        toys.turned ? glm::dvec3(0.0, 0.0, ToyFront::kHalf.x) : glm::dvec3(ToyFront::kHalf.x, 0.0, 0.0);
    return {toys.top - along, toys.top + along, ToyFront::kHalf.y, ToyFront::kHeight + 1.0};
}

const KnownFront* known_front(const WildsState& state, glm::dvec2 place) {
    const auto found = std::ranges::find(state.fronts, place, &KnownFront::place);
    return found != state.fronts.end() ? &*found : nullptr;
}

front::MatchRecord next_match_at(const Realm& realm, const ToyFront& toys) {
    const KnownFront* known = known_front(realm.state, toys.place());
    const int wins = known != nullptr ? std::clamp(known->wins, 0, kMostFrontFights) : 0;
    const int losses = known != nullptr ? std::clamp(known->losses, 0, kMostFrontFights) : 0;
    const Cell cell = Cell::containing(toys.place(), kToyFrontSpacing);
    return {.seed = realm.world->seed().derive("fronts").at(cell.x, cell.z),
            .round = wins + losses,
            .opponent = static_cast<front::Opponent>(opponent_at(realm, toys.place(), wins, losses))};
}

void notice_fronts(Realm& realm) {
    for (const ToyFront& toys : realm.fronts_near(flat(realm.state.player.body.feet), kFrontNoticedWithin)) {
        if (known_front(realm.state, toys.place()) == nullptr) {
            realm.state.fronts.push_back({toys.place()});
            clear_under(realm, toys);
            realm.tell({Event::Kind::notice, {}, "Very small guns are firing in a clearing. The compass points to it"});
        }
    }
}

void describe_front(const Realm& realm, Prompt& prompt) {
    for (const ToyFront& toys : realm.fronts_near(flat(prompt.target.point), 2.0 * ToyFront::kHalf.x)) {
        const KnownFront* known = known_front(realm.state, toys.place());
        prompt.title = "A toy battle";
        prompt.use = "Take command";
        prompt.note = fmt::format("A {} leads the red army",
                                  front::kOpponentNames[front::ordinal(next_match_at(realm, toys).opponent)]);
        if (known != nullptr && (known->wins > 0 || known->losses > 0)) {
            prompt.note += fmt::format(". Won {}, lost {}", known->wins, known->losses);
        }
    }
}

void take_command(Realm& realm) {
    notice_fronts(realm);
    for (const ToyFront& toys : realm.fronts_near(flat(realm.state.player.body.feet), 2.0 * ToyFront::kHalf.x)) {
        realm.state.sortie = Sortie{toys.place(), next_match_at(realm, toys)};
    }
}

void end_sortie(Realm& realm, const front::Match& match) {
    const std::optional<Sortie> sortie = std::exchange(realm.state.sortie, std::nullopt);
    realm.state.ticks += match.record().ticks;
    const auto known =
        std::ranges::find(realm.state.fronts, sortie ? sortie->place : glm::dvec2(0.0), &KnownFront::place);
    if (!match.winner() || known == realm.state.fronts.end()) {
        realm.tell({Event::Kind::notice, {}, "You step back, and the toys fight on without you"});
    } else if (match.winner() == front::Team::red) {
        known->losses = std::min(known->losses, kMostFrontFights) + 1;
        realm.count("battles lost");
        realm.tell({Event::Kind::notice, {}, "The blue army is swept back into its box, and wound up again"});
    } else {
        const int rank = rank_at(realm, known->place, known->wins);
        known->wins = std::min(known->wins, kMostFrontFights) + 1;
        realm.count("battles won");
        if (const int chapter = chapter_at(realm, "front", known->place); chapter > 0) {
            realm.count(fmt::format("won front-{}", chapter));
        }
        realm.tell({Event::Kind::notice,
                    {},
                    rank < kRanks ? "The toys salute, and bring you what is left of the red army"
                                  : "The toys salute. They have nothing more to give"});
        if (rank < kRanks) {
            share_spoils(realm, rank);
        }
    }
}

}  // namespace wildseed
