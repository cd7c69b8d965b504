#include "game/wilds/order.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/text.hpp"
#include "game/story/conversation.hpp"
#include "game/story/quests.hpp"
#include "game/towns/trade.hpp"
#include "game/wilds/exploring.hpp"
#include "game/wilds/items/crafting.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

/// In the order of the verbs.
constexpr std::array<std::string_view, 16> kOrderForms{"select SLOT",
                                                       "move SLOT OTHER [COUNT]",
                                                       "shift SLOT",
                                                       "drop SLOT [COUNT]",
                                                       "consume SLOT",
                                                       "craft RECIPE",
                                                       "cross SLOT OTHER",
                                                       "build [PART]",
                                                       "close",
                                                       "mark X Z [SIGN]",
                                                       "unmark X Z",
                                                       "next",
                                                       "choose REPLY",
                                                       "follow QUEST",
                                                       "buy ITEM",
                                                       "sell SLOT [COUNT]"};

std::vector<std::string> words_in(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return {std::istream_iterator<std::string>(stream), {}};
}

template <class Enum>
bool read_name(std::string_view word, std::span<const std::string_view> names, Enum& value) {
    const auto found = std::ranges::find(names, word);
    value = static_cast<Enum>(found != names.end() ? found - names.begin() : 0);
    return found != names.end();
}

bool read_particular(std::string_view role, const std::string& word, Order& order) {
    if (role == "RECIPE" || role == "ITEM") {
        order.recipe += (order.recipe.empty() ? "" : " ") + word;
        return true;
    }
    if (role == "[PART]") {
        return read_name(word, kPartNames, order.part.emplace());
    }
    if (role == "[SIGN]") {
        return read_name(word, kSignNames, order.marker.sign);
    }
    if (role == "X" || role == "Z") {
        const double metres = parse_number<double>(word).value_or(2.0 * kWorldLimit);
        order.marker.place[role == "X" ? 0 : 1] = metres;
        return std::abs(metres) <= kWorldLimit;
    }
    const int number = parse_number<int>(word).value_or(-1);
    if (role == "[COUNT]") {
        order.count = number;
        return number > 0;
    }
    (role == "OTHER" ? order.other : order.slot) = number;
    return number >= 0;
}

}  // namespace

Result<Order> parse_order(std::string_view text) {
    const std::vector<std::string> words = words_in(lower_case(text));
    const auto* form = std::ranges::find_if(
        kOrderForms, [&](std::string_view one) { return !words.empty() && one.substr(0, one.find(' ')) == words[0]; });
    if (form == kOrderForms.end()) {
        return fail(ErrorCode::bad_value, "expected one of: {}", fmt::join(kOrderForms, "; "));
    }
    const std::vector<std::string> roles = words_in(*form);
    Order order{static_cast<Order::Verb>(form - kOrderForms.begin())};
    bool fits = (words.size() <= roles.size() || roles.back() == "RECIPE") &&
                words.size() >= roles.size() - (roles.back().starts_with('[') ? 1 : 0);
    for (std::size_t i = 1; fits && i < words.size(); ++i) {
        fits = read_particular(roles[std::min(i, roles.size() - 1)], words[i], order);
    }
    if (!fits) {
        return fail(ErrorCode::bad_value, "expected {}", *form);
    }
    return order;
}

Result<> carry_out(Realm& realm, const Order& order) {
    Player& player = realm.state.player;
    if (player.posture == Posture::dead || player.posture == Posture::asleep) {
        return fail(ErrorCode::bad_value, "Not until you wake");
    }
    if (order.count && *order.count <= 0) {
        return fail(ErrorCode::out_of_range, "The count must be at least 1");
    }
    if (realm.is_below() && (order.part || order.verb == Order::Verb::mark || order.verb == Order::Verb::unmark)) {
        return fail(ErrorCode::bad_value, "Not in the Depths");
    }
    switch (order.verb) {
        case Order::Verb::select:
            if (order.slot < 0 || order.slot >= kHotbarSlots) {
                return fail(ErrorCode::out_of_range, "The hotbar's slots are 0 to {}", kHotbarSlots - 1);
            }
            player.selected = order.slot;
            player.building.reset();
            return {};
        case Order::Verb::move:
            return move_stack(realm, order.slot, order.other, order.count);
        case Order::Verb::shift:
            return shift_stack(realm, order.slot);
        case Order::Verb::drop:
            return drop_stack(realm, order.slot, order.count);
        case Order::Verb::consume:
            return consume(realm, order.slot);
        case Order::Verb::craft:
            return craft(realm, order.recipe);
        case Order::Verb::cross:
            return cross_seeds(realm, order.slot, order.other);
        case Order::Verb::build:
            player.building = order.part;
            player.quarter_turns = 0;
            player.stroke = 0;
            return {};
        case Order::Verb::mark:
            return add_marker(realm, order.marker);
        case Order::Verb::unmark:
            return remove_marker(realm, order.marker.place);
        case Order::Verb::next:
            return go_on(realm);
        case Order::Verb::choose:
            return choose_reply(realm, order.slot);
        case Order::Verb::follow:
            return follow_quest(realm, order.slot);
        case Order::Verb::buy:
            return buy(realm, order.recipe);
        case Order::Verb::sell:
            return sell(realm, order.slot, order.count);
        case Order::Verb::close:
            break;
    }
    realm.state.story.trader.clear();
    realm.state.story.credits = false;
    player.opened = 0;
    return {};
}

}  // namespace wildseed
