#include "client/play/game_screen.hpp"

#include "client/depths/floor_view.hpp"
#include "client/front/play/front_screen.hpp"
#include "client/hud/hud.hpp"
#include "client/hud/statistics_panel.hpp"
#include "client/menus/pack/pack_menu.hpp"
#include "client/menus/pause_menu.hpp"
#include "client/play/camera_feel.hpp"
#include "client/play/keepsakes.hpp"
#include "client/play/player_input.hpp"
#include "client/play/shortcuts.hpp"
#include "client/play/tick_pacer.hpp"
#include "client/sound/earshot.hpp"
#include "client/stage/theatre.hpp"
#include "client/story/lore_watch.hpp"
#include "client/story/quest_marks.hpp"
#include "client/story/story_stage.hpp"
#include "game/towns/settlements.hpp"
#include "platform/usage.hpp"
#include "platform/user_folders.hpp"

namespace wildseed {
namespace {

using Tab = hud::PackMenu::Tab;

constexpr std::uint64_t kAutosaveTicks = std::uint64_t{20} * kTicksPerSecond;
constexpr double kCutDistance = 60.0;  // Metres in one frame, beyond which the view has nothing ready.

/// It is worth a save at once.
bool is_momentous(const Event& event) {
    using enum Event::Kind;
    constexpr std::array kMomentous{died,        slept,          crossed,        descended, surfaced,
                                    quest_begun, quest_advanced, quest_finished, travelled};
    return std::ranges::count(kMomentous, event.kind) > 0;
}

class GameScreen {
public:
    GameScreen(Shell& shell, Session& session, WayOut came_from)
        : shell_(shell),
          session_(session),
          wilds_(session.wilds),
          came_from_(came_from),
          avatar_(session.looks, wilds_),
          saved_at_(wilds_.ticks()) {}

    Result<WayOut> run() {
        Result<> loaded = load();
        shell_.window.set_title(fmt::format("Wildseed: seed {}", session_.card.seed_text));
        while (loaded && (!departure_ || is_held_back())) {
            if (shell_.quitting()) {
                shell_.stay();
                const bool asked_twice = departure_ && departure_->way == WayOut::quit;
                leave(WayOut::quit);
                if (asked_twice) {
                    return WayOut::quit;  // Saved or not.
                }
            } else if (wilds_.state().sortie && !is_paused()) {
                loaded = command_toys();
            } else {
                run_frame();
                if (!in_settings() && shell_.view_is_stale()) {
                    view_.reset();
                    floor_.reset();
                }
                loaded = has_view() ? loaded : load();
            }
        }
        if (!loaded) {
            leave(WayOut::quit);
            return fail(loaded);
        }
        return departure_.value_or(Departure{}).way;
    }

private:
    struct Departure {
        WayOut way = WayOut::quit;
        std::string hindrance;  ///< Why the save failed. Until it is empty, the player has not left.
    };

    [[nodiscard]] bool is_held_back() const { return departure_ && !departure_->hindrance.empty(); }
    /// Of the place that the player is in. The other's is kept for their return.
    [[nodiscard]] bool has_view() const { return wilds_.realm().is_below() ? floor_ != nullptr : view_ != nullptr; }

    Result<> load() {
        arrived_ = true;
        avatar_.follow(wilds_, 0.0F);
        if (wilds_.realm().is_below()) {
            return shell_.load_dungeon_view(session_.card.name).map([&](std::unique_ptr<DungeonView> view) {
                floor_ = std::make_unique<FloorView>(std::move(view));
                theatre_ = view_ ? std::move(theatre_) : std::make_unique<Theatre>(wilds_);
            });
        }
        return shell_.load_view(wilds_.world(), avatar_.view(wilds_), session_.card.name)
            .map([&](std::unique_ptr<WorldView> view) {
                view_ = std::move(view);
                last_seen_at_ = wilds_.eye();
                theatre_ = std::make_unique<Theatre>(wilds_, *view_);
            });
    }

    Result<> command_toys() {
        const std::string title = fmt::format("Wildseed: seed {}", session_.card.seed_text);
        return front::run_sortie(shell_, session_).map([&](front::Departure way) {
            shell_.window.set_title(title);
            input_ = {};
            arrived_ = true;
            way == front::Departure::quit ? leave(WayOut::quit) : autosave(true);
        });
    }

    [[nodiscard]] bool in_settings() const { return pause_ && pause_->in_settings(); }
    [[nodiscard]] bool is_paused() const { return pause_ || is_held_back() || !session_.notices.empty(); }
    [[nodiscard]] bool in_menu() const { return is_paused() || pack_.tab(); }

