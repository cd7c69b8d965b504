#include <gtest/gtest.h>

#include <set>

#include "client/avatar/avatar.hpp"
#include "client/depths/sleeper_view.hpp"
#include "client/play/camera_feel.hpp"
#include "client/sound/earshot.hpp"
#include "client/stage/combat_effects.hpp"
#include "client/stage/hand_view.hpp"
#include "core/bearing.hpp"
#include "exports/people.hpp"
#include "game/depths/sleeper_mind.hpp"
#include "game/test_world.hpp"
#include "gen/sound/signal.hpp"
#include "listening.hpp"
#include "no_speakers.hpp"
#include "public_data.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr float kOneTick = 1.0F / 60.0F;

/// A first floor with nobody on it but the player, who has just come in, and whoever a test adds.
class Staging : public testing::Test {
protected:
    Staging() {
        change_storey([](Storey& storey) { storey.sleepers.clear(); });
    }

    void change_storey(const std::function<void(Storey&)>& change) {
        stage(wilds, [&](WildsState& state) {
            if (state.descent) {
                change(state.descent->storey);
            }
        });
    }

    void arm_with(const std::string& item) {
        stage(wilds, [&](WildsState& state) {
            state.player.slots[state.player.selected] = item.empty() ? Stack{} : Stack{item, 1};
            state.player.slots[6] = {"bullets", 9};
            state.player.slots[7] = {"shells", 9};
            state.player.needs = {};
        });
        play({}, 30);
    }

    /// Dozing, and facing the player.
    void add_ahead(const std::string& kind, float metres, float health = 500.0F) {
        const Player& player = wilds.player();
        const Sleeper sleeper{
            .id = ++last_id,
            .kind = kind,
            .body = {.feet = player.body.feet + glm::dvec3(heading(player.yaw) * metres), .on_ground = true},
            .yaw = player.yaw + 180.0F,
            .health = {health, health}};
        change_storey([&](Storey& storey) { storey.sleepers.push_back(sleeper); });
    }

    /// Returns the last frame: the body, then the arms, then the Sleepless.
    Moment play(Actions held, int ticks = 1) {
        Moment moment;
        for (int tick = 0; tick < ticks; ++tick) {
            wilds.tick(held);
            avatar.follow(wilds, kOneTick);
            moment = avatar.view(wilds);
            show_hand({wilds.realm(), {}, shelf, particles, moment, kOneTick, 1.0, true, 1.0F}, avatar);
            sleepers.show(wilds.realm(), moment, kOneTick, 1.0, true);
        }
        return moment;
    }

    [[nodiscard]] const Sleeper& first() const { return wilds.realm().storey().sleepers.front(); }

    Wilds wilds{test_world(), test_rules(), {.run = RunStart{}}};
    Avatar avatar{{}, wilds};
    SleeperView sleepers;
    PropShelf shelf;
    Particles particles{Seed{1}};
    EntityId last_id = 9000;
};

std::ptrdiff_t count_of(const std::vector<Sprite>& sprites, Sprite::Shape shape) {
    return std::ranges::count(sprites, shape, &Sprite::shape);
}

/// Of the arms and the item.
double furthest_in_hand(const Moment& moment) {
    double furthest = 0.0;
    const auto take = [&](glm::dvec3 place) {
        furthest = std::max(furthest, glm::distance(place, moment.camera.position));
    };
    const Actor& arms = moment.actors.at(1);
    for (const glm::vec3 position : posed_positions(*arms.figure, arms.pose)) {
        take(arms.position + glm::dvec3(position * arms.scale));
    }
    for (const Fixture& held : moment.fixtures) {
        for (const PropVertex& vertex : held.prop->coarse.vertices) {
            take(held.position + glm::dvec3(held.rotation * vertex.position * held.scale));
        }
    }
    return furthest;
}

Bounds bounds_in(const SleeperFigure& figure, SleeplessClip clip, float share) {
    Animator animator(figure.puppet, Seed{1});
    const Motion& motion = sleepless_motion(figure.manner, clip);
    animator.mixer[Mixer::Use::body].play(motion, 0.0F);
    animator.update(share * motion.seconds);
    return bounds_of(*figure.puppet->figure, animator.pose());
}

