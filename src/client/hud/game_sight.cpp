#include "client/hud/game_sight.hpp"

#include <ranges>

#include "game/story/journal.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed::hud {
namespace {

// Metres.
constexpr float kArrivalAtAPlace = 40.0F;
constexpr float kArrivalAtAThing = 1.0F;

constexpr std::string_view kStorySymbol = "\uf02d";

struct PlaceSign {
    std::string_view kind;
    std::string_view symbol;
    glm::vec4 colour;
    float reach;
};

constexpr std::array<PlaceSign, 8> kPlaceSigns{{{"hearth", symbol::kHome, kAmber, 1e9F},
                                                {"town", "\uf286", kInk, 1500.0F},
                                                {"village", symbol::kHome, kInk, 900.0F},
                                                {"camp", symbol::kFire, kInk, 400.0F},
                                                {"base", "\uf013", kSoftInk, 400.0F},
                                                {"ruin", "\uf19c", kSoftInk, 400.0F},
                                                {"door", symbol::kDoor, kWater, 3000.0F},
                                                {"memory", "\uf005", tone(0xd0a8ff), 3000.0F}}};

Bearing bearing_of_place(const KnownPlace& place) {
    const auto* sign = std::ranges::find(kPlaceSigns, place.kind, &PlaceSign::kind);
    sign = sign == kPlaceSigns.end() ? &kPlaceSigns.back() : sign;
    return {.place = place.place,
            .symbol = sign->symbol,
            .colour = sign->colour,
            .name = place.name,
            .reach = sign->reach,
            .arrival = kArrivalAtAPlace,
            .has_waystone = place.waystone.has_value()};
}

/// The player's own, which stays on the compass until it is within reach.
Bearing bearing_of_belonging(glm::dvec3 position, std::string_view symbol, glm::vec4 colour) {
    return {.place = flat(position), .symbol = symbol, .colour = colour, .urgent = true, .arrival = kArrivalAtAThing};
}

}  // namespace

void draw_quest_pin(const Canvas& canvas, glm::vec2 centre, float size) {
    canvas.diamond(centre, size + 4.0F, with_opacity(kNight, 0.85F));
    canvas.diamond(centre, size, kAmber);
    canvas.diamond(centre, 0.6F * size, kNight);
    canvas.diamond(centre, 0.34F * size, kInk);
}

std::string distance_text(double metres) {
    return metres < 999.5 ? fmt::format("{:.0f} m", metres) : fmt::format("{:.1f} km", metres / 1000.0);
}

void draw_slot(const Canvas& canvas, const Rect& rect, const Stack& stack, const GameSight& sight, bool chosen) {
    if (chosen) {
        canvas.box(rect, {.colour = with_opacity(kAmber, 0.35F), .radius = 10.0F, .blur = 6.0F});
    }
    canvas.box(rect, {.colour = chosen ? tone(0x3c4a78, 0.95F) : tone(0x171b2c, 0.8F), .radius = 10.0F});
    canvas.box(rect,
               {.colour = chosen ? kAmber : with_opacity(kGold, 0.35F), .radius = 10.0F, .line = chosen ? 2.2F : 1.0F});
    if (stack.empty()) {
        return;
    }
    sight.icons.draw(canvas, rect.inset(rect.size.x * 0.09F), stack, sight.realm);
    if (stack.count > 1) {
        const std::string count = std::to_string(stack.count);
        const TextStyle style = strong(14.0F, kInk, 0.5F);
        const glm::vec2 size(canvas.text_width(count, style) + 7.0F, 16.0F);
        const Rect plate{rect.at(1.0F, 1.0F, {-2.5F, -2.5F}) - size, size};
        canvas.box(plate, {.colour = with_opacity(kNight, 0.8F), .radius = 7.0F});
        canvas.text(plate.centre(), count, style);
    }
    const Item& item = sight.realm.rules->item(stack.item);
    if (item.sips > 0 || (item.durability > 0 && stack.wear > 0)) {
        const float left =
            saturate(1.0F - static_cast<float>(stack.wear) / static_cast<float>(std::max(item.sips, item.durability)));
        const Rect bar = Rect::round(rect.at(0.5F, 1.0F, {0.0F, -7.0F}), {rect.size.x - 16.0F, 3.0F});
        canvas.box(bar, {.colour = kWell, .radius = 2.0F});
        canvas.box(
            {bar.corner, bar.size * glm::vec2(left, 1.0F)},
            {.colour = item.sips > 0 ? kWater : glm::mix(kCoral, kLeaf, ramp(0.1F, 0.4F, left)), .radius = 2.0F});
    }
}

