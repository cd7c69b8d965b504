#include "client/front/village.hpp"

#include "render/voxel/ground_layers.hpp"

namespace wildseed::front {
namespace {

constexpr float kSailSpeed = 0.6F;  ///< Radians a second.
constexpr std::size_t kMostChangesKept = 64;

bool is_building(SceneryKind kind) {
    return shape_of(kind).bulk == Bulk::building;
}

auto hole_in(const glm::mat4& matrix, const Wound& wound) {
    return [=](VoxelModel& model) { return carve_hole(model, matrix, wound); };
}

auto fall_of(const glm::mat4& matrix, SceneryKind kind, glm::vec3 blow) {
    return [=](VoxelModel& model) { return bring_down(model, matrix, kind, blow); };
}

}  // namespace

Village::Village(const Battle& battle, ToyChest& chest, glm::vec2 half)
    : stump_(&chest.toy({.shape = VoxelShape::stump})), rng_(battle.field().seed.derive("village")) {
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
        catch_up(index, battle.state().scenery[index]);
    }
}

Village::Remains Village::remains_after(Remains before, float grain, std::span<const Blow> blows,
                                        std::optional<PieceAllowance> allowance, Seed seed) {
    Remains after = std::move(before);
    for (const Blow& blow : blows) {
        const Harm harm = blow(after.model);
        if (harm.hole) {
            after.holes.push_back(*harm.hole);
        }
        for (const auto& [model, breakage] : harm.falls) {
            if (allowance) {
                const Seed own = seed.at(std::ssize(after.thrown));
                after.thrown.emplace_back(break_at_blow(model, grain, breakage, allowance->pieces_for(breakage), own),
                                          breakage);
            }
        }
    }
    after.skin = VoxelSkin::of(after.model, grain, 2);
    return after;
}

void Village::catch_up(int index, const Standing& standing) {
    Lot& lot = lots_[index];
    lot.fallen = standing.health.dead();
    if (!is_building(lot.kind)) {
        if (lot.fallen) {
            clear_away(lot, true);
        }
        return;
    }
    std::vector<Blow> blows;
    blows.reserve(standing.wounds.size() + 1);
    for (const Wound& wound : standing.wounds) {
        blows.emplace_back(hole_in(lot.matrix, wound));
    }
    if (lot.fallen) {
        blows.emplace_back(fall_of(lot.matrix, lot.kind, lot.matrix[3]));
    }
    if (!blows.empty()) {
        std::promise<Remains> remains;
        remains.set_value(remains_after({lot.toy->voxels.parts.front().model}, lot.toy->voxels.grain, blows, {}, {}));
        lot.shown = lot.latest = remains.get_future();
        drop_loose_parts(lot, nullptr);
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
        const auto hit = first_voxel_hit(lot.shown.get().model, part.rest.translation, -part.axis);
        return hit && hit->distance < 4.0F;
    };
    if (!lot.has_parts || (!lot.fallen && std::ranges::all_of(parts, is_held))) {
        return;
    }
    lot.has_parts = false;
    for (const VoxelPart& part : wreckage != nullptr ? parts : parts.first(0)) {
        const glm::mat4 matrix = lot.matrix * part.matrix();
        const Breakage breakage{.matrix = matrix, .blow = matrix[3], .speed = 25.0F, .pieces = 6.0F, .cubes = 80.0F};
        const int pieces = wreckage->allowance().pieces_for(breakage);
        wreckage->scatter(break_evenly(part.model, lot.toy->voxels.grain, pieces, Seed{rng_.bits()}), breakage);
    }
}

void Village::strike(int index, Blow blow, const Wreckage& wreckage) {
    Lot& lot = lots_[index];
    auto work = [toy = lot.toy, earlier = lot.latest, blows = std::array{std::move(blow)},
                 allowance = wreckage.allowance(), seed = Seed{rng_.bits()}]() mutable {
        Remains before = earlier.valid() ? Remains{.model = earlier.get().model, .holes = earlier.get().holes}
                                         : Remains{toy->voxels.parts.front().model};
        earlier = {};  // Or each would keep all before it.
        return remains_after(std::move(before), toy->voxels.grain, blows, allowance, seed);
    };
    lot.latest = std::async(std::launch::async, std::move(work));
    struck_.push_back({index, tick_ + kTicksToBreak, lot.latest});
}

void Village::carve(int index, const Wound& wound, const Wreckage& wreckage) {
    if (const Lot& lot = lots_[index]; !lot.fallen) {
        strike(index, hole_in(lot.matrix, wound), wreckage);
    }
}

void Village::clear_away(Lot& lot, bool leaves_stump) const {
    lot.has_parts = false;
    lot.toy = lot.kind == SceneryKind::tree && leaves_stump ? stump_ : nullptr;
}

void Village::fell(int index, glm::vec3 blow, bool gently, Wreckage& wreckage) {
    Lot& lot = lots_[index];
    if (std::exchange(lot.fallen, true)) {
        return;
    }
    if (is_building(lot.kind)) {
        strike(index, fall_of(lot.matrix, lot.kind, blow), wreckage);
        return;
    }
    note_change(lot);
    const auto voxels = static_cast<float>(lot.toy->whole.voxel_count());
    wreckage.shatter(*lot.toy, {.matrix = lot.matrix,
                                .blow = blow,
                                .speed = gently ? 28.0F : 55.0F,
                                .pieces = std::clamp(voxels / 130.0F, 5.0F, 12.0F),
                                .cubes = std::min(0.3F * voxels + 10.0F, 180.0F)});
    clear_away(lot, !gently);
}

void Village::follow(const Battle& battle, Wreckage& wreckage, Fireworks& fireworks) {
    for (++tick_; !struck_.empty() && struck_.front().due <= tick_; struck_.pop_front()) {
        Lot& lot = lots_[struck_.front().lot];
        lot.shown = struck_.front().remains;
        for (const auto& [shards, breakage] : lot.shown.get().thrown) {
            wreckage.scatter(shards, breakage);
        }
        drop_loose_parts(lot, &wreckage);
        note_change(lot);
    }
    for (const int index : buildings_) {
        const Lot& lot = lots_[index];
        if (!lot.fallen && lot.shown.valid() && !lot.shown.get().holes.empty()) {
            const std::vector<glm::vec3>& holes = lot.shown.get().holes;
            const Health& health = battle.state().scenery[index].health;
            const float share = health.points / health.most;
            if (share < 0.75F) {
                fireworks.burn(holes.back(), 5.5F);
            }
            if (share < 0.3F && lot.kind == SceneryKind::headquarters) {
                fireworks.burn(holes[holes.size() / 2], 7.5F);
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
        lot.skin = lot.shown.valid() ? lot.shown.get().skin : lot.toy->skins.front();
        const bool airy = lot.fallen || lot.kind == SceneryKind::wire || lot.kind == SceneryKind::fence;
        const float contact = lot.kind == SceneryKind::tree || lot.kind == SceneryKind::stump ? 0.55F : 0.95F;
        standing_.push_back({.skin = lot.skin.get(), .matrix = lot.matrix, .contact = airy ? 0.25F : contact});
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
    if (lot.latest.valid()) {
        return lot.latest.get().model.voxel_count();
    }
    return lot.toy != nullptr ? lot.toy->voxels.parts.front().model.voxel_count() : 0;
}

}  // namespace wildseed::front
