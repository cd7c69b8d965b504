#include "editor/panels/dungeon/floor_view.hpp"

#include <algorithm>
#include <array>

#include "client/depths/dungeon_view.hpp"
#include "client/depths/viewpoints.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

constexpr float kWithinDistance = 0.001F;
constexpr float kAboveDistance = 22.0F;
constexpr float kAbovePitch = -62.0F;
constexpr float kHighestAbovePitch = -35.0F;
constexpr float kNearestAbove = 10.0F;
constexpr float kFurthestAbove = 60.0F;
constexpr float kStridePerNotch = 0.5F;
constexpr float kSearchStep = 0.25F;
constexpr int kSearchSteps = 8;
constexpr float kWallClearance = 0.25F;

bool body_fits(const Dungeon& dungeon, glm::vec2 place) {
    const float reach = dungeon.agent_radius + kWallClearance;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        if (dungeon.at(glm::ivec2(glm::floor((place + corner * reach) / kTileSide))) == DungeonTile::wall) {
            return false;
        }
    }
    return std::ranges::none_of(dungeon.furnishings, [&](const Furnishing& prop) {
        return glm::distance(glm::clamp(place, prop.min, prop.max), place) < dungeon.agent_radius;
    });
}

}  // namespace

void FloorView::go_to_start(const Dungeon& dungeon) {
    const glm::vec2 facing(dungeon.start.facing);
    place_ = dungeon.start.place;
    viewport_.camera.yaw = std::atan2(-facing.x, -facing.y) / kRadiansPerDegree;
    set_height(above_);
}

void FloorView::stand_at(const Dungeon& dungeon, glm::vec2 place) {
    float nearest = std::numeric_limits<float>::max();
    for (int z = -kSearchSteps; z <= kSearchSteps; ++z) {
        for (int x = -kSearchSteps; x <= kSearchSteps; ++x) {
            const glm::vec2 offset = glm::vec2(x, z) * kSearchStep;
            if (glm::length(offset) < nearest && body_fits(dungeon, place + offset)) {
                nearest = glm::length(offset);
                place_ = place + offset;
            }
        }
    }
}

void FloorView::set_height(bool above) {
    above_ = above;
    OrbitCamera& camera = viewport_.camera;
    camera.distance = above ? kAboveDistance : kWithinDistance;
    camera.nearest = above ? kNearestAbove : kWithinDistance;
    camera.furthest = above ? kFurthestAbove : kWithinDistance;
    camera.pitch = above ? kAbovePitch : 0.0F;
    camera.field_of_view = kVisitorLens;
}

void FloorView::steer(const Dungeon& dungeon) {
    OrbitCamera& camera = viewport_.camera;
    camera.target = {place_.x, kVisitorEyeHeight, place_.y};
    viewport_.begin();
    if (above_) {
        place_ = glm::clamp(glm::vec2(flat(camera.target)), glm::vec2(0.0F), glm::vec2(dungeon.size) * kTileSide);
        camera.pitch = std::min(camera.pitch, kHighestAbovePitch);
    } else if (const float notches = ImGui::GetIO().MouseWheel; notches != 0.0F && ImGui::IsItemHovered()) {
        stand_at(dungeon, place_ + flat(heading(camera.yaw)) * notches * kStridePerNotch);
    }
    camera.target = {place_.x, kVisitorEyeHeight, place_.y};
}

void FloorView::draw(const std::shared_ptr<const Dungeon>& dungeon, std::uint64_t content, Workshop& workshop) {
    steer(*dungeon);
    const Result<DungeonView*> view = workshop.dungeon_view(dungeon);
    if (!view) {
        paint_problem(viewport_.area(), view.error().message);
        return;
    }
    if (!viewport_.has_picture()) {
        picture_size_ = {};  // Another document may have resized the renderer.
    }
    if (const auto size = viewport_.due(content, workshop)) {
        if (std::exchange(picture_size_, *size) != *size) {
            (*view)->resize(*size);
        }
        (*view)->settle({.camera = viewport_.camera.camera(), .seconds = workshop.software ? 0.0 : ImGui::GetTime()});
        (*view)->draw();
    }
    viewport_.show((*view)->picture_texture());

    const ui::FloatingBar bar("height", viewport_.area(), {0.5F, 1.0F});
    if (int height = above_ ? 1 : 0; ui::segments("height", height, std::array<std::string, 2>{"Within", "Above"})) {
        set_height(height == 1);
    }
    ImGui::SameLine();
    if (ui::button(ui::icon::kHome, ui::Look::quiet, "Back to the start. Drag to look round, scroll to move.")) {
        go_to_start(*dungeon);
    }
}

}  // namespace wildseed::editor
