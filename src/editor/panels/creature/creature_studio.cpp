#include "editor/panels/creature/creature_studio.hpp"

#include "client/figure_sheet.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "gen/creature/creature.hpp"
#include "sim/animation/creature/creature_clips.hpp"

namespace wildseed::editor {
namespace {

constexpr float kThreeQuarterYaw = 235.0F;

/// A creature on the spot, doing whichever of its acts is chosen.
class CreatureStudio final : public Studio {
public:
    CreatureStudio() {
        viewport_.camera = {.pitch = -10.0F, .field_of_view = Framing::kLens, .furthest = 120.0F};
        viewport_.impostors = false;
        viewport_.rough_pixels *= 4;  // There is no land to draw.
    }

    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kPlay, "Creature")};
    }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        const bool fresh = figure_.update(workshop.workers, workshop.key(document.fingerprint()), [&] {
            return [profile = document.profile().as<CreatureProfile>(), seed = document.seed()](
                       const std::stop_token&) -> Result<Figure> { return make_creature(profile, seed); };
        });
        viewport_.begin();
        if (fresh) {
            animator_.emplace(figure_.value(), document.seed());
            acts_ = acts_of(*animator_);
            ++moment_;
        }
        if (!animator_) {
            viewport_.end(workshop, figure_.problem());
            return;
        }
        // Without a GPU a moving picture is a rough one, so it stands still until it is asked to move.
        const bool playing = playing_.value_or(!workshop.software);
        advance(*animator_, playing ? std::min(ImGui::GetIO().DeltaTime, 0.1F) : 0.0F);
        if (playing) {
            ++moment_;
            ui::Gui::request_frame();
        }
        unframed_ = unframed_ || fresh;
        if (!viewport_.moved_by_hand && !ImGui::IsAnyMouseDown() && std::exchange(unframed_, false)) {
            frame();
        }
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (stage) {
            if (const auto size = viewport_.due(moment_, workshop)) {
                const Actor actor{figure_.value(), animator_->pose(), {0.0, lift_, 0.0}, kThreeQuarterYaw, 1.0F,
                                  viewport_.level};
                (*stage)->draw({.camera = viewport_.camera.camera(),
                                .hour = workshop.hour,
                                .wireframe = workshop.wireframe,
                                .actors = {actor}},
                               *size);
            }
            viewport_.show((*stage)->picture_texture());
        }
        draw_controls(playing);
        if (viewport_.end(workshop, stage ? figure_.problem() : stage.error().message)) {
            frame();
        }
    }

private:
    /// An act that ends starts again after a pause.
    void advance(CreatureAnimator& animator, float seconds) {
        constexpr float kPause = 0.8F;
        const auto chosen = std::ranges::find(acts_, act_, &CreatureAct::name);
        const CreatureAct& act = chosen == acts_.end() ? acts_.front() : *chosen;
        act_ = act.name;
        since_ = std::fmod(since_ + seconds, act.seconds + 2.0F * kPause);
        travelled_ += act.speed * seconds;
        animator.update(seconds,
                        (act.loops || since_ < act.seconds + kPause ? act : acts_.front()).situation(travelled_));
        const bool aloft = act.demeanour == Demeanour::fly || act.demeanour == Demeanour::glide;
        lift_ = mix(aloft ? animator.build().wing * 0.3F : 0.0F, lift_, exponential(-5.0F * seconds));
    }

    void frame() {
        constexpr float kRoomToAct = 1.4F;
        Framing framing = Framing::of_whole({figure_.value(), rest_pose(*figure_.value()), {}, kThreeQuarterYaw});
        framing.size *= kRoomToAct;
        viewport_.camera.target = framing.centre;
        viewport_.camera.distance = framing.distance(viewport_.size());
    }

    void draw_controls(bool playing) {
        ui::paint_badge(viewport_.area(), {0.0F, 0.0F},
                        ui::with_commas(figure_.value()->triangle_count(viewport_.level)) + " triangles");
        const ui::FloatingBar bar("acts", viewport_.area(), {1.0F, 0.0F});
        std::vector<std::string> names(acts_.size());
        std::ranges::transform(acts_, names.begin(), &CreatureAct::name);
        ImGui::SetNextItemWidth(ui::px(110.0F));
        if (ui::combo("##act", act_, names)) {
            since_ = 0.0F;
            playing_ = true;
        }
        ImGui::SameLine();
        if (ui::button(playing ? "Pause" : "Play")) {
            playing_ = !playing;
        }
    }

    Preview<Figure> figure_;
    std::optional<CreatureAnimator> animator_;
    std::vector<CreatureAct> acts_;
    std::string act_;
    std::optional<bool> playing_;
    float since_ = 0.0F;
    float lift_ = 0.0F;  ///< A bird in flight is raised until its wings clear the floor.
    double travelled_ = 0.0;
    std::uint64_t moment_ = 0;
    Viewport viewport_{false};
    bool unframed_ = true;
};

}  // namespace

Result<Likeness> creature_likeness(const AnyProfile& profile, Seed seed, int /*side*/,
                                   const std::stop_token& /*stop*/) {
    const auto figure = std::make_shared<Figure>(make_creature(profile.as<CreatureProfile>(), seed));
    return Actor{figure, rest_pose(*figure), {}, kThreeQuarterYaw};
}

std::unique_ptr<Studio> make_creature_studio() {
    return std::make_unique<CreatureStudio>();
}

}  // namespace wildseed::editor
