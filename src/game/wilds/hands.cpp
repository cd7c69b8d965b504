#include "game/wilds/hands.hpp"

#include "game/combat/fighting.hpp"
#include "game/depths/fittings.hpp"
#include "game/towns/encounters.hpp"
#include "game/wilds/base/building.hpp"
#include "game/wilds/doors.hpp"
#include "game/wilds/fronts.hpp"
#include "game/wilds/harvest.hpp"
#include "game/wilds/items/crafting.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "game/wilds/vitals.hpp"
#include "game/wilds/wildlife/behaviour.hpp"

namespace wildseed {
namespace {

/// A press so many ticks before the hands are free is not lost.
constexpr int kEarlyTicks = 10;

void describe_work(const Realm& realm, const Source& source, glm::dvec3 root, Prompt& prompt) {
    constexpr std::array<std::string_view, 4> kVerbs{"Clear", "Chop", "Break", "Cut"};
    if (source.toughness <= 0.0F) {
        return;
    }
    if (const Result<> able = check_tool(source, realm.rules->item(realm.state.player.held().item))) {
        prompt.attack = kVerbs[static_cast<std::size_t>(source.tool)];
    } else if (prompt.note.empty()) {
        prompt.note = able.error().message;
    }
    prompt.done = realm.state.notch.spot == spot_of(root) ? realm.state.notch.done : 0.0F;
}

void describe_thing(const Realm& realm, const Thing& thing, Prompt& prompt) {
    prompt.title = realm.nature.title(thing);
    if (!thing.source->bears.empty() && !realm.is_picked(thing)) {
        prompt.use = thing.source->is_tree ? "Shake" : "Gather";
    }
    describe_work(realm, *thing.source, thing.placement.position, prompt);
}

void describe_planting(const Realm& realm, const Planting& planting, Prompt& prompt) {
    const DayClock& clock = realm.state.clock;
    const TreeStage stage = stage_of(planting, clock);
    const std::string& name = realm.state.strains[planting.strain].name;
    prompt.title =
        stage == TreeStage::grown ? name : fmt::format("{} ({})", name, kStageNames[static_cast<std::size_t>(stage)]);
    if (is_ripe(planting, clock)) {
        prompt.use = "Harvest";
    } else {
        prompt.note = fmt::format("Bears in {:.0f} h", std::ceil(clock.hours_until(planting.ripe)));
    }
    if (const Source* source = realm.rules->source_of(TreeProfile::kKind)) {
        describe_work(realm, *source, planting.position, prompt);
    }
}

void describe_piece(const Realm& realm, const Piece& piece, Prompt& prompt) {
    prompt.title = realm.rules->plan(piece.part).title;
    prompt.use = use_of(realm, piece);
    if (piece.part == Part::campfire) {
        const float left = realm.state.clock.hours_until(piece.burns_until);
        prompt.note = left > 0.0F ? fmt::format("Burns for {:.0f} h", std::ceil(left)) : "Gone out";
    }
}

void press_on(Realm& realm, const Target& target) {
    if (target.kind == Target::Kind::piece) {
        use_piece(realm, target.id);
    } else if (target.kind == Target::Kind::lone_door) {
        enter_door(realm);
    } else if (target.kind == Target::Kind::toy_front) {
        take_command(realm);
    } else if (target.kind >= Target::Kind::person) {
        use_encounter(realm, target);
    } else {
        use_fitting(realm, target);
    }
}

void use(Realm& realm, bool pressed) {
    const Prompt prompt = prompt_of(realm);
    const Target& target = prompt.target;
    if (prompt.use.empty()) {
        return;
    }
    switch (target.kind) {
        case Target::Kind::thing:
            pick(realm, target.thing);
            break;
        case Target::Kind::planting:
            harvest_fruit(realm, target.id);
            break;
        case Target::Kind::creature:
            gather_from(realm, target.id);
            break;
        case Target::Kind::water:
            drink(realm);
            break;
        case Target::Kind::drop:
            pick_up(realm, target.id);
            if (pressed && find_entity(realm.drops(), target.id) != nullptr) {
                realm.refuse("Your pack is full");
            }
            break;
        default:  // Doors and chests answer a press, not a key that was already down.
            if (pressed) {
                press_on(realm, target);
            }
    }
}

void land_stroke(Realm& realm) {
    const Target target = target_of(realm);
    if (target.kind == Target::Kind::thing || target.kind == Target::Kind::planting) {
        work_on(realm, target);
    }
}

void attack(Realm& realm, bool pressed) {
    const Player& player = realm.state.player;
    const Item& held = realm.rules->item(player.held().item);
    Result<> done;
    if (held.use == Item::Use::tool || held.use == Item::Use::material ||
        target_of(realm).kind == Target::Kind::creature) {
        wield(realm, pressed);
    } else if (pressed && held.use == Item::Use::food) {
        done = consume(realm, player.selected);
    } else if (pressed && held.use == Item::Use::clothes) {
        done = shift_stack(realm, player.selected);
    } else if (pressed && realm.is_below()) {
        realm.refuse("Nothing would grow down here");
    } else if (pressed) {
        plant(realm);
    }
    if (!done) {
        realm.refuse(done.error().message);
    }
}

void work_at_building(Realm& realm, Part part, Actions pressed) {
    Player& player = realm.state.player;
    player.quarter_turns = (player.quarter_turns + (pressed.has(Action::turn) ? 1 : 0)) % 4;
    if (pressed.has(Action::attack)) {
        build(realm, part);
    } else if (pressed.has(Action::use)) {
        use(realm, true);
    } else if (const Target target = pressed.has(Action::remove) ? target_of(realm) : Target{};
               target.kind == Target::Kind::piece) {
        dismantle(realm, target.id);
    }
}

}  // namespace

Prompt prompt_of(const Realm& realm) {
    if (realm.is_below()) {
        return prompt_below(realm);
    }
    const WildsState& state = realm.state;
    Prompt prompt{target_of(realm)};
    const EntityId id = prompt.target.id;
    if (prompt.target.kind == Target::Kind::thing) {
        describe_thing(realm, prompt.target.thing, prompt);
    } else if (prompt.target.kind == Target::Kind::water) {
        prompt.title = "Fresh water";
        prompt.use = "Drink";
    } else if (prompt.target.kind == Target::Kind::lone_door) {
        prompt.title = "A lone door";
        prompt.note = "It never opens on the same rooms twice";
        prompt.use = "Step through";
    } else if (prompt.target.kind == Target::Kind::toy_front) {
        describe_front(realm, prompt);
    } else if (prompt.target.kind >= Target::Kind::person) {
        describe_encounter(realm, prompt);
    } else if (const Planting* planting = find_entity(state.plantings, id)) {
        describe_planting(realm, *planting, prompt);
    } else if (const Piece* piece = find_entity(state.pieces, id)) {
        describe_piece(realm, *piece, prompt);
    } else if (const Drop* drop = find_entity(state.drops, id)) {
        prompt.title = drop->is_pack ? "Your pack" : title_of(drop->stacks.front(), realm);
        prompt.use = "Pick up";
    } else if (const Creature* creature = find_entity(state.creatures, id)) {
        prompt.title = realm.rules->beast(creature->kind)->title;
        prompt.use = can_shed(realm, *creature) ? "Gather" : "";
        prompt.attack = "Strike";
        prompt.done = 1.0F - creature->health.points / creature->health.most;
    }
    const Item::Use held = realm.rules->item(state.player.held().item).use;
    if (held != Item::Use::tool && held != Item::Use::material && prompt.target.kind != Target::Kind::creature) {
        prompt.attack.clear();
    }
    return prompt;
}

void work_hands(Realm& realm, Actions held, Actions pressed) {
    Player& player = realm.state.player;
    tend_swing(realm);
    player.busy -= player.busy > 0 ? 1 : 0;
    const bool lands = player.stroke == 1;
    player.stroke -= player.stroke > 0 ? 1 : 0;
    if (lands) {
        land_stroke(realm);
    }
    const bool asked = pressed.has(Action::attack) || player.swing_asked;
    const bool at_a_chore =
        player.deed && player.deed->gesture >= Gesture::gather && player.deed->gesture <= Gesture::craft;
    player.swing_asked = asked && player.busy > 0 && player.busy <= kEarlyTicks && !at_a_chore;
    if (player.building) {
        work_at_building(realm, *player.building, pressed);
    } else if (pressed.has(Action::use) ? player.stroke == 0 : held.has(Action::use) && player.busy == 0) {
        use(realm, pressed.has(Action::use));
    } else if (player.busy == 0 ? asked || held.has(Action::attack) : asked && at_a_chore) {
        attack(realm, asked);
    }
}

}  // namespace wildseed
