#include "game/wilds/wilds.hpp"

#include "game/depths/charting.hpp"
#include "game/depths/fittings.hpp"
#include "game/depths/sleepers.hpp"
#include "game/story/story.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/settlements.hpp"
#include "game/wilds/base/building.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/doors.hpp"
#include "game/wilds/exploring.hpp"
#include "game/wilds/fronts.hpp"
#include "game/wilds/hands.hpp"
#include "game/wilds/harvest.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/leaping.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "game/wilds/vitals.hpp"
#include "game/wilds/wildlife/behaviour.hpp"
#include "game/wilds/wildlife/population.hpp"
#include "gen/world/atlas.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

struct PaceTuning {
    int winding_seconds = 120;  ///< Of the clock, in a tick.
    int sleeping_seconds = 80;
    std::uint64_t dozing_ticks = 60;
    float waking_hour = 6.0F;
    std::uint64_t survey_ticks = 30;
    double sneaking = 0.4;        ///< Of a walk.
    double backing_below = 0.68;  ///< Likewise, so that nobody can fight a whole floor walking backwards.
    double jump_below = 4.6;      ///< Metres a second, under a ceiling.
    std::uint64_t ending_ticks = 120;
    double hard_landing = 5.0;
    double closes_beyond = 5.0;
    double scorches_within = 0.45;
    Blow scorch{4.0F, Cause::burn, {}, 40};
};
constexpr PaceTuning kPace;

WildsState first_state(const WildsStart& start) {
    WildsState state;
    state.clock = start.clock;
    state.difficulty = start.difficulty;
    state.sky = start.sky;
    return state;
}

Viewpoint first_sight_of_hearth(const World& world) {
    const town::Settlement& hearth = world.atlas().hearth();
    const std::shared_ptr<const town::Layout> layout = world.atlas().layout(hearth);
    return {flat(hearth.centre) + glm::dvec2(flat(layout->arrival)), layout->arrival_yaw, 0.0F};
}

Intent intent_of(const Realm& realm, Actions held, glm::vec2 stick) {
    const Player& player = realm.state.player;
    const glm::dvec2 keys(held.axis(Action::right, Action::left), held.axis(Action::forward, Action::back));
    const glm::dvec2 wanted = keys != glm::dvec2(0.0) ? keys : glm::dvec2(stick);
    const glm::dvec3 direction =
        glm::dvec3(heading(player.yaw, player.pitch)) * wanted.y + glm::dvec3(heading(player.yaw - 90.0F)) * wanted.x;
    const double fastest = realm.is_below() && wanted.y < -0.3 ? kPace.backing_below : 1.0;
    const double pace = std::min(glm::length(wanted), player.sneaking ? kPace.sneaking : fastest);
    return {.direction = direction == glm::dvec3(0.0) ? direction : glm::normalize(direction) * pace,
            .sprint = held.has(Action::sprint) && !player.needs.winded && !player.sneaking,
            .up = held.has(Action::jump),
            .down = held.has(Action::dive)};
}

/// What the last step cost: breath, and for a hard landing, health.
void reckon_step(Realm& realm, const Character& before, const Intent& intent) {
    const Character& body = realm.state.player.body;
    if (intent.sprint && glm::length(flat(body.velocity)) > 1.0) {
        spend_stamina(realm, kVitals.sprinting * static_cast<float>(kTickSeconds));
    }
    if (before.on_ground && intent.up && body.velocity.y > 0.0) {
        spend_stamina(realm, kVitals.jumping);
        realm.tell({Event::Kind::jumped, body.feet});
    }
    if (before.velocity.y > -kPace.hard_landing) {
        return;
    }
    if (before.feet.y > kWaterLevel && body.feet.y <= kWaterLevel) {
        realm.tell({Event::Kind::splashed, {body.feet.x, kWaterLevel, body.feet.z}});
    }
    // Sliding onto a cliff takes the speed off too, and so counts as landing.
    if (const double lost = body.velocity.y - before.velocity.y; !body.swimming && lost > kPace.hard_landing) {
        realm.tell({Event::Kind::landed, body.feet});
        harm_player(realm, {fall_damage(lost), Cause::fall});
    }
}

