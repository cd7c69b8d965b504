#include "client/play/title_screen.hpp"

#include "client/menus/title/title_menu.hpp"
#include "client/play/tick_pacer.hpp"
#include "client/player_view.hpp"
#include "client/sound/earshot.hpp"
#include "client/stage/theatre.hpp"
#include "platform/user_folders.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

/// Metres and degrees, from the overlook where the world starts.
struct Staging {
    std::string_view seed = "1";
    DayClock clock{16, 40};

    glm::vec2 stands{1.55F, 4.6F};  ///< To the right, and ahead.
    glm::vec2 seen_close{0.78F, 2.55F};
    float sway = 2.5F;
};
constexpr Staging kStaging;
constexpr std::string_view kGameName = "Wildseed";

/// The world behind the menus, with the player-to-be gazing at it.
class Backdrop {
public:
    explicit Backdrop(Wilds wilds) : wilds_(std::move(wilds)) {}

    Result<> load(Shell& shell) {
        theatre_.reset();
        view_.reset();
        return shell.load_view(wilds_.world(), player_view(wilds_), kGameName)
            .map([&](std::unique_ptr<WorldView> view) {
                view_ = std::move(view);
                theatre_ = std::make_unique<Theatre>(wilds_, *view_);
            });
    }

    void show(Shell& shell, const std::shared_ptr<const Figure>& figure, bool close) {
        const float seconds = std::min(shell.frame_seconds(), 0.25F);
        for (int due = pacer_.advance(seconds); due > 0; --due) {
            // The clock is kept wound back, so that night never comes.
            wilds_.tick(wilds_.clock().seconds > kStaging.clock.seconds + 120 ? Actions{Action::earlier} : Actions{});
        }
        closeness_ = saturate(closeness_ + (close ? 1.4F : -1.4F) * seconds);
        const float near = ramp(0.0F, 1.0F, closeness_);
        const float yaw = wilds_.player().yaw;
        const auto offset = [&](glm::vec2 by) { return glm::dvec3(heading(yaw - 90.0F) * by.x + heading(yaw) * by.y); };
        glm::dvec3 feet = wilds_.player().body.feet + offset(kStaging.stands);
        feet.y = wilds_.surroundings().ground_height(flat(feet));

        Moment moment = player_view(wilds_, pacer_.blend());
        moment.hour = kStaging.clock.hour();
        moment.camera.position = glm::mix(
            moment.camera.position, feet - offset(kStaging.seen_close) + glm::dvec3(0.0, 1.25, 0.0), double{near});
        moment.camera.yaw +=
            kStaging.sway * sine(static_cast<float>(std::fmod(moment.seconds * 0.08, kTau))) * (1.0F - near);
        moment.camera.pitch = mix(1.5F, -5.0F, near);
        moment.camera.field_of_view = mix(55.0F, 46.0F, near);
        pose(figure, {.position = feet, .yaw = yaw + mix(20.0F, 165.0F, near), .wind = glm::vec3(0.9F, 0.0F, 0.7F)},
             seconds, moment);
        theatre_->show(moment, nullptr, {}, seconds, pacer_.blend(), false);
        earshot_.listen(wilds_, moment.camera, seconds, false, shell.sound, "title");
        shell.present(*view_, moment);
    }

private:
    void pose(const std::shared_ptr<const Figure>& figure, Situation situation, float seconds, Moment& moment) {
        if (!animator_) {
            animator_.emplace(std::make_shared<Puppet>(figure), Seed{1});
            animator_->mixer.play(motion_named("idle"), 0.0F);
        } else if (animator_->puppet().figure != figure) {
            animator_->swap_puppet(std::make_shared<Puppet>(figure));
        }
        situation.looks_at = closeness_ > 0.7F ? std::optional(moment.camera.position) : std::nullopt;
        situation.ground = [this](glm::dvec2 place) { return wilds_.surroundings().ground_height(place); };
        animator_->update(seconds, situation);
        moment.actors.push_back(
            {.figure = figure, .pose = animator_->pose(), .position = situation.position, .yaw = situation.yaw});
    }

    Wilds wilds_;
    std::unique_ptr<WorldView> view_;
    std::unique_ptr<Theatre> theatre_;
    std::optional<Animator> animator_;
    Earshot earshot_;
    TickPacer pacer_;
    float closeness_ = 0.0F;
};

std::optional<hud::TitleChoice> run_frame(Shell& shell, hud::TitleMenu& menu, Backdrop& backdrop) {
    hud::MenuInput input = shell.begin_frame(menu.is_listening());
    backdrop.show(shell, menu.maker().figure(), menu.shows_character());
    const bool was_in_settings = menu.in_settings();
    std::optional<hud::TitleChoice> choice;
    {
        hud::Ui ui(shell.menu_canvas(), std::move(input), shell.ui_memory);
        choice = menu.draw(ui, shell.preferences);
    }
    shell.end_frame(12.0F);
    if (was_in_settings && !menu.in_settings()) {
        shell.keep_preferences();
    }
    return choice;
}

}  // namespace

Result<TitleOutcome> run_title_screen(Shell& shell) {
    auto scenery = shell.await("Raising the land", kGameName, 0.05F, [] {
        return World::create(Seed::parse(kStaging.seed)).and_then([](const std::shared_ptr<const World>& world) {
            const Viewpoint view = world->spawn();
            return open_session(
                       {.start = {view.place, kStaging.clock, Difficulty::dreamer, Sky::clear}, .world = world})
                .map([&](Session session) {
                    session.wilds.look(view.yaw, view.pitch);
                    return session;
                });
        });
    });
    if (!scenery) {
        return fail(scenery);
    }
    Backdrop backdrop(std::move(scenery->wilds));
    hud::TitleMenu menu(data_folder() / "worlds");
    Result<> loaded = backdrop.load(shell);
    shell.window.set_title(std::string(kGameName));
    while (loaded && !shell.quitting()) {
        const std::optional<hud::TitleChoice> choice = run_frame(shell, menu, backdrop);
        if (choice && choice->kind != hud::TitleChoice::Kind::play) {
            return TitleOutcome{.editor = choice->kind == hud::TitleChoice::Kind::editor,
                                .battle = choice->kind == hud::TitleChoice::Kind::battle};
        }
        if (choice) {
            auto session = shell.await("Raising the land", choice->plan.card.name, 0.05F,
                                       [&] { return open_session(choice->plan); });
            if (session) {
                return TitleOutcome{std::move(*session)};
            }
            menu.complain("This world did not open", session.error().message);
        }
        loaded = !menu.in_settings() && shell.view_is_stale() ? backdrop.load(shell) : loaded;
    }
    return loaded.map([] { return TitleOutcome{}; });
}

}  // namespace wildseed
