#include "game/wilds/items/inventory.hpp"

#include "core/text.hpp"
#include "game/wilds/items/drops.hpp"

namespace wildseed {
namespace {

bool alike(const Stack& a, const Stack& b) {
    return a.item == b.item && a.wear == b.wear && a.strain == b.strain;
}

bool is_worn_slot(int slot) {
    return slot >= kPackSlots && slot < kFirstChestSlot;
}

auto* find_slot(auto& state, int slot) {
    if (slot < kFirstChestSlot) {
        return slot >= 0 ? &state.player.slots[slot] : nullptr;
    }
    auto* chest = find_entity(state.pieces, state.player.opened);
    return chest != nullptr && slot - kFirstChestSlot < std::ssize(chest->contents)
               ? &chest->contents[slot - kFirstChestSlot]
               : nullptr;
}

Result<Stack*> filled_slot(WildsState& state, int slot) {
    Stack* stack = find_slot(state, slot);
    if (stack == nullptr || stack->empty()) {
        return fail(ErrorCode::bad_value, "There is nothing in that slot");
    }
    return stack;
}

bool suits_slot(const Rules& rules, const Stack& stack, int slot) {
    const Item& item = rules.item(stack.item);
    return stack.empty() || !is_worn_slot(slot) ||
           (item.use == Item::Use::clothes && static_cast<int>(item.worn) == slot - kPackSlots);
}

}  // namespace

Stack split_off(Stack& slot, int count) {
    Stack part = slot;
    part.count = std::min(count, slot.count);
    slot.count -= part.count;
    if (slot.empty()) {
        slot = {};
    }
    return part;
}

Stack stow(std::span<Stack> slots, Stack stack, const Rules& rules) {
    const int most = rules.item(stack.item).stack;
    for (Stack& slot : slots) {
        if (!slot.empty() && alike(slot, stack) && slot.count < most) {
            slot.count += split_off(stack, most - slot.count).count;
        }
    }
    for (Stack& slot : slots) {
        if (slot.empty() && !stack.empty()) {
            slot = split_off(stack, most);
        }
    }
    return stack;
}

int count_carried(const Player& player, std::string_view item) {
    int count = 0;
    for (const Stack& slot : std::span{player.slots}.first(kPackSlots)) {
        count += slot.item == item ? slot.count : 0;
    }
    return count;
}

std::string title_of(const Stack& stack, const Realm& realm) {
    return stack.strain != kNoStrain ? realm.state.strains[stack.strain].name + " seed"
                                     : realm.rules->item(stack.item).title;
}

Result<> check_needs(const Realm& realm, std::span<const Amount> needs) {
    for (const Amount& need : needs) {
        int lacking = -count_carried(realm.state.player, need.item);
        for (const Amount& same : needs) {
            lacking += same.item == need.item ? same.count : 0;
        }
        if (lacking > 0 && !realm.hardship().dreams) {
            return fail(ErrorCode::bad_value, "{}: needs {} more", realm.rules->item(need.item).title, lacking);
        }
    }
    return {};
}

void pay(Realm& realm, std::span<const Amount> needs) {
    for (const Amount& need : needs) {
        int left = realm.hardship().dreams ? 0 : need.count;
        for (int slot = kPackSlots - 1; slot >= 0 && left > 0; --slot) {
            Stack& stack = realm.state.player.slots[slot];
            left -= stack.item == need.item ? split_off(stack, left).count : 0;
        }
    }
}

Stack pocket(Realm& realm, Stack stack) {
    const std::span<Stack> slots = std::span{realm.state.player.slots}.first(kPackSlots);
    const Stack whole = stack;
    // Materials keep off the hotbar while they can, which leaves it to what is used from the hand.
    if (realm.rules->item(stack.item).use == Item::Use::material &&
        std::ranges::find(slots.first(kHotbarSlots), stack.item, &Stack::item) == slots.first(kHotbarSlots).end()) {
        stack = stow(slots.subspan(kHotbarSlots), std::move(stack), *realm.rules);
    }
    stack = stow(slots, std::move(stack), *realm.rules);
    if (const int taken = whole.count - stack.count; taken > 0) {
        realm.count("got " + whole.item, taken);
        realm.tell({Event::Kind::got, realm.state.player.body.feet, whole.item, taken, whole.strain});
    }
    return stack;
}

void give(Realm& realm, Stack stack) {
    if (Stack rest = pocket(realm, std::move(stack)); !rest.empty()) {
        realm.refuse(fmt::format("Your pack is full, so this lies at your feet: {}", title_of(rest, realm)));
        lay_down(realm, realm.state.player.body.feet, {std::move(rest)}).set_down = true;
    }
}

std::vector<Stack> roll(std::span<const Amount> amounts, Rng& rng, float scale) {
    std::vector<Stack> stacks;
    for (const Amount& amount : amounts) {
        if (rng.chance(amount.chance)) {
            stacks.push_back(
                {amount.item, std::max(static_cast<int>(static_cast<float>(amount.count) * scale + rng.unit()), 1)});
        }
    }
    return stacks;
}

const Stack* slot_at(const WildsState& state, int slot) {
    return find_slot(state, slot);
}

Result<> move_stack(Realm& realm, int from, int to, std::optional<int> count) {
    const auto source = filled_slot(realm.state, from);
    Stack* target = find_slot(realm.state, to);
    if (!source || target == nullptr) {
        return source ? fail(ErrorCode::bad_value, "There is no slot {}", to) : fail(source);
    }
    if (from == to) {
        return {};
    }
    if (!suits_slot(*realm.rules, **source, to) || !suits_slot(*realm.rules, *target, from)) {
        return fail(ErrorCode::bad_value, "That is not worn there");
    }
    if (target->empty() || (alike(**source, *target) && target->count < realm.rules->item(target->item).stack)) {
        Stack moving = split_off(**source, count.value_or((*source)->count));
        stow({*source, 1}, stow({target, 1}, std::move(moving), *realm.rules), *realm.rules);
    } else if (count && *count < (*source)->count) {
        return fail(ErrorCode::bad_value, "That slot is taken");
    } else {
        std::swap(**source, *target);
    }
    if (is_worn_slot(from) || is_worn_slot(to)) {
        realm.count("dressed");
        realm.tell({Event::Kind::equipped, realm.state.player.body.feet});
    }
    return {};
}

Result<> shift_stack(Realm& realm, int slot) {
    const auto source = filled_slot(realm.state, slot);
    if (!source) {
        return fail(source);
    }
    std::span<Stack> targets = std::span{realm.state.player.slots}.first(kPackSlots);
    Piece* chest = find_entity(realm.state.pieces, realm.state.player.opened);
    if (slot < kPackSlots) {
        const Item& item = realm.rules->item((*source)->item);
        if (chest != nullptr && !chest->contents.empty()) {
            targets = chest->contents;
        } else if (item.use == Item::Use::clothes) {
            return move_stack(realm, slot, kPackSlots + static_cast<int>(item.worn), std::nullopt);
        } else {
            targets = slot < kHotbarSlots ? targets.subspan(kHotbarSlots) : targets.first(kHotbarSlots);
        }
    }
    const int before = (*source)->count;
    **source = stow(targets, **source, *realm.rules);
    return (*source)->count < before ? Result<>{} : fail(ErrorCode::bad_value, "There is no room");
}

Result<> drop_stack(Realm& realm, int slot, std::optional<int> count) {
    return filled_slot(realm.state, slot).map([&](Stack* stack) {
        const Player& player = realm.state.player;
        const glm::dvec3 place = player.body.feet + glm::dvec3(heading(player.yaw)) * (kPlayerTuning.radius * 0.95);
        lay_down(realm, place, {split_off(*stack, count.value_or(stack->count))}).set_down = true;
        realm.tell({Event::Kind::dropped, place});
    });
}

void wear_tool(Realm& realm) {
    Player& player = realm.state.player;
    Stack& held = player.slots[player.selected];
    const Item& item = realm.rules->item(held.item);
    if (item.durability > 0 && !realm.hardship().dreams && ++held.wear >= item.durability) {
        realm.tell({Event::Kind::tool_broke, player.body.feet});
        realm.tell({Event::Kind::notice,
                    {},
                    fmt::format("Your {} {}", lower_case(item.title), item.burns ? "has burnt out" : "broke")});
        held = {};
    }
}

}  // namespace wildseed
