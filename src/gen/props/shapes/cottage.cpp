#include "gen/props/roof.hpp"
#include "gen/props/shapes/pieces.hpp"

// A furnished house, put together from the building parts just as a player would do it.
namespace wildseed::props {
namespace {

constexpr float kCell = 3.0F;
constexpr float kGroundFloor = 0.55F;

/// Rows run towards +Z.
constexpr std::array<std::string_view, 3> kFootprint{"###", "###", "#.."};
constexpr glm::ivec2 kDoorCell{1, 1};

bool is_built(glm::ivec2 cell) {
    return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < 3 && kFootprint[cell.y][cell.x] == '#';
}

/// `cell` may have fractions.
glm::vec3 floor_at(glm::vec2 cell) {
    return {(cell.x - 1) * kCell, kGroundFloor, (cell.y - 1) * kCell};
}

void put(Kit& kit, PropShape shape, const Place& place, const PropColours& colours) {
    const auto frame = kit.at(place);
    recipe_of(shape).build(kit, colours);
}

void put(Kit& kit, PropShape shape, const Place& place) {
    put(kit, shape, place, recipe_of(shape).colours);
}

void build_cell(Kit& kit, const PropColours& c, glm::ivec2 cell) {
    const glm::vec3 centre = floor_at(cell);
    put(kit, PropShape::foundation, {centre});
    for (const glm::ivec2 way : {glm::ivec2(0, 1), {1, 0}, {0, -1}, {-1, 0}}) {
        if (!is_built(cell + way)) {
            const PropShape usual = kit.rng.chance(way.y > 0 ? 0.9F : 0.55F) ? PropShape::window : PropShape::wall;
            const float yaw = way.y < 0 ? 180.0F : static_cast<float>(way.x) * 90;
            put(kit, cell == kDoorCell && way.y > 0 ? PropShape::doorway : usual,
                {floor_at(glm::vec2(cell) + glm::vec2(way) * 0.5F), yaw}, c);
        }
    }
    const auto frame = kit.at({centre + kUp * kCell});
    build_roof(kit, roof_cell_at(cell, is_built), recipe_of(PropShape::roof).colours);
}

void furnish(Kit& kit, const PropColours& c) {
    using enum PropShape;
    const glm::vec3 floor_level = kUp * kGroundFloor;
    put(kit, door, {floor_at(kDoorCell) + glm::vec3(-0.65F, 0, 1.34F), 150},
        {c.accent, kIron, recipe_of(door).colours.accent});
    put(kit, bed, {floor_level + glm::vec3(3.6F, 0, -3.3F)});
    put(kit, chest, {floor_level + glm::vec3(2.3F, 0, -4)});
    put(kit, workbench, {floor_level + glm::vec3(0, 0, -3.9F)});
    put(kit, kiln, {floor_level + glm::vec3(-3.4F, 0, -3.4F), 45});
    put(kit, table, {floor_level + glm::vec3(2.8F, 0, -0.4F), 90});
    put(kit, stool, {floor_level + glm::vec3(1.9F, 0, -0.6F)});
    put(kit, lantern, {floor_level + glm::vec3(2.8F, 1.08F, -0.5F)});
    put(kit, pie, {floor_level + glm::vec3(2.7F, 0.765F, 0.05F)});
    put(kit, lamp, {{1.5F, 0, 3}});
    put(kit, campfire, {{3.6F, 0, 4.4F}});
    put(kit, fence, {{6, 0, 3}, 90});
    put(kit, fence, {{4.5F, 0, 7.5F}});
    put(kit, fence, {{6, 0, 6}, 90});
    for (const float step : {0.0F, 1.0F}) {
        kit.box({Finish::plaster, 0xc8bcac}, {0, 0.26F - step * 0.18F, 1.85F + step * 0.36F},
                {1.6F + step * 0.2F, 0.24F, 0.5F}, 0.04F);
    }
}

void model_cottage(Kit& kit, const PropColours& c) {
    for (int i = 0; i < 16; ++i) {
        const glm::ivec2 cell{i % 4, i / 4};
        if (is_built(cell)) {
            build_cell(kit, c, cell);
        }
        const std::array touching{cell, cell - glm::ivec2(1, 0), cell - glm::ivec2(0, 1), cell - 1};
        if (std::ranges::count_if(touching, is_built) % 4 != 0) {
            put(kit, PropShape::post, {floor_at(glm::vec2(cell) - 0.5F)}, {c.trim, c.trim, c.trim});
        }
    }
    furnish(kit, c);
}

}  // namespace

std::vector<Recipe> cottage_recipes() {
    return {{PropShape::cottage, "cottage", model_cottage, {{0xfcecc8}, {0x7a5238}, {0x4a9a8c}}, {-32, 20}}};
}

}  // namespace wildseed::props
