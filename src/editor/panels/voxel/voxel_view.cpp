#include "editor/panels/voxel/voxel_view.hpp"

#include "core/figure/transform.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "render/voxel/voxel_renderer.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr int kMatSide = 512;
constexpr int kMatSquare = 8;
constexpr float kLeastFramedRadius = 10.0F;

/// Grey, so that every paint reads on it, and chequered by the voxel and by the eight.
VoxelLand cutting_mat() {
    VoxelLand land{{glm::dvec2(-kMatSide / 2.0), glm::dvec2(kMatSide / 2.0)}, Image::blank(kMatSide, kMatSide, 4)};
    for (int z = 0; z < kMatSide; ++z) {
        for (int x = 0; x < kMatSide; ++x) {
            const int shade = (x / kMatSquare + z / kMatSquare) % 2 * 7 + (x + z) % 2 * 3;
            std::ranges::copy(std::array{104 + shade, 118 + shade, 126 + shade, 255}, land.ground.at(x, z));
        }
    }
    return land;
}

VoxelCamera voxel_camera_of(const OrbitCamera& orbit) {
    return {.target = orbit.target,
            .yaw = orbit.yaw,
            .pitch = -orbit.pitch,
            .range = orbit.distance,
            .field_of_view = orbit.field_of_view,
            .blur = 0.0F};
}

/// The renderer's sun is fixed, and is behind a toy. This turns the scene, camera and all, until it lights the front.
void turn_to_the_sun(VoxelScene& scene) {
    constexpr float kTurn = -90.0F;
    const glm::quat turn = rotation_about(kUp, kTurn * kRadiansPerDegree);
    scene.camera.target = turn * scene.camera.target;
    scene.camera.yaw += kTurn;
    for (VoxelInstance& mover : scene.movers) {
        mover.matrix = glm::mat4_cast(turn) * mover.matrix;
    }
    for (CubePose& cube : scene.cubes) {
        cube.position = turn * cube.position;
        cube.rotation = turn * cube.rotation;
    }
}

}  // namespace

VoxelView::VoxelView() {
    viewport_.camera = {.yaw = 48.0F, .pitch = -27.0F, .field_of_view = 28.0F, .nearest = 12.0F, .furthest = 9000.0F};
    viewport_.rough_pixels = 160'000;
}

void VoxelView::update_projection() {
    to_clip_ = voxel_camera_of(viewport_.camera).to_clip(viewport_.area().GetWidth() / viewport_.area().GetHeight());
}

void VoxelView::begin(bool tools) {
    viewport_.has_tools = tools;
    viewport_.begin();
    viewport_.camera.pitch = std::min(viewport_.camera.pitch, 0.0F);  // The mat hides what is seen from below.
    viewport_.camera.target.y = std::max(viewport_.camera.target.y, 1.0);
    update_projection();
}

void VoxelView::draw(std::uint64_t content, Workshop& workshop, const std::function<void(VoxelScene&)>& fill) {
    const Result<VoxelRenderer*> renderer = workshop.voxel_renderer(cutting_mat);
    if (!renderer) {
        paint_problem(viewport_.area(), renderer.error().message);
        return;
    }
    if (const std::optional<glm::ivec2> size = viewport_.due(content, workshop)) {
        VoxelScene scene{.camera = voxel_camera_of(viewport_.camera)};
        fill(scene);
        turn_to_the_sun(scene);
        (*renderer)->resize(*size);
        (*renderer)->draw(scene);
    }
    viewport_.show((*renderer)->picture_texture());
}

void VoxelView::frame(const PlaceBox& box, float margin) {
    OrbitCamera& camera = viewport_.camera;
    const float radius = std::max(glm::length(glm::vec3(box.size())) / 2.0F, kLeastFramedRadius) * margin;
    const float narrowness = std::max(viewport_.area().GetHeight() / viewport_.area().GetWidth(), 1.0F);
    camera.target = glm::dvec3(box.low + box.high + 1) / 2.0;
    camera.distance = 1.1F * radius * narrowness / sine(camera.field_of_view / 2.0F * kRadiansPerDegree);
    update_projection();
}

SculptRay VoxelView::ray_through(ImVec2 pixel) const {
    const ImVec2 share = (pixel - viewport_.area().Min) / viewport_.area().GetSize();
    const glm::vec4 point =
        glm::inverse(to_clip_) * glm::vec4(2.0F * share.x - 1.0F, 1.0F - 2.0F * share.y, 0.1F, 1.0F);
    const glm::vec3 eye = voxel_camera_of(viewport_.camera).eye();
    return {eye, glm::normalize(glm::vec3(point) / point.w - eye)};
}

std::optional<ImVec2> VoxelView::pixel_of(glm::vec3 point) const {
    const glm::vec4 clip = to_clip_ * glm::vec4(point, 1.0F);
    if (clip.w < 0.5F) {
        return std::nullopt;
    }
    return viewport_.area().GetCenter() + ImVec2(clip.x, -clip.y) / clip.w * viewport_.area().GetSize() / 2.0F;
}

void VoxelView::outline(glm::vec3 low, glm::vec3 high, ImU32 colour) const {
    const auto corner = [&](int bits) {
        return pixel_of(glm::mix(low, high, glm::vec3(bits & 1, bits >> 1 & 1, bits >> 2)));
    };
    for (const auto& [ink, width] : {std::pair(ui::faded(ui::kCanvas, 110), 3.0F), std::pair(colour, 1.0F)}) {
        for (int edge = 0; edge < 24; ++edge) {
            const int axis_bit = 1 << (edge / 8);
            const std::optional<ImVec2> from = corner(edge % 8);
            const std::optional<ImVec2> to = corner(edge % 8 | axis_bit);
            if ((edge % 8 & axis_bit) == 0 && from && to) {
                ImGui::GetWindowDrawList()->AddLine(*from, *to, ink, px(width) + 0.4F);
            }
        }
    }
}

void VoxelView::draw_compass() const {
    constexpr std::array<const char*, 3> kNames{"X", "Y", "Z"};
    constexpr std::array kInks{ui::kDanger, ui::kAccent, ui::rgb(0x8fbcff)};
    const OrbitCamera& camera = viewport_.camera;
    const glm::vec3 right = heading(camera.yaw - 90.0F);
    const glm::vec3 up = heading(camera.yaw, camera.pitch + 90.0F);
    const ImVec2 hub = viewport_.area().GetBL() + px(56.0F, -60.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(hub - px(46.0F, 46.0F), hub + px(46.0F, 50.0F), ui::kGlass, px(8.0F));
    for (int axis = 0; axis < 3; ++axis) {
        const ImVec2 way(right[axis], -up[axis]);
        list.AddLine(hub, hub + way * px(24.0F), kInks[axis], px(2.0F));
        const ImVec2 tip = hub + way * px(33.0F);
        ui::paint_text({tip - px(30.0F, 9.0F), tip + px(30.0F, 9.0F)}, kNames[axis], kInks[axis], {0.5F, 0.5F},
                       ui::Font::small);
    }
    ui::paint_text({hub + px(-46.0F, 30.0F), hub + px(46.0F, 48.0F)}, "X is front", ui::kFaintInk, {0.5F, 0.5F},
                   ui::Font::small);
}

}  // namespace wildseed::editor
