#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// An action with particulars: what menus and number keys ask for.
struct Order {
    enum class Verb : std::uint8_t {
        select,
        move,
        shift,
        drop,
        consume,
        craft,
        cross,
        build,
        close,
        mark,
        unmark,
        next,
        choose,
        follow,
        buy,
        sell
    };

    Verb verb = Verb::close;
    int slot = 0;  ///< Or a reply, counting from 1; or a quest.
    int other = 0;
    std::optional<int> count;
    std::string recipe;        ///< Or an item to buy.
    std::optional<Part> part;  ///< None stops building.
    Marker marker;
};

/// Words apart by spaces, as "craft stone-axe" or "move 9 0".
[[nodiscard]] Result<Order> parse_order(std::string_view text);

/// Changes nothing if it fails.
[[nodiscard]] Result<> carry_out(Realm& realm, const Order& order);

}  // namespace wildseed
