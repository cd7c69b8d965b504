#include "client/story/trade_page.hpp"

#include "client/menus/pack/item_facts.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/trade.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed::hud {
namespace {

constexpr float kTradePitch = 58.0F;

/// A number with a button after it, ending at `right`.
void draw_price(const Page& page, glm::vec2 right, int price, const TextStyle& style) {
    const float icon = 1.6F * style.size;
    page.sight.icons.draw(page.canvas(), Rect::round(right - glm::vec2(icon / 2.0F, 0.0F), glm::vec2(icon)),
                          Stack{std::string(kMoney), 1}, page.realm());
    page.canvas().text(right - glm::vec2(icon + 3.0F, 0.0F), std::to_string(price), style);
}

/// The fewest of a stack that fetch a button; 0 if all of it does not.
int smallest_lot(const Realm& realm, const Stack& stack) {
    const bool sells = !stack.empty() && price_offered(realm, stack, stack.count) > 0;
    int count = sells ? 1 : 0;
    while (sells && price_offered(realm, stack, count) == 0) {
        ++count;
    }
    return count;
}

/// What would be missed, if it were sold by a slip of the hand.
bool is_gear(const Item& item) {
    return item.durability > 0 || item.sips > 0 || item.use == Item::Use::clothes;
}

std::string offer_for(const Realm& realm, const Stack& stack, int lot) {
    if (lot == 0) {
        return stack.item == kMoney ? "" : "Not worth a button here";
    }
    const std::string one = fmt::format("Sells for {}{}", price_offered(realm, stack, lot),
                                        lot > 1 ? fmt::format(" in lots of {}", lot) : "");
    return lot == stack.count
               ? one
               : fmt::format("{}; all {} for {}", one, stack.count, price_offered(realm, stack, stack.count));
}

}  // namespace

void TradePage::draw_wares(const Page& page, Rect area) {
    const std::vector<Ware> wares = wares_of(page.realm());
    const int purse = count_carried(page.sight.player(), kMoney);
    draw_caption(page.canvas(), area.take_top(20.0F, 6.0F), "For sale");
    page.ui.list(area, 50.0F, static_cast<int>(wares.size()), first_, [&](int index, Rect row) {
        const Ware& ware = wares[index];
        const Touch touch = row_plate(page.ui, fmt::format("ware {}", index), row);
        draw_price(page, row.take_right(86.0F).at(1.0F, 0.5F, {-10.0F, 0.0F}), ware.price,
                   strong(17.0F, ware.price <= purse ? kInk : kCoral, 1.0F));
        page.sight.icons.draw(page.canvas(), Rect::round(row.take_left(54.0F).centre(), glm::vec2(40.0F)), ware.goods,
                              page.realm());
        const std::string title =
            title_of(ware.goods, page.realm()) + (ware.goods.count > 1 ? fmt::format("  ×{}", ware.goods.count) : "");
        page.canvas().text(row.at(0.0F, 0.5F), page.canvas().fitted(title, row.size.x, plain(16.0F)), plain(16.0F));
        if (touch.focused) {
            shown_ = ware.goods;
            offer_ = fmt::format("You carry {}", count_carried(page.sight.player(), ware.goods.item));
        }
        if (touch.activated) {
            page.obey({.verb = Order::Verb::buy, .recipe = ware.goods.item});
        }
    });
}

void TradePage::draw_pack(const Page& page, Rect area) {
    Rect caption = area.take_top(20.0F, 6.0F);
    draw_price(page, caption.take_right(84.0F).at(1.0F, 0.5F), count_carried(page.sight.player(), kMoney),
               strong(19.0F, kAmber, 1.0F));
    draw_caption(page.canvas(), caption, "Your pack");
    for (int slot = 0; slot < kPackSlots; ++slot) {
        const Stack stack = page.sight.player().slots[slot];
        const glm::ivec2 cell(slot % kHotbarSlots, slot / kHotbarSlots);
        const Rect rect{area.corner + glm::vec2(cell) * kTradePitch, glm::vec2(kTradePitch - 5.0F)};
        const Touch touch = page.ui.touch(fmt::format("sell {}", slot), rect);
        const int lot = smallest_lot(page.realm(), stack);
        draw_slot(page.canvas().faded(lot > 0 || stack.empty() || touch.focused ? 1.0F : 0.45F), rect, stack,
                  page.sight, touch.focused);
        if (touch.focused) {
            shown_ = stack;
            offered_slot_ = offered_slot_ == slot ? offered_slot_ : std::nullopt;
            offer_ = offer_for(page.realm(), stack, lot) + (offered_slot_ ? ". Press again to part with it" : "");
        }
        if (stack.empty() || !(touch.activated || touch.third || touch.second)) {
            continue;
        }
        if (lot > 0 && is_gear(page.realm().rules->item(stack.item)) && offered_slot_ != slot) {
            offered_slot_ = slot;
        } else {
            offered_slot_.reset();
            page.obey(
                {.verb = Order::Verb::sell, .slot = slot, .count = touch.activated && lot > 0 ? lot : stack.count});
        }
    }
}

void TradePage::draw(Ui& ui, const GameSight& sight, const std::function<bool(const Order&)>& obey) {
    const Canvas& canvas = ui.canvas;
    const Rect panel = Rect::round(canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {900.0F, 450.0F});
    const std::optional<Inhabitant> trader = inhabitant_named(sight.realm, sight.realm.state.story.trader);
    dim(canvas, 0.3F);
    canvas.panel(panel, 18.0F);
    heading(canvas, panel, trader ? trader->name + "'s wares" : "Wares");
    Rect body = panel.inset(24.0F);
    body.take_top(8.0F);
    const Page page{ui, sight, panel, body, obey};
    shown_ = {};
    Rect own = body.take_right(kHotbarSlots * kTradePitch - 5.0F, 26.0F);
    draw_wares(page, body);
    draw_pack(page, own.take_top(26.0F + 4.0F * kTradePitch, 8.0F));
    canvas.box(own, {.colour = kWell, .radius = 12.0F});
    if (!shown_.empty()) {
        own = own.inset(14.0F);
        sight.icons.draw(canvas, own.take_left(own.size.y, 14.0F), shown_, sight.realm);
        const TextStyle title = strong(18.0F, kAmber);
        Rect top = own.take_top(22.0F, 2.0F);
        const std::string name = canvas.fitted(title_of(shown_, sight.realm), own.size.x, title);
        canvas.text(top.take_left(canvas.text_width(name, title), 12.0F).at(0.0F, 0.5F), name, title);
        const TextStyle facts = plain(13.0F, kLeaf);
        canvas.text(top.at(0.0F, 0.55F),
                    canvas.fitted(facts_of_item(sight.realm.rules->item(shown_.item), shown_), top.size.x, facts),
                    facts);
        canvas.text(own.take_bottom(16.0F).at(0.0F, 0.6F), offer_, strong(14.0F, kLeaf));
        canvas.paragraph(own.corner, own.size.x,
                         canvas.fitted(sight.realm.rules->item(shown_.item).about, 2.6F * own.size.x, plain(13.0F)),
                         plain(13.0F, kSoftInk));
    }
    legend(ui, panel, "{Click} Buy or sell    {Right click} Sell the stack    {Esc} Close",
           "{A} Buy or sell    {X} Sell the stack    {B} Close");
    if (ui.take_back()) {
        obey({Order::Verb::close});
    }
}

}  // namespace wildseed::hud
