#include "client/menus/title/title_menu.hpp"

#include <fmt/chrono.h>

#include "core/text.hpp"
#include "platform/user_folders.hpp"

namespace wildseed::hud {
namespace {

constexpr float kTitleColumn = 96.0F;

std::string name_for(Seed seed) {
    constexpr std::array kFirst{"Quiet",     "Amber", "Mossy",  "Drowsy", "Silver",
                                "Wandering", "Early", "Hidden", "Long",   "Gentle"};
    constexpr std::array kSecond{"Hollow", "Meadow", "Orchard", "Vale",  "Thicket",
                                 "Garden", "Shore",  "Glade",   "Acres", "Wood"};
    Rng rng(seed.derive("name"));
    const char* first = kFirst[rng.below(kFirst.size())];
    return fmt::format("{} {}", first, kSecond[rng.below(kSecond.size())]);
}

std::string summary_of(const WorldSummary& world) {
    return fmt::format("Day {}  ·  {}  ·  {}", world.day, Hardship::of(world.difficulty).title,
                       title_of_model(world.biome));
}

TitleChoice play_saved(const WorldSummary& world) {
    return {TitleChoice::Kind::play, {.file = world.path, .card = {.name = world.name}, .must_exist = true}};
}

std::filesystem::path runs_folder(const std::filesystem::path& worlds) {
    return worlds.parent_path() / "runs";
}

void draw_logo(const Canvas& canvas, glm::vec2 left) {
    const TextStyle style = strong(92.0F);
    const float width = canvas.text_width("Wildseed", style);
    canvas.box({left + glm::vec2(-30.0F, -50.0F), {width + 60.0F, 150.0F}},
               {.colour = tone(0x141a34, 0.5F), .radius = 90.0F, .blur = 80.0F});
    canvas.shadowed_text(left, "Wildseed", style);
    canvas.symbol(left + glm::vec2(width + 22.0F, -34.0F), symbol::kLeaf, 38.0F, kLeaf);
    canvas.box({left + glm::vec2(14.0F, 56.0F), {width - 24.0F, 1.5F}}, {kGold});
    canvas.diamond(left + glm::vec2(8.0F, 56.75F), 8.0F, kGold);
    canvas.diamond(left + glm::vec2(width - 4.0F, 56.75F), 8.0F, kGold);
    canvas.shadowed_text(left + glm::vec2(width / 2.0F, 82.0F), "The garden keeps growing while you sleep",
                         plain(18.0F, kInk, 0.5F));
}

}  // namespace

TitleMenu::TitleMenu(std::filesystem::path folder)
    : folder_(std::move(folder)),
      worlds_(list_worlds(folder_)),
      runs_(list_worlds(runs_folder(folder_))),
      fresh_seed_(fresh_seed()),
      maker_(Seed::parse(fresh_seed_)) {}

std::optional<TitleChoice> TitleMenu::draw_front(Ui& ui) {
    const Canvas& canvas = ui.canvas;
    draw_logo(canvas, canvas.screen().at(0.0F, 0.5F, {kTitleColumn, -212.0F}));
    Rect column{canvas.screen().at(0.0F, 0.5F, {kTitleColumn + 4.0F, -86.0F}), {290.0F, 400.0F}};
    const auto entry = [&](std::string_view label) { return button(ui, column.take_top(40.0F, 7.0F), label); };
    std::optional<TitleChoice> choice;
    if (const auto latest = std::ranges::find(worlds_, "", &WorldSummary::problem); latest != worlds_.end()) {
        const std::string note =
            fmt::format("{}, day {}", canvas.fitted(latest->name, 220.0F, plain(14.0F)), latest->day);
        canvas.pill(column.at(1.0F, 0.0F, {canvas.text_width(note, plain(14.0F)) / 2.0F + 24.0F, 20.0F}), note,
                    plain(14.0F));
        choice = entry("Continue") ? std::optional(play_saved(*latest)) : choice;
    }
    screen_ = entry("New world") ? Screen::new_world : screen_;
    screen_ = !worlds_.empty() && entry("Load a world") ? Screen::load : screen_;
    screen_ = entry("The Depths") ? Screen::depths : screen_;
    choice = entry("The Front") ? std::optional(TitleChoice{TitleChoice::Kind::battle}) : choice;
    choice = entry("Editor") ? std::optional(TitleChoice{TitleChoice::Kind::editor}) : choice;
    screen_ = entry("Settings") ? Screen::settings : screen_;
    return entry("Quit") ? std::optional(TitleChoice{}) : choice;
}

void TitleMenu::draw_world_tab(Ui& ui, Rect body) {
    text_field(ui, body.take_top(kRowHeight + 4.0F, 4.0F), "Name", name_, name_for(Seed::parse(fresh_seed_)));
    text_field(ui, body.take_top(kRowHeight + 4.0F, 4.0F), "Seed", seed_, fresh_seed_);
    Rect note = body.take_top(34.0F, 18.0F);
    if (button(ui, note.take_right(130.0F), "Another")) {
        seed_.clear();
        fresh_seed_ = fresh_seed();
    }
    ui.canvas.text(note.at(0.0F, 0.5F, {14.0F, 0.0F}), "Any number or words grow a world.", plain(14.0F, kSoftInk));
    ui.canvas.text(body.take_top(22.0F, 4.0F).at(0.0F, 0.5F, {4.0F, 0.0F}), "Difficulty", strong(14.0F, kGold));
    for (std::size_t i = 0; i < kDifficultyNames.size(); ++i) {
        const Hardship hardship = Hardship::of(static_cast<Difficulty>(i));
        const Rect row = body.take_top(54.0F, 4.0F);
        if (row_plate(ui, std::string(hardship.title), row).activated) {
            difficulty_ = static_cast<Difficulty>(i);
            ui.sound(Effect::ui_accept);
        }
        const bool chosen = difficulty_ == static_cast<Difficulty>(i);
        ui.canvas.diamond(row.at(0.0F, 0.5F, {22.0F, 0.0F}), 11.0F, chosen ? kAmber : kFaint);
        ui.canvas.text(row.at(0.0F, 0.33F, {42.0F, 0.0F}), hardship.title, strong(16.0F, chosen ? kAmber : kInk));
        ui.canvas.text(row.at(0.0F, 0.7F, {42.0F, 0.0F}), hardship.about, plain(13.5F, kSoftInk));
    }
}

std::optional<TitleChoice> TitleMenu::draw_new_world(Ui& ui) {
    constexpr std::array<std::string_view, 2> kTabs{"World", "Character"};
    const Rect panel{ui.canvas.screen().at(0.0F, 0.5F, {kTitleColumn - 30.0F, -262.0F}), {490.0F, 534.0F}};
    ui.canvas.panel(panel, 18.0F);
    tabs(ui, panel, tab_, kTabs);
    Rect body = panel.inset(20.0F);
    body.take_top(14.0F);
    Rect foot = body.take_bottom(42.0F, 8.0F);
    if (tab_ == 0) {
        draw_world_tab(ui, body);
    } else if (maker_.draw(ui, body)) {
        picker_.emplace(home_folder());
    }
    if (button(ui, foot.take_left(130.0F), "Back") || ui.take_back()) {
        screen_ = tab_ == 0 ? Screen::front : screen_;
        tab_ = 0;
    }
    if (!button(ui, foot.take_right(220.0F), tab_ == 0 ? "Next" : "Begin")) {
        return std::nullopt;
    }
    if (std::exchange(tab_, 1) == 0) {
        return std::nullopt;
    }
    const std::string seed(trim(seed_).empty() ? fresh_seed_ : trim(seed_));
    WorldCard card{trim(name_).empty() ? name_for(Seed::parse(fresh_seed_)) : std::string(trim(name_)), seed,
                   Seed::parse(seed)};
    maker_.fill_in(card);
    return TitleChoice{TitleChoice::Kind::play,
                       {.file = free_world_path(folder_, card.name),
                        .card = card,
                        .start = {.clock = {9, 0}, .difficulty = difficulty_}}};
}

std::optional<TitleChoice> TitleMenu::draw_load(Ui& ui) {
    const Rect panel = Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {740.0F, 490.0F});
    ui.canvas.panel(panel, 18.0F);
    heading(ui.canvas, panel, "Your worlds");
    Rect body = panel.inset(24.0F);
    body.take_top(8.0F);
    Rect foot = body.take_bottom(kRowHeight, 8.0F);
    std::optional<TitleChoice> choice;
    ui.list(body, 64.0F, static_cast<int>(worlds_.size()), first_world_, [&](int index, const Rect& row) {
        const WorldSummary& world = worlds_[index];
        const Touch touch = row_plate(ui, world.path.string(), row);
        const Canvas& canvas = ui.canvas;
        const bool sound = world.problem.empty();
        canvas.symbol(row.at(0.0F, 0.5F, {30.0F, 0.0F}), sound ? symbol::kTree : symbol::kWarning, 24.0F,
                      sound ? kLeaf : kCoral);
        canvas.text(row.at(0.0F, 0.33F, {60.0F, 0.0F}), canvas.fitted(world.name, 400.0F, strong(18.0F)),
                    strong(18.0F, touch.focused ? kAmber : kInk));
        canvas.text(row.at(0.0F, 0.72F, {60.0F, 0.0F}),
                    sound ? summary_of(world) : "It cannot be read. Choose it to see why.", plain(14.0F, kSoftInk));
        if (sound) {
            canvas.text(
                row.at(1.0F, 0.33F, {-16.0F, 0.0F}),
                fmt::format("{:%d %b %Y, %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(world.played))),
                plain(14.0F, kSoftInk, 1.0F));
            canvas.text(row.at(1.0F, 0.72F, {-16.0F, 0.0F}),
                        canvas.fitted("Seed " + world.seed_text, 240.0F, plain(14.0F)), plain(14.0F, kSoftInk, 1.0F));
        }
        choice = touch.activated ? std::optional(play_saved(world)) : choice;
        doomed_ = touch.second || (touch.focused && ui.input.discard) ? std::optional(world) : doomed_;
    });
    legend(ui, panel, "{Click} Play    {Right click} Delete    {Esc} Back", "{A} Play    {X} Delete    {B} Back");
    if (button(ui, foot.take_right(160.0F), "Back") || ui.take_back() || worlds_.empty()) {
        screen_ = Screen::front;
    }
    return choice;
}

/// One run is kept. A new one takes its place in the same file, unless that cannot be read.
std::optional<TitleChoice> TitleMenu::draw_depths(Ui& ui) {
    constexpr std::array<std::string_view, 3> kAnswers{"Go on", "New run", "Back"};
    const auto kept = std::ranges::find(runs_, "", &WorldSummary::problem);
    if (kept == runs_.end()) {
        screen_ = Screen::front;
        WorldCard card{"The Depths", fresh_seed_, Seed::parse(fresh_seed_)};
        maker_.fill_in(card);
        return TitleChoice{
            TitleChoice::Kind::play,
            {.file = free_world_path(runs_folder(folder_), card.name), .card = card, .start = {.run = RunStart{}}}};
    }
    const auto answer =
        dialog(ui, "The Depths", "Your last run is where you left it. A new one takes its place.", kAnswers);
    screen_ = answer ? Screen::front : screen_;
    if (!answer || answer == 2) {
        return std::nullopt;
    }
    TitleChoice choice = play_saved(*kept);
    choice.plan.new_run = answer == 1 ? std::optional(Seed::parse(fresh_seed_)) : std::nullopt;
    return choice;
}

void TitleMenu::confirm_discard(Ui& ui, const WorldSummary& world) {
    constexpr std::array<std::string_view, 2> kAnswers{"Delete", "Keep it"};
    const auto answer =
        dialog(ui, "Delete this world?",
               fmt::format("{} will be moved to {}.", world.name, (folder_ / "deleted").string()), kAnswers);
    if (answer == 0) {
        if (const Result<> moved = discard_world(world.path); !moved) {
            complain("It was not deleted", moved.error().message);
        }
        worlds_ = list_worlds(folder_);
    }
    if (answer) {
        doomed_.reset();
    }
}

void TitleMenu::use_avatar(const std::filesystem::path& file) {
    picker_.reset();
    if (const Result<> used = file.empty() ? Result<>{} : maker_.use_file(file); !used) {
        complain("That file cannot be used", used.error().message);
    }
}

std::optional<TitleChoice> TitleMenu::draw(Ui& ui, Preferences& preferences) {
    if (!ui.input.raw.dropped.empty()) {
        screen_ = Screen::new_world;
        tab_ = 1;
        use_avatar(ui.input.raw.dropped);
    }
    if (complaint_) {
        constexpr std::array<std::string_view, 1> kAnswer{"OK"};
        complaint_ = dialog(ui, complaint_->first, complaint_->second, kAnswer) ? std::nullopt : complaint_;
    } else if (doomed_) {
        confirm_discard(ui, WorldSummary(*doomed_));
    } else if (picker_) {
        if (const auto file = picker_->draw(ui)) {
            use_avatar(*file);
        }
    } else if (screen_ == Screen::settings) {
        screen_ = settings_.draw(ui, preferences) ? Screen::front : screen_;
    } else if (screen_ == Screen::front) {
        return draw_front(ui);
    } else if (screen_ == Screen::depths) {
        return draw_depths(ui);
    } else {
        return screen_ == Screen::load ? draw_load(ui) : draw_new_world(ui);
    }
    return std::nullopt;
}

}  // namespace wildseed::hud
