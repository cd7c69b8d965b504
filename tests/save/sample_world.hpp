#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>

#include "core/content.hpp"
#include "game/wilds/base/building.hpp"
#include "game/wilds/seeds/strains.hpp"
#include "save/tables.hpp"
#include "save/world_file.hpp"
#include "scratch_folder.hpp"

namespace wildseed {

template <class T>
std::string fault_of(const Result<T>& result) {
    return result ? "" : result.error().message;
}

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return std::move(*result);
}

inline std::shared_ptr<const Rules> usual_rules() {
    static const auto rules = must(Rules::load());
    return rules;
}

inline WorldCard sample_card() {
    return {"Mossy Hollow", "42", Seed{42}, "format = 1\nkind = \"character\"\n", "elf"};
}

inline Result<WorldFile::Opened> open_world(const std::filesystem::path& path) {
    return WorldFile::open(path, usual_rules());
}

inline Result<WorldFile::Opened> create_world(const std::filesystem::path& path,
                                              const WorldCard& card = sample_card()) {
    // In the open, with no opening scene and no lodging.
    return WorldFile::create(path, card, usual_rules(), {.place = glm::dvec2(0.0)});
}

/// With few species, for the tests that open a world hundreds of times.
inline Result<WorldFile::Opened> create_sparse_world(const std::filesystem::path& path,
                                                     const WorldCard& card = sample_card()) {
    const Drafts drafts{{"world/wilds", {"sparse", R"(
        tree_variants = 1
        landmarks = { giant = "tree/oak", other_giant = "tree/oak", accent_tree = "tree/oak", isle = "rock/boulder", standing_stone = "rock/boulder" }
        [[biome]]
        name = "meadow"
        trees = [{ model = "tree/oak", woods = 0.3 }, { model = "tree/birch", woods = 0.1 }])"}}};
    const DraftScope scope(drafts);
    return create_world(path, card);
}

inline std::uint32_t specimen_of(const World& world, std::string_view reference) {
    return static_cast<std::uint32_t>(std::ranges::find(world.specimens(), reference, &Specimen::reference) -
                                      world.specimens().begin());
}

/// A base with a full chest, a bred tree, and something in every other member of the state.
inline WildsState lived_in(const Wilds& wilds) {
    Realm realm(wilds.world(), usual_rules(), wilds.state());
    WildsState& state = realm.state;
    const glm::dvec3 feet = state.player.body.feet;
    const auto beside = [&](double x, double z) {
        const glm::dvec2 place = flat(feet) + glm::dvec2(x, z);
        return glm::dvec3(place.x, realm.surroundings.ground_height(place), place.y);
    };
    state.ticks = 123'456;
    state.clock.advance(2 * DayClock::kSecondsPerDay);
    state.difficulty = Difficulty::harsh;

    const std::uint32_t oak = specimen_of(*realm.world, "tree/oak");
    state.player.slots[1] = wild_seed(realm, oak);
    state.player.slots[2] = wild_seed(realm, specimen_of(*realm.world, "tree/birch"));
    EXPECT_EQ(fault_of(cross_seeds(realm, 1, 2)), "");
    state.player.slots[0] = {"stone-axe", 1, 17};
    state.player.building = Part::roof;
    state.player.deed = {Gesture::chop, 123'400};
    state.plantings.push_back({realm.new_id(), beside(-6.0, 2.0), 33.3F, 2, 40'000, 83'200});

    double along = 4.0;
    for (const Part part : {Part::foundation, Part::door, Part::bed, Part::campfire, Part::chest}) {
        state.pieces.push_back({realm.new_id(), part, beside(along += 3.0, 6.0), 90.0F, part == Part::door});
        keep_ground(realm, flat(state.pieces.back().position));
    }
    state.player.bed = state.pieces[2].id;
    state.pieces[3].burns_until = state.clock.after(3.0F);
    state.pieces[4].contents.resize(kChestSlots);
    state.pieces[4].contents[0] = {"wood", 40};
    state.pieces[4].contents[23] = seed_of(2, 3);

    state.gone[spot_of(beside(-9.0, -9.0))] = {beside(-9.0, -9.0), 0.31F};
    state.picked[spot_of(beside(3.0, -4.0))] = state.clock.after(5.0F);
    state.notch = {spot_of(beside(8.0, -8.0)), 0.4F};
    state.topples.push_back(
        {{beside(-9.0, -9.0), 1.1F, 12.0F, 0.5F, oak}, kNoStrain, 45.0F, 7.5F, 123'450, {{"wood", 5}}});
    state.drops.push_back({realm.new_id(), beside(20.0, 0.0), {{"stone", 9}, seed_of(0)}, 100'000, true});
    state.markers = {{flat(feet), Sign::home}, {{-9e9, 1234.5}, Sign::gem}};
    state.tallies["felled"] = 12;
    return state;
}

/// As another program might rewrite the file: the checksum is made to match.
inline void rewrite(const ScratchFolder& folder, std::string_view name,
                    const std::function<void(save::Tables&)>& change) {
    save::Tables tables = must(save::unpack(folder.read(name)));
    change(tables);
    folder.write(name, must(save::pack(tables)));
}

}  // namespace wildseed
