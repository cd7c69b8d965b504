#include "game/wilds/hints.hpp"

#include "game/towns/settlements.hpp"

namespace wildseed {
namespace {

constexpr float kDuskWarningHour = 18.5F;
constexpr double kHuntedWithin = 25.0;

bool is_out_unlit(const Realm& realm) {
    const Player& player = realm.state.player;
    const DayClock& clock = realm.state.clock;
    return (clock.hour() >= kDuskWarningHour || clock.is_night()) && realm.hardship().hunters > 0 &&
           player.exposure.fire <= 0.0F && player.exposure.shelter < 1.0F &&
           !realm.rules->item(player.held().item).burns && !is_in_town(realm, flat(player.body.feet));
}

bool is_hunted(const Realm& realm) {
    return std::ranges::any_of(realm.state.creatures, [&](const Creature& creature) {
        const Beast* beast = realm.rules->beast(creature.kind);
        const bool fights =
            creature.mood == Mood::chase || creature.mood == Mood::attack || creature.mood == Mood::hurt;
        return fights && beast != nullptr && beast->temper != Beast::Temper::shy &&
               glm::distance(creature.body.feet, realm.state.player.body.feet) < kHuntedWithin;
    });
}

bool is_the_moment_for(const Realm& realm, const Hint& hint) {
    switch (hint.when) {
        case Hint::Occasion::unlit:
            return is_out_unlit(realm);
        case Hint::Occasion::hunted:
            return is_hunted(realm);
        case Hint::Occasion::packless:
            return realm.tally("died") > 0 && std::ranges::any_of(realm.state.drops, &Drop::is_pack);
        default:
            return true;
    }
}

}  // namespace

bool is_heeded(const Realm& realm, const Hint& hint) {
    return realm.tally(hint.until) >= hint.count;
}

const Hint* current_hint(const Realm& realm) {
    const std::vector<Hint>& hints = realm.rules->hints;
    const auto next = std::ranges::find_if(hints, [&](const Hint& hint) {
        return hint.below == realm.is_below() && !is_heeded(realm, hint) && realm.tally(hint.unless) == 0 &&
               is_the_moment_for(realm, hint);
    });
    return next != hints.end() ? &*next : nullptr;
}

}  // namespace wildseed
