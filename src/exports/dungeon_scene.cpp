#include "exports/dungeon_scene.hpp"

#include <fmt/format.h>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "exports/bake/baked_prop.hpp"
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
    return std::move(floor.scene);
}

}  // namespace wildseed