TEST(Sleepless, AreToldApartByTheirOutlinesAndWindUpWide) {
    std::vector<glm::vec3> sizes;
    for (const std::string_view name : kMannerNames) {
        const SleeperFigure figure = make_sleeper_figure("sleepless-" + std::string(name), Seed{1});
        const Bounds prowling = bounds_in(figure, SleeplessClip::stand, 0.0F);
        const Bounds wound = bounds_in(figure, SleeplessClip::wind_up, 0.6F);
        const glm::vec3 size = sizes.emplace_back(prowling.high - prowling.low);
        EXPECT_NEAR(prowling.low.y, 0.0F, 0.05F) << name;
        EXPECT_GT(std::max(wound.high.x - wound.low.x - size.x, wound.high.y - prowling.high.y), 0.35F) << name;
        EXPECT_LT(bounds_in(figure, SleeplessClip::death, 1.0F).centre().y, 0.35F) << name;
    }
    EXPECT_LT(sizes[1].y, 0.8F * sizes[0].y);
    EXPECT_GT(sizes[2].x, 1.8F * sizes[0].x);
    EXPECT_NEAR(sizes[3].y, 2.5F, 0.15F);
}

TEST(Sleepless, HaveClipsThatAreFoundByNameButAreNotAPersons) {
    ASSERT_EQ(sleepless_motions().size(), kMannerNames.size() * kSleeplessClipNames.size());
    EXPECT_EQ(find_motion("Matron-Wind-Up").value(), &sleepless_motion(Manner::matron, SleeplessClip::wind_up));
    EXPECT_EQ(sleepless_motion(Manner::skitter, SleeplessClip::tumble).name, "skitter-tumble");
    for (const Motion& motion : sleepless_motions()) {
        EXPECT_EQ(std::ranges::count(motions(), motion.name, &Motion::name), 0) << motion.name;
    }
    EXPECT_EQ(make_sleeper_figure("no such profile", Seed{1}).puppet->figure->vertices.size(),
              make_sleeper_figure("sleepless-shambler", Seed{1}).puppet->figure->vertices.size());
}

TEST(SwingPath, TheHeadLiesOnTheRayThatTheRulesFire) {
    constexpr float kLength = 0.5F;
    for (const Arc arc : {Arc::sweep, Arc::slash, Arc::swat, Arc::chop, Arc::smash}) {
        const ArcShape shape = shape_of(arc);
        for (const float share : {0.45F, 0.5F, 0.55F}) {
            const float tick = static_cast<float>(shape.wind_up) + share * static_cast<float>(shape.active);
            const Transform weapon = swung({}, {arc, tick}, kLength);
            const glm::vec3 head = weapon.translation + weapon.rotation * kUp * kLength;
            const glm::vec3 ray = Wielder{}.direction(glm::mix(shape.from, shape.to, share));
            EXPECT_LT(glm::distance(glm::normalize(head), ray), 0.005F) << static_cast<int>(arc);
        }
    }
}

TEST(SwingPath, LeavesRestAndComesBackWithoutAJumpEvenWhenStopped) {
    const Transform rest = pose_hands({.hold = Hold::haft}).item;
    for (std::size_t index = 0; index < 2 * kArcNames.size(); ++index) {
        const auto arc = static_cast<Arc>(index / 2);
        const auto stop = index % 2 == 0 ? std::nullopt : std::optional(static_cast<float>(shape_of(arc).middle()));
        glm::vec3 before = rest.translation + rest.rotation * kUp * 0.5F;
        for (int step = 0; step <= 20 * shape_of(arc).ticks(); ++step) {
            const Transform weapon = swung(rest, {arc, static_cast<float>(step) / 20.0F, stop}, 0.5F);
            const glm::vec3 head = weapon.translation + weapon.rotation * kUp * 0.5F;
            ASSERT_LT(glm::distance(std::exchange(before, head), head), 0.04F) << index << " at " << step;
        }
        EXPECT_LT(glm::distance(before, rest.translation + rest.rotation * kUp * 0.5F), 1e-3F) << index;
    }
}

TEST(Arms, AreTheBodysOwnUnlessItCannotGrip) {
    Figure body = make_person({}, Seed{1}).figure;
    Arms own(body);
    EXPECT_FALSE(own.are_borrowed());
    const Actor actor = own.posed(pose_hands({}).hands, {Camera{}, 1.0F});
    EXPECT_GT(std::ranges::count(actor.figure->vertices, Paint::cloth, &FigureVertex::paint), 100);
    EXPECT_EQ(std::ranges::count(actor.figure->vertices, Paint::face, &FigureVertex::paint), 0);
    body.rig.human[finger_bone(Side::right, 1, 0)] = kNoJoint;
    EXPECT_TRUE(Arms(body).are_borrowed());
}

