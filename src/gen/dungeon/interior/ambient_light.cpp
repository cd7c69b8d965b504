#include "gen/dungeon/interior/planner.hpp"

namespace wildseed::decor {
namespace {

constexpr int kPerTile = Interior::kAmbientPerTile;
constexpr float kBounceShare = 0.05F;
constexpr float kBounceCore = 3.0F;
constexpr float kBounceHeight = 1.5F;
constexpr glm::vec3 kLuma{0.2126F, 0.7152F, 0.0722F};

/// In the order of `RoomTheme`; darker walls need more.
constexpr std::array<float, kThemeNames.size()> kRoomBrightness{1.2F, 0.88F, 1.12F, 0.88F};
constexpr float kEvenness = 0.75F;  // At 1, every room of a theme would be as bright as the next.

std::size_t cell_index(const SightGrid& grid, glm::ivec2 cell) {
    return static_cast<std::size_t>(cell.y) * grid.size().x * kPerTile + cell.x;
}

glm::ivec2 cell_in(glm::ivec2 tile, int number) {
    return tile * kPerTile + glm::ivec2(number % kPerTile, number / kPerTile);
}

/// Stands in for the light that its pool throws back.
void add_bounce(Interior& interior, const InteriorLamp& lamp) {
    for (const glm::ivec2 tile : interior.grid.seen_from(flat(lamp.at), lamp.reach, SightGrid::Doors::block)) {
        for (int i = 0; i < kPerTile * kPerTile; ++i) {
            const glm::vec2 place = (glm::vec2(cell_in(tile, i)) + 0.5F) * (kTileSide / kPerTile);
            const float far = glm::distance(glm::vec3(place.x, kBounceHeight, place.y), lamp.at);
            const float share = saturate(1.0F - square(far / lamp.reach)) / (square(far) + kBounceCore);
            interior.ambient[cell_index(interior.grid, cell_in(tile, i))] += lamp.colour * share * kBounceShare;
        }
    }
}

/// A cell in a wall takes the light of those beside it, so that none is blended in from another room.
glm::vec3 light_beside(const Interior& interior, glm::ivec2 cell) {
    glm::vec4 sum(0.0F);
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 next = cell + glm::ivec2(i % 3, i / 3) - 1;
        if (interior.grid.is_open(next / kPerTile) && std::min(next.x, next.y) >= 0) {
            sum += glm::vec4(interior.ambient[cell_index(interior.grid, next)], 1.0F);
        }
    }
    return sum.w > 0.0F ? glm::vec3(sum) / sum.w : style_of(0).ambient;
}

/// How brightly the lamps light a room's air, on average.
float brightness_of(const Space& room, std::span<InteriorLamp* const> lamps) {
    float sum = 0.0F;
    for (const glm::ivec2 tile : room.tiles) {
        for (const InteriorLamp* lamp : lamps) {
            const float far = glm::distance(tile_middle(tile, kBounceHeight), lamp->at);
            sum += glm::dot(lamp->colour, kLuma) * square(saturate(1.0F - square(far / lamp->reach))) /
                   (square(far) + kBounceCore);
        }
    }
    return sum / static_cast<float>(room.tiles.size());
}

}  // namespace

void even_out_lamps(Planner& planner) {
    Interior& interior = planner.plan.interior;
    std::vector<std::vector<InteriorLamp*>> lamps(planner.spaces.size());
    for (InteriorLamp& lamp : interior.lamps) {
        lamps[planner.space_at(interior.grid.tile_at(flat(lamp.at))).room + 1].push_back(&lamp);
    }
    for (const Space& room : std::span(planner.spaces).subspan(1)) {
        const float wanted = kRoomBrightness[static_cast<std::size_t>(room.theme())];
        const float found = std::max(brightness_of(room, lamps[room.room + 1]), wanted / 4.0F);
        const float gain = power(wanted / found, kEvenness);
        for (InteriorLamp* lamp : lamps[room.room + 1]) {
            lamp->colour *= gain;
        }
    }
}

void spread_ambient_light(Planner& planner) {
    Interior& interior = planner.plan.interior;
    const SightGrid& grid = interior.grid;
    interior.hazes.assign(grid.count(), style_of(planner.spaces.front().style).haze);
    interior.ambient.assign(grid.count() * kPerTile * kPerTile, glm::vec3(0.0F));
    for (const Space& space : planner.spaces) {
        for (const glm::ivec2 tile : space.tiles) {
            interior.hazes[grid.index(tile)] = style_of(space.style).haze;
            for (int i = 0; i < kPerTile * kPerTile; ++i) {
                interior.ambient[cell_index(grid, cell_in(tile, i))] = style_of(space.style).ambient;
            }
        }
    }
    for (const InteriorLamp& lamp : interior.lamps) {
        add_bounce(interior, lamp);
    }
    for (int z = 0; z < grid.size().y * kPerTile; ++z) {
        for (int x = 0; x < grid.size().x * kPerTile; ++x) {
            if (!grid.is_open(glm::ivec2(x, z) / kPerTile)) {
                interior.ambient[cell_index(grid, {x, z})] = light_beside(interior, {x, z});
            }
        }
    }
}

}  // namespace wildseed::decor
