#include "editor/views/model_view.hpp"

#include "client/portrait.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

constexpr float kReframeRatio = 1.18F;  // A smaller change of size is better seen from where the camera was.

glm::vec3 extent_of(const Model& model) {
    glm::vec3 low(0.0F);
    glm::vec3 high(0.0F);
    for (const Vertex& vertex : model.levels[0].vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    return high - low;
}

}  // namespace

ModelView::ModelView(const Framing& framing) : framing_(framing) {
    viewport_.camera.yaw = framing.yaw;
    viewport_.camera.pitch = framing.pitch;
    viewport_.camera.field_of_view = Stage::kFieldOfView;
}

void ModelView::frame(const Model& model) {
    framed_distance_ = Stage::framing_distance(model.radius * framing_.room, viewport_.size());
    viewport_.camera.target = model.centre;
    viewport_.camera.distance = std::max(framed_distance_, viewport_.camera.nearest);
}

void ModelView::draw(const Preview<Model>& preview, Workshop& workshop) {
    viewport_.begin();
    if (preview.value() == nullptr) {
        viewport_.end(workshop, preview.problem());
        return;
    }
    const Model& model = *preview.value();
    if (std::exchange(shown_, preview.value()) != shown_) {
        ++models_shown_;
        extent_ = extent_of(model);
    }
    const float wanted = Stage::framing_distance(model.radius * framing_.room, viewport_.size());
    const bool outgrown = wanted > framed_distance_ * kReframeRatio || wanted * kReframeRatio < framed_distance_;
    if (framed_distance_ == 0.0F || (outgrown && !viewport_.moved_by_hand && !ImGui::IsAnyMouseDown())) {
        frame(model);
    }

    const Result<Stage*> stage = workshop.stage(shown_);
    if (stage) {
        if (const auto size = viewport_.due(models_shown_, workshop)) {
            (*stage)->draw({viewport_.camera.camera(), workshop.hour, workshop.software ? 0.0 : ImGui::GetTime(),
                            viewport_.level, workshop.wireframe},
                           *size);
        }
        viewport_.show((*stage)->picture_texture());
    }
    const bool impostor = viewport_.level == kDetailLevels && !model.impostor.views.pixels.empty();
    const std::size_t triangles =
        impostor ? 2 : model.levels[std::min(viewport_.level, kDetailLevels - 1)].triangle_count();
    const std::string size =
        fmt::format("  ·  {:.1f} m tall, {:.1f} m wide", extent_.y, std::max(extent_.x, extent_.z));
    ui::paint_badge(viewport_.area(), {0.0F, 0.0F},
                    fmt::format("{} triangles{}", ui::with_commas(triangles), framing_.to_scale ? size : ""));
    if (viewport_.end(workshop, stage ? preview.problem() : stage.error().message)) {
        frame(model);
    }
}

}  // namespace wildseed::editor