TEST(Arms, OfImportedAvatarsCloseRoundTheGrip) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const char* name : {"Godette_vrm_v4.vrm", "cool_banana.vrm", "cryptovoxels.vrm"}) {
        Arms arms(read_humanoid(public_data() / "vrm" / name).value());
        const HandPoses poses = pose_hands({.hold = Hold::haft});
        const Actor actor = arms.posed(poses.hands, {Camera{}, 1.0F});
        const auto near = std::ranges::count_if(posed_positions(*actor.figure, actor.pose), [&](glm::vec3 position) {
            return glm::distance(glm::vec3(actor.position) + position, poses.item.translation) < 0.08F;
        });
        EXPECT_GT(near, 30) << name;
    }
}

TEST_F(Staging, NothingInTheHandEverReachesAWall) {
    for (const char* item : {"", "pipe", "pan", "poker", "sledge", "spear", "sword", "pistol", "shotgun", "coins"}) {
        arm_with(item);
        for (int glance = 0; glance < 20; ++glance) {
            const Moment moment = play(glance == 0 ? Actions{Action::attack} : Actions{}, 3);
            ASSERT_LT(furthest_in_hand(moment), FirstPerson::kFurthest) << item << " at " << glance;
        }
    }
    EXPECT_LT(FirstPerson::kFurthest, kPlayerTuning.radius);
}

TEST_F(Staging, OneThingIsLoweredBeforeTheNextIsRaised) {
    arm_with("pipe");
    const Fixture pipe = play({}).fixtures.at(0);
    ASSERT_TRUE(wilds.obey({.verb = Order::Verb::select, .slot = 6}));
    const Fixture sinking = play({}, 4).fixtures.at(0);
    EXPECT_EQ(sinking.prop, pipe.prop);
    EXPECT_LT(sinking.position.y, pipe.position.y - 0.02);
    EXPECT_NE(play({}, 20).fixtures.at(0).prop, pipe.prop);
}

TEST_F(Staging, AGunFlashesAndKicksTheCamera) {
    arm_with("shotgun");
    EXPECT_TRUE(play({}).lamps.empty());
    const Moment shot = play({Action::attack});
    EXPECT_EQ(count_of(shot.sprites, Sprite::Shape::burst), 1);
    EXPECT_EQ(shot.lamps.size(), 1U);
    for (const bool shakes : {true, false}) {
        Preferences preferences;
        preferences.camera_shake = shakes;
        Camera camera;
        CameraFeel().apply(camera, wilds.player(), preferences, 0.0F, 0.05F);
        EXPECT_EQ(camera.pitch > 2.0F, shakes);
    }
    EXPECT_TRUE(play({}, 8).lamps.empty());
}

TEST_F(Staging, HitStopHoldsTheWeaponAndFlashesTheVictim) {
    arm_with("pipe");
    add_ahead("shambler", 1.6F);
    EXPECT_EQ(play({Action::attack}).actors.back().flash.a, 0.0F);
    Moment moment;
    for (int tick = 0; tick < 20 && first().frozen == 0; ++tick) {
        moment = play({});
    }
    ASSERT_GT(first().frozen, 1);
    EXPECT_GT(moment.actors.back().flash.a, 0.3F);
    EXPECT_GT(count_of(moment.sprites, Sprite::Shape::smear), 10);
    const Moment later = play({}, 2);
    EXPECT_GT(std::abs(glm::dot(later.fixtures.at(0).rotation, moment.fixtures.at(0).rotation)), 0.9999F);
    EXPECT_LT(std::abs(glm::dot(play({}, 6).fixtures.at(0).rotation, moment.fixtures.at(0).rotation)), 0.99F);
}

TEST_F(Staging, ASwingThatBeginsAtTheGlintIsAParry) {
    constexpr int kReaction = 10;
    arm_with("pipe");
    add_ahead("shambler", 3.2F);
    int waited = 0;
    while (count_of(play({}).sprites, Sprite::Shape::ring) == 0) {
        ASSERT_LT(++waited, 300);
    }
    EXPECT_TRUE(first().is_attacking());
    play({}, kReaction);
    play({Action::attack});
    const Moment after = play({}, 36);
    EXPECT_EQ(first().stir, Stir::reel);
    EXPECT_GT(count_of(after.sprites, Sprite::Shape::star), 0);
}

TEST_F(Staging, TheDeadDissolveIntoMoths) {
    arm_with("pipe");
    add_ahead("skitter", 1.6F, 1.0F);
    play({Action::attack});
    EXPECT_EQ(play({}, 40).actors.back().dissolved, 0.0F);
    ASSERT_FALSE(first().is_alive());
    const Moment going = play({}, first().lasts - first().ticks - 3);
    EXPECT_GT(going.actors.back().dissolved, 0.9F);
    EXPECT_GT(count_of(going.sprites, Sprite::Shape::moth), 20);
    EXPECT_EQ(play({}, 10).actors.size(), 2U);
}