void heed_the_base(Realm& realm) {
    Player& player = realm.state.player;
    const Piece* opened = find_entity(realm.state.pieces, player.opened);
    if (opened == nullptr || glm::distance(opened->position, player.body.feet) > kPace.closes_beyond) {
        player.opened = 0;
    }
    if (std::ranges::any_of(realm.state.pieces, [&](const Piece& piece) {
            return piece.part == Part::campfire && is_burning(piece, realm.state.clock) &&
                   glm::distance(piece.position, player.body.feet) < kPace.scorches_within;
        })) {
        harm_player(realm, kPace.scorch);
    }
}

}  // namespace

Wilds::Wilds(std::unique_ptr<Realm> realm) : realm_(std::move(realm)) {
    if (realm_->is_below()) {
        restore_floor(*realm_);
    }
    previous_feet_ = player().body.feet;
}

Wilds::Wilds(std::shared_ptr<const World> world, std::shared_ptr<const Rules> rules, const WildsStart& start)
    : Wilds(std::make_unique<Realm>(std::move(world), std::move(rules), first_state(start))) {
    if (start.run) {
        begin_run(*realm_, realm_->world->seed(), *start.run);
        travel_to(start.place.value_or(flat(player().body.feet)));
        return;
    }
    const Viewpoint viewpoint =
        start.place ? Viewpoint{*start.place, 0.0F, 0.0F} : first_sight_of_hearth(*realm_->world);
    realm_->state.player.origin = viewpoint.place;
    travel_to(viewpoint.place);
    look(viewpoint.yaw, viewpoint.pitch);
    stock_wildlife(*realm_);
    take_up_story(*realm_);
    if (!start.place) {
        open_story(*realm_);
    } else {
        notice_settlements(*realm_);  // Here, where no frame waits for their people to be counted.
    }
}

Wilds Wilds::resume(std::shared_ptr<const World> world, std::shared_ptr<const Rules> rules, WildsState state) {
    Wilds wilds(std::make_unique<Realm>(std::move(world), std::move(rules), std::move(state)));
    take_up_story(*wilds.realm_);
    return wilds;
}

void Wilds::settle_into_new_land() {
    for (const Piece& piece : state().pieces) {
        clear_growth_under(*realm_, piece);
    }
    realm_->state.creatures.clear();
    if (realm_->is_below()) {
        return;
    }
    for (Drop& drop : realm_->state.drops) {
        drop.position.y = realm_->floor_under(drop.position + glm::dvec3(0.0, kPlayerTuning.step_height, 0.0));
    }
    if (!state().ground.contains(Cell::containing(flat(player().body.feet), kKeptChunkMetres))) {
        travel_to(flat(player().body.feet));
    }
}

void Wilds::travel_to(glm::dvec2 place) {
    realm_->state.sortie.reset();
    if (realm_->is_a_run()) {
        place_on_floor(*realm_, place);
        previous_feet_ = player().body.feet;
        return;
    }
    if (realm_->is_below()) {
        surface(*realm_);
    }
    break_off_story(*realm_);
    if (player().posture != Posture::dead) {
        take_posture(*realm_, Posture::up);
    }
    realm_->state.player.body = place_character(place, realm_->surroundings, kPlayerTuning);
    previous_feet_ = player().body.feet;
    survey_exposure(*realm_);
    explore(realm_->state);
}

void Wilds::reload_lore(std::shared_ptr<const Lore> lore) {
    realm_->lore = std::move(lore);
    realm_->gazetteer = std::make_shared<Gazetteer>(world(), realm_->lore);
    take_up_story(*realm_);
}

void Wilds::restart_run(Seed seed) {
    begin_run(*realm_, seed);
    previous_feet_ = player().body.feet;
}

