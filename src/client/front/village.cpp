#include "client/front/village.hpp"

#include "render/voxel/ground_layers.hpp"
#include "sim/voxel/carving.hpp"

namespace wildseed::front {
namespace {

constexpr float kSootWidth = 3.0F;
constexpr float kRuinHeight = 7.5F;       ///< Low enough to drive over.
constexpr float kKeepRuinHeight = 30.0F;  ///< Nobody moves once a headquarters has fallen.
constexpr float kSailSpeed = 0.6F;        ///< Radians a second.
constexpr std::size_t kMostChangesKept = 64;

bool is_building(SceneryKind kind) {
    return shape_of(kind).bulk == Bulk::building;
}

/// Darkens the voxels for which `where` holds, towards plum. Shades are rounded, so that the palette lasts.
template <class Where>
void blacken(VoxelModel& model, glm::ivec3 low, glm::ivec3 high, const Where& where) {
    std::array<std::uint8_t, kMostVoxelTypes + 1> sooty{};
    const auto soot_of = [&](std::uint8_t type) {
        if (sooty[type] == 0) {
            const glm::vec3 colour = glm::mix(model.palette[type].colour.encoded(), Colour{0x3A2C3C}.encoded(), 0.36F);
            const glm::uvec3 bytes = glm::uvec3(colour * 255.0F) / 8U * 8U + 4U;
            sooty[type] = find_or_add_type(model.palette, {{bytes.r << 16U | bytes.g << 8U | bytes.b}});
        }
        return sooty[type];
    };
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                if (const std::uint8_t type = model.at({x, y, z}); type != 0 && where(glm::ivec3(x, y, z))) {
                    model.set({x, y, z}, soot_of(type));
                }
            }
        }
    }
}

/// A shell meets a box; the hole belongs at the first voxel behind that, or failing one, on the way to the middle.
std::optional<glm::vec3> point_struck(const VoxelModel& model, glm::vec3 from, glm::vec3 way) {
    const glm::vec3 inwards = glm::vec3(0.0F, 0.25F * static_cast<float>(model.size().y), 0.0F) - from;
    for (const glm::vec3 direction : {way, inwards}) {
        if (const auto hit = first_voxel_hit(model, from - 4.0F * way, direction)) {
            return model.centre_of(hit->cell);
        }
    }
    return std::nullopt;
}

/// Heaps of its own bricks and tiles, which stay when the pieces that flew have gone.
void heap_rubble(VoxelModel& model, std::span<const Voxel> fallen, float height) {
    constexpr float kBareShare = 0.45F;
    for (const Voxel& voxel : fallen) {
        const glm::ivec2 column = flat(voxel.cell);
        const auto top = static_cast<int>(height * (soil_noise(glm::vec2(column) / 5.0F, 5) - kBareShare) + 0.7F);
        for (glm::ivec3 cell(column.x, 0, column.y); cell.y < std::min(top, model.size().y); ++cell.y) {
            if (model.at(cell) == 0) {
                Rng brick(Seed{}.at(cell.x / 3, cell.z / 2).at(cell.y / 2));
                model.set(cell, fallen[brick.below(static_cast<int>(fallen.size()))].type);
            }
        }
    }
}

/// Leaves the ragged foot of its walls, at most so high, and returns the rest.
VoxelModel take_all_but_footings(VoxelModel& model, float height) {
    VoxelModel upper = model;
    for (const Voxel& voxel : model.voxels()) {
        const float footing = height * soil_noise(glm::vec2(flat(voxel.cell)) / (4.5F + 0.25F * height), 3) - 0.8F;
        (static_cast<float>(voxel.cell.y) < footing ? upper : model).set(voxel.cell, 0);
    }
    for (const VoxelPiece& piece : take_unsupported(model)) {
        for (const Voxel& voxel : piece.voxels) {
            upper.set(voxel.cell, voxel.type);
        }
    }
    heap_rubble(model, upper.voxels(), height);
    model = cropped(model);
    blacken(model, {}, model.size(),
            [](glm::ivec3 cell) { return soil_noise(glm::vec2(flat(cell)) / 4.0F, 4) > 0.4F; });
    return upper;
}

}  // namespace