    [[nodiscard]] bool in_story() const { return stands_still(wilds_.state()); }

    /// A press too many for a conversation should neither jump nor buy.
    [[nodiscard]] bool has_just_talked() const {
        constexpr std::uint64_t kSpareTicks = 30;
        return talked_at_ && !wilds_.state().story.conversation && wilds_.ticks() < *talked_at_ + kSpareTicks;
    }

    void leave(WayOut way) {
        const Result<> saved = session_.save();
        departure_ = {way, saved ? "" : saved.error().message};
    }

    void autosave(bool at_once) {
        if (!session_.file) {
            return;
        }
        if (const auto outcome = session_.file->take_outcome(); outcome && !*outcome) {
            shell_.messages.say("The world could not be saved: " + outcome->error().message, true);
        }
        if (at_once || wilds_.ticks() >= saved_at_ + kAutosaveTicks) {
            saved_at_ = wilds_.ticks();
            session_.file->save_soon(wilds_.state());
        }
    }

    bool obey(const Order& order) {
        const Result<> done = wilds_.obey(order);
        if (!done) {
            shell_.messages.say(done.error().message, true);
            shell_.sound.play(Effect::ui_refuse);
        }
        return done.has_value();
    }

    void export_tree() {
        const Planting* planting = find_entity(wilds_.state().plantings, prompt_.target.id);
        const int strain = planting != nullptr ? planting->strain : wilds_.player().held().strain;
        if (strain == kNoStrain) {
            shell_.messages.say("Face a tree that you planted, or hold a wildseed, to export it");
            return;
        }
        shell_.run_errand("Exported ", [tree = wilds_.state().strains[strain]] {
            return export_strain(tree, data_folder() / "trees");
        });
    }

    /// Returns true if a menu was opened or closed.
    bool switch_menus(const hud::MenuInput& input) {
        const auto pressed = [&](Control control) {
            return shell_.preferences.bindings.any_of(control, input.raw.pressed);
        };
        const Player& player = wilds_.player();
        if (is_paused()) {
            return pause_ && !in_settings() && pressed(Control::pause) && std::exchange(pause_, std::nullopt);
        }
        const bool escapes = (pressed(Control::pause) || input.raw.pressed[SDL_SCANCODE_ESCAPE]) &&
                             !(input.back && story_.takes_escape(wilds_.state().story));
        if (input.raw.lost_focus || input.raw.lost_pad || (escapes && !pack_.tab() && !player.building)) {
            pause_.emplace();
            autosave(true);
            return true;
        }
        if (player.posture == Posture::asleep || player.posture == Posture::dead || in_story()) {
            pack_.close();
            return false;
        }
        if (!pack_.tab() && player.building && (escapes || pressed(Control::build))) {
            return obey({Order::Verb::build});
        }
        // In the pack, a gamepad's buttons are the menu's own.
        if (pack_.tab() && input.pad) {
            return pressed(Control::map) && switch_pack(Tab::map);
        }
        return (pressed(Control::pack) && switch_pack(pack_.tab().value_or(Tab::pack))) ||
               (pressed(Control::build) && switch_pack(Tab::build)) ||
               (pressed(Control::map) && switch_pack(Tab::map)) ||
               (pressed(Control::journal) && switch_pack(Tab::journal));
    }

    bool switch_pack(Tab tab) {
        if (pack_.tab() == tab) {
            pack_.close();
        } else {
            pack_.open(tab, wilds_.realm());
        }
        shell_.sound.play(Effect::ui_accept);
        return true;
    }

    void hear_player(const Input& input, float seconds) {
        const Preferences& preferences = shell_.preferences;
        const glm::dvec2 turn = turn_of(input, preferences, seconds);
        wilds_.look(wilds_.player().yaw + turn.x, wilds_.player().pitch + turn.y);
        for (const Order& order : orders_from(input.pressed, preferences.bindings, wilds_.player())) {
            obey(order);
        }
        if (preferences.bindings.any_of(Control::export_tree, input.pressed)) {
            export_tree();
        }
        statistics_ = statistics_ != preferences.bindings.any_of(Control::statistics, input.pressed);
        input_.hear(input, preferences, !prompt_.attack.empty() && !wilds_.player().building);
    }

