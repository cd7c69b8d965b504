#include "game/wilds/items/crafting.hpp"

#include "game/wilds/base/pieces.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/vitals.hpp"

namespace wildseed {
namespace {

constexpr double kStationReach = 4.5;
constexpr float kHandfulOfWater = 35.0F;
constexpr int kMealTicks = 50;

void top_up(float& need, float amount) {
    need = std::clamp(need + amount, 0.0F, 100.0F);
}

bool would_help(const Item& item, const Realm& realm) {
    constexpr float kFull = 97.0F;
    const Player& player = realm.state.player;
    if (realm.is_a_run() && player.health.points >= player.health.most) {
        return false;  // Nobody hungers on a run.
    }
    return (item.food > 0.0F && player.needs.food < kFull) || (item.water > 0.0F && player.needs.water < kFull) ||
           (item.health > 0.0F && player.health.points < kFull) || (item.warmth > 0.0F && player.needs.warmth < kFull);
}

}  // namespace

bool is_station_near(const Realm& realm, Station station) {
    return station == Station::none || std::ranges::any_of(realm.state.pieces, [&](const Piece& piece) {
               return !realm.is_below() && station_of(piece.part) == station &&
                      (station != Station::fire || is_burning(piece, realm.state.clock)) &&
                      glm::distance(piece.position, realm.state.player.body.feet) < kStationReach;
           });
}

Result<> check_recipe(const Realm& realm, const Recipe& recipe) {
    if (!realm.hardship().dreams && !is_station_near(realm, recipe.at)) {
        return fail(ErrorCode::bad_value, "Needs a {} near by", kStationNames[static_cast<std::size_t>(recipe.at)]);
    }
    return check_needs(realm, recipe.needs);
}

Result<> craft(Realm& realm, std::string_view name) {
    const Recipe* recipe = realm.rules->recipe(name);
    if (recipe == nullptr) {
        return fail(ErrorCode::not_found, "There is no recipe named {:.60}", name);
    }
    return check_recipe(realm, *recipe).map([&] {
        pay(realm, recipe->needs);
        give(realm, {recipe->item, recipe->count});
        realm.count("made " + recipe->item, recipe->count);
        realm.perform(Gesture::craft, 0);
        if (recipe->at == Station::fire) {
            realm.count("cooked");
        }
        realm.tell(
            {recipe->at == Station::fire ? Event::Kind::cooked : Event::Kind::crafted, realm.state.player.body.feet});
    });
}

Result<> consume(Realm& realm, int slot) {
    Player& player = realm.state.player;
    if (slot < 0 || slot >= kPackSlots || realm.rules->item(player.slots[slot].item).use != Item::Use::food) {
        return fail(ErrorCode::bad_value, "That is not something to eat");
    }
    Stack& stack = player.slots[slot];
    const Item& item = realm.rules->item(stack.item);
    if (item.sips > 0 && stack.wear >= item.sips) {
        return fail(ErrorCode::bad_value, "It is empty. Drinking from a lake or a river fills it");
    }
    if (!would_help(item, realm)) {
        return fail(ErrorCode::bad_value, "You do not need that now");
    }
    if (item.sips > 0) {
        ++stack.wear;
    } else {
        split_off(stack, 1);
    }
    top_up(player.needs.food, item.food);
    top_up(player.needs.water, item.water);
    top_up(player.needs.warmth, item.warmth);
    if (item.health >= 0.0F) {
        player.health.heal(item.health);
    } else {
        harm_player(realm, {-item.health, Cause::hunger});
    }
    realm.count(item.sips > 0 ? "drank" : "ate");
    realm.perform(Gesture::eat, kMealTicks);
    realm.tell({item.water > item.food * 2.0F ? Event::Kind::drank : Event::Kind::ate, player.body.feet});
    return {};
}

void drink(Realm& realm) {
    Player& player = realm.state.player;
    top_up(player.needs.water, kHandfulOfWater);
    for (Stack& stack : player.slots) {
        stack.wear = realm.rules->item(stack.item).sips > 0 ? 0 : stack.wear;
    }
    realm.count("drank");
    realm.perform(Gesture::drink, kMealTicks);
    realm.tell({Event::Kind::drank, player.body.feet});
}

}  // namespace wildseed