Village::Village(const Battle& battle, ToyChest& chest, glm::vec2 half)
    : stump_(&chest.toy({.shape = VoxelShape::stump})) {
    const Battlefield& field = battle.field();
    for (const Scenery& scenery : field.scenery) {
        const auto index = static_cast<int>(lots_.size());
        const glm::vec2 outmost = glm::abs(scenery.place) + glm::length(shape_of(scenery.kind).half);
        if (outmost.x > half.x || outmost.y > half.y) {
            lots_.push_back({.has_parts = false, .fallen = true});
            continue;
        }
        const DressedToy& toy = chest.scenery(scenery, field.seed, lots_.size());
        const glm::vec3 place(scenery.place.x, 0.0F, scenery.place.y);
        lots_.push_back({&toy, scenery.kind, toy.matrix({place, scenery.yaw}, scenery.scale)});
        if (is_building(scenery.kind)) {
            buildings_.push_back(index);
        }
        const Standing& standing = battle.state().scenery[index];
        for (const Wound& wound : standing.wounds) {
            carve(index, wound, nullptr);
        }
        if (standing.health.dead()) {
            fell(index, place, false, nullptr);
        }
    }
}

void Village::note_change(const Lot& lot) {
    const auto [middle, radius] = ball_round({lot.toy->skins.front().get(), lot.matrix});
    if (changed_.size() < kMostChangesKept) {  // The renderer starts afresh long before that many.
        changed_.emplace_back(middle, radius + 6.0F);
    }
    stale_ = true;
}

void Village::drop_loose_parts(Lot& lot, Wreckage* wreckage) {
    const std::span parts = std::span(lot.toy->voxels.parts).subspan(1);
    const auto is_held = [&](const VoxelPart& part) {
        const auto hit = lot.remains ? first_voxel_hit(*lot.remains, part.rest.translation, -part.axis) : std::nullopt;
        return hit && hit->distance < 4.0F;
    };
    if (!lot.has_parts || (!lot.fallen && std::ranges::all_of(parts, is_held))) {
        return;
    }
    lot.has_parts = false;
    for (const VoxelPart& part : wreckage != nullptr ? parts : parts.first(0)) {
        const glm::mat4 matrix = lot.matrix * part.matrix();
        wreckage->shatter(part.model, lot.toy->voxels.grain,
                          {.matrix = matrix, .blow = matrix[3], .speed = 25.0F, .pieces = 6.0F, .cubes = 80.0F});
    }
}

void Village::carve(int index, const Wound& wound, Wreckage* wreckage) {
    Lot& lot = lots_[index];
    if (lot.fallen) {
        return;
    }
    VoxelModel& model = lot.remains ? *lot.remains : lot.remains.emplace(lot.toy->voxels.parts.front().model);
    const glm::mat4 to_model = glm::inverse(lot.matrix);
    const glm::vec3 way = glm::mat3(to_model) * wound.direction;
    const auto centre = point_struck(model, to_model * glm::vec4(wound.position, 1.0F), way);
    if (!centre) {
        return;
    }
    const float radius = wound.radius * glm::length(glm::vec3(to_model[0]));
    const std::vector<Voxel> cut = carve_ball(model, *centre, radius);
    const std::vector<VoxelPiece> loose = take_unsupported(model);
    const glm::vec3 hole = lot.matrix * glm::vec4(*centre, 1.0F);
    if (wreckage != nullptr) {
        const float grain = lot.toy->voxels.grain;
        wreckage->shatter(model_of_voxels(model, cut), grain,
                          {.matrix = lot.matrix,
                           .blow = hole + wound.direction * (0.5F * wound.radius),
                           .speed = 62.0F,
                           .pieces = std::min(2.0F + static_cast<float>(cut.size()) / 60.0F, 10.0F),
                           .cubes = 110.0F});
        for (const VoxelPiece& piece : loose) {
            wreckage->shatter(model_of_voxels(model, piece.voxels), grain,
                              {.matrix = lot.matrix, .blow = hole, .speed = 22.0F, .pieces = 1.0F, .cubes = 14.0F});
        }
    }
    const float reach = radius + kSootWidth;
    blacken(model, model.cell_at(*centre - reach), model.cell_at(*centre + reach), [&](glm::ivec3 cell) {
        return glm::distance(model.centre_of(cell), *centre) <
               reach - kSootWidth * Rng(Seed{}.at(cell.x, cell.z).at(cell.y)).unit();
    });
    lot.holes.push_back(hole);
    lot.skin_is_stale = true;
    drop_loose_parts(lot, wreckage);
    note_change(lot);
}

