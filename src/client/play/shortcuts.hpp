#pragma once

#include "client/settings/controls.hpp"
#include "game/wilds/order.hpp"

namespace wildseed {

/// The orders that single buttons give in play: choosing a slot or a part, and dropping.
std::vector<Order> orders_from(const Buttons& pressed, const Bindings& bindings, const Player& player);

}  // namespace wildseed
