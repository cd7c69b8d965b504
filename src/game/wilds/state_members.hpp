#pragma once

#include <concepts>
#include <span>

#include "game/wilds/state.hpp"

// Names each member of the state once, for hashing, saving and loading. The names are those of the save format.
namespace wildseed {

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

// clang-format off
constexpr std::span<const std::string_view> names_of(Arc /*any*/) { return kArcNames; }
constexpr std::span<const std::string_view> names_of(Ending /*any*/) { return kEndingNames; }
constexpr std::span<const std::string_view> names_of(KeyState /*any*/) { return kKeyStateNames; }
constexpr std::span<const std::string_view> names_of(Stir /*any*/) { return kStirNames; }
constexpr std::span<const std::string_view> names_of(Cause /*any*/) { return kCauseNames; }
constexpr std::span<const std::string_view> names_of(Cue::Kind /*any*/) { return kCueNames; }
constexpr std::span<const std::string_view> names_of(Difficulty /*any*/) { return kDifficultyNames; }
constexpr std::span<const std::string_view> names_of(Gesture /*any*/) { return kGestureNames; }
constexpr std::span<const std::string_view> names_of(Mood /*any*/) { return kMoodNames; }
constexpr std::span<const std::string_view> names_of(Part /*any*/) { return kPartNames; }
constexpr std::span<const std::string_view> names_of(Posture /*any*/) { return kPostureNames; }
constexpr std::span<const std::string_view> names_of(Sign /*any*/) { return kSignNames; }
constexpr std::span<const std::string_view> names_of(Sky /*any*/) { return kSkyNames; }

void members(Is<glm::dvec2> auto& s, auto& v) { v("x", s.x)("z", s.y); }
void members(Is<glm::dvec3> auto& s, auto& v) { v("x", s.x)("y", s.y)("z", s.z); }
void members(Is<Cell> auto& s, auto& v) { v("x", s.x)("z", s.z); }
void members(Is<Seed> auto& s, auto& v) { v("value", s.value); }
void members(Is<DayClock> auto& s, auto& v) { v("seconds", s.seconds); }
void members(Is<Health> auto& s, auto& v) { v("points", s.points)("most", s.most)("grace", s.grace); }
void members(Is<Stack> auto& s, auto& v) { v("item", s.item)("count", s.count)("wear", s.wear)("strain", s.strain); }
void members(Is<Deed> auto& s, auto& v) { v("gesture", s.gesture)("tick", s.tick); }
void members(Is<Stump> auto& s, auto& v) { v("position", s.position)("radius", s.radius); }
void members(Is<Notch> auto& s, auto& v) { v("spot", s.spot)("done", s.done); }
void members(Is<Marker> auto& s, auto& v) { v("place", s.place)("sign", s.sign); }

void members(Is<Character> auto& s, auto& v) {
    v("feet", s.feet)("velocity", s.velocity)("on_ground", s.on_ground)("swimming", s.swimming);
}
void members(Is<Placement> auto& s, auto& v) {
    v("position", s.position)("scale", s.scale)("yaw", s.yaw)("tone", s.tone)("specimen", s.specimen);
}
void members(Is<Weather> auto& s, auto& v) {
    v("cloud", s.cloud)("rain", s.rain)("snow", s.snow)("fog", s.fog)("wind", s.wind)("air", s.air);
}
void members(Is<Needs> auto& s, auto& v) {
    v("stamina", s.stamina)("food", s.food)("water", s.water)("warmth", s.warmth)("wetness", s.wetness);
    v("resting", s.resting)("winded", s.winded);
}
void members(Is<Exposure> auto& s, auto& v) {
    v("biome", s.biome)("weather", s.weather)("woods", s.woods)("snowy", s.snowy)("sandy", s.sandy);
    v("shelter", s.shelter)("fire", s.fire)("felt", s.felt);
}
void members(Is<MeleeSwing> auto& s, auto& v) {
    v("arc", s.arc)("tick", s.tick)("frozen", s.frozen)("stopped", s.stopped)("stopped_at", s.stopped_at);
    v("scraped", s.scraped)("struck", s.struck);
}
void members(Is<Player> auto& s, auto& v) {
    v("body", s.body)("yaw", s.yaw)("pitch", s.pitch)("health", s.health)("needs", s.needs)("exposure", s.exposure);
    v("posture", s.posture)("posture_tick", s.posture_tick)("last_harm", s.last_harm)("flying", s.flying);
    v("sneaking", s.sneaking)("first_person", s.first_person)("outfit", s.outfit)("deed", s.deed)("busy", s.busy);
    v("stroke", s.stroke)("slots", s.slots)("selected", s.selected)("building", s.building);
    v("quarter_turns", s.quarter_turns)("seat", s.seat)("bed", s.bed)("opened", s.opened)("origin", s.origin);
    v("swing", s.swing)("swing_asked", s.swing_asked)("gliding", s.gliding)("leapt", s.leapt);
}
void members(Is<Piece> auto& s, auto& v) {
    v("id", s.id)("part", s.part)("position", s.position)("yaw", s.yaw)("open", s.open);
    v("burns_until", s.burns_until)("contents", s.contents);
}
void members(Is<Drop> auto& s, auto& v) {
    v("id", s.id)("position", s.position)("stacks", s.stacks)("tick", s.tick)("is_pack", s.is_pack);
    v("set_down", s.set_down);
}
void members(Is<Strain> auto& s, auto& v) {
    v("name", s.name)("profile", s.profile)("seed", s.seed)("bears", s.bears)("wild", s.wild)("parents", s.parents);
    v("generation", s.generation);
}
void members(Is<Planting> auto& s, auto& v) {
    v("id", s.id)("position", s.position)("yaw", s.yaw)("strain", s.strain)("planted", s.planted)("ripe", s.ripe);
}
void members(Is<Topple> auto& s, auto& v) {
    v("tree", s.tree)("strain", s.strain)("towards", s.towards)("length", s.length)("tick", s.tick)("timber", s.timber);
}
void members(Is<Creature> auto& s, auto& v) {
    v("id", s.id)("kind", s.kind)("body", s.body)("yaw", s.yaw)("health", s.health)("mood", s.mood);
    v("patience", s.patience)("goal", s.goal)("provoked", s.provoked)("sheds_again", s.sheds_again);
}
void members(Is<Sleeper> auto& s, auto& v) {
    v("id", s.id)("kind", s.kind)("body", s.body)("yaw", s.yaw)("health", s.health)("stir", s.stir)("ticks", s.ticks);
    v("lasts", s.lasts)("frozen", s.frozen)("chased", s.chased)("memory", s.memory)("lunges", s.lunges);
    v("goal", s.goal)("burst", s.burst)("called", s.called);
}
void members(Is<DoorLeaf> auto& s, auto& v) { v("swung", s.swung)("pounded", s.pounded); }
void members(Is<Storey> auto& s, auto& v) {
    v("seed", s.seed)("profile", s.profile)("layout", s.layout)("entered", s.entered)("sleepers", s.sleepers);
    v("doors", s.doors)("looted", s.looted)("drops", s.drops)("key", s.key)("seen", s.seen)("scent", s.scent);
    v("last_velocity", s.last_velocity)("veer", s.veer);
}
void members(Is<Score> auto& s, auto& v) {
    v("slain", s.slain)("parries", s.parries)("criticals", s.criticals)("coffers", s.coffers)("ticks", s.ticks);
}
void members(Is<Descent> auto& s, auto& v) {
    v("seed", s.seed)("depth", s.depth)("last_depth", s.last_depth)("way_back", s.way_back);
    v("was_first_person", s.was_first_person)("ending", s.ending)("score", s.score)("storey", s.storey);
    v("chapter", s.chapter);
}
void members(Is<KnownFront> auto& s, auto& v) { v("place", s.place)("wins", s.wins)("losses", s.losses); }
void members(Is<Sortie> auto& s, auto& v) { v("place", s.place)("match", s.match); }

void members(Is<Cue> auto& s, auto& v) { v("kind", s.kind)("at", s.at)("what", s.what)("who", s.who)("seconds", s.seconds); }
void members(Is<Speech> auto& s, auto& v) { v("who", s.who)("name", s.name)("role", s.role)("text", s.text)("cues", s.cues); }
void members(Is<Reply> auto& s, auto& v) { v("text", s.text)("available", s.available); }
void members(Is<LoggedLine> auto& s, auto& v) { v("name", s.name)("text", s.text); }
void members(Is<Visit> auto& s, auto& v) { v("feet", s.feet)("since", s.since); }
void members(Is<Gifts> auto& s, auto& v) { v("double_jump", s.double_jump)("glide", s.glide)("flight", s.flight); }
void members(Is<KnownPlace> auto& s, auto& v) { v("name", s.name)("kind", s.kind)("place", s.place)("waystone", s.waystone); }
void members(Is<Conversation> auto& s, auto& v) {
    v("partner", s.partner)("cursor", s.cursor)("speech", s.speech)("replies", s.replies)("turn", s.turn);
    v("sight", s.sight);
}
void members(Is<Errand> auto& s, auto& v) {
    v("giver", s.giver)("giver_name", s.giver_name)("town", s.town)("home", s.home)("what", s.what)("count", s.count);
    v("place_name", s.place_name)("place", s.place);
}
void members(Is<QuestProgress> auto& s, auto& v) {
    v("quest", s.quest)("step", s.step)("tally_before", s.tally_before)("in_hand", s.in_hand);
    v("finished", s.finished)("errand", s.errand);
}
void members(Is<StoryState> auto& s, auto& v) {
    v("memory", s.memory)("conversation", s.conversation)("turns", s.turns)("log", s.log)("quests", s.quests);
    v("followed", s.followed)("places", s.places)("looted", s.looted)("gifts", s.gifts)("trader", s.trader);
    v("visits", s.visits)("credits", s.credits)("settled", s.settled);
}

// Beside their types, where argument-dependent lookup finds them.
namespace front {
constexpr std::span<const std::string_view> names_of(Opponent /*any*/) { return kOpponentNames; }
void members(Is<Press> auto& s, auto& v) { v("tick", s.tick)("buttons", s.buttons); }
void members(Is<MatchRecord> auto& s, auto& v) {
    v("seed", s.seed)("round", s.round)("opponent", s.opponent)("ticks", s.ticks)("presses", s.presses);
}
}  // namespace front
namespace yarn {
constexpr std::span<const std::string_view> names_of(Type /*any*/) { return kTypeNames; }
void members(Is<Value> auto& s, auto& v) { v("type", s.type)("number", s.number)("text", s.text); }
void members(Is<Memory> auto& s, auto& v) { v("variables", s.variables)("visits", s.visits)("dice", s.dice); }
void members(Is<Cursor> auto& s, auto& v) { v("node", s.node)("step", s.step)("version", s.version); }
}  // namespace yarn

void members(Is<WildsState> auto& s, auto& v) {
    v("ticks", s.ticks)("clock", s.clock)("difficulty", s.difficulty)("sky", s.sky)("last_id", s.last_id);
    v("player", s.player)("pieces", s.pieces)("ground", s.ground)("gone", s.gone)("picked", s.picked)("notch", s.notch);
    v("topples", s.topples)("drops", s.drops)("strains", s.strains)("plantings", s.plantings)("creatures", s.creatures);
    v("explored", s.explored)("markers", s.markers)("tallies", s.tallies)("descent", s.descent);
    v("doors_found", s.doors_found)("fronts", s.fronts)("sortie", s.sortie)("story", s.story);
}
// clang-format on

template <class T>
concept IsOptional = requires(T value) { value.has_value(); };
template <class T>
concept IsPair = requires(T value) { value.second; };

}  // namespace wildseed