void Village::fell(int index, glm::vec3 blow, bool gently, Wreckage* wreckage) {
    Lot& lot = lots_[index];
    if (std::exchange(lot.fallen, true)) {
        return;
    }
    note_change(lot);
    lot.skin_is_stale = true;
    const auto voxels = static_cast<float>(lot.toy->whole.voxel_count());
    if (is_building(lot.kind)) {
        VoxelModel& model = lot.remains ? *lot.remains : lot.remains.emplace(lot.toy->voxels.parts.front().model);
        const VoxelModel upper =
            take_all_but_footings(model, lot.kind == SceneryKind::headquarters ? kKeepRuinHeight : kRuinHeight);
        if (wreckage != nullptr) {
            const glm::vec3 heart = glm::vec3(lot.matrix[3]) + 10.0F * kUp;
            wreckage->shatter(upper, lot.toy->voxels.grain,
                              {.matrix = lot.matrix,
                               .blow = glm::mix(blow, heart, 0.6F),
                               .speed = 82.0F,
                               .reach = lot.kind == SceneryKind::headquarters ? 34.0F : 20.0F,
                               .pieces = std::clamp(voxels / 260.0F, 20.0F, 60.0F),
                               .cubes = std::min(0.06F * voxels, 1200.0F),
                               .landmark = true});
        }
        drop_loose_parts(lot, wreckage);
        return;
    }
    if (wreckage != nullptr) {
        wreckage->shatter(*lot.toy, {.matrix = lot.matrix,
                                     .blow = blow,
                                     .speed = gently ? 28.0F : 55.0F,
                                     .pieces = std::clamp(voxels / 130.0F, 5.0F, 12.0F),
                                     .cubes = std::min(0.3F * voxels + 10.0F, 180.0F)});
    }
    lot.remains.reset();
    lot.has_parts = false;
    lot.toy = lot.kind == SceneryKind::tree && !gently ? stump_ : nullptr;
}

void Village::follow(const Battle& battle, Fireworks& fireworks) const {
    for (const int index : buildings_) {
        const Lot& lot = lots_[index];
        if (!lot.fallen && !lot.holes.empty()) {
            const Health& health = battle.state().scenery[index].health;
            const float share = health.points / health.most;
            if (share < 0.75F) {
                fireworks.burn(lot.holes.back(), 5.5F);
            }
            if (share < 0.3F && lot.kind == SceneryKind::headquarters) {
                fireworks.burn(lot.holes[lot.holes.size() / 2], 7.5F);
            }
        }
    }
}

void Village::restock() {
    standing_.clear();
    for (Lot& lot : lots_) {
        if (lot.toy == nullptr) {
            continue;
        }
        if (lot.remains && std::exchange(lot.skin_is_stale, false)) {
            lot.skin = VoxelSkin::of(*lot.remains, lot.toy->voxels.grain, 2);
        }
        const bool airy = lot.fallen || lot.kind == SceneryKind::wire || lot.kind == SceneryKind::fence;
        const float contact = lot.kind == SceneryKind::tree || lot.kind == SceneryKind::stump ? 0.55F : 0.95F;
        standing_.push_back({.skin = lot.remains ? lot.skin.get() : lot.toy->skins.front().get(),
                             .matrix = lot.matrix,
                             .contact = airy ? 0.25F : contact});
        for (std::size_t index = 1; lot.has_parts && index < lot.toy->skins.size(); ++index) {
            if (const VoxelPart& part = lot.toy->voxels.parts[index]; part.motion != VoxelMotion::spin) {
                standing_.push_back({lot.toy->skins[index].get(), lot.matrix * part.matrix()});
            }
        }
    }
}

void Village::show(float seconds, VoxelScene& scene) {
    if (std::exchange(stale_, false)) {
        restock();
    }
    scene.scenery = standing_;
    scene.changed.insert(scene.changed.end(), changed_.begin(), changed_.end());
    changed_.clear();
    for (const int building : buildings_) {
        const Lot& lot = lots_[building];
        for (std::size_t index = 1; lot.has_parts && index < lot.toy->skins.size(); ++index) {
            if (const VoxelPart& part = lot.toy->voxels.parts[index]; part.motion == VoxelMotion::spin) {
                const float turn = std::fmod(kSailSpeed * seconds + static_cast<float>(building), kTau);
                scene.movers.push_back({lot.toy->skins[index].get(), lot.matrix * part.matrix(turn)});
            }
        }
    }
}

std::size_t Village::voxels_of(int index) const {
    const Lot& lot = lots_[index];
    if (lot.remains) {
        return lot.remains->voxel_count();
    }
    return lot.toy != nullptr ? lot.toy->voxels.parts.front().model.voxel_count() : 0;
}

}  // namespace wildseed::front
