#include "game/towns/trade.hpp"

#include "game/story/lore.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

/// Of a thing's worth. Less than half, so that no recipe turns bought goods into a profit.
constexpr float kTraderPays = 0.4F;

Result<> check_trader(const Realm& realm) {
    if (realm.state.story.trader.empty() || realm.state.story.conversation) {
        return fail(ErrorCode::bad_value, "Nobody is trading with you");
    }
    return {};
}

}  // namespace

std::vector<Ware> wares_of(const Realm& realm) {
    std::vector<Ware> wares;
    if (const Resident* trader = realm.lore->resident(realm.state.story.trader)) {
        for (const Amount& amount : trader->sells) {
            const float worth = realm.rules->item(amount.item).worth * static_cast<float>(amount.count);
            wares.push_back({{amount.item, amount.count}, std::max(static_cast<int>(std::ceil(worth)), 1)});
        }
    }
    return wares;
}

int price_offered(const Realm& realm, const Stack& stack, int count) {
    const Item& item = realm.rules->item(stack.item);
    const float left = item.durability > 0
                           ? saturate(1.0F - static_cast<float>(stack.wear) / static_cast<float>(item.durability))
                           : 1.0F;
    return static_cast<int>(kTraderPays * item.worth * left * static_cast<float>(std::min(count, stack.count)) +
                            0.001F);
}

Result<> buy(Realm& realm, std::string_view item) {
    if (const Result<> open = check_trader(realm); !open) {
        return open;
    }
    const std::vector<Ware> wares = wares_of(realm);
    const auto ware =
        std::ranges::find(wares, item, [](const Ware& one) -> std::string_view { return one.goods.item; });
    if (ware == wares.end()) {
        return fail(ErrorCode::not_found, "They sell no {:.60}", item);
    }
    const std::array price{Amount{std::string(kMoney), ware->price}};
    if (!check_needs(realm, price)) {
        return fail(ErrorCode::bad_value, "You have too few buttons: it costs {}", ware->price);
    }
    if (std::vector<Stack> trial = realm.state.player.slots;
        !stow(std::span(trial).first(kPackSlots), ware->goods, *realm.rules).empty()) {
        return fail(ErrorCode::bad_value, "Your pack is full");
    }
    pay(realm, price);
    give(realm, ware->goods);
    realm.count("bought");
    realm.tell({Event::Kind::traded, realm.state.player.body.feet});
    return {};
}

Result<> sell(Realm& realm, int slot, std::optional<int> count) {
    if (slot < 0 || slot >= kPackSlots || realm.state.player.slots[slot].empty()) {
        return fail(ErrorCode::out_of_range, "There is nothing in slot {} of the pack", slot);
    }
    Stack& stack = realm.state.player.slots[slot];
    const int price = price_offered(realm, stack, count.value_or(stack.count));
    return check_trader(realm).and_then([&]() -> Result<> {
        if (price <= 0) {
            return fail(ErrorCode::bad_value, "{}",
                        realm.rules->item(stack.item).worth > 0.0F ? "That is not worth a button"
                                                                   : "They would rather you kept that");
        }
        split_off(stack, count.value_or(stack.count));
        give(realm, {std::string(kMoney), price});
        realm.count("sold");
        realm.tell({Event::Kind::traded, realm.state.player.body.feet});
        return {};
    });
}

}  // namespace wildseed
