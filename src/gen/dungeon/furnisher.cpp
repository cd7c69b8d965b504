#include "gen/dungeon/furnisher.hpp"

#include <algorithm>
#include <span>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

using enum Furniture;

constexpr int kPlenty = 1000;
constexpr int kMiddlingBays = 24;
constexpr std::size_t kHallmarks = 2;
constexpr int kDrawsPerBay = 3;
constexpr float kCompanionGap = 0.06F;
constexpr float kCompanionShare = 0.8F;
constexpr float kOpeningMargin = 0.25F;  // Between a coffer and the body of whoever opens it.

/// In the order of `RoomPurpose`. A room gets the first `kHallmarks` of its list before any others.
// clang-format off
constexpr std::array<std::array<Stock, 8>, kPurposeNames.size()> kPurposeStock{{
    {{{sofa, 5, 3}, {clock, 2, 1}, {piano, 6, 1}, {armchair, 6, 4}, {bookcase, 4, kPlenty}, {desk, 4, 1},
      {nightstand, 3, 4}, {chair, 2, kPlenty}}},
    {{{crate_stack, 7, kPlenty}, {rack, 5, kPlenty}, {crate, 5, kPlenty}, {barrel, 7, kPlenty}, {sacks, 4, kPlenty},
      {lockers, 2, 2}, {wardrobe, 1, 1}, {urn, 1, 2}}},
    {{{bunk, 6, kPlenty}, {cot, 7, kPlenty}, {wardrobe, 4, 3}, {nightstand, 3, kPlenty}, {lockers, 2, 2},
      {washstand, 2, 1}, {desk, 2, 1}, {chair, 2, 3}}},
    {{{desk, 3, 2}, {bookcase, 18, kPlenty}, {globe, 3, 1}, {armchair, 3, 3}, {clock, 2, 1}, {chair, 1, 3},
      {statue, 1, 1}, {nightstand, 1, 2}}},
    {{{lathe, 6, 3}, {anvil, 3, 2}, {boiler, 3, 1}, {rack, 5, kPlenty}, {lockers, 3, 2}, {desk, 2, 1},
      {crate_stack, 3, kPlenty}, {barrel, 3, 4}}},
    {{{bathtub, 6, 4}, {boiler, 3, 1}, {mangle, 5, 3}, {washstand, 5, kPlenty}, {lockers, 3, 3}, {rack, 2, kPlenty},
      {sacks, 2, 3}, {barrel, 2, 3}}},
    {{{stove, 4, 2}, {dresser, 7, 4}, {washstand, 3, 1}, {rack, 4, kPlenty}, {barrel, 3, 4}, {sacks, 4, kPlenty},
      {bench, 2, 2}, {chair, 2, 3}}},
    {{{tomb, 6, kPlenty}, {statue, 6, kPlenty}, {urn, 4, kPlenty}, {bench, 5, kPlenty}, {piano, 2, 1},
      {bookcase, 2, 2}, {clock, 1, 1}, {chair, 1, 2}}},
}};

/// In the order of `RoomTheme`: what any of its rooms may also have, and what is shallow enough for its hallways.
constexpr std::array<std::array<Stock, 2>, kThemeNames.size()> kThemeStock{{
    {{{dresser, 1, 1}, {urn, 1, 2}}},
    {{{valves, 2, 2}, {bench, 1, 2}}},
    {{{valves, 4, 4}, {crate, 2, 3}}},
    {{{urn, 2, 4}, {barrel, 1, 2}}},
}};
constexpr std::array<std::array<Stock, 4>, kThemeNames.size()> kHallStock{{
    {{{bookcase, 3, kPlenty}, {clock, 2, kPlenty}, {chair, 3, kPlenty}, {nightstand, 3, kPlenty}}},
    {{{lockers, 3, kPlenty}, {bench, 3, kPlenty}, {valves, 2, kPlenty}, {rack, 1, kPlenty}}},
    {{{valves, 5, kPlenty}, {lockers, 2, kPlenty}, {rack, 3, kPlenty}, {chair, 1, kPlenty}}},
    {{{urn, 6, kPlenty}, {bench, 2, kPlenty}, {rack, 1, kPlenty}, {bookcase, 1, kPlenty}}},
}};
// clang-format on

}  // namespace

Furnisher::Furnisher(Dungeon& dungeon, const DungeonProfile::Props& props)
    : dungeon_(dungeon), props_(props), placer_(dungeon) {}

void Furnisher::find_bays(glm::ivec2 tile) {
    for (const glm::ivec2 facing : tiling::kSides) {
        if (tiling::is_wall(dungeon_, tile - facing) && placer_.is_empty(tile)) {
            bays_.push_back({tile, facing});
        }
    }
}

