#include "editor/panels/noise/noise_studio.hpp"

#include "editor/panels/noise/graph_editor.hpp"
#include "editor/panels/noise/graph_edits.hpp"
#include "editor/panels/noise/noise_relief.hpp"
#include "editor/ui/number_field.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/model_view.hpp"
#include "editor/views/plan_view.hpp"
#include "editor/views/splitter.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr ModelView::Framing kReliefFraming{.yaw = 32.0F, .pitch = -26.0F, .room = 0.66F, .to_scale = false};
constexpr Limits<double> kWidths{0.01, 1e7};

class NoiseStudio final : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kGraph, "Graph")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        const AnyProfile profile = document.profile();
        draw_split(
            false, result_share_, [&] { draw_result(document, workshop); },
            [&] { graph_.draw(document, profile.as<NoiseProfile>(), document.seed(), workshop); });
    }

    void inspect(int /*page*/, Document& document, Workshop& workshop, Inspector& inspector) override {
        graph_.inspect(document, workshop, inspector);
    }

private:
    void draw_texture(const Document& document, const std::string& node, std::uint64_t content, Workshop& workshop) {
        const double width = usual_width(document.profile().as<NoiseProfile>());
        if (std::exchange(framed_width_, width) != width) {
            texture_.look_at(glm::dvec2(width / 2.0), width);
        }
        const auto painter = [profile = document.profile(), seed = document.seed(), node](const PlanRegion& region,
                                                                                          const std::stop_token& stop) {
            return paint_noise(profile.as<NoiseProfile>(), seed, node, region, stop);
        };
        texture_.draw(content, painter, workshop);
        ImGui::GetWindowDrawList()->AddRect(texture_.to_screen({0.0, 0.0}), texture_.to_screen({width, width}),
                                            ui::kWarning, 0.0F, ImDrawFlags_None, px(2.0F));
        const auto spot = texture_.spot();
        ui::paint_badge(texture_.area(), {0.0F, 0.0F},
                        spot ? fmt::format("{:.3f} at {:.0f}, {:.0f}", texture_.plan()->values[spot->pixel],
                                           spot->place.x, spot->place.y)
                             : "The square is what an export covers by default");
    }

    void draw_relief(const Document& document, const std::string& node, std::uint64_t content, Workshop& workshop) {
        relief_.update(workshop.workers, workshop.key(Hasher{}.add(content).add(steepness_).value()), [&] {
            return [profile = document.profile(), seed = document.seed(), node,
                    steepness = static_cast<float>(steepness_)](const std::stop_token&) {
                return raise_noise(profile.as<NoiseProfile>(), seed, node, steepness);
            };
        });
        relief_view_.draw(relief_, workshop);
    }

    void draw_result(const Document& document, Workshop& workshop) {
        const ImRect area = ui::remaining_area();
        const bool of_selection = solo_ && graph::find_node(document.fields(), graph_.selected());
        const std::string node = of_selection ? graph_.selected() : "";
        const std::uint64_t content = Hasher{}.add(document.fingerprint()).add_text(node).value();
        if (as_terrain_ != 0) {
            draw_relief(document, node, content, workshop);
        } else {
            draw_texture(document, node, content, workshop);
        }
        const ui::FloatingBar bar("result", area, {1.0F, 0.0F});
        if (as_terrain_ != 0) {
            ImGui::SetNextItemWidth(px(100.0F));
            ui::number_field("steepness", steepness_, {.limits = {0.02, 0.5}, .usual = 0.2, .shown = "Relief"});
            ImGui::SameLine();
        }
        if (ui::button("Solo", solo_ ? ui::Look::chosen : ui::Look::quiet, "Show the selected node, not the output")) {
            solo_ = !solo_;
        }
        ImGui::SameLine(0.0F, px(10.0F));
        ui::segments("as", as_terrain_, std::array<std::string, 2>{"Texture", "Terrain"});
    }

    GraphEditor graph_{""};
    float result_share_ = 0.45F;
    int as_terrain_ = 0;
    bool solo_ = false;
    PlanView texture_{1.0, kWidths.min, kWidths.max};
    double framed_width_ = 0.0;
    double steepness_ = 0.14;
    Preview<Model> relief_;
    ModelView relief_view_{kReliefFraming};
};

}  // namespace

Result<Likeness> noise_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop) {
    const auto& noise = profile.as<NoiseProfile>();
    const double width = usual_width(noise);
    return paint_noise(noise, seed, "", {glm::dvec2(width / 2.0), width / side, glm::ivec2(side)}, stop)
        .map([](Plan plan) -> Likeness { return std::move(plan.image); });
}

std::unique_ptr<Studio> make_noise_studio() {
    return std::make_unique<NoiseStudio>();
}

}  // namespace wildseed::editor
