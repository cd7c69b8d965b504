#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace wildseed {

/// All that the game hears. Keys, bots and `drive` are only sources of these.
enum class Action : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    sprint,
    dive,
    fly,
    earlier,
    later,
    attack,
    use,
    button,
    view,
    outfit,
    wave,
    laugh,
    dance,
    turn,
    remove,
};

constexpr std::array<std::string_view, 20> kActionNames{
    "forward", "back", "left",   "right", "jump",   "sprint", "dive",  "fly",   "earlier", "later",
    "attack",  "use",  "button", "view",  "outfit", "wave",   "laugh", "dance", "turn",    "remove"};

/// The actions held during one tick.
class Actions {
public:
    constexpr Actions() = default;
    constexpr Actions(std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            add(action);
        }
    }

    constexpr void add(Action action) { bits_ |= bit(action); }
    [[nodiscard]] constexpr bool has(Action action) const { return (bits_ & bit(action)) != 0; }

    [[nodiscard]] constexpr Actions with(Actions others) const {
        others.bits_ |= bits_;
        return others;
    }

    [[nodiscard]] constexpr Actions without(Actions others) const {
        Actions rest;
        rest.bits_ = bits_ & ~others.bits_;
        return rest;
    }

    /// 1, -1, or 0 when both or neither are held.
    [[nodiscard]] constexpr int axis(Action positive, Action negative) const {
        return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0);
    }

    bool operator==(const Actions&) const = default;

private:
    static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }

    std::uint32_t bits_ = 0;
};

}  // namespace wildseed
