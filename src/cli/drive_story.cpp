#include "cli/drive_story.hpp"

#include "game/story/journal.hpp"
#include "game/story/places.hpp"
#include "game/towns/encounters.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/trade.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed::cli {
namespace {

constexpr double kListedInTown = 80.0;
constexpr double kSettlementsListedWithin = 500.0;

OrderedJson describe_dialogue(const Conversation& talk) {
    OrderedJson replies = OrderedJson::array();
    for (const Reply& reply : talk.replies) {
        replies.push_back({{"text", reply.text}, {"available", reply.available}});
    }
    return {
        {"node", talk.cursor.node}, {"speaker", talk.speech.name}, {"text", talk.speech.text}, {"options", replies}};
}

OrderedJson describe_trade(const Realm& realm) {
    OrderedJson wares = OrderedJson::array();
    for (const Ware& ware : wares_of(realm)) {
        wares.push_back({{"item", ware.goods.item}, {"count", ware.goods.count}, {"price", ware.price}});
    }
    return {{"with", realm.state.story.trader}, {"wares", wares}};
}

OrderedJson describe_quest(const Realm& realm, const JournalEntry& entry) {
    const glm::dvec3 marker = entry.marker.value_or(glm::dvec3(0.0));
    return {
        {"index", entry.index},
        {"name", realm.state.story.quests[entry.index].quest},
        {"title", entry.title},
        {"step", entry.done.size() + 1},
        {"task", entry.task},
        {"marker", entry.marker ? OrderedJson{rounded(marker.x), rounded(marker.y), rounded(marker.z)} : OrderedJson()},
        {"finished", entry.finished}};
}

}  // namespace

OrderedJson describe_story(const Realm& realm) {
    const StoryState& story = realm.state.story;
    const std::optional<town::Settlement> here = settlement_round(realm);
    OrderedJson quests = OrderedJson::array();
    for (const JournalEntry& entry : journal_of(realm)) {
        quests.push_back(describe_quest(realm, entry));
    }
    return {{"dialogue", story.conversation ? describe_dialogue(*story.conversation) : OrderedJson()},
            {"trade", story.trader.empty() || story.conversation ? OrderedJson() : describe_trade(realm)},
            {"credits", story.credits && !story.conversation},
            {"quest", quests.empty() || quests.front()["finished"] == true ? OrderedJson() : quests.front()},
            {"quests", quests},
            {"gifts",
             {{"double_jump", story.gifts.double_jump}, {"glide", story.gifts.glide}, {"flight", story.gifts.flight}}},
            {"gliding", realm.state.player.gliding},
            {"town", here ? OrderedJson(here->name) : OrderedJson()}};
}

void list_settlements(const Realm& realm, const AddWithin& add) {
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    for (const Inhabitant& one : folk_near(realm, here, kListedInTown)) {
        add("person", one.position,
            {{"id", one.id},
             {"name", one.name},
             {"doing", kPastimeNames[static_cast<std::size_t>(one.pastime)]},
             {"indoors", one.indoors},
             {"news", has_news(realm, one.id)}},
            kListedInTown);
    }
    for (const town::Settlement& settlement : realm.world->atlas().near(here, kSettlementsListedWithin)) {
        add(fmt::format("settlement/{}", town::kSettlementKindNames[static_cast<std::size_t>(settlement.kind)]),
            settlement.centre, {{"name", settlement.name}}, kSettlementsListedWithin);
        const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(settlement);
        for (const town::Lot& lot : layout->lots) {
            if (!lot.blueprint.rooms.empty()) {
                add("entrance/" + lot.role,
                    settlement.centre + glm::dvec3(lot.at + turned(lot.blueprint.entrance, lot.yaw)),
                    {{"yaw", rounded(lot.yaw)}}, kListedInTown);
            }
        }
    }
    for (const PlacedSpot& stone : spots_near(*realm.world, here, kListedInTown, town::Spot::Kind::waystone)) {
        add("waystone", stone.thing, OrderedJson::object(), kListedInTown);
    }
    for (const PlacedSpot& coffer : spots_near(*realm.world, here, kListedInTown, town::Spot::Kind::loot)) {
        add("coffer", coffer.thing, {{"open", is_looted(realm.state, coffer.thing)}}, kListedInTown);
    }
    for (const Memento& memento : mementos_near(realm, here, kSettlementsListedWithin)) {
        add("memory", memento.foot, {{"chapter", memento.chapter}}, kSettlementsListedWithin);
    }
}

}  // namespace wildseed::cli
