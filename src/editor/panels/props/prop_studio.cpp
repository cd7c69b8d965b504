#include "editor/panels/props/prop_studio.hpp"

#include "client/prop_display.hpp"
#include "editor/ui/texture.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "gen/props/icon.hpp"
#include "gen/props/props.hpp"

namespace wildseed::editor {
namespace {

constexpr int kShownIconPixels = 128;

struct ShownProp {
    PropDisplay display;
    Image icon;
};

class PropStudio final : public Studio {
public:
    PropStudio() {
        viewport_.impostors = false;
        viewport_.camera.yaw = 25.0F;
        viewport_.camera.pitch = -16.0F;
        viewport_.camera.field_of_view = Stage::kFieldOfView;
    }

    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kCube, "Model")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        preview_.update(workshop.workers, workshop.key(document.fingerprint()), [&] {
            return [profile = document.profile(), seed = document.seed()](const std::stop_token&) -> Result<ShownProp> {
                const PropDisplay display = display_prop(profile.as<PropProfile>(), seed);
                return ShownProp{display, draw_icon(*display.fixture.prop, kShownIconPixels)};
            };
        });
        viewport_.begin();
        if (preview_.value() == nullptr) {
            viewport_.end(workshop, preview_.problem());
            return;
        }
        if (std::exchange(shown_, preview_.value()) != shown_) {
            ++props_shown_;
            icon_ = ui::Texture(shown_->icon);
            if (!viewport_.moved_by_hand) {
                frame();
            }
        }
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (stage) {
            if (const auto size = viewport_.due(props_shown_, workshop)) {
                (*stage)->draw({.camera = viewport_.camera.camera(),
                                .hour = workshop.hour,
                                .level = viewport_.level,
                                .wireframe = workshop.wireframe,
                                .fixtures = {shown_->display.fixture},
                                .lamps = shown_->display.lamps},
                               *size);
            }
            viewport_.show((*stage)->picture_texture());
        }
        draw_overlays();
        if (viewport_.end(workshop, stage ? preview_.problem() : stage.error().message)) {
            frame();
        }
    }

    /// A colour that was the old shape's own becomes the new shape's own.
    void inspect(int /*page*/, Document& document, Workshop& workshop, Inspector& inspector) override {
        PropProfile before = document.profile().as<PropProfile>();
        inspector.edit(document, workshop);
        const PropShape shape = document.profile().as<PropProfile>().shape;
        if (std::exchange(before.shape, shape) != shape) {
            Field fields = document.fields();
            const PropColours colours = before.colours();
            fields.find("main")->value = colours.main;
            fields.find("trim")->value = colours.trim;
            fields.find("accent")->value = colours.accent;
            workshop.edit(document, fields, std::string(document.undo_label()));  // As one step with the change.
        }
    }

private:
    void frame() {
        viewport_.camera.target = shown_->display.centre;
        viewport_.camera.distance =
            std::max(Stage::framing_distance(shown_->display.radius, viewport_.size()), viewport_.camera.nearest);
    }

    void draw_overlays() const {
        const Prop& prop = *shown_->display.fixture.prop;
        const glm::vec3 size = prop.high - prop.low;
        const ImRect& area = viewport_.area();
        ui::paint_badge(area, {0.0F, 0.0F},
                        fmt::format("{} triangles  ·  {:.2f} × {:.2f} × {:.2f} m",
                                    ui::with_commas((viewport_.level == 0 ? prop.fine : prop.coarse).triangle_count()),
                                    size.x, size.y, size.z));
        const ImVec2 corner = area.Min + ui::px(12.0F, 52.0F);
        const ImVec2 end = corner + ui::px(96.0F, 96.0F);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, end, ui::kRaised, ui::px(10.0F));
        list.AddImage(icon_.id(), corner + ui::px(6.0F, 6.0F), end - ui::px(6.0F, 6.0F));
    }

    Preview<ShownProp> preview_;
    Viewport viewport_{false};
    std::shared_ptr<const ShownProp> shown_;
    std::uint64_t props_shown_ = 0;
    ui::Texture icon_;
};

}  // namespace

Result<Likeness> prop_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    return draw_icon(make_prop(profile.as<PropProfile>(), seed), side);
}

std::unique_ptr<Studio> make_prop_studio() {
    return std::make_unique<PropStudio>();
}

}  // namespace wildseed::editor
