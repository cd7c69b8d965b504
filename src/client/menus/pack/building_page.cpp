#include "client/menus/pack/building_page.hpp"

#include "game/wilds/items/inventory.hpp"

namespace wildseed::hud {

bool draw_building_page(const Page& page) {
    constexpr int kColumns = 8;
    constexpr std::array<std::string_view, 2> kGroups{"House", "Furniture"};
    Rect body = page.body;
    Rect details = body.take_bottom(72.0F, 10.0F);
    page.canvas().box(details, {.colour = tone(0x10131f, 0.35F), .radius = 12.0F});
    details = details.inset(8.0F);
    bool chosen = false;
    Rect row;
    for (const Plan& plan : page.realm().rules->plans) {
        const int index = static_cast<int>(plan.name);
        if (index % kColumns == 0) {
            draw_caption(page.canvas(), body.take_top(20.0F, 4.0F), kGroups[index / kColumns]);
            row = body.take_top(150.0F, 10.0F);
        }
        Rect card = row.take_left((page.body.size.x + 6.0F) / kColumns - 6.0F, 6.0F);
        const Touch touch = row_plate(page.ui, plan.title, card);
        const bool able = check_needs(page.realm(), plan.needs).has_value();
        const Canvas canvas = page.canvas().faded(able || touch.focused ? 1.0F : 0.55F);
        page.sight.icons.draw(canvas, card.take_top(card.size.x).inset(5.0F).moved(0.0F, 5.0F), plan.look);
        canvas.text(card.centre(), plan.title, able ? strong(15.0F, kAmber, 0.5F) : plain(15.0F, kInk, 0.5F));
        if (touch.focused) {
            page.sight.icons.draw(canvas, details.take_left(details.size.y, 14.0F), plan.look);
            const Rect top = details.take_top(30.0F);
            canvas.text(top.at(0.0F, 0.5F), plan.title, strong(18.0F, kAmber));
            float x = canvas.text_width(plan.title, strong(18.0F)) + 22.0F;
            for (const Amount& need : plan.needs) {
                const std::string& title = page.realm().rules->item(need.item).title;
                x += draw_needs(canvas, top.at(0.0F, 0.5F, {x, 0.0F}), {&need, 1}, page.sight) + 3.0F;
                canvas.text(top.at(0.0F, 0.5F, {x, 0.0F}), title, plain(14.0F));
                x += canvas.text_width(title, plain(14.0F)) + 16.0F;
            }
            canvas.text(details.at(0.0F, 0.5F), plan.about, plain(15.0F, kSoftInk));
        }
        chosen = chosen || (touch.activated && page.obey({.verb = Order::Verb::build, .part = plan.name}));
    }
    legend(page.ui, page.panel, "{Click} Choose    {Esc} Close", "{A} Choose    {B} Close");
    return chosen;
}

}  // namespace wildseed::hud
