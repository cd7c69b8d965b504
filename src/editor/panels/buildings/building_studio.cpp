#include "editor/panels/buildings/building_studio.hpp"

#include "client/structure_display.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "gen/props/icon.hpp"
#include "gen/town/buildings/building.hpp"

namespace wildseed::editor {
namespace {

constexpr float kStreetPitch = -12.0F;
constexpr float kCutawayPitch = -52.0F;

struct ShownBuilding {
    town::Purpose purpose;
    town::Blueprint blueprint;
    town::StructureModel model;
};

class BuildingStudio final : public Studio {
public:
    BuildingStudio() {
        viewport_.impostors = false;
        viewport_.camera.yaw = 25.0F;
        viewport_.camera.pitch = kStreetPitch;
        viewport_.camera.field_of_view = Stage::kFieldOfView;
    }

    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kCube, "Model")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        preview_.update(workshop.workers, workshop.key(document.fingerprint()), [&] {
            return [profile = document.profile(),
                    seed = document.seed()](const std::stop_token&) -> Result<ShownBuilding> {
                const auto& style = profile.as<BuildingProfile>();
                const town::Commission commission = town::usual_commission(style, seed);
                return ShownBuilding{commission.purpose, town::plan_building(style, seed, commission),
                                     town::model_building(style, seed, commission)};
            };
        });
        viewport_.begin();
        if (preview_.value() == nullptr) {
            viewport_.end(workshop, preview_.problem());
            return;
        }
        if (std::exchange(shown_, preview_.value()) != shown_ || view_.level != viewport_.level) {
            arrange();
        }
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (stage) {
            if (const auto size = viewport_.due(arrangements_, workshop)) {
                display_.set_hour(workshop.hour);
                (*stage)->draw({.camera = viewport_.camera.camera(),
                                .hour = workshop.hour,
                                .level = viewport_.level,
                                .wireframe = workshop.wireframe,
                                .fixtures = display_.fixtures,
                                .lamps = display_.lamps},
                               *size);
            }
            viewport_.show((*stage)->picture_texture());
        }
        draw_badge();
        draw_storeys();
        if (viewport_.end(workshop, stage ? preview_.problem() : stage.error().message)) {
            frame();
        }
    }

private:
    void arrange() {
        view_.level = viewport_.level;
        view_.cutaway = std::min(view_.cutaway, static_cast<int>(floors_of(shown_->blueprint).size()));
        view_.doors_open = view_.cutaway > 0;
        display_ = {};
        display_.add(shown_->model, shown_->blueprint, view_, kUp * -shown_->blueprint.entrance.y);
        ++arrangements_;
        if (!viewport_.moved_by_hand) {
            frame();
        }
    }

    void frame() {
        viewport_.camera.target = display_.centre();
        viewport_.camera.distance = Stage::framing_distance(display_.radius(), viewport_.size());
    }

    void draw_badge() const {
        const town::StructureModel& model = shown_->model;
        const auto level = view_.level == 0 ? &Prop::fine : &Prop::coarse;
        const std::size_t triangles =
            view_.level < 2 ? (model.outside.*level).triangle_count() + (model.inside.*level).triangle_count()
                            : model.far.triangle_count();
        const glm::vec2 size = shown_->blueprint.half * 2.0F;
        ui::paint_badge(viewport_.area(), {0.0F, 0.0F},
                        fmt::format("{}  ·  {} triangles  ·  {:.1f} × {:.1f} m",
                                    ui::spoken(town::kPurposeNames[static_cast<std::size_t>(shown_->purpose)]),
                                    ui::with_commas(triangles), size.x, size.y));
    }

    void draw_storeys() {
        static const std::array<std::string, 5> kCaptions{"Whole", "Ground", "1st", "2nd", "3rd"};
        const ui::FloatingBar bar("cutaway", viewport_.area(), {1.0F, 0.0F});
        const bool was_whole = view_.cutaway == 0;
        if (ui::segments("storey", view_.cutaway,
                         std::span(kCaptions).first(floors_of(shown_->blueprint).size() + 1))) {
            if (was_whole != (view_.cutaway == 0)) {
                viewport_.camera.pitch = was_whole ? kCutawayPitch : kStreetPitch;
            }
            arrange();
            ui::Gui::request_frame(0.0);
        }
    }

    Preview<ShownBuilding> preview_;
    Viewport viewport_{false};
    std::shared_ptr<const ShownBuilding> shown_;
    StructureView view_;
    StructureDisplay display_;
    std::uint64_t arrangements_ = 0;
};

}  // namespace

Result<Likeness> building_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    const auto& style = profile.as<BuildingProfile>();
    return draw_icon(whole_of(town::model_building(style, seed, town::usual_commission(style, seed))), side);
}

std::unique_ptr<Studio> make_building_studio() {
    return std::make_unique<BuildingStudio>();
}

}  // namespace wildseed::editor
