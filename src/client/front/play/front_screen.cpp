#include "client/front/play/front_screen.hpp"

#include "client/front/battle_camera.hpp"
#include "client/front/battle_sounds.hpp"
#include "client/front/front_view.hpp"
#include "client/front/play/front_menus.hpp"
#include "client/front/play/front_pause.hpp"
#include "client/play/session.hpp"
#include "client/play/shell.hpp"
#include "client/play/tick_pacer.hpp"
#include "game/front/staging.hpp"

namespace wildseed::front {
namespace {

constexpr std::uint64_t kSavesEveryTicks = std::uint64_t{20} * kTicksPerSecond;
constexpr int kDisplayJoinsAt = 24 * kTicksPerSecond;
constexpr float kPanPerSecond = 0.8F;
constexpr float kLongestMenuFrame = 0.25F;
constexpr std::array<std::optional<FlowChoice>, 5> kFlowViews{
    std::nullopt, FlowChoice{Team::blue, Girth::foot}, FlowChoice{Team::blue, Girth::heavy},
    FlowChoice{Team::red, Girth::foot}, FlowChoice{Team::red, Girth::heavy}};

class FrontScreen {
public:
    FrontScreen(Shell& shell, Match& match, const Visit& visit) : shell_(shell), match_(match), visit_(visit) {}

    Result<Departure> run() {
        shell_.show_loading("Winding up the toys", "The Front", 0.3F);
        if (visit_.lobby) {
            display_.emplace(match_.record().seed.derive("display"), kDisplayJoinsAt);
        }
        Result<> loaded = load();
        name_window();
        while (loaded && !left_) {
            if (shell_.quitting()) {
                shell_.stay();
                leave(Departure::quit);
            } else {
                run_frame();
                loaded = quality_ != shell_.quality() && !(pause_ && pause_->in_settings()) ? load() : loaded;
            }
        }
        return loaded.map([&] { return left_.value_or(Departure::quit); });
    }

private:
    [[nodiscard]] const Battle& battle() const { return display_ ? display_->battle() : match_.battle(); }
    [[nodiscard]] bool two_players() const { return display_ || match_.record().opponent == Opponent::player; }
    [[nodiscard]] bool shows_cards() const { return display_ || shows_result(match_); }

    Result<> load() {
        view_.reset();
        quality_ = shell_.quality();
        return FrontView::create(battle(), quality_, shell_.picture_size(), visit_.stand_ins)
            .map([&](std::unique_ptr<FrontView> view) {
                view_ = std::move(view);
                view_->update(battle());
                view_->draw();  // The driver compiles much on the first draw, which should cost the player no time.
                shell_.show_loading("Winding up the toys", "The Front", 1.0F);
            });
    }

    /// So that the task bar, a screen reader or a script can tell how things stand.
    void name_window() {
        std::string state = fmt::format("against {}", kOpponentNames[ordinal(match_.record().opponent)]);
        if (const auto winner = match_.winner(); display_ || winner) {
            state = display_ ? "lobby" : fmt::format("{} wins", kTeamNames[ordinal(winner.value_or(Team::blue))]);
        }
        shell_.window.set_title(fmt::format("Wildseed: the Front, {}", state));
    }

    bool save() {
        saved_at_ = match_.record().ticks;
        const Result<> saved = visit_.save ? visit_.save() : Result<>{};
        if (!saved) {
            shell_.messages.say("The battle could not be saved: " + saved.error().message, true);
        }
        return saved.has_value();
    }

    /// If the save fails the player is told, and stays; asked again, it goes unsaved.
    void leave(Departure way) {
        const bool world_saves = visit_.from == Doorway::wilds;
        if (world_saves || save() || std::exchange(warned_, true)) {
            left_ = way;
        } else {
            shell_.messages.say("Leave again to go without saving", true);
            pause_.emplace();
        }
    }

    void change_battle() {
        view_->restart(battle());
        view_->show_flow(kFlowViews[flow_ = 0]);
        sounds_ = {};
        menus_ = {};
        buttons_.start_afresh();
        name_window();
    }

    void open_lobby() {
        display_.emplace(match_.record().field_seed().derive("display").at(++displays_), kDisplayJoinsAt);
        change_battle();
    }

    void begin_match(Opponent opponent) {
        MatchRecord next = match_.record().ticks == 0 ? match_.record() : rematch_of(match_.record());
        next.opponent = opponent;
        match_ = Match(next);
        display_.reset();
        change_battle();
        save();
    }

