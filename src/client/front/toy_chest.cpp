#include "client/front/toy_chest.hpp"

#include <utility>

#include "gen/voxel/voxel_extents.hpp"
#include "gen/voxel/voxel_toys.hpp"

namespace wildseed::front {
namespace {

constexpr float kLeastBallRadius = 1.45F;
constexpr int kLargestStandInSide = 96;

VoxelTeam voxel_team(Team team) {
    return team == Team::blue ? VoxelTeam::blue : VoxelTeam::red;
}

VoxelModel white_ball(float radius) {
    const auto reach = static_cast<int>(radius);
    VoxelModel model(glm::ivec3(2 * reach + 1));
    model.palette.push_back({{0xFFFFFF}});
    model.pivot = 0.5F * glm::vec3(model.size());
    for (int y = 0; y <= 2 * reach; ++y) {
        for (int z = 0; z <= 2 * reach; ++z) {
            for (int x = 0; x <= 2 * reach; ++x) {
                model.set({x, y, z}, glm::length(model.centre_of({x, y, z})) <= radius ? 1 : 0);
            }
        }
    }
    return model;
}

/// Stood on the ground by its middle, at about the size of the toy that it replaces, with a muzzle at its front.
VoxelToy toy_of_stand_in(const StandIn& stand_in) {
    VoxelModel model = cropped(stand_in.model);
    const auto longest = [](glm::vec3 size) { return std::max({size.x, size.y, size.z}); };
    if (const auto side = static_cast<int>(longest(model.size())); side > kLargestStandInSide) {
        model = coarsened(model, (side + kLargestStandInSide - 1) / kLargestStandInSide);
    }
    const glm::vec3 size(model.size());
    model.pivot = {0.5F * size.x, 0.0F, 0.5F * size.z};
    const VoxelExtent room = voxel_extent(stand_in.shape);
    const float fit = longest({room.length, room.height, room.width}) / longest(size);
    VoxelToy toy = toy_of_model(std::move(model));
    toy.scale = fit > 0.8F && fit < 1.2F ? 1.0F : fit;
    toy.muzzles = {{{0.5F * size.x, 0.6F * size.y, 0.0F}, kUnitX}};
    return toy;
}

DressedToy dressed(VoxelToy toy) {
    DressedToy made{.whole = merge_parts(toy)};
    for (const VoxelPart& part : toy.parts) {
        // Spokes, sails and wire would only clot.
        const bool is_body = made.skins.empty();
        const bool thin = std::min(part.model.size().x, part.model.size().z) < 3;
        made.skins.push_back(VoxelSkin::of(part.model, toy.grain, thin && !is_body ? 1 : VoxelSkin::kMostLevels));
    }
    made.voxels = std::move(toy);
    return made;
}

}  // namespace

void DressedToy::show(const VoxelInstance& body, const Motions& motions, std::vector<VoxelInstance>& instances) const {
    const std::array amounts{0.0F, motions.spin, motions.roll, motions.recoil};
    for (std::size_t index = 0; index < skins.size(); ++index) {
        VoxelInstance& instance = instances.emplace_back(body);
        instance.skin = skins[index].get();
        if (index > 0) {
            const VoxelPart& part = voxels.parts[index];
            instance.matrix = body.matrix * part.matrix(amounts[ordinal(part.motion)]);
            instance.contact = 0.0F;
        }
    }
}

glm::mat4 DressedToy::matrix(const Pose& pose, float size) const {
    const glm::quat turn = rotation_about(kUp, std::fmod(pose.yaw, 360.0F) * kRadiansPerDegree) *
                           rotation_about(kUnitZ, pose.pitch * kRadiansPerDegree) *
                           rotation_about(kUnitX, pose.roll * kRadiansPerDegree);
    return Transform{pose.position, turn, glm::vec3(size * voxels.scale)}.matrix();
}

ToyChest::ToyChest(std::span<const StandIn> stand_ins) : cube_(VoxelSkin::of(white_ball(0.5F), 0.0F)) {
    std::ranges::copy_if(stand_ins, std::back_inserter(stand_ins_),
                         [](const StandIn& stand_in) { return stand_in.model.voxel_count() > 0; });
    // A ball's coarser levels are smaller balls, enlarged.
    for (int size = 0; size < kBalls; ++size) {
        const float radius = kLeastBallRadius + static_cast<float>(size);
        auto skin = std::make_shared<VoxelSkin>(*VoxelSkin::of(white_ball(radius), 0.0F));
        for (int smaller = (size - 1) / 2, last = size; smaller < last; last = std::exchange(smaller, smaller / 3)) {
            VoxelSkin::Level& level = skin->levels.emplace_back(balls_[smaller]->levels.front());
            for (VoxelVertex& vertex : level.vertices) {
                vertex.position *= radius / (kLeastBallRadius + static_cast<float>(smaller));
            }
        }
        skin->levels.resize(std::min<std::size_t>(skin->levels.size(), VoxelSkin::kMostLevels));
        balls_[size] = std::move(skin);
    }
}

const DressedToy& ToyChest::toy(const VoxelProfile& profile, Seed seed) {
    const auto stand_in = std::ranges::find_if(stand_ins_, [&](const StandIn& each) {
        return each.shape == profile.shape &&
               (!belongs_to_team(profile.shape) || each.team.value_or(profile.team) == profile.team);
    });
    const Key key = stand_in != stand_ins_.end() ? Key{profile.shape, profile.team, VoxelStance::march, 0, 0}
                                                 : Key{profile.shape, profile.team, profile.stance,
                                                       profile.main.value_or(Colour{}).hex, seed.value};
    auto found = toys_.find(key);
    if (found == toys_.end()) {
        VoxelToy made = stand_in != stand_ins_.end() ? toy_of_stand_in(*stand_in) : make_voxel_toy(profile, seed);
        found = toys_.emplace(key, dressed(std::move(made))).first;
    }
    return found->second;
}

const DressedToy& ToyChest::unit(UnitKind kind, Team team, VoxelStance stance) {
    constexpr std::array kShapes{VoxelShape::soldier, VoxelShape::tank, VoxelShape::plane, VoxelShape::cannon};
    return toy({.shape = kShapes[ordinal(kind)], .team = voxel_team(team), .stance = stance});
}

const DressedToy& ToyChest::scenery(const Scenery& scenery, Seed field, std::size_t index) {
    using enum VoxelShape;
    constexpr std::array kShapes{headquarters, church,   windmill, house, oak,   stump, bush,
                                 fence,        sandbags, wire,     hay,   crate, sheep};
    static_assert(kShapes.size() == kSceneryNames.size());
    constexpr std::array kTrees{oak, fruit_tree, poplar, autumn_tree, blossom_tree};
    constexpr std::size_t kTakes = 3;
    if (scenery.kind == SceneryKind::headquarters) {
        return toy({.shape = headquarters, .team = voxel_team(kTeams[scenery.variant % 2])});
    }
    const Seed take = field.derive("toys").at(scenery.variant, static_cast<std::int64_t>(index % kTakes));
    const bool is_tree = scenery.kind == SceneryKind::tree;
    return toy({.shape = is_tree ? kTrees[scenery.variant % kTrees.size()] : kShapes[ordinal(scenery.kind)]}, take);
}

void ToyChest::forget_scenery() {
    std::erase_if(toys_, [](const auto& entry) { return std::get<std::uint64_t>(entry.first) != 0; });
}

VoxelInstance ToyChest::ball(glm::vec3 place, float radius, glm::vec3 tint, float turn) const {
    constexpr float kVoxelSize = 1.7F;
    const int size = std::clamp(static_cast<int>(radius / kVoxelSize - 0.3F), 0, kBalls - 1);
    const glm::vec3 scale(std::max(radius, 0.01F) / (kLeastBallRadius + static_cast<float>(size)));
    return {balls_[size].get(), Transform{place, rotation_about(kUp, turn), scale}.matrix(), tint};
}

VoxelInstance ToyChest::streak(glm::vec3 from, glm::vec3 to, float width, glm::vec3 tint) const {
    const float length = glm::distance(from, to);
    const glm::quat turn = length > 1e-3F ? rotation_between(kUnitX, (to - from) / length) : kNoTurn;
    const glm::vec3 size = glm::max(glm::vec3(length, width, width), 0.01F);
    return {cube_.get(), Transform{0.5F * (from + to), turn, size}.matrix(), tint};
}

}  // namespace wildseed::front
