#include "exports/town_scene.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "gen/town/lone_town.hpp"

namespace wildseed {
namespace {

/// A structure's node, and then its children.
struct NodeRun {
    std::size_t first;
    std::size_t end;
};

void repeat_nodes(GltfScene& scene, NodeRun run, const std::string& name, const town::Lot& lot) {
    const std::size_t old_length = scene.nodes[run.first].name.size();
    const std::size_t root = append(
        scene.nodes, {.name = name, .parent = scene.nodes[run.first].parent, .position = lot.at, .yaw = lot.yaw});
    for (std::size_t i = run.first + 1; i < run.end; ++i) {
        GltfNode child = scene.nodes[i];
        child.name.replace(0, old_length, name);
        child.parent = root;
        scene.nodes.push_back(std::move(child));
    }
}

bool is_wanted(const TownSetting& setting, glm::vec3 place) {
    return !setting.within || setting.within->contains(flat(setting.centre + glm::dvec3(place)));
}

/// Each triangle belongs to just one of two scenes that lie side by side.
PropMesh wanted_part(const PropMesh& mesh, const TownSetting& setting) {
    PropMesh part;
    std::map<std::uint32_t, std::uint32_t> kept;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (is_wanted(setting, mesh.vertices[mesh.indices[i / 3 * 3]].position)) {
            const auto [at, is_new] = kept.try_emplace(mesh.indices[i], static_cast<std::uint32_t>(kept.size()));
            if (is_new) {
                part.vertices.push_back(mesh.vertices[mesh.indices[i]]);
            }
            part.indices.push_back(at->second);
        }
    }
    return part;
}

}  // namespace

Result<> add_town(StructureScene& structures, const town::Town& town, const PropMesh& paving,
                  const TownSetting& setting, const ExportJob& job, double share) {
    const std::vector<town::Lot>& lots = town.layout.lots;
    const std::vector<std::size_t> originals = town::originals_of(town);
    std::vector<bool> needed(lots.size());
    for (std::size_t i = 0; i < lots.size(); ++i) {
        needed[originals[i]] = needed[originals[i]] || is_wanted(setting, lots[i].at);
    }
    std::vector<town::StructureModel> models(lots.size());
    auto modelled = job.in_steps(lots.size(), share, [&](std::size_t i) {
        if (needed[i]) {
            models[i] = town.model(i);
        }
    });
    if (!modelled) {
        return modelled;
    }

    GltfScene& scene = structures.scene;
    const std::size_t group = append(scene.nodes, {.name = setting.name, .position = setting.centre});
    if (const PropMesh cobbles = wanted_part(paving, setting); !cobbles.indices.empty()) {
        const std::string name = setting.prefix + "paving";
        scene.nodes.push_back({name, structures.add_mesh(name, cobbles), group});
    }
    std::map<std::string, int> counts;
    std::map<std::size_t, NodeRun> runs;
    for (std::size_t i = 0; i < lots.size(); ++i) {
        const town::Lot& lot = lots[i];
        const std::string name = fmt::format("{}{}_{}", setting.prefix, lot.role, ++counts[lot.role]);
        if (!is_wanted(setting, lot.at)) {
            continue;
        }
        if (const auto run = runs.find(originals[i]); run != runs.end()) {
            repeat_nodes(scene, run->second, name, lot);
            continue;
        }
        const std::size_t root =
            structures.add(name, std::exchange(models[originals[i]], {}), lot.blueprint, lot.at, lot.yaw);
        scene.nodes[root].parent = group;
        runs[originals[i]] = {root, scene.nodes.size()};
    }
    return {};
}

}  // namespace wildseed