    void steer_camera(const Input& input, float seconds) {
        const Bindings& bindings = shell_.preferences.bindings;
        const auto axis = [&](Control plus, Control minus, const Buttons& buttons) {
            return (bindings.any_of(plus, buttons) ? 1.0F : 0.0F) - (bindings.any_of(minus, buttons) ? 1.0F : 0.0F);
        };
        const glm::vec2 pan = input.left_stick + glm::vec2(axis(Control::right, Control::left, input.held),
                                                           axis(Control::forward, Control::back, input.held));
        if (pan != glm::vec2(0.0F)) {
            view_->camera().pan(pan * (kPanPerSecond * seconds));
        }
        view_->camera().zoom(axis(Control::previous, Control::next, input.pressed) +
                             4.0F * input.right_stick.y * seconds);
        if (bindings.any_of(Control::view, input.pressed)) {
            view_->camera().release();
        }
        if (bindings.any_of(Control::flow, input.pressed)) {
            flow_ = (flow_ + 1) % kFlowViews.size();
            view_->show_flow(kFlowViews[flow_]);
            const std::optional<FlowChoice>& flow = kFlowViews[flow_];
            shell_.messages.say(flow ? fmt::format("The flow field of {}'s {}", kTeamNames[ordinal(flow->team)],
                                                   flow->girth == Girth::foot ? "soldiers" : "tanks and cannons")
                                     : "No flow field");
        }
    }

    void tick_match() {
        if (match_.is_at_rest()) {
            return;
        }
        const bool was_won = match_.winner().has_value();
        match_.tick(buttons_.next_tick(shell_.preferences));
        view_->follow(battle());
        sounds_.follow(battle(), shell_.sound, {true, two_players()});
        if (match_.winner().has_value() != was_won) {
            name_window();
            save();
        } else if (!was_won && match_.record().ticks >= saved_at_ + kSavesEveryTicks) {
            save();
        }
    }

    void advance(float seconds) {
        for (int due = pacer_.advance(seconds); due > 0; --due) {
            if (!display_) {
                tick_match();
            } else if (display_->is_over()) {
                open_lobby();
            } else {
                display_->tick();
                view_->follow(battle());
                sounds_.follow(battle(), shell_.sound, {false, false});
            }
        }
    }

    void run_cards(hud::Ui& ui) {
        const float seconds = std::min(shell_.frame_seconds(), kLongestMenuFrame);
        const MenuWish wish = display_
                                  ? menus_.run_lobby(ui, view_->portraits(), shell_.preferences, visit_.from, seconds)
                                  : menus_.run_result(ui, match_, shell_.preferences, visit_.from, seconds);
        if (wish.kind == MenuWish::Kind::play) {
            shell_.keep_preferences();
            begin_match(wish.opponent);
        } else if (wish.kind == MenuWish::Kind::lobby) {
            open_lobby();
        } else if (wish.kind == MenuWish::Kind::leave) {
            leave(Departure::back);
        }
    }

    void run_pause(hud::Ui& ui, FrontPause& pause) {
        constexpr std::array<std::string_view, 4> kWaysBack{"", "Go to the title", "Back to the editor",
                                                            "Retreat to the Wilds"};
        const bool was_in_settings = pause.in_settings();
        const std::string_view quit = visit_.save ? "Save and quit" : "Quit";
        const auto choice = pause.draw(ui, view_->portraits(), shell_.preferences,
                                       {visit_.from == Doorway::wilds || display_ ? "" : "New battle",
                                        kWaysBack[ordinal(visit_.from)], visit_.from == Doorway::editor ? "" : quit});
        if (was_in_settings && !pause.in_settings()) {
            shell_.keep_preferences();
        }
        if (!choice) {
            return;
        }
        pause_.reset();
        if (choice == FrontPause::Choice::give_up) {
            open_lobby();
        } else if (choice != FrontPause::Choice::resume) {
            leave(choice == FrontPause::Choice::leave ? Departure::back : Departure::quit);
        }
    }

