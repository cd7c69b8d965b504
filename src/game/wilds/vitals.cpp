#include "game/wilds/vitals.hpp"

#include "game/towns/waystones.hpp"
#include "game/wilds/base/bedside.hpp"
#include "game/wilds/base/shelter.hpp"
#include "game/wilds/items/drops.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Every house of a town keeps one in.
constexpr float kHouseFire = 0.6F;

float total_worn(const Realm& realm, const auto& quality) {
    float total = 0.0F;
    for (const Stack& stack : std::span{realm.state.player.slots}.subspan(kPackSlots)) {
        total += stack.empty() ? 0.0F : static_cast<float>(std::invoke(quality, realm.rules->item(stack.item)));
    }
    return total;
}

float felt_degrees(const Realm& realm) {
    const Player& player = realm.state.player;
    const Exposure& exposure = player.exposure;
    float felt = exposure.weather.air + kVitals.own_clothes - kVitals.soaked * player.needs.wetness -
                 kVitals.wind_chill * exposure.weather.wind * (1.0F - exposure.shelter) -
                 (player.body.swimming ? kVitals.swimming : 0.0F);
    const float help = total_worn(realm, &Item::insulation) + kVitals.within_walls * exposure.shelter +
                       kVitals.by_a_fire * exposure.fire + (player.posture == Posture::asleep ? kVitals.in_bed : 0.0F) +
                       (realm.rules->item(player.held().item).burns ? kVitals.holding_a_flame : 0.0F);
    // Nobody stays wrapped up, or by a fire, until they sweat; and a roof is shade.
    felt = std::max(felt, std::min(felt + help, kVitals.sweats_above));
    return mix(felt, std::min(felt, kVitals.sweats_above), exposure.shelter);
}

/// Says so when it has just become low.
void change_need(Realm& realm, float& need, float change, std::string_view warning) {
    const float before = std::exchange(need, std::clamp(need + change, 0.0F, 100.0F));
    if (before >= kVitals.low && need < kVitals.low) {
        realm.tell({Event::Kind::notice, {}, std::string(warning)});
    }
}

void tend_wetness(Realm& realm, float hours) {
    Player& player = realm.state.player;
    const Exposure& exposure = player.exposure;
    const bool covered = exposure.shelter > 0.0F || total_worn(realm, &Item::waterproof) > 0.0F;
    const float rain = covered ? 0.0F : exposure.weather.rain * (1.0F - 0.4F * exposure.woods);
    const float change = kVitals.soaking * rain - kVitals.drying - kVitals.drying_by_fire * exposure.fire;
    player.needs.wetness = player.body.swimming ? 1.0F : saturate(player.needs.wetness + change * hours);
}

void tend_breath(Realm& realm) {
    constexpr auto kTick = static_cast<float>(kTickSeconds);
    Player& player = realm.state.player;
    Needs& needs = player.needs;
    if (!player.flying && player.body.feet.y + kPlayerTuning.eye_height < kWaterLevel) {
        spend_stamina(realm, kVitals.diving * kTick);
        if (needs.stamina <= 0.0F) {
            harm_player(realm, {kVitals.drowning * kTick, Cause::drowning});
        }
    } else if (needs.resting > 0) {
        --needs.resting;
    } else {
        const float vigour = std::min({needs.food, needs.water, needs.warmth}) < kVitals.low ? 0.4F : 1.0F;
        needs.stamina = std::min(needs.stamina + kVitals.recovering * vigour * kTick, 100.0F);
        needs.winded = needs.winded && needs.stamina < kVitals.second_wind;
    }
}

/// From the Depths it falls by Hearth's waystone.
void drop_pack(Realm& realm) {
    Player& player = realm.state.player;
    std::vector<Stack> carried = std::exchange(player.slots, std::vector<Stack>(kFirstChestSlot));
    // What was worn goes first, so that it is what goes back on.
    std::ranges::rotate(carried, carried.begin() + kPackSlots);
    std::erase_if(carried, std::mem_fn(&Stack::empty));
    if (carried.empty()) {
        return;
    }
    if (realm.is_below()) {
        const glm::dvec3 place =
            place_character(flat(home_stone(*realm.world).feet), realm.surroundings, kPlayerTuning).feet;
        realm.state.drops.push_back({realm.new_id(), place, std::move(carried), realm.state.ticks, true});
    } else {
        lay_down(realm, player.body.feet, std::move(carried)).is_pack = true;
    }
}

void die(Realm& realm) {
    Player& player = realm.state.player;
    if (realm.is_a_run()) {
        realm.descent().ending = Ending::fallen;
    } else {
        drop_pack(realm);
    }
    take_posture(realm, Posture::dead);
    realm.count("died");
    realm.tell({Event::Kind::died, player.body.feet});
}

}  // namespace

void survey_exposure(Realm& realm) {
    Player& player = realm.state.player;
    const Terrain& terrain = realm.world->terrain();
    const Cover cover = terrain.cover_at(flat(player.body.feet));
    player.exposure = {.biome = terrain.profile().biomes[terrain.biome(cover.climate)].name,
                       .weather = weather_at(realm.world->seed(), realm.state.clock, cover.climate, realm.state.sky),
                       .woods = cover.forest,
                       .snowy = cover.sward.snow,
                       .sandy = cover.sward.sand,
                       .shelter = shelter_at(realm.state.pieces, player.body.feet),
                       .fire = fire_warmth_at(realm.state, player.body.feet)};
    if (!building_round(realm, player.body.feet).empty()) {
        player.exposure.shelter = 1.0F;
        player.exposure.fire =
            std::max(player.exposure.fire, is_in_town(realm, flat(player.body.feet)) ? kHouseFire : 0.0F);
    }
    player.exposure.felt = felt_degrees(realm);
}

