#include "client/front/flow_arrows.hpp"

namespace wildseed::front {
namespace {

constexpr float kArrowSpacing = 15.0F;  ///< At least; cells that are closer are passed over.
constexpr float kDistanceBand = 64.0F;

/// Flat, from rows of text.
SkinPointer tile_of(std::initializer_list<std::string_view> rows) {
    VoxelModel model({static_cast<int>(rows.begin()->size()), 1, static_cast<int>(rows.size())});
    model.palette.push_back({{0xFFFFFF}});
    model.pivot = 0.5F * glm::vec3(model.size());
    for (int z = 0; const std::string_view row : rows) {
        for (int x = 0; x < model.size().x; ++x) {
            model.set({x, 0, z}, row[x] == '#' ? 1 : 0);
        }
        ++z;
    }
    return VoxelSkin::of(model, 0.0F);
}

}  // namespace

FlowArrows::FlowArrows()
    : arrow_(tile_of({"....#..", "....##.", "#######", "....##.", "....#.."})), wall_(tile_of({"#"})) {}

void FlowArrows::show(const Battle& battle, FlowChoice choice, VoxelScene& scene) {
    if (const std::pair wanted(choice, battle.flow_edition()); std::exchange(shown_, wanted) != wanted) {
        instances_.clear();
        const std::vector<FlowArrow> arrows = battle.flow(choice.team, choice.girth);
        const float cell = arrows.size() > 1 ? glm::distance(arrows[0].place, arrows[1].place) : kArrowSpacing;
        const auto stride = static_cast<int>(std::ceil(kArrowSpacing / cell));
        for (const FlowArrow& arrow : arrows) {
            const glm::vec3 place(arrow.place.x, 0.6F, arrow.place.y);
            const glm::ivec2 at(glm::round((arrow.place - arrows.front().place) / cell));
            if (arrow.cost == 0.0F) {
                const Transform square{place, kNoTurn, {0.7F * cell, 0.5F, 0.7F * cell}};
                instances_.push_back({wall_.get(), square.matrix(), Colour{0x2A1E38}.linear()});
            } else if (at.x % stride == 0 && at.y % stride == 0 && arrow.direction != glm::vec2(0.0F)) {
                const bool pale = floor_to_int(arrow.distance / kDistanceBand) % 2 == 0;
                const Colour usual = pale ? Colour{0xFFFFFF} : kTeamMain[ordinal(choice.team)];
                const glm::quat turn = rotation_about(kUp, yaw_of(arrow.direction) * kRadiansPerDegree);
                const glm::vec3 size = glm::vec3(1.5F / std::sqrt(std::max(arrow.cost, 1.0F)));
                instances_.push_back({arrow_.get(), Transform{place, turn, size}.matrix(), usual.linear()});
            }
        }
    }
    scene.glows.insert(scene.glows.end(), instances_.begin(), instances_.end());
}

}  // namespace wildseed::front