    /// Returns true if the pause was opened or closed.
    bool switch_pause(const Input& input) {
        const bool asked = shell_.preferences.bindings.any_of(Control::pause, input.pressed);
        if (pause_) {
            return asked && !pause_->in_settings() && std::exchange(pause_, std::nullopt);
        }
        if (!asked && !input.pressed[SDL_SCANCODE_ESCAPE] &&
            (shows_cards() || (!input.lost_focus && !input.lost_pad))) {
            return false;
        }
        pause_.emplace();
        save();
        return true;
    }

    void draw_dials(const hud::MenuInput& input) {
        std::array<Seat, 2> people;
        for (const Team team : kTeams) {
            people[ordinal(team)] = {
                .key = button_name_of(team, input.raw, shell_.preferences.bindings, two_players(), input.pad),
                .steps = shell_.preferences.dials[ordinal(team)] == Preferences::DialUse::tap};
        }
        draw_match(shell_.hud_canvas(), view_->portraits(), match_, seats_of(match_, people));
    }

    void run_frame() {
        hud::MenuInput input = shell_.begin_frame(pause_ && pause_->is_listening());
        shell_.window.capture_mouse(false);
        const float seconds = shell_.frame_seconds();
        const bool switched = switch_pause(input.raw);
        if (pause_ || switched || shows_cards()) {
            buttons_.start_afresh();
        } else {
            buttons_.hear(touches_of(input.raw, shell_.preferences.bindings, two_players()));
            steer_camera(input.raw, std::min(seconds, kLongestMenuFrame));
        }
        if (!pause_) {
            advance(seconds);
        }
        shell_.sound.update(seconds, BattleSounds::hearing(view_->camera().view().target, pause_.has_value()));
        view_->resize(shell_.picture_size());
        view_->update(battle(), seconds, !display_ && match_.is_at_rest() ? 1.0F : static_cast<float>(pacer_.blend()));
        view_->draw();
        view_->present(shell_.window.size());

        if (!display_) {
            draw_dials(input);
        }
        if (pause_ || shows_cards()) {  // The button that opened a menu must not also work it.
            hud::Ui ui(shell_.menu_canvas(), switched ? hud::MenuInput{.pad = input.pad} : std::move(input),
                       shell_.ui_memory);
            pause_ ? run_pause(ui, *pause_) : run_cards(ui);
        } else {
            shell_.ui_memory.focus.clear();
        }
        shell_.end_frame(pause_ ? 12.0F : 230.0F);
    }

    Shell& shell_;
    Match& match_;
    const Visit& visit_;
    std::optional<Exhibition> display_;  ///< Behind the lobby, and only while it is open.
    int displays_ = 0;

    std::unique_ptr<FrontView> view_;
    Quality quality_ = Quality::low;
    BattleSounds sounds_;
    TickPacer pacer_;
    PlayerButtons buttons_;
    FrontMenus menus_;
    std::optional<FrontPause> pause_;
    std::size_t flow_ = 0;

    std::uint64_t saved_at_ = match_.record().ticks;
    bool warned_ = false;
    std::optional<Departure> left_;
};

}  // namespace

Result<Departure> run_front_screen(Shell& shell, Match& match, const Visit& visit) {
    return FrontScreen(shell, match, visit).run();
}

Result<> play_front(Window& window, Match& match, const Visit& visit, std::optional<Quality> quality, bool exact_size) {
    return Shell::create(window, {quality, exact_size}).and_then([&](const std::unique_ptr<Shell>& shell) {
        return run_front_screen(*shell, match, visit).map([](Departure /*either*/) {});
    });
}

Result<Departure> run_sortie(Shell& shell, Session& session) {
    Wilds& wilds = session.wilds;
    Match match(wilds.state().sortie.value_or(Sortie{}).match);
    Visit visit{.from = Doorway::wilds, .lobby = false};
    if (session.file) {
        visit.save = [&] {
            wilds.keep_sortie(match);
            session.file->save_soon(wilds.state());
            return session.file->take_outcome().value_or(Result<>{});
        };
    }
    const Result<Departure> way = run_front_screen(shell, match, visit);
    way == Departure::back ? wilds.leave_sortie(match) : wilds.keep_sortie(match);
    return way;
}

Result<> try_in_battle(Window& window, std::vector<StandIn> stand_ins, Seed seed, Quality quality) {
    Match match({.seed = seed, .opponent = Opponent::captain});
    return play_front(window, match, {.from = Doorway::editor, .lobby = false, .stand_ins = std::move(stand_ins)},
                      quality);
}

}  // namespace wildseed::front
