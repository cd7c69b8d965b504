#include "client/front/wreckage.hpp"

#include <bit>

namespace wildseed::front {
namespace {

constexpr int kKeptBreakings = 3;
constexpr float kLargestCrumb = 2.6F;   ///< In voxels.
constexpr float kCrumbledShare = 0.4F;  ///< Of the pieces, at most.
constexpr float kHurlMemory = 0.97F;    ///< What is left, a tick later, of the count of bodies lately made.
constexpr float kLeastCubeRoom = 0.1F;
constexpr std::size_t kMostSpecksATick = 96;
constexpr float kSpeckChance = 0.3F;

DebrisTuning tuning_for(const EffectBudget& budget) {
    return {.most_cubes = budget.cubes, .most_pieces = budget.pieces, .cube_seconds = 4.0F, .piece_seconds = 6.0F};
}

glm::vec3 placed(const glm::mat4& matrix, glm::vec3 point) {
    return matrix * glm::vec4(point, 1.0F);
}

float scale_of(const glm::mat4& matrix) {
    return glm::length(glm::vec3(matrix[0]));
}

glm::quat rotation_of(const glm::mat4& matrix) {
    return glm::normalize(glm::quat_cast(glm::mat3(matrix) / scale_of(matrix)));
}

}  // namespace

Wreckage::Wreckage(const EffectBudget& budget, Seed seed)
    : budget_(budget), rng_(seed), cubes_(tuning_for(budget)), pieces_(tuning_for(budget)) {}

PieceAllowance Wreckage::allowance() const {
    // Old pieces make way for new ones, so it is mostly the rate of breaking that has to be held down.
    const float load = (0.4F * static_cast<float>(piece_count()) + lately_hurled_) / static_cast<float>(budget_.pieces);
    return {budget_.fineness, 1.2F - load};
}

float Wreckage::cubes_for(float wanted) const {
    const float room = 1.0F - static_cast<float>(cubes_.count()) / static_cast<float>(budget_.cubes);
    return std::max(wanted * budget_.fineness * std::max(room, kLeastCubeRoom), 1.0F);
}

std::pair<Wreckage::Breaking, bool> Wreckage::pick_breaking(const DressedToy& toy, const Breakage& breakage,
                                                            std::launch where) {
    // Counts are rounded to a short ladder, so that there are few to keep.
    const auto wanted = static_cast<unsigned>(allowance().pieces_for(breakage));
    const unsigned rung = std::max(std::bit_floor(wanted) / 2, 1U);
    const auto count = static_cast<int>(wanted / rung * rung);
    const int take = rng_.below(kKeptBreakings);
    const auto [entry, is_new] = kept_.try_emplace({&toy, count, take});
    if (is_new) {
        entry->second =
            std::async(where, break_evenly, std::cref(toy.whole), toy.voxels.grain, count, Seed{rng_.bits()});
        first_kept_.try_emplace(&toy, entry->second);
    }
    return {entry->second, is_new};
}

void Wreckage::expect(const DressedToy& toy, float pieces) {
    pick_breaking(toy, {.pieces = pieces}, std::launch::async);
}

void Wreckage::shatter(const DressedToy& toy, const Breakage& breakage) {
    const std::launch where = first_kept_.contains(&toy) ? std::launch::async : std::launch::deferred;
    const auto [breaking, is_new] = pick_breaking(toy, breakage, where);
    scatter((is_new ? first_kept_.at(&toy) : breaking).get(), breakage);
}

glm::vec3 Wreckage::velocity_at(glm::vec3 place, const Breakage& breakage) {
    const glm::vec3 away = place - breakage.blow;
    const float force = ramp(2.0F * breakage.reach, 0.3F * breakage.reach, glm::length(away));
    const glm::vec3 wander = rng_.direction();
    const glm::vec3 way = away / (glm::length(away) + 1.0F) + 0.35F * wander;
    const float speed = breakage.speed * mix(0.12F, 1.0F, force) * rng_.range(0.55F, 1.1F);
    return breakage.carried + speed * glm::vec3(0.5F * way.x, 0.35F * way.y + 0.95F * force, 0.5F * way.z);
}

void Wreckage::scatter(std::span<const Shard> shards, const Breakage& breakage) {
    ++explosions_;
    std::vector<const Shard*> nearest_first;
    std::ranges::transform(shards, std::back_inserter(nearest_first), [](const Shard& shard) { return &shard; });
    std::ranges::stable_sort(nearest_first, {}, [&](const Shard* shard) {
        return glm::distance(placed(breakage.matrix, shard->centre), breakage.blow);
    });
    const bool no_room = !breakage.landmark && lately_hurled_ > 0.8F * static_cast<float>(budget_.pieces);
    const float crumbling =
        std::floor((breakage.landmark ? 0.5F : 1.0F) * kCrumbledShare * static_cast<float>(shards.size()));
    const float allowed = cubes_for(breakage.cubes);
    float crumbled = 0.0F;
    for (const Shard* shard : nearest_first) {
        if (no_room || !shard->skin) {
            crumble(*shard, std::max(allowed / static_cast<float>(shards.size()), 4.0F), breakage);
        } else if (crumbled < crumbling) {
            crumble(*shard, allowed / crumbling, breakage);
            crumbled += 1.0F;
        } else {
            hurl(*shard, breakage);
        }
    }
}

void Wreckage::hurl(const Shard& shard, const Breakage& breakage) {
    const glm::vec3 place = placed(breakage.matrix, shard.centre);
    const glm::vec3 velocity = velocity_at(place, breakage);
    const float size = glm::length(shard.skin->high - shard.skin->low);
    const float spin = (14.0F + 1.6F * glm::length(velocity - breakage.carried)) / (size + 6.0F);
    const DebrisPieceId id = pieces_.add({.voxels = shard.middles,
                                          .voxel_size = scale_of(breakage.matrix),
                                          .position = place,
                                          .rotation = rotation_of(breakage.matrix),
                                          .velocity = velocity,
                                          .spin = rng_.direction() * spin,
                                          .explosion = explosions_});
    flying_[id] = {shard.skin, tick_, breakage.landmark ? 0.25F : 0.72F};
    lately_hurled_ += 1.0F;
}

void Wreckage::crumble(const Shard& shard, float cubes, const Breakage& breakage) {
    // Where there is no room for a cube for each voxel, a larger one stands for several.
    const auto voxels = static_cast<float>(shard.middles.size());
    const float stride = std::max(voxels / cubes, 1.0F);
    const float size = std::min(power(stride, 1.0F / 3.0F), kLargestCrumb) * scale_of(breakage.matrix);
    const glm::quat rotation = rotation_of(breakage.matrix);
    for (int cube = 0; static_cast<float>(cube) * stride < voxels; ++cube) {
        const glm::vec3 middle = shard.middles[static_cast<std::size_t>(static_cast<float>(cube) * stride)];
        const glm::vec3 place = placed(breakage.matrix, shard.centre + middle);
        const Colour colour = shard.model.palette[shard.model.at(shard.model.cell_at(middle))].colour;
        const glm::vec3 velocity = velocity_at(place, breakage) * 1.1F;
        const float own_size = stride > 1.0F ? size * rng_.range(0.6F, 1.1F) : size;
        cubes_.add({{place, own_size, rotation, colour.hex}, velocity, rng_.direction() * 9.0F});
    }
}

void Wreckage::spray(glm::vec3 place, float speed, float count, std::array<Colour, 2> colours, float size) {
    for (auto left = static_cast<int>(cubes_for(count)); left > 0; --left) {
        const glm::vec3 way = rng_.direction();
        const float own_size = size * rng_.range(0.55F, 1.4F);
        const glm::vec3 velocity = glm::vec3(0.5F * way.x, rng_.range(0.45F, 1.1F), 0.5F * way.z) * speed;
        cubes_.add({{place + way + size * kUp, own_size, kNoTurn, colours[left % 2].hex}, velocity, way * 12.0F});
    }
}

void Wreckage::blast(const DebrisBlast& blast) {
    cubes_.blast(blast);
    pieces_.blast(blast);
}

void Wreckage::step(std::vector<GroundMark>& marks) {
    cubes_.step();
    pieces_.step();
    lately_hurled_ *= kHurlMemory;
    ++tick_;
    for (const DebrisPieceId id : pieces_.take_retired()) {
        flying_.erase(id);
    }
    const std::vector<CubePose> settled = cubes_.take_settled();
    for (const CubePose& cube : std::span(settled).first(std::min(settled.size(), kMostSpecksATick))) {
        if (!rng_.chance(kSpeckChance)) {
            continue;
        }
        const glm::vec3 dusty = glm::mix(Colour{cube.colour}.encoded(), Colour{0x8A6C52}.encoded(), 0.6F);
        marks.push_back(
            {GroundMark::Kind::speck, flat(cube.position), glm::vec2(0.5F * cube.size), 0.0F, 0.55F, dusty});
    }
    for (const PiecePose& piece : pieces_.take_settled()) {
        marks.push_back({GroundMark::Kind::scorch, flat(piece.position), glm::vec2(6.0F), piece.position.x, 0.15F});
    }
}

void Wreckage::show(VoxelScene& scene) {
    shown_.clear();
    for (const PiecePose& piece : pieces_.poses()) {
        if (const auto found = flying_.find(piece.id); found != flying_.end() && piece.scale > 0.01F) {
            const Flying& flying = found->second;
            const float dust = flying.dulls_to * ramp(20.0F, 100.0F, static_cast<float>(tick_ - flying.since));
            const Transform transform{piece.position, piece.rotation, glm::vec3(piece.scale)};
            shown_.push_back(flying.skin);
            scene.movers.push_back({.skin = flying.skin.get(), .matrix = transform.matrix(), .dust = dust});
        }
    }
    cubes_.write_poses(poses_);
    scene.cubes.insert(scene.cubes.end(), poses_.begin(), poses_.end());
}

}  // namespace wildseed::front
