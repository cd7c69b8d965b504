#include "gen/town/names.hpp"

#include <fmt/core.h>

#include "core/random.hpp"
#include "gen/town/town_profile.hpp"

namespace wildseed::town {
namespace {

constexpr std::string_view kNameHeads =
    "Alder Amber Apple Ash Barley Bell Birch Bramble Briar Candle Cinder Clover Copper Crow Dapple Dove Elder Ember "
    "Fallow Fern Finch Flax Fox Goose Harrow Hazel Heather Heron Holly Honey Kettle Lark Linden Mallow Maple Marl "
    "Moss Nettle Oat Otter Pebble Penny Plover Quill Rook Rowan Rush Sallow Sorrel Swift Tansy Teasel Thimble "
    "Thistle Wick Willow Wren Yarrow";
constexpr std::string_view kTownTails = "borough bury cross gate ham haven market minster stead stow ton wick worth";
constexpr std::string_view kVillageTails = "by combe cote croft dale den end field fold hurst lea mead thorpe well";
constexpr std::string_view kWayfarers =
    "Beekeeper Carter Cooper Drover Fiddler Forager Glover Herder Mapmaker Pedlar Pilgrim Piper Reaper Shearer "
    "Stargazer Tinker Trapper Weaver Woodcutter";
constexpr std::string_view kHalts = "Camp Fire Halt Hollow Lay-by Pitch Rest Shelter";
constexpr std::string_view kBaseMoods = "Blind Cold Dark Fallen Hushed Idle Last Lost Mute Pale Silent Still";
constexpr std::string_view kBaseSorts = "Array Beacon Depot Picket Relay Station Vigil Watch";
constexpr std::string_view kBaseNumbers = "Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen";
constexpr std::string_view kRuinSorts = "Abbey Arches Cloister Court Folly Hall Keep Priory Stones";
constexpr std::string_view kRuinMoods = "Broken Forgotten Old Roofless Sunken";

std::string_view pick_word(std::string_view list, Rng& rng) {
    const std::vector<std::string_view> words = words_in(list);
    return words[rng.below(static_cast<int>(words.size()))];
}

/// No letter is doubled at the join, and no head is its own tail.
std::string place_name(std::string_view tails, Rng& rng) {
    const std::string_view head = pick_word(kNameHeads, rng);
    std::string_view tail = pick_word(tails, rng);
    while (tail.front() == head.back() || tail.substr(1) == head.substr(1)) {
        tail = pick_word(tails, rng);
    }
    return fmt::format("{}{}", head, tail);
}

}  // namespace

std::string name_settlement(SettlementKind kind, Seed seed) {
    Rng rng(seed.derive("name"));
    const bool other_form = rng.chance(0.5F);
    const auto phrase = [&](std::string_view firsts, std::string_view join, std::string_view seconds) {
        const std::string_view first = pick_word(firsts, rng);
        return fmt::format("{}{}{}", first, join, pick_word(seconds, rng));
    };
    switch (kind) {
        case SettlementKind::hearth:
            return "Hearth";
        case SettlementKind::town:
            return place_name(kTownTails, rng);
        case SettlementKind::village:
            return place_name(kVillageTails, rng);
        case SettlementKind::camp:
            return other_form ? phrase(kWayfarers, "'s ", kHalts) : phrase(kNameHeads, " ", kHalts);
        case SettlementKind::base:
            return other_form ? phrase(kBaseMoods, " ", kBaseSorts) : phrase(kBaseSorts, " ", kBaseNumbers);
        default:
            const std::string place = place_name(kVillageTails, rng);
            return other_form ? phrase(place, " ", kRuinSorts) : phrase(kRuinMoods, " ", place);
    }
}

}  // namespace wildseed::town
