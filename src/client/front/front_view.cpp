#include "client/front/front_view.hpp"

#include "client/front/battle_camera.hpp"
#include "client/front/battle_stage.hpp"
#include "client/front/flow_arrows.hpp"
#include "client/front/landscape.hpp"
#include "client/front/toy_portraits.hpp"
#include "render/voxel/voxel_renderer.hpp"

namespace wildseed::front {

struct FrontView::Parts {
    Parts(std::unique_ptr<VoxelRenderer> made, Quality quality, std::span<const StandIn> stand_ins)
        : renderer(std::move(made)), budget(EffectBudget::of(quality)), chest(stand_ins), portraits(*renderer, chest) {}

    void draw(FrameReport* report) {
        renderer->draw(scene, report);
        scene.changed.clear();
        scene.new_marks.clear();
        scene.seconds_passed = 0.0F;
    }

    std::unique_ptr<VoxelRenderer> renderer;
    EffectBudget budget;
    ToyChest chest;
    ToyPortraits portraits;
    std::unique_ptr<BattleStage> stage;
    BattleCamera camera;
    FlowArrows arrows;
    std::optional<FlowChoice> flow;
    VoxelScene scene;
};

Result<std::unique_ptr<FrontView>> FrontView::create(const Battle& battle, Quality quality, glm::ivec2 size,
                                                     std::span<const StandIn> stand_ins) {
    auto renderer = VoxelRenderer::create(quality, size);
    if (!renderer) {
        return fail(renderer);
    }
    std::unique_ptr<FrontView> view(new FrontView(std::make_unique<Parts>(std::move(*renderer), quality, stand_ins)));
    view->resize(size);
    view->restart(battle);
    return view;
}

FrontView::FrontView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

FrontView::~FrontView() = default;

void FrontView::restart(const Battle& battle) {
    Parts& parts = *parts_;
    parts.scene = {};
    parts.stage.reset();
    parts.chest.forget_scenery();
    parts.stage = std::make_unique<BattleStage>(battle, parts.chest, parts.budget);
    parts.renderer->lay_land(paint_land(battle.field(), battle.field().ground_half));
    parts.camera.reset(battle);
    parts.arrows.forget();
    update(battle);
}

void FrontView::restart(const Battle& battle, const EffectBudget& budget) {
    parts_->budget = budget;
    restart(battle);
}

void FrontView::resize(glm::ivec2 size) {
    parts_->renderer->resize(size);
    const glm::vec2 pixels(parts_->renderer->size());
    parts_->camera.set_aspect(pixels.x / pixels.y);
}

void FrontView::follow(const Battle& battle) {
    parts_->stage->follow(battle);
    parts_->camera.follow(battle);
}

void FrontView::update(const Battle& battle, float /*seconds*/, float blend) {
    Parts& parts = *parts_;
    parts.scene.camera = parts.camera.view(blend);
    parts.stage->show(battle, blend, parts.scene);
    if (parts.flow) {
        parts.arrows.show(battle, *parts.flow, parts.scene);
    }
}

void FrontView::draw() {
    parts_->draw(nullptr);
}

FrameReport FrontView::draw_measured() {
    FrameReport report;
    parts_->draw(&report);
    return report;
}

void FrontView::present(glm::ivec2 window_size) const {
    parts_->renderer->present(window_size);
}

unsigned FrontView::picture_texture() const {
    return parts_->renderer->picture_texture();
}

Image FrontView::read_picture() const {
    return parts_->renderer->read_picture();
}

void FrontView::show_flow(std::optional<FlowChoice> choice) {
    parts_->flow = choice;
}

BattleCamera& FrontView::camera() {
    return parts_->camera;
}

BattleStage& FrontView::stage() {
    return *parts_->stage;
}

const ToyPortraits& FrontView::portraits() const {
    return parts_->portraits;
}

}  // namespace wildseed::front
