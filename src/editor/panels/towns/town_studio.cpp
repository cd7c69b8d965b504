#include "editor/panels/towns/town_studio.hpp"

#include <algorithm>
#include <utility>

#include "client/town_display.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "gen/props/icon.hpp"
#include "gen/town/names.hpp"

namespace wildseed::editor {
namespace {

constexpr float kAerialPitch = -30.0F;
constexpr float kVisitorPitch = 9.0F;
constexpr float kVisitorEyes = 1.7F;
constexpr float kVisitorGaze = 10.0F;  // Metres ahead, round which the view then turns.
constexpr float kVisitorLens = 60.0F;

struct ShownTown {
    TownDisplay display;
    std::string name;
};

class TownStudio final : public Studio {
public:
    TownStudio() {
        viewport_.impostors = false;
        viewport_.level = 1;
    }

    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kCube, "Town")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        preview_.update(workshop.workers, workshop.key(document.fingerprint()), [&] {
            return [profile = document.profile(), seed = document.seed()](const std::stop_token&) {
                return TownDisplay::create(profile.as<TownProfile>(), seed).map([&](TownDisplay display) {
                    return ShownTown{std::move(display), town::name_settlement(profile.as<TownProfile>().sort, seed)};
                });
            };
        });
        viewport_.begin();
        if (preview_.value() == nullptr) {
            viewport_.end(workshop, preview_.problem());
            return;
        }
        const bool is_new = std::exchange(shown_, preview_.value()) != shown_;
        if (is_new || view_.level != viewport_.level) {
            view_.level = viewport_.level;
            arrange();
        }
        if (is_new && !viewport_.moved_by_hand) {
            frame();
        }
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (stage) {
            if (const auto size = viewport_.due(arrangements_, workshop)) {
                arranged_.set_hour(workshop.hour);
                (*stage)->draw({.camera = viewport_.camera.camera(),
                                .hour = workshop.hour,
                                .level = viewport_.level,
                                .wireframe = workshop.wireframe,
                                .fixtures = arranged_.fixtures,
                                .lamps = arranged_.lamps,
                                .grove = shown_->display.grove},
                               *size);
            }
            viewport_.show((*stage)->picture_texture());
        }
        draw_badge();
        draw_viewpoints();
        if (viewport_.end(workshop, stage ? preview_.problem() : stage.error().message)) {
            frame();
        }
    }

private:
    void arrange() {
        arranged_ = shown_->display.arranged(view_);
        ++arrangements_;
    }

    void frame() {
        const town::Layout& layout = shown_->display.lone.town.layout;
        OrbitCamera& camera = viewport_.camera;
        camera.yaw = layout.arrival_yaw;
        if (viewpoint_ == 0) {
            camera.pitch = kAerialPitch;
            camera.field_of_view = Stage::kFieldOfView;
            camera.target = arranged_.centre() * glm::vec3(1.0F, 0.6F, 1.0F);
            camera.distance = Stage::framing_distance(arranged_.radius() * 0.7F, viewport_.size());
        } else {
            camera.pitch = kVisitorPitch;
            camera.field_of_view = kVisitorLens;
            camera.target = layout.arrival + kUp * (shown_->display.lift() + kVisitorEyes) +
                            heading(camera.yaw, camera.pitch) * kVisitorGaze;
            camera.distance = kVisitorGaze;
        }
    }

    void draw_badge() const {
        const town::Town& town = shown_->display.lone.town;
        const auto houses = std::ranges::count_if(
            town.designs, [](const town::Design& design) { return std::holds_alternative<town::Dwelling>(design); });
        ui::paint_badge(viewport_.area(), {0.0F, 0.0F},
                        fmt::format("{}  ·  {} buildings  ·  {} features", shown_->name, houses,
                                    std::ssize(town.designs) - houses));
    }

    void draw_viewpoints() {
        static const std::array<std::string, 2> kCaptions{"Air", "Street"};
        const ui::FloatingBar bar("viewpoint", viewport_.area(), {1.0F, 0.0F});
        if (ui::segments("from", viewpoint_, kCaptions)) {
            viewport_.moved_by_hand = false;
            frame();
            ui::Gui::request_frame(0.0);
        }
    }

    Preview<ShownTown> preview_;
    Viewport viewport_{false};
    std::shared_ptr<const ShownTown> shown_;
    StructureView view_;
    StructureDisplay arranged_;
    std::uint64_t arrangements_ = 0;
    int viewpoint_ = 0;
};

}  // namespace

Result<Likeness> town_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    return town_in_miniature(profile.as<TownProfile>(), seed).map([&](const Prop& miniature) -> Likeness {
        return draw_icon(miniature, side);
    });
}

std::unique_ptr<Studio> make_town_studio() {
    return std::make_unique<TownStudio>();
}

}  // namespace wildseed::editor
