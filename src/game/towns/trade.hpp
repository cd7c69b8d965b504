#pragma once

#include "game/wilds/realm.hpp"

// With whoever is `StoryState::trader`.
namespace wildseed {

constexpr std::string_view kMoney = "button";

struct Ware {
    Stack goods;
    int price = 0;
};

std::vector<Ware> wares_of(const Realm& realm);

/// For so many of a stack. It is 0 for what they will not buy, or too few to be worth a button.
int price_offered(const Realm& realm, const Stack& stack, int count);

[[nodiscard]] Result<> buy(Realm& realm, std::string_view item);

/// Without a count, the whole stack.
[[nodiscard]] Result<> sell(Realm& realm, int slot, std::optional<int> count);

}  // namespace wildseed
