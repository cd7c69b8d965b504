#include "editor/editor.hpp"

#include <algorithm>
#include <cmath>

#include "client/front/play/front_screen.hpp"
#include "client/play/play.hpp"
#include "core/files.hpp"
#include "editor/shell/shell.hpp"
#include "editor/workshop.hpp"
#include "platform/graphics_device.hpp"
#include "platform/user_folders.hpp"
#include "sim/dialogue/limits.hpp"

namespace wildseed::editor {
namespace {

constexpr std::string_view kFirstProfile = "tree/oak";
constexpr std::string_view kTitle = "Wildseed editor";
constexpr glm::ivec2 kFirstWindow{1280, 800};
constexpr double kScaleStep = 0.25;

/// The window's life: its frames, its scale and title, and lending it to the game.
class Editor {
public:
    Editor(const EditorOptions& options, Window& window, Desk& desk)
        : window_(window),
          desk_(desk),
          gui_(window),
          workshop_(options.quality.value_or(suggested_quality())),
          shell_(desk, workshop_, options.log),
          chosen_scale_(options.scale ? options.scale : desk.preferences().scale) {
        gui_.fit_window(wanted_scale(), !options.size);
        workshop_.play = [this](std::shared_ptr<const World> world, const Viewpoint& viewpoint) {
            SessionPlan& visit = plan_visit(world->seed());
            visit.start.place = viewpoint.place;
            visit.world = std::move(world);
            visit.yaw = viewpoint.yaw;
        };
        workshop_.play_as = [this](std::shared_ptr<const Figure> figure) {
            SessionPlan& visit = plan_visit(desk_.current()->seed());
            visit.looks = std::move(figure);
            visit.world = World::create(visit.card.seed).value_or(nullptr);
            if (visit.world) {  // At its view, since the story's first scene is not what is being tried.
                visit.start.place = visit.world->spawn().place;
                visit.yaw = visit.world->spawn().yaw;
            }
        };
        workshop_.play_floor = [this](std::string profile, Seed seed, const Viewpoint& viewpoint) {
            SessionPlan& visit = plan_visit(seed);
            visit.start.run = RunStart{.profile = std::move(profile)};
            visit.start.place = viewpoint.place;
            visit.start.difficulty = Difficulty::normal;  // The Sleepless are part of what is being tried.
            visit.yaw = viewpoint.yaw;
        };
        workshop_.play_battle = [this](front::StandIn stand_in) { stand_ins_ = {std::move(stand_in)}; };
    }

    void announce(const Result<std::size_t>& recovered) {
        if (!recovered) {
            workshop_.complain(recovered.error());
        } else if (*recovered > 0) {
            workshop_.tell("Recovered the changes that were unsaved when the editor last stopped. Undo drops them.");
        }
    }

    Result<> open(const std::string& file) { return shell_.open(file); }

    Result<> run() {
        while (!shell_.finished()) {
            if (auto scaled = follow_scale(); !scaled) {
                return scaled;
            }
            const std::uint64_t seen = news();
            const ui::GuiEvents events = gui_.begin_frame();
            workshop_.thumbnails.develop();
            const Requests requests = shell_.draw(events);
            gui_.end_frame();
            shell_.fulfil(requests);
            std::ranges::for_each(requests.commands, [&](Command command) { rescale(command); });
            play_if_asked();
            follow_title();
            gui_.wait([&] { return shell_.tend() || shell_.finished() || news() != seen; });
        }
        return {};
    }

private:
    SessionPlan& plan_visit(Seed seed) {
        return visit_.emplace(SessionPlan{.card = {"Wildseed", desk_.current()->seed_text(), seed},
                                          .start = {.clock = DayClock(0, static_cast<int>(workshop_.hour * 60.0F)),
                                                    .difficulty = Difficulty::dreamer,
                                                    .sky = Sky::clear}});
    }

    [[nodiscard]] std::uint64_t news() const { return workshop_.workers.finished() + workshop_.thumbnails.news(); }

    [[nodiscard]] float wanted_scale() const {
        const bool chosen = chosen_scale_ && std::isfinite(*chosen_scale_);
        return chosen ? static_cast<float>(std::clamp(*chosen_scale_, kLeastScale, kMostScale)) : gui_.display_scale();
    }

    Result<> follow_scale() {
        const float wanted = wanted_scale();
        return std::exchange(scale_, wanted) != wanted ? gui_.set_scale(wanted) : Result<>{};
    }

    void rescale(Command command) {
        if (command == Command::larger || command == Command::smaller) {
            chosen_scale_ = scale_ + (command == Command::larger ? kScaleStep : -kScaleStep);
        } else if (command == Command::usual_size) {
            chosen_scale_.reset();
        } else {
            return;
        }
        desk_.remember_scale(chosen_scale_);
    }

    void follow_title() {
        const std::shared_ptr<Document>& document = desk_.current();
        const std::string title =
            document ? fmt::format("{}{} - {}", document->name(), document->unsaved() ? "*" : "", kTitle)
                     : std::string(kTitle);
        if (std::exchange(title_, title) != title) {
            window_.set_title(title);
        }
    }

    void play_if_asked() {
        const std::optional<SessionPlan> visit = std::exchange(visit_, std::nullopt);
        if (!visit && stand_ins_.empty()) {
            return;
        }
        ui::Gui::suspend();
        if (const Result<> stored = desk_.autosave(); !stored) {
            workshop_.complain(stored.error());
        }
        const Quality quality = workshop_.software ? Quality::low : workshop_.quality();
        const Result<> played =
            visit ? play_in_window(window_, {.plan = visit, .quality = quality, .from_editor = true})
                        .map([](const PlayOutcome&) {})
                  : front::try_in_battle(window_, std::exchange(stand_ins_, {}), desk_.current()->seed(), quality);
        if (!played) {
            workshop_.complain(played.error());
        }

        title_.clear();
        gui_.resume();
    }

    Window& window_;
    Desk& desk_;
    ui::Gui gui_;
    Workshop workshop_;
    Shell shell_;
    std::optional<double> chosen_scale_;
    float scale_ = 0.0F;
    std::string title_;
    std::optional<SessionPlan> visit_;
    std::vector<front::StandIn> stand_ins_;  ///< For a battle that has been asked for.
};

}  // namespace

Result<> run_editor(const EditorOptions& options) {
    Desk desk(state_folder(), options.seed);
    const Result<std::size_t> recovered = desk.recover();
    const std::string script = options.file && Shell::is_script(*options.file) ? *options.file : "";
    if (!script.empty()) {
        if (const auto text = read_file(script, yarn::kMostFileBytes); !text) {
            return fail(text);
        }
    } else if (options.file || !desk.current()) {
        if (auto opened = desk.open(options.file.value_or(std::string(kFirstProfile)), !options.file); !opened) {
            return opened;
        }
    }
    return Window::open(std::string(kTitle), options.size.value_or(kFirstWindow))
        .and_then([&](const std::unique_ptr<Window>& window) {
            Editor editor(options, *window, desk);
            editor.announce(recovered);
            return (script.empty() ? Result<>{} : editor.open(script)).and_then([&] { return editor.run(); });
        })
        .and_then([&] { return desk.autosave(); });
}

}  // namespace wildseed::editor