float draw_needs(const Canvas& canvas, glm::vec2 left, std::span<const Amount> needs, const GameSight& sight) {
    constexpr float kIcon = 28.0F;
    float x = 0.0F;
    for (const Amount& need : needs) {
        const int have = count_carried(sight.player(), need.item);
        const std::string text = fmt::format("{}/{}", have, need.count);
        const TextStyle style = strong(14.0F, have >= need.count || sight.realm.hardship().dreams ? kInk : kCoral);
        sight.icons.draw(canvas, Rect::round(left + glm::vec2(x + kIcon / 2.0F, 0.0F), glm::vec2(kIcon)),
                         {need.item, 1}, sight.realm);
        canvas.text(left + glm::vec2(x + kIcon + 3.0F, 0.0F), text, style);
        x += kIcon + canvas.text_width(text, style) + 13.0F;
    }
    return x - 10.0F;
}

Bearing bearing_of(const Marker& marker) {
    constexpr std::array<std::pair<std::string_view, glm::vec4>, kSignNames.size()> kSigns{
        {{symbol::kFlag, kAmber},
         {symbol::kHome, kInk},
         {symbol::kTree, kLeaf},
         {symbol::kGem, tone(0xd0a8ff)},
         {symbol::kDrop, kWater},
         {symbol::kWarning, kCoral}}};
    const auto& [glyph, colour] = kSigns[static_cast<std::size_t>(marker.sign)];
    return {marker.place, glyph, colour};
}

std::vector<Bearing> bearings_of(const Realm& realm) {
    constexpr double kOneCamp = 20.0;
    const WildsState& state = realm.state;
    std::vector<Bearing> bearings;
    if (const Piece* bed = find_entity(state.pieces, state.player.bed)) {
        bearings.push_back(bearing_of_belonging(bed->position, symbol::kBed, kInk));
    }
    for (const Piece& piece : state.pieces) {
        if (piece.part == Part::campfire && std::ranges::none_of(bearings, [&](const Bearing& other) {
                return glm::distance(other.place, flat(piece.position)) < kOneCamp;
            })) {
            bearings.push_back({flat(piece.position), symbol::kFire, kEmber});
        }
    }
    std::ranges::transform(state.markers, std::back_inserter(bearings), bearing_of);
    for (const glm::dvec2 door : state.doors_found) {
        bearings.push_back({door, symbol::kDoor, kWater});
    }
    for (const KnownFront& toys : state.fronts) {
        bearings.push_back({toys.place, symbol::kShield, toys.wins > 0 ? kWater : kCoral});
    }
    std::ranges::transform(state.story.places, std::back_inserter(bearings), bearing_of_place);
    // The story stays on the compass while an errand is followed.
    const std::vector<JournalEntry> quests = open_quests(realm);
    for (const JournalEntry& quest : quests | std::views::reverse) {
        if (quest.marker && quest.followed) {
            bearings.push_back(
                {.place = flat(*quest.marker), .urgent = true, .leads = true, .arrival = kArrivalAtAThing});
        } else if (quest.marker && quest.is_story) {
            bearings.push_back({flat(*quest.marker), kStorySymbol, kAmber, true});
        }
    }
    // Last, as one often falls beside what a quest leads to.
    for (const Drop& drop : state.drops) {
        if (drop.is_pack) {
            bearings.push_back(bearing_of_belonging(drop.position, symbol::kBag, kCoral));
        }
    }
    return bearings;
}

}  // namespace wildseed::hud