void Wilds::keep_sortie(const front::Match& match) {
    if (std::optional<Sortie>& sortie = realm_->state.sortie) {
        sortie->match = match.record();
    }
}

void Wilds::leave_sortie(const front::Match& match) {
    end_sortie(*realm_, match);
}

Result<> Wilds::obey(const Order& order) {
    const glm::dvec3 before = player().body.feet;
    Result<> done = carry_out(*realm_, order);
    previous_feet_ = before == player().body.feet ? previous_feet_ : player().body.feet;
    return done;
}

void Wilds::look(double yaw, double pitch) {
    realm_->state.player.yaw = static_cast<float>(std::remainder(yaw, 360.0));  // Exact, unlike the rest of libm.
    realm_->state.player.pitch = static_cast<float>(std::clamp<double>(pitch, -kSteepestPitch, kSteepestPitch));
}

void Wilds::obey_switches(Actions pressed) {
    Player& player = realm_->state.player;
    if (pressed.has(Action::fly) && (realm_->hardship().dreams || state().story.gifts.flight) && !realm_->is_below()) {
        player.flying = !player.flying;
        player.body.velocity = glm::dvec3(0.0);
    }
    player.outfit += pressed.has(Action::outfit) ? 1 : 0;
    for (const auto& [action, gesture] :
         {std::pair{Action::wave, Gesture::wave}, {Action::laugh, Gesture::laugh}, {Action::dance, Gesture::dance}}) {
        if (pressed.has(action) && player.busy == 0) {
            realm_->perform(gesture, 0);
        }
    }
}

void Wilds::move_player(Actions held, Actions pressed, glm::vec2 stick) {
    Player& player = realm_->state.player;
    Character& body = player.body;
    player.sneaking = held.has(Action::dive) && !body.swimming && !player.flying;
    const Intent intent = intent_of(*realm_, held, stick);
    const CharacterTuning tuning = leap_or_glide(*realm_, held, pressed);
    const Character before = body;
    const bool flew = player.flying;
    if (realm_->is_below()) {
        brush_fittings(*realm_, flat(intent.direction));
        realm_->floor->set_bodies(bodies_of_sleepers(*realm_));
        move_character(body, intent, *realm_->floor, {.jump_speed = kPace.jump_below});
        realm_->floor->set_bodies({});
    } else if (player.flying && !realm_->hardship().dreams) {
        soar(*realm_, intent);
    } else {
        (player.flying ? fly_character : move_character)(body, intent, realm_->surroundings, tuning);
    }
    if (std::max(std::abs(body.feet.x), std::abs(body.feet.z)) > kPlayerLimit) {
        const glm::dvec2 place = glm::clamp(flat(body.feet), -kPlayerLimit, kPlayerLimit);
        body.feet = {place.x, std::max(body.feet.y, surroundings().ground_height(place)), place.y};
    }
    body.feet.y = std::min(body.feet.y, kFlightCeiling);
    if (!flew) {
        reckon_step(*realm_, before, intent);
    }
    if (ticks() % kPace.survey_ticks == 0 && intent.direction != glm::dvec3(0.0)) {
        realm_->count("walked");
    }
}

void Wilds::rest(bool stirred) {
    const Player& resting = player();
    const std::uint64_t lain = ticks() - resting.posture_tick;
    const bool morning = clock().hour() >= kPace.waking_hour && clock().hour() < 12.0F;
    if (resting.posture == Posture::dead) {
        move_character(realm_->state.player.body, {}, surroundings(), kPlayerTuning);
        if (lain >= static_cast<std::uint64_t>(kVitals.dead_ticks)) {
            const bool was_below = realm_->is_below();
            if (was_below) {
                surface(*realm_);
            }
            wake_from_death(*realm_, was_below);
            previous_feet_ = resting.body.feet;
        }
    } else if (stirred || (resting.posture == Posture::asleep && (morning || is_wasting(*realm_)))) {
        take_posture(*realm_, Posture::up);
        previous_feet_ = resting.body.feet;
    }
}

