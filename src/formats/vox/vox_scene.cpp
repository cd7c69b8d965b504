#include "formats/vox/vox_scene.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "core/math.hpp"
#include "core/voxel/voxel_mesh.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostLaidOutBytes = std::size_t{512} << 20U;

/// Both corners are cells of it.
struct CellBounds {
    glm::ivec3 low{std::numeric_limits<int>::max() / 2};
    glm::ivec3 high{std::numeric_limits<int>::min() / 2};

    void include(glm::ivec3 cell) {
        low = glm::min(low, cell);
        high = glm::max(high, cell);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::ivec3 size() const { return empty() ? glm::ivec3(0) : high - low + 1; }
};

CellBounds bounds_of_model(const VoxModel& model) {
    CellBounds bounds;
    for (const VoxCell& voxel : model.voxels) {
        if (voxel.type != 0) {
            bounds.include(voxel.cell());
        }
    }
    return bounds;
}

/// In our axes.
glm::ivec3 placed_cell(const VoxModel& model, const VoxInstance& instance, glm::ivec3 cell) {
    return cell_from_vox(instance.turn.of_cell(cell - model.pivot()) + instance.shift);
}

void include_instance(CellBounds& bounds, const VoxModel& model, const CellBounds& own, const VoxInstance& instance) {
    if (!own.empty()) {
        bounds.include(placed_cell(model, instance, own.low));
        bounds.include(placed_cell(model, instance, own.high));
    }
}

VoxelModel empty_grid(const VoxScene& scene, const CellBounds& bounds) {
    VoxelModel grid(bounds.size());
    grid.palette = scene.palette;
    grid.pivot = bounds.empty() ? glm::ivec3(0) : -bounds.low;
    return grid;
}

void stamp_instance(VoxelModel& grid, const VoxModel& model, const VoxInstance& instance) {
    const glm::ivec3 origin = grid.pivot;
    for (const VoxCell& voxel : model.voxels) {
        if (voxel.type != 0) {
            grid.set(placed_cell(model, instance, voxel.cell()) + origin, voxel.type);
        }
    }
}

tl::unexpected<Error> nothing_shows(const VoxScene& scene) {
    return fail(ErrorCode::bad_value, "{}: nothing shows; its models are empty, hidden or never placed", scene.origin);
}

}  // namespace

std::optional<VoxTurn> VoxTurn::unpack(int bits) {
    const int first = bits & 3;
    const int second = (bits >> 2) & 3;
    if (bits < 0 || bits > 255 || first == 3 || second == 3 || first == second) {
        return std::nullopt;
    }
    const auto sign = [&](int bit) { return static_cast<std::int8_t>(((bits >> bit) & 1) != 0 ? -1 : 1); };
    return VoxTurn{{static_cast<std::int8_t>(first), static_cast<std::int8_t>(second),
                    static_cast<std::int8_t>(3 - first - second)},
                   {sign(4), sign(5), sign(6)}};
}

int VoxTurn::packed() const {
    return axes[0] + axes[1] * 4 + (signs[0] < 0 ? 16 : 0) + (signs[1] < 0 ? 32 : 0) + (signs[2] < 0 ? 64 : 0);
}

VoxTurn VoxTurn::after(const VoxTurn& first) const {
    VoxTurn both;
    for (std::size_t i = 0; i < 3; ++i) {
        both.axes[i] = first.axes[axes[i]];
        both.signs[i] = static_cast<std::int8_t>(signs[i] * first.signs[axes[i]]);
    }
    return both;
}

VoxTurn VoxTurn::inverse() const {
    VoxTurn back;
    for (std::size_t i = 0; i < 3; ++i) {
        back.axes[axes[i]] = static_cast<std::int8_t>(i);
        back.signs[axes[i]] = signs[i];
    }
    return back;
}

bool VoxScene::hides_layer(int layer) const {
    const auto found = layers.find(layer);
    return found != layers.end() && found->second.contains("_hidden") && found->second.at("_hidden") == "1";
}

bool VoxScene::shows(const VoxInstance& instance) const {
    return !instance.hidden && !hides_layer(instance.layer);
}