TEST(CombatEffects, EveryEventOfAFightIsHeardOrSeen) {
    for (int kind = static_cast<int>(Event::Kind::critical); kind <= static_cast<int>(Event::Kind::surfaced); ++kind) {
        const Event event{.kind = static_cast<Event::Kind>(kind), .place = {0.0, 1.0, 0.0}, .way = {0.0, 0.0, -5.0}};
        Particles particles(Seed{1});
        scatter_for(event, particles);
        EXPECT_TRUE(sound_of(event, *test_rules()) || particles.size() > 0) << kind;
    }
    std::set<Effect> hits;
    for (const char* weapon : {"", "pipe", "pan", "poker", "sledge"}) {
        hits.insert(sound_of({.kind = Event::Kind::struck, .text = weapon}, *test_rules()).value_or(SoundCue{}).effect);
    }
    EXPECT_EQ(hits.size(), 5U);
}

TEST(CombatEffects, ABurstFillsTheAirAndSettlesOnTheFloor) {
    Particles particles(Seed{1});
    scatter_for({.kind = Event::Kind::burst, .place = {0.0, 1.0, 0.0}}, particles);
    std::vector<Sprite> sprites;
    particles.show(sprites);
    for (const auto shape : {Sprite::Shape::feather, Sprite::Shape::confetti, Sprite::Shape::star}) {
        EXPECT_GT(count_of(sprites, shape), 10);
    }
    for (int tick = 0; tick < 150; ++tick) {
        particles.advance(kOneTick, {});
    }
    sprites.clear();
    particles.show(sprites);
    EXPECT_GT(std::ranges::count_if(sprites, [](const Sprite& sprite) { return sprite.position.y < 0.1; }), 30);
    EXPECT_TRUE(std::ranges::all_of(sprites, [](const Sprite& sprite) { return sprite.position.y > 0.0; }));
}

class HouseSound : public Staging {
protected:
    /// What is heard in so many ticks after `start`.
    std::vector<float> record(const Volumes& volumes, int ticks, const std::function<void(Soundscape&)>& start) {
        constexpr std::size_t kSamples = 2 * kSoundRate / 60;
        use_no_speakers();
        Soundscape sound(Seed{1}, audio::Output::loopback);
        sound.set_volumes(volumes);
        Earshot earshot;
        std::vector<float> samples(kSamples * ticks);
        for (std::size_t at = 0; at < samples.size(); at += kSamples) {
            earshot.listen(wilds, {.yaw = wilds.player().yaw}, kOneTick, false, sound);
            if (at == 0) {
                start(sound);
            }
            sound.render(std::span(samples).subspan(at, kSamples));
        }
        return samples;
    }

    static constexpr Volumes kOnlyEffects{1.0F, 0.0F, 1.0F, 0.0F};
};

TEST_F(HouseSound, WallsMuffleAndRoomsEcho) {
    const auto rasp_from = [&](float side) {
        const glm::dvec3 place = wilds.eye() + glm::dvec3(heading(wilds.player().yaw) * (2.8F * side));
        return record(kOnlyEffects, 90,
                      [&](Soundscape& sound) { Earshot::notice({Event::Kind::wound_up, place}, wilds, sound); });
    };
    const std::vector<float> ahead = rasp_from(1.0F);
    const std::vector<float> walled = rasp_from(-1.0F);  // The way in is set into a wall.
    const auto brightness = [](const std::vector<float>& heard) {
        return rms_level(treble_of(channel_of(heard, 0), 2)) - rms_level(heard);
    };
    EXPECT_LT(rms_level(walled), rms_level(ahead) - 3.0);
    EXPECT_LT(brightness(walled), brightness(ahead) - 5.0);
    const double tail = rms_level(std::span(ahead).subspan(2 * synth::frames_in(0.7F), 2 * synth::frames_in(0.2F)));
    EXPECT_GT(tail, rms_level(ahead) - 35.0);
}

TEST_F(HouseSound, SleepersSnoreAndTheHouseIsNeverSilent) {
    const auto nothing = [](Soundscape& /*sound*/) {};
    EXPECT_LT(peak_level(record(kOnlyEffects, 60, nothing)), -80.0);
    EXPECT_NEAR(rms_level(record({1.0F, 0.0F, 0.0F, 1.0F}, 180, nothing)), -35.0, 6.0);
    add_ahead("lumberer", 2.5F);
    EXPECT_GT(peak_level(record(kOnlyEffects, 420, nothing)), -25.0);
}

}  // namespace
}  // namespace wildseed
