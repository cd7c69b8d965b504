#include "exports/dungeon_scene.hpp"

#include <fmt/format.h>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "exports/bake/baked_prop.hpp"
#include "exports/structure_scene.hpp"
#include "gen/dungeon/interior/plan.hpp"

namespace wildseed {
namespace {

enum class FloorGroup : std::uint8_t { shell, ceilings, furniture, doors, dressing, lamps, places };
constexpr std::array<std::string_view, 7> kFloorGroupNames{"shell",    "ceilings", "furniture", "doors",
                                                           "dressing", "lamps",    "places"};

FloorGroup group_of(InteriorPiece::Kind kind) {
    using enum InteriorPiece::Kind;
    if (kind == ceiling) {
        return FloorGroup::ceilings;
    }
    if (kind == door || kind == locked_door) {
        return FloorGroup::doors;
    }
    if (kind == furniture) {
        return FloorGroup::furniture;
    }
    return kind <= daylight ? FloorGroup::shell : FloorGroup::dressing;
}

class FloorScene {
public:
    GltfScene scene{"dungeon"};

    FloorScene() {
        for (const std::string_view name : kFloorGroupNames) {
            scene.nodes.push_back({std::string(name)});
        }
    }

    std::size_t add_mesh(const std::string& name, std::vector<bake::PropPart> parts) {
        return append(scene.meshes,
                      materials_.mesh_of(scene, fmt::format("{}_{}", name, scene.meshes.size()), std::move(parts)));
    }

    GltfNode& add_node(FloorGroup group, std::string_view name, glm::vec3 at, float yaw = 0.0F) {
        const int number = counts_[std::string(name)]++;
        return scene.nodes.emplace_back(GltfNode{.name = fmt::format("{}_{}", name, number),
                                                 .parent = static_cast<std::size_t>(group),
                                                 .position = at,
                                                 .yaw = yaw});
    }

private:
    bake::PropMaterials materials_;
    std::map<std::string, int> counts_;
};

void add_fittings(FloorScene& floor, const InteriorPlan& plan, Seed seed) {
    std::vector<std::vector<bake::PropPart>> parts(plan.pieces.size());
    parallel_for(parts.size(),
                 [&](std::size_t i) { parts[i] = bake::parts_of(make_interior_piece(plan.pieces[i], seed).fine); });
    std::vector<std::optional<std::size_t>> meshes(parts.size());
    const std::size_t first_node = floor.scene.nodes.size();
    for (const Fitting& fitting : plan.interior.fittings) {
        const InteriorPiece& piece = plan.pieces[fitting.piece];
        const std::string name = name_of(piece);
        if (!meshes[fitting.piece]) {
            meshes[fitting.piece] = floor.add_mesh(name, std::move(parts[fitting.piece]));
        }
        GltfNode& node = floor.add_node(group_of(piece.kind), name, fitting.at, fitting.yaw);
        node.mesh = meshes[fitting.piece];
        node.scale = fitting.scale;
    }
    for (std::size_t doorway = 0; doorway < plan.doors.size(); ++doorway) {
        if (const std::optional<InteriorPlan::Door>& door = plan.doors[doorway]) {
            floor.scene.nodes[first_node + door->fitting].extras["doorway"] = static_cast<double>(doorway);
        }
    }
}

town::Solid block_of(glm::vec2 low, glm::vec2 high, float top, float foot = 0.0F) {
    const float z = (low.y + high.y) / 2.0F;
    return {{low.x, top, z}, {high.x, top, z}, (high.y - low.y) / 2.0F, top - foot};
}

/// The floor, the walls that face it, the jambs and the furniture. Doors are left to the game that opens them.
std::vector<town::Solid> solids_of(const Dungeon& dungeon) {
    std::vector<town::Solid> solids{block_of({}, glm::vec2(dungeon.size) * kTileSide, 0.0F, -1.0F)};
    const auto is_open = [&](glm::ivec2 tile) { return dungeon.at(tile) != DungeonTile::wall; };
    for (int index = 0; index < dungeon.size.x * dungeon.size.y; ++index) {
        const glm::ivec2 tile(index % dungeon.size.x, index / dungeon.size.x);
        const auto faces = [&](glm::ivec2 step) { return is_open(tile + step) || is_open(tile - step); };
        if (!is_open(tile) && (faces({1, 0}) || faces({0, 1}))) {
            solids.push_back(block_of(glm::vec2(tile) * kTileSide, glm::vec2(tile + 1) * kTileSide, kRoomHeight));
        }
    }
    for (const Doorway& doorway : dungeon.doorways) {
        const glm::vec2 through = glm::abs(doorway.inward);
        const glm::vec2 half = through * (kJambDepth / 2.0F) + (1.0F - through) * ((kTileSide - kDoorwayWidth) / 4.0F);
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec2 middle = doorway.middle() + (1.0F - through) * (side * (kTileSide + kDoorwayWidth) / 4.0F);
            solids.push_back(block_of(middle - half, middle + half, kRoomHeight));
        }
    }
    for (const Furnishing& prop : dungeon.furnishings) {
        solids.push_back(block_of(prop.min, prop.max, box_of(prop.kind).size.y));
    }
    return solids;
}

}  // namespace

GltfScene scene_of_dungeon(const Dungeon& dungeon) {
    const InteriorPlan plan = plan_interior(dungeon);
    FloorScene floor;
    add_fittings(floor, plan, dungeon.seed);
    for (const InteriorLamp& lamp : plan.interior.lamps) {
        floor.add_node(FloorGroup::lamps, "lamp", lamp.at).extras = {
            {"red", lamp.colour.r}, {"green", lamp.colour.g}, {"blue", lamp.colour.b}, {"reach", lamp.reach}};
    }
    const auto mark = [&](std::string_view name, glm::vec2 place) {
        floor.add_node(FloorGroup::places, name, {place.x, 0.0F, place.y});
    };
    mark("start", dungeon.start.place);
    mark("exit", dungeon.exit.place);
    for (const Spawn& spawn : dungeon.spawns) {
        mark(kSpawnNames[static_cast<std::size_t>(spawn.kind)], spawn.place);
    }
    floor.scene.nodes.push_back(
        {"dungeon_body-colonly", add_collision_mesh(floor.scene, "collision", solids_of(dungeon))});
    return std::move(floor.scene);
}

}  // namespace wildseed