void tend_needs(Realm& realm, int seconds) {
    Player& player = realm.state.player;
    Needs& needs = player.needs;
    const Hardship hardship = realm.hardship();
    const float hours = static_cast<float>(seconds) / 3600.0F;
    const float felt = player.exposure.felt;
    const float pace = hardship.needs * hours * (needs.resting > 0 ? kVitals.exertion : 1.0F) *
                       (player.posture == Posture::asleep ? kVitals.asleep : 1.0F);
    const float sweat = kVitals.thirst_per_degree * std::max(felt - kVitals.sweats_above, 0.0F);
    const float per_degree =
        felt < kVitals.comfort ? kVitals.chill_per_degree * hardship.needs : kVitals.warming_per_degree;
    change_need(realm, needs.food, -kVitals.hunger * pace, "You are hungry");
    change_need(realm, needs.water, -(kVitals.thirst + sweat) * pace, "You are thirsty");
    change_need(realm, needs.warmth, (felt - kVitals.comfort) * per_degree * hours,
                "You are cold. Find a fire, or shelter");
    tend_wetness(realm, hours);
    tend_breath(realm);
    player.health.tick();
    for (const auto& [need, cause] :
         {std::pair{needs.food, Cause::hunger}, {needs.water, Cause::thirst}, {needs.warmth, Cause::cold}}) {
        if (need <= 0.0F && hardship.starves) {
            harm_player(realm, {kVitals.wasting * hours, cause});
        }
    }
    if (std::min({needs.food, needs.water, needs.warmth}) >= kVitals.low && !needs.winded) {
        player.health.heal(kVitals.mending * hours);
    }
}

bool is_wasting(const Realm& realm) {
    const Needs& needs = realm.state.player.needs;
    return realm.hardship().starves && std::min({needs.food, needs.water, needs.warmth}) <= 0.0F;
}

void spend_stamina(Realm& realm, float amount) {
    Needs& needs = realm.state.player.needs;
    if (!realm.hardship().dreams) {
        needs.stamina = std::max(needs.stamina - amount, 0.0F);
        needs.winded = needs.winded || needs.stamina <= 0.0F;
        needs.resting = kVitals.pause_ticks;
    }
}

void harm_player(Realm& realm, Blow blow, std::optional<glm::dvec3> from) {
    constexpr float kMostArmour = 0.7F;
    constexpr float kFlinchesAbove = 2.0F;
    Player& player = realm.state.player;
    blow.amount *= realm.hardship().harm;
    const float lost =
        strike(player.health, player.body, blow, std::min(total_worn(realm, &Item::armour), kMostArmour));
    if (lost <= 0.0F) {
        return;
    }
    player.last_harm = blow.cause;
    if (player.health.dead()) {
        die(realm);
    } else if (lost > kFlinchesAbove) {
        take_posture(realm, Posture::up);
        player.deed = {Gesture::hit, realm.state.ticks};
        realm.tell({.kind = Event::Kind::hurt,
                    .place = player.body.feet,
                    .count = static_cast<int>(lost),
                    .way = player.body.feet - from.value_or(player.body.feet)});
    }
}

void take_posture(Realm& realm, Posture posture, EntityId seat) {
    Player& player = realm.state.player;
    if (player.posture != posture) {
        const Piece* bed = player.posture == Posture::asleep ? find_entity(realm.state.pieces, player.seat) : nullptr;
        if (bed != nullptr) {
            player.body = {.feet = bedside(realm, *bed), .on_ground = true};
        }
        player.posture = posture;
        player.posture_tick = realm.state.ticks;
        player.seat = seat;
        player.building.reset();
        player.opened = 0;
        player.stroke = 0;
        player.swing.reset();
        if (seat != 0) {
            player.body.velocity = glm::dvec3(0.0);
        }
    }
}

void wake_from_death(Realm& realm, bool where_they_are) {
    constexpr double kLeftInPeace = 30.0;
    Player& player = realm.state.player;
    const Piece* bed = find_entity(realm.state.pieces, player.bed);
    player.gliding = false;
    player.flying = false;
    if (!where_they_are) {
        player.body = bed != nullptr ? Character{.feet = bedside(realm, *bed), .on_ground = true}
                                     : place_character(player.origin, realm.surroundings, kPlayerTuning);
    }
    player.health = {};
    player.needs = {.food = kVitals.waking_needs, .water = kVitals.waking_needs};
    take_posture(realm, Posture::up);
    std::erase_if(realm.state.creatures, [&](const Creature& creature) {
        return creature.provoked && glm::distance(creature.body.feet, player.body.feet) < kLeftInPeace;
    });
    survey_exposure(realm);
    if (std::ranges::any_of(realm.state.drops, &Drop::is_pack)) {
        realm.tell({Event::Kind::notice,
                    {},
                    where_they_are ? "Your pack lies by the waystone, which leads back to the door"
                                   : "Your pack lies where you fell"});
    }
}

}  // namespace wildseed
