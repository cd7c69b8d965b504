#include "client/menus/pack/journal_page.hpp"

#include "game/story/journal.hpp"

namespace wildseed::hud {
namespace {

void draw_entry_row(const Canvas& canvas, Rect row, const JournalEntry& entry) {
    const glm::vec2 sign = row.take_left(42.0F).centre();
    if (entry.finished) {
        canvas.symbol(sign, symbol::kCheck, 15.0F, with_opacity(kLeaf, 0.7F));
    } else if (entry.followed) {
        draw_quest_pin(canvas, sign, 14.0F);
    } else {
        canvas.diamond(sign, 8.0F, entry.is_story ? kGold : kSoftInk);
    }
    const TextStyle title = strong(16.0F, entry.finished ? kSoftInk : kInk);
    const TextStyle heading = plain(12.5F, entry.is_story && !entry.finished ? kGold : kSoftInk);
    canvas.text(row.at(0.0F, 0.34F), canvas.fitted(entry.title, row.size.x - 10.0F, title), title);
    canvas.text(row.at(0.0F, 0.72F), canvas.fitted(entry.heading, row.size.x - 10.0F, heading), heading);
}

void draw_rewards(const Page& page, Rect area, const JournalEntry& entry) {
    const Canvas& canvas = page.canvas();
    draw_caption(canvas, area.take_top(20.0F, 6.0F), entry.finished ? "You were given" : "Reward");
    for (const Stack& stack : entry.rewards) {
        if (area.size.x > 48.0F) {
            draw_slot(canvas, area.take_left(48.0F, 6.0F), stack, page.sight, false);
        }
    }
    if (!entry.gift.empty()) {
        canvas.symbol(area.take_left(34.0F).centre(), symbol::kSun, 18.0F, kWater);
        canvas.text(area.at(0.0F, 0.5F), canvas.fitted(entry.gift, area.size.x, strong(16.0F)), strong(16.0F, kWater));
    }
}

void draw_entry(const Page& page, Rect area, const JournalEntry& entry) {
    const Canvas& canvas = page.canvas();
    const TextStyle title = strong(26.0F, kAmber);
    canvas.text(area.take_top(18.0F).at(0.0F, 0.5F), canvas.fitted(entry.heading, area.size.x - 90.0F, plain(14.0F)),
                plain(14.0F, kGold));
    if (entry.marker && !page.realm().is_below()) {
        canvas.text(area.at(1.0F, 0.0F, {0.0F, -9.0F}),
                    distance_text(glm::distance(flat(*entry.marker), flat(page.sight.player().body.feet))) + " away",
                    plain(14.0F, kSoftInk, 1.0F));
    }
    canvas.text(area.take_top(38.0F, 4.0F).at(0.0F, 0.5F), canvas.fitted(entry.title, area.size.x, title), title);
    area.take_top(canvas.paragraph(area.corner, area.size.x, entry.about, plain(15.5F)), 14.0F);
    if (!entry.rewards.empty() || !entry.gift.empty()) {
        draw_rewards(page, area.take_bottom(74.0F, 8.0F), entry);
    }
    draw_caption(canvas, area.take_top(20.0F, 6.0F), entry.finished ? "What you did" : "What to do");

    constexpr float kIndent = 28.0F;
    const auto step = [&](const Canvas& onto, const std::string& text, const TextStyle& style) {
        return onto.paragraph(area.corner + glm::vec2(kIndent, 0.0F), area.size.x - kIndent, page.sight.spell(text),
                              style, true) +
               4.0F;
    };
    // The latest of the steps that are done, as far as there is room.
    const TextStyle past = plain(15.0F, kSoftInk);
    float room = area.size.y - (entry.finished ? 0.0F : step(canvas.faded(0.0F), entry.task, strong(16.0F)));
    std::size_t first = entry.done.size();
    for (; first > 0; --first) {
        room -= step(canvas.faded(0.0F), entry.done[first - 1], past);
        if (room < 0.0F) {
            break;
        }
    }
    for (const std::string& done : std::span(entry.done).subspan(first)) {
        canvas.symbol(area.corner + glm::vec2(10.0F, 11.0F), symbol::kCheck, 13.0F, with_opacity(kLeaf, 0.8F));
        area.take_top(step(canvas, done, past));
    }
    if (!entry.finished) {
        canvas.diamond(area.corner + glm::vec2(10.0F, 12.0F), 9.0F, kAmber);
        step(canvas, entry.task, strong(16.0F));
    }
}

}  // namespace

void JournalPage::draw(const Page& page) {
    Ui& ui = page.ui;
    if (ui.input.third || ui.input.raw.pressed[SDL_SCANCODE_L]) {
        log_ = log_ ? std::nullopt : std::optional(LogPage());
        ui.sound(Effect::ui_move);
    }
    if (log_) {
        log_->draw_rows(ui, page.body, page.realm().state.story.log);
        legend(ui, page.panel, "{Wheel} Scroll    {L} Quests    {Esc} Close",
               "{Left stick} Scroll    {Y} Quests    {B} Close");
        return;
    }
    const std::vector<JournalEntry> entries = journal_of(page.realm());
    Rect body = page.body;
    Rect column = body.take_left(330.0F, 26.0F);
    draw_caption(page.canvas(), column.take_top(20.0F, 4.0F), "Quests");
    ui.list(column, 54.0F, static_cast<int>(entries.size()), first_, [&](int index, const Rect& row) {
        const JournalEntry& entry = entries[index];
        const Touch touch = row_plate(ui, fmt::format("quest {}", entry.index), row);
        draw_entry_row(page.canvas(), row, entry);
        shown_ = touch.focused ? entry.index : shown_;
        if (touch.activated && !entry.finished && page.obey({.verb = Order::Verb::follow, .slot = entry.index})) {
            ui.sound(Effect::ui_accept);
            first_ = 0;
        }
    });
    page.canvas().box(body, {.colour = tone(0x10131f, 0.4F), .radius = 14.0F});
    if (entries.empty()) {
        page.canvas().text(body.centre(), "Nobody has asked anything of you yet.", plain(16.0F, kSoftInk, 0.5F));
    } else {
        const auto shown = std::ranges::find(entries, shown_, &JournalEntry::index);
        draw_entry(page, body.inset(22.0F), shown != entries.end() ? *shown : entries.front());
    }
    legend(ui, page.panel, "{Click} Follow    {L} What was said    {Esc} Close",
           "{A} Follow    {Y} What was said    {B} Close");
}

}  // namespace wildseed::hud
