#include "save/saved_game.hpp"

#include "save/faults.hpp"
#include "save/frozen_land.hpp"
#include "save/state_rows.hpp"

namespace wildseed::save {
namespace {

/// Another generator may number its specimens otherwise, which is no reason to refuse the world or lose the timber.
void renumber_topples(WildsState& state, std::span<const Specimen> specimens) {
    const auto is_tree = [](const Specimen& specimen) { return std::holds_alternative<TreeProfile>(specimen.profile); };
    for (Topple& topple : state.topples) {
        if (topple.tree.specimen >= specimens.size() || !is_tree(specimens[topple.tree.specimen])) {
            topple.tree.specimen =
                static_cast<std::uint32_t>(std::ranges::find_if(specimens, is_tree) - specimens.begin());
        }
    }
}

}  // namespace

Result<std::string> Packer::operator()(const WildsState& state) {
    if (const Result<> sound = check(state).and_then([&] { return check_topples(state, world->specimens()); });
        !sound) {
        return fail(sound.error().code, "not saved: {}", sound.error().message);
    }
    meta.difficulty = state.difficulty;
    meta.day = state.clock.day();
    meta.ticks = state.ticks;
    meta.biome = state.player.exposure.biome;
    meta.played = std::chrono::system_clock::now();
    return pack({write_meta(meta), profiles, write_state(state)});
}

Result<Game> start_game(const WorldCard& card, std::shared_ptr<const Rules> rules, const WildsStart& start) {
    auto land = check_card(card).and_then([&] { return freeze_land(card.seed); });
    if (!land) {
        return fail(land);
    }
    Wilds wilds(land->world, std::move(rules), start);
    Packer packer{{.card = card, .generator = kGeneratorVersion}, std::move(land->profiles), land->world};
    auto bytes = packer(wilds.state());
    if (!bytes) {
        return fail(bytes);
    }
    return Game{std::move(wilds), std::move(packer), std::move(*bytes)};
}

Result<Game> load_game(std::string bytes, std::shared_ptr<const Rules> rules) {
    const auto tables = unpack(bytes);
    if (!tables) {
        return fail(tables);
    }
    auto meta = read_meta(tables->meta);
    auto state = meta ? read_state(tables->state) : fail(meta);
    if (!state) {
        return fail(state);
    }
    StateCheck check;
    if (const Result<> sound = check(*state); !sound) {
        const Error& error = sound.error();
        return error.code == ErrorCode::unknown_key ? too_new(error.message) : damaged(error.message);
    }
    auto land = regrow_land(tables->profiles, meta->card.seed, state->ground);
    if (!land) {
        return fail(land);
    }
    const bool new_generator = std::exchange(meta->generator, kGeneratorVersion) != kGeneratorVersion;
    if (new_generator) {
        renumber_topples(*state, land->world->specimens());
    }
    if (const Result<> sound = check_topples(*state, land->world->specimens()); !sound) {
        return damaged(sound.error().message);
    }
    std::erase_if(state->creatures, [&](const Creature& creature) { return rules->beast(creature.kind) == nullptr; });

    const std::uint64_t mended = mending_of(*land->world, state->ground);
    Wilds wilds = Wilds::resume(land->world, std::move(rules), std::move(*state));
    if (std::exchange(meta->mended, mended) != mended || new_generator) {
        wilds.settle_into_new_land();
    }
    return Game{std::move(wilds),
                {std::move(*meta), std::move(land->profiles), land->world, std::move(check)},
                std::move(bytes)};
}

}  // namespace wildseed::save