    /// Returns the seconds of the game that have passed.
    float advance(float seconds) {
        const double blend_before = pacer_.blend();
        const int ticks = pacer_.advance(seconds);
        const bool was_open = wilds_.player().opened != 0;
        for (int due = ticks; due > 0; --due) {
            const PlayerInput::Tick tick = input_.next_tick();
            wilds_.release(tick.fresh);
            wilds_.tick(has_just_talked() ? tick.held.without({Action::jump}) : tick.held, tick.stick);
            talked_at_ = wilds_.state().story.conversation ? std::optional(wilds_.ticks()) : talked_at_;
        }
        if (const bool unshown = wilds_.player().opened != 0 && !pack_.tab(); unshown && was_open) {
            obey({Order::Verb::close});
        } else if (unshown) {
            pack_.open(Tab::pack, wilds_.realm());
        }
        bool momentous = false;
        for (const Event& event : wilds_.take_events()) {
            theatre_->notice(event);
            hud_.notice(event, shell_.messages);
            Earshot::notice(event, wilds_, shell_.sound);
            momentous = momentous || is_momentous(event);
            if (event.kind == Event::Kind::hurt || in_story()) {
                pack_.close();
            }
        }
        autosave(momentous);
        return static_cast<float>((ticks + pacer_.blend() - blend_before) * kTickSeconds);
    }

    void draw_pause(hud::Ui& ui, hud::PauseMenu& menu) {
        using Choice = hud::PauseMenu::Choice;
        constexpr std::array<std::string_view, 3> kWaysOut{"", "Save and go to the title", "Back to the editor"};
        const bool was_in_settings = menu.in_settings();
        const auto choice = menu.draw(ui, session_, shell_.preferences, kWaysOut[static_cast<std::size_t>(came_from_)],
                                      came_from_ != WayOut::editor);
        if (was_in_settings && !menu.in_settings()) {
            shell_.keep_preferences();
        }
        if (choice == Choice::resume) {
            pause_.reset();
        } else if (choice == Choice::save) {
            const Result<> saved = session_.save();
            shell_.messages.say(saved ? "Saved" : saved.error().message, !saved);
        } else if (choice) {
            leave(choice == Choice::leave ? came_from_ : WayOut::quit);
        }
    }

    void draw_menus(hud::MenuInput input, const hud::GameSight& sight) {
        hud::Ui ui(shell_.menu_canvas(), std::move(input), shell_.ui_memory);
        if (departure_ && is_held_back()) {
            constexpr std::array<std::string_view, 3> kAnswers{"Leave anyway", "Try again", "Stay"};
            const auto answer = hud::dialog(ui, "The world was not saved",
                                            departure_->hindrance + ". The last save is unharmed.", kAnswers);
            if (answer == 0) {
                departure_->hindrance.clear();
            } else if (answer == 1) {
                leave(departure_->way);
            } else if (answer) {
                departure_.reset();
            }
        } else if (!session_.notices.empty()) {
            if (constexpr std::array<std::string_view, 1> kAnswer{"OK"};
                hud::dialog(ui, "Before you play", session_.notices.front(), kAnswer)) {
                session_.notices.erase(session_.notices.begin());
            }
        } else if (pause_) {
            draw_pause(ui, *pause_);
        } else if (in_story()) {
            story_.draw(ui, sight, [this](const Order& order) { return obey(order); });
        } else {
            pack_.draw(ui, sight, [this](const Order& order) { return obey(order); });
        }
    }

    void settle_unseen(const Moment& moment) {
        const hud::Canvas canvas = shell_.hud_canvas();
        canvas.box(canvas.screen(), {hud::kVeil});
        shell_.end_frame(std::nullopt);
        view_->settle(moment);
        hud_.cut();
        arrived_ = true;
    }

    void reload_scripts() {
        if (const std::optional<Result<>> loaded = lore_.tend(wilds_, shell_.frame_seconds())) {
            shell_.messages.say(*loaded ? "The scripts were loaded again" : loaded->error().message, !*loaded);
        }
    }

