#include "client/play/shortcuts.hpp"

namespace wildseed {

std::vector<Order> orders_from(const Buttons& pressed, const Bindings& bindings, const Player& player) {
    std::vector<Order> orders;
    if (player.posture == Posture::asleep || player.posture == Posture::dead) {
        return orders;
    }
    for (int slot = 0; slot < kHotbarSlots; ++slot) {
        if (bindings.any_of(static_cast<Control>(static_cast<int>(Control::slot_1) + slot), pressed)) {
            orders.push_back({.verb = Order::Verb::select, .slot = slot});
        }
    }
    const int step =
        (bindings.any_of(Control::next, pressed) ? 1 : 0) - (bindings.any_of(Control::previous, pressed) ? 1 : 0);
    if (step != 0 && player.building) {
        orders.push_back(
            {.verb = Order::Verb::build,
             .part = static_cast<Part>(wrap_index(static_cast<int>(*player.building) + step, kPartNames.size()))});
    } else if (step != 0) {
        orders.push_back(
            {.verb = Order::Verb::select, .slot = static_cast<int>(wrap_index(player.selected + step, kHotbarSlots))});
    }
    if (bindings.any_of(Control::drop, pressed) && !player.building && !player.held().empty()) {
        orders.push_back({.verb = Order::Verb::drop, .slot = player.selected, .count = 1});
    }
    return orders;
}

}  // namespace wildseed