void Wilds::pass_time(Actions held) {
    const DayClock before = clock();
    const bool sleeping = player().posture == Posture::asleep && ticks() > player().posture_tick + kPace.dozing_ticks;
    const int seconds = sleeping ? kPace.sleeping_seconds : 1;
    const int winding = realm_->hardship().dreams ? held.axis(Action::later, Action::earlier) : 0;
    realm_->state.clock.advance(winding != 0 ? winding * kPace.winding_seconds : seconds);
    if (ticks() % kPace.survey_ticks == 0 || sleeping || winding != 0) {
        survey_exposure(*realm_);
        explore(realm_->state);
        notice_doors(*realm_);
        notice_fronts(*realm_);
    }
    if (player().posture != Posture::dead) {
        tend_needs(*realm_, seconds);
    }
    if (before.is_night() && !clock().is_night()) {
        realm_->count("dawns");
    } else if (!before.is_night() && clock().is_night() && realm_->hardship().hunters > 0 && !sleeping) {
        realm_->tell({Event::Kind::notice, {}, "Night has fallen. Prowlers keep away from fire"});
    }
    tend_orchard(*realm_, before);
}

void Wilds::act(Actions held, Actions pressed, glm::vec2 stick) {
    Realm& realm = *realm_;
    realm.state.player.first_person = realm.is_below() || player().first_person != pressed.has(Action::view);
    const bool was_up = player().posture == Posture::up;
    if (was_up) {
        obey_switches(pressed);
        move_player(held, pressed, stick);
    } else {
        rest(pressed.without({Action::view}) != Actions{} || glm::length(stick) > 0.5F);
    }
    if (was_up && player().posture == Posture::up) {
        work_hands(realm, held, pressed);
    }
    if (ticks() % kTicksPerSecond == 0 && realm.rules->item(player().held().item).burns) {
        wear_tool(realm);
    }
}

void Wilds::tick_above(Actions held) {
    heed_the_base(*realm_);
    pass_time(held);
    tend_population(*realm_);
    tend_creatures(*realm_);
    tend_topples(*realm_);
}

/// The clock stands still, and with it hunger and healing.
void Wilds::tick_below() {
    if (player().posture != Posture::dead) {
        tend_needs(*realm_, 0);
    }
    chart(*realm_);
    tend_sleepers(*realm_);
    ++realm_->descent().score.ticks;
}

void Wilds::await_next_run(Actions pressed) {
    if (ticks() >= player().posture_tick + kPace.ending_ticks && pressed.has(Action::use)) {
        constexpr std::uint64_t kShortSeeds = 1'000'000'000;
        restart_run({realm_->descent().seed.derive("again").value % kShortSeeds});
    }
}

void Wilds::tick(Actions held, glm::vec2 stick) {
    if (state().sortie) {
        return;
    }
    const Actions pressed = held.without(std::exchange(held_, held));
    Realm& realm = *realm_;
    const std::shared_ptr<const Dungeon> began_in = realm.floor ? realm.floor->dungeon() : nullptr;
    previous_feet_ = player().body.feet;
    if (realm.is_below() && realm.descent().ending != Ending::none) {
        await_next_run(pressed);
    } else if (stands_still(state())) {
        attend_story(realm, pressed);
        previous_feet_ = player().body.feet;
    } else {
        act(held, pressed, stick);
        realm.is_below() ? tick_below() : tick_above(held);
        tend_drops(realm);
        if (ticks() % kPace.survey_ticks == 0) {
            tend_story(realm);
        }
    }
    if (began_in != (realm.floor ? realm.floor->dungeon() : nullptr)) {
        previous_feet_ = player().body.feet;
    }
    ++realm.state.ticks;
}

glm::dvec3 Wilds::eye(double blend) const {
    return previous_feet_ + (player().body.feet - previous_feet_) * blend +
           glm::dvec3(0.0, kPlayerTuning.eye_height, 0.0);
}

std::uint64_t Wilds::hash() const {
    return combine_hashes(world()->seed().value, hash_of(state()));
}

}  // namespace wildseed