void VoxScene::add(const std::string& name, const VoxelModel& whole, std::span<const Voxel> voxels) {
    CellBounds bounds;
    for (const Voxel& voxel : voxels) {
        bounds.include(cell_in_vox(whole, voxel.cell));
    }
    std::map<std::tuple<int, int, int>, std::size_t> tiles;
    for (const Voxel& voxel : voxels) {
        const glm::ivec3 cell = cell_in_vox(whole, voxel.cell) - bounds.low;
        const glm::ivec3 tile = cell / kMostVoxSide;
        const auto [entry, is_new] = tiles.try_emplace({tile.x, tile.y, tile.z}, models.size());
        if (is_new) {
            models.push_back({glm::min(bounds.size() - tile * kMostVoxSide, kMostVoxSide)});
            instances.push_back({.model = entry->second,
                                 .shift = bounds.low + tile * kMostVoxSide + models.back().pivot(),
                                 .name = name});
        }
        const glm::vec<3, std::uint8_t> inside = cell % kMostVoxSide;
        models[entry->second].voxels.push_back({inside.x, inside.y, inside.z, voxel.type});
    }
}

glm::ivec3 cell_in_vox(const VoxelModel& model, glm::ivec3 cell) {
    const glm::ivec3 ours = cell - model.cell_at(glm::vec3(0.0F));
    return {ours.x, -1 - ours.z, ours.y};
}

VoxScene vox_scene_of(const VoxelModel& model, const std::string& name) {
    VoxScene scene{name, model.palette};
    scene.add(name, model, model.voxels());
    if (scene.models.empty()) {  // A file needs a model.
        scene.models.push_back({glm::ivec3(1)});
        scene.instances.push_back({.name = name});
    }
    return scene;
}

Result<VoxelModel> flatten_vox(const VoxScene& scene) {
    std::vector<CellBounds> own(scene.models.size());
    std::ranges::transform(scene.models, own.begin(), bounds_of_model);
    CellBounds bounds;
    std::size_t voxels = 0;
    for (const VoxInstance& instance : scene.instances) {
        if (scene.shows(instance)) {
            include_instance(bounds, scene.models[instance.model], own[instance.model], instance);
            voxels += scene.models[instance.model].voxels.size();
        }
    }
    if (bounds.empty()) {
        return nothing_shows(scene);
    }
    if (const glm::ivec3 size = bounds.size(); !fits_voxel_grid(size) || voxels > kMostVoxelCells) {
        return fail(ErrorCode::too_large,
                    "{}: its {} placed voxels span {}x{}x{}; one grid holds {} cells, and {} a side", scene.origin,
                    voxels, size.x, size.z, size.y, kMostVoxelCells, kMostVoxelSide);
    }
    VoxelModel grid = empty_grid(scene, bounds);
    for (const VoxInstance& instance : scene.instances) {
        if (scene.shows(instance)) {
            stamp_instance(grid, scene.models[instance.model], instance);
        }
    }
    return grid;
}

VoxelModel turned_vox_model(const VoxScene& scene, std::size_t model, const VoxTurn& turn) {
    const VoxModel& source = scene.models[model];
    const VoxInstance alone{model, turn};
    CellBounds bounds;
    include_instance(bounds, source, bounds_of_model(source), alone);
    VoxelModel grid = empty_grid(scene, bounds);
    stamp_instance(grid, source, alone);
    return grid;
}

Result<VoxLayout> lay_out_vox(const VoxScene& scene) {
    VoxLayout layout;
    std::map<std::pair<std::size_t, int>, std::optional<std::size_t>> made;
    std::size_t bytes = 0;
    std::size_t faces = 0;
    for (const VoxInstance& instance : scene.instances) {
        if (!scene.shows(instance)) {
            continue;
        }
        const auto [entry, is_new] = made.try_emplace({instance.model, instance.turn.packed()});
        std::optional<std::size_t>& index = entry->second;
        if (VoxelModel model = is_new ? turned_vox_model(scene, instance.model, instance.turn) : VoxelModel();
            !model.cells().empty()) {
            bytes += model.cells().size() + model.palette.size() * sizeof(VoxelType);
            faces += count_exposed_faces(model);
            index = layout.models.size();
            layout.models.push_back(std::move(model));
        }
        if (bytes > kMostLaidOutBytes || faces > kMostMeshedFaces) {
            return fail(ErrorCode::too_large, "{}: too much to mesh; the limits are {} MiB of grids and {} bare faces",
                        scene.origin, kMostLaidOutBytes >> 20U, kMostMeshedFaces);
        }
        if (index) {
            layout.placings.push_back({instance.name, *index, {instance.shift.x, instance.shift.z, -instance.shift.y}});
        }
    }
    if (layout.placings.empty()) {
        return nothing_shows(scene);
    }
    return layout;
}

}  // namespace wildseed
