#include <gmock/gmock.h>

#include "client/story/dialogue_box.hpp"
#include "client/story/talk_camera.hpp"
#include "core/bearing.hpp"
#include "core/random.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::hud {
namespace {

TEST(Reveal, ComesToEachCueInTurnAndWaitsAtAPause) {
    Reveal reveal(
        {.text = "Ωμέγα, да",
         .cues = {
             {Cue::Kind::gesture, 0, "wave"}, {Cue::Kind::pause, 4, "", "", 1.0F}, {Cue::Kind::sound, 99, "bell"}}});
    reveal.stop_at(99);
    EXPECT_EQ(reveal.advance(0.0F, 10.0F).cues.at(0).what, "wave");
    EXPECT_EQ(reveal.shown(), 2);
    EXPECT_TRUE(reveal.advance(0.25F, 10.0F).cues.empty());
    EXPECT_EQ(reveal.advance(0.8F, 10.0F).words, "");
    EXPECT_EQ(reveal.shown(), 4);
    EXPECT_NE(reveal.advance(0.2F, 10.0F).words, "");
    reveal.skip();
    EXPECT_TRUE(reveal.rests());
    EXPECT_EQ(reveal.advance(0.0F, 10.0F).cues.at(0).what, "bell");
}

class InTheBox : public testing::Test {
protected:
    std::optional<int> frame(const Input& input = {}, float seconds = 0.02F) {
        Ui ui(Canvas(overlay, {1280, 720}, 1.0F, kMenuPoints).faded(0.0F), keys.hear(input, seconds), memory);
        cues += box.advance(ui.canvas, talk, seconds).cues.size();
        return box.draw(ui);
    }

    std::optional<int> press(Button button) { return frame({.pressed = Buttons{}.set(button)}); }

    void wait() {
        for (int frames = 0; frames < 30; ++frames) {
            EXPECT_FALSE(frame({}, 0.5F));
        }
    }

    std::unique_ptr<HeadlessContext> context = HeadlessContext::create().value();
    Overlay overlay = make_overlay().value();
    MenuKeys keys;
    UiMemory memory;
    DialogueBox box;
    Conversation talk{.speech = {.name = "Mira", .text = "Good morning to you."}, .turn = 1};
    std::size_t cues = 0;
};

TEST_F(InTheBox, OnePressSkipsAndTheNextGoesOn) {
    EXPECT_FALSE(press(SDL_SCANCODE_SPACE));
    EXPECT_EQ(press(kLeftClick), 0);
}

TEST_F(InTheBox, ALongSpeechHasPagesWithTheirOwnCues) {
    for (int i = 0; i < 20; ++i) {
        talk.speech.text += " Привет, és καλημέρα!";
    }
    talk.speech.cues = {{Cue::Kind::gesture, static_cast<int>(talk.speech.text.size()) - 1, "nod"}};
    wait();
    EXPECT_EQ(cues, 0);
    EXPECT_FALSE(press(SDL_SCANCODE_SPACE));
    wait();
    EXPECT_EQ(cues, 1);
    EXPECT_EQ(press(SDL_SCANCODE_SPACE), 0);
}

TEST_F(InTheBox, RepliesAreTakenByKeyPadOrPointerButNotByHurrying) {
    talk.replies = {{"Shut", false}, {"Yes"}, {"No"}};
    EXPECT_FALSE(press(SDL_SCANCODE_SPACE));
    EXPECT_FALSE(press(SDL_SCANCODE_SPACE));
    wait();
    EXPECT_FALSE(press(SDL_SCANCODE_1));
    EXPECT_FALSE(press(SDL_SCANCODE_4));
    EXPECT_EQ(press(SDL_SCANCODE_3), 3);
    EXPECT_EQ(press(SDL_SCANCODE_RETURN), 2);
    EXPECT_FALSE(press(pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP)));
    EXPECT_EQ(press(pad_button(SDL_CONTROLLER_BUTTON_A)), 3);
    EXPECT_FALSE(frame({.pressed = Buttons{}.set(kLeftClick), .pointer = {400.0F, 623.0F}}));
    EXPECT_EQ(frame({.pressed = Buttons{}.set(kLeftClick), .pointer = {950.0F, 623.0F}}), 2);

    talk.replies.assign(30, {std::string(200, 'w')});
    wait();
    EXPECT_FALSE(press(SDL_SCANCODE_UP));
    EXPECT_EQ(press(SDL_SCANCODE_SPACE), 30);
}

struct Room : Surroundings {
    std::vector<Obstacle> walls;

    explicit Room(double half) {
        for (const double side : {-half, half}) {
            walls.push_back({{side, 3.0, -half}, {side, 3.0, half}, 0.1, 3.0});
            walls.push_back({{-half, 3.0, side}, {half, 3.0, side}, 0.1, 3.0});
        }
    }
    double ground_height(glm::dvec2 /*place*/) override { return 0.0; }
    [[nodiscard]] double water_level() const override { return -100.0; }
    std::span<const Obstacle> obstacles_near(glm::dvec2 /*place*/) override { return walls; }
};

TEST(TalkCamera, StaysInASmallRoomWithTheSpeakerAtTheLeft) {
    Room room(1.5);
    Rng rng(Seed{1});
    for (int round = 0; round < 200; ++round) {
        const Presence speaker{"a", {rng.range(-1.0F, 1.0F), 1.5, rng.range(-1.0F, 1.0F)}, rng.range(-180.0F, 180.0F)};
        TalkCamera director;
        const Camera outside{{4.0, 2.0, 0.0}};
        Camera camera = outside;
        director.apply(camera, room, 0.0F);
        director.aim(frame_speaker(room, speaker, {}), false);
        director.apply(camera, room, 0.3F);
        EXPECT_LT(std::max(std::abs(camera.position.x), std::abs(camera.position.z)), 1.25) << round;
        EXPECT_THAT(turn_between(camera.yaw, yaw_towards(flat(camera.position), flat(speaker.eyes))),
                    testing::FloatNear(24.0F, 4.0F));
    }
}

TEST(TalkCamera, EasesInAndBackAndStepsRoundWhoeverIsInTheWay) {
    Room square(50.0);
    const Presence speaker{"a", {0.0, 1.5, 0.0}, 180.0F};
    const Camera free = frame_speaker(square, speaker, {});
    const std::array crowd{Presence{"b", glm::mix(speaker.eyes, free.position, 0.5)}};
    EXPECT_GT(glm::distance(frame_speaker(square, speaker, crowd).position, free.position), 0.8);

    TalkCamera director;
    const Camera own{{0.0, 2.0, 6.0}};
    const auto after = [&](float seconds) {
        Camera camera = own;
        director.apply(camera, square, seconds);
        return camera.position;
    };
    after(0.0F);
    director.aim(free, false);
    EXPECT_LT(glm::distance(after(0.1F), own.position), 0.5);
    EXPECT_EQ(after(1.0F), free.position);
    director.aim(std::nullopt, false);
    EXPECT_LT(glm::distance(after(0.1F), free.position), 0.5);
    EXPECT_EQ(after(1.0F), own.position);
    EXPECT_FALSE(director.is_directing());
}

}  // namespace
}  // namespace wildseed::hud