    /// Without `heard`, the button that has just opened a menu or a conversation does not also work it.
    void draw_overlay(hud::MenuInput input, bool heard, const Camera& camera) {
        const hud::GameSight sight{wilds_.realm(), shell_.preferences, icons_, input.pad};
        const hud::Canvas canvas = shell_.hud_canvas();
        float messages_above = 12.0F;
        if (!in_menu() && in_story()) {
            hud_.draw_news(canvas, sight);
            shell_.messages.draw_gains(canvas, sight);
            messages_above += story_.height() * canvas.screen().size.y / shell_.menu_canvas().screen().size.y;
        }
        if (in_menu() || in_story()) {
            draw_menus(heard ? std::move(input) : hud::MenuInput{.pad = input.pad}, sight);
        } else {
            shell_.ui_memory.focus.clear();
            if (!wilds_.realm().is_below() && !story_.has_camera()) {
                hud::draw_world_marks(canvas, sight, camera, theatre_->folk());
            }
            hud_.draw(canvas, sight, prompt_);
            shell_.messages.draw_gains(canvas, sight);
            messages_above = hud::kMessagesAbove;
        }
        if (statistics_) {
            hud::draw_statistics(canvas, frames_, wilds_,
                                 wilds_.realm().is_below() ? floor_->view().meshes_pending() : view_->chunks_pending());
        }
        shell_.end_frame(messages_above);
    }

    void present(const Moment& moment, float seconds) {
        if (!wilds_.realm().is_below()) {
            if (glm::distance(std::exchange(last_seen_at_, wilds_.eye()), wilds_.eye()) > kCutDistance) {
                settle_unseen(moment);
            }
            shell_.present(*view_, moment);
            return;
        }
        if (floor_->follow(wilds_.realm(), seconds)) {
            floor_->view().settle(moment);
            arrived_ = true;
        }
        shell_.present(floor_->view(), moment);
    }

    void run_frame() {
        hud::MenuInput input = shell_.begin_frame(pause_ && pause_->is_listening());
        const double work_began = thread_cpu_milliseconds();
        const bool switched = switch_menus(input);
        reload_scripts();
        if (in_menu() || in_story() || switched) {
            input_.let_go(input.raw);
        } else {
            hear_player(input.raw, shell_.frame_seconds());
        }
        const bool had_menu = (in_menu() || (in_story() && !has_just_talked())) && !switched;
        const float seconds = is_paused() || std::exchange(arrived_, false) ? 0.0F : advance(shell_.frame_seconds());
        if (!has_view()) {
            return;
        }
        shell_.window.capture_mouse(!in_menu() && !in_story());

        prompt_ = prompt_of(wilds_.realm());
        avatar_.follow(wilds_, seconds, pacer_.blend());
        Moment moment = avatar_.view(wilds_);
        feel_.apply(moment.camera, wilds_.player(), shell_.preferences, theatre_->jolt(), seconds);
        story_.direct(moment, {wilds_.realm(), avatar_, *theatre_, &shell_.sound}, shell_.menu_canvas(),
                      shell_.preferences.text_speed, seconds);
        theatre_->show(moment, story_.has_camera() ? nullptr : &avatar_, prompt_.target, seconds, pacer_.blend(),
                       false);
        theatre_->be_heard(shell_.sound);
        earshot_.listen(wilds_, moment.camera, shell_.frame_seconds(), is_paused(), shell_.sound);
        if (hud_.advance(wilds_.realm(), seconds) && shell_.preferences.hints) {
            shell_.sound.play(Effect::hint);
        }
        frames_.push_back({shell_.frame_seconds() * 1000.0, thread_cpu_milliseconds() - work_began});
        if (frames_.size() > hud::kFramesShown) {
            frames_.pop_front();
        }
        present(moment, seconds);
        draw_overlay(std::move(input), had_menu, moment.camera);
    }

    Shell& shell_;
    Session& session_;
    Wilds& wilds_;
    WayOut came_from_;
    bool arrived_ = false;  ///< The last frame was long with loading, and the game does not make up for it.
    bool statistics_ = false;
    Avatar avatar_;
    std::unique_ptr<WorldView> view_;
    std::unique_ptr<FloorView> floor_;
    std::unique_ptr<Theatre> theatre_;
    PlayerInput input_;
    TickPacer pacer_;
    CameraFeel feel_;
    Earshot earshot_;
    Prompt prompt_;
    StoryStage story_;
    LoreWatch lore_;
    glm::dvec3 last_seen_at_{0.0};  ///< In the Wilds.

    hud::Icons icons_;
    hud::Hud hud_;
    hud::PackMenu pack_;
    std::optional<hud::PauseMenu> pause_;
    std::deque<hud::FrameTime> frames_;

    std::uint64_t saved_at_;
    std::optional<std::uint64_t> talked_at_;
    std::optional<Departure> departure_;
};

}  // namespace

Result<WayOut> run_game_screen(Shell& shell, Session& session, WayOut came_from) {
    return GameScreen(shell, session, came_from).run();
}

}  // namespace wildseed