void Furnisher::begin_room(int room, Seed seed) {
    room_ = room;
    rng_ = Rng(seed);
    const Room& space = dungeon_.rooms[room];
    placer_.begin(room, space.purpose == RoomPurpose::store ? props_.store_share : props_.room_share);
    bays_.clear();
    tiling::for_each_tile(dungeon_, space, [&](glm::ivec2 tile) { find_bays(tile); });
    tiling::shuffle(bays_, rng_);
}

bool Furnisher::add_coffer() {
    const auto bay = std::ranges::find_if(bays_, [&](const WallBay& candidate) {
        return placer_.is_empty(candidate.tile) && !tiling::is_wall(dungeon_, candidate.tile + candidate.facing) &&
               placer_.place(coffer, candidate, 0.0F);
    });
    if (bay == bays_.end()) {
        return false;
    }
    placer_.close(bay->tile);
    const float from_wall = PropPlacer::kTrimReach + box_of(coffer).size.z + dungeon_.agent_radius + kOpeningMargin;
    const glm::vec2 place = tiling::middle_of(bay->tile) + glm::vec2(bay->facing) * (from_wall - kTileSide / 2.0F);
    dungeon_.spawns.push_back({Spawn::Kind::treasure, place, room_, static_cast<int>(dungeon_.furnishings.size()) - 1});
    return true;
}

void Furnisher::finish_room() {
    const Room& room = dungeon_.rooms[room_];
    const auto& own = kPurposeStock[static_cast<std::size_t>(room.purpose)];
    const auto& extra = kThemeStock[static_cast<std::size_t>(room.theme)];
    stock_.assign(own.begin(), own.end());
    stock_.insert(stock_.end(), extra.begin(), extra.end());
    for (Stock& stock : stock_) {
        stock.most = std::max(stock.most, stock.most * static_cast<int>(bays_.size()) / kMiddlingBays);
    }
    line_walls(props_.density);
}

void Furnisher::furnish_halls(Seed seed) {
    room_ = -1;
    rng_ = Rng(seed);
    placer_.begin(room_, props_.hall_share);
    bays_.clear();
    for (int z = 0; z < dungeon_.size.y; ++z) {
        for (int x = 0; x < dungeon_.size.x; ++x) {
            if (dungeon_.tiles[dungeon_.index({x, z})] == DungeonTile::hall) {
                find_bays({x, z});
            }
        }
    }
    tiling::shuffle(bays_, rng_);
    const auto& stock = kHallStock[static_cast<std::size_t>(dungeon_.hall_theme)];
    stock_.assign(stock.begin(), stock.end());
    line_walls(props_.hall_density);
}

void Furnisher::line_walls(float density) {
    placed_.fill(0);
    int wanted = tiling::share_of(bays_.size(), density);
    for (const Stock& hallmark : std::span(stock_).first(kHallmarks)) {
        const auto taken =
            std::ranges::find_if(bays_, [&](const WallBay& bay) { return wanted > 0 && fill(bay, hallmark.kind); });
        if (taken != bays_.end()) {
            bays_.erase(taken);
            --wanted;
        }
    }
    for (const WallBay& bay : bays_) {
        for (int draws = 0; draws < kDrawsPerBay && wanted > 0; ++draws) {
            // What failed was most likely too wide for a corner, so the last draw is among small things.
            const Stock* stock = draw(PropPlacer::kBayWidth / (draws + 1 < kDrawsPerBay ? 1.0F : 2.0F));
            if (stock != nullptr && fill(bay, stock->kind)) {
                --wanted;
                break;
            }
        }
    }
}

bool Furnisher::fill(const WallBay& bay, Furniture kind) {
    const float side = rng_.sign();
    const float spare = PropPlacer::kBayWidth - box_of(kind).size.x - kCompanionGap;
    const Stock* companion = room_ >= 0 && rng_.chance(kCompanionShare) ? draw(spare) : nullptr;
    // Barrels and crates come in heaps, but two clocks or two urns side by side look like a mistake.
    const bool paired = companion != nullptr && (companion->kind != kind || kind == barrel || kind == crate);
    if (paired && put(kind, bay, side)) {
        put(companion->kind, bay, -side);
        return true;
    }
    return put(kind, bay, 0.0F) || put(kind, bay, -side) || put(kind, bay, side);
}

bool Furnisher::put(Furniture kind, const WallBay& bay, float slide) {
    const bool stands = placer_.place(kind, bay, slide);
    placed_[static_cast<std::size_t>(kind)] += stands ? 1 : 0;
    return stands;
}

const Stock* Furnisher::draw(float widest) {
    const auto weight_of = [&](const Stock& stock) {
        const bool left = placed_[static_cast<std::size_t>(stock.kind)] < stock.most;
        return left && box_of(stock.kind).size.x <= widest ? stock.weight : 0;
    };
    int total = 0;
    for (const Stock& stock : stock_) {
        total += weight_of(stock);
    }
    int drawn = rng_.below(total);
    for (const Stock& stock : stock_) {
        drawn -= weight_of(stock);
        if (drawn < 0) {
            return &stock;
        }
    }
    return nullptr;
}

}  // namespace wildseed
